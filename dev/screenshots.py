"""Follow docs/tutorial.md in the real desktop, and save its pictures in docs/images.

Usage: ./run python -m dev.screenshots [NAME...]
"""

import os
import sys
import tempfile
from pathlib import Path
from typing import Any

from dev.desktop import ROOT, Desktop, Steps, launch, pause, play

_WIDEST = 1300


def _only_layers_panel(desktop: Desktop) -> None:
    """Close the other panels: the Results Viewer shows paths."""
    from qgis.PyQt.QtCore import Qt
    from qgis.PyQt.QtWidgets import QDockWidget

    window = desktop.iface.mainWindow()
    for dock in window.findChildren(QDockWidget):
        if dock.objectName() == "Layers":
            window.resizeDocks([dock], [390], Qt.Orientation.Horizontal)
        else:
            dock.close()


def _window(desktop: Desktop, name: str, *shown: Any) -> Steps:
    """A picture of the main window with only these layers ticked and open."""
    _only_layers_panel(desktop)
    for node in desktop.project.layerTreeRoot().findLayers():
        node.setItemVisibilityChecked(node.layer() in shown)
        node.setExpanded(node.layer() in shown)
    yield pause(0.5)
    desktop.iface.mapCanvas().setExtent(desktop.layer("Elevation").extent())
    desktop.iface.mapCanvas().refresh()
    yield from desktop.screenshot(desktop.folder / f"{name}.png")


def _arrange(desktop: Desktop) -> None:
    from qgis.PyQt.QtCore import Qt
    from qgis.PyQt.QtWidgets import QToolBar

    window = desktop.iface.mainWindow()
    for bar in window.findChildren(QToolBar, options=Qt.FindChildOption.FindDirectChildrenOnly):
        bar.hide()
    window.statusBar().hide()
    window.resize(_WIDEST, 620)


def tutorial(desktop: Desktop) -> Steps:
    """The tutorial's steps, in its order."""
    _arrange(desktop)
    use, layer = desktop.use, desktop.layer
    data = (yield from use("exampledata"))["results"]
    yield from use("importoccurrences", INPUT=data["DOWNLOAD"])
    records, soil = layer("Occurrences (gbif"), layer("Soil").id()
    study = {
        "OCCURRENCES": records.id(),
        "PREDICTORS": [layer("Climate").id()],
        "CATEGORICAL_PREDICTORS": [soil],
    }
    yield from use("partitionblock", **study)
    folds = layer("Virtualis montana records"), layer("Preview"), layer("Elevation")
    yield from _window(desktop, "folds", *folds)

    dialog = desktop.dialog("tune", **study)
    dialog.resize(820, 640)
    yield from desktop.screenshot(desktop.folder / "tune.png", dialog)
    dialog.close()
    yield from use("tune", **study)
    now = layer("Virtualis montana suitability")
    yield from use("report", FIGURES=str(desktop.folder / "figures"))
    yield from _overview(desktop, now, records)
    yield from _panel(desktop)

    future = [layer("Future climate").id(), soil]
    then = (yield from use("predict", PREDICTORS=future))["results"]["OUTPUT"]
    mess = (yield from use("novelty", PREDICTORS=future))["results"]["OUTPUT"]
    before = (yield from use("threshold", INPUT=now.id()))["results"]["OUTPUT"]
    after = (yield from use("threshold", INPUT=then))["results"]["OUTPUT"]
    yield from use("rangechange", BEFORE=before, AFTER=after, NOVELTY=mess)
    yield from _window(desktop, "change", layer("Virtualis montana range change"))

    given = {"PREDICTORS": [layer("Climate").id(), soil], "DISPERSAL_DISTANCE": 2000}
    given["SCENARIO_FOLDER"] = data["SCENARIO_FOLDER"]
    yield from use("scenarios", **given, FIGURES=str(desktop.folder / "figures"))
    yield from _window(desktop, "consensus", layer("Agreement: ssp585 2081"))


def _overview(desktop: Desktop, suitability: Any, records: Any) -> Steps:
    """The tuned map under its records, as a user would drag them."""
    tree = desktop.project.layerTreeRoot()
    node = tree.findLayer(records)
    tree.findLayer(suitability).parent().insertChildNode(0, node.clone())
    node.parent().removeChildNode(node)
    records.renderer().symbol().setSize(1.5)
    yield from _window(desktop, "overview", records, suitability)


def _panel(desktop: Desktop) -> Steps:
    """The panel of candidates, on a smoother one than the selected."""
    from qgis.PyQt.QtWidgets import QDockWidget

    window = desktop.iface.mainWindow()
    size = window.size()
    window.resize(_WIDEST, 820)
    menus = (action.menu() for action in desktop.iface.pluginMenu().actions())
    next(menu for menu in menus if menu and menu.title() == "NicheTune").actions()[0].trigger()
    dock = window.findChild(QDockWidget, "NicheTuneCandidates")
    yield lambda: dock.plot.points
    dock.table.pick(next(row for row, _ in dock.plot.points if row.settings == "fc.LQ_rm.4"))
    yield lambda: not dock.busy.isVisible()
    desktop.iface.mapCanvas().zoomToFullExtent()
    yield from desktop.screenshot(desktop.folder / "panel.png")
    dock.close()
    window.resize(size)


def main() -> None:
    """Take the pictures, and store them small."""
    from PIL import Image

    images = ROOT / "docs/images"
    images.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        launch(ROOT / "dev/screenshots.py", folder)
        pictures = {path.name: path for path in folder.glob("*.png")}
        pictures["candidates.png"] = folder / "figures/tuning.png"
        pictures["agreement.png"] = folder / "figures/agreement.png"
        for file, path in pictures.items():
            if sys.argv[1:] and Path(file).stem not in sys.argv[1:]:
                continue
            picture = Image.open(path).convert("RGB")
            picture.thumbnail((_WIDEST, _WIDEST))
            picture.save(images / file, optimize=True)


if "SCENARIO_FOLDER" in os.environ:
    play(tutorial)
elif __name__ == "__main__":
    main()
