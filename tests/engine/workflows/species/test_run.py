"""What a species gets: the same as from `tune`, whatever else is in the run."""

import random
import re
import shutil
import sys
import zipfile
from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from osgeo import gdal, ogr

from nichetune.engine.core.errors import NicheTuneError
from nichetune.engine.core.map_settings import ThresholdRule
from nichetune.engine.core.settings import Partitioning, Sampling, Scale, Scheme
from nichetune.engine.core.threads import use_threads
from nichetune.engine.data.table_writer import write_table
from nichetune.engine.data.tables import Table
from nichetune.engine.maps.matching import Matching
from nichetune.engine.raster.bands import Band
from nichetune.engine.store.model_file import read_model, write_model
from nichetune.engine.store.tuned_model import Settings
from nichetune.engine.workflows.predict import predict
from nichetune.engine.workflows.richness import richness, species_maps
from nichetune.engine.workflows.species import Batch, Products
from nichetune.engine.workflows.species.files import safe_name
from nichetune.engine.workflows.species.reading import read_study
from nichetune.engine.workflows.study import Study
from nichetune.engine.workflows.tune import map_selected, tune
from tests.engine.workflows.species.atlas import DONE, GRID, HEADER, SAMPLING, Atlas, contents
from tests.helpers import Log, read_csv, read_tif, write_csv, write_tif

MONTANA = "Virtualis montana"


def assert_as_tune(folder, study, species, partitioning=Partitioning(), sampling=SAMPLING):
    model = tune(study, GRID, partitioning, replace(sampling, species=species))
    ours = read_model(folder / safe_name(species) / "model.nichetune")
    assert ours.identity == model.identity
    assert ours.results.rows() == model.results.rows()
    assert ours.fold_results.rows() == model.fold_results.rows()
    return ours


def test_a_species_has_the_files_of_tune_on_its_records(atlas, unbroken, tmp_path):
    folder, _, files = unbroken
    alone = atlas.with_records(tmp_path / "one.csv", [r for r in atlas.records if r[0] == MONTANA])
    model = tune(alone.study, GRID, sampling=replace(SAMPLING, species=MONTANA))
    write_model(model, tmp_path / "model.nichetune")
    write_table(model.results, tmp_path / "results.csv")
    write_table(model.fold_results, tmp_path / "fold_results.csv")
    map_selected(model, alone.study, tmp_path / "suitability.tif")
    for name in ("model.nichetune", "results.csv", "fold_results.csv", "suitability.tif"):
        assert files[f"Virtualis_montana/{name}"] == (tmp_path / name).read_bytes(), name
    assert_as_tune(folder, atlas.study, "Virtualis rara")


def test_the_summary_compares_selected_and_default(atlas, unbroken, example, tmp_path):
    folder, rows, _ = unbroken
    assert [name for name, row in rows.items() if row["status"] == "done"] == DONE
    few = rows["Virtualis borealis"]
    assert (few["status"], few["n_read"], few["n_records"]) == ("skipped", 3, 3)
    assert "Too few records" in few["reason"]
    row, model = rows[MONTANA], folder / "Virtualis_montana" / "model.nichetune"
    (best,) = (r for r in read_csv(model.with_name("results.csv")) if r["selected"] == "1")
    assert row["settings"] == best["settings"]
    assert row["default_settings"] == "fc.LQH_rm.1"
    for name in ("auc_val_avg", "auc_diff_avg", "or_mtp_avg", "or_10p_avg", "aicc", "delta_aicc"):
        assert row[name] == float(best[name])
    shares = []
    for candidate in ("", "LQH 1"):
        path = tmp_path / f"{candidate}raw.tif"
        predict(model, [example.climate, example.soil], path, candidate=candidate, scale=Scale.RAW)
        shares.append(read_tif(path) / np.nansum(read_tif(path)))
    assert row["schoener_d"] == pytest.approx(1 - np.nansum(abs(shares[0] - shares[1])) / 2, 1e-6)
    assert row["schoener_d"] < 0.99


