import base64
import html
import re
import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from xml.etree import ElementTree

import numpy as np
import pytest
from osgeo import ogr

from nichetune.engine.core.errors import Cancelled, NicheTuneError
from nichetune.engine.core.progress import LOGGED
from nichetune.engine.core.settings import Partitioning, Sampling, Scale, Scheme, Tuning
from nichetune.engine.data.tables import Table
from nichetune.engine.maps.suitability import write_suitability
from nichetune.engine.raster.stack import Stack
from nichetune.engine.report import thumbnails
from nichetune.engine.report.odmap import odmap_table
from nichetune.engine.report.tuning_plot import tuning_plot
from nichetune.engine.workflows.lambdas import export_lambdas, import_lambdas
from nichetune.engine.workflows.report import report
from nichetune.engine.workflows.tune import tune
from tests.helpers import Log, read_csv, read_tif

HOSTILE = "=<img src=x onerror=\"document.title='run'\"><script>x</script> & $\\bad{$"


def text_of(path):
    return html.unescape(re.sub("<[^>]*>", " ", path.read_text(encoding="utf-8")))


def images_in(path):
    found = re.findall('base64,([^"]*)"', path.read_text(encoding="utf-8"))
    return [base64.b64decode(data) for data in found]


def mapped(model, outcome, stack, scale, path):
    write_suitability(model, outcome, stack, path, scale, True, LOGGED)
    return read_tif(path)


@pytest.fixture(scope="module")
def rasters(example):
    return [example.soil, example.climate]


@pytest.fixture(scope="module")
def folder(model, rasters, tmp_path_factory):
    """Everything that a report writes, for a species and predictors with awkward names."""
    folder = tmp_path_factory.mktemp("report")
    *climate, soil = model.samples.predictors
    soil = replace(soil, labels=dict.fromkeys(soil.labels, "$\\bad{$<b>"))
    samples = replace(model.samples, species=HOSTILE, predictors=(*climate, soil))
    named = replace(model, samples=samples)
    report(named, folder / "report.html", rasters, folder / "figures", folder / "odmap.csv")
    return folder


def test_the_sections_are_in_order_and_nothing_comes_from_outside(folder):
    markup = (folder / "report.html").read_text(encoding="utf-8")
    assert re.findall('<h2 id="(\\w+)"', markup) == [
        *("maps", "tuning", "default", "folds", "importance", "curves"),
        *("records", "cautions", "methods", "repeat"),
    ]
    assert markup.index("Selected:") < markup.index("<h2")
    assert "<script" not in markup
    assert set(re.findall('<[^>]* src="(.{5})', markup)) == {"data:"}
    assert all(re.match("#|https://doi.org/", to) for to in re.findall('href="([^"]*)', markup))


def test_schoeners_d_equals_that_of_the_two_raw_maps(model, study, folder, tmp_path):
    p, q = (
        mapped(model, outcome, study.stack(LOGGED), Scale.RAW, tmp_path / "raw.tif")
        for outcome in (model.selected, model.default)
    )
    d = 1 - np.nansum(abs(p / np.nansum(p) - q / np.nansum(q))) / 2
    assert f"two predictions is {d:.3f}," in text_of(folder / "report.html")


def test_figures_are_saved_in_both_formats(folder):
    names = ("curves", "distances", "folds", "importance", "maps", "tuning")
    saved = sorted(path.name for path in (folder / "figures").iterdir())
    assert saved == [f"{name}.{kind}" for name in names for kind in ("png", "svg")]
    texts = list(ElementTree.parse(folder / "figures" / "curves.svg").getroot().itertext())
    assert "$\\bad{$<b>" in texts


def test_odmap(model, folder):
    rows = read_csv(folder / "odmap.csv")
    assert list(rows[0]) == ["section", "subsection", "element", "Value"]
    values = {(row["section"], row["element"]): row["Value"] for row in rows}
    assert values["Overview", "Focal Taxon"] == f"'{HOSTILE}"
    own = model.selected.candidate.parameters
    assert values["Model", "Model settings (fitting)"] == (
        f"maxent: featureSet ({own['fc']}), regularizationMultiplierSet ({own['rm']:g})"
    )
    extent = values["Overview", "Spatial extent"].removesuffix(" (xmin, xmax, ymin, ymax)")
    extent = extent.removeprefix("'")  # as before any text that a spreadsheet might run
    x, y = model.samples.background.x, model.samples.background.y
    box = [x.min(), x.max(), y.min(), y.max()]
    assert list(map(float, extent.split(", "))) == pytest.approx(box, abs=1e-4)


def test_in_a_real_browser(folder, tmp_path):
    chromium = shutil.which("chromium")
    if chromium is None:
        pytest.skip("chromium is not installed")
    options = "--headless --no-sandbox --disable-gpu --disable-quic --no-first-run --disable-sync"
    options += " --disable-background-networking --disable-component-update --dump-dom"
    pdf = tmp_path / "report.pdf"
    command = [chromium, *options.split(), f"--user-data-dir={tmp_path}", f"--print-to-pdf={pdf}"]
    address = (folder / "report.html").as_uri()
    dom = subprocess.run([*command, address], capture_output=True, check=True, timeout=120).stdout
    assert f"<h1>{html.escape(HOSTILE, quote=False)}</h1>" in dom.decode()
    assert dom.count(b"<img") == 6
    read = subprocess.run(["pdftotext", pdf, "-"], capture_output=True, check=True).stdout.decode()
    pages = read.split("\f")[:-1]
    assert len(pages) <= 7
    # The figures' own text is in the print, and each is on the page of its caption.
    for inside, caption in (
        ("Regularisation multiplier", "Figure 2."),
        ("Not clamped", "Figure 6."),
    ):
        assert [inside in page for page in pages] == [caption in page for page in pages]
        assert caption in read


