import json
import re
import zipfile
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest

import nichetune as nt
from nichetune.engine.core.map_settings import Average, Reference, ThresholdRule
from nichetune.engine.core.settings import Likelihood, Partitioning, Sampling, Scale, Scheme, Tuning
from nichetune.engine.maps.agreement import overlap_among
from nichetune.engine.maps.novelty import reference_columns, similarity
from nichetune.engine.report.odmap import write_odmap
from nichetune.engine.store.model_file import read_model, write_model
from nichetune.engine.workflows.tune import map_selected, tune
from tests.helpers import Log, read_csv, read_tif

RELEASED = Path(__file__).parent / "released"
RULES = list(ThresholdRule)[:3]
LINEAR = Tuning(feature_classes=("L",), multipliers=(1,))


def saved(model, path):
    """The document of a model's file, and every number in the file."""
    write_model(model, path)
    with zipfile.ZipFile(path) as archive:
        text, *arrays = map(archive.read, archive.namelist())
    numbers = [np.frombuffer(array) for array in arrays]
    json.loads(text, parse_float=lambda number: numbers.append([float(number)]))
    return text.decode(), np.concatenate(numbers)


@pytest.fixture(scope="module")
def hidden(model, tmp_path_factory):
    path = tmp_path_factory.mktemp("hidden") / "m.nichetune"
    write_model(model.without_records(), path)
    return read_model(path)


@pytest.mark.parametrize("method", ["maxent", "elapid_maxent", "elapid_envelope"])
def test_no_point_is_in_the_file_even_with_a_target_group(study, method, tmp_path):
    tuning = Tuning(method, ("LQHPT",), (1,), percentiles=(0,))
    pooled = replace(study, background=study.occurrences)
    full = tune(pooled, tuning, Partitioning(Scheme.NONE), Sampling("Virtualis montana"))
    points = full.samples.background
    secrets = np.concatenate([points.x, points.y, points.values.ravel()])
    secrets = secrets[secrets != secrets.round(3)]
    assert np.isin(secrets, saved(full, tmp_path / "full")[1]).all()
    assert not np.isin(secrets, saved(full.without_records(), tmp_path / "hidden")[1]).any()


def test_knots_do_not_give_back_the_ends_of_a_range(model, hidden):
    features = hidden.outcome("LQHP 1").model.features
    hinges = features.take(features.kind == 3)
    assert len(hinges.kind) > 3
    for _, index, _, *knots in hinges.rows():
        step = 10 ** np.floor(np.log10(np.ptp(model.seen[index]) / 200))
        np.testing.assert_allclose(np.divide(knots, step), np.round(np.divide(knots, step)))


def test_the_file_does_not_grow_with_records_or_background(study, tmp_path):
    def size(sampling):
        full = tune(study, LINEAR, Partitioning(Scheme.JACKKNIFE), sampling)
        full = replace(full, default=full.selected).without_records()
        return full.design.n_records, len(saved(full, tmp_path / "m")[1])

    few, small = size(Sampling("Virtualis montana", n_background=600))
    many, large = size(Sampling(pool_species=True, n_background=6000))
    assert many > 2 * few
    assert large <= small + 10  # a few more coefficients at most


def test_predictions_stay_close(model, hidden):
    values = model.samples.background.values
    for scale, most in ((Scale.CLOGLOG, 0.03), (Scale.CUMULATIVE, 3)):
        ours, theirs = (m.suitability(m.outcomes, scale)(values) for m in (hidden, model))
        assert abs(ours - theirs).max() < most


@pytest.mark.parametrize("scale", Scale)
@pytest.mark.parametrize("average", Average)
def test_thresholds_omit_what_their_rules_say(model, hidden, example, average, scale, tmp_path):
    path = tmp_path / "map.tif"
    nt.predict(hidden, [example.climate, example.soil], path, average=average, scale=scale)
    records = model.samples.records
    scores = np.sort(read_tif(path).take(model.samples.grid.cells(records.x, records.y)))
    lowest, tenth, best = (
        nt.threshold(path, tmp_path / "range.tif", hidden, rule=rule).threshold for rule in RULES
    )
    assert scores[0] / 10 < lowest <= scores[0]
    assert np.mean(scores < tenth) == pytest.approx(0.1, abs=0.03)
    assert lowest < best < scores[-1]


def test_thresholds_do_not_single_out_a_record(study):
    sampling = Sampling("Virtualis montana", n_background=1500)
    full = tune(study, Tuning(multipliers=(1, 2, 4)), Partitioning(Scheme.NONE), sampling)
    hidden = full.without_records()
    scores = hidden.batch_predictor(hidden.outcomes)(full.reference_values(Reference.SAMPLES)[0])
    stored = [hidden.summary.thresholds[o.candidate.settings] for o in hidden.outcomes]
    exact = np.sort(scores[:, : full.design.n_records])[:, 0]

    def nearest(thresholds):
        return np.median(abs(scores.T - thresholds), axis=1).argmin()

    assert nearest(exact) < full.design.n_records
    assert nearest(np.log([each[RULES[0]] for each in stored])) != nearest(exact)


def test_evaluate_and_curves(model, hidden, example):
    evidence = nt.Evidence(example.occurrences, [example.climate, example.soil])
    ours = nt.evaluate(hidden, evidence).scores
    theirs = nt.evaluate(model, replace(evidence, keep_training_sites=True)).scores
    assert ours["thr_10p"] == pytest.approx(theirs["thr_10p"], rel=0.15)
    assert 0 < ours["thr_mtp"] < theirs["thr_mtp"]
    curves = (nt.importance(m, curves_only=True).curves[0].clamped for m in (hidden, model))
    np.testing.assert_allclose(*curves, atol=0.1)


