"""Figures of a model's validation: calibration, distances, null models and elimination."""

import numpy as np
from matplotlib.figure import Figure

from nichetune.engine.core.colours import DISTINCT
from nichetune.engine.core.errors import user_error
from nichetune.engine.core.files import PathLike
from nichetune.engine.core.text import tr
from nichetune.engine.evaluation.elimination import Elimination
from nichetune.engine.evaluation.metrics import calibration
from nichetune.engine.evaluation.nested import Nested
from nichetune.engine.evaluation.null_models import NullTest
from nichetune.engine.partition.difficulty import Distances
from nichetune.engine.report.explanation import has_records
from nichetune.engine.report.figures import (
    INK,
    MUTED,
    PAGE_WIDTH,
    new_figure,
    save_figure,
    short_label,
)
from nichetune.engine.report.sheet import Sheet
from nichetune.engine.store.tuned_model import TunedModel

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


def save_elimination_figure(
    species: str, elimination: Elimination, nested: Nested | None, path: PathLike
) -> None:
    """Draw a row a subset, from all predictors down, named by the predictor that it lost."""
    subsets, best, selected = elimination.path, elimination.best, elimination.selected
    places = range(len(subsets))
    labels = [tr("All"), *(f"− {short_label(subset.dropped)}" for subset in subsets[1:])]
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


def add_calibration(sheet: Sheet, model: TunedModel) -> None:
    """Observed against predicted shares of presences, at withheld and at training sites."""
    samples, folds = model.samples, model.selected.folds
    if not samples.has_absences or not has_records(model):
        return
    predicted = model.suitability([model.selected])(samples.columns().T)[0]
    observed = (np.arange(len(predicted)) < len(samples.records)) * 1.0
    curves = {tr("Training sites"): calibration(predicted, observed)}
    if folds and all(fold.calibration for fold in folds):
        curves[tr("Withheld sites")] = np.sum([fold.calibration for fold in folds], axis=0)
    with new_figure(PAGE_WIDTH, 3.2) as drawing:
        axes = drawing.add_subplot()
        axes.plot([0, 1], [0, 1], color=MUTED, ls=":", lw=1.1)
        for (label, bins), colour, marker in zip(curves.items(), DISTINCT, "o^", strict=False):
            count, expected, found = bins[bins[:, 0] > 0].T
            size = 10 + 150 * np.sqrt(count / count.max())
            axes.scatter(expected / count, found / count, size, colour, marker=marker, label=label)
        axes.set(xlabel=tr("Predicted probability"), ylabel=tr("Share of presences"), aspect=1)
        axes.legend(loc="upper left", bbox_to_anchor=(1, 1))
    sheet.section("calibration", tr("Calibration"))
    sheet.figure(
        "calibration",
        drawing,
        tr("Calibration"),
        tr(
            "Sites are grouped by tenths of predicted probability, and larger marks hold more "
            "sites. On the dotted line, the probabilities are right."
        ),
    )


def add_distances(sheet: Sheet, distances: Distances | None) -> None:
    """The sentence and, unless the records are hidden, the figure."""
    if distances is None:
        return
    sheet.say(str(distances))
    if distances.withheld:
        sheet.figure(
            "distances",
            distance_figure(distances),
            tr("The test's distances and the map's"),
            tr("Where the test's curve lies left of the other, the test is the easier task."),
            tr("Dots mark the medians."),
        )


def distance_figure(distances: Distances) -> Figure:
    """Both cumulative distributions."""
    mapped = (
        tr("The map: cells to the nearest record")
        if distances.of_cells
        else tr("Background to the nearest record")
    )
    curves = {
        tr("The test: withheld to the nearest training record"): distances.withheld,
        mapped: distances.mapped,
    }
    with new_figure(PAGE_WIDTH, 2.7) as drawing:
        axes = drawing.subplots()
        for (label, metres), colour, line in zip(
            curves.items(), (DISTINCT[0], MUTED), ("-", "--"), strict=True
        ):
            km = np.array(metres) / 1000
            axes.plot(km, range(101), f"o{line}", markevery=[50], color=colour, label=label)
        axes.set(xlabel=tr("Distance (km)"), ylabel=tr("Within this distance (%)"), ylim=(0, 102))
        axes.set_xlim(left=0)
        axes.grid()
        drawing.legend(loc="outside upper left", ncols=2)
    return drawing
