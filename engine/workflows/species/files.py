"""The files of one species: their names, and writing them."""

import hashlib
import re
import unicodedata
from pathlib import Path

from osgeo import gdal

from nichetune.engine.core.colours import SUITABILITY
from nichetune.engine.core.gdal_errors import gdal_errors
from nichetune.engine.core.progress import Progress
from nichetune.engine.core.settings import Scale
from nichetune.engine.data.table_writer import write_table
from nichetune.engine.maps.matching import Matching
from nichetune.engine.maps.suitability import write_suitability
from nichetune.engine.raster.bands import cannot_read
from nichetune.engine.raster.stack import Stack
from nichetune.engine.store.model_file import write_model
from nichetune.engine.store.tuned_model import TunedModel
from nichetune.engine.workflows.predict import predict
from nichetune.engine.workflows.report import report
from nichetune.engine.workflows.species.plan import Products

_LONGEST = 48
_WINDOWS_DEVICE = re.compile(r"con|prn|aux|nul|(com|lpt)\d")
# Each of these names can be told from its file name in any letter case, so none can collide.
_USUAL = re.compile(r"[A-Z][a-z]+( [a-z0-9]+)+|[a-z0-9]+")
_STYLE = """<!DOCTYPE qgis>
<qgis version="3.40" styleCategories="Symbology">
  <pipe>
    <rasterrenderer type="singlebandpseudocolor" band="1" opacity="1"
        classificationMin="0" classificationMax="{top}">
      <rastershader>
        <colorrampshader colorRampType="INTERPOLATED" minimumValue="0" maximumValue="{top}">
{items}
        </colorrampshader>
      </rastershader>
    </rasterrenderer>
  </pipe>
</qgis>
"""


def safe_name(name: str) -> str:
    """A folder name that is valid on Windows and no other name's, even where case is ignored.

    “Abies alba” becomes Abies_alba and a code such as awt01 stays; any other name also gets a
    fingerprint of its exact spelling. The result depends on this name alone.
    """
    if _USUAL.fullmatch(name) and len(name) <= _LONGEST and not _WINDOWS_DEVICE.fullmatch(name):
        return name.replace(" ", "_")
    mark = hashlib.sha256(name.encode("utf-8", "surrogatepass")).hexdigest()[:12]
    return f"{_plain_letters(name) or 'species'}-{mark}"


def projection_file(scenario: str) -> str:
    """The name of a scenario's map."""
    return f"projection_{_plain_letters(scenario)}.tif"


def _plain_letters(name: str) -> str:
    """The start of a name without accents, and with one underscore for any other signs."""
    bare = "".join(c for c in unicodedata.normalize("NFKD", name) if not unicodedata.combining(c))
    return "_".join(re.findall("[A-Za-z0-9]+", bare))[:_LONGEST]


def write_files(
    model: TunedModel, stack: Stack | None, products: Products, folder: Path, progress: Progress
) -> None:
    """Write the maps, tables, model file and report."""
    scale, clamp = products.scale, products.clamp
    if stack is not None:
        path = folder / "suitability.tif"
        write_suitability(model, model.selected, stack, path, scale, clamp, progress)
        _write_style(path, scale)
    for name, rasters in products.projections.items():
        path, matching = folder / projection_file(name), products.matching
        predict(
            model, rasters, path, scale=scale, clamp=clamp, matching=matching, progress=progress
        )
        _write_style(path, scale)
    write_table(model.results, folder / "results.csv")
    write_table(model.fold_results, folder / "fold_results.csv")
    write_model(model, folder / "model.nichetune")
    if products.report:
        sources = [] if stack is None else [band.source for band in stack.bands]
        predictors = model.samples.predictors  # these are the very rasters that trained it
        names = {each.name: each.name for each in predictors if each.by_position}
        own = Matching(
            names,
            accept_units=True,
            classes={each.name: {} for each in predictors if each.categorical and not each.labels},
        )
        report(model, folder / "report.html", sources, matching=own, progress=progress)


def _write_style(raster: Path, scale: Scale) -> None:
    """Save `tune`'s colours beside a map, without QGIS, which workers lack."""
    top = 100.0 if scale is Scale.CUMULATIVE else 1.0
    if scale is Scale.RAW:
        with gdal_errors(cannot_read(str(raster))), gdal.Open(str(raster)) as dataset:
            top = dataset.GetRasterBand(1).ComputeRasterMinMax()[1]
    values = [top * step / (len(SUITABILITY) - 1) for step in range(len(SUITABILITY))]
    items = "\n".join(
        f'          <item value="{value}" color="{colour}" alpha="255" label="{value:.3g}"/>'
        for value, colour in zip(values, SUITABILITY, strict=True)
    )
    raster.with_suffix(".qml").write_bytes(_STYLE.format(top=top, items=items).encode())
