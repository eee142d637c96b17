"""Each chain, run by its id, gives the numbers of its steps run one by one."""

import numpy as np
import pytest
from osgeo import gdal, osr

import nichetune as nt
from tests.helpers import read_csv, read_tif, write_csv
from tests.raster_files import area, box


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
    change = process(
        "rangechange", BEFORE=before, AFTER=after, NOVELTY=tmp_path / "steps.tif", **steps
    )
    assert change["LOST_KM2"] + change["GAINED_KM2"] > 0
    assert read_csv(tmp_path / "chain.csv") == read_csv(tmp_path / "steps.csv")
    np.testing.assert_array_equal(
        read_tif(tmp_path / "chain.tif"), read_tif(tmp_path / "steps.tif")
    )


QUICK = {"FEATURE_CLASSES": "L,LQ", "MULTIPLIERS": "2", "N_BACKGROUND": 300, "SEED": 5}


@pytest.mark.parametrize(
    ("chain", "lacking"),
    [
        ("downloadtomap", {"OCCURRENCES", "STUDY_AREA"}),
        ("comparefolds", {"PARTITION", "K", "FOLD_FIELD", "FOLD_REGIONS", "HIDE_RECORDS"}),
        ("futurerange", set()),
    ],
)
def test_a_chain_has_every_parameter_of_tune_that_it_does_not_set(registry, chain, lacking):
    def inputs(name):
        definitions = registry.algorithmById(f"nichetune:{name}").parameterDefinitions()
        return {definition.name() for definition in definitions if not definition.isDestination()}

    assert inputs("tune") - inputs(chain) == lacking | {"PREDICTOR_FIELDS", "CATEGORICAL_FIELDS"}


@pytest.mark.parametrize(
    ("chain", "key", "output"),
    [("downloadtomap", "INPUT", "results"), ("comparefolds", "OCCURRENCES", "block_results")],
)
def test_a_chain_reads_a_table_as_it_is_told(cli, example, rasters, tmp_path, chain, key, output):
    degrees, metres = osr.SpatialReference(), osr.SpatialReference()
    degrees.SetFromUserInput("OGC:CRS84")
    metres.ImportFromEPSG(3857)
    move = osr.CoordinateTransformation(degrees, metres).TransformPoint
    rows = [
        [row["species"], *move(float(row["longitude"]), float(row["latitude"]))[:2], 1]
        for row in read_csv(example.occurrences)
    ]
    rows += [[*row[:1], row[1] + 9000, row[2], 0] for row in rows]
    odd = write_csv(tmp_path / "odd.csv", ["kind", "a", "b", "found"], rows)
    told = {"SPECIES_FIELD": "kind", "X_FIELD": "a", "Y_FIELD": "b", "POINTS_CRS": "EPSG:3857"}
    told |= {"PRESENCE_FIELD": "found", "ENCODING": "utf-8"}
    common = {"SPECIES": "Virtualis arida", **rasters, **QUICK}
    succeeded(cli(chain, **{key: odd, output: tmp_path / "a.csv"}, **told, **common))
    succeeded(cli(chain, **{key: example.occurrences, output: tmp_path / "b.csv"}, **common))
    assert len(read_csv(tmp_path / "a.csv")) == 2
    assert read_csv(tmp_path / "a.csv") == read_csv(tmp_path / "b.csv")


def test_a_scenario_is_put_on_todays_grid(cli, example, rasters, tmp_path):
    finer = tmp_path / "finer.tif"
    gdal.Translate(str(finer), str(example.climate), widthPct=300, heightPct=300).Close()
    study = {"OCCURRENCES": example.occurrences, "SPECIES": "Virtualis montana", **rasters, **QUICK}
    maps = {"suitability": tmp_path / "now.tif", "future_suitability": tmp_path / "then.tif"}
    succeeded(cli("futurerange", **study, FUTURE_PREDICTORS=finer, **maps))
    np.testing.assert_allclose(*map(read_tif, maps.values()), rtol=1e-5)


def test_future_range_gives_its_table_alone_with_the_novel_shares(cli, example, rasters, tmp_path):
    study = {"OCCURRENCES": example.occurrences, "SPECIES": "Virtualis montana", **rasters, **QUICK}
    table = tmp_path / "areas.csv"
    succeeded(cli("futurerange", **study, FUTURE_PREDICTORS=example.future_climate, summary=table))
    assert 0 < max(float(row["novel_percent"] or 0) for row in read_csv(table)) < 100


def test_a_hidden_map_has_no_outline_around_the_records(cli, example, rasters, tmp_path):
    given = {"INPUT": example.download, "BUFFER": 10_000, "HIDE_RECORDS": "true", **QUICK}
    succeeded(cli("downloadtomap", **given, **rasters, suitability=tmp_path / "map.tif"))
    assert read_tif(tmp_path / "map.tif").shape == read_tif(example.climate).shape


def test_download_to_map_takes_x_and_y_in_the_rasters_crs(cli, example, rasters, tmp_path):
    places = [(row["longitude"], row["latitude"]) for row in read_csv(example.occurrences)[:60]]
    results = []
    for header in (["x", "y"], ["lon", "lat"]):
        records, out = write_csv(tmp_path / "r.csv", header, places), tmp_path / f"{header[0]}.csv"
        grid = {"FEATURE_CLASSES": "L", "MULTIPLIERS": "1"}
        succeeded(cli("downloadtomap", INPUT=records, **rasters, **grid, results=out))
        results.append(read_csv(out))
    assert results[0] == results[1]


def test_the_area_projected_is_not_the_study_area(cli, example, rasters, tmp_path):
    around = tmp_path / "area.gpkg"
    nt.write_table(area(box(-22.5, -23.6, -21.5, -22.6)), around)
    given = {"OCCURRENCES": example.occurrences, "SPECIES": "Virtualis montana", **rasters, **QUICK}
    given |= {"FUTURE_PREDICTORS": example.future_climate, "STUDY_AREA": around}
    maps = {name: tmp_path / f"{name}.tif" for name in ("change", "suitability", "novelty")}
    done = cli("futurerange", **given, **maps)
    succeeded(done)
    assert "The area projected is the whole of today's rasters" in done.stdout
    for path in maps.values():
        np.testing.assert_array_equal(np.isnan(read_tif(path)), np.isnan(read_tif(example.climate)))
    succeeded(cli("futurerange", **given, **maps, PROJECTION_AREA=around, HIDE_RECORDS="true"))
    assert read_tif(maps["change"]).size < read_tif(example.climate).size / 4
