"""One trial: draw records from a truth, fit the candidates, and let each criterion choose."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from nichetune.engine.core.arrays import Floats, Ints
from nichetune.engine.core.experiment import Criterion, Experiment
from nichetune.engine.core.progress import Progress
from nichetune.engine.core.settings import Partitioning, Rule, Scheme, Tuning
from nichetune.engine.core.text import tr
from nichetune.engine.evaluation.cross_validation import CrossValidation, defined
from nichetune.engine.evaluation.metrics import aicc, bic
from nichetune.engine.evaluation.outcomes import Outcome
from nichetune.engine.evaluation.scoring import Trial
from nichetune.engine.evaluation.selection import select
from nichetune.engine.methods.base import Candidate, Failure, Fit
from nichetune.engine.partition.schemes import make_folds
from nichetune.engine.samples.training import DistinctRows
from nichetune.engine.simulation.draws import draw_rows, seed_for
from nichetune.engine.simulation.truths import (
    MAXENT,
    Landscape,
    Truth,
    candidates_for,
    importance_match,
    surface_scores,
)

_ON_TEST_RECORDS = {
    Criterion.AICC: Rule.AICC,
    Criterion.BIC: Rule.BIC,
    Criterion.AUC_TRAIN: Rule.AUC_TRAIN,
    Criterion.AUC_TEST: Rule.AUC_VAL,
    Criterion.AUC_DIFF: Rule.AUC_DIFF,
}
_ON_BLOCKS = {
    Criterion.BLOCK_AUC: Rule.AUC_VAL,
    Criterion.BLOCK_AUC_DIFF: Rule.AUC_DIFF,
    Criterion.BLOCK_OMISSION_THEN_AUC: Rule.OMISSION_THEN_AUC,
    Criterion.BLOCK_OMISSION_THEN_BOYCE: Rule.OMISSION_THEN_BOYCE,
}
_OF_THE_FIT = ("ncoef", "auc_train")
BLOCK_METRICS = ("auc_val", "auc_diff", "or_10p", "cbi_val")


@dataclass(frozen=True, eq=False)
class Simulation:
    """One truth at one sample size, on a landscape of which `background` lists some cells."""

    landscape: Landscape
    background: Ints
    truth: Truth
    n_records: int
    replicate: int
    experiment: Experiment
    seed: int

    def run(self, progress: Progress) -> list[dict[str, Any]]:
        """A row for each candidate, with the criteria that chose it."""
        landscape, truth, experiment = self.landscape, self.truth, self.experiment
        seed = seed_for(self.seed, truth.candidate.settings, self.n_records, self.replicate)
        true_surface = truth.surface(landscape.values)
        cells = draw_rows(true_surface, self.n_records, seed)
        n_training = experiment.n_training(self.n_records)
        records, background = landscape.values[cells], landscape.values[self.background]
        rows = DistinctRows.of(landscape.predictors, records, background)
        candidates = candidates_for(experiment.feature_classes, experiment.multipliers, n_training)
        outcomes = _fit(rows, n_training, candidates, progress)

        fitted = [outcome for outcome in outcomes if outcome.model is not None]
        scores: dict[Candidate, dict[str, Any]] = {candidate: {} for candidate in candidates}
        if fitted:
            predict_batch = MAXENT.batch_predictor([o.model for o in fitted], clamp=True)
            surfaces = predict_batch(landscape.values)
            fitted = _with_likelihood(fitted, surfaces, cells)
            samples = records[:n_training], background
            matches = importance_match(
                truth, predict_batch, *samples, seed_for(seed, "M"), progress
            )
            parts = [
                [_columns(o, truth) | {"m": m} for o, m in zip(fitted, matches, strict=True)],
                surface_scores(true_surface, surfaces, "", progress),
            ]
            if (future := landscape.future) is not None:
                parts.append(
                    surface_scores(truth.surface(future), predict_batch(future), "_proj", progress)
                )
            for part in parts:
                for outcome, found in zip(fitted, part, strict=True):
                    scores[outcome.candidate].update(found)
        choices = self._choices(fitted, rows, cells, scores, progress)

        trial = {f"true_{name}": value for name, value in truth.candidate.parameters.items()}
        trial |= {"true_ncoef": truth.ncoef, "n": self.n_records, "n_train": n_training}
        return [
            {**trial, "replicate": self.replicate, **o.candidate.cells, **scores[o.candidate]}
            | _chosen_by(o.candidate, choices)
            | {"note": "; ".join(o.notes) or _reason_for_gaps(scores[o.candidate])}
            for o in outcomes
        ]

    def _choices(
        self,
        fitted: Sequence[Outcome],
        rows: DistinctRows,
        cells: Ints,
        scores: Mapping[Candidate, dict[str, Any]],
        progress: Progress,
    ) -> dict[Criterion, tuple[str, bool]]:
        """Each criterion's choice, and whether it fell back; block metrics join `scores`."""
        if not any(outcome.scores["ncoef"] for outcome in fitted):
            return {}
        usual = MAXENT.default_candidate(self.experiment.n_training(self.n_records))
        default = next((o for o in fitted if o.candidate == usual), Outcome(usual, None, {}))
        selections = {
            c: select(MAXENT, fitted, default, rule) for c, rule in _ON_TEST_RECORDS.items()
        }
        if self.experiment.block_folds:
            validated = self._on_blocks(fitted, rows, cells, progress)
            selections |= {
                c: select(MAXENT, validated, default, rule) for c, rule in _ON_BLOCKS.items()
            }
            if usual in scores:
                selections[Criterion.DEFAULT_SETTINGS] = select(
                    MAXENT, validated, default, Rule.DEFAULT_SETTINGS
                )
            for outcome in validated:
                scores[outcome.candidate].update(
                    {f"block_{name}": outcome.scores.get(f"{name}_avg") for name in BLOCK_METRICS}
                )
        return {c: (made.settings, made.used is not made.asked) for c, made in selections.items()}

    def _on_blocks(
        self, fitted: Sequence[Outcome], rows: DistinctRows, cells: Ints, progress: Progress
    ) -> list[Outcome]:
        """The same fits, scored by their settings' cross-validation on blocks of all records."""
        x, y, others = self.landscape.x, self.landscape.y, self.background
        blocks = Partitioning(Scheme.BLOCK)
        folds = make_folds((x[cells], y[cells]), (x[others], y[others]), None, blocks, self.seed)
        candidates = [outcome.candidate for outcome in fitted]
        validation = CrossValidation(MAXENT, candidates, rows, folds, Tuning(add_samples=False))
        return [
            replace(own, scores={**other.scores, **{k: own.scores[k] for k in _OF_THE_FIT}})
            for own, other in zip(fitted, validation.run(progress), strict=True)
        ]


