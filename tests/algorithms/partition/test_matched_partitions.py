"""Distance-matched folds, sized blocks and environmental clusters, through their public ids."""

import numpy as np
import pyproj
import pytest
from qgis.core import QgsProcessingException

from nichetune.engine.store.model_file import read_model
from tests.helpers import read_csv, write_csv, write_tif

INDEX = {"partitiondistance": 7, "partitionsizedblocks": 8, "partitionenvironment": 9}
PLACES = {
    "plain": ((-60.0, -10.0), 0.1, "EPSG:4326"),
    "antimeridian": ((178.0, -15.0), 0.1, "EPSG:4326"),
    "utm": ((400_000.0, 4_000_000.0), 5_000.0, "EPSG:32614"),
}
QUICK = {"FEATURE_CLASSES": "L", "MULTIPLIERS": "0.1", "THREADS": 1}


@pytest.fixture(autouse=True)
def coarse_previews(monkeypatch):
    """Pixels larger than the cells are quick, and leave the polygons far from exact."""
    from nichetune.engine.partition.environment import Conditions
    from nichetune.engine.partition.layout import RecordLayout

    monkeypatch.setattr(RecordLayout, "PIXELS", 1_000)
    monkeypatch.setattr(Conditions, "PIXELS", 1_000)


def make_data(folder, case="plain", clustered=True):
    """Records on cell centres, where many distances tie, and background in the west only."""
    chance = np.random.default_rng(2)
    rows, columns = np.mgrid[:40, :40]
    values = np.array([np.sin(rows / 4) + columns / 40, np.cos(columns / 5) * np.sin(rows / 7)])
    values[0, :5, :5] = np.nan
    (west, north), cell, crs = PLACES[case]
    data = {"PREDICTORS": [write_tif(folder / "r.tif", values, (west, north), cell, crs)]}
    clumps = chance.integers(6, 36, (2, 9)).repeat(8, axis=1) + chance.integers(-1, 2, (2, 72))
    records = clumps if clustered else np.mgrid[6:40:5, 2:40:5].reshape(2, -1)
    background = chance.integers(0, [[40], [22]], (2, 200))
    for name, (down, across) in {"OCCURRENCES": records, "BACKGROUND": background}.items():
        x, y = west + (across + 0.5) * cell, north - (down + 0.5) * cell
        x, y = pyproj.Transformer.from_crs(crs, 4326, always_xy=True).transform(x, y)
        places = zip((x + 180) % 360 - 180, y, strict=True)
        data[name] = write_csv(folder / f"{name}.csv", ["lon", "lat"], places)
    return data


@pytest.fixture
def tuned(process, tmp_path):
    def run(**parameters):
        done = process("tune", **parameters, **QUICK, MODEL=tmp_path / "model.nichetune")
        assert not [text for text in done.warnings if "count as drawn" in text]
        model = read_model(done["MODEL"])
        folds = model.folds
        return folds.records.tolist(), folds.background.tolist(), folds.distances

    return run


def outputs(folder, suffix="gpkg"):
    return {
        key: folder / f"out_{key}.{suffix}" for key in ("OUTPUT", "OUTPUT_BACKGROUND", "PREVIEW")
    }


@pytest.mark.parametrize("name", INDEX)
@pytest.mark.parametrize(
    ("case", "suffix"), [("plain", "gpkg"), ("antimeridian", "csv"), ("utm", "shp")]
)
def test_outputs_give_tune_its_own_folds(process, tuned, tmp_path, name, case, suffix):
    data, options = make_data(tmp_path, case), {"K": 4, "SEED": 3}
    made = process(name, **data, **options, **outputs(tmp_path, suffix))
    user = {"OCCURRENCES": made["OUTPUT"], "PREDICTORS": data["PREDICTORS"], "PARTITION": 5}
    own = tuned(**data, **options, PARTITION=INDEX[name])
    assert set(own[0]) == {1, 2, 3, 4} >= set(own[1])
    assert str(own[2]) in made.log
    assert tuned(**user, SEED=3, BACKGROUND=made["OUTPUT_BACKGROUND"]) == own
    del data["BACKGROUND"]
    drawn = tuned(**data, **options, PARTITION=INDEX[name])
    assert drawn[0] == own[0]
    assert tuned(**user, SEED=3, FOLD_REGIONS=made["PREVIEW"]) == drawn


def test_spread_records_get_random_folds_and_the_report_says_so(process, tuned, tmp_path):
    data = make_data(tmp_path, clustered=False)
    made = process("partitiondistance", **data, **outputs(tmp_path))
    assert "so kNNDM gave random folds" in made.log
    own = tuned(**data, PARTITION=7, REPORT=tmp_path / "report.html")
    page = (tmp_path / "report.html").read_text("utf-8")
    assert "so kNNDM gave random folds" in page
    assert "doi:10.5194/gmd-17-5897-2024" in page
    assert "distances and the map" in page
    assert own == tuned(**data, PARTITION=3)
    data["OCCURRENCES"] = made["OUTPUT"]
    assert tuned(**data, PARTITION=5, FOLD_REGIONS=made["PREVIEW"]) == own


