import numpy as np
import pytest

from nichetune.engine.simulation.species import SPECIES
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
