import numpy as np
import pytest
from scipy.signal import fftconvolve

from nichetune.engine.core.progress import Progress
from nichetune.engine.geo.crs import geocentric
from nichetune.engine.partition.variogram import autocorrelation_ranges


def test_known_ranges_come_back_and_noise_has_none():
    """Noise averaged over a disc is uncorrelated beyond the disc's diameter."""
    chance, diameters = np.random.default_rng(0), np.array([12, 30, 60]).repeat(3)
    rows, columns = chance.integers(0, 400, (2, 1_500))
    values = []
    for across in (*diameters, 1):
        disc = np.hypot(*np.mgrid[:across, :across] - (across - 1) / 2) <= across / 2
        field = fftconvolve(chance.normal(size=(400 + across,) * 2), disc, "valid")
        values.append(field[rows, columns])
    places = geocentric(300_000 + 1000.0 * columns, 6_000_000 + 1000.0 * rows, "EPSG:32633")
    *ranges, noise = autocorrelation_ranges(places, np.transpose(values), Progress())
    assert np.median(np.reshape(ranges, (3, 3)), axis=1) == pytest.approx([12e3, 30e3, 60e3], 0.2)
    assert noise < 5_000


def test_few_places_give_no_range():
    places = geocentric(np.arange(6.0), np.zeros(6), "EPSG:4326")
    assert not len(autocorrelation_ranges(places, places, Progress()))
