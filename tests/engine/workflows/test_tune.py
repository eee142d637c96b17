import tracemalloc
from dataclasses import replace
from itertools import pairwise

import numpy as np
import pytest
from osgeo import gdal
from pyproj import Geod, Transformer
from sklearn.metrics import roc_auc_score

from nichetune.engine.core.errors import Cancelled
from nichetune.engine.core.settings import Partitioning, Rule, Sampling, Scale, Scheme, Tuning
from nichetune.engine.core.threads import use_threads
from nichetune.engine.data.coordinates import TableFormat
from nichetune.engine.maxent import solver
from nichetune.engine.raster import stack
from nichetune.engine.store.model_file import write_model
from nichetune.engine.workflows.study import Study
from nichetune.engine.workflows.tune import map_selected, tune
from tests.helpers import Log, column, read_csv, read_tif, write_csv, write_tif

SMALL = Tuning(feature_classes=("LQ", "H"), multipliers=(1, 2))
ONE = Tuning(feature_classes=("LQH",), multipliers=(1,))
ARIDA = Sampling(species="Virtualis arida", n_background=600)
RARA = Sampling(species="Virtualis rara", n_background=300)
NO_FOLDS = Partitioning(Scheme.NONE)


def assert_same_results(first, second, tolerance=1e-6):
    for ours, theirs in zip(first.results.rows(), second.results.rows(), strict=True):
        assert ours == pytest.approx(theirs, abs=tolerance)


def fields_study(predictors, records, background, weights=None):
    names = [predictor.name for predictor in predictors]
    tables = [dict(zip(names, values.T, strict=True)) for values in (records, background)]
    if weights is not None:
        tables[1]["bg_weight"] = weights
    return Study(
        tables[0], background=tables[1], predictor_fields=names, categorical_fields=["soil"]
    )


@pytest.mark.parametrize("own_background", [False, True])
def test_a_fold_is_a_separate_fit_without_its_records_and_background(study, own_background):
    model = tune(study, replace(ONE, fold_background=own_background), sampling=ARIDA)
    records, background = model.samples.records.values, model.samples.background.values
    weights = model.samples.background.weights
    for number, fold in enumerate(model.outcomes[0].folds, start=1):
        out, masked = model.folds.records == number, model.folds.background == number
        part = fields_study(
            model.samples.predictors, records[~out], background[~masked], weights[~masked]
        )
        alone = tune(part, ONE, NO_FOLDS)
        # Equal rows must tie, though their last bit depends on their place in a matrix product.
        training, withheld, everywhere = (
            np.log(alone.suitability(alone.outcomes, Scale.RAW)(values)[0]).round(11)
            for values in (records[~out], records[out], background)
        )

        def auc(present, chosen, everywhere=everywhere):
            chosen = chosen | (not own_background)
            kinds, scores = [1] * len(present) + [0] * chosen.sum(), [*present, *everywhere[chosen]]
            return roc_auc_score(
                kinds, scores, sample_weight=[*[1] * len(present), *weights[chosen]]
            )

        auc_val = auc(withheld, masked)
        auc_train = auc(training, ~masked)
        tenth = np.sort(training)[::-1][int(np.ceil(0.9 * len(training))) - 1]
        expected = {"auc_val": auc_val, "auc_diff": max(0, auc_train - auc_val)}
        expected |= {
            "or_mtp": np.mean(withheld < training.min()),
            "or_10p": np.mean(withheld < tenth),
        }
        assert {name: fold.scores[name] for name in expected} == pytest.approx(expected, abs=1e-9)


