"""An atlas with one species whose records were scattered at random."""

import json
import re
import shutil
import subprocess
from urllib.parse import unquote

import numpy as np
import pandas as pd
import pytest
from osgeo import gdal

import nichetune as nt
from nichetune.engine.report.cautions import cautions
from tests.engine.workflows.species.atlas import GRID, SAMPLING
from tests.helpers import Log, read_csv, read_tif, write_csv

WEAK, GOOD = "Vagans <b>ubique", ["Virtualis arida", "Virtualis montana"]


@pytest.fixture(scope="module")
def atlas_study(example, tmp_path_factory):
    header = ["species", "longitude", "latitude"]
    rows = [[r[n] for n in header] for r in read_csv(example.occurrences) if r["species"] in GOOD]
    with gdal.Open(str(example.climate)) as dataset:
        west, width, _, north, _, height = dataset.GetGeoTransform()
    cells = np.random.default_rng(0).permutation(np.argwhere(read_tif(example.climate) > 0))[:150]
    rows += [[WEAK, west + (j + 0.5) * width, north + (i + 0.5) * height] for i, j in cells]
    path = write_csv(tmp_path_factory.mktemp("records") / "records.csv", header, rows)
    return nt.Study(path, example.climate)


def run(study, folder, **options):
    summary = nt.tune_species(study, folder, GRID, sampling=SAMPLING, **options)
    return {row["species"]: row for row in summary.rows()}


@pytest.fixture(scope="module")
def atlas(atlas_study, tmp_path_factory):
    folder = tmp_path_factory.mktemp("atlas")
    return folder, run(atlas_study, folder)


def check_overview(folder, rows, scratch):
    """The figures and pictures follow from the model and the map in the species' folder."""
    for row in rows.values():
        own = folder / row["folder"]
        model = nt.read_model(own / "model.nichetune")
        found = nt.threshold(own / "suitability.tif", scratch / "range.tif", model)
        assert (row["threshold"], row["area_km2"]) == pytest.approx(
            (found.threshold, found.area_km2)
        )
        assert row["cautions"] == " ".join(headline for headline, _ in cautions(model))
        assert row["n_cautions"] == len(cautions(model))
        with gdal.Open(str(folder / row["thumbnail"])) as picture:
            _, green, _, alpha = picture.ReadAsArray(buf_xsize=150, buf_ysize=100)
        suitability = read_tif(own / "suitability.tif")
        assert np.mean((alpha > 0) == np.isfinite(suitability)) > 0.98
        both = (alpha > 0) & np.isfinite(suitability)
        viridis = np.interp(suitability[both], np.linspace(0, 1, 5), [1, 82, 145, 201, 231])
        assert np.median(abs(green[both] - viridis)) < 1


def test_the_summary_shows_the_weak_model(atlas, tmp_path):
    folder, rows = atlas
    assert {name: row["weak"] for name, row in rows.items()} == {WEAK: 1, **dict.fromkeys(GOOD, 0)}
    assert "discriminates weakly" in rows[WEAK]["cautions"]
    check_overview(folder, rows, tmp_path)


def test_a_hidden_atlas_shows_only_what_its_hidden_files_do(atlas_study, tmp_path):
    options = {
        "batch": nt.Batch(background_distance=8000),
        "products": nt.Products(hide_records=True),
    }
    rows = run(atlas_study, tmp_path / "atlas", **options)
    check_overview(tmp_path / "atlas", rows, tmp_path)
    land = np.isfinite(read_tif(atlas_study.predictors)).mean()
    for row in rows.values():  # the area around the records would outline them
        alpha = read_tif(tmp_path / "atlas" / row["thumbnail"], 4)
        assert np.mean(alpha > 0) == pytest.approx(land, abs=0.01)


