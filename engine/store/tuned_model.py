"""Everything that a tuning run found; a model file holds exactly this."""

import hashlib
import json
import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property, partial
from pathlib import Path
from typing import Any

import numpy as np

from nichetune.engine.core.arrays import Floats
from nichetune.engine.core.blas import single_threaded_blas
from nichetune.engine.core.errors import user_error
from nichetune.engine.core.files import PathLike
from nichetune.engine.core.map_settings import Average, Reference
from nichetune.engine.core.scales import Ranked, rescale
from nichetune.engine.core.settings import Partitioning, Sampling, Scale, Tuning
from nichetune.engine.core.text import listing, tr
from nichetune.engine.data.tables import Table
from nichetune.engine.evaluation.bootstrap import Replicates
from nichetune.engine.evaluation.nested import Nested
from nichetune.engine.evaluation.outcomes import Outcome, fold_table, relative_scores, results_table
from nichetune.engine.evaluation.selection import Selection
from nichetune.engine.methods.base import BatchPredictor, Method
from nichetune.engine.methods.registry import method_named
from nichetune.engine.partition.folds import Folds
from nichetune.engine.samples.samples import Samples
from nichetune.engine.samples.training import DistinctRows
from nichetune.engine.store.summary import Design, Summary


@dataclass(frozen=True)
class Settings:
    """The choices that made a run."""

    sampling: Sampling
    partitioning: Partitioning
    tuning: Tuning
    seed: int


