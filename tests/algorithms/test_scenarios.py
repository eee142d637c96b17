"""nichetune:scenarios through its id."""

import numpy as np
import pytest
from osgeo import gdal
from qgis.core import QgsProcessingException, QgsRasterLayer

import nichetune as nt
from tests.helpers import read_csv, read_tif, write_csv

COLUMNS = (
    "species scenario gcm ssp period dispersal area_now_km2 area_km2 lost_km2 kept_km2 gained_km2 "
    "net_percent novel_percent shift_km bearing"
)


@pytest.fixture
def today(example):
    return {"PREDICTORS": [example.climate, example.soil]}


def test_a_folder_of_futures(process, model_file, example, today, tmp_path):
    given = {"MODEL": model_file, "SCENARIO_FOLDER": example.futures, "DISPERSAL_DISTANCE": 3000}
    run = process("scenarios", **given, **today, OUTPUT_FOLDER=tmp_path, SUMMARY=tmp_path / "s.csv")
    rows = read_csv(tmp_path / "s.csv")
    assert list(rows[0]) == COLUMNS.split()
    assert sorted(row["scenario"] for row in rows[::3]) == sorted(
        p.stem for p in example.futures.glob("*.tif")
    )
    gains = np.reshape([float(row["gained_km2"]) for row in rows], (12, 3)).sum(axis=0)
    assert gains[0] > gains[2] > gains[1] == 0
    kinds = [key.partition("_")[0] for key in run if key[-1].isdigit()]
    assert sorted(kinds) == sorted(["AGREEMENT", "MEAN", "SD"] * 4)

    for path in tmp_path.glob("*/*585_2081_2100/*.tif"):  # each opens in its saved style
        layer = QgsRasterLayer(str(path))
        assert layer.renderer().type() in ("paletted", "singlebandpseudocolor"), path
    layer = QgsRasterLayer(run["AGREEMENT_1"])
    assert layer.renderer().classes()[4].label == "Lost in some"

    after = next(tmp_path.glob("*/Scenario_hot_esm3_ssp585_2081_2100/range_limited.tif"))
    change = process("rangechange", BEFORE=run["RANGE"], AFTER=after, OUTPUT=tmp_path / "c.tif")
    assert change["NOVEL_PERCENT"] == pytest.approx(float(rows[-7]["novel_percent"]))
    assert change["NOVEL_PERCENT"] > 0
    np.testing.assert_array_equal(
        read_tif(tmp_path / "c.tif"), read_tif(after.with_name("change_limited.tif"))
    )


def test_a_folder_of_species_and_a_table(process, study, example, today, tmp_path):
    tuning = nt.Tuning(feature_classes=("L",), multipliers=(1,))
    nt.tune_species(study, tmp_path / "atlas", tuning, sampling=nt.Sampling(n_background=200))
    header = ["file", "gcm", "ssp", "period"]
    table = write_csv(tmp_path / "t.csv", header, [["future_climate.tif", "<M>", "high", 2050]])
    given = {"SCENARIOS": [example.future_climate], "SCENARIO_TABLE": table, **today}
    process("scenarios", INPUT_FOLDER=tmp_path / "atlas", **given, SUMMARY=tmp_path / "all.csv")
    one = tmp_path / "atlas/Virtualis_montana/model.nichetune"
    process("scenarios", MODEL=one, **given, SUMMARY=tmp_path / "one.csv")
    rows = read_csv(tmp_path / "all.csv")
    assert len(rows) == 2 * len(nt.species_maps(tmp_path / "atlas")) > 10
    assert {(row["gcm"], row["ssp"], row["period"]) for row in rows} == {("<M>", "high", "2050")}
    assert [r for r in rows if r["species"] == "Virtualis montana"] == read_csv(
        tmp_path / "one.csv"
    )
    with pytest.raises(QgsProcessingException, match="Choose another OUTPUT_FOLDER"):
        process("scenarios", MODEL=one, **given, OUTPUT_FOLDER=tmp_path / "atlas")
    with pytest.raises(QgsProcessingException, match="either MODEL or INPUT_FOLDER"):
        process(
            "scenarios", MODEL=one, INPUT_FOLDER=tmp_path / "atlas", **given, OUTPUT_FOLDER=tmp_path
        )


def test_range_change_takes_only_the_models_own_mess_map(
    process, model_file, example, today, tmp_path
):
    given = {"MODEL": model_file, "SCENARIOS": [example.future_climate], **today}
    run = process("scenarios", **given, OUTPUT_FOLDER=tmp_path, SUITABILITY=tmp_path / "now.img")
    ranges = {"BEFORE": run["RANGE"], "AFTER": run["FUTURE_RANGE"], "OUTPUT": tmp_path / "c.tif"}
    with pytest.raises(QgsProcessingException, match="is not a MESS map"):
        process("rangechange", **ranges, NOVELTY=tmp_path / "now.img")


def test_the_projections_of_many_species_are_the_same_maps(process, example, today, tmp_path):
    coarse = tmp_path / "coarse.tif"
    gdal.Translate(str(coarse), str(example.future_climate), width=70, height=45).Close()
    quick = {"FEATURE_CLASSES": "L", "MULTIPLIERS": "1", "N_BACKGROUND": 200}
    given = {"OCCURRENCES": example.occurrences, "PROJECTIONS": [coarse], **today, **quick}
    process("tunespecies", **given, OUTPUT_FOLDER=tmp_path / "atlas")
    own = tmp_path / "atlas/Virtualis_montana"
    run = nt.scenarios(own / "model.nichetune", today["PREDICTORS"], coarse, tmp_path / "out")
    expected = run.maps["Virtualis montana", "coarse"] / "suitability.tif"
    assert (own / "projection_coarse.tif").read_bytes() == expected.read_bytes()
