"""selectmodel, evaluate, nullmodels, nicheoverlap and the exchange of lambdas files, in QGIS."""

from dataclasses import replace

import numpy as np
import pytest
from osgeo import ogr
from qgis.core import QgsProcessingException, QgsRenderContext, QgsVectorLayer

from nichetune.engine.core.settings import Rule, Scale, Tuning
from nichetune.engine.data.tables import Table
from nichetune.engine.store.model_file import read_model, write_model
from nichetune.engine.workflows.predict import predict
from nichetune.engine.workflows.tune import tune
from tests.helpers import column, read_csv, read_tif, write_csv, write_tif


@pytest.fixture(scope="module")
def rasters(example):
    return [example.climate, example.soil]


@pytest.fixture(scope="module")
def mapped(model, rasters, tmp_path_factory):
    path = tmp_path_factory.mktemp("mapped") / "cloglog.tif"
    predict(model, rasters, path)
    return path


@pytest.fixture(scope="module")
def surveyed(model, example, mapped):
    """Longitude, latitude, presence and the map's value, at cells without a training record."""
    grid, records = model.samples.grid, model.samples.records
    suitability, truth = read_tif(mapped).ravel(), read_tif(example.true_suitability).ravel()
    free = np.setdiff1d(np.flatnonzero(suitability >= 0), grid.cells(records.x, records.y))
    chance = np.random.default_rng(0)
    cells = chance.choice(free, 600, replace=False)
    present = chance.random(600) < truth[cells] / np.nanmax(truth)
    return np.column_stack([*grid.centres(cells), present, suitability[cells]])


@pytest.fixture
def score(process, model_file, rasters, tmp_path):
    def run(**parameters):
        usual = {"MODEL": model_file, "PREDICTORS": rasters, "OUTPUT": tmp_path / "scores.csv"}
        result = process("evaluate", **(usual | parameters))
        (row,) = read_csv(result["OUTPUT"])
        result.note = row.pop("note")
        result.scores = {name: float(row[name] or "nan") for name in list(row)[2:]}
        return result

    return run


def survey_file(folder, rows, header=("lon", "lat", "presence"), name="survey.csv"):
    return write_csv(folder / name, header, rows[:, : len(header)].tolist())


def pairwise_auc(high, low, weights=None):
    return (np.average(np.sign(high[:, None] - low).mean(axis=0), weights=weights) + 1) / 2


def test_metrics_equal_those_worked_out_from_the_map(score, surveyed, model, mapped, tmp_path):
    run = score(
        OCCURRENCES=survey_file(tmp_path, surveyed),
        N_BACKGROUND=50_000,
        THRESHOLD=0.4,
        OUTPUT_POINTS=tmp_path / "sites.gpkg",
    )
    image, records = read_tif(mapped).ravel(), model.samples.records
    cells, training = image[image >= 0], image[model.samples.grid.cells(records.x, records.y)]
    areas = np.cos(np.radians(model.samples.grid.centres(np.flatnonzero(image >= 0))[1]))
    present, absent = (surveyed[surveyed[:, 2] == state, 3] for state in (1, 0))
    expected = {"n_present": len(present), "n_absent": len(absent), "n_backgr": len(cells)}
    expected |= {
        "auc": pairwise_auc(present, cells, areas),
        "auc_pa": pairwise_auc(present, absent),
    }
    expected["cor"] = np.corrcoef(surveyed[:, 2:].T)[0, 1]
    background = image[
        model.samples.grid.cells(model.samples.background.x, model.samples.background.y)
    ]
    balanced = max(
        np.sort(training),
        key=lambda cut: (
            (training >= cut).mean()
            + np.average(background < cut, weights=model.samples.background.weights)
        ),
    )
    tenth = np.sort(training)[::-1][int(np.ceil(0.9 * len(training))) - 1]
    for name, cut in (("mtp", training.min()), ("10p", tenth), ("mss", balanced), ("user", 0.4)):
        expected |= {f"thr_{name}": cut, f"or_{name}": (present < cut).mean()}
        expected[f"area_{name}"] = np.average(cells >= cut, weights=areas)
        expected[f"tss_{name}"] = (present >= cut).mean() + (absent < cut).mean() - 1
    assert {name: run.scores[name] for name in expected} == pytest.approx(expected, abs=1e-5)
    assert run.scores["p_10p"] < 1e-6
    assert run.scores["proc_p"] == 0.001
    assert run.scores["cbi"] > 0.7
    assert not run.note

    layer = QgsVectorLayer(run["OUTPUT_POINTS"])
    sites = list(layer.getFeatures())
    assert [site["predicted"] for site in sites] == pytest.approx(surveyed[:, 3], abs=1e-6)
    renderer, context = layer.renderer().clone(), QgsRenderContext()
    renderer.startRender(context, layer.fields())
    for site in sites:
        context.expressionContext().setFeature(site)
        shape = renderer.symbolForFeature(site, context).symbolLayer(0).properties()["name"]
        assert shape == ("circle" if site["observed"] else "triangle")
    renderer.stopRender(context)


