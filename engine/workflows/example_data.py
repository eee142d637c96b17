"""Example data: an invented island, and records of virtual species that live on it."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import astuple, dataclass
from itertools import starmap
from pathlib import Path

import numpy as np

from nichetune.engine.core.arrays import Floats
from nichetune.engine.core.errors import NicheTuneError
from nichetune.engine.core.files import PathLike, Staging
from nichetune.engine.core.progress import LOGGED, Progress
from nichetune.engine.core.settings import DEFAULT_SEED, EXAMPLE_SIZES
from nichetune.engine.core.text import listing, tr
from nichetune.engine.core.threads import ordered_map
from nichetune.engine.data.predictors import Predictor
from nichetune.engine.data.table_writer import write_table
from nichetune.engine.data.tables import Table
from nichetune.engine.geo.grid import Grid, Window
from nichetune.engine.raster.stack import TILE
from nichetune.engine.raster.writer import RasterLayout, write_rasters
from nichetune.engine.simulation.landscape import (
    CLIMATE,
    FUTURES,
    SOIL,
    Conditions,
    Island,
    island_grid,
    protected_areas,
)
from nichetune.engine.simulation.records import gbif_download, virtual_records, virtual_survey
from nichetune.engine.simulation.species import SPECIES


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


def example_data(
    folder: PathLike,
    size: int = EXAMPLE_SIZES[1],
    seed: int = DEFAULT_SEED,
    progress: Progress = LOGGED,
) -> ExampleFiles:
    """Write rasters of an invented island and records of its virtual species, to try things on.

    Args:
        folder: Where to write them.
        size: The number of cells from west to east.
        seed: Another gives another island.
        progress: Receives messages, and can cancel.

    Returns:
        The files' paths, such as `.climate`, `.soil`, `.occurrences`, `.survey`,
        `.protected_areas` and the folder `.futures`.

    Example:
        >>> nt.example_data("island", size=60).climate.name
        'climate.tif'
    """
    smallest, _, largest = EXAMPLE_SIZES
    if not smallest <= size <= largest:
        raise NicheTuneError(tr("SIZE must be from {low} to {high}.", low=smallest, high=largest))
    files, island, grid = ExampleFiles.inside(folder), Island(seed), island_grid(size)
    *singles, _ = astuple(files)
    futures = [files.futures / f"{name}.tif" for name in FUTURES]
    # Example data from 0.1.0 lack these, so there such a file is the user's own.
    marks = dict.fromkeys([files.survey, files.protected_areas, *futures], files.survey)
    paths = (path for path in (*singles, *futures) if path.exists())
    if taken := [path.name for path in paths if not _is_example(marks.get(path, files.niches))]:
        raise NicheTuneError(
            tr(
                "{folder} already holds {names}, which are not example data. Choose another "
                "folder.",
                folder=folder,
                names=listing(taken),
            )
        )
    with Staging() as staging:
        staged = ExampleFiles(*map(staging.path_for, singles), files.futures)  # type: ignore[call-arg]
        _write_landscape(staged, island, grid, progress.part(0, 0.8))
        # Climate models are coarse, and twelve huge rasters would take minutes.
        coarse = island_grid(min(size, EXAMPLE_SIZES[1]))
        _write_futures(map(staging.path_for, futures), island, coarse, progress.part(0.8, 1))
        write_table(virtual_survey(island, grid), staged.survey)
        write_table(protected_areas(), staged.protected_areas)
        records = virtual_records(island, grid)
        write_table(records, staged.occurrences)
        write_table(records, staged.occurrence_points)
        staged.download.write_text(gbif_download(records, SPECIES[0].name), encoding="utf-8")
        niches = [{"species": s.name, "records": s.n_records, "niche": s.niche} for s in SPECIES]
        write_table(Table.from_rows("niches", list(niches[0]), niches), staged.niches)
    return files


def _is_example(table: Path) -> bool:
    return table.is_file() and SPECIES[0].name.encode() in table.read_bytes()


def _write_futures(paths: Iterable[Path], island: Island, grid: Grid, progress: Progress) -> None:
    layouts = dict.fromkeys(paths, RasterLayout(grid, grid.whole, CLIMATE))
    _write(layouts, lambda here: starmap(here.warmed, FUTURES.values()), island, grid, progress)


def _write_landscape(files: ExampleFiles, island: Island, grid: Grid, progress: Progress) -> None:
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
