"""Each replicate is checked against a model that is tuned, mapped and thresholded on its own."""

import zipfile
from dataclasses import replace

import numpy as np
import pytest
from osgeo import gdal

import nichetune as nt
from nichetune.engine.core import limits
from nichetune.engine.core.progress import LOGGED
from nichetune.engine.evaluation.bootstrap import resampled
from nichetune.engine.maps.intervals import INTERVAL_COLUMNS
from nichetune.engine.methods.base import Failure
from nichetune.engine.methods.maxent import Maxent
from nichetune.engine.partition.schemes import make_folds
from nichetune.engine.workflows.tune import tune_samples
from tests.helpers import Log, read_tif

COUNT = 4
NO_FOLDS = nt.Partitioning(nt.Scheme.NONE)


@pytest.fixture(scope="module")
def small(study):
    """So little background that the records set some of the training ranges."""
    tuning = nt.Tuning(feature_classes=("LQ",), multipliers=(1, 4))
    return nt.tune(
        study, tuning, NO_FOLDS, nt.Sampling(species="Virtualis montana", n_background=40)
    )


@pytest.fixture(scope="module")
def booted(small, tmp_path_factory):
    path = tmp_path_factory.mktemp("booted") / "booted.nichetune"
    nt.bootstrap(small, iterations=COUNT, seed=7).save(path)
    return nt.read_model(path)


@pytest.fixture(scope="module")
def tuned_apart(small):
    rows, samples, models = small.samples.distinct_rows(), small.samples, []
    places = {column: place for place, column in enumerate(rows.records)}
    for number in range(COUNT):
        drawn = np.array([places[column] for column in resampled(rows, number, 7).records])
        own = replace(samples, records=samples.records.take(drawn), grid=None)
        folds = make_folds(*((p.x, p.y) for p in (own.records, own.background)), None, NO_FOLDS, 1)
        tuned = tune_samples(own, folds, None, small.settings, LOGGED)
        models.append(nt.select_model(tuned, candidate=small.selection.settings))
    assert len({model.seen for model in models}) > 1
    return models


@pytest.fixture
def future(example):
    return [example.future_climate, example.soil]


def statistics(values):
    return [np.std(values, axis=0, ddof=1), np.min(values, axis=0), np.max(values, axis=0)]


def test_the_model_and_its_own_map_stay_as_they_are(small, booted, future, tmp_path):
    assert booted.identity == small.identity
    nt.predict(small, future, tmp_path / "a.tif")
    nt.predict(booted, future, tmp_path / "b.tif", lower=tmp_path / "lower.tif")
    assert (tmp_path / "a.tif").read_bytes() == (tmp_path / "b.tif").read_bytes()


def test_the_seed_and_not_the_threads_decides_the_file(small, tmp_path):
    files = []
    for threads, seed in ((1, 7), (3, 7), (1, 8)):
        with nt.use_threads(threads):
            nt.bootstrap(small, iterations=6, seed=seed).save(tmp_path / "m.nichetune")
        files.append((tmp_path / "m.nichetune").read_bytes())
    assert files[0] == files[1] != files[2]


@pytest.mark.parametrize(
    "options", [{}, {"clamp": False}, {"scale": nt.Scale.CUMULATIVE}, {"scale": nt.Scale.RAW}]
)
def test_maps_sum_up_the_replicates_own_maps(booted, tuned_apart, future, tmp_path, options):
    maps = []
    for model in tuned_apart:
        nt.predict(model, future, tmp_path / "one.tif", **options)
        maps.append(read_tif(tmp_path / "one.tif"))
    paths = {name: tmp_path / f"{name}.tif" for name in ("uncertainty", "lower", "upper")}
    nt.predict(booted, future, None, **paths, **options)
    for path, expected in zip(paths.values(), statistics(maps), strict=True):
        np.testing.assert_allclose(read_tif(path), expected, atol=1e-6 * np.nanmax(maps))


def test_points_get_the_same_statistics(booted, tuned_apart, example, future):
    each = [nt.predict_points(m, example.occurrences, future) for m in tuned_apart]
    expected = statistics(np.array([table.columns["suitability"] for table in each], dtype=float))
    found = nt.predict_points(booted, example.occurrences, future).columns
    names = ("sd", "lower", "upper")
    np.testing.assert_allclose(np.array([found[n] for n in names], float), expected, atol=1e-7)
    assert "sd" not in each[0].columns


