"""Draw the area that a species could have reached, from its records."""

from dataclasses import replace

from nichetune.engine.core.errors import user_error
from nichetune.engine.core.gdal_errors import gdal_errors
from nichetune.engine.core.parameter_names import own_arguments
from nichetune.engine.core.preparation import DEFAULT_BUFFER, AreaShape
from nichetune.engine.core.progress import LOGGED, Progress
from nichetune.engine.core.settings import Sampling
from nichetune.engine.core.text import tr
from nichetune.engine.data.coordinates import TableFormat
from nichetune.engine.data.roles import species_names
from nichetune.engine.data.table_reader import AUTOMATIC, TableSource, read_table
from nichetune.engine.data.tables import Table
from nichetune.engine.samples.cleaning import usable_records
from nichetune.engine.samples.history import with_area_step
from nichetune.engine.samples.outlines import occupied_regions, outline_around


@own_arguments(SPECIES="species", SPECIES_FIELD="species_field")
def study_area(
    occurrences: TableSource,
    shape: AreaShape = AreaShape.POINTS,
    buffer: float = DEFAULT_BUFFER,
    regions: TableSource | None = None,
    species: str = "",
    species_field: str = "",
    table_format: TableFormat = AUTOMATIC,
    progress: Progress = LOGGED,
) -> Table:
    """Make polygons to give as a `Study`'s `study_area`, so that background comes from nearby.

    Use it when the rasters cover far more than the species could have reached.

    Args:
        occurrences: The records, as a file or a table.
        shape: Buffered points, hull or box, or the `regions` that hold records.
        buffer: How far a buffered shape reaches beyond the records, in metres.
        regions: Polygons, such as ecoregions, for `AreaShape.REGIONS`.
        species: The one species to use. By default, all count.
        species_field: The column of species, or "none". By default it is worked out.
        table_format: What the columns mean, where the table does not show it.
        progress: Receives the log, and can cancel.

    Returns:
        A table of polygons: a buffered shape in EPSG:4326, or rows of `regions`, unbuffered.

    Example:
        >>> area = nt.study_area("data/occurrences.csv", nt.AreaShape.HULL, buffer=50_000)
        >>> len(area)
        1
    """
    shape = AreaShape(shape)
    if (shape is AreaShape.REGIONS) != (regions is not None):
        raise user_error(
            "REGIONS and SHAPE 3 (regions that hold records) go together. Give both or neither."
        )
    polygons = None if regions is None else read_table(regions, progress=progress.part(0, 0.1))
    table = read_table(occurrences, table_format, progress.part(0.1, 0.3))
    sampling = Sampling(species, species_field, pool_species=not species)
    records = usable_records(table, table_format, "", progress, sampling)
    progress.tell("Records: {tally}.", tally=records.row_filter.tally)
    rows = records.points.rows
    names = species_names(table, records.roles)
    if names and (count := len({names[row] for row in rows.tolist()})) > 1:
        progress.alert(
            "The area is drawn around {count} species. Set SPECIES for one.", count=count
        )
    kept = replace(records.table, columns={}).take(rows)
    with gdal_errors(tr("Cannot draw the study area.")):
        if polygons is not None:
            area = occupied_regions(polygons, kept, progress.part(0.3, 1))
            size: dict[str, float] = {"n_regions": len(area)}
        else:
            area = outline_around(kept, shape, buffer, progress.part(0.3, 1))
            size = {"buffer": buffer}
    return with_area_step(area, shape=shape.value, n_records=len(kept), **size)
