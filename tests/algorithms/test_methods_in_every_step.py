"""The forest, boosted trees and the ensemble in each later step, through the public ids."""

import html
import re
import shlex
import sys

import numpy as np
import pytest
from qgis.core import QgsProcessingException

import nichetune as nt
from nichetune.engine.methods import boosted, forest
from tests.helpers import column, read_csv, read_tif

SPECIES = "Virtualis montana"
METHODS = {3: "random forest", 4: "boosted regression trees", 5: "ensemble"}
QUICK = {"N_BACKGROUND": 300, "PARTITION": 3, "K": 2, "FEATURE_CLASSES": "L,LQ", "MULTIPLIERS": "1"}


@pytest.fixture(autouse=True)
def few_trees(monkeypatch):
    monkeypatch.setattr(forest, "N_TREES", 20)
    monkeypatch.setattr(boosted, "_TREES", (10, 20))
    monkeypatch.setattr(boosted, "_USUAL_TREES", 20)


@pytest.fixture(scope="module")
def data(tmp_path_factory):
    return nt.example_data(tmp_path_factory.mktemp("small"), size=60)


@pytest.fixture(scope="module")
def rasters(data):
    return [data.climate, data.soil]


@pytest.fixture(scope="module", params=METHODS, ids=["forest", "boosted", "ensemble"])
def folder(request, tmp_path_factory):
    return tmp_path_factory.mktemp(str(request.param), numbered=False)


@pytest.fixture
def tune(process, data, rasters):
    inputs = {"OCCURRENCES": data.occurrences, "PREDICTORS": rasters, "SPECIES": SPECIES}
    return lambda **own: process("tune", **inputs | QUICK | own)


@pytest.fixture
def step(process, tune, folder):
    """Runs an algorithm on the method's model, which the first test to ask for it tunes."""
    if not (folder / "m.nichetune").exists():
        outputs = {"MODEL": "m.nichetune", "SUITABILITY": "map.tif", "RESULTS": "results.csv"}
        run = tune(METHOD=int(folder.name), **{key: folder / name for key, name in outputs.items()})
        assert "fallback" not in run.log
    return lambda name, **own: process(name, MODEL=folder / "m.nichetune", **own)


def selected(folder):
    (row,) = (row for row in read_csv(folder / "results.csv") if row["selected"] == "1")
    return row


@pytest.mark.parametrize(("scale", "top"), [(0, 1), (1, 1), (2, 1), (3, 100)])
def test_every_scale_ranks_the_cells_as_the_tuned_map(step, folder, rasters, tmp_path, scale, top):
    step("predict", PREDICTORS=rasters, SCALE=scale, OUTPUT=tmp_path / "p.tif")
    tuned, found = read_tif(folder / "map.tif"), read_tif(tmp_path / "p.tif")
    assert np.array_equal(np.isnan(tuned), np.isnan(found))
    tuned, found = tuned[~np.isnan(tuned)], found[~np.isnan(found)]
    assert 0 <= found.min() < found.max() <= top
    assert (np.diff(found[np.lexsort([found, tuned])]) >= 0).all()
    assert scale > 1 or np.array_equal(found, tuned)


def test_threshold(step, folder, tmp_path):
    cut = step("threshold", INPUT=folder / "map.tif", RULE=0, OUTPUT=tmp_path / "r.tif")
    model = nt.read_model(folder / "m.nichetune")
    lowest = model.method.scale(model.selected.model)(model.selected.cross_fitted).min()
    assert cut["THRESHOLD"] == pytest.approx(lowest, rel=1e-5)
    assert lowest < model.suitability([model.selected])(model.samples.records.values).min()
    assert (
        np.nansum(read_tif(tmp_path / "r.tif"))
        == (read_tif(folder / "map.tif") >= lowest - 1e-6).sum()
    )


def test_novelty(step, folder, data, tmp_path):
    maps = {"OUTPUT": tmp_path / "mess.tif", "CLAMPING": tmp_path / "clamping.tif"}
    step("novelty", PREDICTORS=[data.climate.with_name("future_climate.tif"), data.soil], **maps)
    assert np.nanmin(read_tif(maps["OUTPUT"])) < 0
    assert (np.nanmax(read_tif(maps["CLAMPING"])) > 0) == (folder.name == "5")


