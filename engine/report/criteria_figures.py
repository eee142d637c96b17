"""The figures of Warren and Seifert (2011), drawn from an experiment's results."""

from typing import Any

import numpy as np
from matplotlib.figure import Figure
from matplotlib.ticker import MaxNLocator

from nichetune.engine.core.arrays import Floats
from nichetune.engine.core.colours import DISTINCT
from nichetune.engine.core.experiment import Criterion
from nichetune.engine.core.text import tr
from nichetune.engine.report.figures import MUTED, PAGE_WIDTH, new_figure
from nichetune.engine.simulation.findings import Comparison

_MOST_SIZES = 4
_MARKERS = "osD^"
_MANY_POINTS = 1000  # beyond this, an image of the points is smaller than their shapes


def score_names() -> dict[str, str]:
    """What the report calls each measure and each bias."""
    return {
        "i": tr("I"),
        "rr": tr("RR"),
        "m": tr("M"),
        "i_proj": tr("Future I"),
        "rr_proj": tr("Future RR"),
        "extra_coefs": tr("Extra coefficients"),
        "now": tr("Breadth now"),
        "future": tr("Future breadth"),
        "change": tr("Change in breadth"),
    }


def drawn_sizes(comparison: Comparison) -> list[int]:
    """As many of the sample sizes as fit side by side, from the least to the greatest."""
    sizes = comparison.sizes
    places = np.linspace(0, len(sizes) - 1, min(len(sizes), _MOST_SIZES))
    return [sizes[place] for place in places.round().astype(int)]


def _records(size: int) -> str:
    return tr("{size:,} records", size=size)


def _points(axes: Any, x: Floats, y: Floats, **look: Any) -> Any:
    many = len(x) > _MANY_POINTS
    axes.xaxis.set_major_locator(MaxNLocator(5, integer=True))
    return axes.scatter(x, y, s=4 if many else 13, linewidths=0, rasterized=many, **look)


def complexity_figure(comparison: Comparison) -> Figure:
    """Their Figure 1: each score against the true and the fitted number of coefficients."""
    scores, sizes, names = comparison.scores, drawn_sizes(comparison), score_names()
    counts = np.column_stack([comparison.column("true_ncoef"), comparison.column("ncoef")])
    with new_figure(PAGE_WIDTH, 0.4 + 1.75 * len(scores)) as drawing:
        grid = drawing.subplots(len(scores), len(sizes), sharex=True, sharey="col", squeeze=False)
        for (row, place), axes in np.ndenumerate(grid):
            values = comparison.column(scores[row])
            own = (comparison.column("n") == sizes[place]) & ~np.isnan(values)
            axes.set_title(f"{names[scores[row]]}, {_records(sizes[place])}")
            if not own.any():
                continue
            pairs, pair = np.unique(counts[own], axis=0, return_inverse=True)
            means = np.bincount(pair.ravel(), values[own]) / np.bincount(pair.ravel())
            # A few very poor fits would take up the whole colour scale.
            low = np.percentile(means, 2)
            dots = _points(axes, *pairs.T, c=means, cmap="viridis_r", vmin=low, vmax=means.max())
            axes.axline((1, 1), slope=1, color=MUTED, linewidth=0.7, linestyle="--")
            axes.yaxis.set_major_locator(MaxNLocator(5, integer=True))
            drawing.colorbar(dots, ax=axes, aspect=12, extend="min").outline.set_visible(False)
        drawing.supxlabel(tr("Coefficients in the truth"), fontsize="medium")
        drawing.supylabel(tr("Coefficients in the fit"), fontsize="medium")
    return drawing


def criteria_figure(comparison: Comparison) -> Figure:
    """Their Figure 2: each criterion's mean, with its 10th and 90th percentiles."""
    rows, sizes, names = comparison.summary.rows(), drawn_sizes(comparison), score_names()
    criteria = [c for c in Criterion if c.value in comparison.summary.columns["criterion"]]
    panels = ["extra_coefs", *sorted(comparison.scores, key=lambda name: name != "m")]
    across = 3 if len(panels) > 4 else 2
    down = -(-len(panels) // across)
    with new_figure(PAGE_WIDTH, 0.4 + down * (0.7 + 0.27 * len(criteria))) as drawing:
        grid = drawing.subplots(down, across, sharey=True, squeeze=False).ravel()
        for axes in grid[len(panels) :]:
            axes.remove()
        for letter, name, axes in zip("ABCDEF", panels, grid, strict=False):
            column = name if name == "extra_coefs" else f"{name}_scaled"
            for place, size in enumerate(sizes):
                own = [row for row in rows if row["n"] == size]
                y = np.array([criteria.index(Criterion(row["criterion"])) for row in own])
                y = y + (place - (len(sizes) - 1) / 2) * 0.6 / len(sizes)
                mean, low, high = (
                    np.array([row[column + end] for row in own], dtype=float)
                    for end in ("", "_p10", "_p90")
                )
                colour, label = DISTINCT[place], _records(size) if letter == "A" else None
                axes.hlines(y, low, high, color=colour, linewidth=1)
                face = "white" if place % 2 else colour
                axes.plot(mean, y, _MARKERS[place], c=colour, mfc=face, ms=4.5, label=label)
            axes.grid(axis="x")
            if name == "extra_coefs":
                axes.axvline(0, color=MUTED, linewidth=0.7, linestyle="--")
                axes.set_title(f"{letter}  {names[name]}")
            else:
                axes.set_xlim(-0.04, 1.04)
                axes.set_title(f"{letter}  " + tr("{score}, scaled", score=names[name]))
        grid[0].set_yticks(range(len(criteria)), [criterion.label for criterion in criteria])
        grid[0].set_ylim(len(criteria) - 0.5, -0.5)
        drawing.legend(loc="outside lower center", ncols=len(sizes))
    return drawing


def breadth_figure(comparison: Comparison) -> Figure:
    """Their Appendix C: the bias in breadth, and in its change, against extra coefficients."""
    biases, sizes, names = comparison.breadth_bias(), drawn_sizes(comparison), score_names()
    extra = comparison.column("extra_coefs")
    with new_figure(PAGE_WIDTH, 0.6 + 1.75 * len(biases)) as drawing:
        grid = drawing.subplots(len(biases), len(sizes), sharex="col", sharey=True, squeeze=False)
        for (row, place), axes in np.ndenumerate(grid):
            name = list(biases)[row]
            own = comparison.column("n") == sizes[place]
            for side, colour in ((~comparison.outnumbered, 0), (comparison.outnumbered, 1)):
                shown = own & side
                _points(axes, extra[shown], biases[name][shown], color=DISTINCT[colour], alpha=0.45)
            axes.axhline(0, color=MUTED, linewidth=0.7)
            axes.axvline(0, color=MUTED, linewidth=0.7, linestyle="--")
            axes.set_title(f"{names[name]}, {_records(sizes[place])}")
        drawing.supxlabel(tr("Coefficients in the fit less those in the truth"), fontsize="medium")
        drawing.supylabel(tr("Fit less truth"), fontsize="medium")
    return drawing
