import numpy as np
import pytest
from qgis.core import QgsProcessingException

import nichetune as nt
from tests.helpers import column, read_csv, read_tif, write_csv


@pytest.fixture(scope="module")
def atlas(example, tmp_path_factory):
    """Two species, each mapped around its own records, with a projection over the whole island."""
    folder = tmp_path_factory.mktemp("ranges")
    rows = [r for r in read_csv(example.occurrences) if r["species"].endswith(("montana", "rara"))]
    write_csv(folder / "two.csv", list(rows[0]), [row.values() for row in rows])
    scenarios = {"same": [example.climate], "warm": [example.future_climate]}
    nt.tune_species(
        nt.Study(folder / "two.csv", example.climate),
        folder / "atlas",
        nt.Tuning(feature_classes=("LQ",), multipliers=(1,)),
        sampling=nt.Sampling(n_background=500),
        batch=nt.Batch(background_distance=25_000),
        products=nt.Products(projections=scenarios, report=False),
    )
    return folder / "atlas"


@pytest.fixture
def statistics(process, example, tmp_path):
    def run(**parameters):
        table = tmp_path / "table.csv"
        process("rangestatistics", ZONES=example.protected_areas, OUTPUT=table, **parameters)
        return read_csv(table)

    return run


def test_a_folder_equals_its_species_one_by_one(statistics, atlas, tmp_path):
    rows = statistics(INPUT_FOLDER=atlas, ZONE_FIELD="name", RULE=2)
    assert [row["species"] for row in rows] == ["Virtualis montana", "Virtualis rara"]
    for row, path in zip(rows, nt.species_maps(atlas), strict=True):
        model, rule = path.with_name("model.nichetune"), list(nt.ThresholdRule)[2]
        ranged = nt.threshold(path, tmp_path / "range.tif", model, rule=rule)
        assert float(row["threshold"]) == ranged.threshold
        assert float(row["area_km2"]) == pytest.approx(ranged.area_km2)
        assert statistics(INPUT=tmp_path / "range.tif", ZONE_FIELD="name") == [row]
        each = [float(row[name]) for name in row if name.startswith("zone_") and "km2" in name]
        assert max(each) < float(row["in_zones_km2"]) < sum(each)


def test_a_projection_is_measured_on_todays_cells(statistics, atlas):
    today, warm = (statistics(INPUT_FOLDER=atlas, PROJECTION=name) for name in ("", "warm"))
    assert statistics(INPUT_FOLDER=atlas, PROJECTION="same") == today
    for name in ("mapped_km2", "threshold"):
        assert column(warm, name).tolist() == column(today, name).tolist()
    assert column(warm, "area_km2")[0] < column(today, "area_km2")[0]


def test_patches_take_the_models_records_or_given_ones(statistics, atlas, example, tmp_path):
    options = {"INPUT_FOLDER": atlas, "RULE": 3, "VALUE": 0.7, "OCCUPIED_PATCHES": True}
    rows = statistics(**options)
    assert statistics(**options, OCCURRENCES=example.occurrences) == rows
    assert column(rows, "unoccupied_km2").any()

    hidden = nt.read_model(atlas / "Virtualis_rara/model.nichetune").without_records()
    hidden.save(tmp_path / "hidden.nichetune")
    hidden.predict(example.climate, tmp_path / "map.tif")
    shared = {"INPUT": tmp_path / "map.tif", "MODEL": tmp_path / "hidden.nichetune"}
    assert column(statistics(**shared), "area_km2") > 0
    with pytest.raises(QgsProcessingException, match="Virtualis rara: OCCUPIED_PATCHES needs"):
        statistics(**shared, OCCUPIED_PATCHES=True)


def test_a_value_works_on_every_band_of_any_raster(statistics, example):
    rows = statistics(INPUT=example.true_suitability, RULE=3, VALUE=0.5)
    counts = [np.sum(read_tif(example.true_suitability, band) >= 0.5) for band in range(1, 9)]
    assert column(rows, "n_cells").tolist() == counts
