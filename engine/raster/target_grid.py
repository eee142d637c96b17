"""The grid that rasters of several grids and CRSs are brought onto."""

import math
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from nichetune.engine.core import limits
from nichetune.engine.core.errors import NicheTuneError
from nichetune.engine.core.progress import Progress
from nichetune.engine.core.text import listing, tr
from nichetune.engine.data.polygons import AreaMask, bounds_of, polygons_in
from nichetune.engine.data.tables import Table
from nichetune.engine.geo.areas import CellAreas
from nichetune.engine.geo.crs import crs_name, is_geographic, needs_reprojection
from nichetune.engine.geo.grid import Bounds, Grid, Window
from nichetune.engine.raster.bands import Band
from nichetune.engine.raster.footprints import Frame


def with_shared_crs(bands: Sequence[Band], progress: Progress) -> list[Band]:
    """Give bands that lack a CRS the one that all others have."""
    unplaced = list(dict.fromkeys(band.predictor.name for band in bands if not band.grid.crs))
    known = sorted({band.grid.crs for band in bands} - {""})
    if not unplaced or not known:
        return list(bands)
    if any(needs_reprojection(known[0], crs) for crs in known):
        raise NicheTuneError(
            tr(
                "The rasters are in several CRSs, and these have none: {names}. Set their CRS in "
                "the layer's properties, or with gdal:assignprojection.",
                names=listing(unplaced),
            )
        )
    progress.info(
        tr(
            "Taken to be in {crs} like the other rasters, for lack of a CRS: {names}.",
            crs=crs_name(known[0]),
            names=listing(unplaced),
        )
    )
    return [replace(band, grid=replace(band.grid, crs=band.grid.crs or known[0])) for band in bands]


def target_grid(
    bands: Sequence[Band], reference: Grid | None, crs: str, cell_size: float, area: Table | None
) -> Grid:
    """The reference's grid; or else the coarsest band's, over the region that all bands cover.

    A CRS or a cell size replaces that band's. Either grid is cut to the box around the area.
    """
    if reference is not None:
        if crs or cell_size:
            raise NicheTuneError(
                tr("REFERENCE sets the CRS and the cell size. Leave out CRS and CELL_SIZE.")
            )
        grid = _cut(reference, [], area)
        _cut(grid, bands, None)  # stops now if a band lies elsewhere
    else:
        smallest = min(bands, key=lambda band: (_area(band.grid), band.predictor.name)).grid
        grid = _coarsest(bands, smallest)
        if crs and not grid.crs:
            raise NicheTuneError(
                tr(
                    "The rasters have no CRS to reproject from. Set it in each layer's properties, "
                    "or with gdal:assignprojection."
                )
            )
        if not 0 <= cell_size < math.inf:
            raise NicheTuneError(tr("CELL_SIZE must be above 0."))
        if crs and needs_reprojection(crs, grid.crs):
            grid = _reprojected(grid, smallest, crs, cell_size, area)
        elif cell_size:
            grid = _grid_over(grid.bounds, cell_size, grid.crs)
        grid = min((_cut(way, bands, area) for way in _ways_round(grid)), key=lambda g: g.width)
    remedy = tr("Give a STUDY_AREA, or a larger CELL_SIZE in the units of the CRS.")
    limits.require_at_most(grid.whole.size, limits.MAX_ALIGNED_CELLS, tr("cells"), remedy)
    return grid


def _area(grid: Grid) -> float:
    """Roughly how much ground a grid covers."""
    box = grid.bounds
    third = replace(grid, cell_width=(box.east - box.west) / 3, width=3)
    third = replace(third, cell_height=(box.north - box.south) / 3, height=3)
    return float(CellAreas(third).of(third.whole).sum())


def _middle(box: Bounds) -> tuple[float, float]:
    return (box.west + box.east) / 2, (box.south + box.north) / 2


def _coarsest(bands: Sequence[Band], region: Grid) -> Grid:
    """The grid with the largest cells in the region; of equals, the one that most bands have."""
    place = (*_middle(region.bounds), region.cell_width, region.crs)
    densities = {frame: frame.cells_in_unit(*place) for frame in set(map(Frame.of, bands))}
    least = min(np.nan_to_num(list(densities.values()), nan=np.inf))
    coarse = [band for band in bands if not densities[Frame.of(band)] > 1.01 * least]
    uses = Counter(band.grid for band in coarse)
    return min(coarse, key=lambda b: (bool(b.tilt), -uses[b.grid], b.predictor.name)).grid


def _reprojected(grid: Grid, region: Grid, crs: str, cell_size: float, area: Table | None) -> Grid:
    if area is not None:
        box: Bounds | None = bounds_of(polygons_in(replace(area, crs=area.crs or grid.crs), crs))
    else:
        box = Frame.of(region).footprint(region.whole, crs, generous=False)
    if box is not None and not cell_size:
        density = Frame.of(grid).cells_in_unit(*_middle(box), (box.east - box.west) / 1000, crs)
        cell_size = float(f"{density**-0.5:.3g}") if density > 0 else 0.0
    if box is None or not cell_size:
        raise NicheTuneError(
            tr(
                "The rasters lie beyond what {crs} can show. Choose another CRS, or give a "
                "STUDY_AREA.",
                crs=crs_name(crs),
            )
        )
    # Edges on multiples of the cell size let separate runs share their cells.
    west = math.floor(box.west / cell_size) * cell_size
    north = math.ceil(box.north / cell_size) * cell_size
    return _grid_over(box._replace(west=west, north=north), cell_size, crs)


def _grid_over(box: Bounds, cell_size: float, crs: str) -> Grid:
    spans = (box.east - box.west, box.north - box.south)
    if cell_size > max(spans):
        raise NicheTuneError(
            tr(
                "A cell of {size:g} is larger than the whole region ({region}). Give CELL_SIZE in "
                "the units of {crs}.",
                size=cell_size,
                region=box,
                crs=crs_name(crs),
            )
        )
    width, height = (max(1, math.ceil(span / cell_size - 1e-6)) for span in spans)
    return Grid(box.west, box.north, cell_size, cell_size, width, height, crs)


def _ways_round(grid: Grid) -> list[Grid]:
    """A world grid also as cut at the opposite meridian, which keeps a region on its seam whole."""
    if not is_geographic(grid.crs) or abs(360 / grid.cell_width - grid.width) > 0.1:
        return [grid]
    half = grid.width // 2 * grid.cell_width
    return [grid, replace(grid, west=grid.west + (half if grid.west < -90 else -half))]


def _cut(grid: Grid, bands: Sequence[Band], area: Table | None) -> Grid:
    """The part of a grid in the box around the area, and in the box around each band."""
    window = grid.whole if area is None else AreaMask(area, grid).extent
    for frame, band in {Frame.of(band): band for band in bands}.items():
        box = frame.footprint(frame.whole, grid.crs)
        parts = [grid.window_within(box.shifted(turn)) for turn in grid.turns] if box else []
        parts = [shared for part in parts if (shared := part.intersection(window)).size]
        if not parts:
            raise NicheTuneError(
                tr(
                    "“{name}” ({extent}, {crs}) does not overlap the region of the other inputs "
                    "({region}, {region_crs}). Check its CRS, and use rasters of one region.",
                    name=band.predictor.name,
                    extent=band.grid.bounds,
                    crs=crs_name(band.grid.crs),
                    region=grid.crop(window).bounds,
                    region_crs=crs_name(grid.crs),
                )
            )
        window = Window.enclosing(parts)
    return grid.crop(window)
