"""What a user does in the one launch of the desktop. It runs inside QGIS, and only observes."""

import os
import sys
from contextlib import suppress
from itertools import count
from pathlib import Path

import processing
from processing.gui.BatchAlgorithmDialog import BatchAlgorithmDialog
from qgis.core import (
    QgsApplication,
    QgsFeatureRequest,
    QgsProcessingFeatureSourceDefinition,
    QgsProcessingOutputLayerDefinition,
    QgsRasterLayer,
    QgsVectorLayer,
)
from qgis.PyQt.QtWidgets import QTextEdit

from dev.desktop import pause, play
from tests.desktop.study_scenario import rows, study_by_defaults

MONTANA = "Virtualis montana"


def describe(node):
    layer = node.layer()
    renderer = layer.renderer()
    found = {
        "name": layer.name(),
        "group": node.parent().name(),
        "ticked": node.itemVisibilityChecked(),
        "renderer": renderer and renderer.type(),
    }
    if isinstance(layer, QgsVectorLayer):
        found |= {"rows": rows(layer), "labelled": layer.labelsEnabled()}
        if found["renderer"] == "categorizedSymbol":
            found["colours"] = {c.label(): c.symbol().color().name() for c in renderer.categories()}
    return found


def use(desktop, algorithm, **parameters):
    """Run a dialog, and note the layers that it loaded, from the top down."""
    before = set(desktop.project.mapLayers())
    run = yield from desktop.use(algorithm, **parameters)
    nodes = desktop.project.layerTreeRoot().findLayers()
    run["layers"] = [describe(node) for node in nodes if node.layerId() not in before]
    run["tree"] = [[node.name(), node.itemVisibilityChecked()] for node in nodes]
    run["rasters"] = [node.name() for node in nodes if isinstance(node.layer(), QgsRasterLayer)]
    yield pause(0)
    run["active"] = desktop.iface.activeLayer().name()
    return run


def step(algorithm, *outputs, **parameters):
    temporary = dict.fromkeys(outputs or ["OUTPUT"], "TEMPORARY_OUTPUT")
    return processing.run(f"nichetune:{algorithm}", parameters | temporary)


def chains(desktop, data, rasters):
    """Each chain from its dialog, and the same by its steps."""
    seen = {}
    download = {"INPUT": data["DOWNLOAD"]}
    seen["downloadtomap"] = yield from use(desktop, "downloadtomap", **download, **rasters)
    records = step("importoccurrences", **download)["OUTPUT"]
    area = step("studyarea", OCCURRENCES=records)["OUTPUT"]
    stack = step("alignpredictors", **rasters, STUDY_AREA=area)["OUTPUT"]
    tuned = step("tune", "RESULTS", OCCURRENCES=records, PREDICTORS=[stack], STUDY_AREA=area)
    seen["downloadtomap"]["steps"] = [rows(tuned["RESULTS"])]

    study = {"OCCURRENCES": data["OCCURRENCES"], "SPECIES": MONTANA, **rasters}
    seen["comparefolds"] = yield from use(desktop, "comparefolds", **study)
    tuned = step("tune", "RESULTS", "MODEL", "SUITABILITY", **study)
    checkered = step("tune", "RESULTS", **study, PARTITION=2)
    seen["comparefolds"]["steps"] = [rows(tuned["RESULTS"]), rows(checkered["RESULTS"])]

    future, model = [data["FUTURE_PREDICTORS"]], tuned["MODEL"]
    seen["futurerange"] = yield from use(desktop, "futurerange", **study, FUTURE_PREDICTORS=future)
    scenario = {"MODEL": model, "PREDICTORS": future + rasters["CATEGORICAL_PREDICTORS"]}
    then, mess = step("predict", **scenario), step("novelty", **scenario)["OUTPUT"]
    before, after = (
        step("threshold", INPUT=path, MODEL=model)["OUTPUT"]
        for path in (tuned["SUITABILITY"], then["OUTPUT"])
    )
    change = step("rangechange", "OUTPUT", "SUMMARY", BEFORE=before, AFTER=after, NOVELTY=mess)
    seen["futurerange"]["steps"] = [rows(change["SUMMARY"])]
    return seen


def cancel(desktop, study):
    """Start a long run, and press Cancel twenty heartbeats after the fitting has begun."""
    folder = desktop.folder / "cancelled"
    folder.mkdir()
    files = {"RESULTS": "r.csv", "SUITABILITY": "s.tif", "MODEL": "m.nichetune"}
    outputs = {name: str(folder / file) for name, file in files.items()}
    dialog = desktop.dialog("tune", **study, **outputs, PARTITION=4, THREADS=1)
    log, beats = dialog.findChild(QTextEdit, "txtLog"), count()
    before = desktop.project.count()
    run = yield from desktop.run(dialog, lambda: "Folds" in log.toPlainText() and next(beats) >= 20)
    dialog.close()
    left = [path.name for path in folder.iterdir()]
    return run | {"files": left, "new_layers": desktop.project.count() - before}