def test_absences_may_come_as_a_layer_or_a_named_field(score, surveyed, tmp_path):
    together = score(OCCURRENCES=survey_file(tmp_path, surveyed)).scores
    counts = survey_file(tmp_path, surveyed * [1, 1, 3, 1], ("lon", "lat", "birds"), "counts.csv")
    assert score(OCCURRENCES=counts, PRESENCE_FIELD="birds").scores == together
    present = survey_file(tmp_path, surveyed[surveyed[:, 2] == 1].repeat(2, axis=0), name="p.csv")
    absent = survey_file(tmp_path, surveyed[surveyed[:, 2] == 0], ("x", "y"), "a.csv")
    apart = score(OCCURRENCES=present, ABSENCES=absent, OUTPUT_POINTS="TEMPORARY_OUTPUT")
    assert apart.scores == together
    assert apart.layer("OUTPUT_POINTS").featureCount() == len(surveyed)
    alone = score(OCCURRENCES=present)
    assert alone.scores["auc"] == together["auc"]
    assert "no absences" in alone.note
    with pytest.raises(QgsProcessingException, match="marks only some rows"):
        score(OCCURRENCES=present, ABSENCES=tmp_path / "survey.csv")
    with pytest.raises(QgsProcessingException, match=r"row 2, column lat.*neither"):
        score(OCCURRENCES=counts, PRESENCE_FIELD="lat")


def test_training_records_are_no_test(score, example, model, surveyed, tmp_path):
    with pytest.raises(QgsProcessingException, match="none is independent"):
        score(OCCURRENCES=example.occurrences)
    kept = score(OCCURRENCES=example.download, KEEP_TRAINING_SITES=True, N_BACKGROUND=2000)
    assert kept.scores["auc"] == pytest.approx(model.selected.scores["auc_train"], abs=1e-9)
    assert kept.scores["cbi"] == pytest.approx(model.selected.scores["cbi_train"], abs=1e-9)
    assert kept.scores["or_mtp"] == 0
    assert "also training sites" in kept.warnings[0]
    records = model.samples.records
    mixed = np.vstack([surveyed[:, :3], [[records.x[0], records.y[0], 1]]])
    run = score(OCCURRENCES=survey_file(tmp_path, mixed))
    assert run.scores["n_present"] == surveyed[:, 2].sum()
    assert "left out" in run.warnings[0]


def test_values_may_come_from_fields(score, model, tmp_path):
    names = [predictor.name for predictor in model.samples.predictors]
    table = write_csv(
        tmp_path / "swd.csv",
        names,
        [*model.samples.records.values.tolist(), [""] * (len(names) - 1) + [1]],
    )
    run = score(OCCURRENCES=table, PREDICTORS=None, OUTPUT_POINTS=tmp_path / "sites.gpkg")
    assert run.scores["auc"] == pytest.approx(model.selected.scores["auc_train"], abs=1e-9)
    assert "1 where a predictor has no value" in run.log
    assert QgsVectorLayer(run["OUTPUT_POINTS"]).featureCount() == len(model.samples.records)


def test_a_predictor_named_pa_marks_no_absence(score, model, tmp_path):
    first, *others = model.samples.predictors
    samples = replace(model.samples, predictors=(replace(first, name="pa"), *others))
    write_model(replace(model, samples=samples), tmp_path / "pa.nichetune")
    values = samples.records.values.copy()
    values[0, 0] = 0
    table = write_csv(tmp_path / "swd.csv", [p.name for p in samples.predictors], values.tolist())
    run = score(MODEL=tmp_path / "pa.nichetune", OCCURRENCES=table, PREDICTORS=None)
    assert run.scores["n_present"] == len(values)