def test_importance_refits_the_same_model(step, tmp_path):
    step("importance", JACKKNIFE=True, CROSS_VALIDATE=False, OUTPUT=tmp_path / "i.csv")
    rows = read_csv(tmp_path / "i.csv")
    numbers = [column(rows, name) for name in rows[0] if "gain" in name]
    assert numbers
    assert np.isfinite(numbers).all()


def test_null_models(step, folder, tmp_path):
    step("nullmodels", ITERATIONS=2, OUTPUT=tmp_path / "n.csv")
    row = next(row for row in read_csv(tmp_path / "n.csv") if row["metric"].startswith("auc_val"))
    assert float(row["observed"]) == pytest.approx(float(selected(folder)["auc_val_avg"]))
    assert float(row["observed"]) > float(row["null_mean"])


def test_evaluate(step, folder, data, rasters, tmp_path):
    inputs = {"OCCURRENCES": data.occurrences, "PREDICTORS": rasters, "SPECIES": SPECIES}
    step(
        "evaluate", KEEP_TRAINING_SITES=True, N_BACKGROUND=300, OUTPUT=tmp_path / "e.csv", **inputs
    )
    (row,) = read_csv(tmp_path / "e.csv")
    assert float(row["auc"]) == pytest.approx(float(selected(folder)["auc_train"]))


def test_niche_overlap(step, rasters, tmp_path):
    step("nicheoverlap", PREDICTORS=rasters, OUTPUT=tmp_path / "o.csv")
    overlaps = column(read_csv(tmp_path / "o.csv"), "d")
    assert 0.3 < overlaps.min() < overlaps.max() <= 1


def test_select_model(step, folder, tmp_path):
    rows, files = read_csv(folder / "results.csv"), {"OUTPUT": tmp_path / "s.nichetune"}
    assert step("selectmodel", **files)["SELECTED"] == selected(folder)["settings"]
    name = rows[-1]["settings"]
    assert step("selectmodel", CANDIDATE=name, **files)["SELECTED"] == name


def test_bootstrap(step, tmp_path):
    step("bootstrap", ITERATIONS=2, OUTPUT=tmp_path / "b.nichetune")
    assert len(nt.read_model(tmp_path / "b.nichetune").replicates.fits) == 2


def test_scenarios(step, folder, data, rasters, tmp_path):
    future = [data.climate.with_name("future_climate.tif"), data.soil]
    outputs = {"OUTPUT_FOLDER": tmp_path / "s", "SUITABILITY": tmp_path / "now.tif"}
    step("scenarios", PREDICTORS=rasters, FUTURE_PREDICTORS=future, **outputs)
    np.testing.assert_array_equal(read_tif(tmp_path / "now.tif"), read_tif(folder / "map.tif"))


def test_an_ensemble_chooses_predictors_with_nested_validation(process, data):
    given = {"OCCURRENCES": data.occurrences, "PREDICTORS": data.climate, "SPECIES": SPECIES}
    given |= QUICK | {"METHOD": 5, "BANDS": "bio1,bio7", "NESTED": True, "K": 3}
    assert "bio1" in process("selectpredictors", **given)["SELECTED"].split(",")


def test_the_report_and_odmap_name_the_method_and_repeat_it(step, process, folder, tmp_path):
    step("report", OUTPUT=tmp_path / "r.html", ODMAP=tmp_path / "odmap.csv")
    page, method = html.unescape((tmp_path / "r.html").read_text()), METHODS[int(folder.name)]
    assert f"{method}: " in (tmp_path / "odmap.csv").read_text()
    assert "LightGBM, through" in page
    assert "refitted without them" in page
    assert "Omission is high" not in page
    assert "fallback" not in page
    assert ("The ensemble and its members" in page) == (method == "ensemble")
    again = {}
    for word in shlex.split(re.search(r"nichetune:tune -- ([^<]+)", page)[1]):
        name, _, value = word.partition("=")
        again[name] = [*again.get(name, []), value] if name == "PREDICTORS" else value
    process("tune", **again | {"RESULTS": tmp_path / "r.csv", "MODEL": tmp_path / "m.nichetune"})
    assert read_csv(tmp_path / "r.csv") == read_csv(folder / "results.csv")


