"""The files of one species: their names, and writing them."""

import hashlib
import re
import unicodedata
from pathlib import Path

from nichetune.engine.core.progress import Progress
from nichetune.engine.data.table_writer import write_table
from nichetune.engine.maps.carry_over import scenario_stack
from nichetune.engine.maps.ensemble import Ensemble
from nichetune.engine.maps.matching import as_trained
from nichetune.engine.maps.qml import write_styles
from nichetune.engine.maps.suitability import write_ensemble, write_suitability
from nichetune.engine.raster.stack import Stack
from nichetune.engine.store.model_file import write_model
from nichetune.engine.store.tuned_model import TunedModel
from nichetune.engine.workflows.report import report
from nichetune.engine.workflows.species.plan import Products

_LONGEST = 48
_WINDOWS_DEVICE = re.compile(r"con|prn|aux|nul|(com|lpt)\d")
# Each of these names can be told from its file name in any letter case, so none can collide.
_USUAL = re.compile(r"[A-Z][a-z]+( [a-z0-9]+)+|[a-z0-9]+")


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
    for name, rasters in products.projections.items():
        scenario = scenario_stack(model, rasters, stack, products.matching, progress)
        path, selected = folder / projection_file(name), Ensemble.single(model, model.selected)
        write_ensemble(selected, scenario, path, None, scale, clamp, progress)
    write_styles(folder, scale)
    write_table(model.results, folder / "results.csv")
    write_table(model.fold_results, folder / "fold_results.csv")
    write_model(model, folder / "model.nichetune")
    if products.report:
        sources = [] if stack is None else [band.source for band in stack.bands]
        report(
            model, folder / "report.html", sources, matching=as_trained(model), progress=progress
        )
