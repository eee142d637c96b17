"""Thin records to one a cell, or to a least distance."""

from collections.abc import Sequence

from nichetune.engine.core.errors import user_error
from nichetune.engine.core.parameter_names import own_arguments
from nichetune.engine.core.preparation import DEFAULT_THINNING
from nichetune.engine.core.progress import LOGGED, Progress
from nichetune.engine.core.settings import DEFAULT_SEED, Sampling
from nichetune.engine.data.coordinates import TableFormat
from nichetune.engine.data.table_reader import AUTOMATIC, TableSource, read_table
from nichetune.engine.raster.stack import Rasters, Stack, raster_sources
from nichetune.engine.samples.cleaning import Cleaned, require_decoded_species, usable_records
from nichetune.engine.samples.history import with_record_step
from nichetune.engine.samples.thinning import thinned


@own_arguments(SPECIES_FIELD="species_field", SNAP_DISTANCE="snap_distance")
def thin_occurrences(
    occurrences: TableSource,
    distance: float | None = None,
    predictors: Rasters = (),
    species_field: str = "",
    snap_distance: float = 0.0,
    seed: int = DEFAULT_SEED,
    table_format: TableFormat = AUTOMATIC,
    progress: Progress = LOGGED,
    bands: Sequence[str] = (),
) -> Cleaned:
    """Thin each species at random, so that heavily sampled places weigh less in a model.

    Use it when records crowd around roads, towns or field stations.

    Args:
        occurrences: The records, as a file or a table.
        distance: The least distance between kept records, in metres on the ellipsoid. By default
            10,000, or 0 with `predictors`.
        predictors: Rasters, in each valid cell of which one record is kept.
        species_field: The column of species, or "none". By default it is worked out.
        snap_distance: Move a record on NoData to a valid cell within this many metres.
        seed: The same seed keeps the same records.
        table_format: What the columns mean, where the table does not show it.
        progress: Receives the log, and can cancel.
        bands: The names of the only bands whose NoData counts. By default, all.

    Returns:
        The tables `.kept` and `.dropped`.

    Example:
        >>> thinned = nt.thin_occurrences("data/occurrences.csv", distance=20_000)
        >>> sorted(set(thinned.dropped.columns["reason"]))
        ['too_near']
    """
    rasters = raster_sources(predictors, (), bands)
    stack = Stack.open(rasters, None, progress) if rasters else None
    if distance is None:
        distance = 0.0 if stack else DEFAULT_THINNING
    if stack is None and (distance == 0 or snap_distance):
        raise user_error(
            "A DISTANCE of 0, or a SNAP_DISTANCE, needs cells. Give PREDICTORS as well."
        )
    table = read_table(occurrences, table_format, progress, share=0.3)
    sampling = Sampling(species_field=species_field, snap_distance=snap_distance)
    records = usable_records(
        table, table_format, "", progress.part(0.3, 0.5), sampling, stack=stack
    )
    require_decoded_species(records)
    source = records.table
    records = thinned(records, distance, stack.grid if stack else None, seed, progress.part(0.5, 1))
    if distance:
        progress.tell("Least distance within a species: {metres:,.10g} m.", metres=distance)
    progress.tell("Records: {tally}.", tally=records.row_filter.tally)
    settings = {"distance": distance, "by_cell": bool(stack), "snap_distance": snap_distance}
    return with_record_step(records, source, "thin", **settings)
