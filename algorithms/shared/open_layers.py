"""Layers of the project whose files a run replaces.

An open layer goes on reading the replaced file, and on Windows it blocks the rename. So it is
closed for the moment of the rename, and opened again whether or not that succeeds.
"""

import os
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from qgis.core import QgsDataProvider, QgsMapLayer, QgsProject, QgsProviderRegistry
from qgis.PyQt.QtCore import QCoreApplication, QObject, pyqtSignal, pyqtSlot
from qgis.PyQt.QtXml import QDomDocument

from nichetune.engine.core.errors import user_error
from nichetune.engine.core.files import release_files

_SECONDS_TO_ANSWER = 10  # a script may be blocking the main thread until the run ends


class _MainThread(QObject):
    """Calls functions on the main thread, which owns the layers, in the order given."""

    asked = pyqtSignal(object)

    def __init__(self) -> None:
        super().__init__()
        self.moveToThread(QCoreApplication.instance().thread())
        self.asked.connect(self._answer)

    @pyqtSlot(object)  # type: ignore[untyped-decorator]
    def _answer(self, work: Callable[[], None]) -> None:
        work()

    def call(self, work: Callable[[], None]) -> None:
        done = threading.Event()

        def answer() -> None:
            try:
                work()
            finally:
                done.set()

        self.asked.emit(answer)
        done.wait(_SECONDS_TO_ANSWER)


_main_thread = _MainThread()


@contextmanager
def releasing_layers(project: QgsProject | None) -> Iterator[None]:
    """Inside the block, the engine's renames close and reopen the project's layers."""
    token = release_files.set(lambda paths: _released(project, paths))
    try:
        yield
    finally:
        release_files.reset(token)


@contextmanager
def _released(project: QgsProject | None, paths: list[Path]) -> Iterator[None]:
    if project is None or not project.count():
        yield
        return
    closed: list[tuple[str, str, QDomDocument]] = []
    edited: list[str] = []

    def close() -> None:
        layers = [layer for layer in project.mapLayers().values() if _reads(layer, paths)]
        edited.extend(layer.name() for layer in layers if layer.isEditable())
        if layers and not edited:
            _stop_drawing()
            for layer in layers:
                style = QDomDocument()
                layer.exportNamedStyle(style)
                closed.append((layer.id(), layer.source(), style))
                _set_source(layer, "")

    def reopen() -> None:
        for identifier, source, style in closed:
            if (layer := project.mapLayer(identifier)) is not None:
                _set_source(layer, source)
                layer.importNamedStyle(style, QgsMapLayer.StyleCategory.Symbology)
                layer.triggerRepaint()

    _main_thread.call(close)
    try:
        if edited:
            raise user_error(
                "The layer “{name}” is being edited, so its file cannot be replaced. Stop "
                "editing it, or give the output another name.",
                name=edited[0],
            )
        yield
    finally:
        _main_thread.call(reopen)


def _reads(layer: QgsMapLayer, paths: list[Path]) -> bool:
    """Whether a layer's file is one of these, or lies in one of them."""
    file = (
        QgsProviderRegistry.instance().decodeUri(layer.providerType(), layer.source()).get("path")
    )
    if not file:
        return False
    real = Path(os.path.realpath(file))
    return real in paths or real.parent in paths


def _set_source(layer: QgsMapLayer, source: str) -> None:
    options = QgsDataProvider.ProviderOptions()
    layer.setDataSource(source, layer.name(), layer.providerType(), options)


def _stop_drawing() -> None:
    """A map that is being drawn holds files of its own."""
    from qgis.utils import iface  # late: in a plain script, it would install QGIS's error hooks

    for canvas in iface.mapCanvases() if iface else ():
        canvas.waitWhileRendering()
        canvas.stopRendering()  # the previews of what lies around the view
