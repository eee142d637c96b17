"""The suitability map, and the label in its metadata that says how it was made."""

import os
from dataclasses import dataclass

from osgeo import gdal

from nichetune.engine.core.arrays import Floats
from nichetune.engine.core.files import PathLike
from nichetune.engine.core.progress import Progress
from nichetune.engine.core.settings import Scale
from nichetune.engine.data.bands import cannot_read
from nichetune.engine.data.gdal_errors import gdal_errors
from nichetune.engine.data.grid import Window
from nichetune.engine.data.predictors import Predictor
from nichetune.engine.data.raster_writer import RasterLayout, write_raster
from nichetune.engine.data.stack import Block, Stack
from nichetune.engine.evaluation.outcomes import Outcome
from nichetune.engine.store.tuned_model import TunedModel


@dataclass(frozen=True)
class MapLabel:
    """Which model, candidate and options made a map."""

    model: str
    species: str
    candidate: str
    scale: Scale
    clamp: bool

    @property
    def metadata(self) -> dict[str, str]:
        """The label as a raster's metadata items."""
        return {
            "NICHETUNE_MODEL": self.model,
            "NICHETUNE_SPECIES": self.species,
            "NICHETUNE_CANDIDATE": self.candidate,
            "NICHETUNE_SCALE": self.scale.value,
            "NICHETUNE_CLAMP": "true" if self.clamp else "false",
        }


def read_label(path: PathLike) -> MapLabel | None:
    """A suitability map's label; None for any raster that is not such a map of NicheTune's."""
    with gdal_errors(cannot_read(os.fspath(path))):
        items = gdal.Open(os.fspath(path)).GetMetadata()
    try:
        return MapLabel(
            items["NICHETUNE_MODEL"],
            items.get("NICHETUNE_SPECIES", ""),
            items["NICHETUNE_CANDIDATE"],
            Scale(items["NICHETUNE_SCALE"]),
            items["NICHETUNE_CLAMP"] == "true",
        )
    except (KeyError, ValueError):
        return None


def write_suitability(
    model: TunedModel,
    outcome: Outcome,
    stack: Stack,
    path: PathLike,
    scale: Scale,
    clamp: bool,
    progress: Progress,
) -> None:
    """Map one candidate over a stack that holds the model's predictors in the model's order."""
    predict = model.suitability([outcome], scale, clamp)
    label = MapLabel(model.identity, model.species, outcome.candidate.settings, scale, clamp)
    bands = [Predictor("suitability")]
    layout = RasterLayout(stack.grid, stack.extent, bands, metadata=label.metadata)

    def paint(block: Block) -> tuple[Window, Floats]:
        return block.window, block.spread(predict(block.values), layout.nodata, layout.dtype)

    write_raster(path, layout, stack.scan(paint, progress), progress)
