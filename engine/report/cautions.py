"""What a reader should know before trusting this run, and what to do about it."""

from collections.abc import Iterator

import numpy as np

from nichetune.engine.core import limits
from nichetune.engine.core.labels import label
from nichetune.engine.core.prose import series
from nichetune.engine.core.settings import Rule
from nichetune.engine.core.text import caution, listing, tr
from nichetune.engine.evaluation.scoring import metrics
from nichetune.engine.methods.base import Caution
from nichetune.engine.partition.difficulty import Difficulty
from nichetune.engine.partition.registry import declarations, origin_of
from nichetune.engine.report import history_text as history
from nichetune.engine.report.choice import ranking_rule
from nichetune.engine.report.methods_text import takes_every_cell
from nichetune.engine.report.results import NO_RESULTS, Results, result_cautions
from nichetune.engine.samples.steps import Subject
from nichetune.engine.samples.tally import Reason
from nichetune.engine.store.tuned_model import TunedModel

_SMALL_FOLD = 5
_MANY_ADDED = 0.2  # in simulation, this share flattened a narrow niche's log odds by a quarter
_SMALL_BACKGROUND = 1000
_CORRELATED = 0.7
_ON_WITHHELD = (Rule.AUC_VAL, Rule.AUC_DIFF, Rule.OMISSION_THEN_AUC, Rule.OMISSION_THEN_BOYCE)


def cautions(model: TunedModel, results: Results = NO_RESULTS) -> list[Caution]:
    """Those that apply to a tuned model, and to any later results."""
    checks = (_grid, _scores, _folds, _samples, _predictors, _history)
    found = [each for check in checks for each in check(model)]
    return [*_selection(model, results.evaluation is not None), *found, *result_cautions(results)]


def _history(model: TunedModel) -> Iterator[Caution]:
    if history.steps_of(model, Subject.PREDICTORS, "select"):
        yield caution(
            "The predictors were selected, probably on these records.",
            "The validation scores are then optimistic. Report the selection's nested AUC, or "
            "test the model on independent records with nichetune:evaluate.",
        )
    if names := history.changed(model):
        yield caution(
            "Part of the study's history is unknown.",
            "The steps stored with {inputs} no longer fitted the data, as after an edit, a "
            "filter or a selection, and were set aside. Add them to the methods yourself.",
            inputs=series(names),
        )


def _selection(model: TunedModel, is_tested: bool) -> Iterator[Caution]:
    asked, used = model.selection.asked, model.selection.used
    if model.selected.scores.get("ncoef") == 0:
        yield caution(
            "The selected model is flat.",
            "It has no coefficients, so every place gets the same value. Try lower multipliers.",
        )
    if asked and used and model.selection.fallback:
        yield caution(
            "A fallback rule made the selection.",
            "No candidate was eligible under “{asked}”, so “{used}” was used. The notes in the "
            "results table say which scores are missing, and why.",
            asked=label(asked),
            used=label(used),
        )
    if used in _ON_WITHHELD and len(model.outcomes) > 1 and not is_tested:
        yield caution(
            "The same folds chose the model and scored it.",
            "The best of many scores tends to be optimistic. Test the model on independent "
            "records with nichetune:evaluate.",
        )


def _grid(model: TunedModel) -> Iterator[Caution]:
    total = len(model.outcomes)
    if ranking_rule(model):
        candidates = [outcome.candidate for outcome in model.outcomes]
        yield from model.method.grid_cautions(candidates, model.selected.candidate)
    if failed := sum(outcome.model is None for outcome in model.outcomes):
        yield caution(
            "Not every candidate could be fitted.",
            "{count} of {total} failed; the notes in the results table say why.",
            count=failed,
            total=total,
        )
    unranked = sum(bool(o.scores.get("ncoef")) and "aicc" not in o.scores for o in model.outcomes)
    if unranked and model.selection.used is Rule.AICC:
        yield caution(
            "AICc could not rank every candidate.",
            "{count} of {total} had too many coefficients for {records} records.",
            count=unranked,
            total=total,
            records=model.design.n_records,
        )


def _scores(model: TunedModel) -> Iterator[Caution]:
    for name, declared in metrics().items():
        if name == "or_10p" and model.selected.cross_fitted is not None:
            continue  # its maps do not use the threshold that this judges
        mean = model.selected.scores.get(f"{name}_avg")
        if mean is not None and (found := declared.caution(mean)):
            yield found


