import numpy as np
import pytest

from nichetune.engine.core.map_settings import Reference
from nichetune.engine.maps.mess_table import MessTable
from nichetune.engine.maps.novelty import reference_columns, similarity


@pytest.mark.parametrize("hidden", [False, True])
def test_it_equals_the_lowest_similarity_bit_for_bit(model, hidden):
    model, rng = model.without_records() if hidden else model, np.random.default_rng(0)
    columns, weights = reference_columns(model, Reference.SAMPLES)
    values = np.column_stack([rng.choice(column, 60_000) for column in columns])
    values[::3, :4] = np.nextafter(values[::3, :4], -np.inf)  # on and beside every step
    values[1::3, :4] *= rng.normal(1, 0.1, (20_000, 4))
    values[:999, :4] = np.median(columns[:4], axis=1) * rng.normal(1, 1e-4, (999, 4))
    values[-1, 4] = 77
    kinds = [predictor.categorical for predictor in model.samples.predictors]
    each = zip(columns, kinds, values.T, strict=True)
    expected = np.min([similarity(column, kind, weights)(x) for column, kind, x in each], axis=0)
    np.testing.assert_array_equal(MessTable(model)(values), np.float32(expected))
    assert expected.min() == -100
    assert expected.max() > 99


def test_values_too_large_for_a_bin_are_novel(model):
    values = np.repeat(model.samples.records.values[:1], 2, axis=0)
    values[:, 0] = -1e30, 1e30
    assert (MessTable(model)(values) < -1e28).all()
