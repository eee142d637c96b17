from dataclasses import replace

import numpy as np
import pytest
from osgeo import gdal

from nichetune.engine.core.errors import NicheTuneError
from nichetune.engine.core.settings import Partitioning, Scheme, Tuning
from nichetune.engine.data.tables import Table
from nichetune.engine.maps.matching import Matching, values_for
from nichetune.engine.maps.names import bioclim_number
from nichetune.engine.maps.units import Comparison
from nichetune.engine.workflows.predict import predict
from nichetune.engine.workflows.study import Study
from nichetune.engine.workflows.tune import tune
from tests.helpers import Log, read_tif, write_tif

NAMES = ("bio1", "bio7", "bio12", "bio15")
SOILS = ["", "Alluvium", "Limestone", "Volcanic", "Serpentine", "Sand"]
HERE, ELSEWHERE = (-24, -22), (100, 40)


@pytest.fixture
def future(example):
    return np.array([read_tif(example.future_climate, band) for band in (1, 2, 3, 4)])


@pytest.fixture
def save(tmp_path):
    def write(name, values, names=(), corner=HERE, classes=()):
        path = tmp_path / f"{name}.tif"
        write_tif(path, np.float32(values), corner, 3.6 / 150, names=names)
        if classes:
            with gdal.Open(str(path), gdal.GA_Update) as dataset:
                dataset.GetRasterBand(1).SetCategoryNames(classes)
        return path

    return write


@pytest.fixture
def run(model, tmp_path):
    def mapped(rasters, log=None, using=model, **matching):
        path = tmp_path / "out.tif"
        predict(using, rasters, path, matching=Matching(**matching), progress=log or Log())
        return read_tif(path)

    return mapped


@pytest.fixture
def expected(run, example):
    return run([example.future_climate, example.soil])


@pytest.mark.parametrize(
    ("name", "number"),
    [
        ("bio01", 1),
        ("BIO_12", 12),
        ("wc2.1_10m_bio_1", 1),
        ("wc2.0_bio_10m_01", 1),
        ("wc2.0_bio_2.5m_12", 12),
        ("wc2.1_10m_bioc_ACCESS-CM2_ssp126_2021-2040_11", 11),
        ("CHELSA_bio10_01", 1),
        ("CHELSA_bio10_1981-2010_V.2.1", 10),
        ("cc85bi7012", 12),
        ("cclgmbi1", 1),
        ("ccmidbi12", 12),
        ("wc2_19", 19),
        ("CHELSA_TraCE21k_bio10_12_V1.0", 10),
        ("CHELSA_TraCE21k_bio01_-155_V1.0", 1),
        ("bio1_2050", 1),
        ("biome2", None),
        ("symbio1", None),
        ("bio_2050", None),
        ("bio_10m", None),
    ],
)
def test_bioclim_numbers(name, number):
    assert bioclim_number(name) == number


def test_other_names_in_another_order(run, save, future, example, expected):
    files = [save(f"wc2.1_10m_bio_{n[3:]}", layer) for n, layer in zip(NAMES, future, strict=True)]
    log = Log()
    np.testing.assert_array_equal(run([example.soil, *sorted(files)], log), expected)
    assert "bio7 = wc2.1_10m_bio_7" in log.text
    assert not log.warnings


def test_every_missing_predictor_is_listed(run, save, future):
    with pytest.raises(NicheTuneError, match=r"not given: bio7, bio15, soil\."):
        run(save("part", future[[0, 2]], ["bio01", "bio12"]))


def test_unnamed_bands_need_the_users_word(run, save, future, example, expected):
    rasters = [save("bio", future[::-1]), example.soil]
    with pytest.raises(NicheTuneError, match="not given: bio1, bio7, bio12, bio15"):
        run(rasters)
    names = {name: f"bio.tif:{4 - place}" for place, name in enumerate(NAMES)}
    np.testing.assert_array_equal(run(rasters, names=names), expected)


