import shutil
from pathlib import Path

import numpy as np
import pytest

from dev.desktop import launch
from nichetune.engine.raster.stack import Stack
from tests.helpers import write_tif

NAMES = ["bio1", "rain, mm", "soil"]


@pytest.mark.skipif(
    not shutil.which("xvfb-run"),
    reason="the desktop needs a virtual screen: install xvfb and xauth",
)
def test_the_lists_follow_the_rasters_in_every_kind_of_dialog(tmp_path):
    write_tif(tmp_path / "stack.tif", np.arange(12.0).reshape(3, 2, 2), names=NAMES)
    seen = launch(Path(__file__).with_name("band_lists_scenario.py"), tmp_path, timeout=120)
    assert (seen["before"], seen["after"]) == ([], NAMES)
    written = Stack.open(tmp_path / "out.tif").predictors
    assert [(p.name, p.categorical) for p in written] == [("rain, mm", False), ("soil", True)]
    assert seen["batch"] == [[[], None], [NAMES, "bio1,soil"]]
    assert seen["modeler"] == "bio1,soil"
