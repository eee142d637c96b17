"""The example data: rasters of the island, and virtual species whose niches are written here."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import starmap
from pathlib import Path
from typing import Any

import numpy as np

from nichetune.engine.core.arrays import Floats, Mask
from nichetune.engine.core.files import PathLike
from nichetune.engine.core.progress import Progress
from nichetune.engine.core.seeding import uniform_by_number
from nichetune.engine.core.threads import ordered_map
from nichetune.engine.data.predictors import Predictor
from nichetune.engine.data.tables import Table
from nichetune.engine.geo.grid import Grid, Window
from nichetune.engine.raster.stack import TILE
from nichetune.engine.raster.writer import RasterLayout, write_rasters
from nichetune.engine.simulation.landscape import CLIMATE, FUTURES, SOIL, Conditions, Island

_VISITS = 150_000
_FIRST_NUMBER = 2**32  # beyond the numbers that shape the island
_SURVEY_SITES = 400

_GBIF_COLUMNS = (
    *("gbifID", "species", "scientificName", "locality", "occurrenceStatus"),
    *("decimalLatitude", "decimalLongitude", "coordinateUncertaintyInMeters", "basisOfRecord"),
)
_FAULTS: tuple[dict[str, object], ...] = (
    {"occurrenceStatus": "ABSENT"},
    {"basisOfRecord": "FOSSIL_SPECIMEN"},
    {"basisOfRecord": "LIVING_SPECIMEN", "locality": "Botanic garden"},
    {"decimalLatitude": 0, "decimalLongitude": 0},
    {"decimalLatitude": "", "decimalLongitude": ""},
    {"coordinateUncertaintyInMeters": 150_000, "locality": '"The island'},
)


@dataclass(frozen=True)
class VirtualSpecies:
    """A niche that is a bell curve on some climate variables, times a liking for some soils."""

    name: str
    n_records: int
    bells: Mapping[str, tuple[float, float]]
    """For a climate variable, the optimum and the standard deviation."""
    soils: Mapping[str, float] = field(default_factory=dict)
    """How many times better than other soils each of these is."""

    def suitability(self, climate: Floats, soil: Floats) -> Floats:
        """The true suitability, from 0 to 1."""
        exponent = np.zeros(len(soil))
        for predictor, values in zip(CLIMATE, climate, strict=True):
            if predictor.name in self.bells:
                optimum, width = self.bells[predictor.name]
                exponent -= ((values - optimum) / width) ** 2 / 2
        for code, name in SOIL.labels.items():
            exponent[soil == code] += np.log(self.soils.get(name, 1.0))
        return np.exp(exponent) / max(self.soils.values(), default=1.0)

    @property
    def niche(self) -> str:
        """The niche as a formula in words."""
        bells = (f"{name} {mean:g} ± {width:g}" for name, (mean, width) in self.bells.items())
        return "; ".join([*bells, *(f"{name} × {gain:g}" for name, gain in self.soils.items())])


SPECIES = (
    VirtualSpecies("Virtualis montana", 120, {"bio1": (15, 2.2), "bio12": (2000, 650)}),
    VirtualSpecies("Virtualis arida", 70, {"bio1": (23, 2.5), "bio12": (700, 160)}),
    VirtualSpecies("Virtualis pluvialis", 90, {"bio1": (22, 2), "bio12": (2400, 450)}),
    VirtualSpecies("Virtualis calcicola", 60, {"bio1": (21, 2.5)}, {"Limestone": 12}),
    VirtualSpecies("Virtualis littoralis", 45, {"bio7": (12.5, 1.2)}, {"Sand": 5, "Alluvium": 2}),
    VirtualSpecies("Virtualis borealis", 55, {"bio1": (22, 3.5), "bio15": (66, 5)}),
    VirtualSpecies("Virtualis communis", 300, {"bio1": (21, 4), "bio12": (1400, 600)}),
    VirtualSpecies("Virtualis rara", 18, {"bio1": (18, 2.5)}, {"Serpentine": 25}),
)


@dataclass(frozen=True)
class ExampleFiles:
    """Where the example data are."""

    climate: Path
    future_climate: Path
    elevation: Path
    soil: Path
    true_suitability: Path
    """A band for each species."""
    occurrences: Path
    """The records of all species, as a CSV table."""
    occurrence_points: Path
    """The same records as a point layer."""
    download: Path
    """The first species' records as GBIF would deliver them, doubtful ones included."""
    niches: Path
    survey: Path
    """Presences and absences of all species, at sites that are independent of the records."""
    protected_areas: Path
    futures: Path
    """A folder with a climate for each of three climate models, two pathways and two periods."""

    @classmethod
    def inside(cls, folder: PathLike) -> "ExampleFiles":
        """The files' names in a folder."""
        rasters = ("climate", "future_climate", "elevation", "soil", "true_suitability")
        tables = ("occurrences.csv", "occurrences.gpkg", "gbif_download.csv", "niches.csv")
        others = ("survey.csv", "protected_areas.gpkg", "futures")
        names = (*(f"{raster}.tif" for raster in rasters), *tables, *others)
        return cls(*(Path(folder, name) for name in names))


