"""The panel in the real desktop. panel_scenario.py acts, and these tests judge what it saw."""

import shutil
from pathlib import Path

import numpy as np
import pytest

import nichetune as nt
from dev.desktop import launch
from nichetune.engine.report.explanation import curves_of
from tests.helpers import read_tif

RELEASED = Path(__file__).parents[1] / "engine/store/released"

pytestmark = pytest.mark.skipif(
    not shutil.which("xvfb-run"),
    reason="the desktop needs a virtual screen: install xvfb and xauth",
)


@pytest.fixture(scope="module")
def folder(tmp_path_factory, example, model):
    folder = tmp_path_factory.mktemp("panel")
    for path in (example.occurrences, example.climate, example.soil):
        shutil.copy(path, folder)
    others = folder / "others"
    shutil.copytree(RELEASED, others, ignore=shutil.ignore_patterns("*.json"))
    model.without_records().save(others / "hidden.nichetune")
    nt.export_lambdas(model, folder / "montana.lambdas")
    nt.import_lambdas(folder / "montana.lambdas").save(others / "imported.nichetune")
    (others / "short.nichetune").write_bytes((others / "hidden.nichetune").read_bytes()[:900])
    (folder / "tuned_fc.LQ_rm.12.nichetune").write_text("in the way")
    return folder


@pytest.fixture(scope="module")
def seen(folder):
    return launch(Path(__file__).with_name("panel_scenario.py"), folder)


def is_map_of(folder, name, model, candidate=""):
    rasters = [folder / "climate.tif", folder / "soil.tif"]
    nt.predict(model, rasters, folder / "expected.tif", candidate=candidate)
    shown, expected = read_tif(folder / f"{name}.tif"), read_tif(folder / "expected.tif")
    return np.allclose(shown, expected, rtol=1e-6, atol=0, equal_nan=True)


def test_nothing_loads_until_the_offer_is_taken(seen):
    assert seen["loaded"] == ["nichetune.panel.launcher"]


def test_it_opens_on_the_selected_candidate_with_the_best_on_top(seen, folder):
    opened = seen["opened"]
    assert opened["file"] == opened["MODEL"]
    assert (len(opened["rows"]), opened["can_select"]) == (7, False)
    assert "★" in opened["rows"][0]
    assert "□" in opened["rows"][-1]
    assert is_map_of(folder, "opened", opened["MODEL"])


def test_columns_sort_as_numbers_with_empty_cells_last(seen):
    (*rising, last), (*falling, also_last) = seen["sorted"]
    assert rising == sorted(rising, key=float) != sorted(rising)
    assert falling == rising[::-1]
    assert last == also_last == "–"


@pytest.mark.parametrize(("click", "classes"), [("row", "L"), ("point", "LQ")])
def test_a_click_draws_that_candidate(seen, folder, click, classes):
    shown, model = seen[click], nt.read_model(folder / "tuned.nichetune")
    assert shown["maps"] == [f"{classes}, multiplier 12 (preview)"]
    assert shown["is_on_canvas"]
    assert is_map_of(folder, click, model, f"{classes} 12")
    for curve in curves_of(model, model.outcome(f"{classes} 12")):
        np.testing.assert_allclose(shown["curves"][curve.predictor.name], curve.clamped)


def test_the_button_selects_in_a_new_file_that_dialogs_offer(seen, folder):
    path = seen["selected"]["file"]
    assert seen["offered"] == path == str(folder / "tuned_fc.LQ_rm.12_2.nichetune")
    assert nt.read_model(path).selection.settings == "fc.LQ_rm.12" != seen["opened"]["SELECTED"]
    assert (
        nt.read_model(folder / "tuned.nichetune").selection.settings == seen["opened"]["SELECTED"]
    )
    assert (folder / "tuned_fc.LQ_rm.12.nichetune").read_text() == "in the way"
    assert "LQ, multiplier 12 ★" in seen["selected"]["rows"]


def test_the_dialog_for_its_map_takes_the_panels_rasters_and_names_no_others(seen):
    assert len(seen["to save"]) == 2
    assert "last steps" not in seen["its help"]


def test_messages_name_boxes_and_not_keys(seen):
    assert "in “Which predictor is which”" in seen["too few"]["status"]


@pytest.mark.parametrize("name", ["hidden", "imported", "v1_maxent", "v1_hidden", "v1_envelope"])
def test_any_model_file_opens(seen, folder, name):
    model = nt.read_model(folder / f"others/{name}.nichetune").as_shared()
    assert len(seen[name]["rows"]) == len({*model.outcomes, model.default})
    assert list(seen[name]["curves"]) == [each.name for each in model.samples.predictors]
    assert is_map_of(folder, name, model)
    assert seen[name]["unticked"]["maps"] == []
    assert "tick the model's predictors" in seen[name]["unticked"]["status"]


def test_a_damaged_file_leaves_only_the_engines_message(seen):
    shown = seen["short"]
    assert "damaged or cut short" in shown["status"]
    assert (shown["maps"], shown["rows"], shown["curves"]) == ([], [], {})


def test_the_menu_opens_it_in_an_empty_project(seen, folder):
    assert seen["empty project"]["is_on_canvas"]
    assert seen["is_in_view"]
    assert is_map_of(folder, "empty", seen["selected"]["file"])


def test_no_preview_stays_behind(seen):
    assert list(seen["reopened"].values()) == [True] * 3
    assert seen["again"]["maps"] == ["L, multiplier 2 (preview)"]
    assert (seen["closed"], seen["unloaded"]) == (0, [0, True])
