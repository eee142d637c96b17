from fractions import Fraction
from math import comb

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from nichetune.engine.core.scales import MaxentScale, Ranked
from nichetune.engine.evaluation.independent import (
    Scored,
    against_absences,
    at_cuts,
    auc_ratios,
    partial_roc,
)
from tests.helpers import Log


@given(st.integers(1, 150), st.floats(0, 1), st.integers(0, 20))
def test_the_binomial_tail_equals_exact_fractions(trials, share, twentieths):
    hits, p = round(share * trials), Fraction(twentieths, 20)
    exact = sum(comb(trials, k) * p**k * (1 - p) ** (trials - k) for k in range(hits, trials + 1))
    presences = (np.arange(trials) < hits) * 1.0
    background = Ranked.of((np.arange(20) < twentieths) * 1.0)
    scored = Scored(presences, Ranked.of(np.empty(0)), background, MaxentScale(0), None)
    assert at_cuts(scored, {"cut": 0.5})["p_cut"] == pytest.approx(float(exact), rel=1e-9, abs=0)


@given(st.integers(0, 1000), st.sampled_from([8, 500]), st.sampled_from([0.05, 0.1, 0.33]))
def test_the_auc_ratio_equals_trapezoids_under_the_curve(seed, levels, omission):
    chance = np.random.default_rng(seed)
    background = np.sort(chance.integers(levels, size=400)).astype(float)
    records = chance.choice(background[100:], 60)
    cuts = np.unique(background)[::-1, None]
    area, omitted = (background >= cuts).mean(axis=1), (records < cuts).sum(axis=1) / 60
    x, y = area[omitted < omission], 1 - omitted[omitted < omission]
    expected = (np.diff(x) @ (y[1:] + y[:-1])) / (np.diff(x) @ (x[1:] + x[:-1]))
    assert auc_ratios(records[None], Ranked.of(background), omission)[0] == pytest.approx(expected)


def test_the_partial_roc_test_does_not_flatter_random_records():
    chance = np.random.default_rng(0)
    background = np.linspace(0, 1, 2000)
    ranked = Ranked.of(background)
    found = [partial_roc(chance.random(20), ranked, 0.05, seed, Log()) for seed in range(500)]
    assert min(scores["proc_boot"] for scores in found) > 1
    p_values = np.sort([scores["proc_p"] for scores in found])
    assert p_values == pytest.approx(np.linspace(0, 1, 500), abs=0.07)
    assert partial_roc(background[-20:], ranked, 0.05, 1, Log())["proc_p"] == 0.001
    flat = partial_roc(np.zeros(5), Ranked.of(np.zeros(50)), 0.05, 1, Log())
    assert flat == {"proc_ratio": 1, "proc_boot": 1, "proc_p": 1}


@given(st.integers(0, 1000))
def test_metrics_with_absences_equal_their_definitions(seed):
    chance = np.random.default_rng(seed)
    present, absent = (np.sort(chance.integers(-6, top, n)) / 2 for top, n in ((3, 15), (1, 25)))
    scored = Scored(present, Ranked.of(absent), Ranked.of(np.empty(0)), MaxentScale(0.5), None)
    found = against_absences(scored)
    skill = [(present >= cut).mean() + (absent < cut).mean() - 1 for cut in np.arange(-7, 4) / 2]
    assert found["tss_max"] == pytest.approx(max(skill))
    assert found["auc_pa"] == pytest.approx((np.sign(present[:, None] - absent).mean() + 1) / 2)
    one, zero = (1 - np.exp(-np.exp(scores + 0.5)) for scores in (present, absent))
    point_biserial = (one.mean() - zero.mean()) / np.append(one, zero).std() * (15 * 25) ** 0.5 / 40
    assert found["cor"] == pytest.approx(point_biserial)
    cut = found["thr_max"] - 1e-12
    assert (one >= cut).mean() + (zero < cut).mean() - 1 == pytest.approx(max(skill))
