"""How each kind of output records its steps, and how they are read back if they still fit it."""

import hashlib
from collections.abc import Collection, Iterable, Sequence
from dataclasses import replace
from itertools import compress
from typing import Any

import numpy as np

from nichetune.engine.core.arrays import Floats, Ints
from nichetune.engine.core.files import PathLike
from nichetune.engine.core.gdal_errors import gdal_errors
from nichetune.engine.core.numerals import NUMBER
from nichetune.engine.core.progress import LOGGED, Progress
from nichetune.engine.data.coordinates import TableFormat, has_places, located
from nichetune.engine.data.history_files import read_history, write_history
from nichetune.engine.data.polygons import polygons_in
from nichetune.engine.data.roles import species_names
from nichetune.engine.data.tables import Table
from nichetune.engine.raster.bands import Band, RasterSource, cannot_read, named_bands, open_dataset
from nichetune.engine.raster.stack import Stack
from nichetune.engine.samples.cleaning import WEIGHT, Cleaned
from nichetune.engine.samples.steps import CHANGED, Step, Subject, from_text, to_text
from nichetune.engine.samples.tally import Reason, Tally

_CELLS_CHECKED_WHOLE = 1 << 20
_BLOCKS_CHECKED = 16


class RecordHistory:
    """The steps behind a table of records, checked once for all its species."""

    def __init__(self, table: Table, names: Sequence[str] | None, given: TableFormat) -> None:
        self._is_named = bool(names and any(names))
        self._steps: tuple[Step, ...] = ()
        if table.history:
            found = _fingerprint(_places(table, given), names if self._is_named else None)
            self._steps = _read(table.history, found, Subject.RECORDS)

    def by_species(self, species: Collection[str]) -> tuple[Step, ...]:
        """The steps with the counts of these species, or of all if the table names none."""
        if not self._is_named:
            return tuple(map(_pooled, self._steps))
        return tuple(
            replace(
                step, tallies={s: step.tallies[s] for s in sorted(species) if s in step.tallies}
            )
            for step in self._steps
        )

    def of(self, species: Collection[str]) -> tuple[Step, ...]:
        """The steps as a model of these species holds them."""
        return tuple(map(_pooled, self.by_species(species)))


def _pooled(step: Step) -> Step:
    return replace(step, tallies={"": step.tally}) if step.tallies else step


def _own_rows(records: Cleaned) -> tuple[list[str], Ints]:
    """Each row's species, and the rows that are not of other species."""
    names = species_names(records.table, records.roles) or [""] * len(records.table)
    others = records.row_filter.dropped.get(Reason.OTHER_SPECIES, np.empty(0, np.intp))
    return names, np.delete(np.arange(len(names)), others)


def record_steps(records: Cleaned) -> tuple[Step, ...]:
    """The steps behind the records of one model."""
    if not records.table.history:
        return ()
    names, rows = _own_rows(records)
    return RecordHistory(records.table, names, TableFormat()).of({names[i] for i in rows.tolist()})


def with_record_step(records: Cleaned, source: Table, name: str, **settings: Any) -> Cleaned:
    """Records whose `.kept` carries the steps of their located `source`, and this one."""
    (names, rows), row_filter = _own_rows(records), records.row_filter
    species, codes = _coded(names)

    def counts(some: Ints) -> list[int]:
        return np.bincount(codes[some], minlength=len(species)).tolist()

    read, moved = counts(rows), counts(np.flatnonzero(row_filter.moved))
    dropped = {reason: counts(gone) for reason, gone in row_filter.dropped.items()}
    tallies = {
        each: Tally(read[i], tuple((r, n[i]) for r, n in dropped.items() if n[i]), moved[i])
        for i, each in enumerate(species)
        if read[i]
    }
    earlier = RecordHistory(source, names, TableFormat()).by_species(tallies)
    steps = (*earlier, Step(name, Subject.RECORDS, settings, tallies))
    places = _places(records.table, TableFormat())[row_filter.kept]
    named = _fingerprint(places, list(compress(names, row_filter.kept)))
    return replace(records, history=to_text(steps, [named, _fingerprint(places)]))


def with_background_step(points: Table, name: str, **settings: Any) -> Table:
    """Background points that carry the step which made them."""
    step = Step(name, Subject.BACKGROUND, settings)
    return replace(points, history=to_text([step], [_of_background(points, TableFormat())]))


def background_steps(points: Table | None, given: TableFormat) -> tuple[Step, ...]:
    """The steps behind any given background."""
    if points is None or not points.history:
        return ()
    return _read(points.history, _of_background(points, given), Subject.BACKGROUND)


def _of_background(points: Table, given: TableFormat) -> str:
    weights = [points.numbers(column)] if (column := points.find(WEIGHT)) else []
    return _fingerprint(np.column_stack([_places(points, given), *weights]))


def with_area_step(area: Table, **settings: Any) -> Table:
    """Polygons that carry how they were drawn."""
    return replace(area, history=to_text([Step("area", Subject.AREA, settings)], [_of_area(area)]))


def area_steps(area: Table | None) -> tuple[Step, ...]:
    """The step that drew any study area."""
    return _read(area.history, _of_area(area), Subject.AREA) if area and area.history else ()


def area_settings(area: Table | None) -> dict[str, Any] | None:
    """How the area of another step was drawn: empty if that is unknown, None without an area."""
    return None if area is None else {k: v for s in area_steps(area) for k, v in s.settings.items()}


def _of_area(area: Table) -> str:
    """Formats differ in the order and direction of rings, but not in their vertices."""
    rings = [ring[:-1] for polygon in polygons_in(area, "") for ring in polygon.rings]
    return _fingerprint(np.vstack([np.empty((0, 2)), *rings]))


