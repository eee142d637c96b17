"""How far the climate models of one pathway and period agree."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

import numpy as np

from nichetune.engine.core.progress import Progress
from nichetune.engine.core.text import tr
from nichetune.engine.data.predictors import Predictor
from nichetune.engine.geo.grid import Window
from nichetune.engine.maps.mosaic import Map, Mosaic, Patch
from nichetune.engine.maps.projection import CHANGE, NOVELTY, SUITABILITY
from nichetune.engine.maps.suitability import CONTENT_KEY
from nichetune.engine.raster.bands import MISSING
from nichetune.engine.raster.coverage import Coverage
from nichetune.engine.raster.writer import RasterLayout, write_rasters

AGREEMENT, MEAN, SPREAD, COUNTS = (f"{name}.tif" for name in ("agreement", "mean", "sd", "counts"))
COUNTED = ("lose", "keep", "gain", "novel")
"""The bands of COUNTS."""


def agreement_names() -> dict[float, str]:
    """The classes of a map of agreement. The first four are coded as in a change map."""
    names = (tr("Unsuitable in all"), tr("Lost in all"), tr("Kept in all"), tr("Gained in all"))
    return dict(enumerate((*names, tr("Lost in some"), tr("Gained in some"))))


def write_consensus(
    members: Sequence[Path], today: Coverage, folder: Path, progress: Progress
) -> dict[str, float]:
    """Combine the maps in some scenarios' folders, over the cells that all compare with today.

    Returns the highest value in SPREAD, and in the first band of COUNTS.
    """
    maps = [Map.only_in(each / name) for each in members for name in (SUITABILITY, CHANGE, NOVELTY)]
    mosaic, count = Mosaic(maps), len(members)
    dtype = "uint8" if count < 255 else "uint16"
    nodata, highest = np.iinfo(dtype).max, []

    def combine(window: Window, patches: Iterator[Patch]) -> tuple[Window, list[Any]]:
        counts = np.zeros((len(COUNTED), window.height, window.width), dtype=dtype)
        valid = np.ones(counts.shape[1:], dtype=bool)
        sums, squares, places = np.zeros(0), np.zeros(0), None
        for suitability, change, novelty in zip(patches, patches, patches, strict=True):
            if places is None:
                places = np.flatnonzero(change.present)
                first = suitability.values.take(places).astype(float)
                sums, squares = np.zeros((2, len(places)))
            else:  # sums about the first model's values are exactly 0 where the models agree
                gap = suitability.values.take(places) - first
                sums += gap
                squares += np.square(gap, out=gap)
            for code, total in enumerate(counts[:3], start=1):
                total += change.values == code
            counts[3] += novelty.values < 0
            valid &= change.present
        sums /= count
        images = np.empty((2, 1, *valid.shape), dtype="float32")
        images.reshape(2, -1)[:, places] = (
            first + sums,
            np.sqrt(np.maximum(squares / count - sums**2, 0)),
        )
        np.copyto(images, MISSING, where=~valid)
        lose, keep, gain, _ = counts
        cases = [~valid, lose == count, keep == count, gain == count, lose > 0, gain > 0]
        agreement = np.select(cases, list(map(np.uint8, (255, 1, 2, 3, 4, 5))), np.uint8(0))
        highest.append((images[1].max(initial=0), (lose * valid).max()))
        np.copyto(counts, nodata, where=~valid, casting="unsafe")
        return window, [agreement[None], *images, counts]

    def layout(name: str, bands: Sequence[Predictor], dtype: str, nodata: int) -> RasterLayout:
        items = maps[0].metadata | {CONTENT_KEY: f"consensus_{Path(name).stem}"}
        return RasterLayout(mosaic.grid, mosaic.grid.whole, bands, dtype, nodata, items)

    contents = {
        AGREEMENT: ([Predictor("agreement", True, agreement_names())], "uint8", 255),
        MEAN: ([Predictor("mean")], "float32", MISSING),
        SPREAD: ([Predictor("sd")], "float32", MISSING),
        COUNTS: (list(map(Predictor, COUNTED)), dtype, nodata),
    }
    layouts = {folder / name: layout(name, *content) for name, content in contents.items()}
    write_rasters(layouts, mosaic.scan(combine, progress, today.tiles), progress)
    return dict(zip((SPREAD, COUNTS), np.max(highest, axis=0).tolist(), strict=True))
