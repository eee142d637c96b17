import numpy as np
import pytest
from sklearn.cluster import KMeans

from nichetune.engine.core.settings import Partitioning, Scheme
from nichetune.engine.partition import environment
from nichetune.engine.partition.schemes import lay_out
from tests.engine.partition.places import samples_at


@pytest.mark.parametrize("most", [40, 5_000])
def test_clusters_are_scikit_learns_whatever_the_units_classes_and_constants(monkeypatch, most):
    monkeypatch.setattr(environment, "_MOST_IN_STARTS", most)
    chance = np.random.default_rng(0)
    values = chance.normal(0, 4, (4, 3))[chance.integers(0, 4, 400)] + chance.normal(size=(400, 3))
    standard = (values - values[:100].mean(axis=0)) / values[:100].std(axis=0)
    peer = KMeans(4, n_init=20, random_state=0, tol=0).fit(standard[:100]).predict(standard)
    given = np.column_stack([values * [1e-3, 1, 1e4], chance.integers(0, 99, 400), np.ones(400)])
    samples = samples_at(np.zeros((2, 100)), np.zeros((2, 300)), given, categorical=[3])
    folds, _ = lay_out(samples, Partitioning(Scheme.ENVIRONMENT, k=4), 1)
    assert len(set(zip(np.append(folds.records, folds.background), peer, strict=True))) == 4
