"""The sections and figures on importance and response curves, which two pages share."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.lines import Line2D
from matplotlib.patches import Patch
from matplotlib.patheffects import withStroke
from matplotlib.ticker import MaxNLocator

from nichetune.engine.core.arrays import Floats
from nichetune.engine.core.colours import DISTINCT
from nichetune.engine.core.prose import shortened
from nichetune.engine.core.text import tr
from nichetune.engine.evaluation.curves import Curve
from nichetune.engine.evaluation.importance import REFIT_SCORES, Refits
from nichetune.engine.evaluation.scoring import metric
from nichetune.engine.report import page
from nichetune.engine.report.explanation import Explanation, has_records
from nichetune.engine.report.figures import INK, MUTED, PAGE_WIDTH, new_figure
from nichetune.engine.report.sheet import Sheet

MOST_BARS = 30
CURVES_IN_FIGURE = 12

_BLUE, _ORANGE = DISTINCT[0], DISTINCT[1]
_BEYOND, _BAND = "#f0f2f4", "#b3d5e8"
_MOST_CLASS_LABELS = 12
_RUG_PLACES = 400


def write_importance_page(sheet: Sheet, explanation: Explanation, path: Path | None) -> None:
    """Fill a sheet with all that is known of the predictors, and write it if there is a path."""
    add_importance(sheet, explanation)
    if explanation.refits:
        _add_refits(sheet, explanation, explanation.refits)
    add_curves(sheet, explanation, len(explanation.curves))
    if path:
        species = explanation.model.species
        name = explanation.model.method.long_name(explanation.outcome.candidate)
        sheet.write(
            path,
            tr("{species}: importance and response curves", species=species),
            page.heading(species, 1),
            page.paragraph(tr("Importance and response curves for {name}.", name=name), quiet=True),
        )


def add_importance(sheet: Sheet, explanation: Explanation) -> None:
    """Permutation importance, or why there is none."""
    sheet.section("importance", tr("Importance"))
    if explanation.drops is None:
        sheet.say(
            tr("Importance needs the training records, which are hidden or not in the model.")
        )
    elif not explanation.percentages.any():
        sheet.say(tr("Shuffling a predictor never lowers the training AUC, so none is important."))
    else:
        sheet.figure(
            "importance",
            importance_bars(explanation),
            tr("Permutation importance"),
            tr(
                "The drop in training AUC when a predictor's values are shuffled among the records "
                "and the background, as a percentage of the sum of all drops. It shows what this "
                "model relies on, which need not be what limits the species."
            ),
            _left_out(len(explanation.curves), MOST_BARS),
        )


def _left_out(count: int, most: int) -> str:
    if count <= most:
        return ""
    return tr(
        "The first {most} of {count} predictors are shown; nichetune:importance lists them all.",
        most=most,
        count=count,
    )


def _add_refits(sheet: Sheet, explanation: Explanation, refits: Refits) -> None:
    sheet.section("refits", tr("Each predictor alone and left out"))
    sheet.figure(
        "jackknife",
        refit_dots(explanation, refits),
        tr("The same settings, refitted"),
        tr(
            "A predictor that scores well alone is informative by itself. One whose removal lowers "
            "the score holds information that no other has. Gain is the records' mean log "
            "likelihood above that of a flat model, without the penalty."
        ),
        _left_out(len(explanation.curves), MOST_BARS),
    )
    headers = {"predictor": tr("Predictor"), "importance": tr("Importance (%)")}
    for name in filter(refits.whole.__contains__, REFIT_SCORES):
        headers[f"{name}_alone"] = tr("{metric}, alone", metric=metric(name).title)
        headers[f"{name}_without"] = tr("{metric}, left out", metric=metric(name).title)
    whole = (f"{metric(name).title} {page.number(value)}" for name, value in refits.whole.items())
    sheet.table(
        replace(explanation.table, name=tr("Importance and refits")),
        tr("With all predictors: {scores}.", scores="; ".join(whole)),
        headers=headers,
        formats={"importance": ".1f"},
    )


def add_curves(sheet: Sheet, explanation: Explanation, most: int = CURVES_IN_FIGURE) -> None:
    """The response curves of the `most` most important predictors."""
    sheet.section("curves", tr("Response curves"))
    order = explanation.order[:most]
    for start in range(0, len(order), CURVES_IN_FIGURE):
        drawing = curve_panels(explanation, order[start : start + CURVES_IN_FIGURE])
        if start:
            name = f"curves_{1 + start // CURVES_IN_FIGURE}"
            sheet.figure(name, drawing, tr("Response curves, continued"))
            continue
        sheet.figure(
            "curves",
            drawing,
            tr("Response curves"),
            _how_drawn(explanation),
            explanation.model.scale_sentence(),
            tr(
                "In the grey margins the solid line is what the model predicts with clamping, and "
                "the dashed line without."
            )
            if explanation.model.method.extrapolates
            else "",
            _bands(explanation),
            _left_out(len(explanation.curves), most),
        )


def _bands(explanation: Explanation) -> str:
    replicates = explanation.model.replicates
    if replicates is None or explanation.curves[0].band is None:
        return ""
    return tr(
        "Bands are the 95% percentile interval of {count:,} bootstrap replicates, at each value.",
        count=len(replicates.fits),
    )


def _how_drawn(explanation: Explanation) -> str:
    if has_records(explanation.model):
        return tr(
            "Suitability along each predictor's training range, with the others at the "
            "records' mean or commonest class. Titles give permutation importance. Ticks mark the "
            "records, and numbers under bars count them."
        )
    if explanation.model.records_hidden:
        return tr(
            "Suitability along each predictor's training range, with the others at typical "
            "values. Both are rounded, since the records are hidden."
        )
    return tr(
        "Suitability along each predictor's training range, with the others at the middle "
        "of their range or their first class, since the model holds no samples."
    )


def importance_bars(explanation: Explanation) -> Figure:
    """Permutation importance, the greatest on top."""
    order = explanation.order[:MOST_BARS]
    shares = explanation.percentages[order]
    with new_figure(PAGE_WIDTH, 0.55 + 0.19 * len(order)) as drawing:
        axes = drawing.subplots()
        bars = axes.barh(range(len(order)), shares, height=0.7, color=_BLUE)
        axes.bar_label(bars, fmt="%.1f", padding=3, size=7.5)
        _name_rows(axes, explanation, order)
        axes.set(xlim=(0, max(1.1 * shares.max(), 1)), xlabel=tr("Permutation importance (%)"))
    return drawing


def refit_dots(explanation: Explanation, refits: Refits) -> Figure:
    """Each score with a predictor alone and left out, against the score with all of them."""
    order = explanation.order[:MOST_BARS]
    scores = [name for name in REFIT_SCORES if name in refits.whole] or ["auc_train"]
    with new_figure(PAGE_WIDTH, 0.9 + 0.21 * len(order)) as drawing:
        panels = drawing.subplots(1, len(scores), sharey=True, squeeze=False)[0]
        for axes, name in zip(panels, scores, strict=True):
            axes.axvline(
                refits.whole.get(name, np.nan), color=INK, lw=0.9, label=tr("All predictors")
            )
            for side, marker, colour, words in (
                (refits.alone, "o", _BLUE, tr("This predictor alone")),
                (refits.without, "D", _ORANGE, tr("All but this predictor")),
            ):
                values = [side[index].get(name, np.nan) for index in order]
                axes.plot(values, range(len(order)), marker, ms=4.5, color=colour, label=words)
            axes.set_xlabel(metric(name).title)
            axes.xaxis.set_major_locator(MaxNLocator(5, steps=[1, 2, 5, 10]))
            axes.grid(axis="y")
            axes.tick_params(axis="y", length=0)
        _name_rows(panels[0], explanation, order)
        keys = panels[0].get_legend_handles_labels()
        drawing.legend(*keys, loc="outside upper center", ncols=3)
    return drawing


def _name_rows(axes: Axes, explanation: Explanation, order: Sequence[int]) -> None:
    names = [shortened(explanation.curves[index].predictor.name, 30) for index in order]
    axes.set_yticks(range(len(order)), names, color=INK, size=8.5)
    axes.tick_params(axis="y", length=0)
    axes.set_ylim(len(order) - 0.4, -0.6)


def curve_panels(explanation: Explanation, indices: Sequence[int]) -> Figure:
    """The response curves of some predictors."""
    model = explanation.model
    n_columns = 3
    n_rows = -(-len(indices) // n_columns)
    curves = [explanation.curves[index] for index in indices]
    slanted = [place // n_columns for place, c in enumerate(curves) if c.predictor.categorical]
    gap = 0.9 if any(row < n_rows - 1 for row in slanted) else 0.55
    foot = 0.75 if n_rows - 1 in slanted else 0.42
    panel = 1.25 if n_rows < 4 else 1.1  # four rows must still fit a printed page
    height = 0.6 + n_rows * panel + (n_rows - 1) * gap + foot
    with new_figure(PAGE_WIDTH, height, arranged=False) as drawing:
        cells = drawing.add_gridspec(
            n_rows,
            n_columns,
            left=0.075,
            right=0.985,
            top=1 - 0.6 / height,
            bottom=foot / height,
            wspace=0.12,
            hspace=gap / panel,
        )
        for place, (index, curve) in enumerate(zip(indices, curves, strict=True)):
            axes = drawing.add_subplot(cells[divmod(place, n_columns)])
            records = model.samples.records.values[:, index] if has_records(model) else None
            if curve.predictor.categorical:
                _classes(axes, curve, records)
            else:
                _line(axes, curve, records, extrapolates=model.method.extrapolates)
            title = shortened(curve.predictor.name, 20)
            if explanation.drops is not None:
                title = f"{title} ({explanation.percentages[index]:.1f}%)"
            axes.set_title(title, y=1.0)
            is_first = place % n_columns == 0
            axes.set_yticks([0, 0.5, 1], ["0", "0.5", "1"] if is_first else [])
            axes.set(ylim=(-0.12, 1.04), ylabel=tr("Suitability") if is_first else "")
        keys = [
            Line2D([], [], color=_BLUE, lw=1.6, label=tr("Clamped")),
            Line2D([], [], color=_ORANGE, ls="--", label=tr("Not clamped")),
            Patch(facecolor=_BEYOND, edgecolor=MUTED, lw=0.3, label=tr("Beyond the range")),
        ]
        if not model.method.extrapolates:
            del keys[:2]
        if any(curve.band is not None for curve in curves):
            keys.insert(-1, Patch(facecolor=_BAND, label=tr("95% interval")))
        if has_records(model):
            keys.append(Line2D([], [], ls="", marker="|", ms=7, color=INK, label=tr("Records")))
        drawing.legend(handles=keys, loc="upper center", ncols=len(keys), borderpad=0)
    return drawing


def _line(axes: Axes, curve: Curve, records: Floats | None, extrapolates: bool) -> None:
    values = curve.values
    if len(values) < 2:
        axes.plot(values, curve.clamped, "o", color=_BLUE)
        axes.set_xticks(values)
        return
    low, high = values[curve.in_range][[0, -1]]
    axes.axvspan(values[0], low, color=_BEYOND, lw=0)
    axes.axvspan(high, values[-1], color=_BEYOND, lw=0)
    if curve.band is not None:
        axes.fill_between(values, curve.band[1], curve.band[2], color=_BAND, lw=0)
    axes.plot(values, curve.clamped, color=_BLUE, lw=1.6)
    beyond = ((values <= low) | (values >= high)) & extrapolates
    axes.plot(values, np.where(beyond, curve.unclamped, np.nan), "--", color=_ORANGE)
    if records is not None:
        step = (high - low) / _RUG_PLACES
        marks = low + step * np.unique(np.rint((records - low) / step))
        heights = np.tile([-0.12, -0.04, np.nan], len(marks))
        axes.plot(marks.repeat(3), heights, color=INK, lw=0.4, solid_capstyle="butt")
    axes.set_xlim(values[0], values[-1])
    axes.ticklabel_format(axis="x", scilimits=(-3, 5))
    axes.xaxis.set_major_locator(MaxNLocator(4, steps=[1, 2, 5, 10]))


def _classes(axes: Axes, curve: Curve, records: Floats | None) -> None:
    places = range(len(curve.values))
    axes.bar(places, curve.clamped, width=0.7, color=_BLUE)
    if curve.band is not None:
        outline = [withStroke(linewidth=3.4, foreground=INK)]
        axes.vlines(places, *curve.band[1:], color=_BAND, lw=2.4, path_effects=outline)
    names = [shortened(curve.predictor.label(value), 12) for value in curve.values.tolist()]
    every = -(-len(names) // _MOST_CLASS_LABELS) or 1
    axes.set_xticks(
        places[::every], names[::every], rotation=40, ha="right", rotation_mode="anchor"
    )
    if records is not None and every == 1:
        for place, value in enumerate(curve.values):
            count = str(np.count_nonzero(records == value))
            axes.text(place, -0.065, count, ha="center", va="center", size=6.5)
