"""The validation AUC against the number of predictors left."""

from nichetune.engine.core.colours import DISTINCT
from nichetune.engine.core.files import PathLike
from nichetune.engine.core.text import tr
from nichetune.engine.evaluation.elimination import Elimination
from nichetune.engine.evaluation.nested import Nested
from nichetune.engine.report.figures import INK, PAGE_WIDTH, new_figure, save_figure

_LONGEST_LABEL = 28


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
