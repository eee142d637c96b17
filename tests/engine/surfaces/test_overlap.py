import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from nichetune.engine.core.errors import NicheTuneError
from nichetune.engine.core.threads import use_threads
from nichetune.engine.raster import stack as stack_module
from nichetune.engine.raster.stack import Stack
from nichetune.engine.surfaces.overlap import RANKED_CELLS, Ranking, overlap_of, overlap_on_rasters
from tests.helpers import Log, write_tif


def rank_agreement(a, b):
    return Ranking.of(a).agreement(Ranking.of(b))


def by_listing_pairs(a, b):
    def order(values):
        return (values[:, None] > values).astype(int) - (values[:, None] < values)

    return (order(a) == order(b))[np.triu_indices(len(a), 1)].mean()


def logarithms(values):
    return np.log(values.T)


@given(st.integers(2, 300), st.sampled_from([1, 3, 40, 10**9]), st.sampled_from([2, 10**9]))
def test_rank_agreement_equals_a_listing_of_all_pairs(count, levels, other_levels):
    chance = np.random.default_rng(count)
    a, b = (chance.integers(top, size=count).astype(float) for top in (levels, other_levels))
    a[a == 0] = -np.inf
    assert rank_agreement(a, b) == pytest.approx(by_listing_pairs(a, b), abs=1e-12)
    assert rank_agreement(b, a) == rank_agreement(a, b)
    assert rank_agreement(a, a) == 1


def test_a_case_worked_out_on_paper():
    with np.errstate(divide="ignore"):
        found = overlap_of(np.log([[2.0, 1, 1, 0], [5, 5, 5, 5], [0, 0, 0, 9], [0, 0, 0, 0]]))
    assert found.d[0, :3] == pytest.approx([1, 0.75, 0])
    assert found.i[0, :3] == pytest.approx([1, 0.125**0.5 + 0.5, 0])
    assert found.rr[0, :3] == pytest.approx([1, 1 / 6, 1 / 6])
    assert found.breadth[:3] == pytest.approx([(8 / 3 - 1) / 3, 1, 0])
    assert np.isnan([found.d[0, 3], found.i[3, 0], found.breadth[3]]).all()


def test_logarithms_far_from_zero_change_nothing():
    log_raw = np.random.default_rng(0).normal(size=(2, 50))
    shifted = overlap_of(log_raw + np.array([[900], [-900]]), with_ranks=False)
    assert shifted.d == pytest.approx(overlap_of(log_raw).d)
    assert np.isnan(shifted.rr).all()


@pytest.fixture(scope="module")
def large(tmp_path_factory):
    chance = np.random.default_rng(1)
    values = chance.random((2, 160, 160)) + np.linspace(0.1, 2, 160)[:, None]
    assert values[0].size > RANKED_CELLS
    return Stack.open(
        write_tif(tmp_path_factory.mktemp("large") / "two.tif", values, cell=0.1)
    ), values


def test_windows_and_threads_change_nothing_and_sampled_ranks_are_close(large, monkeypatch):
    stack, values = large
    with use_threads(1):
        whole = overlap_on_rasters(stack, logarithms, Log())
    monkeypatch.setattr(stack_module, "VALUES_IN_WINDOW", 30_000)
    with use_threads(3):
        cut = overlap_on_rasters(stack, logarithms, Log())
    p, q = (layer.ravel() / layer.sum() for layer in values)
    assert cut.rr[0, 1] == whole.rr[0, 1] == pytest.approx(rank_agreement(p, q), abs=0.005)
    for found in (whole, cut):
        assert found.d[1, 0] == pytest.approx(1 - np.abs(p - q).sum() / 2, abs=1e-12)
        assert found.i[1, 0] == pytest.approx(1 - ((p**0.5 - q**0.5) ** 2).sum() / 2, abs=1e-12)


def test_rasters_without_a_common_cell_are_refused(tmp_path):
    path = write_tif(tmp_path / "apart.tif", [[[1, np.nan]], [[np.nan, 1]]])
    with pytest.raises(NicheTuneError, match="No cell has a value"):
        overlap_on_rasters(Stack.open(path), logarithms, Log())
