"""From a file of records to points, with every dropped row accounted for."""

from itertools import islice

from nichetune.engine.core.parameter_names import own_arguments
from nichetune.engine.core.preparation import USUAL_FILTERS, Filters
from nichetune.engine.core.progress import LOGGED, Progress
from nichetune.engine.core.settings import Sampling
from nichetune.engine.core.text import tr
from nichetune.engine.data.coordinates import TableFormat
from nichetune.engine.data.table_reader import AUTOMATIC, TableSource, read_table
from nichetune.engine.raster.bands import named_bands
from nichetune.engine.raster.stack import Rasters, raster_sources
from nichetune.engine.samples.cleaning import (
    Cleaned,
    require_decoded_species,
    usable_records,
    with_vetted,
)
from nichetune.engine.samples.history import with_record_step

_ROWS_SEEN = 2_000


@own_arguments(SPECIES="species", SPECIES_FIELD="species_field")
def import_occurrences(
    source: TableSource,
    filters: Filters = USUAL_FILTERS,
    species: str = "",
    species_field: str = "",
    table_format: TableFormat = AUTOMATIC,
    progress: Progress = LOGGED,
    crs_rasters: Rasters = (),
) -> Cleaned:
    """Read a GBIF download, Maxent samples file, CSV or spreadsheet as points.

    Use it to see what is dropped and why, or to change the filters; `tune` reads the same files
    with the usual ones.

    Args:
        source: A file or a table.
        filters: Which doubtful records to drop.
        species: The one species to keep. By default, all are kept.
        species_field: The column of species, or "none". By default it is worked out.
        table_format: What the columns mean, where the table does not show it.
        progress: Receives the log, and can cancel.
        crs_rasters: Rasters whose CRS is that of a table whose columns imply none, as in `tune`.

    Returns:
        The tables `.kept` and `.dropped`, the second with each row's `reason`.

    Example:
        >>> records = nt.import_occurrences("data/gbif_download.csv")
        >>> "fossil" in list(records.dropped.columns["reason"])
        True
    """
    table = read_table(source, table_format, progress, share=0.8)
    sampling = Sampling(species, species_field, pool_species=not species)
    crs = next(filter(None, (b.grid.crs for b in named_bands(raster_sources(crs_rasters)))), "")
    records = usable_records(table, table_format, crs, progress, sampling, filters)
    require_decoded_species(records)
    starts = (str(cell) for cells in table.columns.values() for cell in islice(cells, _ROWS_SEEN))
    for advice in table.encoding_advice(starts):
        progress.warn(tr("Some text is garbled, though no coordinate or species.") + f" {advice}")
    progress.tell("Records: {tally}.", tally=records.row_filter.tally)
    settings = {"max_uncertainty": filters.max_uncertainty}
    return with_record_step(with_vetted(records), records.table, "import", **settings)