def _fit(
    rows: DistinctRows, n_training: int, candidates: Sequence[Candidate], progress: Progress
) -> list[Outcome]:
    """Fit to the first records and test on the rest; the draws are already in random order."""
    used, withheld = rows.records[:n_training], rows.records[n_training:]
    parts = Trial(MAXENT, rows, used, withheld)
    training = rows.training(add_samples=False, records=used)

    def outcome(candidate: Candidate, fit: Fit | Failure) -> Outcome:
        if isinstance(fit, Failure):
            return Outcome(candidate, None, {}, notes=(tr("no model: {why}", why=fit.reason),))
        tested = parts.score(fit)[0]
        scores = {f"{name}_avg": value for name, value in tested.items()}
        scores |= {"ncoef": fit.ncoef or 0, "auc_train": tested["auc_train"]}
        return Outcome(candidate, fit.model, defined(scores))

    # AICc and BIC need the exact count of coefficients, which only full fits get.
    fits = MAXENT.fit(replace(training, is_full=True), candidates, progress)
    outcomes = {candidate: outcome(candidate, fit) for candidate, fit in fits}
    return [outcomes[candidate] for candidate in candidates]


def _with_likelihood(fitted: Sequence[Outcome], log_raw: Floats, cells: Ints) -> list[Outcome]:
    """Add the likelihood of training and test records, with raw summing to 1 over the cells."""
    peaks = log_raw.max(axis=1, keepdims=True)
    totals = peaks + np.log(np.exp(log_raw - peaks).sum(axis=1, keepdims=True))
    scored = []
    for outcome, log_lik in zip(fitted, (log_raw[:, cells] - totals).sum(axis=1), strict=True):
        terms = float(log_lik), int(outcome.scores["ncoef"]), len(cells)
        added = defined({"log_lik": terms[0], "aicc": aicc(*terms), "bic": bic(*terms)})
        scored.append(replace(outcome, scores={**outcome.scores, **added}))
    return scored


def _columns(outcome: Outcome, truth: Truth) -> dict[str, Any]:
    scores = outcome.scores
    return {
        **{name: scores.get(name) for name in ("ncoef", "log_lik", "aicc", "bic", "auc_train")},
        "auc_test": scores["auc_val_avg"],
        "auc_diff": scores["auc_diff_avg"],
        "extra_coefs": scores["ncoef"] - truth.ncoef,
    }


def _chosen_by(
    candidate: Candidate, choices: Mapping[Criterion, tuple[str, bool]]
) -> dict[str, str]:
    own = {c.value: fell for c, (name, fell) in choices.items() if name == candidate.settings}
    return {"chosen_by": " ".join(own), "fallback_for": " ".join(c for c in own if own[c])}


def _reason_for_gaps(scores: Mapping[str, Any]) -> str:
    if scores["ncoef"] == 0:
        return tr("no aicc, bic or m: the model has no coefficients")
    notes = []
    if scores["aicc"] is None:
        lacking = ", ".join(name for name in ("aicc", "bic") if scores[name] is None)
        notes.append(tr("no {criteria}: too many coefficients for the records", criteria=lacking))
    if np.isnan(scores["m"]):
        notes.append(tr("no m: shuffling no predictor lowers the AUC of the fit or of the truth"))
    return "; ".join(notes)