def test_likelihood_deltas_and_weights_follow_from_the_raw_map(model, study, tmp_path):
    map_selected(model, study, tmp_path / "raw.tif", Scale.RAW)
    raw = read_tif(tmp_path / "raw.tif")
    edges = -22 - 0.024 * np.arange(len(raw) + 1)
    area = Geod(ellps="WGS84").polygon_area_perimeter
    raw *= [[abs(area([0, 0.024, 0.024, 0], [a, a, b, b])[0])] for a, b in pairwise(edges)]
    x, y = model.samples.records.x, model.samples.records.y
    at_records = raw[((-22 - y) / 0.024).astype(int), ((x + 24) / 0.024).astype(int)]
    assert model.selected.scores["log_lik"] == pytest.approx(
        np.log(at_records / np.nansum(raw)).sum(), abs=1e-4
    )
    table = {name: np.array(cells) for name, cells in model.results.columns.items()}
    np.testing.assert_allclose(table["delta_aicc"], table["aicc"] - table["aicc"].min())
    np.testing.assert_allclose(table["delta_bic"], table["bic"] - table["bic"].min())
    support = np.exp(-table["delta_aicc"] / 2)
    np.testing.assert_allclose(table["w_aic"], support / support.sum())
    assert np.array_equal(table["selected"], table["delta_aicc"] == 0)


def test_cumulative_output_is_the_raw_mass_of_background_that_is_no_better(model):
    samples = model.samples
    new = set(map(tuple, samples.records.values)) - set(map(tuple, samples.background.values))
    background = np.vstack([samples.background.values, *new])
    raw, cumulative = (
        model.suitability([model.selected], s)(background)[0] for s in (Scale.RAW, Scale.CUMULATIVE)
    )
    mass = raw * np.append(samples.background.weights, np.ones(len(new)))
    np.testing.assert_allclose(cumulative, 100 * (raw <= raw[:, None]) @ mass, atol=1e-7)


@pytest.mark.parametrize("scheme", [Scheme.BLOCK, Scheme.RANDOM])
def test_the_seed_alone_decides_the_result(study, tmp_path, scheme):
    files = []
    for threads, seed in ((1, 7), (3, 7), (1, 8)):
        with use_threads(threads):
            write_model(tune(study, SMALL, Partitioning(scheme), ARIDA, seed), tmp_path / "model")
        files.append((tmp_path / "model").read_bytes())
    assert files[0] == files[1] != files[2]


def test_windows_order_of_predictors_file_format_and_crs_change_nothing(
    study, example, tmp_path, monkeypatch
):
    plain = tune(study, SMALL, sampling=ARIDA)
    map_selected(plain, study, tmp_path / "plain.tif")
    rasters = []
    for band, name in reversed(list(enumerate(("bio1", "bio7", "bio12", "bio15"), start=1))):
        rasters.append(tmp_path / f"{name}.{'img' if band % 2 else 'vrt'}")
        gdal.Translate(rasters[-1], example.climate, bandList=[band]).Close()
    rows = read_csv(example.occurrences)
    to_utm = Transformer.from_crs(4326, 32727, always_xy=True)
    x, y = to_utm.transform(column(rows, "longitude"), column(rows, "latitude"))
    utm = write_csv(
        tmp_path / "utm.csv",
        ["species", "x", "y"],
        zip([row["species"] for row in rows], x, y, strict=True),
    )
    monkeypatch.setattr(stack, "VALUES_IN_WINDOW", 9000)
    other = Study(utm, [example.soil, *rasters], table_format=TableFormat(crs="EPSG:32727"))
    changed = tune(other, SMALL, sampling=ARIDA)
    map_selected(changed, other, tmp_path / "changed.tif")
    assert_same_results(plain, changed, 1e-9)
    np.testing.assert_allclose(
        read_tif(tmp_path / "changed.tif"), read_tif(tmp_path / "plain.tif"), atol=1e-7
    )


def test_memory_does_not_grow_with_the_raster(tmp_path, monkeypatch):
    monkeypatch.setattr(stack, "VALUES_IN_WINDOW", 8 * 256 * 256)
    peaks = []
    for size in (512, 2048):
        ramp = np.linspace(0, 1, size, dtype="float32")
        layers = np.stack(np.meshgrid(ramp, ramp))
        raster = write_tif(
            tmp_path / f"{size}.tif", layers, (0, 8), 8 / size, options=["TILED=YES"]
        )
        points = np.random.default_rng(0).uniform(1, 5, (2, 30))
        study = Study({"lon": points[0], "lat": points[1]}, raster)
        tracemalloc.start()
        with use_threads(1):
            model = tune(study, SMALL, NO_FOLDS, Sampling(n_background=500))
            map_selected(model, study, tmp_path / "map.tif")
        peaks.append(tracemalloc.get_traced_memory()[1])
        tracemalloc.stop()
    assert peaks[1] < 1.3 * peaks[0]


