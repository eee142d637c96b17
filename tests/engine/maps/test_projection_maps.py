from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from nichetune.engine.core.errors import Cancelled, NicheTuneError
from nichetune.engine.core.map_settings import Average, Reference
from nichetune.engine.core.settings import Scale
from nichetune.engine.core.threads import use_threads
from nichetune.engine.data.tables import Table
from nichetune.engine.maps.matching import Matching
from nichetune.engine.maps.novelty import similarity
from nichetune.engine.maps.suitability import read_label
from nichetune.engine.workflows.lambdas import export_lambdas, import_lambdas
from nichetune.engine.workflows.novelty import novelty
from nichetune.engine.workflows.predict import predict, predict_points
from nichetune.engine.workflows.threshold import threshold
from nichetune.engine.workflows.tune import map_selected
from tests.helpers import Log, read_tif, write_tif


@pytest.fixture
def future(example):
    return [example.future_climate, example.soil]


def layers(climate, soil):
    return np.array([*(read_tif(climate, band) for band in (1, 2, 3, 4)), read_tif(soil)])


def without_samples(model):
    def none(points):
        arrays = {name: getattr(points, name)[:0] for name in ("x", "y", "values", "rows")}
        return replace(points, **arrays)

    samples = model.samples
    bare = replace(samples, records=none(samples.records), background=none(samples.background))
    return replace(model, samples=bare)


@pytest.mark.parametrize("scale", Scale)
def test_a_saved_model_gives_tunes_map(model, model_file, study, example, tmp_path, scale):
    map_selected(model, study, tmp_path / "tune.tif", scale)
    predict(model_file, [example.soil, example.climate], tmp_path / "again.tif", scale=scale)
    assert (tmp_path / "tune.tif").read_bytes() == (tmp_path / "again.tif").read_bytes()


@pytest.mark.parametrize("average", [Average.EQUAL, Average.AKAIKE])
def test_mean_and_spread(model, future, tmp_path, average):
    maps = []
    for outcome in model.outcomes:
        predict(model, future, tmp_path / "one.tif", candidate=outcome.candidate.settings)
        maps.append(read_tif(tmp_path / "one.tif"))
    aicc = np.array([outcome.scores["aicc"] for outcome in model.outcomes])
    weights = np.exp((aicc.min() - aicc) / 2) if average is Average.AKAIKE else None
    mean = np.average(maps, axis=0, weights=weights)
    spread = np.sqrt(np.average((maps - mean) ** 2, axis=0, weights=weights))
    paths = tmp_path / "mean.tif", tmp_path / "spread.tif"
    predict(model, future, paths[0], average=average, uncertainty=paths[1])
    np.testing.assert_allclose(read_tif(paths[0]), mean, atol=1e-7)
    np.testing.assert_allclose(read_tif(paths[1]), spread, atol=1e-7)
    assert read_label(paths[0]).candidate == average.value
    assert read_label(paths[1]) is None


def test_windows_and_threads_change_nothing(model, future, tmp_path, monkeypatch):
    def made(name):
        predict(model, future, tmp_path / f"{name}.tif", average=Average.EQUAL)
        found = novelty(model, future, tmp_path / f"{name}_mess.tif")
        maps = [read_tif(tmp_path / f"{name}{end}.tif") for end in ("", "_mess")]
        return maps, found.summary.rows()

    with use_threads(1):
        whole = made("whole")
    monkeypatch.setattr("nichetune.engine.raster.stack.VALUES_IN_WINDOW", 8 * 150 * 3)
    with use_threads(3):
        np.testing.assert_equal(made("parts"), whole)


def test_points_agree_with_the_map(model, example, future, tmp_path):
    predict(model, future, tmp_path / "map.tif")
    expected, values = read_tif(tmp_path / "map.tif"), layers(*future)
    rows, columns = np.array([50, 0, 40, 50]), np.array([75, 0, 90, 75])
    place = {"lon": -24 + (columns + 0.5) * 0.024, "lat": -22 - (rows + 0.5) * 0.024}
    fields = zip(("BIO01", "bio7", "bio12", "bio15", "soil"), values[:, rows, columns], strict=True)
    for given_columns, rasters in ((place, future), (dict(fields), ())):
        table = Table("t", {name: cells.tolist() for name, cells in given_columns.items()})
        found = predict_points(model, table, rasters).columns["suitability"]
        assert found[1] is None
        np.testing.assert_allclose(np.array(found, float), expected[rows, columns], rtol=1e-6)


def test_options_that_do_not_go_together(model, future, tmp_path):
    out = tmp_path / "out.tif"
    no_aicc = tuple(replace(outcome, scores={}) for outcome in model.outcomes)
    for used, options, message in (
        (model, {"uncertainty": tmp_path / "u.tif"}, "Choose a mean"),
        (model, {"uncertainty": out, "average": Average.EQUAL}, "both named"),
        (model, {"candidate": "L 1", "average": Average.EQUAL}, "only one"),
        (model, {"candidate": "H 9"}, "no candidate named"),
        (replace(model, outcomes=no_aicc), {"average": Average.AKAIKE}, "No candidate has an AICc"),
        (without_samples(model), {"scale": Scale.CUMULATIVE}, "needs the training records"),
    ):
        with pytest.raises(NicheTuneError, match=message):
            predict(used, future, out, **options)
    with pytest.raises(NicheTuneError, match="also an input"):
        predict(model, future, future[0])
    assert not list(tmp_path.iterdir())


def test_cancelling_leaves_nothing(model, future, tmp_path):
    log = Log()
    log.is_cancelled = lambda: True
    with pytest.raises(Cancelled):
        novelty(model, future, tmp_path / "mess.tif", progress=log)
    assert not list(tmp_path.iterdir())