def test_curves_get_bands_for_the_selected_candidate_alone(booted, tuned_apart, tmp_path):
    found = nt.importance(booted, jackknife=False)
    points = np.tile([curve.held_at for curve in found.curves], (len(found.curves[0].values), 1))
    points[:, 0] = found.curves[0].values
    expected = statistics([m.suitability([m.selected])(points)[0] for m in tuned_apart])
    rows = [r for r in found.curve_table.rows() if r["predictor"] == found.curves[0].predictor.name]
    bands = [[row[name] for row in rows] for name in ("sd", "lower", "upper")]
    np.testing.assert_allclose(bands, expected, atol=1e-7)
    nt.report(booted, tmp_path / "report.html")
    assert "interval of 4 bootstrap replicates" in (tmp_path / "report.html").read_text("utf-8")
    assert "sd" not in nt.importance(booted, other(booted), curves_only=True).curve_table.columns


@pytest.mark.parametrize("rule", nt.ThresholdRule)
def test_an_area_takes_each_replicates_own_threshold(booted, tuned_apart, future, tmp_path, rule):
    options = {"rule": rule, "value": 0.4 if rule is nt.ThresholdRule.VALUE else None}
    whole, part, out = (tmp_path / name for name in ("whole.tif", "part.tif", "range.tif"))

    def measure(model, **more):
        nt.predict(model, future, whole)
        gdal.Translate(str(part), str(whole), srcWin=[20, 10, 90, 70]).Close()
        return nt.threshold(part, out, model, **options, **more)

    areas = [measure(model).area_km2 for model in tuned_apart]
    found = measure(booted, predictors=future, with_polygons=True)
    assert found.area_interval == pytest.approx((min(areas), max(areas)), rel=1e-9)
    assert found.polygons.columns["area_upper_km2"] == [found.area_interval[1]]


def test_an_area_refuses_rasters_that_did_not_make_the_map(booted, example, future, tmp_path):
    nt.predict(booted, future, tmp_path / "map.tif")
    cut = [tmp_path / path.name for path in future]
    for target, source in zip(cut, future, strict=True):
        gdal.Translate(str(target), str(source), srcWin=[0, 0, 100, 100]).Close()
    for rasters in ([example.climate, example.soil], cut):
        with pytest.raises(nt.NicheTuneError, match="the PREDICTORS that it was made from"):
            nt.threshold(tmp_path / "map.tif", tmp_path / "out.tif", booted, predictors=rasters)
    assert not (tmp_path / "out.tif").exists()


def other(model):
    return next(o.candidate.settings for o in model.outcomes if o is not model.selected)


def test_replicates_serve_only_their_own_candidate(booted, future, tmp_path):
    log = Log()
    assert nt.select_model(booted, candidate=other(booted), progress=log).replicates is None
    assert "replicates are dropped" in " ".join(log.warnings)
    assert nt.select_model(booted, candidate=booted.selection.settings).replicates
    for options in ({"candidate": other(booted)}, {"average": nt.Average.EQUAL}):
        with pytest.raises(nt.NicheTuneError, match="needs bootstrap replicates"):
            nt.predict(booted, future, tmp_path / "a.tif", upper=tmp_path / "b.tif", **options)
    assert not list(tmp_path.iterdir())


def test_a_hidden_model_holds_nothing_of_the_replicates(small, booted, tmp_path):
    for name, model in (("plain", small), ("booted", booted)):
        model.without_records().save(tmp_path / name)
    assert (tmp_path / "plain").read_bytes() == (tmp_path / "booted").read_bytes()
    with pytest.raises(nt.NicheTuneError, match="needs the training records"):
        nt.bootstrap(tmp_path / "booted")


def test_a_file_with_broken_replicates_is_refused(booted, tmp_path):
    booted.save(tmp_path / "whole")
    with zipfile.ZipFile(tmp_path / "whole") as whole, zipfile.ZipFile(tmp_path / "b", "w") as copy:
        for name in whole.namelist():
            copy.writestr(name, whole.read(name).replace(b'"10p"', b'"mtp"'))
    with pytest.raises(nt.NicheTuneError, match="damaged"):
        nt.read_model(tmp_path / "b")