def test_the_tuning_plot_shows_the_results_table(model):
    panels = {axes.get_title("left"): axes for axes in tuning_plot(model).axes}
    rows = [row for row in model.results.rows() if row["fc"] == "L"]
    line, bars = panels["Validation AUC"].lines[:2]
    assert line.get_ydata().tolist() == [row["auc_val_avg"] for row in rows]
    np.testing.assert_allclose(line.get_xdata(), [1, 3], atol=0.5)
    assert bars.get_ydata()[0] == rows[0]["auc_val_avg"] - rows[0]["auc_val_sd"]
    marks = {mark.get_marker(): mark.get_ydata()[0] for mark in panels["ΔAICc"].lines}
    gap = model.default.scores["aicc"] - model.selected.scores["aicc"]
    assert (marks["*"], marks["s"], marks["None"]) == (0, gap, 2)


@pytest.mark.parametrize("side", [800, 20])
def test_thumbnails_are_cells_of_the_full_map_within_the_study_area(
    model, example, tmp_path, monkeypatch, side
):
    monkeypatch.setattr(thumbnails, "LONGEST_SIDE", side)
    monkeypatch.setattr("nichetune.engine.raster.stack.VALUES_IN_WINDOW", 8000)
    shape = ogr.CreateGeometryFromWkt("POLYGON((-23.3 -22.4,-21 -22.4,-22 -24,-23.3 -22.4))")
    area = Table("area", {}, shapes=[bytes(shape.ExportToWkb())], crs="EPSG:4326")
    stack = Stack.open([example.climate, example.soil], area)
    full = mapped(model, model.selected, stack, Scale.CLOGLOG, tmp_path / "full.tif")
    small = thumbnails.thumbnails(model, [model.selected], stack, LOGGED)
    assert max(small.images.shape) <= side
    expected = full[small.step // 2 :: small.step, small.step // 2 :: small.step]
    height, width = expected.shape
    np.testing.assert_allclose(small.images[0, :height, :width], expected, atol=1e-6)


def test_nothing_in_a_hidden_report_depends_on_where_the_records_are(model, rasters, tmp_path):
    records = model.samples.records
    moved = replace(records, x=records.x + 0.3, y=records.y - 0.2)
    other = replace(
        model,
        samples=replace(model.samples, records=moved),
        folds=replace(model.folds, background=model.folds.background[::-1]),
    )

    def write(name, source):
        path = tmp_path / f"{name}.html"
        report(source, path, rasters, odmap=path.with_suffix(".csv"), hide_records=True)
        return path.read_bytes(), path.with_suffix(".csv").read_bytes()

    with ThreadPoolExecutor(2) as pool:
        first, second = pool.map(write, "ab", (model, other))
    assert first == second
    assert "Importance needs the training records" in text_of(tmp_path / "a.html")
    assert len(images_in(tmp_path / "a.html")) == 3


@pytest.mark.parametrize(
    ("tuning", "scheme", "said"),
    [
        (Tuning("elapid_envelope", percentiles=(0, 5)), Scheme.JACKKNIFE, "envelope's conditions"),
        (Tuning(feature_classes=("L",), multipliers=(1000,)), Scheme.NONE, "none is important"),
    ],
)
def test_unusual_runs(study, tmp_path, tuning, scheme, said):
    sampling = Sampling(species="Virtualis rara", n_background=200)
    model = tune(study, tuning, Partitioning(scheme), sampling)
    if scheme is Scheme.NONE:
        flat = replace(model.selection, settings="fc.L_rm.1000", asked=None, used=None)
        model = replace(model, selection=flat)
    report(model, tmp_path / "report.html")
    text = text_of(tmp_path / "report.html")
    assert said in text
    assert "raw output on the background points" in text
    assert "not in the grid" in text
    assert not re.search(r"\b(nan|None|inf)\b", text)


def test_an_imported_model_says_what_it_lacks(model, rasters, tmp_path):
    export_lambdas(model, tmp_path / "montana.lambdas")
    imported = import_lambdas(tmp_path / "montana.lambdas")
    report(imported, tmp_path / "report.html", rasters)
    text = text_of(tmp_path / "report.html")
    assert "no records, background, folds or settings" in text
    assert not any(word in text for word in ("AUC", "Selected", "qgis_process", "dots"))
    assert len(images_in(tmp_path / "report.html")) == 2
    assert "Sample size" not in odmap_table(imported).columns["element"]


def test_a_failed_or_cancelled_report_leaves_nothing(model_file, example, tmp_path):
    class Impatient(Log):
        def is_cancelled(self):
            return bool(self.fractions)

    outputs = {"figures": tmp_path / "figures", "odmap": tmp_path / "odmap.csv"}
    with pytest.raises(NicheTuneError, match="soil"):
        report(model_file, tmp_path / "report.html", example.climate, **outputs)
    with pytest.raises(Cancelled):
        report(model_file, tmp_path / "report.html", **outputs, progress=Impatient())
    with pytest.raises(NicheTuneError, match="also an input"):
        report(model_file, model_file)
    assert not list(tmp_path.iterdir())


def test_only_drawing_imports_matplotlib():
    modules = ("workflows.tune", "workflows.report", "workflows.importance", "report.page")
    imports = "; ".join(f"import nichetune.engine.{name}" for name in modules)
    code = f"import sys; {imports}; sys.exit('matplotlib' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0