def watch_renames(folder):
    """Return a list that gets each file that is open when it is renamed, as Windows forbids."""
    blocked = []

    def watch(event, arguments):
        if event == "os.rename" and str(arguments[1]).startswith(str(folder)):
            for link in Path("/proc/self/fd").iterdir():
                with suppress(OSError):
                    file = Path(os.readlink(link))
                    if {file, file.parent} & set(map(Path, arguments[:2])):
                        blocked.append(file.name)

    sys.addaudithook(watch)
    return blocked


def total(raster):
    block = raster.dataProvider().block(1, raster.extent(), raster.width(), raster.height())
    cells = range(raster.width() * raster.height())
    return sum(block.value(cell) for cell in cells if not block.isNoData(cell))


def run_again(desktop, study):
    """Run to the same files with other settings; note what the open layers and the files hold."""
    folder, seen = desktop.folder / "again", {}
    blocked = watch_renames(folder)

    def compare(path):
        layers = desktop.project.mapLayers().values()
        (layer,) = (each for each in layers if each.source().startswith(str(path)))
        read = total if path.suffix == ".tif" else rows
        return [read(layer), read(type(layer)(str(path))), type(layer.renderer()).__name__]

    def to_project(path):
        return QgsProcessingOutputLayerDefinition(str(path), desktop.project)

    files = {"SUITABILITY": folder / "s.tif", "RESULTS": folder / "r.gpkg"}
    of_chain = {"suitability": folder / "c.tif", "summary": folder / "c.csv"}
    future = {"FUTURE_PREDICTORS": [desktop.layer("Future climate").id()]}
    atlas = {"OUTPUT_FOLDER": str(folder / "atlas")}
    of_species = folder / "atlas/Virtualis_montana/suitability.tif"
    for multiplier in ("1", "8"):
        given = study | {"FEATURE_CLASSES": ["LQ"], "MULTIPLIERS": multiplier}
        yield from desktop.use("tune", **given, **{k: to_project(v) for k, v in files.items()})
        outputs = {name: to_project(path) for name, path in of_chain.items()}
        yield from desktop.use("futurerange", **given, **future, **outputs)
        yield from desktop.use("tunespecies", **given, **atlas)
        if not seen:
            desktop.iface.addRasterLayer(str(of_species), "Of the atlas")
        yield pause(0.5)
        paths = (*files.values(), *of_chain.values(), of_species)
        seen[multiplier] = {path.name: compare(path) for path in paths}
    yield from desktop.screenshot(folder / "desktop.png")
    dialog = desktop.dialog("tunespecies", **given, **atlas, PARTITION=5)
    failed = yield from desktop.run(dialog)
    dialog.close()
    return seen | {"blocked": blocked, "failed": [failed["succeeded"], compare(of_species)]}


def extra_keys_of_batch(desktop):
    """The keys that a row of the batch dialog passes besides the parameters."""
    algorithm = QgsApplication.processingRegistry().createAlgorithmById("nichetune:studyarea")
    dialog = BatchAlgorithmDialog(algorithm, desktop.iface.mainWindow())
    row, _ = dialog.mainWidget().parametersForRow(
        0, dialog.processingContext(), desktop.project, False
    )
    return sorted(set(row) - {definition.name() for definition in algorithm.parameterDefinitions()})


def scenario(desktop):
    seen = {"study": (yield from study_by_defaults(desktop))}
    seen["example"] = yield from use(desktop, "exampledata", SIZE=60)
    climate, soil = desktop.layer("Climate").id(), desktop.layer("Soil").id()
    rasters = {"PREDICTORS": [climate], "CATEGORICAL_PREDICTORS": [soil]}
    everyone = desktop.layer("Occurrences")
    everyone.selectByExpression(f"species = '{MONTANA}'")
    selection = QgsProcessingFeatureSourceDefinition(everyone.id(), selectedFeaturesOnly=True)
    memory = everyone.materialize(QgsFeatureRequest(everyone.selectedFeatureIds()))
    memory.setName("In memory")
    desktop.project.addMapLayer(memory)
    seen["n_selected"] = everyone.selectedFeatureCount()

    grid = {"FEATURE_CLASSES": ["L", "LQ"], "MULTIPLIERS": "1,2"}
    for name, records in (("memory", memory.id()), ("selection", selection)):
        study = {"OCCURRENCES": records, **rasters}
        seen[f"blocks of {name}"] = yield from use(desktop, "partitionblock", **study)
        seen[f"tune of {name}"] = yield from use(desktop, "tune", **study, **grid)
    everyone.removeSelection()
    seen["cancel"] = yield from cancel(desktop, {"OCCURRENCES": memory.id(), **rasters})

    seen["thin"] = yield from use(desktop, "thinoccurrences", OCCURRENCES=memory.id())
    future = [desktop.layer("Future climate").id(), soil]
    seen["predict"] = yield from use(desktop, "predict", PREDICTORS=future)
    seen["range"] = yield from use(desktop, "threshold", INPUT=seen["predict"]["results"]["OUTPUT"])
    seen |= yield from chains(desktop, seen["example"]["results"], rasters)
    seen["again"] = yield from run_again(desktop, {"OCCURRENCES": memory.id(), **rasters})
    return seen | {"batch": extra_keys_of_batch(desktop)}


play(scenario)
