"""Example data: an invented island, and records of virtual species that live on it."""

from dataclasses import astuple
from pathlib import Path

from nichetune.engine.core.errors import user_error
from nichetune.engine.core.files import PathLike, Staging
from nichetune.engine.core.progress import LOGGED, Progress
from nichetune.engine.core.settings import DEFAULT_SEED, EXAMPLE_SIZES
from nichetune.engine.core.text import listing
from nichetune.engine.data.table_writer import write_table
from nichetune.engine.data.tables import Table
from nichetune.engine.simulation.example import (
    SPECIES,
    ExampleFiles,
    gbif_download,
    virtual_records,
    virtual_survey,
    write_futures,
    write_landscape,
)
from nichetune.engine.simulation.landscape import FUTURES, Island, island_grid, protected_areas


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
        raise user_error("SIZE must be from {low} to {high}.", low=smallest, high=largest)
    files, island, grid = ExampleFiles.inside(folder), Island(seed), island_grid(size)
    *singles, _ = astuple(files)
    futures = [files.futures / f"{name}.tif" for name in FUTURES]
    # Example data from 0.1.0 lack these, so there such a file is the user's own.
    marks = dict.fromkeys([files.survey, files.protected_areas, *futures], files.survey)
    paths = (path for path in (*singles, *futures) if path.exists())
    if taken := [path.name for path in paths if not _is_example(marks.get(path, files.niches))]:
        raise user_error(
            "{folder} already holds {names}, which are not example data. Choose another folder.",
            folder=folder,
            names=listing(taken),
        )
    with Staging() as staging:
        staged = ExampleFiles(*map(staging.path_for, singles), files.futures)  # type: ignore[call-arg]
        write_landscape(staged, island, grid, progress.part(0, 0.8))
        # Climate models are coarse, and twelve huge rasters would take minutes.
        coarse = island_grid(min(size, EXAMPLE_SIZES[1]))
        write_futures(map(staging.path_for, futures), island, coarse, progress.part(0.8, 1))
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