def test_a_band_number_does_not_pass_for_a_bioclim_number(run, save, future, model, example):
    predictors = list(model.samples.predictors)
    predictors[0] = replace(predictors[0], name="bio_1")
    renamed = replace(model, samples=replace(model.samples, predictors=tuple(predictors)))
    ordered = run([save("a", future, NAMES), example.soil], using=renamed)
    shuffled = save("bio", future[[1, 0, 2, 3]], ["bio07", "bio01", "bio12", "bio15"])
    np.testing.assert_array_equal(run([shuffled, example.soil], using=renamed), ordered)


def test_present_beside_future_is_ambiguous(run, save, future, example):
    for other in (example.future_climate, save("later_bio_1", future[0])):
        with pytest.raises(NicheTuneError, match="“bio1” could be any of"):
            run([example.climate, other, example.soil])


def test_static_rasters_fill_only_the_gaps(run, example, expected):
    log = Log()
    found = run(example.future_climate, log, static=[example.climate, example.soil])
    np.testing.assert_array_equal(found, expected)
    assert "static rasters: soil." in log.text


def test_the_present_cannot_stand_in_for_the_scenario_unseen(run, save, future, example):
    static, log = [example.climate, example.soil], Log()
    with pytest.raises(NicheTuneError, match="static rasters would supply them all: tas"):
        run(save("tas", future[0]), static=static)
    scenario = [save("tas", future[0]), save("bio12", future[2])]
    with pytest.raises(NicheTuneError, match="values of tas"):
        run(scenario, static=static)
    run(scenario, log, static=static, names={"bio1": "bio1"})
    assert "Not used: tas" in log.warnings[0]


def test_named_bands_that_look_numbered(run, save, future, example, expected):
    log = Log()
    scenario = save("bio", future, ["bio_1", "bio_7", "bio_12", "bio_15"])
    np.testing.assert_array_equal(run([scenario, example.soil], log), expected)
    assert not log.warnings


@pytest.mark.parametrize(
    ("names", "message"),
    [
        ({"bio99": "bio1"}, "not one of the predictors needed"),
        ({"bio1": "tas"}, "not among the predictors given"),
        ({"bio1": "bio7", "bio7": "bio7"}, "matches several"),
    ],
)
def test_bad_overrides(run, example, names, message):
    with pytest.raises(NicheTuneError, match=message):
        run([example.climate, example.soil], names=names)


@pytest.mark.parametrize(
    ("band", "factor", "shift", "corner"),
    [
        (0, 10, 0, HERE),
        (0, 1, 273.15, HERE),
        (0, 1.8, 32, HERE),
        (0, 0.1, 0, HERE),
        (2, 10, 0, HERE),
        (2, 1 / 31_557_600, 0, HERE),
        (3, 0.01, 0, HERE),
        (0, 10, 0, ELSEWHERE),
        (0, 1, 273.15, ELSEWHERE),
        (2, 10, 0, ELSEWHERE),
    ],
)
def test_other_units_stop(run, save, future, example, model, tmp_path, band, factor, shift, corner):
    future[band] = future[band] * factor + shift
    soil = save("soil", read_tif(example.soil), corner=corner, classes=SOILS)
    rasters = [save("scenario", future, NAMES, corner), soil]
    with pytest.raises(NicheTuneError, match="ACCEPT_UNITS") as caught:
        run(rasters)
    low, high = np.float32([np.nanmin(future[band]), np.nanmax(future[band])])
    assert f"“{NAMES[band]}” spans {low:.6g} to {high:.6g} here" in str(caught.value)
    assert "{:.6g} to {:.6g} in training".format(*model.seen[band]) in str(caught.value)
    assert not (tmp_path / "out.tif").exists()
    log = Log()
    assert np.isfinite(run(rasters, log, accept_units=True)).any()
    assert "other units" in log.warnings[0]


@pytest.mark.parametrize(
    ("factors", "shifts", "corner"),
    [
        ((1, 1, 0.3, 1), (20, 5, 0, 30), HERE),
        ((1, 1, 3, 1), (-30, 0, 0, 0), HERE),
        ((3, 3, 0.1, 0.2), (-80, 10, 0, 0), ELSEWHERE),
    ],
)
def test_novel_climates_pass(run, save, future, example, factors, shifts, corner):
    climate = (future.T * factors + shifts).T
    soil, log = save("soil", read_tif(example.soil), corner=corner, classes=SOILS), Log()
    found = run([save("scenario", climate, NAMES, corner), soil], log)
    np.testing.assert_array_equal(np.isnan(found), np.isnan(future[0]))
    assert "Wholly outside the training range: “bio1”" in log.text