def test_order_threads_and_other_species_change_nothing(atlas, unbroken, tmp_path):
    _, rows, files = unbroken
    queues = {name: [r for r in atlas.records if r[0] == name] for name in rows}
    turns = random.Random(1).sample([r[0] for r in atlas.records], len(atlas.records))
    mixed = atlas.with_records(tmp_path / "mixed.csv", [queues[name].pop(0) for name in turns])
    assert mixed.run(tmp_path / "mixed", threads=3) == rows
    assert contents(tmp_path / "mixed") == files
    alone = atlas.with_records(tmp_path / "one.csv", [r for r in atlas.records if r[0] == MONTANA])
    assert alone.run(tmp_path / "alone") == {MONTANA: rows[MONTANA]}

    group = Batch(target_group=True, keep_repeats=True)
    assert atlas.run(tmp_path / "a", batch=group) == mixed.run(tmp_path / "b", batch=group)
    assert contents(tmp_path / "a") == contents(tmp_path / "b")
    study = replace(atlas.study, background=atlas.study.occurrences)
    assert len(assert_as_tune(tmp_path / "a", study, MONTANA).samples.background) == len(turns)


@pytest.mark.parametrize("target_group", [False, True])
def test_background_within_a_distance_is_tune_in_that_study_area(atlas, tmp_path, target_group):
    batch = Batch(target_group, background_distance=15_000, keep_repeats=target_group)
    atlas.run(tmp_path, batch=batch)
    area = read_model(tmp_path / "Virtualis_montana" / "model.nichetune").samples.study_area
    background = atlas.study.occurrences if target_group else None
    study = replace(atlas.study, study_area=area, background=background)
    model = assert_as_tune(tmp_path, study, MONTANA)
    (x, y), (bx, by) = (
        np.radians([p.x, p.y]) for p in (model.samples.records, model.samples.background)
    )
    metres = 6_371_000 * np.hypot((bx[:, None] - x) * np.cos(y), by[:, None] - y).min(axis=1)
    assert metres.max() < 15_100
    assert target_group or metres.max() > 13_000
    assert len(bx) < len(atlas.records) or not target_group


@pytest.mark.parametrize(
    "outline",
    [
        "178.5 -5, 182.5 -5, 182.5 1, 178.5 3, 178.5 -5",
        "-181.5 -5, -177.5 -5, -177.5 1, -181.5 3, -181.5 -5",
        "178 -5, 183 4, 183 -5, 178 4, 178 -5",  # it crosses itself
    ],
)
def test_a_distance_and_a_study_area_give_the_cells_in_both(tmp_path, outline):
    heat = np.random.default_rng(0).random((40, 40))
    raster = write_tif(tmp_path / "heat.tif", heat, (175, 5), 0.25)
    records = [["a", x, y] for x in (178.8, -177.9) for y in (-1.4, -0.9, -0.4, 0.1)]
    atlas = Atlas(Study("", raster)).with_records(tmp_path / "r.csv", records)
    shape = bytes(ogr.CreateGeometryFromWkt(f"POLYGON (({outline}))").ExportToWkb())
    within = atlas.but(study_area=Table("area", {}, shapes=[shape], crs="EPSG:4326"))

    def cells(atlas, metres):
        atlas.run(tmp_path / "out", batch=Batch(background_distance=metres), sampling=whole)
        with gdal.Open(str(tmp_path / "out/a/suitability.tif")) as dataset:
            west, size, _, north, *_ = dataset.GetGeoTransform()
        rows, columns = np.nonzero(~np.isnan(read_tif(tmp_path / "out/a/suitability.tif")))
        return set(zip(west + size * columns, north - size * rows, strict=True))

    whole = replace(SAMPLING, whole_raster=True)
    near, inside, both = cells(atlas, 120_000), cells(within, 0), cells(within, 120_000)
    assert both == near & inside
    assert 50 < len(both) < min(len(near), len(inside))
    area = read_model(tmp_path / "out/a/model.nichetune").samples.study_area
    assert_as_tune(tmp_path / "out", replace(atlas.study, study_area=area), "a", sampling=whole)


def test_jackknife_below_a_number_of_records(atlas, tmp_path):
    rows = atlas.run(tmp_path, batch=Batch(jackknife_below=12))
    assert {rows[name]["n_records"]: rows[name]["partition"] for name in DONE[2:]} == {
        12: "block",
        9: "jackknife",
    }
    assert_as_tune(tmp_path, atlas.study, "Virtualis rara", Partitioning(Scheme.JACKKNIFE))