def test_the_index_opens_with_the_weakest_and_sorts_in_a_real_browser(atlas, tmp_path):
    if (chromium := shutil.which("chromium")) is None:
        pytest.skip("chromium is not installed")
    folder, rows = atlas
    # The page admits no script but its own, so a frame around it does the clicking.
    (tmp_path / "frame.html").write_text(
        f"""<iframe src="{(folder / "index.html").as_uri()}" width=1400 height=900></iframe><script>
        onload = () => setTimeout(() => {{
          const page = frames[0].document, all = query => [...page.querySelectorAll(query)];
          const names = () => all("td.species strong").map(each => each.textContent);
          const seen = [all("img").map(each => each.naturalWidth), names()];
          for (const title of ["Range", "Range", "Species"]) {{
            all("button").find(each => each.textContent.startsWith(title)).click();
            seen.push(names());
          }}
          document.body.textContent = encodeURIComponent(JSON.stringify(seen));
        }}, 500)</script>"""
    )
    options = "--headless --no-sandbox --disable-gpu --disable-quic --no-first-run --disable-sync"
    options += " --disable-background-networking --disable-component-update --dump-dom"
    options += " --allow-file-access-from-files --virtual-time-budget=5000"
    command = [chromium, *options.split(), f"--user-data-dir={tmp_path}", tmp_path / "frame.html"]
    dom = subprocess.run(command, capture_output=True, check=True, timeout=120, text=True).stdout
    widths, *orders = json.loads(unquote(re.search("<body>(.*)</body>", dom, re.DOTALL)[1]))
    by_auc, by_area = (sorted(rows, key=lambda s: rows[s][n]) for n in ("auc_val_avg", "area_km2"))
    assert widths == [240] * 3
    assert orders == [by_auc, by_area, by_area[::-1], sorted(rows)]


def test_richness_names_weak_models_and_can_leave_them_out(atlas, tmp_path):
    folder, rows = atlas
    maps, out, log = nt.species_maps(folder), tmp_path / "sum.tif", Log()
    assert nt.richness(maps, out, progress=log).columns["status"] == ["summed"] * 3
    assert re.search(f"Weak models in the sum.*1 of 3: {WEAK}", log.warnings[0])
    least = min(rows[name]["auc_val_avg"] for name in GOOD)
    table = nt.richness(maps, out, min_auc=least, progress=(log := Log()))
    assert [(r["species"], r["status"], r["auc_val_avg"]) for r in table.rows()] == [
        (name, "left_out" if name == WEAK else "summed", rows[name]["auc_val_avg"])
        for name in [*GOOD, WEAK]
    ]
    assert re.search(f"Left out.*1 of 3 species: {WEAK}", log.warnings[0])
    good = (read_tif(folder / rows[name]["folder"] / "suitability.tif") for name in GOOD)
    np.testing.assert_allclose(read_tif(out), sum(good), rtol=1e-6)
    items = gdal.Info(str(out), format="json")["metadata"][""]
    assert [json.loads(items[f"NICHETUNE_{k}"]) for k in ("SUMMED", "LEFT_OUT")] == [GOOD, [WEAK]]
    with pytest.raises(nt.NicheTuneError, match="No species reaches MIN_AUC"):
        nt.richness(maps, out, min_auc=1)


def test_richness_cannot_judge_a_map_without_its_own_model(atlas, tmp_path):
    first, second, _ = nt.species_maps(atlas[0])
    alone = shutil.copy(first, tmp_path)
    for reason in ("no model file", "a map of another model"):
        assert nt.richness([alone], tmp_path / "sum.tif").columns["auc_val_avg"] == [None]
        with pytest.raises(nt.NicheTuneError, match=f"MIN_AUC needs.*{reason}"):
            nt.richness([alone], tmp_path / "sum.tif", min_auc=0.6)
        shutil.copy(second.with_name("model.nichetune"), tmp_path)


def test_a_model_that_was_never_validated_does_not_pass(atlas_study, tmp_path):
    rows = run(atlas_study, tmp_path / "atlas", partitioning=nt.Partitioning(nt.Scheme.NONE))
    assert {row["weak"] for row in rows.values()} == {None}
    with pytest.raises(nt.NicheTuneError, match=r"\(not validated\)"):
        nt.richness(nt.species_maps(tmp_path / "atlas"), tmp_path / "sum.tif", min_auc=0.5)


def test_many_added_records_flatten_the_map_and_raise_a_caution():
    values = np.random.default_rng(1).normal(size=(2, 1000))

    def tuned(records, add_samples=True):
        tables = ({"species": ["one"] * len(x), "a": x} for x in (records, values[0]))
        occurrences, background = map(pd.DataFrame, tables)
        study = nt.Study(occurrences, background=background, predictor_fields=["a"])
        tuning = nt.Tuning("maxent", ("LQ",), (0.1,), add_samples=add_samples)
        model = nt.tune(study, tuning, nt.Partitioning(nt.Scheme.NONE))
        peak, flank = model.batch_predictor([model.selected])(np.array([[0.0], [1.0]]))[0]
        return peak - flank, "The background is small for so many records." in dict(cautions(model))

    (added, warns), (apart, still_warns) = tuned(values[1] * 0.4), tuned(values[1] * 0.4, False)
    assert added < 0.7 * apart
    assert warns
    assert not still_warns
    assert not tuned(values[0, :500])[1]  # as in a target group, they are background already
