"""The tutorial with every input left as its dialog offers it. A part of scenario.py."""

import processing
from qgis.core import (
    Qgis,
    QgsProcessingException,
    QgsProcessingOutputLayerDefinition,
    QgsProcessingUtils,
    QgsRasterLayer,
)
from qgis.PyQt.QtCore import Qt
from qgis.PyQt.QtWidgets import QTableView

from dev.desktop import pause


def rows(layer):
    names = [name for name in layer.fields().names() if name != "fid"]
    return [
        {name: None if str(row[name]) == "NULL" else row[name] for name in names}
        for row in layer.getFeatures()
    ]


def offered(dialog):
    """The names of the layers in a dialog's boxes."""

    def name(value):
        if isinstance(value, list):
            return list(map(name, value))
        return QgsProcessingUtils.mapLayerFromString(value, dialog.processingContext()).name()

    wrappers = dialog.mainWidget().wrappers
    return {
        box.name(): name(value)
        for box in dialog.algorithm().parameterDefinitions()
        if box.type() in ("source", "raster", "multilayer")
        and (value := wrappers[box.name()].parameterValue())
    }


def offered_by(desktop, algorithm):
    dialog = desktop.dialog(algorithm)
    found = offered(dialog)
    dialog.close()
    return found


def ticked(desktop):
    nodes = desktop.project.layerTreeRoot().findLayers()
    return [node.name() for node in nodes if node.isVisible() and node.layer().isSpatial()]


def table(desktop, layer):
    """What a layer's attribute table shows when it opens."""
    window = desktop.iface.showAttributeTable(layer)
    view = window.findChild(QTableView, "mTableView")
    model = view.model()
    yield lambda: model.rowCount()
    lines, columns = range(model.rowCount()), range(model.columnCount())
    colours = (model.index(line, 0).data(Qt.ItemDataRole.BackgroundRole) for line in lines)
    shown = {
        "columns": [model.headerData(column, Qt.Orientation.Horizontal) for column in columns],
        "rows": [[str(model.index(line, column).data()) for column in columns] for line in lines],
        "colours": [colour.name() if colour else "" for colour in colours],
    }
    window.close()
    return shown


def look(desktop):
    """The layers that are drawn, the rasters' legends and the table of results."""
    model = desktop.iface.layerTreeView().layerTreeModel()
    legends = {
        node.name(): [
            str(n.data(Qt.ItemDataRole.DisplayRole)) for n in model.layerLegendNodes(node)
        ]
        for node in desktop.project.layerTreeRoot().findLayers()
        if isinstance(node.layer(), QgsRasterLayer)
    }
    results = yield from table(desktop, desktop.layer("Results ·"))
    return {"ticked": ticked(desktop), "legends": legends, "table": results}


def switch_occurrences(desktop):
    """The partition, and whether it has regions, after each of three changes to the dialog."""
    if Qgis.versionInt() < 34400:
        return None
    dialog, seen = desktop.dialog("tune"), []
    plain, folded = desktop.layer("Occurrences (gbif"), desktop.layer("Records by fold")
    for change in ({"OCCURRENCES": plain.id()}, {"OCCURRENCES": folded.id()}, {"PARTITION": 2}):
        dialog.setParameters(change)
        values = dialog.createProcessingParameters()
        seen.append([values["PARTITION"], bool(values["FOLD_REGIONS"])])
    dialog.close()
    return seen


def follow_changes(desktop):
    """What a change of occurrences or folds would do to the other boxes, from QGIS 3.44 on."""
    if Qgis.versionInt() < 34400:
        return None
    dialog = desktop.dialog("tune")
    values, mode = dialog.createProcessingParameters(), Qgis.ProcessingMode
    follow = dialog.algorithm().autogenerateParameterValues
    plain = desktop.layer("Occurrences (gbif").id()
    seen = {
        "batch": follow(values | {"PARTITION": 0}, "OCCURRENCES", mode.Batch),
        "own": follow(values | {"FOLD_REGIONS": "mine.gpkg"}, "PARTITION", mode.Standard),
        "left": follow(
            values | {"OCCURRENCES": plain, "PARTITION": 0}, "OCCURRENCES", mode.Standard
        ),
    }
    dialog.close()
    return seen


def study_by_defaults(desktop):
    folder, project, canvas = desktop.folder / "study", desktop.project, desktop.iface.mapCanvas()
    yield from desktop.use("exampledata", SIZE=60, OUTPUT_FOLDER=str(folder))
    yield pause(0.1)
    island, view = desktop.layer("Elevation").extent(), canvas.extent()
    start = {"shows_all": view.contains(island), "share_of_canvas": island.area() / view.area()}
    seen = {"start": start | {"ticked": ticked(desktop)}, "offered": {}}

    def saved(file):
        return QgsProcessingOutputLayerDefinition(str(folder / file), project)

    grid = {"FEATURE_CLASSES": ["L", "LQ", "LQH", "LQHP"], "MULTIPLIERS": "1,3"}
    for step, given in {
        "importoccurrences": {"OUTPUT": saved("records.gpkg")},
        "partitionblock": {},
        "tune": grid | {"RESULTS": saved("results.gpkg"), "REPORT": None},
        "predict": {},
        "novelty": {},
        "threshold": {},
        "threshold again": {},
        "rangechange": {},
    }.items():
        dialog = desktop.dialog(step.split()[0], **given)
        seen["offered"][step] = offered(dialog)
        run = yield from desktop.run(dialog)
        dialog.close()
        seen["log"] = seen.get("log", "") + run["log"]
    seen["end"] = yield from look(desktop)
    seen["stored"] = rows(desktop.layer("Results ·"))
    seen["switched"] = switch_occurrences(desktop)
    seen["followed"] = follow_changes(desktop)

    dialog = desktop.dialog("tune", PARTITION=0, FOLD_REGIONS=desktop.layer("Preview").id())
    seen["refusal"] = (yield from desktop.run(dialog))["log"]
    dialog.close()
    try:
        seen["script"] = str(processing.run("nichetune:importance", {}))
    except QgsProcessingException as error:
        seen["script"] = str(error)

    project.write(str(folder / "study.qgz"))
    project.clear()
    seen["in_new_project"] = offered_by(desktop, "predict")
    project.read(str(folder / "study.qgz"))
    yield pause(0.1)
    seen["reopened"] = yield from look(desktop)
    seen["offered_again"] = offered_by(desktop, "rangechange")
    project.clear()
    return seen
