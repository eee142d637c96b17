import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy.optimize import lsq_linear, minimize

from nichetune.engine.core.lists import CLASS_SETS
from nichetune.engine.core.progress import LOGGED
from nichetune.engine.data.predictors import Predictor
from nichetune.engine.maxent.features import Kind
from nichetune.engine.maxent.fitting import default_classes, fit_grid
from nichetune.engine.maxent.model import MaxentPredictor
from nichetune.engine.maxent.quadratic import minimise_with_signs
from nichetune.engine.samples.training import DistinctRows
from tests.engine.maxent.dense import Problem

seeds = st.integers(0, 10_000)


def world(seed, m=40, n=300):
    """Two correlated reals, a small integer and a category."""
    rng = np.random.default_rng(seed)
    a = rng.normal(280, 8, n + 20 * m)
    x = np.column_stack(
        [
            a,
            np.exp(a / 20 - 9 + rng.normal(0, 0.4, len(a))),
            *rng.integers(0, (9, 4), (len(a), 2)).T,
        ]
    )
    weight = np.exp(-(((a - 284) / 5) ** 2) + 0.3 * x[:, 2] + (x[:, 3] == 1))
    return x[rng.choice(len(x), m, p=weight / weight.sum())], x[:n]


def fit(
    presences, background, classes, multipliers=(1.0,), categorical=(3,), add=True, names="abcde"
):
    predictors = [Predictor(names[i], i in categorical) for i in range(presences.shape[1])]
    rows = DistinctRows.of(predictors, presences, background)
    training = rows.training(add)
    grid = dict.fromkeys(classes.split(), multipliers)
    return [found.model for _, _, found in fit_grid(training, grid, LOGGED)]


def log_raw(model, values, clamp=True):
    return MaxentPredictor([model], clamp)(values)[0]


def assert_optimal(model, problem):
    """The optimality conditions hold for every feature of the definition, dropped twins too."""
    gradient = problem.matrix @ problem.residual(problem.link(log_raw(model, problem.x)))
    assert (np.abs(gradient) <= problem.penalty * (1 + 2e-6)).all()
    low, span = problem.matrix.min(axis=1), np.ptp(problem.matrix, axis=1)
    scaled = (problem.matrix - low[:, None]) / span[:, None]
    used = model.features.evaluate(np.ascontiguousarray(problem.x.T), clamp=False)
    for values, beta in zip(used, model.coefficients, strict=True):
        same = np.abs(scaled - values).max(axis=1) < 1e-9
        assert (-np.sign(beta) * gradient / problem.penalty)[same].max() > 1 - 2e-6


@pytest.mark.parametrize("classes", CLASS_SETS)
def test_every_class_set_is_solved_to_optimality(classes):
    presences, background = world(len(classes))
    for model, multiplier in zip(
        fit(presences, background, classes, (2, 0.3)), (2, 0.3), strict=True
    ):
        assert model.violation <= 1e-6
        assert_optimal(model, Problem(presences, background, [3], classes, multiplier, True))


@given(seeds, st.integers(2, 60), st.sampled_from(CLASS_SETS), st.booleans(), st.floats(0.05, 8))
def test_any_small_problem_is_solved_and_normalised(seed, m, classes, add, multiplier):
    presences, background = world(seed, m, n=120)
    (model,) = fit(presences, background, classes, (multiplier,), add=add)
    problem = Problem(presences, background, [3], classes, multiplier, add)
    assert_optimal(model, problem)
    raw = np.exp(log_raw(model, problem.x[m:]))
    assert raw.sum() == pytest.approx(1, abs=1e-9)
    assert model.entropy == pytest.approx(-raw @ np.log(raw), abs=1e-9)


def test_agrees_with_a_general_purpose_optimiser():
    presences, background = world(1)
    presences[:, 0] -= 280
    background[:, 0] -= 280
    problem = Problem(presences, background, [3], "LQ", 1.0, True)
    span = np.ptp(problem.matrix, axis=1)
    matrix, penalty = problem.matrix / span[:, None], np.tile(problem.penalty / span, 2)
    split = np.vstack([matrix, -matrix])

    def objective(z):
        link = z[0] + z[1:] @ split
        loss = np.logaddexp(0, -link[:40]).sum() + 100 * np.logaddexp(0, link[40:]).sum()
        residual = problem.residual(link)
        return loss / 40 + penalty @ z[1:], np.append(residual.sum(), split @ residual + penalty)

    bounds = [(None, None)] + [(0, None)] * len(split)
    options = {"ftol": 0, "gtol": 1e-10, "maxiter": 20_000}
    z = minimize(objective, np.zeros(len(bounds)), jac=True, bounds=bounds, options=options).x
    (model,) = fit(presences, background, "LQ")
    np.testing.assert_allclose(
        problem.link(log_raw(model, problem.x)), z[0] + z[1:] @ split, atol=1e-4
    )


