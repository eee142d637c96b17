"""A scenario's values, checked against a model's while they are read for another purpose."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace

import numpy as np

from nichetune.engine.core.arrays import Floats, Ints, Mask
from nichetune.engine.core.errors import NicheTuneError
from nichetune.engine.core.progress import Progress
from nichetune.engine.core.text import listing, numeral, tr
from nichetune.engine.data.predictors import Predictor
from nichetune.engine.data.tables import Table
from nichetune.engine.geo.grid import Window
from nichetune.engine.maps.classes import require_few_new_classes, run_starts
from nichetune.engine.maps.units import Comparison, background_cells, has_tenths, span_text
from nichetune.engine.raster.bands import Band
from nichetune.engine.raster.scanning import Result
from nichetune.engine.raster.stack import Block, Stack
from nichetune.engine.store.tuned_model import TunedModel


@dataclass(frozen=True, eq=False)
class Findings:
    """What some cells or points hold, predictor by predictor."""

    count: int
    has_values: Mask
    low: Floats
    high: Floats
    new_classes: Sequence[Counter[float]]

    @classmethod
    def of(cls, model: TunedModel, values: Floats, has_values: Mask) -> "Findings":
        """Look at complete rows of values."""
        new_classes: list[Counter[float]] = [Counter() for _ in model.seen]
        for index, predictor in enumerate(model.samples.predictors):
            column, seen = values[:, index], model.seen[index]
            if predictor.categorical and not np.isin(run_starts(column), seen).all():
                new = column[np.isin(column, seen, invert=True)]
                classes, counts = np.unique(new, return_counts=True)
                require_few_new_classes(len(classes), predictor)
                new_classes[index].update(dict(zip(classes.tolist(), counts.tolist(), strict=True)))
        low, high = values.min(axis=0, initial=np.inf), values.max(axis=0, initial=-np.inf)
        return cls(len(values), has_values, low, high, new_classes)

    def joined(self, other: "Findings", predictors: Sequence[Predictor]) -> "Findings":
        """The findings over both sets of cells."""
        new_classes = [a + b for a, b in zip(self.new_classes, other.new_classes, strict=True)]
        for classes, predictor in zip(new_classes, predictors, strict=True):
            if classes:
                require_few_new_classes(len(classes), predictor)
        low, high = np.minimum(self.low, other.low), np.maximum(self.high, other.high)
        has_values = self.has_values | other.has_values
        return Findings(self.count + other.count, has_values, low, high, new_classes)


@dataclass(frozen=True, eq=False)
class Review:
    """Judges findings, and tells the user."""

    model: TunedModel
    named: Sequence[Predictor]
    """The model's predictors, with the scenario's names for their classes."""
    accepts_units: bool
    progress: Progress

    def require_values(self, found: Findings) -> None:
        """Refuse a scenario with nothing to predict from."""
        empty = [
            tr("“{name}” has no values (in training: {seen})", name=p.name, seen=self._seen(index))
            for index, p in enumerate(self.named)
            if not found.has_values[index]
        ]
        if not found.count:
            self._object(
                tr(
                    "No place has a value for every predictor: {reasons}. Check the NoData "
                    "values, and any study area.",
                    reasons="; ".join(empty) or tr("their values lie in different places"),
                )
            )

    def require_units(self, found: Findings, pairs: Floats | None) -> None:
        """Refuse values in other units; `pairs` is (training or scenario, point, predictor)."""
        suspects, beyond = [], []
        spans = zip(self.named, self.model.seen, strict=True)
        tenths = has_tenths((p.name, (s[0], s[1])) for p, s in spans if not p.categorical)
        for index, (predictor, seen) in enumerate(zip(self.named, self.model.seen, strict=True)):
            if predictor.categorical or not found.count:
                continue
            low, high = float(found.low[index]), float(found.high[index])
            ranges = tr(
                "“{name}” spans {given} here and {seen} in training",
                name=predictor.name,
                given=span_text(low, high),
                seen=self._seen(index),
            )
            own = None if pairs is None else pairs[:, :, index]
            trained = (seen[0], seen[1])
            both = Comparison(predictor.name, trained, (low, high), found.count, own, tenths)
            if both.has_other_units() or both.has_anomalies():
                suspects.append(ranges)
            elif low > seen[1] or high < seen[0]:
                beyond.append(ranges)
        if suspects:
            self._object(
                tr(
                    "These predictors seem to be in other units than in training, such as tenths "
                    "of a degree, kelvins or anomalies (changes from today): {ranges}. Convert "
                    "them, adding today's values to anomalies, or correct PREDICTOR_NAMES.",
                    ranges="; ".join(suspects),
                )
            )
        if beyond:
            self.progress.alert(
                "Wholly outside the training range: {ranges}.", ranges="; ".join(beyond)
            )

    def report_classes(self, found: Findings) -> None:
        """Say how often each class occurs that the model has never seen."""
        for predictor, classes in zip(self.named, found.new_classes, strict=True):
            if classes:
                counts = (f"{predictor.label(c)} ({numeral(classes[c])})" for c in sorted(classes))
                self.progress.alert(
                    "“{name}” has classes that are new to the model in {count:,} of "
                    "{total:,} places: {classes}. No class's effect is applied there.",
                    name=predictor.name,
                    count=classes.total(),
                    total=found.count,
                    classes=listing(counts),
                )

    def _seen(self, index: int) -> str:
        predictor, seen = self.model.samples.predictors[index], self.model.seen[index]
        return listing(map(predictor.label, seen)) if predictor.categorical else span_text(*seen)

    def _object(self, message: str) -> None:
        if not self.accepts_units:
            raise NicheTuneError(message + " " + tr("To go on regardless, set ACCEPT_UNITS."))
        self.progress.warn(message)


class ScenarioStack(Stack):
    """A stack that reviews its values at the end of a scan, so that no second pass is needed."""

    def __init__(
        self, bands: Sequence[Band], study_area: Table | None, review: Review, progress: Progress
    ) -> None:
        super().__init__(bands, study_area, progress)
        self._review, self._is_reviewed, self._n_sites = review, False, 1

    def scan(
        self,
        work: Callable[[Block], Result],
        progress: Progress,
        windows: Iterable[Window] | None = None,
    ) -> Iterator[Result]:
        """Yield `work` of each window, then raise if the values cannot be what the model takes."""
        if self._is_reviewed:
            yield from super().scan(work, progress, windows)
            return
        review, model = self._review, self._review.model
        cells, trained = background_cells(model, self.grid)
        rows, columns = np.divmod(cells, self.grid.width)
        here = np.full(trained.shape, np.nan)

        def visit(block: Block) -> tuple[Result, Findings]:
            top, left, height, width = block.window
            down, across = rows - top, columns - left
            near = np.flatnonzero((down >= 0) & (down < height) & (across >= 0) & (across < width))
            near = near[block.valid[down[near], across[near]]]
            here[near] = block.values_at(down[near] * width + across[near])
            has_values = [
                bool(len(block.places)) or (p & block.in_area).any() for p in block.present
            ]
            found = Findings.of(model, block.values, np.array(has_values))
            return work(block), found

        total = Findings.of(model, trained[:0], np.zeros(len(self.bands), dtype=bool))
        for result, found in super().scan(visit, progress, windows):
            total = total.joined(found, self.predictors)
            yield result
        pairs = np.array([trained, here])[:, ~np.isnan(here[:, 0])] if len(cells) else None
        if windows is None:
            review.require_values(total)
            review.require_units(total, pairs)
            review.report_classes(total)
            self._is_reviewed = True
        else:
            # A few windows may span little by chance, so only the sites in them count.
            review.require_units(replace(total, count=min(total.count, self._n_sites)), pairs)

    def extract(self, cells: Ints, progress: Progress) -> tuple[Floats, Mask]:
        """The values in cells, and which lie in the study area; new classes are reported."""
        self._n_sites = len(np.unique(cells))
        values, in_area = super().extract(cells, progress)
        complete = values[~np.isnan(values[:, 0])]
        found = Findings.of(self._review.model, complete, np.ones(len(self.bands), dtype=bool))
        self._review.report_classes(found)
        return values, in_area
