import zipfile

import numpy as np
import pytest
from qgis.core import QgsProcessingException

from nichetune.engine.store.model_file import read_model
from tests.helpers import read_tif, write_tif

QUICK = {"SPECIES": "Virtualis montana", "FEATURE_CLASSES": "L", "MULTIPLIERS": "1", "PARTITION": 0}


def save(path, layers, names):
    return write_tif(path, np.float32(layers), (-24, -22), 3.6 / 150, names=names)


def test_every_algorithm_with_predictors_has_the_lists(registry):
    algorithms = registry.providerById("nichetune").algorithms()
    taking = [each for each in algorithms if each.parameterDefinition("PREDICTORS")]
    assert len(taking) > 15
    names = ("BANDS", "CATEGORICAL_BANDS")
    assert [each.name() for each in taking if not all(map(each.parameterDefinition, names))] == []


def test_a_zipped_stack_is_picked_from_and_marked(process, example, tmp_path):
    layers = [read_tif(example.climate, 1), read_tif(example.climate, 3), read_tif(example.soil)]
    with zipfile.ZipFile(tmp_path / "all.zip", "w") as archive:
        archive.write(save(tmp_path / "s.tif", layers, ["bio1", "bio12", "soil"]), "s.tif")
    given = QUICK | {"OCCURRENCES": example.occurrences, "PREDICTORS": [tmp_path / "all.zip"]}
    given |= {"MODEL": tmp_path / "m.nichetune", "N_BACKGROUND": 500}
    with pytest.raises(QgsProcessingException, match="CATEGORICAL_BANDS=soil"):
        process("tune", **given)
    process("tune", **given, BANDS=["BIO12"], CATEGORICAL_BANDS="soil")
    predictors = read_model(given["MODEL"]).samples.predictors
    assert [(p.name, p.categorical) for p in predictors] == [("bio12", False), ("soil", True)]


def test_class_codes_answer_for_renumbered_classes(process, example, model_file, tmp_path):
    def mapped(soil, **answer):
        rasters, path = [example.climate, soil], tmp_path / "map.tif"
        process("predict", MODEL=model_file, PREDICTORS=rasters, OUTPUT=path, **answer)
        return read_tif(path)

    codes = read_tif(example.soil)
    swapped = save(tmp_path / "s.tif", [np.where(codes < 3, 3 - codes, codes)], ["soil"])
    for typed in ("", "soil:1", "soil:1=2, soil:1=3", "rock:1=2"):
        with pytest.raises(QgsProcessingException, match="CLASS_CODES"):
            mapped(swapped, CLASS_CODES=typed)
    answered = mapped(swapped, CLASS_CODES="soil:1=2, soil : Limestone = 1")
    np.testing.assert_array_equal(answered, mapped(example.soil))
