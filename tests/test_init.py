import importlib
import subprocess
import sys

import geopandas as gpd
import numpy as np
import pandas as pd
import pytest

import nichetune as nt
from tests.docs.manual import ROOT, documented_names
from tests.helpers import read_tif


def run_python(code):
    return subprocess.check_output([sys.executable, "-c", code], text=True).strip()


def test_nt_gives_exactly_the_documented_names():
    documented = documented_names()
    assert dir(nt) == sorted(documented)
    for name, module in documented.items():
        assert (
            getattr(nt, name) is vars(importlib.import_module(f"nichetune.engine.{module}"))[name]
        )


def test_no_subpackage_can_shadow_a_name():
    assert {path.stem for path in ROOT.iterdir()} & set(dir(nt)) == set()


def test_an_unknown_name_is_an_attribute_error():
    with pytest.raises(AttributeError, match="no attribute 'tuen'"):
        nt.tuen  # noqa: B018


def test_names_load_on_first_use():
    loaded = "print('nichetune.engine' in sys.modules, 'numpy' in sys.modules)"
    steps = ["import sys, nichetune as nt; dir(nt)", "nt.Tuning", "nt.tune"]
    printed = run_python("; ".join(f"{step}; {loaded}" for step in steps))
    assert printed.splitlines() == ["False False", "True False", "True True"]


def test_help_works_without_scikit_learn():
    code = """
import pydoc, sys
sys.modules["sklearn"] = None
import nichetune as nt
pydoc.render_doc(nt)
try:
    nt.NicheEstimator
except AttributeError as error:
    print(error)
"""
    assert run_python(code).startswith("nichetune.NicheEstimator needs the package sklearn")


def test_editors_see_every_name():
    """A stub exports only what it imports as `name as name`."""
    stub = (ROOT / "__init__.pyi").read_text("utf-8")
    assert [name for name in dir(nt) if f" {name} as {name}" not in stub] == []


def test_each_module_of_the_released_manual_still_defines_its_names():
    released = documented_names(ROOT / "tests/docs/released/scripting.md")
    assert len(set(released.values())) == 41
    for name, module in released.items():
        path = f"nichetune.engine.{module}"
        thing = getattr(importlib.import_module(path), name)
        assert thing is getattr(nt, name)
        assert f"{thing.__module__}.".startswith(f"{path}."), f"{path} only imports {name}"


def test_a_model_saves_and_maps_as_the_functions_do(model, model_file, example, tmp_path):
    model.save(tmp_path / "saved.nichetune")
    assert (tmp_path / "saved.nichetune").read_bytes() == model_file.read_bytes()
    rasters = [example.future_climate, example.soil]
    model.predict(rasters, tmp_path / "method.tif", scale=nt.Scale.RAW)
    nt.predict(model_file, rasters, tmp_path / "function.tif", scale=nt.Scale.RAW)
    np.testing.assert_array_equal(
        *(read_tif(tmp_path / f"{n}.tif") for n in ("method", "function"))
    )


def test_a_model_predicts_the_map_at_points_and_for_rows(model, example, tmp_path):
    rasters = [example.climate, example.soil]
    model.predict(rasters, tmp_path / "map.tif")
    records = model.samples.records
    expected = read_tif(tmp_path / "map.tif").ravel()[
        model.samples.grid.cells(records.x, records.y)
    ]
    points = gpd.GeoDataFrame(geometry=gpd.points_from_xy(records.x, records.y), crs=4326)
    at_points = model.predict(points.to_crs(3857), predictors=rasters)
    np.testing.assert_allclose(at_points["suitability"], expected, atol=1e-6)
    rows = pd.DataFrame(records.values, columns=[p.name for p in model.samples.predictors])
    np.testing.assert_allclose(
        model.predict(rows.iloc[:, ::-1])["suitability"], expected, atol=1e-6
    )


@pytest.mark.parametrize("rasters", ["climate.tif", ["climate.tif", "soil.tif"]])
def test_a_map_needs_an_output(model, rasters):
    with pytest.raises(nt.NicheTuneError, match="OUTPUT"):
        model.predict(rasters)
