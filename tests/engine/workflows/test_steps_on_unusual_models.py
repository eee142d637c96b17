"""Where a step meets a model or a map that another step has changed."""

from dataclasses import replace

import numpy as np
import pytest
from osgeo import gdal

from nichetune.engine.core.errors import NicheTuneError
from nichetune.engine.core.map_settings import ThresholdRule
from nichetune.engine.core.settings import Partitioning, Scheme, Tuning
from nichetune.engine.data.tables import Table
from nichetune.engine.maps.matching import Matching
from nichetune.engine.maps.units import Comparison
from nichetune.engine.store.model_file import write_model
from nichetune.engine.workflows.align_predictors import align_predictors
from nichetune.engine.workflows.evaluate import Evidence, evaluate
from nichetune.engine.workflows.lambdas import export_lambdas
from nichetune.engine.workflows.niche_overlap import candidate_overlap
from nichetune.engine.workflows.predict import predict, predict_points
from nichetune.engine.workflows.range_change import range_change
from nichetune.engine.workflows.richness import richness, species_maps
from nichetune.engine.workflows.study import Study, judged_on
from nichetune.engine.workflows.threshold import threshold
from nichetune.engine.workflows.tune import tune
from tests.helpers import Log, write_tif
from tests.raster_files import area, box

NO_FOLDS = Partitioning(Scheme.NONE)
LINEAR = Tuning("maxent", ("L",), (0.5, 5))
RISING = np.linspace(0, 1, 64).reshape(8, 8)
ELSEWHERE = (100, 40)


def sites(corner, places):
    rows, columns = np.divmod(np.array(places), 8)
    return {"x": (corner[0] + columns + 0.5).tolist(), "y": (corner[1] - rows - 0.5).tolist()}


def climate(path, corner, **spans):
    bands = [low + (high - low) * RISING for low, high in spans.values()]
    write_tif(path, np.float32(bands), corner, 1, names=list(spans))
    return path


@pytest.fixture
def patagonian(tmp_path):
    """Temperatures in tenths, of which the coldest month's could pass for degrees."""
    rasters = climate(tmp_path / "a.tif", (-73, -45), bio5=(90, 240), bio6=(-63, 25))
    return tune(Study(sites((-73, -45), range(40, 60)), rasters), LINEAR, NO_FOLDS)


def test_low_tenths_are_not_taken_for_degrees(patagonian, tmp_path):
    north = climate(tmp_path / "b.tif", ELSEWHERE, bio5=(60, 420), bio6=(-212, 231))
    predict(patagonian, north, tmp_path / "out.tif")
    assert (tmp_path / "out.tif").exists()


def test_degrees_at_points_elsewhere_are_refused(patagonian, tmp_path):
    north = climate(tmp_path / "b.tif", ELSEWHERE, bio5=(6, 42), bio6=(-21, 23))
    with pytest.raises(NicheTuneError, match="other units"):
        predict_points(patagonian, sites(ELSEWHERE, range(64)), north)


def test_an_ice_age_in_tenths_is_not_kelvins():
    today = np.linspace(-63, 25, 50)
    pairs = np.array([today, today - 220])
    assert not Comparison("bio6", (-63, 25), (-283, -195), 50, pairs).has_other_units()


@pytest.mark.parametrize(("wettest", "differs"), [(4.5, True), (1e-4, True), (90, False)])
def test_rain_on_another_continent(wettest, differs):
    no_shared_places = np.empty((2, 0))
    rain = Comparison("bio12", (0, 7682), (0, wettest), 1000, no_shared_places)
    assert rain.has_other_units() is differs


def test_a_multiplier_without_its_zero(patagonian):
    assert patagonian.outcome("L .5").candidate.parameters["rm"] == 0.5
    assert patagonian.outcome("fc.L_rm.5").candidate.parameters["rm"] == 5


def test_elapids_maxent_is_not_exported(model, tmp_path):
    tuning = replace(model.settings.tuning, method="elapid_maxent")
    elapids = replace(model, settings=replace(model.settings, tuning=tuning))
    with pytest.raises(NicheTuneError, match="METHOD=0"):
        export_lambdas(elapids, tmp_path / "out.lambdas")


def test_a_rescaled_map_needs_a_given_threshold(model, example, tmp_path):
    mapped, scaled, out = (tmp_path / name for name in ("map.tif", "scaled.tif", "out.tif"))
    predict(model, [example.climate, example.soil], mapped)
    gdal.Translate(str(scaled), str(mapped), scaleParams=[[0, 1, 0, 1024]]).Close()
    with pytest.raises(NicheTuneError, match="rescaled"):
        threshold(scaled, out, model)
    with pytest.raises(NicheTuneError, match="rescaled"):
        richness([mapped, scaled], out)
    rule = ThresholdRule.VALUE
    expected = threshold(mapped, out, rule=rule, value=0.5).n_cells
    assert threshold(scaled, out, rule=rule, value=512).n_cells == expected
    assert richness(scaled, out, rule=rule, value=512).columns["sum"] == [expected]


def test_unlike_thresholds_of_another_programs_map(tmp_path):
    source, log = climate(tmp_path / "map.tif", ELSEWHERE, p=(0, 1)), Log()
    for name, value in (("a.tif", 0.3), ("b.tif", 0.6)):
        threshold(source, tmp_path / name, rule=ThresholdRule.VALUE, value=value)
    range_change(tmp_path / "a.tif", tmp_path / "b.tif", tmp_path / "change.tif", log)
    assert "The maps differ" in log.warnings[0]


def test_evaluating_a_hidden_model_warns_of_what_flatters_it(model, example):
    hidden, log = with_area(model).without_records(), Log()
    evaluate(hidden, Evidence(example.occurrences, [example.climate, example.soil]), progress=log)
    assert "Any study area was hidden" in log.warnings[0]
    assert "training sites cannot be recognised" in log.warnings[-1]


def with_area(model):
    return replace(model, samples=replace(model.samples, study_area=Table("area", {}, shapes=[])))


def test_a_study_area_is_not_dropped_unseen(patagonian, tmp_path):
    wider, log = climate(tmp_path / "b.tif", ELSEWHERE, bio5=(90, 240), bio6=(-63, 25)), Log()
    candidate_overlap(with_area(patagonian), wider, progress=log)
    assert "its study area is not used" in log.warnings[0]


def test_richness_says_when_a_folder_is_unfinished(patagonian, tmp_path):
    species = tmp_path / "atlas" / "one"
    species.mkdir(parents=True)
    write_model(with_area(patagonian), species / "model.nichetune")
    for name in ("suitability.tif", "projection_later.tif"):
        (species / name).touch()
    log = Log()
    species_maps(species.parent, progress=log)
    (species.parent / ".nichetune").mkdir()
    with pytest.raises(NicheTuneError, match="species would be missing"):
        species_maps(species.parent)
    (species.parent / "index.html").touch()
    species_maps(species.parent, progress=log)
    species_maps(species.parent, "later", log)
    (unfinished,) = log.warnings
    assert "has not finished" in unfinished


def test_the_study_area_holds_on_another_grid_of_the_same_region(model, example, tmp_path):
    x, y = model.samples.background.x, model.samples.background.y
    west = area(box(x.min() - 1, y.min() - 1, x.mean(), y.max() + 1))
    within, coarse = (
        replace(model, samples=replace(model.samples, study_area=west)),
        tmp_path / "c.tif",
    )
    align_predictors(example.climate, coarse, example.soil, cell_size=0.05)
    assert judged_on(within, coarse, None, Matching(), Log()).study_area is west