def test_a_method_with_its_own_score_is_judged_as_it_is_mapped(
    process, score, study, model, rasters, surveyed, tmp_path
):
    pytest.importorskip("elapid")
    path = tmp_path / "envelope.nichetune"
    sampling = replace(model.settings.sampling, n_background=200)
    write_model(tune(study, Tuning("elapid_envelope"), sampling=sampling), path)
    predict(path, rasters, tmp_path / "map.tif")
    values = read_tif(tmp_path / "map.tif").ravel()[model.samples.grid.cells(*surveyed.T[:2])]
    run = score(
        MODEL=path,
        OCCURRENCES=survey_file(tmp_path, surveyed),
        THRESHOLD=0.5,
        OUTPUT_POINTS=tmp_path / "sites.csv",
    )
    assert column(read_csv(run["OUTPUT_POINTS"]), "predicted") == pytest.approx(values, abs=1e-6)
    assert run.scores["or_user"] == pytest.approx((values[surveyed[:, 2] == 1] < 0.5).mean())
    process("nullmodels", MODEL=path, ITERATIONS=3, OUTPUT=tmp_path / "nulls.csv")
    assert read_csv(tmp_path / "nulls.csv")[0]["n_null"] == "3"
    process("nicheoverlap", MODEL=path, PREDICTORS=rasters, OUTPUT=tmp_path / "pairs.csv")
    assert (column(read_csv(tmp_path / "pairs.csv"), "d") > 0).all()
    with pytest.raises(QgsProcessingException, match="only hold a model of the built-in Maxent"):
        process("exportlambdas", MODEL=path, OUTPUT=tmp_path / "m.lambdas")


def test_what_is_lacking_is_named(score, example, model, surveyed, tmp_path):
    survey = survey_file(tmp_path, surveyed)
    for predictors, message in (([example.climate], "soil"), (None, "Without PREDICTORS")):
        with pytest.raises(QgsProcessingException, match=message):
            score(OCCURRENCES=survey, PREDICTORS=predictors)
    with pytest.raises(QgsProcessingException, match="above 0 and at most 1"):
        score(OCCURRENCES=survey, THRESHOLD=0)
    assert score(OCCURRENCES=survey, THRESHOLD=1).scores["or_user"] == 1
    write_model(model.without_records(), tmp_path / "hidden.nichetune")
    assert 0 < score(OCCURRENCES=survey, MODEL=tmp_path / "hidden.nichetune").scores["or_10p"] < 1


def test_export_then_import_gives_the_same_map(
    process, score, model_file, rasters, surveyed, tmp_path
):
    text, back = tmp_path / "m.lambdas", tmp_path / "back.nichetune"
    process("exportlambdas", MODEL=model_file, CANDIDATE="LQHP 1", OUTPUT=text)
    process("importlambdas", INPUT=text, MODEL=back)
    predict(model_file, rasters, tmp_path / "ours.tif", candidate="LQHP 1")
    predict(back, rasters, tmp_path / "theirs.tif")
    maps = [read_tif(tmp_path / name) for name in ("ours.tif", "theirs.tif")]
    np.testing.assert_allclose(*maps, atol=1e-4, rtol=0)
    survey = survey_file(tmp_path, surveyed)
    ours = score(OCCURRENCES=survey, CANDIDATE="LQHP 1").scores["auc"]
    assert score(OCCURRENCES=survey, MODEL=back).scores["auc"] == pytest.approx(ours, abs=1e-5)
    with pytest.raises(QgsProcessingException, match="Give PREDICTORS"):
        process("nicheoverlap", MODEL=back, OUTPUT=tmp_path / "pairs.csv")


def test_selecting_by_rule_or_name(process, model, tmp_path):
    source, path = tmp_path / "old.nichetune", tmp_path / "new.nichetune"
    write_model(replace(model, parameters={"SEED": 1}), source)
    rule = list(Rule).index(Rule.AUC_TRAIN)
    run = process(
        "selectmodel", MODEL=source, SELECTION=rule, OUTPUT=path, RESULTS=tmp_path / "r.csv"
    )
    rows, new = read_csv(run["RESULTS"]), read_model(path)
    best = rows[column(rows, "auc_train").argmax()]
    assert (best["selected"], best["settings"]) == ("1", run["SELECTED"])
    assert (new.identity, new.settings.tuning.rule) == (model.identity, Rule.AUC_TRAIN)
    assert new.parameters == {"SEED": 1, "SELECTION": rule}
    process("selectmodel", MODEL=source, CANDIDATE="l 3", OUTPUT=path)
    assert read_model(path).selected.candidate.settings == "fc.L_rm.3"
    with pytest.raises(QgsProcessingException, match="no candidate named"):
        process("selectmodel", MODEL=source, CANDIDATE="H 9", OUTPUT=path)
    with pytest.raises(QgsProcessingException, match="also an input"):
        process("selectmodel", MODEL=source, OUTPUT=source)