@pytest.mark.parametrize(
    ("name", "trained", "given", "differs"),
    [
        ("bio1", (-50, 250), (-3, 27), True),
        ("bio1", (275, 300), (4, 29), True),
        ("bio1", (20, 24), (-55, 31), False),
        ("bio1", (200, 240), (-550, 310), False),
        ("bio1", (50, 270), (271.3, 301.8), True),
        ("bio1", (50, 270), (2713, 3018), True),
        ("bio1", (50, 270), (205, 291), False),
        ("bio12", (600, 2500), (40, 11400), False),
        ("bio12", (600, 2500), (400, 31000), True),
        ("bio4", (20, 70), (10, 2300), False),
        ("rain", (600, 2500), (5300, 23000), True),
        ("rain", (600, 2500), (0, 11000), False),
        ("mat", (8, 25), (284, 301), True),
        ("height", (0, 300), (0, 8000), False),
        ("flat", (0, 0), (0, 0), False),
    ],
)
def test_ranges_alone(name, trained, given, differs):
    assert Comparison(name, trained, given, 1000).has_other_units() is differs


@pytest.mark.parametrize(
    ("name", "trained", "slope", "shift", "noise", "located", "expected"),
    [
        ("bio1", (10, 26), 0, 2.5, 0, False, True),
        ("bio1", (10, 26), 0, 2.5, 0.3, False, True),
        ("bio1", (-5, 10), 0, 2.5, 0.3, True, True),
        ("bio1", (-5, 10), 0, 2.5, 0.3, False, False),  # a small part of the region
        ("bio1", (20, 24), 0, 2.5, 1, True, True),
        ("bio1", (18, 26), 0.3, -4, 0.1, True, True),  # the warmest places warm most
        ("bio1", (100, 260), 0, 60, 5, True, True),
        ("bio1", (10, 20), 1.2, -25, 1, True, False),  # an ice age
        ("bio1", (2, 12), 0.4, 6, 0.5, True, False),  # a coarse model of mountains
        ("bio14", (10, 26), 0, 0, 0, True, False),
    ],
)
def test_anomalies(name, trained, slope, shift, noise, located, expected):
    old = np.linspace(*trained, 200)
    new = slope * old + np.random.default_rng(0).normal(shift, noise, len(old))
    pairs = np.array([old, new]) if located else None
    found = Comparison(name, trained, (new.min(), new.max()), len(new), pairs)
    assert found.has_anomalies() is expected


def test_an_empty_predictor_stops(run, save, future, example):
    future[2] = np.nan
    rasters = [save("scenario", future, NAMES), example.soil]
    with pytest.raises(
        NicheTuneError, match=r": “bio12” has no values \(in training: \d+ to \d+\)\."
    ):
        run(rasters)
    assert np.isnan(run(rasters, accept_units=True)).all()


def test_new_classes_are_counted(run, save, example, monkeypatch):
    monkeypatch.setattr("nichetune.engine.raster.stack.VALUES_IN_WINDOW", 8 * 150 * 16)
    soil, log = read_tif(example.soil), Log()
    count, land = (soil == 2).sum(), np.isfinite(soil).sum()
    run([example.climate, save("soil", np.where(soil == 2, 9, soil))], log)
    (warning,) = log.warnings
    assert f"in {count:,} of {land:,} places: 9 ({count:,})" in warning


def test_averaged_classes_are_refused(run, save, example):
    with pytest.raises(NicheTuneError, match="Too many new classes"):
        run([example.climate, save("soil", read_tif(example.climate))])


def test_classes_follow_their_names(run, save, example, expected):
    classes = ["", "Sand", "Serpentine", "Volcanic", "Limestone", "Alluvium"]
    soil = save("soil", 6 - read_tif(example.soil), classes=classes)
    np.testing.assert_array_equal(run([example.future_climate, soil]), expected)


