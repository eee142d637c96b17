"""Each chain, run by its id, gives the numbers of its steps run one by one."""

import numpy as np
import pytest

from tests.helpers import read_csv, read_tif


@pytest.fixture
def rasters(example):
    return {"PREDICTORS": [example.climate], "CATEGORICAL_PREDICTORS": [example.soil]}


def succeeded(done):
    assert done.returncode == 0, done.stderr


def test_download_to_map(cli, process, example, rasters, tmp_path):
    outputs = {"results": tmp_path / "chain.csv", "SUITABILITY": tmp_path / "chain.tif"}
    succeeded(cli("downloadtomap", INPUT=example.download, BUFFER=20_000, **rasters, **outputs))

    records = process("importoccurrences", INPUT=example.download, OUTPUT=tmp_path / "r.gpkg")[
        "OUTPUT"
    ]
    area = process("studyarea", OCCURRENCES=records, BUFFER=20_000, OUTPUT=tmp_path / "a.gpkg")[
        "OUTPUT"
    ]
    stack = process("alignpredictors", **rasters, STUDY_AREA=area, OUTPUT=tmp_path / "s.tif")[
        "OUTPUT"
    ]
    steps = {"RESULTS": tmp_path / "steps.csv", "SUITABILITY": tmp_path / "steps.tif"}
    process("tune", OCCURRENCES=records, PREDICTORS=[stack], STUDY_AREA=area, **steps)
    assert read_csv(tmp_path / "chain.csv") == read_csv(tmp_path / "steps.csv")
    np.testing.assert_array_equal(
        read_tif(tmp_path / "chain.tif"), read_tif(tmp_path / "steps.tif")
    )


def test_compare_folds(cli, process, example, rasters, tmp_path):
    study = {"OCCURRENCES": example.occurrences, "SPECIES": "Virtualis arida", **rasters}
    outputs = {"block_results": tmp_path / "0.csv", "checkerboard_results": tmp_path / "2.csv"}
    succeeded(cli("comparefolds", **study, **outputs))
    for scheme in (0, 2):
        process("tune", **study, PARTITION=scheme, RESULTS=tmp_path / "own.csv")
        assert read_csv(tmp_path / f"{scheme}.csv") == read_csv(tmp_path / "own.csv")


def test_future_range(cli, process, example, rasters, tmp_path):
    study = {"OCCURRENCES": example.occurrences, "SPECIES": "Virtualis montana", **rasters}
    future = {"FUTURE_PREDICTORS": example.future_climate, "STATIC_PREDICTORS": example.elevation}
    outputs = {"summary": tmp_path / "chain.csv", "novelty": tmp_path / "chain.tif"}
    succeeded(cli("futurerange", **study, **future, **outputs))

    now, then, model = tmp_path / "now.tif", tmp_path / "then.tif", tmp_path / "m.nichetune"
    study["PREDICTORS"] = [example.climate, example.elevation]
    process("tune", **study, SUITABILITY=now, MODEL=model)
    scenario = {
        "MODEL": model,
        "PREDICTORS": [example.future_climate, example.elevation, example.soil],
    }
    process("predict", **scenario, OUTPUT=then)
    process("novelty", **scenario, OUTPUT=tmp_path / "steps.tif")
    before, after = (
        process("threshold", INPUT=path, MODEL=model, OUTPUT=path.with_name(f"range_{path.name}"))[
            "OUTPUT"
        ]
        for path in (now, then)
    )
    steps = {"OUTPUT": tmp_path / "change.tif", "SUMMARY": tmp_path / "steps.csv"}
    change = process("rangechange", BEFORE=before, AFTER=after, **steps)
    assert change["LOST_KM2"] + change["GAINED_KM2"] > 0
    assert read_csv(tmp_path / "chain.csv") == read_csv(tmp_path / "steps.csv")
    np.testing.assert_array_equal(
        read_tif(tmp_path / "chain.tif"), read_tif(tmp_path / "steps.tif")
    )
