"""Thin records to one a cell, or to a least distance."""

from nichetune.engine.core.errors import NicheTuneError
from nichetune.engine.core.preparation import DEFAULT_THINNING
from nichetune.engine.core.progress import LOGGED, Progress
from nichetune.engine.core.settings import DEFAULT_SEED, Sampling
from nichetune.engine.core.text import tr
from nichetune.engine.data.coordinates import TableFormat
from nichetune.engine.data.table_reader import AUTOMATIC, TableSource, read_table
from nichetune.engine.raster.stack import Rasters, Stack, raster_sources
from nichetune.engine.samples.cleaning import Cleaned
from nichetune.engine.samples.records import (
    require_decoded_species,
    usable_records,
)
from nichetune.engine.samples.species_choice import species_names
from nichetune.engine.samples.thinning import thinned


def thin_occurrences(
    occurrences: TableSource,
    distance: float | None = None,
    predictors: Rasters = (),
    species_field: str = "",
    snap_distance: float = 0.0,
    seed: int = DEFAULT_SEED,
    table_format: TableFormat = AUTOMATIC,
    progress: Progress = LOGGED,
) -> Cleaned:
    """Thin each species at random, so that heavily sampled places weigh less in a model.

    With `predictors`, one record is kept in each valid cell. With `distance`, kept records are
    at least that many metres apart on the ellipsoid. With neither, the distance is 10 km.
    """
    rasters = raster_sources(predictors)
    stack = Stack.open(rasters, None, progress) if rasters else None
    if distance is None:
        distance = 0.0 if stack else DEFAULT_THINNING
    if stack is None and (distance == 0 or snap_distance):
        raise NicheTuneError(
            tr("A DISTANCE of 0, or a SNAP_DISTANCE, needs cells. Give PREDICTORS as well.")
        )
    table = read_table(occurrences, table_format, progress, share=0.3)
    sampling, step = Sampling(snap_distance=snap_distance), progress.part(0.3, 0.5)
    records = usable_records(table, table_format, "", step, sampling, stack=stack)
    require_decoded_species(records, species_field)
    names = species_names(table, species_field)
    records = thinned(
        records, names, distance, stack.grid if stack else None, seed, progress.part(0.5, 1)
    )
    if distance:
        progress.info(tr("Least distance within a species: {metres:,.10g} m.", metres=distance))
    progress.info(tr("Records: {tally}.", tally=records.row_filter.tally))
    return records
