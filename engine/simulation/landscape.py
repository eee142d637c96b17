"""An invented island, as smooth functions of place, so that any cell size shows the same land."""

from dataclasses import dataclass

import numpy as np

from nichetune.engine.core.arrays import Floats, Mask
from nichetune.engine.core.seeding import uniform_by_number
from nichetune.engine.data.polygons import Polygon
from nichetune.engine.data.predictors import Predictor
from nichetune.engine.data.tables import Table
from nichetune.engine.geo.crs import WGS84
from nichetune.engine.geo.grid import Grid

CLIMATE = tuple(Predictor(name) for name in ("bio1", "bio7", "bio12", "bio15"))
"""Mean temperature (°C), annual temperature range (°C), rainfall (mm) and its seasonality (%)."""
SOIL = Predictor(
    "soil",
    True,
    {1.0: "Alluvium", 2.0: "Limestone", 3.0: "Volcanic", 4.0: "Serpentine", 5.0: "Sand"},
)

# Open water in the South Atlantic, so that nobody takes the island for a real place.
_WEST, _NORTH, _WIDTH, _HEIGHT = -24.0, -22.0, 3.6, 2.4
_LAPSE_RATE = 0.0062
_WARMING = 2.8
# Invented climate models: how strongly each warms, and how the rain changes with each degree.
_MODELS = {"MILD-ESM1": (0.75, 0.02), "MID-CM2": (1.0, -0.025), "HOT-ESM3": (1.3, -0.055)}
_PATHWAYS = {
    "ssp245_2041-2060": 1.1,
    "ssp245_2081-2100": 1.9,
    "ssp585_2041-2060": 1.5,
    "ssp585_2081-2100": 3.5,
}
FUTURES = {
    f"wc2.1_30s_bioc_{model}_{pathway}": (sensitivity * warming, rain)
    for model, (sensitivity, rain) in _MODELS.items()
    for pathway, warming in _PATHWAYS.items()
}
"""By a name in WorldClim's form, the arguments of `Conditions.warmed`."""
# Name, IUCN category, longitude, latitude and radius in degrees. As in real registers, some overlap
# or lie inside another, one reaches into the sea, and one is smaller than a cell.
_RESERVES = (
    ("Highlands National Park", "II", -22.05, -23.1, 0.26),
    ("Summit Strict Reserve", "Ia", -22.0, -23.08, 0.08),
    ("Windward Forest", "VI", -21.62, -23.0, 0.24),
    ("Leeward Plains", "V", -23.0, -23.35, 0.2),
    ("South Coast", "IV", -22.2, -23.9, 0.18),
    ("Old Grove", "III", -22.55, -22.95, 0.002),
)


def island_grid(columns: int) -> Grid:
    """The grid with this many cells from west to east."""
    size = _WIDTH / columns
    return Grid(_WEST, _NORTH, size, size, columns, round(_HEIGHT / size), WGS84)


@dataclass(frozen=True, eq=False)
class Conditions:
    """The environment at some places; only those on `land` mean anything."""

    land: Mask
    elevation: Floats
    climate: Floats
    future: Floats
    """With `climate`, one row for each of `CLIMATE`."""
    soil: Floats

    def warmed(self, degrees: float, rain_per_degree: float) -> Floats:
        """The climate after some warming, which is stronger on the mountains."""
        climate = self.climate + degrees * np.array([[1.0], [0.25], [0.0], [1.8]])
        climate[0] += degrees * self.elevation / 15_000
        climate[2] *= 1 + degrees * rain_per_degree
        return _rounded(climate)