def test_a_known_code_with_a_new_name_is_a_new_class(run, save, example):
    classes, log = ["", "Alluvium", "Peat", "Volcanic", "Serpentine", "Sand"], Log()
    run([example.climate, save("soil", read_tif(example.soil), classes=classes)], log)
    assert "places: Peat (" in log.warnings[0]


def test_word_classes_of_a_model_tuned_on_fields(run, save):
    def table(cover):
        count = len(cover)
        return Table("t", {"species": ["s"] * count, "rain": list(range(count)), "cover": cover})

    records, background = table(["wood"] * 19 + ["bog"]), table(["wood", "bog", "heath"] * 10)
    study = Study(
        records, background=background, predictor_fields=["rain"], categorical_fields=["cover"]
    )
    model = tune(study, Tuning("maxent", ("L",), (1,)), Partitioning(Scheme.NONE))
    log = Log()
    values = values_for(model, table(["wood", "ice", "", "2", "bog"]), log)[:, 1]
    assert values[[0, 4]].tolist() == [2, 0]
    assert np.isnan(values[2])
    assert min(values[[1, 3]]) > 2
    assert "2 (1), ice (1)" in log.warnings[0]

    rain = save("rain", [[0, 4]])
    with pytest.raises(NicheTuneError, match="only by their names"):
        run([rain, save("cover", [[0, 1]])], using=model)
    found = run([rain, save("cover", [[0, 1]], classes=["wood", "bog"])], using=model)
    at_points = model.suitability([model.selected])(np.array([[0.0, 2], [4, 0]]))
    np.testing.assert_allclose(found, at_points, rtol=1e-6)


def test_worldclim_futures_match_on_any_continent(run, save, future, example, expected):
    layers = np.ones((19, *future.shape[1:]))
    layers[[0, 6, 11, 14]] = future
    names = [f"wc2_{number}" for number in range(1, 20)]
    scenario = save("ssp585", layers, names, ELSEWHERE)
    soil = save("soil", read_tif(example.soil), corner=ELSEWHERE, classes=SOILS)
    np.testing.assert_array_equal(run([scenario, soil]), expected)


def test_worldclim_months_are_not_bioclim_numbers(run, save, future, example):
    months = save("tmin", [future[0] + n for n in range(12)], [f"wc2_{n}" for n in range(1, 13)])
    with pytest.raises(NicheTuneError, match=r"do not confirm them: .*“bio12”"):
        run([months, save("bio15", future[3]), example.soil])


@pytest.mark.parametrize("legend", [(), ["", "Arena", "Serpentina", "Volcán", "Caliza", "Aluvión"]])
def test_changed_codes_stop_until_they_are_paired(run, save, example, expected, legend):
    rasters = [example.future_climate, save("soil", 6 - read_tif(example.soil), classes=legend)]
    with pytest.raises(NicheTuneError, match=r"Alluvium → 5.*CLASS_CODES"):
        run(rasters)
    pairs = {"alluvium": legend[5] if legend else 5, 2: 4, "4": "2", "Sand": 1}
    np.testing.assert_array_equal(run(rasters, classes={"Soil": pairs}), expected)


@pytest.mark.parametrize("codes", [(2, 1, 3, 4, 5), (10, 20, 30, 40, 50), (0, 1, 2, 3, 4)])
def test_any_renumbering_stops(run, save, example, codes):
    soil = read_tif(example.soil)
    renumbered = np.select([soil == n for n in range(1, 6)], codes, np.nan)
    with pytest.raises(NicheTuneError, match="CLASS_CODES"):
        run([example.climate, save("soil", renumbered)])


def test_real_change_of_classes_passes_without_a_legend(run, save, example):
    soil = read_tif(example.soil)
    soil[(soil == 1) | (np.random.default_rng(1).random(soil.shape) < 0.2) & (soil > 0)] = 2
    with_legend = run([example.climate, save("named", soil, ["soil"], classes=SOILS)])
    np.testing.assert_array_equal(run([example.climate, save("soil", soil)]), with_legend)


