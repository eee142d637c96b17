"""Study areas: outlines around records, in longitude -180..180, or the regions that hold them."""

from dataclasses import replace

import numpy as np
from osgeo import ogr

from nichetune.engine.core.arrays import Floats
from nichetune.engine.core.errors import NicheTuneError, user_error
from nichetune.engine.core.preparation import AreaShape
from nichetune.engine.core.progress import Progress
from nichetune.engine.data.coordinates import coordinates
from nichetune.engine.data.polygons import (
    box,
    collected,
    hits,
    polygon,
    polygons_in,
    union,
    wrapped,
)
from nichetune.engine.data.tables import Table
from nichetune.engine.geo.areas import zone_area
from nichetune.engine.geo.crs import WGS84, geocentric
from nichetune.engine.geo.geodesy import beneath, require_metres, travel
from nichetune.engine.geo.grid import Bounds
from nichetune.engine.samples.thinning import shuffled

_ARC_STEP = 5.0
"""Degrees between the vertices of a circle, whose edges then fall 0.1% short of its radius."""
_FINE_ARC_STEP = 0.25
_EDGE_STEP = 5_000.0
_LONGEST_EDGE = 0.5
"""In degrees. Longer edges would not bend when a map shows them in another CRS."""
_FIRST_CIRCLES, _MOST_AT_ONCE = 64, 4096
_METRES_A_DEGREE = 111_000.0
_WORLD = Bounds(-180, -90, 180, 90)


def buffered_points(points: Floats, distance: float, progress: Progress) -> ogr.Geometry:
    """Everywhere within a distance of any (longitude, latitude) row."""
    points = np.unique(points, axis=0)
    points = points[shuffled(points, 0)]
    # Merging circles that lie apart costs more than in proportion, so each group is merged alone.
    shapes, done = [], 0
    for group in _groups(points, distance):
        part = progress.part(done / len(points), (done + len(group)) / len(points))
        shapes.append(_on_map(_merged_circles(group, distance, part)))
        done += len(group)
    return collected(shapes)


def buffered_hull(points: Floats, distance: float, progress: Progress) -> ogr.Geometry:
    """Everywhere within a distance of the convex hull, whose edges are great circles."""
    corners = _hull(geocentric(points[:, 0], points[:, 1], WGS84))
    if len(corners) == 1:
        return buffered_points(points[:1], distance, progress)
    edges = [_edge(start, end) for start, end in zip(corners, np.roll(corners, -1, 0), strict=True)]
    stations = []
    for edge, following in zip(edges, edges[1:] + edges[:1], strict=True):
        longitude, latitude, outward = edge[-1]
        sweep = (outward - following[0, 2] + 90) % 360 - 90
        azimuths = outward - np.arange(_FINE_ARC_STEP, sweep, _FINE_ARC_STEP)
        stations += [edge, np.column_stack(np.broadcast_arrays(longitude, latitude, azimuths))]
    longitudes, latitudes, azimuths = np.concatenate(stations).T
    if distance == 0 and len(corners) == 2:
        return union([])
    return _on_map(_enclosed(*travel(longitudes, latitudes, azimuths, distance)).Buffer(0))


def buffered_box(points: Floats, distance: float, progress: Progress) -> ogr.Geometry:
    """The box of longitude and latitude whose sides are a distance from the nearest points."""
    longitudes, latitudes = points[:, 0] % 360, points[:, 1]
    ordered = np.sort(longitudes)
    start = ordered[np.diff(ordered, prepend=ordered[-1] - 360).argmax()]  # after the widest gap
    longitudes = np.where(longitudes < start, longitudes + 360, longitudes) - 360 * (start >= 180)
    ends = np.array([latitudes.min(), latitudes.max()])
    turned, limits = travel(np.zeros(2), ends, np.array([180.0, 0.0]), distance)
    over_pole = np.abs(turned) > 90
    south, north = np.where(over_pole, [-90, 90], limits)
    # Only a point nearer a pole than all those west, or all those east, of it can set a side.
    order = longitudes.argsort()
    heights, sides = np.abs(latitudes[order]), []
    for step in (1, -1):
        sides.append(order[::step][np.unique(np.maximum.accumulate(heights[::step]), True)[1]])
    longitudes, latitudes = (axis[np.concatenate(sides)] for axis in (longitudes, latitudes))
    # A circle is widest where its radius meets the meridian at a right angle.
    slope = np.tan(np.radians(distance / _METRES_A_DEGREE)) * np.tan(np.radians(latitudes))
    widest = np.degrees(np.arccos(np.clip(slope, -1, 1)))
    reach = travel(np.zeros(1), latitudes, widest, distance)[0]
    west, east = (longitudes - reach).min(), (longitudes + reach).max()
    if over_pole.any() or east - west >= 360:
        west, east = -180, 180
    progress.check()
    if min(east - west, north - south) < 1e-9:
        return union([])
    return _on_map(box(west, south, east, north))


