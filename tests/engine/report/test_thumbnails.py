import numpy as np
import pytest

from nichetune.engine.core.progress import LOGGED
from nichetune.engine.maps.suitability import read_label
from nichetune.engine.report import thumbnails
from nichetune.engine.workflows.predict import predict
from tests.helpers import read_tif


@pytest.mark.parametrize(("side", "step"), [(800, 1), (75, 2)])
def test_a_preview_holds_the_values_of_the_full_map(
    model, example, tmp_path, monkeypatch, side, step
):
    monkeypatch.setattr(thumbnails, "LONGEST_SIDE", side)
    rasters, outcome = [example.soil, example.climate], model.outcome("LQHP 3")
    predict(model, rasters, tmp_path / "full.tif", candidate="LQHP 3")
    cells = thumbnails.Previews(model, rasters, LOGGED)
    *_, path = cells.write(model, outcome, tmp_path / "preview", LOGGED)
    expected = read_tif(tmp_path / "full.tif")[step // 2 :: step, step // 2 :: step]
    assert cells.step == step
    np.testing.assert_allclose(read_tif(path), expected, rtol=1e-6)
    assert read_label(path) is None


def test_a_slow_map_comes_after_a_coarse_one(model, example, tmp_path, monkeypatch):
    monkeypatch.setattr(thumbnails, "_SECONDS_TO_FIRST_MAP", 1e-5)
    cells = thumbnails.Previews(model, [example.climate, example.soil], LOGGED)
    coarse, fine = cells.write(model, model.selected, tmp_path / "preview", LOGGED)
    stride = int(coarse.stem.rpartition("_")[2])
    expected = read_tif(fine)[stride // 2 :: stride, stride // 2 :: stride]
    assert stride > 1
    np.testing.assert_allclose(read_tif(coarse), expected, rtol=1e-6)