def test_codes_that_nothing_confirms_need_the_users_word(run, save, future, example, expected):
    soil = save("soil", read_tif(example.soil), corner=ELSEWHERE)
    rasters = [save("scenario", future, NAMES, ELSEWHERE), soil]
    with pytest.raises(NicheTuneError, match="CLASS_CODES=soil"):
        run(rasters)
    np.testing.assert_array_equal(run(rasters, classes={"soil": {}}), expected)


def test_a_legend_with_several_other_names_stops(run, save, example):
    classes = ["", "Alluvium", "Calcareous", "Basalt", "Serpentine", "Sand"]
    with pytest.raises(NicheTuneError, match="lacks Limestone, Volcanic, and has Calcareous"):
        run([example.climate, save("soil", read_tif(example.soil), classes=classes)])


def test_class_names_match_in_any_spelling(run, save, example, expected):
    classes, log = ["", "SAND", "serpentine ", "Ｖolcanic", "Lime stone", "alluvium"], Log()
    soil = save("soil", 6 - read_tif(example.soil), classes=classes)
    np.testing.assert_array_equal(run([example.future_climate, soil], log), expected)
    assert not log.warnings


@pytest.mark.parametrize("pairs", [{"Peat": 1}, {1: "Peat"}, {1: 2, 3: 2}])
def test_bad_class_pairs(run, example, pairs):
    with pytest.raises(NicheTuneError, match="in CLASS_CODES"):
        run([example.climate, example.soil], classes={"soil": pairs})


def test_bands_pick_among_a_scenarios(run, save, future, example, expected):
    both = save("both", [*future, future[0] + 1], [*NAMES, "bio1_2090"])
    with pytest.raises(NicheTuneError, match="could be any of"):
        run([both, example.soil])
    np.testing.assert_array_equal(run([both, example.soil], bands=[*NAMES, "soil"]), expected)
    with pytest.raises(NicheTuneError, match="takes “bio7” as a quantity"):
        run([example.climate, example.soil], categorical_bands="bio7")


def test_an_answer_leaves_shared_names_matched_by_name(run, save, example, expected):
    classes = ["", "Sand", "Serpentine", "Basalt", "Calcareous", "Alluvium"]
    rasters = [example.future_climate, save("soil", 6 - read_tif(example.soil), classes=classes)]
    pairs = {"Limestone": "Calcareous", "Volcanic": "Basalt"}
    np.testing.assert_array_equal(run(rasters, classes={"soil": pairs}), expected)


def test_merged_and_unnamed_classes_map_as_they_were_tuned(run, save, example, model):
    soil = save("soil", read_tif(example.soil), classes=["", "Sand", "Clay", "sand "])
    study = Study(example.occurrences, [example.climate, soil], bands="bio1,soil")
    tuning, sampling = Tuning("maxent", ("L",), (0.1,)), model.settings.sampling
    merged, log = tune(study, tuning, Partitioning(Scheme.NONE), sampling), Log()
    codes = read_tif(example.soil)
    land = np.isfinite(codes)
    values = np.column_stack(
        [read_tif(example.climate)[land], np.where(codes == 3, 1, codes)[land]]
    )
    found = run([example.climate, soil], log, using=merged)[land]
    np.testing.assert_allclose(found, merged.suitability([merged.selected])(values)[0], rtol=1e-6)
    assert merged.seen[1] == (1, 2, 4, 5)
    assert not log.warnings


def test_a_renamed_predictor_is_not_carried_over_from_today(example, future, save, run):
    today = [example.climate, example.soil]
    renamed = save("renamed", future, ("warmth", *NAMES[1:]))
    with pytest.raises(NicheTuneError, match=r"bio1=warmth.*bio1=bio1"):
        run(renamed, static=today)
    right = run(save("future", future, NAMES), static=today)
    assert np.array_equal(run(renamed, static=today, names={"bio1": "warmth"}), right, True)
    assert not np.array_equal(run(renamed, static=today, names={"bio1": "bio1"}), right, True)
