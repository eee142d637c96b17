"""Everything that a tuning run found; a model file holds exactly this."""

import hashlib
import json
import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path
from typing import Any

import numpy as np

from nichetune.engine.core.arrays import Floats
from nichetune.engine.core.errors import NicheTuneError
from nichetune.engine.core.files import PathLike
from nichetune.engine.core.progress import Progress
from nichetune.engine.core.settings import Partitioning, Sampling, Scale, Tuning
from nichetune.engine.core.text import listing, tr
from nichetune.engine.data.tables import Table
from nichetune.engine.evaluation.outcomes import Outcome, fold_table, results_table
from nichetune.engine.evaluation.selection import Selection
from nichetune.engine.geo.grid import ON_EDGE
from nichetune.engine.methods.base import BatchPredictor, Method
from nichetune.engine.methods.registry import method_named
from nichetune.engine.partition.folds import Folds
from nichetune.engine.samples.samples import Samples
from nichetune.engine.samples.training import DistinctRows
from nichetune.engine.surfaces.scales import Ranked, rescale

_FROM_0_TO_1 = (Scale.CLOGLOG, Scale.LOGISTIC)


@dataclass(frozen=True)
class Settings:
    """The choices that made a run."""

    sampling: Sampling
    partitioning: Partitioning
    tuning: Tuning
    seed: int


@dataclass(frozen=True, eq=False)
class TunedModel:
    """A species' samples and folds, every candidate's model and scores, and the selection."""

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
    """The records' coordinates and values are NaN, and the study area is gone."""
    versions: Mapping[str, str] = field(default_factory=dict)
    parameters: Mapping[str, Any] = field(default_factory=dict)
    """The Processing parameters that repeat the run, if it was one."""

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
        raise NicheTuneError(
            tr(
                "The model has no candidate named “{name}”. Its candidates are: {names}.",
                name=name,
                names=listing(outcome.candidate.settings for outcome in self.outcomes),
            )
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

    def distinct_rows(self, purpose: str) -> DistinctRows:
        """The training samples, for a step that cannot do without them; `purpose` names it."""
        samples = self.samples
        if self.records_hidden or not len(samples.records):
            raise NicheTuneError(
                tr(
                    "{purpose} needs the training records, which this model file does not hold. "
                    "Use a model from nichetune:tune, made without HIDE_RECORDS.",
                    purpose=purpose,
                )
            )
        return samples.distinct_rows()

    @property
    def n_hidden_background(self) -> int:
        """The background points that were hidden with the records, for lying where they do."""
        return self.samples.background.tally.kept - len(self.samples.background)

    def background_values(self, progress: Progress) -> Floats:
        """The background's values, with a warning if hiding the records took some of them."""
        if self.n_hidden_background:
            progress.warn(
                tr(
                    "The model file lacks {count:,} background points that were hidden with the "
                    "records, so results on its background differ from the full model's.",
                    count=self.n_hidden_background,
                )
            )
        return self.samples.background.values

    def batch_predictor(self, outcomes: Sequence[Outcome], clamp: bool = True) -> BatchPredictor:
        """A function from predictor values to these candidates' log(raw)."""
        for outcome in outcomes:
            if outcome.model is None:
                raise NicheTuneError(
                    tr(
                        "The candidate {name} has {reason}. Choose another.",
                        name=outcome.candidate.settings,
                        reason="; ".join(outcome.notes[:1]),
                    )
                )
        return self.method.batch_predictor([outcome.model for outcome in outcomes], clamp)

    def suitability(
        self, outcomes: Sequence[Outcome], scale: Scale = Scale.CLOGLOG, clamp: bool = True
    ) -> Callable[[Floats], Floats]:
        """A function from values (one point a row) to suitability (one candidate a row)."""
        predict_batch = self.batch_predictor(outcomes, clamp)
        models = [outcome.model for outcome in outcomes if outcome.model]
        backgrounds: Sequence[Ranked | None] = [None] * len(outcomes)
        if scale is Scale.CUMULATIVE:
            rows = self.distinct_rows(tr("Cumulative output"))
            weights = rows.training(self.settings.tuning.add_samples).background
            backgrounds = [Ranked.of(row, weights) for row in predict_batch(rows.values)]

        def predict(values: Floats) -> Floats:
            surfaces = predict_batch(values)
            for surface, model, background in zip(surfaces, models, backgrounds, strict=True):
                own = self.method.own_score(model, surface) if scale in _FROM_0_TO_1 else None
                surface[:] = (
                    rescale(surface, scale, model.entropy, background) if own is None else own
                )
            return surfaces

        return predict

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
        """A copy that is safe to share for a sensitive species.

        The study area goes too, since one made by buffering the records gives them away, and so
        do the records' copies in a target group. Cell centres stay, or their gaps would tell.
        """
        records, background, grid = self.samples.records, self.samples.background, self.samples.grid
        kept = ~np.isin(background.x + 1j * background.y, records.x + 1j * records.y)
        if grid is not None:
            cells = grid.cells(background.x, background.y)
            x, y = grid.centres(cells)
            kept = ~np.isin(cells, grid.cells(records.x, records.y))
            kept |= np.hypot(x - background.x, y - background.y) < ON_EDGE * grid.cell_width
        parts = {name: getattr(background, name)[kept] for name in ("x", "y", "values", "rows")}
        unknown = np.full(len(records), np.nan)
        hidden = replace(
            records, x=unknown, y=unknown, values=np.full(records.values.shape, np.nan)
        )
        samples = replace(
            self.samples, records=hidden, background=replace(background, **parts), study_area=None
        )
        folds = replace(self.folds.without_places(), background=self.folds.background[kept])
        return replace(self, samples=samples, folds=folds, records_hidden=True)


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
