from dataclasses import replace
from itertools import permutations

import numpy as np
import pytest

from nichetune.engine.core.errors import NicheTuneError
from nichetune.engine.core.settings import Partitioning, Scheme, Tuning
from nichetune.engine.data.tables import Table
from nichetune.engine.maps.matching import Matching, values_for
from nichetune.engine.store.model_file import read_model, write_model
from nichetune.engine.workflows.align_predictors import align_predictors
from nichetune.engine.workflows.predict import predict
from nichetune.engine.workflows.study import Study
from nichetune.engine.workflows.tune import tune
from tests.helpers import Log, read_tif, write_tif

DOWN, ACROSS = np.indices((30, 30)) / 30
MEAN = 6 + 12 * DOWN + np.sin(9 * ACROSS)
CLIMATE = np.float32([MEAN, MEAN + 9 + 2 * ACROSS, 500 + 900 * ACROSS + 100 * DOWN])
FUTURE = np.float32([CLIMATE[0] + 4 + ACROSS, CLIMATE[1] + 5, CLIMATE[2] * 0.8])
DAILY_RANGE = np.float32(19 + 8 * (1 - DOWN) * ACROSS)


@pytest.fixture
def save(tmp_path):
    def write(name, values, names=(), corner=(0, 30)):
        (tmp_path / name).parent.mkdir(exist_ok=True)
        return write_tif(tmp_path / name, np.array(values), corner, names=names)

    return write


def tuned(rasters):
    x, y = np.random.default_rng(1).uniform([1, 1], [20, 15], (40, 2)).T
    records = Table("records", {"species": ["s"] * 40, "x": list(x), "y": list(y)})
    return tune(Study(records, rasters), Tuning("maxent", ("L",), (1,)), Partitioning(Scheme.NONE))


def as_format_1(model):
    predictors = tuple(replace(p, by_position=None) for p in model.samples.predictors)
    return replace(model, samples=replace(model.samples, predictors=predictors))


def without_points(model):
    background = model.samples.background.take(np.arange(0))
    return replace(model, samples=replace(model.samples, background=background))


@pytest.fixture(params=[read_model, as_format_1, without_points, lambda m: m.without_records()])
def model(request, save, tmp_path):
    write_model(tuned(save("bio.tif", CLIMATE)), tmp_path / "saved.nichetune")
    return request.param(read_model(tmp_path / "saved.nichetune"))


@pytest.fixture
def run(tmp_path):
    def mapped(model, rasters, **matching):
        log = Log()
        predict(model, rasters, tmp_path / "out.tif", matching=Matching(**matching), progress=log)
        assert not log.warnings
        return read_tif(tmp_path / "out.tif")

    return mapped


def direct(model, layers):
    values = np.float64(layers).reshape(len(layers), -1).T
    return model.suitability([model.selected])(values).reshape(30, 30)


@pytest.mark.parametrize("name", ["bio.tif", "later/bio.tif", "ssp585.tif"])
@pytest.mark.parametrize("layers", [CLIMATE, FUTURE])
def test_the_same_order_goes_through(model, save, run, name, layers):
    np.testing.assert_allclose(run(model, save(name, layers)), direct(model, layers), rtol=1e-6)


@pytest.mark.parametrize("layers", [CLIMATE, FUTURE])
def test_every_other_order_stops_until_it_is_named(model, save, run, layers):
    for order in list(permutations(range(3)))[1:]:
        path = save("other/bio.tif", layers[list(order)])
        with pytest.raises(NicheTuneError, match=r"do not confirm.*PREDICTOR_NAMES"):
            run(model, path)
    names = {f"bio_{band + 1}": f"bio.tif:{place + 1}" for place, band in enumerate(order)}
    np.testing.assert_allclose(run(model, path, names=names), direct(model, layers), rtol=1e-6)


def test_a_band_number_is_not_taken_for_a_bioclim_number(model, save, run):
    layers = [CLIMATE[0], DAILY_RANGE, CLIMATE[2], CLIMATE[1]]
    with pytest.raises(NicheTuneError, match=r"them: “bio_2” [^;]*$"):
        run(model, save("scenario.tif", layers, ["bio01", "bio02", "bio03", "bio05"]))
    columns = {"bio01": [10.0], "bio02": [20.0], "bio03": [900.0]}
    with pytest.raises(NicheTuneError, match="PREDICTOR_NAMES"):
        values_for(model, Table("points", columns))


def test_aligning_does_not_turn_positions_into_names(save, run, tmp_path):
    align_predictors(save("bio.tif", CLIMATE), tmp_path / "aligned.tif")
    named = save("scenario.tif", [CLIMATE[0], DAILY_RANGE, CLIMATE[2]], ["bio1", "bio2", "bio3"])
    with pytest.raises(NicheTuneError, match="“bio_2”"):
        run(tuned(tmp_path / "aligned.tif"), named)


def test_true_names_need_no_confirming(save, run):
    files = [save(f"bio_{n}.tif", layer) for n, layer in enumerate(CLIMATE, start=1)]
    model = tuned(files)
    old = replace(as_format_1(model), parameters={"PREDICTORS": list(map(str, files))})
    layers = np.float32([CLIMATE[0] - 3, CLIMATE[1] * 0.3 + 10, CLIMATE[2] * 2])
    elsewhere = save("asia.tif", layers, ["bio1", "bio2", "bio3"], corner=(100, 30))
    for each in (model, old):
        np.testing.assert_allclose(run(each, elsewhere), direct(model, layers), rtol=1e-6)
    with pytest.raises(NicheTuneError, match="do not confirm"):
        run(model, save("other/bio.tif", CLIMATE[[1, 0, 2]]))


def test_ranges_that_are_alike_confirm_nothing(save, run):
    layers = np.float32([DOWN, ACROSS])
    model, swapped = tuned(save("shares.tif", layers)), save("other/shares.tif", layers[::-1])
    for each in (model, without_points(model)):
        with pytest.raises(NicheTuneError, match="do not confirm"):
            run(each, swapped)


def test_a_hidden_model_tells_equal_ranges_apart_by_their_quantiles(save, run):
    layers = np.float32([DOWN, (30 / 29 * ACROSS) ** 3 * 29 / 30, DOWN])
    model = tuned(save("shares.tif", layers)).without_records()
    np.testing.assert_allclose(run(model, save("shares.tif", layers)), direct(model, layers), 1e-6)
    with pytest.raises(NicheTuneError, match="do not confirm"):
        run(model, save("other/shares.tif", layers[[1, 0, 2]]))
