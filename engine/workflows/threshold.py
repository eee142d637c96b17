"""Turn a suitability map into a range."""

from dataclasses import dataclass

from nichetune.engine.core.errors import user_error
from nichetune.engine.core.files import PathLike, atomic
from nichetune.engine.core.labels import label
from nichetune.engine.core.map_settings import ThresholdRule
from nichetune.engine.core.progress import LOGGED, Progress
from nichetune.engine.core.text import tr
from nichetune.engine.data.tables import Table
from nichetune.engine.maps import thresholds
from nichetune.engine.maps.intervals import area_interval
from nichetune.engine.maps.matching import BY_NAME, Matching
from nichetune.engine.maps.mosaic import Map
from nichetune.engine.maps.ranges import outline, write_range
from nichetune.engine.raster.bands import RasterSource
from nichetune.engine.raster.input_files import require_apart
from nichetune.engine.raster.stack import Rasters
from nichetune.engine.store.model_file import read_model
from nichetune.engine.store.tuned_model import TunedModel


@dataclass(frozen=True, eq=False)
class Range:
    """The cells at or above a threshold."""

    species: str
    threshold: float
    n_cells: int
    area_km2: float | None
    """None if the map has no CRS."""
    polygons: Table | None
    """One multipolygon, or no row if the range is empty; None unless it was asked for."""
    area_interval: tuple[float, float] | None = None
    """The area's 95% bootstrap interval; None without `predictors`."""


def threshold(
    suitability: RasterSource | PathLike,
    output: PathLike,
    model: TunedModel | PathLike | None = None,
    *,
    rule: ThresholdRule = ThresholdRule.TENTH_PERCENTILE,
    value: float | None = None,
    with_polygons: bool = False,
    predictors: Rasters = (),
    matching: Matching = BY_NAME,
    progress: Progress = LOGGED,
) -> Range:
    """Write a binary map, and measure it. Use it when a range or an area is needed.

    A rule's threshold comes from the model's training samples, so all maps of one candidate on
    one scale share it.

    Args:
        suitability: A suitability map.
        output: The binary map.
        model: The model that made the map; a given value needs none.
        rule: How the threshold is chosen.
        value: The threshold, for the rule `VALUE`.
        with_polygons: Also outline the range.
        predictors: For the area's interval, with a model from `bootstrap`: the map's rasters.
        matching: Which predictor or class is which, where names and values do not say.
        progress: Receives messages, and can cancel.

    Returns:
        The threshold, and the range's size.

    Example:
        >>> nt.predict("montana.nichetune", ["data/climate.tif", "data/soil.tif"], "map.tif")
        >>> 0 < nt.threshold("map.tif", "range.tif", "montana.nichetune").threshold < 1
        True
    """
    thresholds.require_value_with_its_rule(rule, value)
    require_apart([output], suitability, model, predictors, matching.static)
    item = Map.only_in(suitability)
    thresholds.require_suitability(item)
    if model is not None:
        model = read_model(model)
        thresholds.require_own_map(model, item)
    interval = area_interval(model, item, predictors, matching, rule, value, progress.part(0, 0.9))
    progress = progress.part(0.9 if interval else 0, 1)
    if value is None:
        if model is None:
            raise user_error(
                "This rule needs the MODEL that made the map. Give it, or give a value."
            )
        value = thresholds.training_threshold(model, item, rule, progress)
    value = float(value)
    share, polygons = 0.4 if with_polygons else 1.0, None
    with atomic(output) as path:
        outside, inside = write_range(item, value, rule, path, progress.part(0, share))
        if with_polygons:
            shapes = [shape] if (shape := outline(path, progress.part(share, 1))) else []
            row = {"species": item.species, "rule": rule.value, "threshold": value, **vars(inside)}
            row |= zip(("area_lower_km2", "area_upper_km2"), interval or (), strict=False)
            columns = {name: [cell] * len(shapes) for name, cell in row.items()}
            polygons = Table(tr("Range"), columns, shapes=shapes, crs=item.band.grid.crs)
    progress.tell(
        "Threshold: {value:.6g} ({rule}). In the range: {count:,} of {total:,} cells.",
        value=value,
        rule=label(rule),
        count=inside.n_cells,
        total=inside.n_cells + outside.n_cells,
    )
    if inside.area_km2 is not None:
        progress.tell("Area of the range: {area:,.2f} km².", area=inside.area_km2)
    if not inside.n_cells or not outside.n_cells:
        progress.alert("Every cell lies on the same side of the threshold.")
    return Range(item.species, value, inside.n_cells, inside.area_km2, polygons, interval)
