from dataclasses import replace

import numpy as np
import pytest
from numpy.testing import assert_array_equal

from nichetune.engine.core.errors import NicheTuneError
from nichetune.engine.core.settings import Partitioning, Sampling, Scheme, Tuning
from nichetune.engine.workflows.align_predictors import align_predictors
from nichetune.engine.workflows.screen_predictors import screen_predictors
from nichetune.engine.workflows.study import Study
from nichetune.engine.workflows.tune import tune
from tests.helpers import Log, read_tif, write_tif
from tests.raster_files import edit, scanned

CODES = np.random.default_rng(1).choice(np.float32([1, 4, 7, 23]), (10, 10))
NUMBERS = np.random.default_rng(2).random((10, 10), dtype="float32")


def opened(rasters, log=None, **lists):
    return Study("unread.csv", rasters, **lists).stack(log or Log())


def kinds(stack):
    return {predictor.name: predictor.categorical for predictor in stack.predictors}


@pytest.fixture
def stack(tmp_path):
    return write_tif(
        tmp_path / "s.tif", [NUMBERS, NUMBERS**2, CODES], names=["t, °C", "bio12", "soil"]
    )


def test_bands_are_picked_and_marked_by_name(stack):
    found = opened(stack, bands="BIO12", categorical_bands=["Soil "])
    assert kinds(found) == {"bio12": False, "soil": True}
    assert_array_equal(scanned(found), [NUMBERS**2, CODES])
    assert kinds(opened(stack, bands=["t, °C"])) == {"t, °C": False}
    assert list(kinds(opened(stack, bands="bio12; t, °C"))) == ["t, °C", "bio12"]
    assert kinds(opened(stack, continuous_bands="soil"))["soil"] is False


@pytest.mark.parametrize(
    ("lists", "message"),
    [
        ({"bands": "bio12,bio13"}, "not given: bio13. The predictors are: t, °C, bio12, soil"),
        ({"categorical_bands": "soil", "continuous_bands": "soil"}, "both name soil"),
        ({}, r"“soil” \(1, 4, 7, 23\).*CATEGORICAL_BANDS=soil"),
    ],
)
def test_refusals(stack, lists, message):
    with pytest.raises(NicheTuneError, match=message):
        opened(stack, **lists)


def test_classes_are_neither_interpolated_nor_correlated_unasked(stack, tmp_path):
    for workflow in (align_predictors, screen_predictors):
        with pytest.raises(NicheTuneError, match="look like classes"):
            workflow(stack, tmp_path / "out.tif")
        workflow(stack, tmp_path / "out.tif", bands="bio12", categorical_bands="soil")
        assert kinds(opened(tmp_path / "out.tif")) == {"bio12": False, "soil": True}


@pytest.mark.parametrize(
    "name",
    [
        "soil",
        "SoilType",
        "landcover_2020",
        "LULC",
        "ESA_WorldCover",
        "geology",
        "ecoreg",
        "biome",
        "veg_class",
        "uso_suelo",
        "soil_ph_class",
        "forest_type",
        "land-use",
        "NLCD2019",
    ],
)
def test_names_of_classes(tmp_path, name):
    with pytest.raises(NicheTuneError, match="look like classes"):
        opened(write_tif(tmp_path / f"{name}.tif", CODES))
    for values in (NUMBERS, np.arange(100.0).reshape(10, 10), np.float32(CODES > 5)):
        assert kinds(opened(write_tif(tmp_path / f"{name}.tif", values))) == {name: False}


@pytest.mark.parametrize(
    "name",
    [
        "soil_ph",
        "soilPH",
        "soilph",
        "tree_cover",
        "treecover2000",
        "cover_pct",
        "soil_depth",
        "biomass",
        "bio14",
        "solar",
        "dist_to_habitat",
        "snow_cover_days",
    ],
)
def test_names_of_quantities(tmp_path, name):
    assert kinds(opened(write_tif(tmp_path / f"{name}.tif", CODES))) == {name: False}


def test_a_file_that_bands_leave_out_gets_a_warning(stack, tmp_path):
    log = Log()
    opened([stack, write_tif(tmp_path / "slope.tif", NUMBERS)], log, bands="bio12")
    assert "slope" in log.warnings[0]


def test_spellings_of_a_label_are_one_class(tmp_path):
    path = write_tif(tmp_path / "cover.tif", np.uint8([[0, 1, 2, 3, 4]]))
    edit(path, categories=["Páramo", "Wet forest", "pa\u0301ramo ", "WET  FOREST", "Dry forest"])
    found = opened(path)
    assert found.predictors[0].labels == {0: "Páramo", 1: "Wet forest", 4: "Dry forest"}
    assert scanned(found).ravel().tolist() == [0, 1, 0, 1, 4]


def test_a_marked_band_gives_the_model_of_a_categorical_file(example, study, tmp_path):
    layers = [*(read_tif(example.climate, n) for n in (1, 2, 3, 4)), read_tif(example.soil)]
    names = ["bio1", "bio7", "bio12", "bio15", "soil"]
    path = write_tif(tmp_path / "all.tif", layers, (-24, -22), 3.6 / 150, names=names)
    settings = Tuning("maxent", ("L",), (1,)), Partitioning(Scheme.NONE)
    sampling = Sampling(species="Virtualis montana", n_background=500)
    marked = Study(example.occurrences, path, bands="bio1,bio12", categorical_bands="soil")
    apart = replace(study, bands=["bio1", "bio12", "soil"])
    assert len({tune(each, *settings, sampling).identity for each in (marked, apart)}) == 1