def _folds(model: TunedModel) -> Iterator[Caution]:
    options, tested = model.settings.partitioning, model.design.n_tested
    if not tested:
        yield caution(
            "Nothing was cross-validated.",
            "Every score comes from the records that trained the model, so none shows "
            "overfitting. Choose another PARTITION.",
        )
        return
    if tested < model.design.n_folds:
        yield caution(
            "Not every fold was tested.",
            "The validation scores rest on {tested} of the {count} folds. Choose a partition "
            "that spreads the records more evenly.",
            tested=tested,
            count=model.design.n_folds,
        )
    smallest = model.design.smallest_fold
    if smallest < _SMALL_FOLD and not model.design.is_jackknife:
        yield caution(
            "A fold is very small.",
            "It holds just {count:.0f} of the records, yet counts as much as any other in the "
            "means.",
            count=smallest,
        )
    distances = model.folds.distances
    if distances and distances.of_cells and distances.difficulty is Difficulty.EASIER:
        yield caution(
            "The test is easier than the map's task.",
            "Withheld records lie nearer to training records than most of the map does. "
            "Distance-matched folds (PARTITION=7) give a fairer estimate.",
        )
    declared = declarations()[options.scheme]
    if declared.spatial is None:
        declared = origin_of(model.folds.found) or declared
    if declared.spatial is False and not model.folds.buffer:
        yield caution(
            "The folds are not spatial.",
            "Withheld records can lie beside training records, which tends to inflate the "
            "validation scores. Blocks or a FOLD_BUFFER are a sterner test.",
        )


def _added_share(model: TunedModel) -> float:
    """The weight that the records add to the background. A target group holds them already."""
    if not (model.settings.tuning.add_samples and len(model.samples.records)):
        return 0.0
    rows = model.samples.distinct_rows()
    return float(rows.training(True).background.sum() / rows.training(False).background.sum()) - 1


def _samples(model: TunedModel) -> Iterator[Caution]:
    tally, background = history.whole_tally(model), model.samples.background
    if model.design.n_records < limits.FEW_RECORDS:
        yield (
            tr("There are few records."),
            tr("With {count}, every score is uncertain.", count=model.design.n_records)
            if model.design.is_jackknife
            else tr(
                "With {count}, every score is uncertain. Jackknife folds make the most of them.",
                count=model.design.n_records,
            ),
        )
    harmless = (Reason.SAME_CELL, Reason.TOO_NEAR, Reason.ABSENCE)
    lost = sum(count for reason, count in tally.dropped if reason not in harmless)
    if 4 * lost > model.design.n_records + dict(tally.dropped).get(Reason.TOO_NEAR, 0) + lost:
        yield caution(
            "Many records could not be used.",
            "Apart from duplicates and thinning, {lost:,} were dropped and {kept:,} kept. "
            "Check that those kept still cover the species' range.",
            lost=lost,
            kept=model.design.n_records,
        )
    if (
        model.design.n_background < _SMALL_BACKGROUND
        and not takes_every_cell(model)
        and not model.samples.has_absences
    ):
        yield caution(
            "The background is small.",
            "{count} points may miss some of the conditions available; 10,000 are usual.",
            count=model.design.n_background,
        )
    if _added_share(model) > _MANY_ADDED:
        yield caution(
            "The background is small for so many records.",
            "Records are added to the background, as Maxent does, and this many lower the map's "
            "contrast. Use twenty times as much background as records, or set ADD_SAMPLES=false.",
        )
    if background.by_bias and not model.design.is_weighted:
        yield caution(
            "The bias raster did not weight the background.",
            "Unless effort was uniform, this model is from NicheTune 0.1.0. Tune again.",
        )
    if model.settings.sampling.whole_raster and model.samples.grid and not model.design.has_area:
        yield caution(
            "The check on the study area's size was switched off.",
            "A background far wider than the species' range inflates AUC.",
        )


def _predictors(model: TunedModel) -> Iterator[Caution]:
    r = np.triu(model.correlations(), 1)
    pairs = sorted(np.argwhere(abs(r) > _CORRELATED).tolist(), key=lambda p: -abs(r[p[0], p[1]]))
    if pairs:
        names = [predictor.name for predictor in model.samples.predictors]
        yield caution(
            "Some predictors are strongly correlated.",
            "Over the background, |r| exceeds 0.7 for {pairs}. Such predictors stand in for "
            "each other, so read their importance and curves together, or drop some with "
            "nichetune:screenpredictors.",
            pairs=listing(
                (f"{names[a]} × {names[b]} ({abs(r[a, b]):.2f})" for a, b in pairs), most=5
            ),
        )