def virtual_records(island: Island, grid: Grid) -> Table:
    """Visit random places, and record each species with a chance in proportion to suitability."""
    x, y, here, on_land, draws = _visit(island, grid, _FIRST_NUMBER, _VISITS)
    names, visits = [], []
    for species, chances in zip(SPECIES, draws, strict=True):
        suitability = species.suitability(here.climate, here.soil) * on_land
        found = np.flatnonzero(chances < suitability / suitability.max())[: species.n_records]
        names += [species.name] * len(found)
        visits += found.tolist()
    columns = {"species": names, "longitude": x[visits].tolist(), "latitude": y[visits].tolist()}
    return Table("occurrences", columns, np.column_stack([x[visits], y[visits]]), crs=grid.crs)


def virtual_survey(island: Island, grid: Grid) -> Table:
    """Each species' presence or absence at new random sites; its suitability is its chance."""
    x, y, here, on_land, draws = _visit(island, grid, 2 * _FIRST_NUMBER, 5 * _SURVEY_SITES)
    sites, rows = np.flatnonzero(on_land)[:_SURVEY_SITES], []
    for species, chances in zip(SPECIES, draws, strict=True):
        found = chances < species.suitability(here.climate, here.soil)
        rows += [(species.name, x[site], y[site], int(found[site])) for site in sites]
    header = ("species", "longitude", "latitude", "presence")
    return Table.from_rows("survey", header, (dict(zip(header, row, strict=True)) for row in rows))


def _visit(
    island: Island, grid: Grid, first_number: int, count: int
) -> tuple[Floats, Floats, Conditions, Mask, list[Floats]]:
    """Random places, their cells' conditions, which are on land, and a draw for each species."""
    numbers = first_number + np.arange((2 + len(SPECIES)) * count)
    across, down, *draws = uniform_by_number(numbers, island.seed).reshape(-1, count)
    west, south, east, north = grid.bounds
    x, y = (west + across * (east - west)).round(5), (north - down * (north - south)).round(5)
    cells = grid.cells(x, y)
    here = island.conditions(*grid.centres(cells))
    return x, y, here, here.land & (cells >= 0), draws


def gbif_download(records: Table, species: str) -> str:
    """One species in GBIF's tab-separated form, with doubtful records where it does not live."""
    own = [row for row in records.rows() if row["species"] == species]
    elsewhere = [row for row in records.rows() if row["species"] != species]
    lines = ["\t".join(_GBIF_COLUMNS)]
    entries: list[tuple[dict[str, Any], dict[str, object]]] = [(row, {}) for row in own]
    entries += zip(elsewhere, _FAULTS * 2, strict=False)
    for number, (row, fault) in enumerate(entries, start=1):
        uncertainty = ("", 30, 250)[number % 3]
        place = (row["latitude"], row["longitude"], uncertainty)
        cells = (number, species, species, "", "PRESENT", *place, "HUMAN_OBSERVATION")
        entry = dict(zip(_GBIF_COLUMNS, cells, strict=True)) | fault
        lines.append("\t".join(map(str, entry.values())))
    return "\n".join(lines) + "\n"


def write_futures(paths: Iterable[Path], island: Island, grid: Grid, progress: Progress) -> None:
    """Write the climate of each of `FUTURES`."""
    layouts = dict.fromkeys(paths, RasterLayout(grid, grid.whole, CLIMATE))
    _write(layouts, lambda here: starmap(here.warmed, FUTURES.values()), island, grid, progress)


def write_landscape(files: ExampleFiles, island: Island, grid: Grid, progress: Progress) -> None:
    """Write the rasters of today, of one future, and of the true suitability."""

    def layout(bands: Sequence[Predictor]) -> RasterLayout:
        return RasterLayout(grid, grid.whole, bands)

    layouts = {
        files.climate: layout(CLIMATE),
        files.future_climate: layout(CLIMATE),
        files.elevation: layout([Predictor("elevation")]),
        files.soil: RasterLayout(grid, grid.whole, [SOIL], "uint8", 255),
        files.true_suitability: layout([Predictor(species.name) for species in SPECIES]),
    }

    def layers(here: Conditions) -> Iterable[Floats]:
        truth = [species.suitability(here.climate, here.soil) for species in SPECIES]
        return here.climate, here.future, here.elevation, here.soil, np.array(truth)

    _write(layouts, layers, island, grid, progress)


def _write(
    layouts: Mapping[Path, RasterLayout],
    layers: Callable[[Conditions], Iterable[Floats]],
    island: Island,
    grid: Grid,
    progress: Progress,
) -> None:
    def paint(window: Window) -> tuple[Window, list[Floats]]:
        progress.advance(window.row / grid.height)
        rows, columns = np.indices((window.height, window.width)).reshape(2, -1)
        here = island.conditions(
            *grid.centres((rows + window.row) * grid.width + columns + window.column)
        )
        return window, [
            np.where(here.land, values, made.nodata).astype(made.dtype).reshape(-1, *window[2:])
            for values, made in zip(layers(here), layouts.values(), strict=True)
        ]

    write_rasters(layouts, ordered_map(paint, grid.whole.tiles(TILE, TILE), progress), progress)
