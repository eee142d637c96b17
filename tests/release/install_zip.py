"""Runs inside the QGIS desktop: Plugins > Install from ZIP, and then the main job."""

import json
import os
import traceback
from pathlib import Path

import pyplugin_installer
from qgis import processing, utils
from qgis.core import QgsSettings
from qgis.PyQt.QtCore import QTimer


def install_and_tune():
    try:
        assert "nichetune" not in utils.available_plugins
        pyplugin_installer.instance().installFromZipFile(os.environ["PLUGIN_ZIP"])
        processing.run("nichetune:tune", json.loads(os.environ["TUNE_PARAMETERS"]))
        QgsSettings().sync()
        import nichetune

        outcome = nichetune.__file__
    except BaseException:
        outcome = traceback.format_exc()
    Path(os.environ["OUTCOME"]).write_text(outcome, encoding="utf-8")
    os._exit(0)


# QGIS would show an error in a dialog, and wait for ever.
utils.showException = lambda *error, **_: traceback.print_exception(*error[:3])
QTimer.singleShot(0, install_and_tune)
