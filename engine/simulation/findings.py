"""What an experiment's fits say about the criteria, and about too few or too many coefficients."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

import numpy as np

from nichetune.engine.core.arrays import Floats, Ints, Mask
from nichetune.engine.core.experiment import Criterion, Experiment
from nichetune.engine.core.progress import Progress
from nichetune.engine.core.text import tr
from nichetune.engine.data.tables import Table
from nichetune.engine.simulation.experiment import SCORES, Trials
from nichetune.engine.simulation.statistics import Line, friedman

MEASURES = (*SCORES, "extra_coefs")
SUMMARY_COLUMNS = (
    *("criterion", "n", *MEASURES),
    *(f"{name}_scaled{end}" for name in MEASURES for end in ("", "_p10", "_p90")),
    *("extra_coefs_p10", "extra_coefs_p90", "trials", "fallbacks", "flat_truths"),
)

_SAME_SCORE = 1e-9


@dataclass(frozen=True, eq=False)
class Comparison:
    """An experiment's results. Fits without coefficients are in `fits`, and in nothing else."""

    subject: str
    landscape: str
    """A sentence that says which cells were used."""
    experiment: Experiment
    trials: Trials
    _numbers: dict[str, Floats] = field(default_factory=dict, init=False, repr=False)

    @property
    def fits(self) -> Table:
        """A row for every candidate of every trial."""
        return self.trials.fits

    @cached_property
    def _usable(self) -> Table:
        return self.fits.take(np.flatnonzero(self.fits.numbers("ncoef") > 0))

    def column(self, name: str) -> Floats:
        """A column of numbers, over the fits that have coefficients."""
        if name not in self._numbers:
            self._numbers[name] = np.array(self._usable.columns[name], dtype=float)
        return self._numbers[name]

    @cached_property
    def _trial(self) -> Ints:
        return np.unique(self.column("trial"), return_inverse=True)[1]

    @property
    def n_trials(self) -> int:
        """The trials in which there was something to choose."""
        return len(np.unique(self._trial))

    @property
    def empty_trials(self) -> int:
        """The trials that are left out because no candidate had a coefficient."""
        return len(set(self.fits.columns["trial"])) - self.n_trials

    @property
    def sizes(self) -> list[int]:
        """The sample sizes, rising."""
        return np.unique(self.column("n")).astype(int).tolist()

    @property
    def scores(self) -> list[str]:
        """The scores that were measured: those of the future only if there was one."""
        return [name for name in SCORES if not np.isnan(self.column(name)).all()]

    def _listed(self, column: str) -> dict[Criterion, Mask]:
        words = [(text or "").split() for text in self._usable.columns[column]]
        return {c: np.array([c.value in own for own in words], dtype=bool) for c in Criterion}

    @cached_property
    def _chosen(self) -> dict[Criterion, Mask]:
        return self._listed("chosen_by")

    def choices(self, size: int) -> dict[Criterion, Ints]:
        """The fits that each criterion chose at one sample size, in the order of the trials."""
        at_size = self.column("n") == size
        found = {c: np.flatnonzero(chosen & at_size) for c, chosen in self._chosen.items()}
        return {criterion: rows for criterion, rows in found.items() if len(rows)}

    def merit(self, name: str) -> Floats:
        """A measure on which more is better: for extra_coefs, nearness to the true number."""
        return -np.abs(self.column(name)) if name == "extra_coefs" else self.column(name)

    def scaled(self, name: str) -> Floats:
        """Each fit between its trial's worst (0) and best (1); NaN if those are the same."""
        merit = self.merit(name)
        worst, best = np.full((2, self.n_trials), np.nan)
        np.fmin.at(worst, self._trial, merit)
        np.fmax.at(best, self._trial, merit)
        span = np.where(best - worst > _SAME_SCORE, best - worst, np.nan)
        return (merit - worst[self._trial]) / span[self._trial]

    @cached_property
    def summary(self) -> Table:
        """A row for each criterion and sample size."""
        scaled = {name: self.scaled(name) for name in MEASURES}
        fell_back = self._listed("fallback_for")
        rows = []
        for size in self.sizes:
            for criterion, chosen in self.choices(size).items():
                row: dict[str, Any] = {"criterion": criterion.value, "n": size}
                for name in MEASURES:
                    row |= _spread(name, self.column(name)[chosen])
                    row |= _spread(f"{name}_scaled", scaled[name][chosen])
                row |= {"trials": len(chosen), "fallbacks": fell_back[criterion][chosen].sum()}
                rows.append(row | {"flat_truths": self.trials.flat_truths})
        return Table.from_rows(tr("Criteria"), SUMMARY_COLUMNS, rows)

    def friedman_tests(self) -> Iterator[dict[str, Any]]:
        """For each size and measure, whether the criteria's choices rank differently."""
        for size in self.sizes:
            choices = self.choices(size)
            for name in (*self.scores, "extra_coefs"):
                test = friedman(np.column_stack([self.merit(name)[c] for c in choices.values()]))
                ranks = {c.value: rank for c, rank in zip(choices, test.mean_ranks, strict=True)}
                found = {"trials": test.n_rows, "chi_square": test.chi_square, "p": test.p}
                yield {"n": size, "score": name, **found, **ranks}

    @property
    def outnumbered(self) -> Mask:
        """The fits whose truth has more coefficients than they had training records."""
        return self.column("true_ncoef") > self.column("n_train")

    def sides(self, size: int) -> tuple[Mask, Mask]:
        """At one size, the fits with too few coefficients and those with too many."""
        ordinary, extra = (self.column("n") == size) & ~self.outnumbered, self.column("extra_coefs")
        return ordinary & (extra < 0), ordinary & (extra > 0)

    def slopes(self) -> Iterator[dict[str, Any]]:
        """For each size and score, its change with each missing and each extra coefficient."""
        distance = np.abs(self.column("extra_coefs"))
        for size in self.sizes:
            for name in self.scores:
                few, many = (
                    Line.through(distance[side], self.column(name)[side])
                    for side in self.sides(size)
                )
                yield {
                    "n": size,
                    "score": name,
                    "p": few.p_of_same_slope(many),
                    "fits_few": few.count,
                    "slope_few": few.slope,
                    "p_few": few.p,
                    "fits_many": many.count,
                    "slope_many": many.slope,
                    "p_many": many.p,
                }

    def outnumbered_truths(self) -> Iterator[dict[str, Any]]:
        """For truths with more coefficients than records: do simpler fits do better?"""
        extra = self.column("extra_coefs")
        for size in self.sizes:
            own = self.outnumbered & (self.column("n") == size)
            for name in self.scores if own.any() else ():
                values = self.column(name)
                line = Line.through(extra[own], values[own])
                yield {
                    "n": size,
                    "score": name,
                    "trials": len(np.unique(self._trial[own])),
                    "simpler": (extra[own] < 0).sum(),
                    "others": (extra[own] >= 0).sum(),
                    "mean_simpler": _mean(values[own & (extra < 0)]),
                    "mean_others": _mean(values[own & (extra >= 0)]),
                    "slope": line.slope,
                    "p": line.p,
                }

    def breadth_bias(self) -> dict[str, Floats]:
        """Each fit's breadth less the truth's: now and, with a future, then and in its change."""
        now = self.column("breadth") - self.column("true_breadth")
        if "i_proj" not in self.scores:
            return {"now": now}
        later = self.column("breadth_proj") - self.column("true_breadth_proj")
        return {"now": now, "future": later, "change": later - now}

    def breadth_trends(self) -> Iterator[dict[str, Any]]:
        """The mean bias of fits with too few and too many coefficients, and its slope on them."""
        for size in self.sizes:
            few, many = self.sides(size)
            own = (self.column("n") == size) & ~self.outnumbered
            for name, bias in self.breadth_bias().items():
                line = Line.through(self.column("extra_coefs")[own], bias[own])
                means = {"mean_few": _mean(bias[few]), "mean_many": _mean(bias[many])}
                yield {"n": size, "bias": name, **means, "slope": line.slope, "p": line.p}

    def verdicts(self) -> list[str]:
        """For each sample size, a sentence on how well the criteria recovered suitability."""
        sentences = []
        for size in self.sizes:
            means = {c: _mean(self.column("i")[rows]) for c, rows in self.choices(size).items()}
            ranked = sorted(means, key=lambda criterion: -means[criterion])
            sentences.append(
                tr(
                    "With {size:,} records, the mean I of the chosen models was: {means}.",
                    size=size,
                    means="; ".join(f"{c.label} {means[c]:.3f}" for c in ranked),
                )
            )
        return sentences

    def cautions(self) -> list[str]:
        """Sentences on trials that did not go as the design meant them to."""
        sentences = []
        if self.empty_trials:
            sentences.append(
                tr(
                    "Trials left out because no candidate had a coefficient: {count}.",
                    count=self.empty_trials,
                )
            )
        if fallbacks := sum(self.summary.columns["fallbacks"]):
            sentences.append(
                tr(
                    "Choices made by the fallback rule, because no candidate was eligible under "
                    "the criterion: {count}. The column “fallbacks” shows whose they are.",
                    count=fallbacks,
                )
            )
        return sentences

    def log(self, progress: Progress) -> None:
        """Tell the user the main result."""
        for sentence in self.verdicts():
            progress.info(sentence)
        for sentence in self.cautions():
            progress.warn(sentence)


def _mean(values: Floats) -> float:
    known = values[~np.isnan(values)]
    return float(known.mean()) if len(known) else np.nan


def _spread(name: str, values: Floats) -> dict[str, float]:
    known = values[~np.isnan(values)]
    if not len(known):
        return {}
    low, high = np.percentile(known, (10, 90))
    return {name: known.mean(), f"{name}_p10": low, f"{name}_p90": high}