@given(seeds, st.permutations(range(4)))
def test_the_order_of_rows_and_predictors_changes_nothing(seed, order):
    presences, background = world(seed, n=120)
    (model,) = fit(presences, background, "LQHPT")
    names = "".join("abcd"[i] for i in order)
    (other,) = fit(
        presences[::-1, order],
        background[::-1, order],
        "LQHPT",
        categorical=[order.index(3)],
        names=names,
    )
    elsewhere = world(seed + 1)[1]
    assert other.ncoef == model.ncoef
    np.testing.assert_allclose(
        log_raw(other, elsewhere[:, order]), log_raw(model, elsewhere), atol=1e-10
    )


@pytest.mark.parametrize("seed", range(4))
def test_a_fit_does_not_depend_on_the_rest_of_the_grid(seed):
    presences, background = world(seed)
    in_grid = fit(presences, background, "LQHP LQHPT", (4, 2, 1, 0.5))[6]
    (alone,) = fit(presences, background, "LQHPT")
    assert in_grid.ncoef == alone.ncoef
    np.testing.assert_allclose(log_raw(in_grid, background), log_raw(alone, background), atol=1e-4)


@pytest.mark.parametrize(
    "extra", [lambda x: x[:, 0], lambda x: 7 - 2 * x[:, 1], lambda x: 0 * x[:, 0]]
)
def test_a_repeated_mirrored_or_constant_predictor_adds_no_coefficient(extra):
    presences, background = world(2)
    (plain,) = fit(presences, background, "LH")
    (more,) = fit(*(np.column_stack([x, extra(x)]) for x in (presences, background)), "LH")
    assert (more.ncoef, len(more.coefficients)) == (plain.ncoef, len(plain.coefficients))
    assert more.entropy == pytest.approx(plain.entropy, abs=1e-5)


@pytest.mark.parametrize(("classes", "categorical"), [("LQHT", ()), ("L", (0,))])
def test_a_two_valued_predictor_is_worth_one_coefficient(classes, categorical):
    presences, background = np.repeat([[3.0], [8.0]], [28, 2], 0), np.repeat([[3.0], [8.0]], 100, 0)
    (model,) = fit(presences, background, classes, categorical=categorical)
    assert (model.ncoef, len(model.coefficients)) == (1, 1)


@pytest.mark.parametrize("add", [True, False])
@pytest.mark.parametrize("case", ["one place", "beyond the background", "huge values"])
def test_awkward_records_converge(case, add):
    presences, background = world(3, m=8)
    if case == "one place":
        presences[:] = presences[0]
    elif case == "beyond the background":
        presences[:, 0] += 100
    else:
        presences[:, 1] *= 1e9
        background[:, 1] *= 1e9
    for model in fit(presences, background, "L LQ H LQHPT", (4, 1, 0.1), add=add):
        assert model.violation <= 1e-6


def test_what_rounding_leaves_of_a_coefficient_is_not_counted():
    """With few records in many classes, features often lie exactly on the point of entering."""
    for seed in range(60):
        x = np.random.default_rng(seed).integers(0, 40, (35, 2)).astype(float)
        for model in fit(x[:5], x[5:], "L", (1, 0.1), categorical=(0, 1), add=False):
            assert np.abs(model.coefficients).min(initial=1) > 1e-12


def test_clamping_holds_predictors_then_features_and_an_unseen_class_adds_nothing():
    presences, background = world(4)
    (model,) = fit(presences, background, "QP", (0.2,))
    both = np.vstack([presences, background])
    far = np.array([[500.0, 1e4, 20, 99]])
    corner = np.append(both[:, :3].max(axis=0), 99)
    expected = {True: model.offset, False: model.offset}
    for (kind, i, j, low, high), beta in zip(
        model.features.rows(), model.coefficients, strict=True
    ):
        for clamp, x in ((True, corner), (False, far[0])):
            if kind != Kind.CATEGORY:
                value = x[i] if kind == Kind.LINEAR else x[i] * x[j]
                value = np.clip(value, low, high) if clamp else value
                expected[clamp] += beta * (value - low) / (high - low)
    assert Kind.PRODUCT in model.features.kind
    for clamp, value in expected.items():
        assert log_raw(model, far, clamp)[0] == pytest.approx(value)


@given(seeds, st.integers(1, 12))
def test_the_inner_problem_agrees_with_scipy(seed, size):
    rng = np.random.default_rng(seed)
    a, b, start = rng.normal(size=(20, size)), rng.normal(size=20), rng.normal(size=size).clip(0)
    sign = rng.integers(-1, 2, size).astype(float)
    start *= sign
    found = minimise_with_signs(a.T @ a, a.T @ (a @ start - b), start, sign, LOGGED)
    bounds = np.where(sign > 0, 0, -np.inf), np.where(sign < 0, 0, np.inf)
    np.testing.assert_allclose(found, lsq_linear(a, b, bounds, "bvls", 1e-14).x, atol=1e-9)


def test_default_classes_follow_the_number_of_records():
    found = [default_classes(n) for n in (9, 10, 14, 15, 79, 80)]
    assert found == ["L", "LQ", "LQ", "LQH", "LQH", "LQHP"]