def test_records_are_snapped_and_folds_buffered(atlas, example, tmp_path):
    land = ~np.isnan(read_tif(example.climate))
    row, column_ = np.argwhere(~land[:, :-1] & land[:, 1:])[40]
    with gdal.Open(str(example.climate)) as dataset:
        coast = gdal.ApplyGeoTransform(dataset.GetGeoTransform(), column_ + 0.5, row + 0.5)
    moved = atlas.with_records(tmp_path / "coast.csv", [*atlas.records, [MONTANA, *coast]])
    sampling, buffered = replace(SAMPLING, snap_distance=9000), Partitioning(buffer=10_000)
    moved.run(tmp_path / "out", sampling=sampling, partitioning=buffered)
    model = assert_as_tune(tmp_path / "out", moved.study, MONTANA, buffered, sampling)
    assert model.samples.records.tally.moved == 1
    fold = model.fold_results.rows()[0]
    assert fold["n_train"] + fold["n_val"] < len(model.samples.records)


def test_one_failure_does_not_stop_the_others(atlas, tmp_path):
    records = [[*r, 1 if r[0] == MONTANA else 1 + i % 2] for i, r in enumerate(atlas.records)]
    records += [["At sea", 10, 10, 1], ["", *records[0][1:]]]
    labelled = atlas.with_records(tmp_path / "folds.csv", records, [*HEADER, "fold"])
    log, own = Log(), Partitioning(Scheme.USER)
    rows = labelled.run(tmp_path / "out", partitioning=own, progress=log)
    assert [row["status"][0] for row in rows.values()] == list("ssdsfdd")
    assert "one fold" in rows[MONTANA]["reason"]
    assert "has 1 point, and 0 on valid cells" in rows["At sea"]["reason"]
    assert sum(row["n_read"] for row in rows.values()) == len(records)
    assert any(MONTANA in warning for warning in log.warnings)
    assert len(list((tmp_path / "out").glob("[!.]*/"))) == 3
    assert_as_tune(tmp_path / "out", labelled.study, "Virtualis arida", own)


def test_predictors_from_fields(tmp_path):
    chance = np.random.default_rng(3)

    def rows(name, count, centre):
        kinds = chance.choice(["heath", "bog", "wood"], count)
        return [[name, *chance.uniform(0, 9, 2), chance.normal(centre), kind] for kind in kinds]

    header = ["species", "x", "y", "pa", "cover"]  # a predictor, though named like absences
    records = rows("a1", 14, 1) + rows("b2", 13, -1) + rows("c3", 5, 0)
    records[15][3] = records[-1][3] = -9999
    records[16][3] = 0
    study = Study(
        write_csv(tmp_path / "records.csv", header, records),
        background=write_csv(tmp_path / "background.csv", header, rows("background", 150, 0)),
        predictor_fields=["pa"],
        categorical_fields=["cover"],
    )
    found = Atlas(study).run(tmp_path / "out")
    assert [(r["status"], r["n_read"], r["n_records"]) for r in found.values()] == [
        ("done", 14, 14),
        ("done", 13, 12),
        ("skipped", 5, 4),
    ]
    assert_as_tune(tmp_path / "out", study, "b2")
    assert not list((tmp_path / "out").rglob("*.tif"))


def test_real_species_in_maxents_swd_form(shared, tmp_path):
    given = read_csv(shared / "data/nceas/nz_occurrences.csv")
    background = read_csv(shared / "data/nceas/nz_background.csv")[:300]
    tables = [
        {name: [row[name] for row in rows] for name in rows[0]}
        for rows in ([row for row in given if row["species"] in ("nz01", "nz03")], background)
    ]
    study = Study(
        tables[0],
        background=tables[1],
        predictor_fields=["mat", "rain"],
        categorical_fields=["age"],
    )
    row = Atlas(study).run(tmp_path)["nz03"]
    model = assert_as_tune(tmp_path, study, "nz03")
    raw = model.suitability([model.selected, model.default], Scale.RAW)(
        model.samples.background.values
    )
    first, second = raw / raw.sum(axis=1, keepdims=True)
    assert row["schoener_d"] == pytest.approx(1 - abs(first - second).sum() / 2, 1e-9)


