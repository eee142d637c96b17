"""What a user does with the panel of candidates. It runs inside QGIS, and only observes."""

import shutil
import sys
from pathlib import Path

from qgis.PyQt.QtCore import Qt
from qgis.PyQt.QtTest import QTest
from qgis.PyQt.QtWidgets import QDockWidget, QPushButton
from qgis.utils import unloadPlugin

from dev.desktop import pause, play

LEFT = Qt.MouseButton.LeftButton


def previews(desktop):
    nodes = desktop.project.layerTreeRoot().findLayers()
    return [node.layer() for node in nodes if node.name().endswith("(preview)")]


def cells(table, column):
    return [table.topLevelItem(row).text(column) for row in range(table.topLevelItemCount())]


def look(desktop, dock, name):
    """Wait for the panel's work, then note what it shows, and keep a copy of its map."""
    yield lambda: not dock.busy.isVisible()
    shown = previews(desktop)
    for layer in shown:
        shutil.copy(layer.source(), desktop.folder / f"{name}.tif")
    yield pause(0.05)
    return {
        "maps": [layer.name() for layer in shown],
        "is_on_canvas": any(layer in desktop.iface.mapCanvas().layers() for layer in shown),
        "rows": cells(dock.table, 0),
        "curves": {curve.predictor.name: curve.clamped.tolist() for curve in dock.curves.curves},
        "status": dock.status.text(),
        "file": dock.file.filePath(),
        "can_select": dock.select.isEnabled(),
    }


def click_row(table, title):
    row = next(n for n, text in enumerate(cells(table, 0)) if text.rstrip(" ★□") == title)
    table.scrollToItem(table.topLevelItem(row))
    box = table.visualRect(table.model().index(row, 0))
    QTest.mouseClick(table.viewport(), LEFT, pos=box.center())


def sort_by(table, column):
    header = table.header()
    middle = header.rect().center()
    middle.setX(header.sectionViewportPosition(column) + header.sectionSize(column) // 2)
    QTest.mouseClick(header.viewport(), LEFT, pos=middle)
    return cells(table, column)


def type_file(dock, path):
    box = dock.file.lineEdit()
    box.selectAll()
    box.insert(str(path))
    QTest.keyClick(box, Qt.Key.Key_Return)


def tick(choice, *names):
    choice.showPopup()
    for name in names:
        box = choice.view().visualRect(choice.model().index(choice.findText(name), 0))
        QTest.mouseClick(choice.view().viewport(), LEFT, pos=box.center())
    choice.hidePopup()


def scenario(desktop):
    window, folder, seen = desktop.iface.mainWindow(), desktop.folder, {}
    rasters = [
        desktop.iface.addRasterLayer(str(folder / f"{name}.tif"), name)
        for name in ("climate", "soil")
    ]
    tuned = yield from desktop.use(
        "tune",
        OCCURRENCES=str(folder / "occurrences.csv"),
        SPECIES="Virtualis montana",
        PREDICTORS=[rasters[0].id()],
        CATEGORICAL_PREDICTORS=[rasters[1].id()],
        FEATURE_CLASSES=["L", "LQ"],
        MULTIPLIERS="1,2,12",
        N_BACKGROUND=1000,
        MODEL=str(folder / "tuned.nichetune"),
        REPORT="",
    )
    seen["loaded"] = sorted(name for name in sys.modules if name.startswith("nichetune.panel."))
    buttons = desktop.iface.messageBar().findChildren(QPushButton)
    next(button for button in buttons if button.text() == "Show candidates").click()
    dock = window.findChild(QDockWidget, "NicheTuneCandidates")
    seen["opened"] = (yield from look(desktop, dock, "opened")) | tuned["results"]
    seen["sorted"] = [sort_by(dock.table, 1), sort_by(dock.table, 1)]

    for title in (
        "L, multiplier 1",
        "LQ, multiplier 2",
        "L, multiplier 12",
    ):  # without waiting, so the last must win
        click_row(dock.table, title)
    seen["row"] = yield from look(desktop, dock, "row")
    (point,) = (point for row, point in dock.plot.points if row.title == "LQ, multiplier 12")
    QTest.mouseClick(dock.plot, LEFT, pos=point.toPoint())
    seen["point"] = yield from look(desktop, dock, "point")
    yield from desktop.screenshot(folder / "panel.png")

    dock.select.click()
    yield lambda: dock.file.filePath() != seen["opened"]["file"]
    seen["selected"] = yield from look(desktop, dock, "selected")
    dialog = desktop.dialog("report")
    seen["offered"] = dialog.createProcessingParameters()["MODEL"]
    dialog.close()
    dock.predict.click()
    dialog = dock._dialog
    seen["to save"] = dialog.createProcessingParameters()["PREDICTORS"]
    seen["its help"] = dialog.algorithm().shortHelpString()
    dialog.close()
    tick(dock.rasters, "climate")
    seen["too few"] = yield from look(desktop, dock, "too few")
    scratch = [each for each in desktop.project.mapLayers().values() if not each.isSpatial()]
    desktop.project.removeMapLayers([each.id() for each in scratch])
    desktop.project.write(str(folder / "project.qgs"))

    for path in sorted(Path(folder, "others").iterdir()):
        type_file(dock, path)
        unticked = yield from look(desktop, dock, path.stem)
        tick(dock.rasters, "climate", "soil")
        seen[path.stem] = (yield from look(desktop, dock, path.stem)) | {"unticked": unticked}

    type_file(dock, seen["opened"]["file"])
    yield lambda: not dock.busy.isVisible()
    desktop.project.read(str(folder / "project.qgs"))
    nodes = desktop.project.layerTreeRoot().findLayers()
    seen["reopened"] = {node.name(): node.layer() is not None for node in nodes}
    click_row(dock.table, "L, multiplier 2")
    seen["again"] = yield from look(desktop, dock, "again")
    dock.close()
    seen["closed"] = len(previews(desktop))
    desktop.project.clear()
    menus = (action.menu() for action in desktop.iface.pluginMenu().actions())
    next(menu for menu in menus if menu and menu.title() == "NicheTune").actions()[0].trigger()
    type_file(dock, seen["selected"]["file"])
    seen["empty project"] = yield from look(desktop, dock, "empty")
    (layer,) = previews(desktop)
    seen["is_in_view"] = desktop.iface.mapCanvas().extent().contains(layer.extent())
    del layer
    unloadPlugin("nichetune")
    yield pause(0.1)
    left = window.findChild(QDockWidget, "NicheTuneCandidates")
    return seen | {"unloaded": [len(previews(desktop)), left is None]}


play(scenario)