def test_a_survey_gives_the_standard_error_of_logistic_regression():
    random = np.random.default_rng(1)
    x = random.normal(size=600)
    present = random.random(600) < 1 / (1 + np.exp(0.5 - x))
    places = dict(zip(("longitude", "latitude"), random.random((2, 600)).tolist(), strict=True))
    survey = nt.Table("survey", {**places, "rain": x.tolist(), "presence": (1 * present).tolist()})
    tuning = nt.Tuning(feature_classes=("L",), multipliers=(0.01,))
    study = nt.Study(survey, predictor_fields=("rain",))
    model = nt.tune(study, replace(tuning, use_absences=True), NO_FOLDS)
    found = nt.predict_points(nt.bootstrap(model, iterations=300), survey, clamp=False).columns
    fitted, design = np.array(found["suitability"]), np.column_stack([np.ones(600), x])
    slopes = fitted * (1 - fitted)
    covariance = np.linalg.inv(design.T * slopes @ design)
    errors = slopes * np.sqrt(np.einsum("ij,jk,ik->i", design, covariance, design))
    np.testing.assert_allclose(found["sd"], errors, rtol=0.15)


@pytest.mark.parametrize("method", ["forest", "boosted", "ensemble", "elapid_envelope"])
def test_every_method_has_replicates(study, example, future, tmp_path, method):
    pytest.importorskip("elapid" if "elapid" in method else "lightgbm")
    tuning = nt.Tuning(method=method, feature_classes=("L",), multipliers=(1,))
    sampling = nt.Sampling(species="Virtualis rara", n_background=100)
    nt.bootstrap(nt.tune(study, tuning, NO_FOLDS, sampling), iterations=2).save(tmp_path / "m")
    found = nt.predict_points(tmp_path / "m", example.occurrences, future).columns
    assert max(filter(None, found["sd"])) > 0.01


@pytest.mark.parametrize("failures", [2, 3])
def test_a_few_failed_fits_are_counted_and_more_stop_the_run(small, monkeypatch, failures):
    fit, left, log = Maxent.fit, iter(range(failures)), Log()

    def failing(self, training, candidates, progress):
        if next(left, None) is None:
            return fit(self, training, candidates, progress)
        return [(candidates[0], Failure("no luck"))]

    monkeypatch.setattr(Maxent, "fit", failing)
    if failures == 3:
        with pytest.raises(nt.NicheTuneError, match=r"Over 5%.*no luck"):
            nt.bootstrap(small, iterations=40)
    else:
        assert len(nt.bootstrap(small, iterations=40, progress=log).replicates.fits) == 38
        assert "failed: 2" in log.warnings[0]
        assert "at least 39" in log.warnings[1]


def test_refusals_come_before_any_fit(small, monkeypatch):
    joint = replace(small.settings, tuning=nt.Tuning(method="joint"))
    with pytest.raises(nt.NicheTuneError, match="learns from all species"):
        nt.bootstrap(replace(small, settings=joint))
    with pytest.raises(nt.NicheTuneError, match="at least 2"):
        nt.bootstrap(small, iterations=1)
    monkeypatch.setattr(limits, "MAX_REPLICATE_BYTES", 10_000)
    with pytest.raises(nt.NicheTuneError, match="Too many replicates"):
        nt.bootstrap(small)


def test_scenarios_compare_each_replicate_with_itself(
    small, booted, tuned_apart, example, tmp_path
):
    today, later = [example.climate, example.soil], tmp_path / "later.tif"
    gdal.Translate(str(later), str(example.future_climate), srcWin=[20, 10, 70, 70]).Close()

    def run(model, **options):
        options["dispersal_distance"] = 5000
        return nt.scenarios(model, today, later, tmp_path / "out", **options).summary

    each = [run(model).rows() for model in tuned_apart]
    plain = run(small)  # a run that resumes must notice the replicates
    found = run(booted, report=tmp_path / "report.html")
    assert list(found.columns) == [*plain.columns, *INTERVAL_COLUMNS]
    for row, own, *others in zip(found.rows(), plain.rows(), *each, strict=True):
        assert own.items() <= row.items()
        for lower, upper in zip(INTERVAL_COLUMNS[::2], INTERVAL_COLUMNS[1::2], strict=True):
            name = lower.replace("_lower", "")
            values = [replicate[name] for replicate in others]
            if row["dispersal"] == "limited" and name in ("area_km2", "gained_km2", "net_percent"):
                assert row[lower] is row[upper] is None
            else:
                assert (row[lower], row[upper]) == pytest.approx(
                    (min(values), max(values)), abs=1e-6
                )
    assert "95% bootstrap interval" in (tmp_path / "report.html").read_text("utf-8")