def test_projections_reports_and_hidden_records(atlas, example, tmp_path):
    alone = atlas.with_records(tmp_path / "one.csv", [r for r in atlas.records if r[0] == MONTANA])
    matching = Matching(static=example.soil)
    scenarios = {"ssp 5/8.5": example.future_climate}
    products = Products(Scale.CUMULATIVE, True, True, True, scenarios, matching)
    alone.run(tmp_path / "out", products=products)
    folder = tmp_path / "out/Virtualis_montana"
    path = tmp_path / "future.tif"
    predict(
        folder / "model.nichetune",
        example.future_climate,
        path,
        scale=Scale.CUMULATIVE,
        matching=matching,
    )
    assert (folder / "projection_ssp_5_8_5.tif").read_bytes() == path.read_bytes()
    assert not len(read_model(folder / "model.nichetune").samples.records)
    links = re.findall('(?:href|src)="(.*?)"', (tmp_path / "out/index.html").read_text("utf-8"))
    shown = {p for p in folder.iterdir() if p.suffix != ".qml" and p.name[0] != "."}
    assert {tmp_path / "out" / link for link in links} == shown
    assert MONTANA in (folder / "report.html").read_text(encoding="utf-8")


def test_a_hidden_folder_has_no_outline_locality_or_path(atlas, example, tmp_path):
    places = ("Ridgeway", "Ravenglen")
    rows = [
        [*r, "Ridgeway" if "rara" in r[0] else places[i % 2]] for i, r in enumerate(atlas.records)
    ]
    own, out = atlas.with_records(tmp_path / "r.csv", rows, [*HEADER, "fold"]), tmp_path / "out"
    options = {
        "partitioning": Partitioning(Scheme.USER),
        "batch": Batch(background_distance=20_000),
    }
    secrets = [b"Ridgeway", b"Ravenglen", str(tmp_path.parent).encode()]
    own.run(out, **options)
    assert secrets[0] in b"".join(contents(out).values())
    shutil.rmtree(out)
    hide = Products(hide_records=True, projections={"same": [example.climate, example.soil]})
    assert own.run(out, **options, products=hide)["Virtualis rara"]["status"] == "failed"
    for name, data in contents(out).items():
        text = zipfile.ZipFile(out / name).read("model.json") if ".nichetune" in name else data
        assert not [secret for secret in secrets if secret in text], name
    land = np.isfinite(read_tif(example.climate) + read_tif(example.soil))
    for path in species_maps(out):
        np.testing.assert_array_equal(np.isfinite(read_tif(path)), land)
    today, same = (
        richness(species_maps(out, name), tmp_path / "sum.tif", rule=ThresholdRule.TENTH_PERCENTILE)
        for name in ("", "same")
    )
    assert today.columns["sum"] == same.columns["sum"]
    assert all(0 < cells < land.sum() for cells in today.columns["sum"])


def test_hidden_records_are_not_given_away_by_a_reason(atlas, tmp_path):
    lost = atlas.with_records(tmp_path / "r.csv", [*atlas.records[:14], ["lost", 10.4321, 10]])
    for hide in (False, True):
        lost.run(tmp_path / "out", products=Products(hide_records=hide))
        assert any(b"10.4321" in data for data in contents(tmp_path / "out").values()) != hide


def test_the_rasters_are_read_no_more_for_more_species(atlas, tmp_path):
    def windows_read(records):
        count = 0

        def watch(frame, event, _):
            nonlocal count
            count += event == "call" and frame.f_code is Band.read.__code__

        study = atlas.with_records(tmp_path / "records.csv", records).study
        with use_threads(1):
            sys.setprofile(watch)
            try:
                read_study(
                    study, Settings(SAMPLING, Partitioning(), GRID, 1), Batch(), False, Log()
                )
            finally:
                sys.setprofile(None)
        return count

    renamed = [[f"s{i % 20}", *record[1:]] for i, record in enumerate(atlas.records)]
    assert windows_read(renamed) == windows_read([["s", *r[1:]] for r in renamed]) > 0