def hull_area(longitude: Floats, latitude: Floats) -> float | None:
    """The km² in the points' convex hull; None if they spread over half the globe."""
    # The sphere of authalic latitudes keeps the ellipsoid's areas.
    squared_radius = zone_area(np.array(90.0))
    sine, turn = zone_area(latitude) / squared_radius, np.radians(longitude)
    cosine = np.sqrt(np.maximum(1 - sine**2, 0))
    units = np.column_stack([cosine * np.cos(turn), cosine * np.sin(turn), sine])
    metres = 1000 * np.sqrt(squared_radius)
    try:
        corners = _hull(units * metres) / metres
    except NicheTuneError:
        return None
    a, b, c = corners[0], corners[1:-1], corners[2:]
    halves = np.arctan2(np.cross(b - a, c - a) @ a, 1 + (b + c) @ a + (b * c).sum(axis=1))
    return float(2 * abs(halves.sum()) * squared_radius)


def _groups(points: Floats, radius: float) -> list[Floats]:
    """The points, in their order, in groups whose circles cannot touch another group's."""
    from scipy.sparse import coo_matrix
    from scipy.sparse.csgraph import connected_components
    from scipy.spatial import KDTree

    # Circles that touch have their centres in the same cube, or in neighbouring ones.
    cubes = np.floor(geocentric(points[:, 0], points[:, 1], WGS84) / (2.01 * radius))
    cubes, cube_of = np.unique(cubes, axis=0, return_inverse=True)
    first, second = KDTree(cubes).query_pairs(1, p=np.inf, output_type="ndarray").T
    links = coo_matrix((np.ones(len(first)), (first, second)), shape=(len(cubes),) * 2)
    groups = connected_components(links, directed=False)[1][cube_of.ravel()]
    return np.split(points[groups.argsort(kind="stable")], np.bincount(groups).cumsum()[:-1])


def _merged_circles(points: Floats, radius: float, progress: Progress) -> ogr.Geometry:
    # In a random order the first circles soon cover most later ones, which then need no union.
    progress.advance(0)
    merged, done = union(_circles(points[:_FIRST_CIRCLES], radius)), _FIRST_CIRCLES
    while done < len(points):
        covered, pieces = merged.CreatePreparedGeometry(), [merged]
        for start in range(done, min(2 * done, len(points)), step := min(done, _MOST_AT_ONCE)):
            progress.advance(start / len(points))
            batch = points[start : start + step]
            uncovered = [not covered.Contains(box(*sides)) for sides in _boxes(batch, radius)]
            circles = _circles(batch[uncovered], radius)
            pieces.append(union(circle for circle in circles if not covered.Contains(circle)))
        merged, done = union(pieces), 2 * done
    return merged


def _boxes(points: Floats, radius: float) -> Floats:
    """A box around each circle, which is much quicker to make than the circle."""
    height = np.full(len(points), 1.01 * radius / _METRES_A_DEGREE)
    width = height / np.cos(np.radians(np.minimum(np.abs(points[:, 1]) + height, 89.999)))
    reach = np.column_stack([width, height])
    return np.hstack([points - reach, points + reach])


def _circles(points: Floats, radius: float) -> list[ogr.Geometry]:
    # Near a pole, a straight line in longitude and latitude is far from straight on the ground.
    is_polar = (90 - np.abs(points[:, 1])) * _METRES_A_DEGREE < 3 * radius
    circles: list[ogr.Geometry] = []
    for group, step in ((points[~is_polar], _ARC_STEP), (points[is_polar], _FINE_ARC_STEP)):
        if len(group):
            x, y = travel(group[:, :1], group[:, 1:], np.arange(360, 0, -step), radius)
            circles += map(_polygon if step == _ARC_STEP else _enclosed, x, y)
    return circles


def _hull(places: Floats) -> Floats:
    """The geocentric points at the hull's corners, anticlockwise."""
    places = np.unique(places, axis=0)
    units = places / np.linalg.norm(places, axis=1)[:, None]
    centre = units[0]
    for step in range(2, 500):  # walks to the middle of the smallest cap (Badoiu and Clarkson)
        centre = centre + (units[(units @ centre).argmin()] - centre) / step
    heights = units @ centre
    if heights.min() <= 1e-6:
        raise user_error(
            "The records spread over half the globe, so they have no hull. Set SHAPE to "
            "buffered points or box."
        )
    right = np.cross(np.eye(3)[np.abs(centre).argmin()], centre)
    # Seen from the Earth's centre, great circles are straight lines.
    flat = np.column_stack([units @ right, units @ np.cross(centre, right)]) / heights[:, None]
    numbers = {tuple(place): number for number, place in enumerate(flat.tolist())}
    cloud = ogr.Geometry(ogr.wkbLineString)
    for place in (*numbers, tuple(flat[0])):  # a line needs two points
        cloud.AddPoint_2D(*place)
    hull = cloud.ConvexHull()
    ring = (
        hull.GetGeometryRef(0).GetPoints()[:0:-1] if hull.GetDimension() == 2 else hull.GetPoints()
    )
    corners = [numbers[place] for place in ring]
    return places[corners] if np.ptp(places, axis=0).max() > 0.001 else places[:1]


