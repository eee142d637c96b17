"""Figures of a model's validation: calibration, distances, null models and elimination."""

from nichetune.engine.core.colours import DISTINCT
from nichetune.engine.core.errors import user_error
from nichetune.engine.core.files import PathLike
from nichetune.engine.core.text import tr
from nichetune.engine.evaluation.elimination import Elimination
from nichetune.engine.evaluation.nested import Nested
from nichetune.engine.evaluation.null_models import NullTest
from nichetune.engine.report.figures import INK, PAGE_WIDTH, new_figure, save_figure

_ACROSS = 4
_BINS = 24
_LONGEST_LABEL = 28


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


def save_elimination_figure(
    species: str, elimination: Elimination, nested: Nested | None, path: PathLike
) -> None:
    """Draw a row a subset, from all predictors down, named by the predictor that it lost."""
    subsets, best, selected = elimination.path, elimination.best, elimination.selected
    places, labels = range(len(subsets)), [tr("All")]
    for name in (subset.dropped for subset in subsets[1:]):
        labels.append("− " + (name if len(name) <= _LONGEST_LABEL else f"{name[:12]}…{name[-15:]}"))
    with new_figure(PAGE_WIDTH, 1.8 + 0.22 * len(subsets)) as drawing:
        axes = drawing.subplots()
        near = tr("Within one standard error of the best")
        axes.axvspan(best.auc - best.error, best.auc, color=DISTINCT[4], alpha=0.15, label=near)
        aucs, errors = [each.auc for each in subsets], [each.error for each in subsets]
        axes.errorbar(aucs, places, xerr=errors, color=INK, marker="o", ms=4, lw=1, elinewidth=0.6)
        chosen = selected.auc, subsets.index(selected)
        axes.plot(*chosen, "o", ms=9, color=DISTINCT[5], zorder=3, label=tr("Selected"))
        if nested and (auc := nested.scores.get("auc_val_avg")) is not None:
            axes.axvline(auc, color=DISTINCT[5], ls="--", label=tr("Nested validation"))
        counts = (len(subset.choice.predictors) for subset in subsets)
        axes.set_yticks(places, list(map("{} ({})".format, labels, counts)))
        axes.set_ylim(len(subsets) - 0.5, -0.5)
        axes.set(xlabel=tr("Validation AUC (mean ± standard error)"), title=species)
        axes.set_ylabel(tr("Dropped (number left)"))
        drawing.legend(loc="outside lower center", ncols=3)
    save_figure(drawing, path)
