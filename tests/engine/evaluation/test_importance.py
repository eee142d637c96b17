import numpy as np

from nichetune.engine.evaluation.importance import auc_drops, shares_of

WEIGHTS = np.array([[2.0, 1.0, 0.0], [0.0, 0.0, 0.0], [0.0, 1.0, 0.0]])


def permutation_importance(*samples, **seed):
    return shares_of(auc_drops(*samples, **seed))


def samples():
    rng = np.random.default_rng(3)
    return rng.normal([1.2, 0.6, 0.0], 1, (40, 3)), rng.normal(size=(3000, 3))


def predict_batch(values):
    return WEIGHTS @ values.T


def test_drops_equal_the_mean_of_many_plain_shuffles():
    records, background = samples()
    pool, rng = np.vstack([records, background]), np.random.default_rng(0)

    def pairwise_auc(values):
        scores = values @ WEIGHTS[0]
        return (scores[:40, None] > scores[None, 40:]).mean()

    def shuffled(index):
        values = pool.copy()
        values[:, index] = rng.permutation(values[:, index])
        return pairwise_auc(values)

    expected = [pairwise_auc(pool) - np.mean([shuffled(i) for _ in range(200)]) for i in range(3)]
    np.testing.assert_allclose(
        auc_drops(predict_batch, records, background, 1)[0], expected, atol=0.015
    )


def test_shares_of_used_unused_and_flat():
    shares = permutation_importance(predict_batch, *samples(), seed=1)
    np.testing.assert_allclose(shares.sum(axis=1), [1, 0, 1])
    assert shares[0, 0] > shares[0, 1] > shares[0, 2] == 0
    assert shares[2].tolist() == [0, 1, 0]


def test_the_order_of_predictors_changes_nothing():
    records, background = samples()
    turned = permutation_importance(
        lambda values: predict_batch(values[:, ::-1]), records[:, ::-1], background[:, ::-1], 5
    )
    np.testing.assert_allclose(
        turned[:, ::-1], permutation_importance(predict_batch, records, background, 5)
    )
