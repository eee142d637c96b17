"""Histograms of the null models' metrics, with the real model's marked."""

from nichetune.engine.core.colours import DISTINCT
from nichetune.engine.core.errors import user_error
from nichetune.engine.core.files import PathLike
from nichetune.engine.core.text import tr
from nichetune.engine.evaluation.null_models import NullTest
from nichetune.engine.report.figures import PAGE_WIDTH, new_figure, save_figure

_ACROSS = 4
_BINS = 24


def save_null_figure(test: NullTest, path: PathLike) -> None:
    """Write a panel for each metric that could be tested, as SVG or PNG."""
    rows = [row for row in test.summary.rows() if row["p_value"] is not None]
    if not rows:
        raise user_error("No metric could be tested, so leave out FIGURE.")
    down, across = -(-len(rows) // _ACROSS), min(len(rows), _ACROSS)
    with new_figure(PAGE_WIDTH, 0.7 + 1.7 * down) as drawing:
        for place, row in enumerate(rows, start=1):
            axes = drawing.add_subplot(down, across, place)
            nulls, observed = test.values(row["metric"]), row["observed"]
            span = float(min(nulls.min(), observed)), float(max(nulls.max(), observed))
            axes.hist(nulls, _BINS, range=span, color=DISTINCT[4], label=tr("Null models"))
            axes.axvline(observed, color=DISTINCT[5], label=tr("Real model"))
            axes.set_title(f"{row['metric']}, p = {row['p_value']:.2g}")
            axes.locator_params(axis="x", nbins=4)
            axes.locator_params(axis="y", nbins=4, integer=True)
        drawing.suptitle(f"{test.species} ({test.outcome.candidate.settings})")
        drawing.supylabel(tr("Iterations"), fontsize="medium")
        drawing.legend(*axes.get_legend_handles_labels(), loc="outside lower center", ncols=2)
    save_figure(drawing, path)
