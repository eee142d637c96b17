import numpy as np

from tests.helpers import column, read_csv, read_tif


def test_replicates_give_maps_points_curves_and_areas_their_intervals(
    process, model_file, example, tmp_path
):
    rasters = [example.climate, example.soil]
    booted = process("bootstrap", MODEL=model_file, ITERATIONS=40, OUTPUT=tmp_path / "b.nichetune")
    assert not booted.warnings
    model = booted["OUTPUT"]
    maps = {name: tmp_path / f"{name}.tif" for name in ("OUTPUT", "UNCERTAINTY", "LOWER", "UPPER")}
    points = {"INPUT": example.occurrences, "OUTPUT_POINTS": tmp_path / "points.csv"}
    process("predict", MODEL=model, PREDICTORS=rasters, **maps, **points)
    own, sd, lower, upper = (values[np.isfinite(values)] for values in map(read_tif, maps.values()))
    assert np.mean((lower <= own) & (own <= upper)) > 0.95
    assert 3 < (upper - lower).sum() / sd.sum() < 5  # about 4 for a normal distribution
    process("importance", MODEL=model, JACKKNIFE=False, CURVES=tmp_path / "curves.csv")
    for name in ("points.csv", "curves.csv"):
        rows = read_csv(tmp_path / name)
        assert np.nanmean(column(rows, "upper") - column(rows, "lower")) > 0.01
    given = {"INPUT": maps["OUTPUT"], "MODEL": model, "OUTPUT": tmp_path / "range.tif"}
    found = process("threshold", PREDICTORS=rasters, **given)
    assert found["AREA_LOWER_KM2"] < found["AREA_KM2"] < found["AREA_UPPER_KM2"]
    assert "give the map's PREDICTORS" in process("threshold", **given).log
