"""What a range loses, keeps and gains between two binary maps."""

from pathlib import Path

from nichetune.engine.core.errors import user_error
from nichetune.engine.core.files import PathLike, atomic
from nichetune.engine.core.progress import LOGGED, Progress
from nichetune.engine.core.text import tr
from nichetune.engine.maps.mosaic import Map
from nichetune.engine.maps.projection import NOVELTY
from nichetune.engine.maps.ranges import (
    CHANGES,
    THRESHOLD_KEY,
    Extent,
    RangeChange,
    novel_sizes,
    size_of,
    write_change,
)
from nichetune.engine.raster.bands import RasterSource
from nichetune.engine.raster.input_files import require_apart
from nichetune.engine.workflows.species.manifest import read_manifest


def range_change(
    before: RasterSource | PathLike,
    after: RasterSource | PathLike,
    output: PathLike,
    progress: Progress = LOGGED,
    *,
    novelty: RasterSource | PathLike | None = None,
) -> RangeChange:
    """Compare two binary maps on one grid, such as a present and a future range.

    Args:
        before: The earlier range, as `threshold` maps it.
        after: The later range.
        output: The map to write, of cells absent, lost, kept and gained.
        progress: Receives messages, and can cancel.
        novelty: The MESS map of the later time. That of a range from `scenarios` is found unasked.

    Returns:
        The change in range as `.net_percent`, its share of novel conditions as `.novel_percent`,
        and each kind's extent in the table `.summary`.

    Example:
        >>> for name in ("climate", "future_climate"):
        ...     nt.predict("montana.nichetune", [f"data/{name}.tif", "data/soil.tif"], "map.tif")
        ...     _ = nt.threshold("map.tif", f"{name}.tif", model="montana.nichetune")
        >>> nt.range_change("climate.tif", "future_climate.tif", "change.tif").net_percent < 0
        True
    """
    require_apart([output], before, after, novelty)
    maps = Map.only_in(before), Map.only_in(after)
    mess, novel = _novelty_of(maps[1], novelty), None
    with atomic(output) as path:
        extents = write_change(*maps, path, progress.part(0, 0.7 if mess else 1))
        if mess:
            sizes = novel_sizes(Map.only_in(path), mess, progress.part(0.7, 1))
            novel = dict(zip(CHANGES, sizes.tolist(), strict=True))
    outside, inside = extents["left_out"], extents["left_out_in_range"]
    area = None if outside.area_km2 is None else size_of(outside) + size_of(inside)
    extents["left_out"] = Extent(outside.n_cells + inside.n_cells, area)
    change = RangeChange(maps[0].species, **extents, novel=novel)
    _warn_of_unlike(maps, progress)
    words = {name: _words(extent) for name, extent in extents.items()}
    progress.tell("Lost: {lost}. Kept: {kept}. Gained: {gained}.", **words)
    if change.novel_percent is not None:
        progress.tell(
            "Conditions are novel in {share:.1f}% of the two ranges.", share=change.novel_percent
        )
    elif mess is None:
        progress.tell("To see how much of this change is extrapolation, give NOVELTY.")
    (progress.warn if inside.n_cells else progress.info)(
        tr(
            "Left out for having a value in one map only: {left_out}, with {left_out_in_range} "
            "in that map's range.",
            **words,
        )
    )
    return change


def _novelty_of(after: Map, given: RasterSource | PathLike | None) -> Map | None:
    if given is None:
        path = Path(after.path)
        manifest, beside = read_manifest(path.parent), path.with_name(NOVELTY)
        is_own = manifest and manifest.covers(path) and manifest.covers(beside)
        return Map.only_in(beside) if is_own else None
    mess = Map.only_in(given)
    models = {item.metadata.get("NICHETUNE_MODEL") for item in (after, mess)} - {None}
    if mess.content not in ("mess", "") or len(models) > 1:
        raise user_error(
            "{path} is not a MESS map of the model that made the range. Make one with "
            "nichetune:novelty.",
            path=mess.path,
        )
    return mess


def _words(extent: Extent) -> str:
    if extent.area_km2 is None:
        return tr("{count:,} cells", count=extent.n_cells)
    return tr("{area:,.2f} km²", area=extent.area_km2)


def _warn_of_unlike(maps: tuple[Map, Map], progress: Progress) -> None:
    """Comparing two models or two rules is fair use, but is then no change over time."""
    origins = {(m.label.model, m.label.candidate, m.label.scale) for m in maps if m.label}
    cuts = {item.metadata[THRESHOLD_KEY] for item in maps if THRESHOLD_KEY in item.metadata}
    if len(origins) > 1 or len(cuts) > 1:
        progress.alert(
            "The maps differ in their model, candidate, scale or threshold, so some of the "
            "change comes from that, and not from the environment."
        )