def mess_by_definition(value, reference):
    """Elith et al. (2010), with ties counted as smaller, as dismo counts them."""
    share, low, high = 100 * np.mean(reference <= value), reference.min(), reference.max()
    if share == 0:
        return 100 * (value - low) / (high - low)
    if share == 100:
        return 100 * (high - value) / (high - low)
    return 2 * share if share <= 50 else 2 * (100 - share)


def test_similarity_worked_by_hand():
    score = similarity(np.array([10.0, 20, 30, 50]), categorical=False, weights=np.ones(4))
    assert score(np.array([0.0, 10, 25, 30, 50, 70])).tolist() == [-25, 50, 100, 50, 0, -50]


@given(st.lists(st.integers(-5, 5), min_size=2).filter(lambda v: len(set(v)) > 1))
def test_similarity_with_ties(reference):
    reference, values = np.sort(np.array(reference, float)), np.arange(-7, 7, 0.5)
    expected = [mess_by_definition(value, reference) for value in values]
    np.testing.assert_allclose(
        similarity(reference, False, np.ones(len(reference)))(values), expected, atol=1e-9
    )


@pytest.mark.parametrize("reference", [Reference.SAMPLES, Reference.RECORDS, Reference.BACKGROUND])
def test_mess_by_definition(model, future, tmp_path, reference):
    unweighted = replace(model.samples.background, weights=None)
    model = replace(model, samples=replace(model.samples, background=unweighted))
    paths = tmp_path / "mess.tif", tmp_path / "worst.tif"
    found = novelty(model, future, paths[0], most_dissimilar=paths[1], reference=reference)
    records, background = model.samples.records.values, model.samples.background.values
    known = {"records": records, "background": background}.get(
        reference.value, np.vstack([records, background])
    )
    mess, worst, values = *map(read_tif, paths), layers(*future)
    land = np.isfinite(values[0])
    np.testing.assert_array_equal(np.isfinite(mess), land)
    for row, column in np.argwhere(land)[::23]:
        here = values[:, row, column]
        scores = [mess_by_definition(here[i], known[:, i]) for i in range(4)]
        scores.append(100 if here[4] in known[:, 4] else -100)
        assert mess[row, column] == pytest.approx(min(scores), abs=1e-4)
        assert scores[int(worst[row, column]) - 1] == pytest.approx(min(scores), abs=1e-9)
    assert (found.n_cells, found.n_novel) == (land.sum(), (mess < 0).sum())
    first = found.summary.rows()[0]
    assert first["n_above"] == (values[0] > known[:, 0].max()).sum() > 0
    assert first["n_most_dissimilar"] == ((worst == 1) & (mess < 0)).sum()


def test_a_new_class_is_novel(model, example, tmp_path):
    soil = read_tif(example.soil)
    changed = write_tif(tmp_path / "soil.tif", np.where(soil == 2, 9, soil), (-24, -22), 0.024)
    found = novelty(model, [example.climate, changed], tmp_path / "mess.tif")
    assert (read_tif(tmp_path / "mess.tif")[soil == 2] == -100).all()
    assert found.summary.rows()[4]["n_novel"] == (soil == 2).sum()


def test_clamping_matters_only_in_novel_places(model, future, tmp_path):
    mess, effect, on, off = (tmp_path / f"{name}.tif" for name in "abcd")
    options = {"candidate": "L 1", "scale": Scale.LOGISTIC}
    novelty(model, future, mess, clamping=effect, **options)
    predict(model, future, on, **options)
    predict(model, future, off, clamp=False, **options)
    np.testing.assert_allclose(read_tif(effect), abs(read_tif(on) - read_tif(off)), atol=1e-7)
    assert read_tif(effect)[read_tif(mess) >= 0].max() < 1e-12
    assert np.nanmax(read_tif(effect)) > 1e-4


def test_models_without_their_samples(model, future, tmp_path):
    out = tmp_path / "out.tif"
    predict(model, future, out)
    suitability = read_tif(out)
    novelty(model, future, out)
    mess = read_tif(out)
    lacking = without_samples(model)
    predict(lacking, future, out)
    np.testing.assert_array_equal(read_tif(out), suitability)
    with pytest.raises(NicheTuneError, match="COMPARE_WITH to 3"):
        novelty(lacking, future, out)
    assert novelty(lacking, future, out, reference=Reference.RANGES).n_novel
    np.testing.assert_array_equal(np.minimum(read_tif(out), 0), np.minimum(mess, 0))


def test_a_model_imported_from_lambdas(model, future, tmp_path):
    export_lambdas(model, tmp_path / "m.lambdas")
    imported = import_lambdas(tmp_path / "m.lambdas")
    source, out = tmp_path / "map.tif", tmp_path / "out.tif"
    predict(model, future, out)
    predict(imported, future, source)
    np.testing.assert_allclose(read_tif(source), read_tif(out), atol=1e-4)
    found = novelty(imported, future, out, clamping=tmp_path / "c.tif", reference=Reference.RANGES)
    assert found.n_novel == novelty(model, future, out).n_novel
    with pytest.raises(NicheTuneError, match="needs the training records"):
        threshold(source, out, imported)
    with pytest.raises(NicheTuneError, match="no second fitted candidate"):
        predict(imported, future, out, average=Average.EQUAL)
    for name, band in (("bio1", 1), ("bio12", 3)):
        tenths = write_tif(
            tmp_path / f"{name}.tif", 10 * read_tif(future[0], band), (-24, -22), 0.024
        )
        with pytest.raises(NicheTuneError, match=f"other units.*“{name}” spans"):
            predict(imported, tenths, out, matching=Matching(static=future))
