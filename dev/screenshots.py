"""Follow docs/tutorial.md in the real desktop, and save its pictures in docs/images.

Usage: ./run python -m dev.screenshots [NAME...]
"""

import os
import sys
import tempfile
from pathlib import Path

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


def _window(desktop: Desktop, name: str) -> Steps:
    """A picture of the main window, with its layers and its view as the last step left them."""
    _only_layers_panel(desktop)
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
    """The tutorial's steps, in its order, with each dialog as it opens."""
    _arrange(desktop)
    _only_layers_panel(desktop)
    use, figures = desktop.use, str(desktop.folder / "figures")
    for step in ("exampledata", "importoccurrences", "partitionblock"):
        yield from use(step)
    yield from _window(desktop, "folds")

    dialog = desktop.dialog("tune")
    dialog.resize(900, 700)
    yield from desktop.screenshot(desktop.folder / "tune.png", dialog)
    dialog.close()
    yield from use("tune")
    yield from _window(desktop, "overview")
    table = desktop.iface.showAttributeTable(desktop.layer("Results ·"))
    yield pause(0.5)
    table.setFixedSize(1100, 330)
    yield from desktop.screenshot(desktop.folder / "results.png", table)
    table.close()
    yield from use("report", FIGURES=figures)
    _only_layers_panel(desktop)
    yield from _panel(desktop)
    for step in ("predict", "novelty", "threshold", "threshold", "rangechange"):
        yield from use(step)
    yield from _window(desktop, "change")
    yield from use("scenarios", DISPERSAL_DISTANCE=2000, FIGURES=figures)
    yield from _window(desktop, "consensus")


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
    canvas = desktop.iface.mapCanvas()
    canvas.setExtent(desktop.layer("Elevation").extent())
    canvas.refresh()
    yield from desktop.screenshot(desktop.folder / "panel.png")
    dock.close()
    window.resize(size)
    yield pause(0.5)
    canvas.setExtent(desktop.layer("Elevation").extent())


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