def _edge(start: Floats, end: Floats) -> Floats:
    """Rows of longitude, latitude and the azimuth to the right, along a great circle."""
    shares = np.linspace(0, 1, 2 + int(np.linalg.norm(end - start) / _EDGE_STEP))[:, None]
    longitude, latitude = beneath(start + shares * (end - start))
    x, y, z = np.cross(end - start, start)
    turn, tilt = np.radians(longitude), np.radians(latitude)
    east = y * np.cos(turn) - x * np.sin(turn)
    north = z * np.cos(tilt) - (x * np.cos(turn) + y * np.sin(turn)) * np.sin(tilt)
    return np.column_stack([longitude, latitude, np.degrees(np.arctan2(east, north))])


def _enclosed(x: Floats, y: Floats) -> ogr.Geometry:
    """What lies to the left of a ring, which may go round a pole or leave both inside."""
    x, y = np.unwrap(np.append(x, x[0]), period=360), np.append(y, y[0])
    turns = round((x[-1] - x[0]) / 360)
    if turns:
        x = np.concatenate([x[:-1] + 360 * turns * lap for lap in range(-2, 3)])
        x, y = np.append(x, [x[-1], x[0]]), np.append(np.tile(y[:-1], 5), [90 * turns] * 2)
        return _polygon(x, y).Buffer(0).Intersection(box(*_WORLD))
    if np.diff(x) @ (y[1:] + y[:-1] - 2 * y[0]) > 1:  # clockwise
        return box(*_WORLD).Difference(_on_map(_polygon(x, y)))
    return _polygon(x, y)


def _polygon(x: Floats, y: Floats) -> ogr.Geometry:
    return polygon(np.column_stack([x, y]))


def _on_map(shape: ogr.Geometry) -> ogr.Geometry:
    """Cut a shape at the antimeridian, and bring what lies beyond it round to the other side."""
    west, east, _, _ = shape.GetEnvelope()
    if west < -180 or east > 180:
        shape = wrapped(shape, _WORLD)
    shape.Segmentize(_LONGEST_EDGE)
    return shape


_OUTLINES = {
    AreaShape.POINTS: buffered_points,
    AreaShape.HULL: buffered_hull,
    AreaShape.BOX: buffered_box,
}


def outline_around(records: Table, shape: AreaShape, buffer: float, progress: Progress) -> Table:
    """The records' buffered points, hull or box."""
    require_metres(buffer, "BUFFER", records.crs)
    x, y = coordinates(records, WGS84)
    if np.isnan(x).any():
        raise user_error(
            "{table}, row {row}: the coordinates are not on the globe. Check them and the CRS.",
            table=records.name,
            row=records.line(int(np.isnan(x).argmax())),
        )
    points = np.column_stack([x - 360 * np.round(x / 360), y])
    is_drawable = buffer > 0 or (shape is not AreaShape.POINTS and np.ptp(points, axis=0).any())
    area = _OUTLINES[shape](points, buffer, progress) if is_drawable else None
    if area is None or area.IsEmpty():
        raise user_error("The study area would be empty. Give a BUFFER above 0.")
    columns = {"shape": [shape.value], "buffer_m": [float(buffer)], "n_records": [len(points)]}
    return Table("study_area", columns, shapes=[bytes(area.ExportToIsoWkb())], crs=WGS84)  # type: ignore[arg-type]


def occupied_regions(regions: Table, records: Table, progress: Progress) -> Table:
    """The regions that hold records; one on a border counts for both sides."""
    crs = regions.crs or records.crs
    x, y = coordinates(records, crs)
    held: dict[int, set[int]] = {}
    for part, rows, _ in hits(polygons_in(regions, regions.crs), x, y, crs, 0, progress):
        progress.advance(part.row / len(regions))
        if len(rows):
            held.setdefault(part.row, set()).update(rows.tolist())
    if not held:
        raise user_error(
            "No polygon of {regions} holds a record. Check the CRS of both, and that "
            "longitude and latitude are not swapped.",
            regions=regions.name,
        )
    progress.tell("{count} of {total} regions hold records.", count=len(held), total=len(regions))
    if outside := len(records) - len(set().union(*held.values())):
        progress.alert("Records in no region, and so outside the area: {count}.", count=outside)
    chosen = replace(regions.take(np.array(list(held))), crs=crs)
    return chosen.with_columns({"n_records": [len(rows) for rows in held.values()]})
