"""Independent presences, absences and background, cleaned and with a model's predictors."""

from dataclasses import dataclass, replace

import numpy as np

from nichetune.engine.core.arrays import Floats, Ints, Mask
from nichetune.engine.core.errors import NicheTuneError
from nichetune.engine.core.progress import Progress
from nichetune.engine.core.settings import Sampling
from nichetune.engine.core.text import tr
from nichetune.engine.data.coordinates import TableFormat, coordinates
from nichetune.engine.data.tables import Table, name_key
from nichetune.engine.geo.crs import transform
from nichetune.engine.maps.matching import Matching, values_for
from nichetune.engine.raster.stack import Stack
from nichetune.engine.samples.cleaning import Cleaned, Cleaning, Kind, absences, clean
from nichetune.engine.samples.samples import Points
from nichetune.engine.samples.species_choice import species_names
from nichetune.engine.samples.tally import Reason
from nichetune.engine.store.tuned_model import TunedModel


@dataclass(frozen=True, eq=False)
class Sites:
    """Usable rows of a table, with the model's predictors and whether the species was there."""

    table: Table
    values: Floats
    present: Mask

    def take(self, rows: Ints) -> "Sites":
        """Some of the sites."""
        return Sites(self.table.take(rows), self.values[rows], self.present[rows])


@dataclass(frozen=True, eq=False)
class SiteReader:
    """Takes predictors from the rasters under the points or, without rasters, from their fields."""

    model: TunedModel
    stack: Stack | None
    table_format: TableFormat
    sampling: Sampling
    matching: Matching
    progress: Progress

    def sites(self, table: Table, present: Mask) -> Sites:
        """The chosen species' usable rows; with rasters, one presence and one absence a cell."""
        sites = self._clean(table, Kind.SITES, self._species(table))
        row_filter, points = sites.row_filter, sites.points
        self._require_own_species(table, sites.species)
        if self.stack is not None:
            keys = np.zeros(len(table), dtype=np.int64)
            keys[points.rows] = self.stack.grid.cells(points.x, points.y)
            row_filter.drop_repeats(2 * keys + present, Reason.SAME_CELL)
        self.progress.info(f"{table.name}: {row_filter.tally}.")
        kept = np.flatnonzero(row_filter.kept)
        typed = sites.table.take(kept).with_numbers()
        return Sites(typed, points.values[row_filter.kept[points.rows]], present[kept])

    def background(self, table: Table) -> Floats:
        """The predictors at given background points, repeats kept."""
        return self.background_points(table).values

    def background_points(self, table: Table) -> Points:
        """The given background points with their weights, repeats kept."""
        points = self._clean(table, Kind.BACKGROUND).points
        self.progress.info(tr("Background: {tally}.", tally=points.tally))
        if not len(points):
            raise NicheTuneError(tr("No background point is usable ({tally}).", tally=points.tally))
        return points

    def in_training(self, sites: Sites) -> Mask | None:
        """The sites in a training record's cell or, without rasters, at its very place.

        None if either's places are unknown.
        """
        samples = self.model.samples
        if sites.table.points is None or np.isnan(samples.records.x).all():
            return None
        crs = samples.crs if self.stack is None else self.stack.grid.crs
        x, y = coordinates(sites.table, crs)
        own_x, own_y = transform(samples.records.x, samples.records.y, samples.crs, crs)
        if self.stack is not None:
            return np.isin(self.stack.grid.cells(x, y), self.stack.grid.cells(own_x, own_y))
        return np.isin(x + 1j * y, own_x + 1j * own_y)

    def _species(self, table: Table) -> Sampling:
        sampling, own = self.sampling, self.model.species
        names = map(name_key, species_names(table, sampling.species_field) or ())
        is_open = not (sampling.species or sampling.pool_species)
        return replace(sampling, species=own) if is_open and name_key(own) in names else sampling

    def _require_own_species(self, table: Table, chosen: str) -> None:
        sampling, own = self.sampling, self.model.species
        is_named = any(species_names(table, sampling.species_field) or ())
        if not is_named or name_key(chosen) == name_key(own):
            return
        text = tr("The model is of {own}, and these records are of {other}.", own=own, other=chosen)
        if not (sampling.species or sampling.pool_species):
            advice = tr("Check the files, or set SPECIES to test on them anyway.")
            raise NicheTuneError(f"{text} {advice}")
        self.progress.warn(text)

    def _clean(self, table: Table, kind: Kind, species: Sampling | None = None) -> Cleaned:
        step, values = self.progress.part(0, 0), None
        how = Cleaning(
            self.table_format, kind, species, stack=self.stack, crs=self.model.samples.crs
        )
        if self.stack is None:
            try:
                values = values_for(self.model, table, step, self.matching)
            except NicheTuneError as error:
                advice = tr(
                    "Without PREDICTORS, the values come from the fields of {name}.",
                    name=table.name,
                )
                raise NicheTuneError(f"{advice} {error}") from error
        return clean(table, replace(how, needs_places=values is None), step, values)


def _marked_absent(table: Table, model: TunedModel) -> Mask:
    """The rows marked as absences; a predictor named "pa" or "present" marks none."""
    names = {name_key(predictor.name) for predictor in model.samples.predictors}
    blanks = {name: [None] * len(table) for name in table.columns if name_key(name) in names}
    return absences(table.with_columns(blanks))


def presence_in(table: Table, field: str, model: TunedModel) -> Mask:
    """Which rows are presences, by the named column or else by one with a usual name."""
    if not field:
        return ~_marked_absent(table, model)
    (column,) = table.require(field)
    texts = table.texts(column)
    absent = absences(Table(table.name, {"presence": texts}))
    for text in dict.fromkeys(np.array(texts, dtype=object)[~absent]):
        if not _says_present(text):
            raise NicheTuneError(
                tr(
                    "{table}, row {row}, column {column}: “{text}” is neither a presence nor an "
                    "absence. Write 1 or 0, or remove the row.",
                    table=table.name,
                    row=table.line(texts.index(text)),
                    column=column,
                    text=text,
                )
            )
    return ~absent


def none_present(table: Table, model: TunedModel) -> Mask:
    """No row of a table of absences is a presence; one that says otherwise is refused."""
    marked = _marked_absent(table, model)
    if marked.any() and not marked.all():
        raise NicheTuneError(
            tr(
                "{name} marks only some rows as absent, so it cannot be ABSENCES. Give it as "
                "OCCURRENCES alone, where its absences count as such.",
                name=table.name,
            )
        )
    return np.zeros(len(table), dtype=bool)


def _says_present(text: str) -> bool:
    whole = text.replace(",", ".").removesuffix(".0")
    is_count = whole.isascii() and whole.isdecimal() and bool(whole.strip("0"))
    return is_count or text.casefold() in {"present", "presence", "true", "yes"}


def joined(first: Sites, second: Sites) -> Sites:
    """Both sets of sites, with the columns of either, in the first's CRS."""
    one, other = first.table, second.table
    columns = {
        name: [
            *cells,
            *(other.columns[twin] if (twin := other.find(name)) else [None] * len(other)),
        ]
        for name, cells in one.columns.items()
    }
    for name, cells in other.columns.items():
        if one.find(name) is None:
            columns[name] = [*[None] * len(one), *cells]
    points = None
    if one.points is not None:
        points = np.concatenate([one.points, np.column_stack(coordinates(other, one.crs))])
    return Sites(
        Table(one.name, columns, points, crs=one.crs),
        np.concatenate([first.values, second.values]),
        np.concatenate([first.present, second.present]),
    )
