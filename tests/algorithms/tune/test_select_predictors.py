import pytest

import nichetune as nt
from tests.helpers import column, read_csv


@pytest.mark.parametrize("options", [{}, {"METHOD": 3}, {"PARTITION": 3, "FOLD_BUFFER": 2000}])
def test_the_selected_rasters_feed_tune(process, example, tmp_path, options):
    shared = {"OCCURRENCES": example.occurrences, "SPECIES": "Virtualis montana", **options}
    shared |= {"FEATURE_CLASSES": "LQ", "MULTIPLIERS": "1,2", "N_BACKGROUND": 300}
    nested = {} if "METHOD" in options else {"NESTED_RESULTS": tmp_path / "nested.csv"}
    found = process(
        "selectpredictors",
        **shared | nested,
        PREDICTORS=[example.climate],
        CATEGORICAL_PREDICTORS=[example.soil],
        BANDS="bio1,bio12,soil",
        KEEP="soil",
        OUTPUT=tmp_path / "kept.tif",
        RESULTS=tmp_path / "steps.csv",
        FIGURE=tmp_path / "steps.svg",
    )
    (row,) = (row for row in read_csv(tmp_path / "steps.csv") if row["selected"] == "1")
    assert row["predictors"] == found["SELECTED"]
    assert (tmp_path / "steps.svg").stat().st_size
    if nested:
        by_fold = column(read_csv(tmp_path / "nested.csv"), "auc_val")
        assert found["NESTED_AUC"] == pytest.approx(by_fold.mean())

    outputs = {"MODEL": tmp_path / "m.nichetune", "REPORT": tmp_path / "m.html"}
    tuned = process("tune", **shared | outputs, PREDICTORS=[tmp_path / "kept.tif"], NESTED=True)
    predictors = nt.read_model(outputs["MODEL"]).samples.predictors
    assert [p.name for p in predictors] == found["SELECTED"].split(",")
    assert [p.name for p in predictors if p.categorical] == ["soil"]
    assert f"the AUC was {tuned['NESTED_AUC']:.3f}" in outputs["REPORT"].read_text()
    assert "NESTED=true" in outputs["REPORT"].read_text()