def test_the_extent_is_judged_on_all_species_together(tmp_path):
    raster = write_tif(tmp_path / "heat.tif", np.random.default_rng(0).random((80, 80)), (0, 80))
    near = [["near", 0.5 + i % 3, 0.5 + i // 3] for i in range(9)]
    far = [["far", x + 70, y + 70] for _, x, y in near]
    atlas = Atlas(Study("", raster))
    with pytest.raises(NicheTuneError, match="WHOLE_RASTER"):
        atlas.with_records(tmp_path / "a.csv", near).run(tmp_path / "out")
    rows = atlas.with_records(tmp_path / "a.csv", near + far).run(tmp_path / "out")
    assert [row["status"] for row in rows.values()] == ["done", "done"]


def test_odd_names_stay_text_and_get_folders_of_their_own(atlas, tmp_path):
    names = ["../up", "=1+1", "<b>x</b>", "Abies alba", "abies alba", "Abies_alba", "nul", "松"]
    rara = [r for r in atlas.records if r[0] == "Virtualis rara"][:6]
    odd = atlas.with_records(tmp_path / "odd.csv", [[n, *r[1:]] for n in names for r in rara])
    rows = odd.run(tmp_path / "out", partitioning=Partitioning(Scheme.NONE))
    for name in names:
        assert (
            read_model(tmp_path / "out" / rows[name]["folder"] / "model.nichetune").species == name
        )
    assert sorted(path.name for path in tmp_path.iterdir()) == ["odd.csv", "out"]
    assert "&lt;b&gt;x" in (tmp_path / "out/index.html").read_text(encoding="utf-8")


@given(
    st.text()
    | st.from_regex(r"[A-Ca-c]{1,3}([ _.][a-c1]{1,2})?|(?i:con|lpt1)|a{300}", fullmatch=True)
)
def test_safe_names_are_valid_on_windows_and_distinct_in_any_case(name):
    alike = {name, name.lower(), name.upper(), name.capitalize(), f"{name}.", f"{name}x"}
    alike |= {name.replace(" ", "_"), name.replace("_", " "), safe_name(name)}
    folders = [safe_name(other).lower() for other in alike]
    assert len(set(folders)) == len(alike)
    for folder in folders:
        assert re.fullmatch("[a-z0-9][a-z0-9_-]{0,63}", folder)
        assert folder not in ("con", "nul", "aux", "prn", "lpt1", "com1")


@pytest.mark.parametrize(
    ("study", "options", "words"),
    [
        ({"background": "b.csv"}, {"batch": Batch(target_group=True)}, "not both"),
        ({"bias": "b.tif"}, {"batch": Batch(target_group=True)}, "BIAS"),
        ({}, {"batch": Batch(background_distance=-1)}, "BACKGROUND_DISTANCE"),
        ({}, {"sampling": Sampling(species=MONTANA)}, "Every species"),
        ({}, {"sampling": Sampling(species_field="taxon")}, "no column named taxon"),
        ({"occurrences": {"x": [1], "y": [2]}}, {}, "SPECIES_FIELD"),
        ({}, {"products": Products(projections={"a b": "x", "A-b": "y"})}, "share a file name"),
        ({}, {"partitioning": Partitioning(Scheme.RANDOM, k=99)}, "No species could be tuned"),
    ],
)
def test_bad_input(atlas, tmp_path, study, options, words):
    with pytest.raises(NicheTuneError, match=words):
        atlas.but(**study).run(tmp_path, **options)


@pytest.mark.parametrize("with_rasters", [True, False])
def test_a_survey_gives_each_species_the_model_of_tune(tmp_path, with_rasters):
    random, heat = np.random.default_rng(0), np.arange(60, dtype="f4")[None] / 60
    rows = [
        [name, cell + 0.5, 0.5, int(random.random() < chance), heat[0, cell], 1 + cell % 3]
        for cell in range(60)
        for name, chance in (("warm", cell / 60), ("cold", 1 - cell / 60), ("everywhere", 1))
    ]
    rows[4][3] = ""  # not surveyed
    header = ["species", "lon", "lat", "presence", "heat", "fold"]
    study = Study(write_csv(tmp_path / "survey.csv", header, rows), predictor_fields=["heat"])
    if with_rasters:
        study = Study(study.occurrences, write_tif(tmp_path / "heat.tif", heat, (0, 1)))
    grid, folds = replace(GRID, use_absences=True), Partitioning(Scheme.USER)
    summary = Atlas(study).run(tmp_path / "out", tuning=grid, partitioning=folds)
    assert "Too few absences" in summary["everywhere"]["reason"]
    for name in ("warm", "cold"):
        model = tune(study, grid, folds, replace(SAMPLING, species=name))
        ours = read_model(tmp_path / "out" / name / "model.nichetune")
        assert ours.identity == model.identity
        assert ours.fold_results.rows() == model.fold_results.rows()
        assert summary[name]["n_background"] == len(model.samples.background)
        assert summary[name]["brier_val_avg"] == model.selected.scores["brier_val_avg"]
    with pytest.raises(NicheTuneError, match="each species' absences"):
        Atlas(study).run(tmp_path / "out", tuning=grid, batch=Batch(target_group=True))
    with pytest.raises(NicheTuneError, match="cannot be fitted to absences"):
        Atlas(study).run(tmp_path / "out", tuning=replace(grid, method="joint"))
