import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from numpy.testing import assert_allclose, assert_array_equal
from scipy.stats import spearmanr

from nichetune.engine.core.errors import NicheTuneError
from nichetune.engine.core.predictor_settings import Correlation, Screening
from nichetune.engine.maps.suitability import AROUND_RECORDS_KEY, read_metadata
from nichetune.engine.raster.stack import Stack
from nichetune.engine.samples.collinearity import Correlations, choose_drops
from nichetune.engine.workflows.align_predictors import align_predictors
from nichetune.engine.workflows.screen_predictors import screen_predictors
from nichetune.engine.workflows.study_area import study_area
from tests.helpers import Log, write_tif
from tests.raster_files import area, box, edit, scanned


def regression_vifs(values):
    factors = []
    for place, column in enumerate(values.T):
        others = np.column_stack([np.ones(len(values)), np.delete(values, place, axis=1)])
        residuals = column - others @ np.linalg.lstsq(others, column, rcond=None)[0]
        factors.append(column.var() / residuals.var())
    return np.array(factors)


def stack_of(tmp_path, **layers):
    values = np.array(list(layers.values()))
    return write_tif(tmp_path / "stack.tif", values, (0, 30), crs="EPSG:3035", names=list(layers))


@pytest.fixture
def noise():
    return np.random.default_rng(3).normal(size=(6, 30, 30))


def test_correlations_and_vifs_match_independent_ones(tmp_path, noise):
    layers = {"a": noise[0] + 1e6, "b": noise[0] + noise[1], "c": np.round(noise[1] - noise[2])}
    path, values = stack_of(tmp_path, **layers), np.reshape(list(layers.values()), (3, -1)).T
    screened = screen_predictors(path)
    assert_allclose(screened.correlations.matrix, np.corrcoef(values.T), atol=1e-9)
    assert_allclose(screened.results.columns["vif"], regression_vifs(values - values.mean(0)))
    ranked = screen_predictors(path, screening=Screening(correlation=Correlation.SPEARMAN))
    assert_allclose(ranked.correlations.matrix, spearmanr(values)[0], atol=1e-12)


def test_twins_sums_and_constants_go_unless_kept(tmp_path, noise):
    a, b, c, d = noise[:4]
    path = stack_of(tmp_path, a=a, twin=-2 * a, b=b, c=c, d=d, sum=b + c + d, flat=a * 0 + 0.1)
    screened = screen_predictors(path)
    assert screened.selected == ["a", "b", "c", "d"]
    assert screened.dropped["twin"] == "Its correlation with a is -1.00."
    assert screened.results.columns["vif"] == [None] * 7
    kept = screen_predictors(path, screening=Screening(keep=("TWIN", "sum")))
    assert kept.selected == ["twin", "b", "c", "sum"]
    log = Log()
    screen_predictors(path, screening=Screening(keep=("a", "twin")), progress=log)
    assert log.warnings == ["Kept as asked, though collinear past the limits: a, twin."]


@given(st.integers(0, 10**6), st.integers(0, 2), st.sampled_from([0.5, 0.7, 1]), st.floats(1.5, 10))
def test_the_subset_meets_the_limits_in_any_order(seed, n_kept, max_correlation, max_vif):
    rng = np.random.default_rng(seed)
    values = rng.normal(size=(200, 4)) @ rng.normal(size=(4, 9)) + 0.4 * rng.normal(size=(200, 9))
    names, screening = list("abcdefghi"), Screening(max_correlation, max_vif)
    correlations = Correlations.of(names, values, Correlation.PEARSON)
    dropped = choose_drops(correlations, names[:n_kept], screening, Log())
    shuffled = correlations.among([str(name) for name in rng.permutation(names)])
    assert choose_drops(shuffled, names[:n_kept], screening, Log()) == dropped
    assert not dropped.keys() & set(names[:n_kept])
    left = values[:, [name not in dropped for name in names]]
    strengths = np.abs(np.triu(np.atleast_2d(np.corrcoef(left.T)), 1))
    assert (strengths[:, n_kept:] <= max_correlation).all()
    excused = n_kept if n_kept and regression_vifs(left[:, :n_kept]).max() > max_vif else 0
    assert (regression_vifs(left)[excused:] <= max_vif).all()


def test_the_output_holds_the_subset_and_the_classes_exactly(tmp_path, noise):
    path = stack_of(tmp_path, a=noise[0], b=noise[0] + 0.1 * noise[1], c=noise[2])
    place = {"corner": (0, 30), "crs": "EPSG:3035"}
    rain = edit(write_tif(tmp_path / "rain.tif", (noise[3] * 99).astype("i2"), **place), scale=0.1)
    soil = write_tif(tmp_path / "soil.tif", (noise[0] > 0).astype("uint8"), **place)
    edit(soil, categories=["sand", "clay"])
    part, out = area(box(5, 5, 25, 20), crs="EPSG:3035"), tmp_path / "out.tif"
    screened = screen_predictors([path, soil, rain], out, (), part, Screening(keep=("b",)))
    assert (screened.selected, screened.n_cells) == (["b", "c", "soil", "rain"], 300)
    assert Stack.open(out).predictors == Stack.open([path, soil, rain]).predictors[1:]
    assert_array_equal(scanned(out), scanned([path, soil, rain])[1:, 10:25, 5:25])
    assert screen_predictors(soil).results.columns["selected"] == [1]


def test_bad_input_is_refused(tmp_path, noise):
    path = stack_of(tmp_path, a=noise[0], b=noise[1])
    for arguments, message in [
        ({"screening": Screening(keep=("bio1",))}, "not given: bio1. The predictors are: a, b"),
        ({"screening": Screening(max_correlation=70)}, "MAX_CORRELATION must be"),
        ({"n_background": 3}, "3 cells are too few"),
        ({"output": path}, "also an input"),
    ]:
        with pytest.raises(NicheTuneError, match=message):
            screen_predictors(path, **arguments)
    with pytest.raises(NicheTuneError, match="No predictor varies"):
        screen_predictors(write_tif(tmp_path / "flat.tif", np.ones((5, 5))))


@pytest.mark.parametrize("first", [align_predictors, screen_predictors])
def test_a_cut_around_records_stays_marked(first, example, tmp_path):
    around = study_area(example.occurrences, buffer=20_000)
    first([example.climate, example.soil], tmp_path / "cut.tif", study_area=around)
    align_predictors(tmp_path / "cut.tif", tmp_path / "aligned.tif")
    screen_predictors(tmp_path / "aligned.tif", tmp_path / "screened.tif")
    first(example.climate, tmp_path / "whole.tif")
    assert AROUND_RECORDS_KEY in read_metadata(str(tmp_path / "screened.tif"))
    assert AROUND_RECORDS_KEY not in read_metadata(str(tmp_path / "whole.tif"))
