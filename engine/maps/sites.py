"""Independent presences, absences and background, cleaned and with a model's predictors."""

from dataclasses import dataclass, replace

import numpy as np

from nichetune.engine.core import limits
from nichetune.engine.core.arrays import Floats, Ints, Mask
from nichetune.engine.core.errors import NicheTuneError, user_error
from nichetune.engine.core.progress import Progress
from nichetune.engine.core.settings import Sampling
from nichetune.engine.core.text import tr
from nichetune.engine.data.coordinates import TableFormat, coordinates
from nichetune.engine.data.roles import Known, mentions, species_key
from nichetune.engine.data.tables import Table
from nichetune.engine.geo.crs import transform
from nichetune.engine.maps.matching import Matching, values_for
from nichetune.engine.raster.stack import Stack
from nichetune.engine.samples.background import Draw
from nichetune.engine.samples.cleaning import Cleaned, Cleaning, Kind, clean
from nichetune.engine.samples.samples import Points, require_background_size
from nichetune.engine.samples.sampling import local_background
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

    def read(self, occurrences: Table, absences: Table | None = None) -> Sites:
        """The usable presences and absences; all rows of `absences` are absences."""
        sites = self._sites(occurrences, Cleaning(self.table_format, Kind.SITES))
        if absences is None:
            return sites
        given, known = self.table_format.for_other(absences), Known(others=list(absences.columns))
        return _joined(sites, self._sites(absences, Cleaning(given, Kind.SITES, known=known), True))

    def _sites(self, table: Table, how: Cleaning, are_absences: bool = False) -> Sites:
        """The chosen species' usable rows; with rasters, one presence and one absence a cell."""
        sampling, own = self.sampling, self.model.species
        is_open = not (sampling.species or sampling.pool_species)
        if is_open and mentions(table, own):
            sampling = replace(sampling, species=own)
        sites = self._clean(table, replace(how, sampling=sampling))
        row_filter, points, present = sites.row_filter, sites.points, sites.present
        if sites.roles.species and species_key(sites.species) != species_key(own):
            text = tr(
                "The model is of {own}, and these records are of {other}.",
                own=own,
                other=sites.species,
            )
            if is_open:
                advice = tr("Check the files, or set SPECIES to test on them anyway.")
                raise NicheTuneError(f"{text} {advice}")
            self.progress.warn(text)
        if are_absences:
            if len(set(present[points.rows])) > 1:
                raise user_error(
                    "{name} marks only some rows as absent, so it cannot be ABSENCES. Give it "
                    "as OCCURRENCES alone, where its absences count as such.",
                    name=table.name,
                )
            present = np.zeros(len(table), dtype=bool)
        if self.stack is not None:
            keys = np.zeros(len(table), dtype=np.int64)
            keys[points.rows] = self.stack.grid.cells(points.x, points.y)
            row_filter.drop_repeats(2 * keys + present, Reason.SAME_CELL)
        self.progress.info(f"{table.name}: {row_filter.tally}.")
        kept = np.flatnonzero(row_filter.kept)
        typed = sites.table.take(kept).with_numbers()
        return Sites(typed, points.values[row_filter.kept[points.rows]], present[kept])

    def independent(self, sites: Sites, keep_training_sites: bool) -> Sites:
        """The sites to test on: unless they are kept, none where a training record lies."""
        limits.require_at_most(
            len(sites.present), limits.MAX_RECORDS, tr("test sites"), tr("Give fewer of them.")
        )
        if not sites.present.any():
            raise user_error("No presence is left to test on. The log says why rows were dropped.")
        known = self.in_training(sites)
        if known is None:
            self.progress.alert(
                "Without both sets of coordinates, training sites cannot be recognised. Any "
                "among these records inflate the scores."
            )
        elif known.any() and keep_training_sites:
            self.progress.alert(
                "{count} test sites are also training sites.", count=int(known.sum())
            )
        elif known.any():
            sites = sites.take(np.flatnonzero(~known))
            if not sites.present.any():
                raise user_error(
                    "Every presence lies where a training record does, so none is independent. "
                    "Give other records, or set KEEP_TRAINING_SITES to use these all the same."
                )
            self.progress.alert(
                "{count} test sites are left out for lying where a training record does. "
                "KEEP_TRAINING_SITES keeps them.",
                count=int(known.sum()),
            )
        return sites

    def background(
        self, table: Table | None, sites: Sites, seed: int, progress: Progress
    ) -> Points:
        """The given points, or cells drawn from the rasters, or the model's own background."""
        stack, sampling, samples = self.stack, self.sampling, self.model.samples
        if table is not None:
            points = self._clean(table, Cleaning(self.table_format, Kind.BACKGROUND)).points
            progress.tell("Background: {tally}.", tally=points.tally)
            if not len(points):
                raise user_error("No background point is usable ({tally}).", tally=points.tally)
            require_background_size(len(points))
            return points
        if stack is not None:
            x, y = coordinates(sites.table, stack.grid.crs)
            if stack.grid == samples.grid and not self.model.records_hidden:
                records = samples.records  # a few test sites say little of the range
                x, y = np.append(x, records.x), np.append(y, records.y)
            return local_background(
                stack, x, y, Draw(sampling.n_background, seed), sampling, progress
            )
        points = samples.background
        if samples.has_absences:  # these are no sample of the conditions available
            points = points.take(points.rows[:0])
        if len(points):
            progress.tell("Background: the model's own {count} points.", count=len(points))
        elif sites.present.all():
            raise user_error(
                "There is nothing to compare the presences with, since the model holds no "
                "background. Give PREDICTORS, BACKGROUND or ABSENCES."
            )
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

    def _clean(self, table: Table, how: Cleaning) -> Cleaned:
        samples, step, values = self.model.samples, self.progress.part(0, 0), None
        if self.stack is None:
            try:
                values = values_for(self.model, table, step, self.matching)
            except NicheTuneError as error:
                advice = tr(
                    "Without PREDICTORS, the values come from the fields of {name}.",
                    name=table.name,
                )
                raise NicheTuneError(f"{advice} {error}") from error
        names = [predictor.name for predictor in samples.predictors]
        known = replace(how.known, predictors=[*names, *self.matching.names.values()])
        how = replace(
            how, stack=self.stack, known=known, crs=samples.crs, needs_places=values is None
        )
        return clean(table, how, step, values)


def _joined(first: Sites, second: Sites) -> Sites:
    """Both sets of sites, with the columns of either, in the first's CRS."""
    one, other = first.table, second.table
    columns = {
        name: [
            *cells,
            *(other.columns[same] if (same := other.find(name)) else [None] * len(other)),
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
