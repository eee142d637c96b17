import numpy as np
import pytest
from qgis.core import QgsProcessingException

from tests.helpers import column, read_csv, read_tif, write_tif

NAMES = ("bio1", "bio7", "bio12", "bio15", "soil")


@pytest.fixture
def scenario(model, tmp_path):
    """Four cells: average; a new combination; two predictors out of range; a new class."""
    values = model.samples.columns()
    low, high = values.min(axis=1), values.max(axis=1)
    cells = np.tile([*values.mean(axis=1)[:4], 3], (4, 1))
    cells[1, :4] = low[0], high[1], low[2], high[3]
    cells[2, [0, 2]] = (high + (high - low) / 4)[0], (low - (high - low) / 10)[2]
    cells[3, 4] = 9
    return write_tif(tmp_path / "scenario.tif", cells.T[:, None], names=NAMES)


def test_exdet_and_mop_find_what_mess_misses(process, model_file, scenario, tmp_path):
    maps = {name: tmp_path / f"{name}.tif" for name in ("OUTPUT", "EXDET", "MOP", "MOP_COUNT")}
    inputs = {"MODEL": model_file, "PREDICTORS": [str(scenario)], "CLASS_CODES": "soil"}
    made = process("novelty", **inputs, **maps, SUMMARY=tmp_path / "summary.csv")
    mess, exdet, mop, count = (read_tif(path)[0] for path in maps.values())
    assert mess[1] >= 0
    assert 0 <= exdet[0] < 0.01 < 1 < exdet[1]
    assert exdet[2:] == pytest.approx([-0.35, -1])
    assert count.tolist() == [0, 0, 2, 1]
    assert mop[3] == mop[0] < min(mop[1:3]) / 2
    assert (made["N_NOVEL"], made["N_NEW_COMBINATIONS"]) == (2, 1)
    rows = read_csv(tmp_path / "summary.csv")
    assert column(rows, "n_only_novel").tolist() == [0, 0, 0, 0, 1]
    assert column(rows, "n_new_combinations").sum() == 1
    assert all(path.with_suffix(".qml").is_file() for path in maps.values())


def test_an_imported_model_gives_the_count_alone(process, model_file, scenario, tmp_path):
    process("exportlambdas", MODEL=model_file, OUTPUT=tmp_path / "m.lambdas")
    made = process("importlambdas", INPUT=tmp_path / "m.lambdas", MODEL=tmp_path / "m.nichetune")
    inputs = {"MODEL": made["MODEL"], "PREDICTORS": [scenario], "CLASS_CODES": "soil"}
    inputs |= {"COMPARE_WITH": 3, "OUTPUT": tmp_path / "mess.tif"}
    with pytest.raises(QgsProcessingException, match="need the training points themselves"):
        process("novelty", **inputs, EXDET=tmp_path / "map.tif")
    process("novelty", **inputs, MOP_COUNT=tmp_path / "count.tif")
    assert read_tif(tmp_path / "count.tif")[0, :3].tolist() == [0, 0, 2]


def test_without_points_only_the_count_is_mapped(process, model, model_file, scenario, tmp_path):
    model.without_records().save(tmp_path / "hidden.nichetune")
    inputs = {"PREDICTORS": [str(scenario)], "CLASS_CODES": "soil", "OUTPUT": tmp_path / "mess.tif"}
    hidden = inputs | {"MODEL": tmp_path / "hidden.nichetune"}
    for name in ("EXDET", "MOP"):
        with pytest.raises(QgsProcessingException, match="need the training points themselves"):
            process("novelty", **hidden, **{name: tmp_path / "map.tif"})
    with pytest.raises(QgsProcessingException, match="points, not ranges"):
        process("novelty", **inputs, MODEL=model_file, COMPARE_WITH=3, MOP=tmp_path / "map.tif")
    process("novelty", **hidden, MOP_COUNT=tmp_path / "count.tif")
    assert read_tif(tmp_path / "count.tif")[0].tolist() == [0, 0, 2, 1]
