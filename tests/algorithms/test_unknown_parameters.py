"""A misspelt parameter is refused, where QGIS would ignore it."""

import pytest
from qgis.core import QgsProcessingContext, QgsProcessingException, QgsProcessingFeedback


def test_every_algorithm_and_chain_suggests_the_name(registry):
    for listed in registry.providerById("nichetune").algorithms():
        algorithm, context = listed.create(), QgsProcessingContext()
        name = algorithm.parameterDefinitions()[0].name()
        accepted, why = algorithm.checkParameterValues({name.lower() + "x": 1}, context)
        assert not accepted
        assert f"Did you mean {name}?" in why
        with pytest.raises(QgsProcessingException, match=f"Did you mean {name}"):
            algorithm.run({name + "X": 1}, context, QgsProcessingFeedback(), {}, False)


def test_qgis_process_refuses_before_any_work(cli, example, tmp_path):
    study = {"OCCURRENCES": example.occurrences, "PREDICTORS": example.climate}
    done = cli("tunespecies", **study, HIDE_RECORD="true", OUTPUT_FOLDER=tmp_path / "atlas")
    assert done.returncode != 0
    assert "Did you mean HIDE_RECORDS?" in done.stderr
    assert not list(tmp_path.iterdir())