def stack_steps(stack: Stack | None, progress: Progress) -> tuple[Step, ...]:
    """The steps behind any rasters and their study area."""
    if stack is None:
        return ()
    return (*area_steps(stack.study_area), *predictor_steps(stack.bands, progress))


def predictor_steps(bands: Sequence[Band], progress: Progress) -> tuple[Step, ...]:
    """The steps behind these bands, each naming only those of them that it made."""
    texts = {file: read_history(file) for file in dict.fromkeys(band.file for band in bands)}
    steps: list[Step] = []
    for file, text in texts.items():
        own = [band for band in bands if band.file == file and text]
        found = {band.predictor.name: from_text(text, _of_band(band, progress)) for band in own}
        for step in next(filter(None, found.values()), ()):
            if names := tuple(name for name in step.predictors if found.get(name)):
                steps.append(replace(step, predictors=names))
        if changed := tuple(name for name, known in found.items() if known is None):
            steps.append(Step(CHANGED, Subject.PREDICTORS, predictors=changed))
    return tuple(steps)


def _of_band(band: Band, progress: Progress) -> str:
    """A band's name, grid and values; of a large band, only blocks that are spread over it."""
    progress.check()
    height, width = band.shape
    boxes = [(0, 0, width, height)]
    if height * width > _CELLS_CHECKED_WHOLE:
        across = min(band.block_width, _CELLS_CHECKED_WHOLE)
        down = min(band.block_height, _CELLS_CHECKED_WHOLE // across)
        shares = (np.arange(_BLOCKS_CHECKED) + 0.5) / _BLOCKS_CHECKED
        rows = (shares * height).astype(int) // down * down
        columns = (shares * 5 % 1 * width).astype(int) // across * across
        corners = sorted(set(zip(columns.tolist(), rows.tolist(), strict=True)))
        boxes = [(x, y, min(across, width - x), min(down, height - y)) for x, y in corners]
    with gdal_errors(cannot_read(band.source.path)), open_dataset(band.source.path) as dataset:
        stored = dataset.GetRasterBand(band.number)
        facts = (
            band.predictor.name,
            band.shape,
            dataset.GetGeoTransform(),
            band.scale,
            band.offset,
        )
        checksum = hashlib.sha256(ascii((facts, stored.GetNoDataValue())).encode())
        for box in boxes:
            checksum.update(stored.ReadAsArray(*box).tobytes())
    return checksum.hexdigest()


def with_result_steps(results: Table, name: str, settings: Iterable[dict[str, Any]]) -> Table:
    """Results that carry, for each model, its `species`, `model` (identity) and `candidate`."""
    steps = [Step(name, Subject.RESULTS, each) for each in settings]
    return replace(results, history=to_text(steps, [_of_results(results)]))


def result_steps(results: Table) -> tuple[Step, ...]:
    """The steps behind a table of results; none if it was edited."""
    return from_text(results.history, _of_results(results)) or ()


def _of_results(results: Table) -> str:
    """QGIS adds a GeoPackage's `fid`, and formats differ in the last digits of numbers."""
    columns = (results.texts(name) for name in results.columns if name != "fid")
    cells = (list(map(_rounded, texts)) for texts in columns)
    return ascii(sorted(zip(*filter(any, cells), strict=True)))


def _rounded(text: str) -> str:
    return f"{float(text.replace(',', '.')):.6g}" if NUMBER.fullmatch(text) else text


def _read(text: str, fingerprint: str, subject: Subject) -> tuple[Step, ...]:
    """Steps of another subject, as of records that serve as background, say nothing of this."""
    steps = from_text(text, fingerprint)
    if steps is None:
        return (Step(CHANGED, subject),) if f'"subject": "{subject.value}"' in text else ()
    return tuple(step for step in steps if step.subject is subject)


def _places(table: Table, given: TableFormat) -> Floats:
    if table.points is None and has_places(table, given):
        table = located(table, given, "", LOGGED.muted())
    return np.zeros((len(table), 2)) if table.points is None else table.points


def _coded(names: Sequence[str]) -> tuple[list[str], Ints]:
    distinct = sorted(set(names))
    codes = {name: code for code, name in enumerate(distinct)}
    return distinct, np.fromiter(map(codes.__getitem__, names), np.int64, len(names))


def _fingerprint(numbers: Floats, names: Sequence[str] | None = None) -> str:
    """Of rows in any order, to six decimals, which every format keeps."""
    distinct, keys = _coded(names) if names else ([], np.zeros(len(numbers), np.int64))
    # With this offset, typed coordinates do not lie where rounding could go either way.
    for column in np.floor(numbers * 1e6 + 1 / np.pi).T:
        keys = keys * 6_364_136_223_846_793_005 + np.nan_to_num(column).clip(-1e18, 1e18).astype(
            "i8"
        )
    return hashlib.sha256(ascii(distinct).encode() + np.sort(keys).tobytes()).hexdigest()


def record_predictor_steps(
    path: PathLike,
    bands: Sequence[Band],
    area: Table | None,
    steps: Iterable[Step],
    progress: Progress,
) -> None:
    """Store in a raster made from these bands their history, any cut to an area, and `steps`."""
    names = tuple(band.predictor.name for band in bands)
    cut = Step("cut", Subject.PREDICTORS, {"area": area_settings(area)}, predictors=names)
    earlier = predictor_steps(bands, progress)
    written = [_of_band(band, progress) for band in named_bands([RasterSource.of(path)])]
    write_history(path, to_text([*earlier, *([] if area is None else [cut]), *steps], written))