@dataclass(frozen=True)
class Island:
    """A mountainous island in the trade winds: wet in the east, dry in the lee."""

    seed: int

    def conditions(self, x: Floats, y: Floats) -> Conditions:
        """The environment at these longitudes and latitudes."""
        east, north = x - _WEST - _WIDTH / 2, y - _NORTH + _HEIGHT / 2
        inland = self._inland(east, north, octaves=7)
        height = self._height(east, north, inland, octaves=6)
        smooth, upwind = (
            self._height(east + shift, north, self._inland(east + shift, north, 2), octaves=2)
            for shift in (0.0, 0.3)
        )
        temperature = (
            24.5 + 1.1 * north - _LAPSE_RATE * height + 0.6 * self._noise(3, east, north, 3)
        )
        wetness = 0.26 * east + (smooth - upwind) / 2400 + height / 4200
        wetness += 0.25 * self._noise(4, east, north, 4)
        rain = 1250 * np.exp(wetness)
        spread = 12 + 8 * np.clip(inland, 0, 1) - 1.6 * wetness + 2 * self._noise(5, east, north, 3)
        seasonality = 52 + 17 * north - 9 * wetness + 12 * self._noise(6, east, north, 3)
        climate = np.array([temperature, spread, rain, seasonality])
        future = climate + np.array([[_WARMING], [0.7], [0.0], [5.0]])
        future[0] += 0.5 * np.clip(inland, 0, 1)
        future[2] *= 0.88 + 0.04 * east
        soil = self._soil(east, north, inland, height)
        return Conditions(inland > 0, height.round(), _rounded(climate), _rounded(future), soil)

    def _inland(self, east: Floats, north: Floats, octaves: int) -> Floats:
        """About 1 at the centre and 0 on the coast."""
        across = north - 0.16 * east
        distance = np.hypot(east / 1.5, across / 0.82)
        return 1 - distance**2 + 0.55 * self._noise(0, east, north, octaves)

    def _height(self, east: Floats, north: Floats, inland: Floats, octaves: int) -> Floats:
        ridges = (1 - np.abs(self._noise(1, east, north, octaves))) ** 2
        spine = np.exp(-(((east - 0.2 + 0.5 * north) / 0.6) ** 2))
        return np.clip(inland, 0, 1.1) * (120 + ridges * (650 + 1900 * spine))

    def _soil(self, east: Floats, north: Floats, inland: Floats, height: Floats) -> Floats:
        rock, outcrop = (self._noise(layer, 1.6 * east, 1.6 * north, 5) for layer in (7, 8))
        rules = (
            inland < 0.1 + 0.15 * rock,
            outcrop > 0.38,
            height < 190,
            rock + height / 2500 < 0.3,
        )
        return np.select(rules, (5.0, 4.0, 1.0, 2.0), default=3.0)

    def _noise(self, layer: int, east: Floats, north: Floats, octaves: int) -> Floats:
        """Fractal value noise, mostly within ±0.7."""
        total = np.zeros(len(east))
        for octave in range(octaves):
            start = (layer * 16 + octave) * 4096
            lattice = 2 * uniform_by_number(np.arange(start, start + 4096), self.seed) - 1
            # Each octave is turned, which hides the lattice.
            cos, sin = 1.5 * 2**octave * np.array([np.cos(octave + 0.5), np.sin(octave + 0.5)])
            u, v = cos * east + sin * north, cos * north - sin * east
            column, row = np.floor(u), np.floor(v)
            u, v = u - column, v - row
            u, v = u * u * (3 - 2 * u), v * v * (3 - 2 * v)
            corner = (row * 67 + column).astype(np.intp) & 4095
            a, b, c, d = (np.roll(lattice, -step).take(corner) for step in (0, 1, 67, 68))
            total += 0.7 * 0.55**octave * ((a + (b - a) * u) * (1 - v) + (c + (d - c) * u) * v)
        return total


def _rounded(climate: Floats) -> Floats:
    """To the precision of published climate layers."""
    return np.array([row.round(digits) for row, digits in zip(climate, (2, 2, 0, 1), strict=True)])


def protected_areas() -> Table:
    """A polygon a protected area."""
    angles, shapes = np.linspace(0, 2 * np.pi, 24, endpoint=False), []
    for row, (_, _, x, y, radius) in enumerate(_RESERVES):
        reach = radius * (1 + 0.16 * np.sin(2 * angles + row) + 0.1 * np.sin(5 * angles + 2 * row))
        ring = np.column_stack([x + reach * np.cos(angles), y + reach * np.sin(angles)])
        shapes.append(Polygon([ring.round(5)], row).wkb)
    names, categories, *_ = zip(*_RESERVES, strict=True)
    columns = {"name": names, "iucn_category": categories}
    return Table("protected_areas", columns, shapes=shapes, crs=WGS84)
