import numpy as np
import pytest
from osgeo import gdal
from qgis.core import QgsProcessingException

from tests.helpers import column, read_csv, write_tif

QUICK = {"TRUTH_MULTIPLIERS": "1,3", "MULTIPLIERS": "1,5", "SAMPLE_SIZES": "100", "N_CELLS": 1500}


@pytest.fixture
def given(model_file, example):
    return {"MODEL": model_file, "PREDICTORS": [example.climate, example.soil]}


def test_simulated_records_can_be_tuned(process, example, tmp_path):
    path = tmp_path / "records.csv"
    process(
        "simulateoccurrences",
        INPUT=example.true_suitability,
        BAND=1,
        N_RECORDS=60,
        REPLACEMENT=False,
        OUTPUT=path,
    )
    rows = read_csv(path)
    assert len({(row["longitude"], row["latitude"]) for row in rows}) == 60
    grid = {"FEATURE_CLASSES": "LQ", "MULTIPLIERS": "1", "N_BACKGROUND": 500}
    results = tmp_path / "results.csv"
    process("tune", OCCURRENCES=path, PREDICTORS=[example.climate], RESULTS=results, **grid)
    assert column(read_csv(results), "auc_train")[0] > 0.7


def test_records_from_a_model_arrive_as_a_layer(process, given):
    run = process("simulateoccurrences", **given, SPECIES="Ficta", OUTPUT="TEMPORARY_OUTPUT")
    layer = run.layer("OUTPUT")
    assert layer.crs().authid() == "EPSG:4326"
    assert [feature["species"] for feature in layer.getFeatures()] == ["Ficta"] * 100


def test_a_model_and_predictors_are_enough(process, given, model, tmp_path):
    output, fits = tmp_path / "criteria.csv", tmp_path / "fits.csv"
    run = process("comparecriteria", **given, OUTPUT=output, FITS=fits)
    rows, every = read_csv(output), read_csv(fits)
    assert ",".join(list(rows[0])[:8]) == "criterion,n,i,rr,m,i_proj,rr_proj,extra_coefs"
    criteria = ("aicc", "bic", "auc_train", "auc_test", "auc_diff")
    assert [(row["criterion"], row["n"]) for row in rows] == [
        (criterion, n) for n in ("100", "1000") for criterion in criteria
    ]
    assert {row["i_proj"] for row in rows} == {""}
    assert len(every) == 200 - 20 * int(rows[0]["flat_truths"])
    assert column(rows, "i")[5] > column(rows, "i")[0] > 0.9
    assert "The landscape is all" in run.log
    truths = {float(row["true_rm"]): int(row["true_ncoef"]) for row in every}
    assert truths[3] == model.outcome("LQHP 3").scores["ncoef"]


def test_a_future_a_sample_of_cells_and_the_report(process, given, example, tmp_path):
    future = {"FUTURE_PREDICTORS": [example.future_climate], "STATIC_PREDICTORS": [example.soil]}
    fits, report = tmp_path / "fits.csv", tmp_path / "report.html"
    run = process("comparecriteria", **given, **QUICK, **future, FITS=fits, REPORT=report)
    assert "random sample of 1,500" in run.log
    rows = read_csv(fits)
    assert (np.abs(column(rows, "true_breadth_proj") - column(rows, "true_breadth")) > 0.01).all()
    page = report.read_text(encoding="utf-8")
    assert page.count("<img") == 3
    for words in (
        "Friedman",
        "P of equal slopes",
        "Future\N{NO-BREAK SPACE}breadth",
        "random sample of 1,500",
    ):
        assert words in page


def test_an_unchanged_future_scores_as_the_present(process, given, tmp_path):
    fits = tmp_path / "fits.csv"
    process("comparecriteria", **given, **QUICK, FUTURE_PREDICTORS=given["PREDICTORS"], FITS=fits)
    rows = read_csv(fits)
    for name in ("i", "rr", "breadth"):
        assert column(rows, f"{name}_proj") == pytest.approx(column(rows, name), abs=1e-12)


def test_too_small_a_sample_of_cells_is_flagged(process, given):
    run = process("comparecriteria", **given, **QUICK | {"N_CELLS": 120})
    assert any("Raise N_CELLS" in warning for warning in run.warnings)


def test_a_future_in_other_units_is_refused(process, given, example, tmp_path):
    tenths = str(tmp_path / "tenths.tif")
    gdal.Translate(tenths, str(example.future_climate), scaleParams=[[0, 1, 0, 10]])
    with pytest.raises(QgsProcessingException, match="units"):
        process("comparecriteria", **given, **QUICK, FUTURE_PREDICTORS=[tenths, example.soil])


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"SAMPLE_SIZES": "100,1,000"}, "thousands separators"),
        ({"SAMPLE_SIZES": "many"}, "Cannot read"),
        ({"FEATURE_CLASSES": "LX"}, "Unknown feature class"),
    ],
)
def test_bad_designs_are_refused(process, given, change, message):
    with pytest.raises(QgsProcessingException, match=message):
        process("comparecriteria", **given, **change)


def test_a_negative_bias_is_refused(process, tmp_path):
    raw, bias = (write_tif(tmp_path / f"{n}.tif", [[1.0, n]]) for n in (2, -2))
    with pytest.raises(QgsProcessingException, match="bias raster has negative"):
        process("simulateoccurrences", INPUT=raw, BIAS=bias, OUTPUT=tmp_path / "records.gpkg")
    assert not (tmp_path / "records.gpkg").exists()