def test_the_preview_of_other_records_counts_as_drawn(process, tmp_path):
    data = make_data(tmp_path)
    made = process("partitionsizedblocks", **data, BLOCK_SIZE=90_000, **outputs(tmp_path))
    other = process("partitionsizedblocks", **data, BLOCK_SIZE=50_000, OUTPUT=tmp_path / "o.gpkg")
    data |= {"PARTITION": 5, "FOLD_REGIONS": made["PREVIEW"], "RESULTS": tmp_path / "r.csv"}
    with pytest.raises(QgsProcessingException, match="lie in another fold"):
        process("tune", **data | {"OCCURRENCES": other["OUTPUT"]}, **QUICK)
    make_data(tmp_path, clustered=False)
    assert "count as drawn" in process("tune", **data, **QUICK).log


def test_a_hidden_model_keeps_the_size_and_the_verdict_but_no_distance(process, tmp_path):
    from nichetune.engine.report.methods_text import partition
    from nichetune.engine.report.odmap import odmap_table

    data = make_data(tmp_path) | {"PARTITION": 8, "MODEL": tmp_path / "m.nichetune"}
    process("tune", **data, **QUICK)
    model = read_model(data["MODEL"])
    model.without_records().save(tmp_path / "hidden.nichetune")
    hidden = read_model(tmp_path / "hidden.nichetune")
    assert hidden.folds.distances.difficulty is model.folds.distances.difficulty
    assert hidden.folds.distances.withheld == hidden.folds.distances.mapped == ()
    assert " km" not in str(hidden.folds.distances)
    assert f"{model.folds.found['side'] / 1000:g} km" in partition(hidden)
    assert "Valavi et al. 2019" in str(odmap_table(hidden).rows())


def test_tunespecies_makes_the_folds_of_tune(process, tuned, tmp_path):
    data = make_data(tmp_path) | {"PARTITION": 8, "BLOCK_SIZE": 60_000}
    rows = (["Aus bus", *row.values()] for row in read_csv(data["OCCURRENCES"]))
    write_csv(data["OCCURRENCES"], ["species", "lon", "lat"], rows)
    for options in ({}, {"PARTITION": 7, "BLOCK_SIZE": 0}):
        folder = tmp_path / f"species{len(options)}"
        process("tunespecies", **data | options, **QUICK, OUTPUT_FOLDER=folder)
        folds = read_model(next(folder.rglob("?*.nichetune"))).folds
        found = folds.records.tolist(), folds.background.tolist(), folds.distances
        assert found == tuned(**data | options)
        assert folds.found.get("side") == (None if options else 60_000)


@pytest.mark.parametrize(
    ("name", "change", "message"),
    [
        ("partitiondistance", {"K": 70}, "the number of records less two"),
        ("partitionsizedblocks", {"K": 70}, "the number of records"),
        ("partitionenvironment", {"K": 70}, "records with different conditions"),
        ("partitionsizedblocks", {"BLOCK_SIZE": 0.5}, "metres, not degrees"),
        ("partitionsizedblocks", {"BLOCK_SIZE": 3e6}, "Squares of 3,000 km cannot divide"),
        ("partitionsizedblocks", {"PREDICTORS": None}, "or set BLOCK_SIZE"),
        ("partitionsizedblocks", "classes", "estimated from continuous predictors"),
        ("partitionenvironment", "classes", "need a continuous predictor"),
        ("partitiondistance", "no CRS", "needs a CRS"),
        ("partitionsizedblocks", "no CRS", "needs a CRS"),
    ],
)
def test_what_cannot_be_partitioned_gets_a_message(process, tmp_path, name, change, message):
    data = make_data(tmp_path)
    if isinstance(change, str):
        codes = np.arange(1600).reshape(40, 40) % 3.0
        crs = "" if change == "no CRS" else "EPSG:4326"
        write_tif(data["PREDICTORS"][0], codes, (-60, -10), 0.1, crs, names=["kind"])
        change = {"CATEGORICAL_BANDS": "kind"}
    with pytest.raises(QgsProcessingException, match=message):
        process(name, **data | change, OUTPUT=tmp_path / "out.gpkg")


def test_fields_without_coordinates_allow_only_environmental_clusters(process, tmp_path):
    chance = np.random.default_rng(0)
    data = {
        name: write_csv(tmp_path / f"{name}.csv", ["bio1"], chance.normal(size=(count, 1)))
        for name, count in (("OCCURRENCES", 40), ("BACKGROUND", 200))
    }
    data |= QUICK | {"PREDICTOR_FIELDS": ["bio1"], "RESULTS": tmp_path / "r.csv"}
    assert "each fold is a stretch of “bio1”" in process("tune", **data, PARTITION=9).log
    for index in (7, 8):
        with pytest.raises(QgsProcessingException, match="need coordinates"):
            process("tune", **data, PARTITION=index)
