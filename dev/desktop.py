"""Drive the real QGIS desktop on a virtual screen, for tests and for the docs' screenshots.

Outside QGIS, `launch` runs a scenario file. Inside, that file passes a generator function to
`play`, and uses a `Desktop` to do what a user would. Each `yield` waits, with the event loop
running, until the yielded condition holds.
"""

import faulthandler
import json
import os
import shutil
import subprocess
import sys
import tempfile
import time
import traceback
from collections.abc import Callable, Generator
from pathlib import Path
from typing import Any

Steps = Generator[Callable[[], Any], None, Any]
ROOT = Path(__file__).resolve().parents[1]


def launch(scenario: Path, folder: Path, language: str = "en", timeout: float = 900) -> Any:
    """Run a scenario in `folder`, in a new profile, and return what its generator returns."""
    with tempfile.TemporaryDirectory() as profiles:
        settings = Path(profiles, "profiles/default/QGIS")
        settings.mkdir(parents=True)
        shutil.copy(ROOT / "dev/QGIS3.ini", settings)
        outcome = Path(profiles, "outcome.json")
        environment = os.environ | {
            "QT_QPA_PLATFORM": "xcb",
            "PYTHONMALLOC": "debug",  # so that any use of a freed Python object crashes at once
            "QGIS_CUSTOM_CONFIG_PATH": profiles,
            "SCENARIO_OUTCOME": str(outcome),
            "SCENARIO_FOLDER": str(folder),
            "PYTHONPATH": os.pathsep.join([str(ROOT), os.environ["PYTHONPATH"]]),
        }
        command = ["xvfb-run", "-a", "-s", "-screen 0 1400x900x24", "timeout", str(timeout), "qgis"]
        command += ["--nologo", "--noversioncheck", "--lang", language, "--code", str(scenario)]
        done = subprocess.run(command, env=environment, cwd=folder, capture_output=True, text=True)
        if not outcome.exists():
            raise RuntimeError(f"QGIS ended with {done.returncode}:\n{done.stderr[-3000:]}")
        found = json.loads(outcome.read_text(encoding="utf-8"))
    if "error" in found:
        raise RuntimeError(found["error"])
    return found["result"]


def play(scenario: Callable[["Desktop"], Steps]) -> None:
    """Run a scenario inside QGIS, then quit."""
    from qgis.PyQt.QtCore import QTimer

    def finish(outcome: dict[str, Any]) -> None:
        Path(os.environ["SCENARIO_OUTCOME"]).write_text(json.dumps(outcome), encoding="utf-8")
        os._exit(0)

    def advance(steps: Steps | None, condition: Callable[[], Any]) -> None:
        try:
            steps = steps or scenario(Desktop())
            while condition():
                condition = next(steps)
            QTimer.singleShot(20, lambda: advance(steps, condition))
        except StopIteration as end:
            finish({"result": end.value})
        except BaseException:
            finish({"error": traceback.format_exc()})

    faulthandler.enable(sys.__stderr__)
    # QGIS would show an error in a slot in a dialog, which nobody is there to close.
    sys.excepthook = lambda *error: finish({"error": "".join(traceback.format_exception(*error))})
    QTimer.singleShot(200, lambda: advance(None, lambda: True))


def pause(seconds: float) -> Callable[[], bool]:
    """A condition that holds after a while."""
    end = time.monotonic() + seconds
    return lambda: time.monotonic() > end


class Desktop:
    """What a user can do in the main window."""

    def __init__(self) -> None:
        from qgis.core import QgsProject
        from qgis.utils import iface

        self.iface, self.project = iface, QgsProject.instance()
        self.folder = Path(os.environ["SCENARIO_FOLDER"])
        iface.mainWindow().setGeometry(0, 0, 1400, 900)

    def layer(self, start: str) -> Any:
        """The newest layer whose name starts like this."""
        found = [
            each for each in self.project.mapLayers().values() if each.name().startswith(start)
        ]
        if not found:
            raise LookupError(f"{start} is not among {list(self.project.mapLayers())}")
        return found[-1]

    def dialog(self, algorithm: str, **parameters: Any) -> Any:
        """Open an algorithm's dialog with these values filled in."""
        import processing

        dialog = processing.createAlgorithmDialog(f"nichetune:{algorithm}", parameters)
        dialog.setGeometry(200, 30, 1000, 840)
        dialog.show()
        return dialog

    def run(self, dialog: Any, cancel_when: Callable[[], Any] | None = None) -> Steps:
        """Press Run, and perhaps Cancel; return the results, the log and the heartbeats.

        A heartbeat is a turn of the event loop while the algorithm runs.
        """
        from qgis.PyQt.QtWidgets import QTextEdit

        endings, beats = [], []
        dialog.algorithmFinished.connect(lambda succeeded, _: endings.append(succeeded))
        log = dialog.findChild(QTextEdit, "txtLog")

        def until(condition: Callable[[], Any]) -> Callable[[], Any]:
            return lambda: beats.append(1) or endings or condition()

        # A refusal would open a message box, which nobody is there to close.
        accepted, why = dialog.algorithm().checkParameterValues(
            dialog.createProcessingParameters(), dialog.processingContext()
        )
        if not accepted:
            raise RuntimeError(f"The dialog refuses its values: {why}")
        dialog.runButton().click()
        if not dialog.cancelButton().isEnabled() and not endings:
            raise RuntimeError(f"The dialog did not start: {log.toPlainText()}")
        if cancel_when:
            yield until(cancel_when)
            dialog.cancelButton().click()
        yield until(lambda: False)
        return {
            "succeeded": endings[0],
            "results": {name: str(value) for name, value in dialog.results().items()},
            "log": log.toPlainText(),
            "heartbeats": len(beats),
        }

    def use(self, algorithm: str, **parameters: Any) -> Steps:
        """Open a dialog, run it, which must succeed, and close it."""
        dialog = self.dialog(algorithm, **parameters)
        run = yield from self.run(dialog)
        dialog.close()
        if not run["succeeded"]:
            raise RuntimeError(run["log"])
        return run

    def screenshot(self, path: Path, widget: Any = None) -> Steps:
        """Save a picture of a dialog, or of the main window once the map is drawn."""
        canvas = self.iface.mapCanvas()
        yield pause(0.6)
        yield lambda: not canvas.isDrawing()
        self.iface.messageBar().clearWidgets()
        yield pause(0.2)
        (widget or self.iface.mainWindow()).grab().save(str(path))