def test_null_models_write_both_tables_and_the_figure(process, model_file, tmp_path):
    files = {"OUTPUT": "test.csv", "DISTRIBUTION": "nulls.csv", "FIGURE": "nulls.svg"}
    files = {name: tmp_path / file for name, file in files.items()}
    process("nullmodels", MODEL=model_file, ITERATIONS=5, **files)
    nulls = column(read_csv(files["DISTRIBUTION"]), "auc_val")
    (row,) = (row for row in read_csv(files["OUTPUT"]) if row["metric"] == "auc_val")
    assert float(row["z"]) == pytest.approx(
        (float(row["observed"]) - nulls.mean()) / nulls.std(ddof=1)
    )
    assert "auc_val, p = 0.17" in files["FIGURE"].read_text(encoding="utf-8")


def test_candidates_overlap_as_their_raw_maps_do(process, model, model_file, rasters, tmp_path):
    names = ["fc.L_rm.1", "fc.LQHP_rm.1"]
    maps = [tmp_path / f"{name}.tif" for name in names]
    for name, path in zip(names, maps, strict=True):
        predict(model, rasters, path, candidate=name, scale=Scale.RAW)
    p, q = (image[image >= 0] / np.nansum(image) for image in map(read_tif, maps))
    expected = [1 - np.abs(p - q).sum() / 2, 1 - ((p**0.5 - q**0.5) ** 2).sum() / 2]

    def measure(**parameters):
        outputs = {"OUTPUT": tmp_path / "pairs.csv", "BREADTH": tmp_path / "breadth.csv"}
        process("nicheoverlap", **parameters, **outputs)
        pairs, breadths = map(read_csv, outputs.values())
        (row,) = (row for row in pairs if [row["first"], row["second"]] == names)
        return [float(row[name]) for name in ("d", "i", "rr")] + [float(breadths[0]["breadth"])]

    of_model = measure(MODEL=model_file, PREDICTORS=rasters)
    assert of_model[:2] == pytest.approx(expected, abs=1e-6)
    assert of_model[3] == pytest.approx((1 / (p @ p) - 1) / (len(p) - 1), abs=1e-6)
    assert measure(INPUTS=maps) == pytest.approx(of_model, abs=1e-6)
    assert measure(MODEL=model_file) == pytest.approx(of_model, abs=0.03)


def test_the_models_own_study_area_is_the_default(process, model, rasters, tmp_path):
    west, south, east, north = model.samples.grid.bounds
    middle = (west + east) / 2
    ring = f"{west} {south},{middle} {south},{middle} {north},{west} {north},{west} {south}"
    shape = bytes(ogr.CreateGeometryFromWkt(f"POLYGON(({ring}))").ExportToWkb())
    area = Table("west", {}, shapes=[shape], crs=model.samples.crs)
    path = tmp_path / "west.nichetune"
    write_model(replace(model, samples=replace(model.samples, study_area=area)), path)
    outputs = {"OUTPUT": tmp_path / "pairs.csv", "BREADTH": tmp_path / "breadth.csv"}
    process("nicheoverlap", MODEL=path, PREDICTORS=rasters, **outputs)
    cells = int(read_csv(outputs["BREADTH"])[0]["n_cells"])
    assert cells == np.isfinite(read_tif(rasters[0])[:, :75]).sum()
    assert column(read_csv(outputs["OUTPUT"]), "d").max() < 1


def test_rasters_that_cannot_be_compared_are_refused(
    process, model, model_file, rasters, mapped, tmp_path
):
    predict(model, rasters, tmp_path / "raw.tif", scale=Scale.RAW)
    signed = write_tif(tmp_path / "signed.tif", [[[1.0, 2]], [[1, -1]]])
    for parameters, message in (
        ({"INPUTS": [mapped, tmp_path / "raw.tif"]}, "different scales"),
        ({"INPUTS": [signed]}, "“signed_2” has negative values"),
        ({"INPUTS": [mapped], "MODEL": model_file}, "Give either"),
        ({}, "Give either"),
    ):
        with pytest.raises(QgsProcessingException, match=message):
            process("nicheoverlap", OUTPUT=tmp_path / "pairs.csv", **parameters)
