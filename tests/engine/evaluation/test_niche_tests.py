from dataclasses import replace

import numpy as np
import pytest
from scipy.stats import norm

from benchmarks.niche_tests import rejections, simulated_pair
from nichetune.engine.core.errors import Cancelled, NicheTuneError
from nichetune.engine.evaluation.niche_tests import NicheSample, compare_samples
from nichetune.engine.report.niches import write_niche_page
from tests.helpers import Log

SQUARE = np.indices((60, 60)).reshape(2, -1).T / 59
EAST = np.array([1, 0])


def compare(samples, corrected=True, iterations=19, log=None):
    return compare_samples(["a", "b"], samples, corrected, iterations, 1, log or Log())


def band(low, high, region=SQUARE):
    """A species in every cell of a band along the first predictor."""
    records = region[(region[:, 0] >= low) & (region[:, 0] <= high)]
    return NicheSample("Aus", records, region, np.ones(len(region)), 1.0)


def normal(centre, count):
    records = np.random.default_rng(int(100 * centre)).normal((centre, 0.5), 0.07, (count, 2))
    return replace(band(0, 1), records=records)


def test_the_identity_test_rejects_one_niche_about_one_time_in_twenty():
    # 99% of binomial counts at 5% lie in this range.
    assert 1 <= 120 * rejections(120, 0, 0, True) <= 13


def test_only_the_correction_tells_a_shifted_region_from_a_shifted_niche():
    assert rejections(30, 1, 0, True) <= 5 / 30
    assert rejections(10, 1, 0, False) >= 0.5
    assert rejections(10, 1, 1.0, True) >= 0.8


def test_a_known_shift_of_normal_niches_comes_back():
    found = compare([normal(0.45, 3000), normal(0.55, 3000)], iterations=2).observed
    shift = 0.1 / 0.07
    expected = 2 * norm.cdf(-shift / 2), np.exp(-(shift**2) / 8)
    assert (found.d, found.i) == pytest.approx(expected, abs=0.04)


def test_known_expansion_and_unfilling_come_back():
    discs = [np.hypot(*(SQUARE - np.array([x, 0.5])).T) < r for x, r in ((0.3, 0.2), (0.55, 0.3))]
    found = compare([replace(band(0, 1), records=SQUARE[d]) for d in discs], iterations=2).observed
    unfilling, expansion = (1 - (discs[0] & discs[1]).sum() / disc.sum() for disc in discs)
    assert (found.expansion, found.unfilling) == pytest.approx((expansion, unfilling), abs=0.05)


def test_conditions_of_one_region_only_are_no_expansion():
    found = compare([band(0.5, 1), band(0.5, 1.5, SQUARE + 0.5 * EAST)], iterations=2)
    assert found.observed.expansion < 0.01
    assert found.shared == pytest.approx([1, 0.5], abs=0.08)


def test_the_similarity_p_is_the_share_of_the_region_that_is_nearer_the_other_niche():
    found = compare([normal(0.4, 200), normal(0.6, 200)], iterations=499)
    for test in ("similarity_first", "similarity_second"):
        assert found.row(test, "d")["p_value"] == pytest.approx(np.pi * 0.2**2, abs=0.05)
    assert found.row("identity", "d")["p_value"] == 1 / 500
    sides = ["lower", "lower", "higher", "lower", "higher"]
    opposite = ["higher", "higher", "lower", "higher", "lower"]
    assert found.results.texts("alternative") == sides + 2 * opposite


def test_the_order_of_records_changes_nothing():
    samples = simulated_pair(3, 1, 0)
    turned = [replace(sample, records=sample.records[::-1]) for sample in samples]
    assert compare(turned).nulls["identity"] == pytest.approx(compare(samples).nulls["identity"])


def test_a_region_weighs_in_the_axes_by_its_area():
    first, second = simulated_pair(4, 1, 0)
    found = compare([replace(first, area=3.0), second], iterations=2)
    expected = (3 * first.background.mean(0) + second.background.mean(0)) / 4
    assert found.space.mean == pytest.approx(expected)


def test_regions_with_nothing_in_common_are_refused():
    with pytest.raises(NicheTuneError, match="no conditions in common"):
        compare([band(0, 1), band(3, 4, SQUARE + 3 * EAST)])


def test_one_predictor_off_the_two_axes_can_keep_the_regions_apart():
    chance, samples = np.random.default_rng(1), []
    for shift in (0, 20):
        values = chance.normal(size=(300, 2)).repeat(3, axis=1) + chance.normal(size=(300, 6)) / 9
        values = np.column_stack([values, chance.normal(size=300) + shift])
        samples.append(NicheSample("one", values[:30], values, np.ones(300), 1.0))
    with pytest.raises(NicheTuneError, match=r"no conditions in common.*in: g\."):
        compare_samples("abcdefg", samples, True, 2, 1, Log())


def test_a_niche_outside_the_shared_conditions_has_no_expansion(tmp_path):
    found = compare([band(0.6, 0.8), band(1.3, 1.5, SQUARE + 0.5 * EAST)], iterations=2)
    row = found.row("identity", "expansion")
    assert (found.observed.d, row["observed"], row["p_value"]) == (0, None, None)
    write_niche_page(found, tmp_path / "page.html")
    assert "leaves measures undefined" in (tmp_path / "page.html").read_text("utf-8")


def test_records_in_conditions_that_the_background_missed_are_refused():
    first = band(0, 0.1)
    with pytest.raises(NicheTuneError, match="too rare for the background"):
        compare([replace(first, records=first.records - EAST), first])


def test_cancel_stops_the_tests():
    log = Log()
    log.is_cancelled = lambda: len(log.fractions) > 2
    with pytest.raises(Cancelled):
        compare(simulated_pair(1, 0, 0), iterations=10_000, log=log)
    assert len(log.fractions) == 3
