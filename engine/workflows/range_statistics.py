"""The size of species' ranges, and how much of each lies in protected areas or other zones."""

from typing import Any

from nichetune.engine.core.errors import errors_about, user_error
from nichetune.engine.core.files import PathLike
from nichetune.engine.core.map_settings import ThresholdRule
from nichetune.engine.core.parameter_names import own_arguments
from nichetune.engine.core.progress import LOGGED, Progress
from nichetune.engine.core.settings import Sampling
from nichetune.engine.core.text import listing, tr
from nichetune.engine.core.threads import mapped
from nichetune.engine.data.coordinates import TableFormat
from nichetune.engine.data.table_reader import AUTOMATIC, TableSource, read_table
from nichetune.engine.data.tables import Table
from nichetune.engine.geo.crs import is_on_earth
from nichetune.engine.maps import thresholds
from nichetune.engine.maps.mosaic import Map, Mosaic
from nichetune.engine.maps.range_sizes import RangeMeasurer
from nichetune.engine.maps.zones import Zones
from nichetune.engine.raster.bands import RasterSource
from nichetune.engine.store.tuned_model import TunedModel
from nichetune.engine.workflows.richness import species_maps


@own_arguments(INPUT="raster", INPUT_FOLDER="folder")
def range_statistics(
    raster: RasterSource | PathLike | None = None,
    model: TunedModel | PathLike | None = None,
    *,
    folder: PathLike | None = None,
    projection: str = "",
    rule: ThresholdRule = ThresholdRule.TENTH_PERCENTILE,
    value: float | None = None,
    zones: TableSource | None = None,
    zone_field: str = "",
    occupied_patches: bool = False,
    occurrences: TableSource | None = None,
    sampling: Sampling = Sampling(),
    table_format: TableFormat = AUTOMATIC,
    progress: Progress = LOGGED,
) -> Table:
    """Measure ranges, for a Red List assessment or to see how much of each is protected.

    Args:
        raster: A binary range or a suitability map. Every band is a species.
        model: The model that made the map; by default, a `model.nichetune` beside it.
        folder: In place of a raster, the output folder of `tune_species`.
        projection: One of the folder's scenarios, measured on the cells of today's maps.
        rule: How a suitability map's threshold is chosen.
        value: The threshold, for the rule `VALUE`.
        zones: Polygons, such as protected areas. Overlaps count once.
        zone_field: A column of the zones. Each of its values is also measured alone.
        occupied_patches: Keep only the patches that hold a record.
        occurrences: The records for that; by default, each model's own.
        sampling: Its `species` and `species_field` pick the records; by default, the map's species.
        table_format: How to read the occurrences.
        progress: Receives messages, and can cancel.

    Returns:
        A row a species, with `area_km2`, `eoo_km2`, `aoo_km2` and the zones' areas and shares.

    Example:
        >>> nt.predict("montana.nichetune", ["data/climate.tif", "data/soil.tif"], "map.tif")
        >>> parks = "data/protected_areas.gpkg"
        >>> table = nt.range_statistics("map.tif", "montana.nichetune", zones=parks)
        >>> 0 < table["in_zones_percent"][0] < 100
        True
    """
    thresholds.require_value_with_its_rule(rule, value)
    if (raster is None) == (folder is None):
        raise user_error("Give either INPUT or INPUT_FOLDER.")
    if folder is not None and (model is not None or sampling.species):
        raise user_error("MODEL and SPECIES are for one map. Leave them out for a folder.")
    if projection and folder is None:
        raise user_error("PROJECTION needs INPUT_FOLDER. Give that, or leave it out.")
    if zone_field and zones is None:
        raise user_error("ZONE_FIELD needs ZONES. Give those, or leave it out.")
    if occurrences is not None and not occupied_patches:
        raise user_error("OCCURRENCES are used only with OCCUPIED_PATCHES. Set that too.")
    maps = _open(raster, folder, projection, progress)
    grid = Mosaic([within for _, within in maps]).grid
    if not all(is_on_earth(within.band.grid.crs) for _, within in maps):
        raise user_error("Areas cannot be measured on a map without a CRS. Give it its CRS.")
    merged = None
    if zones is not None:
        merged = Zones(read_table(zones, AUTOMATIC, progress), zone_field, grid, progress)
    records = None if occurrences is None else read_table(occurrences, table_format, progress)
    measurer = RangeMeasurer(model, rule, value, occupied_patches, records, sampling, table_format)

    def measure(pair: tuple[Map, Map]) -> dict[str, Any]:
        with errors_about(pair[0].species):
            return measurer.row(*pair, merged, progress if len(maps) == 1 else progress.part(0, 0))

    rows = mapped(measure, maps, progress)
    if any(item is not within for item, within in maps):
        progress.tell("Each projection is counted on the cells of today's map of its species.")
    if empty := [row["species"] for row in rows if not row["n_cells"]]:
        progress.alert("Absent from every cell: {species}.", species=listing(empty))
    if wide := [row["species"] for row in rows if row["eoo_km2"] is None]:
        progress.alert(
            "No convex hull, as the range spans half the globe: {names}.", names=listing(wide)
        )
    return Table.from_rows(tr("Range statistics"), list(rows[0]), rows)


def _open(
    raster: RasterSource | PathLike | None,
    folder: PathLike | None,
    projection: str,
    progress: Progress,
) -> list[tuple[Map, Map]]:
    """Each map, with the one on whose cells it is measured."""
    maps = [] if raster is None else [(item, item) for item in Map.each_in(raster)]
    for path in () if folder is None else species_maps(folder, projection, progress):
        progress.check()
        item, today = Map.only_in(path), path.with_name("suitability.tif")
        maps.append((item, Map.only_in(today) if projection and today.is_file() else item))
    return maps
