"""The suitability map, and the label in its metadata that says how it was made."""

import os
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from osgeo import gdal

from nichetune.engine.core.arrays import Floats
from nichetune.engine.core.errors import user_error
from nichetune.engine.core.files import PathLike
from nichetune.engine.core.gdal_errors import gdal_errors
from nichetune.engine.core.progress import Progress
from nichetune.engine.core.settings import Scale
from nichetune.engine.data.predictors import Predictor
from nichetune.engine.data.tables import Table
from nichetune.engine.evaluation.outcomes import Outcome
from nichetune.engine.geo.grid import Window
from nichetune.engine.maps.ensemble import Ensemble
from nichetune.engine.raster.bands import MISSING, Band, cannot_read
from nichetune.engine.raster.stack import Block, Stack
from nichetune.engine.raster.writer import RasterLayout, write_rasters
from nichetune.engine.store.tuned_model import TunedModel

CONTENT_KEY = "NICHETUNE_CONTENT"
"""The metadata item that says what a map shows, when that is not suitability."""
AROUND_RECORDS_KEY = "NICHETUNE_CUT_AROUND_RECORDS"
"""The metadata item of predictors that were cut to an area drawn around records."""


@dataclass(frozen=True)
class MapLabel:
    """Which model, candidate and options made a map."""

    model: str
    species: str
    candidate: str
    """A candidate's name, mean_equal or mean_akaike; `Ensemble.named` takes each."""
    scale: Scale
    clamp: bool

    @classmethod
    def of(cls, ensemble: Ensemble, scale: Scale, clamp: bool) -> "MapLabel":
        """The label of an ensemble's map."""
        return cls(ensemble.model.identity, ensemble.model.species, ensemble.name, scale, clamp)

    @classmethod
    def parse(cls, items: dict[str, str]) -> "MapLabel | None":
        """The inverse of `metadata`; None if the items hold no whole label."""
        try:
            return cls(
                items["NICHETUNE_MODEL"],
                items.get("NICHETUNE_SPECIES", ""),
                items["NICHETUNE_CANDIDATE"],
                Scale(items["NICHETUNE_SCALE"]),
                items["NICHETUNE_CLAMP"] == "true",
            )
        except (KeyError, ValueError):
            return None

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


def read_metadata(path: PathLike) -> dict[str, str]:
    """A raster's metadata items."""
    with gdal_errors(cannot_read(os.fspath(path))):
        return gdal.Open(os.fspath(path)).GetMetadata()


def read_label(path: PathLike) -> MapLabel | None:
    """A suitability map's label; None for any raster that is not such a map of NicheTune's."""
    items = read_metadata(path)
    return None if CONTENT_KEY in items else MapLabel.parse(items)


def require_uncut(bands: Sequence[Band]) -> None:
    """Refuse, for a hidden model's map, rasters whose own outline was drawn around records."""
    for path in dict.fromkeys(band.source.path for band in bands):
        if AROUND_RECORDS_KEY in read_metadata(path):
            raise user_error(
                "{path} was cut to an area drawn around records, so a map's outline would "
                "give them away. With HIDE_RECORDS, align the predictors to a wider region, "
                "and give that area to nichetune:tune as STUDY_AREA.",
                path=path,
            )


def write_suitability(
    model: TunedModel,
    outcome: Outcome,
    stack: Stack,
    path: PathLike,
    scale: Scale,
    clamp: bool,
    progress: Progress,
) -> None:
    """Map one candidate over a stack that holds the model's predictors in the model's order.

    A hidden model is mapped over the whole rasters, since a study area can outline its records.
    """
    if model.records_hidden:
        require_uncut(stack.bands)
        stack = Stack(stack.bands)
    write_ensemble(Ensemble.single(model, outcome), stack, path, None, scale, clamp, progress)


def write_ensemble(
    ensemble: Ensemble,
    stack: Stack,
    path: PathLike | None,
    spread_path: PathLike | None,
    scale: Scale,
    clamp: bool,
    progress: Progress,
) -> None:
    """Map an ensemble's suitability, its spread, or both."""
    predict = ensemble.predictor(scale, clamp, progress, with_spread=spread_path is not None)
    label = MapLabel.of(ensemble, scale, clamp).metadata
    maps = [(path, "suitability", label), (spread_path, "spread", label | {CONTENT_KEY: "spread"})]
    rows = [row for row, (target, _, _) in enumerate(maps) if target is not None]
    layouts = {
        target: RasterLayout(stack.grid, stack.extent, [Predictor(name)], metadata=items)
        for target, name, items in maps
        if target is not None
    }

    def paint(block: Block) -> tuple[Window, list[Floats]]:
        layers = predict(block.values)
        return block.window, [block.spread(layers[row, None], MISSING, "float32") for row in rows]

    write_rasters(layouts, stack.scan(paint, progress), progress)


def cut_metadata(bands: Iterable[Band], area: Table | None) -> dict[str, str]:
    """The mark of a raster made from these bands in this area, if its outline tells of records."""
    is_buffered = area is not None and "buffer_m" in area.columns  # as `study_area` writes it
    paths = {band.source.path for band in bands}
    is_cut = is_buffered or any(AROUND_RECORDS_KEY in read_metadata(path) for path in paths)
    return {AROUND_RECORDS_KEY: "true"} if is_cut else {}
