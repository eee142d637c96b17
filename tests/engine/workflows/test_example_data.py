import numpy as np
import pytest
from osgeo import ogr

from nichetune.engine.core.errors import NicheTuneError
from nichetune.engine.data.table_reader import read_table
from nichetune.engine.simulation.example import SPECIES
from nichetune.engine.workflows.example_data import example_data
from tests.helpers import column, read_csv, read_tif


def test_the_island_is_believable(example):
    height, warmth, rain = (
        read_tif(example.elevation),
        read_tif(example.climate),
        read_tif(example.climate, 3),
    )
    land = ~np.isnan(height)
    assert 0.25 < land.mean() < 0.6
    assert np.polyfit(height[land], warmth[land], 1)[0] == pytest.approx(-0.0062, abs=0.001)
    assert np.nanmean(rain[:, 75:]) > 1.5 * np.nanmean(rain[:, :75])
    assert (read_tif(example.future_climate)[land] > warmth[land] + 2).all()
    assert set(read_tif(example.soil)[land]) == {1, 2, 3, 4, 5}


def test_records_lie_on_land_where_their_species_thrive(example):
    rows = read_csv(example.occurrences)
    for band, species in enumerate(SPECIES, start=1):
        own = [row for row in rows if row["species"] == species.name]
        truth = read_tif(example.true_suitability, band)
        cells = (-22 - column(own, "latitude")) / 0.024, (column(own, "longitude") + 24) / 0.024
        at_records = truth[tuple((axis + 1e-6).astype(int) for axis in cells)]
        assert len(own) == species.n_records
        # Under draws in proportion to suitability, the records' mean is E[s²] / E[s].
        expected = np.nansum(truth**2) / np.nansum(truth)
        assert abs(at_records.mean() - expected) < 4 * at_records.std() / np.sqrt(len(own))


def test_the_seed_decides_the_data(example, tmp_path):
    same, other = (example_data(tmp_path / str(seed), 150, seed) for seed in (1, 2))
    assert same.climate.read_bytes() == example.climate.read_bytes() != other.climate.read_bytes()
    assert (
        read_csv(same.occurrences) == read_csv(example.occurrences) != read_csv(other.occurrences)
    )


def test_futures_warm_with_the_pathway_and_the_period(example):
    today = read_tif(example.climate)
    warming = {
        tuple(path.stem.split("_")[3:]): np.nanmean(read_tif(path) - today)
        for path in example.futures.glob("wc2.1_30s_bioc_*.tif")
    }
    assert len(set(warming.values())) == 12
    for model, _, _ in warming:
        low, high = (
            [warming[model, pathway, period] for period in ("2041-2060", "2081-2100")]
            for pathway in ("ssp245", "ssp585")
        )
        assert 0.5 < low[0] < high[0] < low[1] < high[1] < 5


def test_the_survey_finds_species_as_often_as_their_suitability_says(example):
    rows = read_csv(example.survey)
    places = {(row["longitude"], row["latitude"]) for row in read_csv(example.occurrences)}
    assert not places & {(row["longitude"], row["latitude"]) for row in rows}
    for band, species in enumerate(SPECIES, start=1):
        own = [row for row in rows if row["species"] == species.name]
        cells = (-22 - column(own, "latitude")) / 0.024, (column(own, "longitude") + 24) / 0.024
        chances = read_tif(example.true_suitability, band)[
            tuple((axis + 1e-6).astype(int) for axis in cells)
        ]
        assert len(own) == 400
        surplus = (column(own, "presence") - chances) * chances
        assert abs(surplus.sum()) < 4 * np.sqrt(np.sum(chances**3 * (1 - chances)))


def test_some_protected_areas_overlap(example):
    shapes = list(map(ogr.CreateGeometryFromWkb, read_table(example.protected_areas).shapes))
    assert all(shape.IsValid() for shape in shapes)
    assert shapes[0].Contains(shapes[1])
    assert shapes[0].Overlaps(shapes[2])


def test_a_users_survey_beside_earlier_example_data_is_kept(tmp_path):
    (tmp_path / "niches.csv").write_text("Virtualis montana")
    (tmp_path / "survey.csv").write_text("mine")
    with pytest.raises(NicheTuneError, match=r"already holds survey\.csv"):
        example_data(tmp_path, 60)
