"""What the report says of folds that a partition made and `tune` was given."""

import pytest


@pytest.mark.parametrize(("name", "title"), [("block", "Block"), ("random", "Random k-fold")])
def test_the_report_names_the_partition_of_given_folds(process, example, tmp_path, name, title):
    study = {"PREDICTORS": [example.climate], "SPECIES": "Virtualis montana"}
    folded, regions = tmp_path / "folds.gpkg", tmp_path / "regions.gpkg"
    preview, given = (
        {key: regions} if name == "block" else {} for key in ("PREVIEW", "FOLD_REGIONS")
    )
    process(f"partition{name}", OCCURRENCES=example.occurrences, OUTPUT=folded, **study, **preview)
    given |= {"FEATURE_CLASSES": "L", "MULTIPLIERS": "1", "REPORT": tmp_path / "report.html"}
    process("tune", OCCURRENCES=folded, PARTITION=5, **study, **given)
    page = given["REPORT"].read_text(encoding="utf-8")
    assert f"They came from the partition “{title}”." in page
    assert ("The folds are not spatial." in page) == (name == "random")