def mess(model, reference, values):
    columns, weights = reference_columns(model, reference)
    parts = zip(columns, model.samples.predictors, values.T, strict=True)
    return np.min([similarity(c, p.categorical, weights)(x) for c, p, x in parts], axis=0)


@pytest.mark.parametrize("reference", Reference)
def test_novelty_stays_close(model, hidden, reference):
    ours, theirs = (mess(m, reference, model.samples.background.values) for m in (hidden, model))
    assert abs(ours - theirs).mean() < (8 if reference is Reference.RECORDS else 1)


def test_no_outline_path_or_locality_is_written(study, example, tmp_path):
    area = nt.study_area(example.occurrences, buffer=30_000, species="Virtualis montana")
    near = replace(study, study_area=area)
    full = tune(near, LINEAR, sampling=Sampling("Virtualis montana", n_background=300))
    named = {label: f"Secret Creek {label}" for label in full.folds.labels}
    folds = tuple(replace(fold, fold=named[fold.fold]) for fold in full.selected.folds)
    outcome = replace(full.selected, folds=folds)
    paths = {"OCCURRENCES": "/home/secret/a.csv", "PROJECTIONS": ["x", "secret.tif"]}
    full = replace(full, folds=replace(full.folds, labels=tuple(named.values())), parameters=paths)
    hidden = replace(full, outcomes=(outcome,), default=outcome).without_records()
    text, numbers = saved(hidden, tmp_path / "m")
    nt.report(hidden, tmp_path / "r.html", odmap=tmp_path / "o.csv")
    text += (tmp_path / "r.html").read_text("utf-8") + (tmp_path / "o.csv").read_text("utf-8")
    assert not re.search("secret|wkb_base64", text + str(hidden.fold_results.rows()), re.I)
    assert not np.isin(full.samples.grid.bounds, numbers).all()
    map_selected(hidden, near, tmp_path / "own.tif")
    nt.predict(tmp_path / "m", [example.climate, example.soil], tmp_path / "whole.tif")
    assert (tmp_path / "own.tif").read_bytes() == (tmp_path / "whole.tif").read_bytes()

    cut, again = tmp_path / "cut.tif", tmp_path / "again.tif"
    nt.align_predictors(example.climate, cut, example.soil, study_area=area)
    nt.align_predictors(cut, again)
    for raster in (cut, again):
        with pytest.raises(nt.NicheTuneError, match="drawn around records"):
            nt.report(hidden, tmp_path / "r.html", raster)


def test_a_hidden_file_of_format_1(tmp_path):
    old = read_model(RELEASED / "v1_hidden.nichetune")
    expected = json.loads((RELEASED / "v1_hidden.json").read_text("utf-8"))
    points = old.samples.background
    assert (old.identity, old.settings.tuning.likelihood) == (
        expected["identity"],
        Likelihood.EQUAL_CELLS,
    )
    found = old.suitability(old.outcomes)(points.values[:4])
    np.testing.assert_allclose(found, expected["cloglog"], rtol=0, atol=1e-12)
    text, numbers = saved(old, tmp_path / "m")
    nt.report(old, tmp_path / "r.html")
    nt.export_lambdas(old, tmp_path / "m.lambdas")
    text += (tmp_path / "r.html").read_text("utf-8") + (tmp_path / "m.lambdas").read_text("utf-8")
    assert "/home/ana" not in text
    assert repr(old.seen[0][0]) not in text
    values = points.values.ravel()
    assert not np.isin(values[values != values.round(4)], numbers).any()


def test_whole_weights_equal_repeats(model):
    points = model.samples.background
    counts = np.random.default_rng(1).integers(1, 3, len(points)) + 3 * (points.x > points.x.mean())
    weighted, repeated = (
        replace(model, samples=replace(model.samples, background=background))
        for background in (
            replace(points, weights=counts.astype(float)),
            replace(points, weights=None).take(np.arange(len(points)).repeat(counts)),
        )
    )

    def results(m):
        summary, overlap = m.without_records().summary, overlap_among(m, m.outcomes, None, Log())
        yield m.suitability(m.outcomes, Scale.CUMULATIVE)(points.values)
        yield from (mess(m, Reference.SAMPLES, points.values), overlap.d, overlap.breadth)
        yield from (m.correlations(), list(summary.cumulative.values()))
        yield [list(each.values()) for each in summary.thresholds.values()]
        yield np.concatenate(summary.quantiles[Reference.SAMPLES])
        yield nt.importance(m, jackknife=False).drops

    for ours, theirs in zip(results(weighted), results(repeated), strict=True):
        np.testing.assert_allclose(ours, theirs, rtol=0, atol=1e-9)


@pytest.mark.parametrize(("west", "east"), [(-75, -70), (175, -175)])
def test_the_odmap_extent_of_a_model_that_is_not_hidden(model, west, east, tmp_path):
    def moved(points):
        return replace(points, x=np.linspace(west, west + (east - west) % 360, len(points)))

    samples = model.samples
    records, background = moved(samples.records), moved(samples.background)
    samples = replace(samples, records=records, background=background, species="=1+1")
    write_odmap(replace(model, samples=samples), tmp_path / "o.csv")
    values = {row["element"]: row["Value"] for row in read_csv(tmp_path / "o.csv")}
    assert values["Spatial extent"].startswith(f"{west}.0000, {east}.0000, ")
    assert values["Focal Taxon"] == "'=1+1"