@pytest.mark.parametrize("scheme", [scheme for scheme in Scheme if scheme is not Scheme.USER])
def test_every_empty_cell_has_its_reason(study, scheme):
    tuning = Tuning(feature_classes=("L", "H"), multipliers=(0.05, 1, 500))
    log = Log()
    model = tune(study, tuning, Partitioning(scheme), RARA, progress=log)
    rows = model.results.rows()
    assert any(row["ncoef"] == 0 for row in rows)
    assert any(row["ncoef"] >= len(model.samples.records) - 1 for row in rows)
    for row in rows:
        for name in (name for name, cell in row.items() if cell is None):
            topic = name.removeprefix("delta_").replace("w_aic", "aicc")
            topic = topic.rpartition("_")[0] if topic.endswith(("_avg", "_sd", "_var")) else topic
            assert topic in row["note"] or "no validation metrics" in row["note"], (
                name,
                row["note"],
            )
    assert (rows[2]["cbi_val_avg"] is None) == (scheme in (Scheme.JACKKNIFE, Scheme.NONE))
    assert ("jackknife folds are recommended" in log.text) == (scheme is not Scheme.JACKKNIFE)
    assert log.fractions[-1] == pytest.approx(1)


def test_default_settings_outside_the_grid_are_compared_but_not_listed(study):
    log = Log()
    model = tune(study, SMALL, sampling=ARIDA, progress=log)
    assert model.default.candidate.settings == "fc.LQH_rm.1"
    assert "Default settings: fc.LQH_rm.1, AICc" in log.text
    assert model.results.columns["is_default"] == [0] * 4
    assert sum(model.results.columns["w_aic"]) == pytest.approx(1)
    by_default = tune(study, replace(SMALL, rule=Rule.DEFAULT_SETTINGS), sampling=ARIDA)
    assert by_default.selected is by_default.default
    assert by_default.results.columns["selected"] == [0] * 4


def test_without_any_aicc_the_fallback_is_flagged_in_log_and_table(study):
    log = Log()
    model = tune(
        study, Tuning(feature_classes=("H",), multipliers=(0.02, 0.05)), sampling=RARA, progress=log
    )
    assert model.selection.used is Rule.OMISSION_THEN_AUC
    assert any("fallback" in warning for warning in log.warnings)
    assert ["fallback" in row["note"] for row in model.results.rows()] == model.results.columns[
        "selected"
    ]


def test_a_fit_that_misses_optimality_gives_no_numbers_and_spares_the_rest(study, monkeypatch):
    monkeypatch.setattr(solver, "_MAX_ROUNDS", 1)
    log = Log()
    model = tune(
        study, Tuning(feature_classes=("H",), multipliers=(0.5, 900)), sampling=ARIDA, progress=log
    )
    missed, flat = model.results.rows()
    assert (missed["auc_train"], missed["auc_val_avg"], missed["aicc"]) == (None, None, None)
    assert "missed optimality" in missed["note"]
    assert (flat["auc_train"], flat["selected"]) == (0.5, 1)
    assert any("fits failed" in warning for warning in log.warnings)


def test_a_checkerboard_colour_without_records_leaves_no_validation(study):
    log = Log()
    one_square = Partitioning(Scheme.CHECKERBOARD_1, fine_factor=500)
    model = tune(study, SMALL, one_square, ARIDA, progress=log)
    assert "Empty folds" in log.text
    assert model.results.columns["auc_val_avg"] == [None] * 4


@pytest.mark.parametrize("threads", [1, 2])
@pytest.mark.parametrize("moment", [0.0, 0.3, 0.85])
def test_cancelling_stops_the_run(study, moment, threads):
    class Impatient(Log):
        def is_cancelled(self):
            return max(self.fractions, default=0) >= moment

    log = Impatient()
    with use_threads(threads), pytest.raises(Cancelled):
        tune(study, SMALL, sampling=ARIDA, progress=log)
    assert "Selected" not in log.text
