"""The report covers the steps before tuning, and says where it cannot."""

import json
import zipfile
from dataclasses import replace
from pathlib import Path

import pytest

import nichetune as nt
from nichetune.engine.core.citations import cited_in
from nichetune.engine.report.odmap import odmap_table
from nichetune.engine.samples.steps import Step, Subject
from tests.engine.report.wording import SMALL, headlines, methods_paragraph, tuned
from tests.helpers import read_csv


def odmap(model):
    return {row["element"]: row["Value"] for row in odmap_table(model).rows()}


@pytest.fixture(scope="module")
def chain(example, tmp_path_factory):
    folder = tmp_path_factory.mktemp("secret_place")
    imported = nt.import_occurrences(example.download)
    thinned = nt.thin_occurrences(imported.kept, 12_000)
    area = nt.study_area(thinned.kept, nt.AreaShape.HULL, 40_000)
    rasters = [example.climate, example.elevation]
    nt.align_predictors(rasters, folder / "a.tif", example.soil, area, cell_size=0.048)
    screened = nt.screen_predictors(folder / "a.tif", folder / "s.tif")
    background = nt.sample_background(folder / "s.tif", target_group=example.occurrences, count=150)
    study = nt.Study(thinned.kept, folder / "s.tif", background=background, study_area=area)
    tuned(study).save(folder / "m.nichetune")
    return nt.read_model(folder / "m.nichetune"), study, imported, thinned, screened


def test_the_whole_study(chain, example, tmp_path):
    model, _, imported, thinned, screened = chain
    n_read = len(example.download.read_text(encoding="utf-8").splitlines()) - 1
    text, fields = methods_paragraph(model), odmap(model)
    for element, fact in (
        ("Cleaning", f"We started from {n_read} records. On import we removed"),
        ("Cleaning", f"{imported.dropped['reason'].count('fossil')} marked as fossil"),
        (
            "Scaling",
            f"thinned {len(imported.kept)} records at random to a least distance of 12,000",
        ),
        ("Scaling", f"removed {len(thinned.dropped)} too near"),
        ("Clipping", f"convex hull of {len(thinned.kept)} records, buffered by 40,000 m"),
        ("Data processing", "soil to the study area"),
        ("Data processing", "soil on a common grid by taking the commonest class"),
        ("Multicollinearity", f"dropped {len(screened.dropped)} so that Pearson's |r| was at most"),
        ("Background data", "The background was 150 of the"),
        ("Errors and biases", "target-group background to correct for sampling bias"),
    ):
        assert fact in text
        assert fact in fields[element]
    assert "unknown" not in text + headlines(model) + "".join(fields.values())
    assert "Phillips et al. 2009" in [work.short for work in cited_in(text)]
    nt.report(model, tmp_path / "a.html")
    page = (tmp_path / "a.html").read_text(encoding="utf-8")
    assert f'<td>Import</td><td>Read</td><td class="number">{n_read}</td>' in page


def test_a_hidden_model_keeps_the_steps_which_hold_no_path_place_or_checksum(chain, tmp_path):
    model = chain[0]
    model.without_records().save(tmp_path / "h.nichetune")
    assert nt.read_model(tmp_path / "h.nichetune").samples.steps == model.samples.steps
    with zipfile.ZipFile(tmp_path / "h.nichetune") as archive:
        steps = json.loads(archive.read("model.json"))["model"]["samples"]["steps"]
    leaves = set()
    json.loads(json.dumps(steps), object_hook=lambda o: leaves.update(map(str, o.values())))
    assert {leaf for leaf in leaves if "." in leaf or "/" in leaf} == {
        "0.7",
        "10.0",
        "0.0",
        "10000.0",
    }
    assert not any(word in json.dumps(steps) for word in ("Virtualis", "secret", "checksum"))


def test_unknown_and_changed_histories_are_said_to_be_so(chain, model, example):
    assert "history of the records and the predictors is unknown" in methods_paragraph(model)
    assert "history" not in headlines(model)
    study = chain[1]
    moved = replace(study.occurrences, points=study.occurrences.points + 1e-4)
    edited = tuned(replace(study, occurrences=moved))
    text = methods_paragraph(edited)
    assert "The earlier history of the records is unknown." in text
    assert "history of the records is unknown" in odmap(edited)["Cleaning"]
    assert "thinned" not in text
    assert "history is unknown" in headlines(edited)

    later = (Step("of a later version", Subject.PREDICTORS, predictors=("soil",)),)
    whole = chain[0]
    newer = replace(whole, samples=replace(whole.samples, steps=whole.samples.steps + later))
    assert "The earlier history of soil is unknown." in methods_paragraph(newer)


@pytest.mark.parametrize(
    ("options", "said", "corrects"),
    [
        ({}, "200 valid cells of the rasters, drawn at random", False),
        ({"bias": "elevation"}, "their area times a raster of sampling effort", True),
        ({"target_group": "occurrences", "smoothing": 9000}, "an SD of 9,000 m", True),
        ({"target_group": "occurrences"}, "was 200 of the", True),
        ({"target_group": "occurrences", "count": 10_000}, "background was all", True),
    ],
)
def test_backgrounds_that_were_made_before(study, example, options, said, corrects):
    options = {k: getattr(example, v) if isinstance(v, str) else v for k, v in options.items()}
    points = nt.sample_background([example.climate, example.soil], **{"count": 200} | options)
    text = methods_paragraph(tuned(replace(study, background=points)))
    assert said in text
    assert "supplied" not in text
    assert ("correct for sampling bias" in text) == corrects


def test_each_of_many_species_has_its_own_counts_and_the_target_group(study, example, tmp_path):
    nt.write_table(nt.thin_occurrences(example.occurrences, 5000).kept, tmp_path / "thin.csv")
    batch = nt.Batch(target_group=True, background_distance=200_000)
    study = replace(study, occurrences=tmp_path / "thin.csv")
    nt.tune_species(study, tmp_path / "out", replace(SMALL, multipliers=(1,)), batch=batch)
    given = [row["species"] for row in read_csv(example.occurrences)]
    models = [nt.read_model(path) for path in (tmp_path / "out").glob("*/*.nichetune")]
    assert {model.species for model in models} == set(given)
    for model in models:
        text = methods_paragraph(model)
        assert f"We started from {given.count(model.species)} records." in text
        assert "records of all species. We used a target-group background to correct" in text
        assert "within 200,000 m of the species' records" in text


def test_selected_predictors_make_the_scores_optimistic(study, tmp_path):
    sampling = nt.Sampling("Virtualis montana", n_background=300)
    quick = replace(SMALL, multipliers=(1,), nested=True)
    found = nt.select_predictors(study, tuning=quick, sampling=sampling, output=tmp_path / "s.tif")
    model = tuned(nt.Study(study.occurrences, tmp_path / "s.tif"))
    said = odmap(model)["Variable pre-selection"]
    assert "From 5 predictors we removed one at a time by validation AUC on 4 folds" in said
    assert f"{found.nested.scores['auc_val_avg']:.3f}" in said
    assert said in methods_paragraph(model)
    assert "predictors were selected" in headlines(model)


@pytest.mark.parametrize("name", ["v1_maxent", "v1_hidden"])
def test_the_history_of_a_file_of_format_1_is_unknown(name):
    model = nt.read_model(Path(__file__).parents[1] / "store" / "released" / f"{name}.nichetune")
    assert "the predictors is unknown" in methods_paragraph(model.as_shared())
    assert "history of the records is unknown" in odmap(model.as_shared())["Cleaning"]