@pytest.mark.parametrize(
    ("name", "own", "why"),
    [
        ("exportlambdas", {"OUTPUT": "m.lambdas"}, "METHOD=0"),
        ("report", {"OUTPUT": "r.html", "HIDE_RECORDS": True}, "cannot be hidden"),
    ],
)
def test_steps_that_say_why_not(step, tmp_path, name, own, why):
    with pytest.raises(QgsProcessingException, match=why):
        step(name, **own | {"OUTPUT": tmp_path / own["OUTPUT"]})
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize("algorithm", ["tune", "tunespecies"])
@pytest.mark.parametrize("method", METHODS)
def test_refusals_come_before_any_reading(
    process, rasters, tmp_path, monkeypatch, algorithm, method
):
    (tmp_path / "empty.csv").write_text("species,x,y\n")
    given = {"OCCURRENCES": tmp_path / "empty.csv", "PREDICTORS": rasters, "METHOD": method}
    given["MODEL" if algorithm == "tune" else "OUTPUT_FOLDER"] = tmp_path / "out.nichetune"
    with pytest.raises(QgsProcessingException, match="cannot be hidden"):
        process(algorithm, HIDE_RECORDS=True, **given)
    monkeypatch.setitem(sys.modules, "lightgbm", None)
    with pytest.raises(QgsProcessingException, match="lightgbm is not installed"):
        process(algorithm, **given)


def test_many_species_resume(process, folder, data, rasters, tmp_path):
    given = {"OCCURRENCES": data.occurrences, "PREDICTORS": rasters, "OUTPUT_FOLDER": tmp_path}
    given |= QUICK | {"METHOD": int(folder.name), "PARTITION": 6, "JACKKNIFE_BELOW": 0}
    given["THREADS"] = 1  # a worker process would not see `few_trees`
    process("tunespecies", **given)
    first, *others = sorted(tmp_path.glob("*/*.nichetune"))
    content, times = first.read_bytes(), [path.stat().st_mtime_ns for path in others]
    first.unlink()
    process("tunespecies", **given)
    assert first.read_bytes() == content
    assert [path.stat().st_mtime_ns for path in others] == times != []


def test_the_ensembles_map_is_its_members_mean_and_uncertainty_their_spread(
    tune, process, rasters, tmp_path
):
    given = {"MODEL": tmp_path / "m.nichetune"}
    assert tune(METHOD=5, MEMBERS="boosted,Maxent,forest", **given)["SELECTED"] == "ensemble"
    given["PREDICTORS"], spread = rasters, {"UNCERTAINTY": tmp_path / "sd.tif"}
    process("predict", OUTPUT=tmp_path / "mean.tif", **spread, **given)
    maps = [
        read_tif(
            process("predict", CANDIDATE=name, OUTPUT=tmp_path / f"{name}.tif", **given)["OUTPUT"]
        )
        for name in ("maxent", "forest", "boosted")
    ]
    for name, expected in (("mean", np.mean(maps, axis=0)), ("sd", np.std(maps, axis=0))):
        np.testing.assert_allclose(read_tif(tmp_path / f"{name}.tif"), expected, atol=1e-6)
    given["OUTPUT"] = tmp_path / "no.tif"
    with pytest.raises(QgsProcessingException, match="a mean already"):
        process("predict", AVERAGE=1, **given)
    with pytest.raises(QgsProcessingException, match="“ensemble” as CANDIDATE"):
        process("predict", CANDIDATE="forest", **spread, **given)


def test_a_scenario_of_a_fit_to_absences_speaks_of_probability(
    process, tune, data, rasters, tmp_path
):
    model, survey = tmp_path / "m.nichetune", data.climate.with_name("survey.csv")
    tune(METHOD=3, OCCURRENCES=survey, USE_ABSENCES=True, SELECTION=7, MODEL=model)
    future = [data.climate.with_name("future_climate.tif"), data.soil]
    given = {"MODEL": model, "PREDICTORS": rasters, "FUTURE_PREDICTORS": future}
    process("scenarios", OUTPUT_FOLDER=tmp_path / "s", REPORT=tmp_path / "r.html", **given)
    assert "gives the probability of presence" in (tmp_path / "r.html").read_text("utf-8")