@dataclass(frozen=True, eq=False)
class TunedModel:
    """A species' samples and folds, every candidate's model and scores, and the selection.

    Attributes:
        species: The species' name.
        results: A table with a row a candidate.
        fold_results: A table with a row for each candidate and fold.
        selection: The rule, and the selected candidate's name as `settings`.
        nested: With `Tuning.nested`, the `scores` of the whole choice and their `table` by fold.
        samples: The records and background; empty in a hidden or imported model.
    """

    samples: Samples
    seen: tuple[tuple[float, ...], ...]
    """For each predictor, its training range (low, high) or, if categorical, its classes."""
    folds: Folds
    settings: Settings
    outcomes: tuple[Outcome, ...]
    default: Outcome
    """The method's default settings: one of `outcomes`, or fitted only for the comparison."""
    selection: Selection
    records_hidden: bool = False
    """Whether it is meant for sharing. In format 1 such a model still has its background."""
    versions: Mapping[str, str] = field(default_factory=dict)
    parameters: Mapping[str, Any] = field(default_factory=dict)
    """The Processing parameters that repeat the run, if it was one."""
    summary: Summary | None = None
    """What a hidden model holds in place of its samples and folds, which are empty."""
    replicates: Replicates | None = None
    """The bootstrap's refits of the selected candidate. They are no part of `identity`."""
    nested: Nested | None = None

    @property
    def species(self) -> str:
        """The species' name."""
        return self.samples.species

    @cached_property
    def method(self) -> Method[Any]:
        """The method that fitted the candidates."""
        return method_named(self.settings.tuning.method)

    @property
    def selected(self) -> Outcome:
        """The selected candidate's outcome."""
        named = {outcome.candidate.settings: outcome for outcome in (self.default, *self.outcomes)}
        return named[self.selection.settings]

    def outcome(self, name: str) -> Outcome:
        """The candidate with this name (fc.LQH_rm.3, or just LQH 3); "" is the selected one."""
        if not name.strip():
            return self.selected
        for outcome in (*self.outcomes, self.default):
            if _name_parts(outcome.candidate.settings) == _name_parts(name):
                return outcome
        raise user_error(
            "The model has no candidate named “{name}”. Its candidates are: {names}.",
            name=name,
            names=listing(outcome.candidate.settings for outcome in self.outcomes),
        )

    @property
    def results(self) -> Table:
        """The table with a row a candidate."""
        remark = self.selection.fallback
        if self.selected not in self.outcomes:
            outside = tr(
                "the selected candidate, {name}, is not in this grid", name=self.selection.settings
            )
            remark = "; ".join(filter(None, (remark, outside)))
        method, default = self.settings.tuning.method, self.default.candidate.settings
        return results_table(method, self.outcomes, self.selection.settings, default, remark)

    @property
    def fold_results(self) -> Table:
        """The table with a row for each candidate and fold."""
        return fold_table(self.settings.tuning.method, self.outcomes)

    @cached_property
    def identity(self) -> str:
        """A fingerprint of the fitted models, which maps carry; the selection is no part of it."""
        states = [o.model and self.method.dump(o.model) for o in (self.default, *self.outcomes)]
        names = [predictor.name for predictor in self.samples.predictors]
        return hashlib.sha256(json.dumps([names, states]).encode()).hexdigest()[:16]

    @cached_property
    def design(self) -> Design:
        """The sizes and kinds of the samples and folds, hidden or not."""
        if self.summary:
            return self.summary.design
        background, tested = self.samples.background, self.selected.folds
        return Design(
            n_records=len(self.samples.records),
            n_background=background.tally.kept if self.records_hidden else len(background),
            is_drawn=background.is_drawn,
            is_weighted=background.weights is not None,
            has_area=self.samples.study_area is not None or self.records_hidden,
            n_folds=len(self.folds.labels),
            n_tested=len(tested),
            smallest_fold=int(min((fold.scores["n_val"] for fold in tested), default=0)),
            is_jackknife=self.folds.is_jackknife,
            divides_background=bool(self.folds.background.any()),
        )

    def distinct_rows(self, purpose: str) -> DistinctRows:
        """The training samples, for a step that cannot do without them; `purpose` names it."""
        if self.records_hidden or not len(self.samples.records):
            raise user_error(
                "{purpose} needs the training records, which this model file does not hold. "
                "Use a model from nichetune:tune, made without HIDE_RECORDS.",
                purpose=purpose,
            )
        return self.samples.distinct_rows()

    def scale_sentence(self) -> str:
        """What the values in the report's maps and curves are."""
        if self.samples.has_absences:
            return tr("Suitability is the probability of presence at a surveyed site.")
        return self.method.scale_sentence()

    def require_background(self, purpose: str) -> None:
        """Refuse a model of presences and absences, for a step that `purpose` names."""
        if self.samples.has_absences:
            raise user_error(
                "{purpose} needs a model of presences and background, and this one was fitted "
                "to absences. Tune again without USE_ABSENCES.",
                purpose=purpose,
            )

    def reference_values(self, reference: Reference) -> tuple[Floats, Floats]:
        """The values and weights of the records, the background or both."""
        records, background = self.samples.records, self.samples.background
        groups = {Reference.RECORDS: [records], Reference.BACKGROUND: [background]}
        chosen = groups.get(reference, [records, background])
        values, weights = zip(*((points.values, points.repeats) for points in chosen), strict=True)
        return np.concatenate(values), np.concatenate(weights)

    def correlations(self) -> Floats:
        """Pearson's r over the background; 0 for categorical and constant predictors."""
        if self.summary:
            return self.summary.correlations
        values, weights = self.reference_values(Reference.BACKGROUND)
        used = (np.ptp(values, axis=0) > 0) & [not p.categorical for p in self.samples.predictors]
        centred = (values - np.average(values, axis=0, weights=weights)) * used
        with single_threaded_blas():
            products = centred.T * weights @ centred
        norms = np.sqrt(np.where(used, products.diagonal(), 1.0))
        return products / np.outer(norms, norms)

    def mean_weights(self, average: Average) -> dict[Outcome, float]:
        """The candidates in a mean, with their weights."""
        fitted = [outcome for outcome in self.outcomes if outcome.model is not None]
        if average is Average.EQUAL:
            return {outcome: 1 / len(fitted) for outcome in fitted}
        pairs = zip(fitted, relative_scores(fitted), strict=True)
        return {outcome: scores["w_aic"] for outcome, scores in pairs if scores.get("w_aic")}

    def batch_predictor(self, outcomes: Sequence[Outcome], clamp: bool = True) -> BatchPredictor:
        """A function from predictor values to these candidates' log(raw)."""
        for outcome in outcomes:
            if outcome.model is None:
                raise user_error(
                    "The candidate {name} has {reason}. Choose another.",
                    name=outcome.candidate.settings,
                    reason="; ".join(outcome.notes[:1]),
                )
        return self.method.batch_predictor([outcome.model for outcome in outcomes], clamp)

    def suitability(
        self, outcomes: Sequence[Outcome], scale: Scale = Scale.CLOGLOG, clamp: bool = True
    ) -> Callable[[Floats], Floats]:
        """A function from values (one point a row) to suitability (one candidate a row)."""
        predict_batch = self.batch_predictor(outcomes, clamp)
        convert = self.rescaler(outcomes, scale)
        return lambda values: convert(predict_batch(values))

    def rescaler(self, outcomes: Sequence[Outcome], scale: Scale) -> Callable[[Floats], Floats]:
        """A function that puts log(raw) (one candidate a row) on a scale, in place."""
        models = [outcome.model for outcome in outcomes if outcome.model]
        backgrounds: Sequence[Ranked | None] = [None] * len(outcomes)
        if scale is Scale.CUMULATIVE:
            if self.summary and self.summary.cumulative:
                return partial(self.summary.cumulative_output, outcomes)
            rows = self.distinct_rows(tr("Cumulative output"))
            weights = rows.training(self.settings.tuning.add_samples).background
            backgrounds = [
                Ranked.of(x, weights) for x in self.batch_predictor(outcomes)(rows.values)
            ]

        def convert(surfaces: Floats) -> Floats:
            for surface, model, background in zip(surfaces, models, backgrounds, strict=True):
                surface[:] = rescale(surface, scale, self.method.scale(model), background)
            return surfaces

        return convert

    def predict(self, data: Any, output: PathLike | None = None, **options: Any) -> Table | None:
        """Predict suitability as a map or, without `output`, at points.

        Args:
            data: Rasters for a map; otherwise points or rows, as a path, a table or a data frame.
            output: The map to write.
            **options: Those of `predict`, or of `predict_points`, such as its `predictors`.

        Returns:
            The points with a column `suitability`; nothing for a map.

        Example:
            >>> model = nt.read_model("montana.nichetune")
            >>> rasters = ["data/future_climate.tif", "data/soil.tif"]
            >>> model.predict(rasters, "future.tif")
            >>> "suitability" in model.predict("data/occurrences.csv", predictors=rasters).columns
            True
        """
        from nichetune.engine.workflows.predict import predict, predict_points  # a higher layer

        is_tiff = isinstance(data, str | Path) and Path(data).suffix.lower() in (".tif", ".tiff")
        if output is None and not (is_tiff or isinstance(data, list | tuple)):
            return predict_points(self, data, **options)
        predict(self, data, output, **options)
        return None

    def save(self, path: PathLike) -> None:
        """Write the model file, which `read_model` and every algorithm open.

        Args:
            path: The file, usually ending in .nichetune.

        Example:
            >>> nt.read_model("montana.nichetune").without_records().save("shared.nichetune")
        """
        from nichetune.engine.store.model_file import write_model  # it imports this module

        write_model(self, path)

    def without_records(self) -> "TunedModel":
        """A copy to share for a sensitive species, with rounded summaries in place of its samples.

        Its fits are rounded too, so it has another `identity`: make the maps to share from it.

        Returns:
            The hidden model; this one, if it holds no samples.

        Example:
            >>> len(nt.read_model("montana.nichetune").without_records().samples.background)
            0
        """
        from nichetune.engine.store.hiding import hide  # it imports this module

        return hide(self) if len(self.samples.records) else self

    def as_shared(self) -> "TunedModel":
        """What outputs are made from: a hidden model of format 1 is hidden by today's rules."""
        return self.without_records() if self.records_hidden else self


def _name_parts(name: str) -> tuple[list[list[str]], list[float]]:
    words = [word for word in re.findall("[a-z]+", name.lower()) if word not in ("fc", "rm")]
    numbers = re.findall(r"(?<!\S)\.\d+|\d+(?:[.,]\d+)?", name)
    return [sorted(word) for word in words], [float(text.replace(",", ".")) for text in numbers]


def seen_in(samples: Samples) -> tuple[tuple[float, ...], ...]:
    """Each predictor's range or classes over the samples."""
    return tuple(
        tuple((np.unique(x) if predictor.categorical else np.array([x.min(), x.max()])).tolist())
        for predictor, x in zip(samples.predictors, samples.columns(), strict=True)
    )
