"""Odd names and degenerate predictors, from tune through to maps, tables and reports."""

import html
import re
import subprocess
import zipfile
from html.parser import HTMLParser
from xml.etree import ElementTree

import numpy as np
import pytest
from osgeo import gdal
from qgis.core import QgsProcessingException, QgsProcessingOutputLayerDefinition, QgsProject

from nichetune.engine.store.model_file import read_model
from nichetune.tests.helpers import column, read_csv, read_tif, write_csv, write_tif

ROW, COLUMN = np.mgrid[:30, :30].astype("float32")
WARM = (COLUMN + np.sin(ROW)).astype("float32")
SOIL = (ROW // 3 + COLUMN // 4) % 3
CELLS = np.random.default_rng(3).choice(900, 40, False, (COLUMN**3 / (COLUMN**3).sum()).ravel())
QUICK = {"FEATURE_CLASSES": "L,LQHPT", "MULTIPLIERS": "1", "THREADS": 1}
ODD = """=1+1 <blink>"é'</blink> ../a\\b $(x) `y` {0} {name} %s %1 $\\q$ &amp; [% 1 %]"""


def study(folder, continuous, categorical=(), cells=CELLS, species="Abies", folds="ab"):
    given = {}
    for key, layers in (("PREDICTORS", continuous), ("CATEGORICAL_PREDICTORS", categorical)):
        if layers:
            values = np.array(list(layers.values()), dtype="float32")
            path = write_tif(folder / f"{key}.tif", values, (10, 40), 0.1, names=list(layers))
            given[key] = [path]
    rows = [
        (species, 10.05 + cell % 30 / 10, 39.95 - cell // 30 / 10, folds[n % len(folds)])
        for n, cell in enumerate(cells)
    ]
    return write_csv(folder / "records.csv", ["species", "lon", "lat", "group"], rows), given


NORTH_EAST = (ROW < 3) & (COLUMN > 26)
CASES = {
    "one predictor": ({"warm": WARM}, {}, CELLS, ""),
    "constant": ({"warm": WARM, "flat": ROW * 0}, {}, CELLS, "constant over the samples: flat"),
    "constant in a fold": ({"warm": WARM, "peak": NORTH_EAST * COLUMN}, {}, CELLS, ""),
    "twins": ({"warm": WARM, "copy": WARM}, {}, CELLS, "“warm” is identical to “copy”"),
    "two-valued": ({"east": COLUMN > 18}, {}, CELLS, ""),
    "only categorical": ({}, {"zone": COLUMN // 10, "soil": SOIL}, CELLS, ""),
    "class in one fold": ({"warm": WARM}, {"soil": np.where(NORTH_EAST, 7, SOIL)}, CELLS, ""),
    "five records": ({"warm": WARM, "wet": ROW}, {}, CELLS[:5], "jackknife folds are recommended"),
    "all in one class": ({}, {"zone": COLUMN // 10}, CELLS[CELLS % 30 >= 20], ""),
    "tied on a block line": ({"warm": WARM}, {}, [*range(470, 480), 29, 899], ""),
}


@pytest.mark.parametrize("case", CASES)
def test_degenerate_studies_fit_map_and_explain(process, tmp_path, case):
    continuous, categorical, cells, said = CASES[case]
    records, rasters = study(tmp_path, continuous, categorical, cells)
    model, results, page = (tmp_path / name for name in ("m.nichetune", "r.csv", "r.html"))
    outputs = {"MODEL": model, "RESULTS": results, "SUITABILITY": tmp_path / "tuned.tif"}
    run = process("tune", OCCURRENCES=records, **rasters, **QUICK, **outputs)
    assert said in run.log
    tuned = read_model(model)
    assert np.isin(tuned.folds.records, (1, 2, 3, 4)).all()
    assert (column(read_csv(results), "auc_train") > 0.6).all()

    process("predict", MODEL=model, **rasters, OUTPUT=tmp_path / "again.tif")
    mapped = read_tif(tmp_path / "again.tif")
    assert np.array_equal(mapped, read_tif(tmp_path / "tuned.tif"))
    assert mapped[:, 20:].mean() > mapped[:, :10].mean()

    process("importance", MODEL=model, OUTPUT=results, CURVES=tmp_path / "c.csv", THREADS=1)
    assert {row["predictor"] for row in read_csv(results)} == {*continuous, *categorical}
    if case in ("constant", "only categorical"):  # figures take seconds
        process("report", MODEL=model, OUTPUT=page)
        words = " ".join(Page(page).texts)
        assert all(name in words for name in (*continuous, *categorical))
        assert not re.search(r"\b(nan|inf)\b", words)


def test_records_in_one_place_are_counted_out(process, tmp_path):
    records, rasters = study(tmp_path, {"warm": WARM}, cells=[100] * 30)
    with pytest.raises(QgsProcessingException, match=r"Too few.*30 read; 29 in the same cell"):
        process("tune", OCCURRENCES=records, **rasters, **QUICK)


def test_records_beyond_the_background_and_no_aicc(process, tmp_path):
    records, rasters = study(tmp_path, {"warm": WARM, "wet": ROW}, cells=[29, 208, 447, 688, 899])
    west = [(10.05 + x / 10, 39.95 - y / 10) for x in range(12) for y in range(30)]
    background = write_csv(tmp_path / "west.csv", ["lon", "lat"], west)
    grid = {"FEATURE_CLASSES": "H", "MULTIPLIERS": "900", "RESULTS": tmp_path / "r.csv"}
    run = process(
        "tune", OCCURRENCES=records, BACKGROUND=background, **rasters, **grid, PARTITION=4
    )
    assert read_csv(tmp_path / "r.csv")[0]["aicc"] == ""
    assert any("AICc" in warning for warning in run.warnings)


class Page(HTMLParser):
    def __init__(self, path):
        super().__init__()
        self.tags, self.texts = set(), []
        self.feed(path.read_text(encoding="utf-8"))

    def handle_starttag(self, tag, attributes):
        self.tags.add(tag)

    def handle_data(self, data):
        self.texts.append(data)


def test_names_stay_text_everywhere(process, tmp_path):
    inputs, out = tmp_path / "in $(x) `y` 'é' %s", tmp_path / "deep" / "out"
    inputs.mkdir()
    warm, soil, folds = f"{ODD} w", f"{ODD} s", [f"{ODD} 1", f"{ODD} 2"]
    records, rasters = study(inputs, {warm: WARM, "wet": ROW}, {soil: SOIL}, CELLS, ODD, folds)
    with gdal.Open(str(rasters["CATEGORICAL_PREDICTORS"][0]), gdal.GA_Update) as dataset:
        dataset.GetRasterBand(1).SetCategoryNames([f"{ODD} {n}" for n in range(3)])
    given = {"OCCURRENCES": records, **rasters, **QUICK, "PARTITION": 5, "FOLD_FIELD": "group"}
    model = out / "m.nichetune"
    loaded = QgsProcessingOutputLayerDefinition(str(out / "map.tif"), QgsProject.instance())
    outputs = {"MODEL": model, "SUITABILITY": loaded, "FOLD_RESULTS": out / "folds.xlsx"}
    run = process("tune", **given, SPECIES=ODD, **outputs)
    assert ODD in run.log
    assert run.context.layersToLoadOnCompletion()[run["SUITABILITY"]].name.endswith(ODD)
    process("report", MODEL=model, OUTPUT=out / "r.html", ODMAP=out / "odmap.csv")
    drawn = {"REPORT": out / "i.html", "FIGURES": out / "figures"}
    process("importance", MODEL=model, OUTPUT=out / "i.csv", CURVES=out / "c.csv", **drawn)
    process("screenpredictors", **rasters, OUTPUT=out / "s.tif", REPORT=out / "s.html")
    process("novelty", MODEL=model, **rasters, OUTPUT=out / "n.tif", MOST_DISSIMILAR=out / "d.tif")
    process("nullmodels", MODEL=model, ITERATIONS=2, OUTPUT=out / "n.csv", FIGURE=out / "n.svg")
    process("importoccurrences", INPUT=records, OUTPUT=out / "points.gpkg")
    process("tunespecies", **given, OUTPUT_FOLDER=out / "atlas")

    assert {path.name for path in tmp_path.iterdir()} == {inputs.name, "deep"}
    assert list(out.parent.iterdir()) == [out]
    assert all(re.fullmatch(r"[\w.-]+", path.name) for path in out.rglob("*"))
    pages = list(out.rglob("*.html"))
    assert len(pages) == 4
    for page in map(Page, pages):
        assert "blink" not in page.tags
        assert ODD in "".join(page.texts)
    for path in (*out.rglob("*.qml"), *out.rglob("*.svg")):
        assert not list(ElementTree.parse(path).iter("blink"))
    legend = ElementTree.parse(out / "d.qml").iter("paletteEntry")
    assert warm in [entry.get("label") for entry in legend]
    for path in out.rglob("*.csv"):
        cells = [cell for row in read_csv(path) for cell in (*row, *row.values())]
        assert not any(cell.startswith("=") for cell in cells), path
    assert f"'{warm}" in [row["predictor"] for row in read_csv(out / "i.csv")]
    with gdal.OpenEx(str(out / "folds.xlsx")) as book:
        assert {row["fold"] for row in book.GetLayer(0)} == set(folds)
    with zipfile.ZipFile(out / "folds.xlsx") as book:
        assert b"<f>" not in book.read("xl/worksheets/sheet1.xml")

    text = (out / "r.html").read_text(encoding="utf-8")
    command = html.unescape(re.search(r"qgis_process run nichetune:tune[^<]*", text)[0])
    echo = "qgis_process() { printf '%s\\n' \"$@\"; }; "
    words = subprocess.run(["sh", "-c", echo + command], capture_output=True, text=True, cwd=out)
    assert {f"SPECIES={ODD}", f"OCCURRENCES={records}"} <= set(words.stdout.splitlines())
