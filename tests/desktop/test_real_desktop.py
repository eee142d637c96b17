"""The real QGIS desktop, launched once. scenario.py acts, and these tests judge what it saw."""

import shutil
from collections import Counter
from pathlib import Path

import pytest

from dev.desktop import launch

MONTANA = "Virtualis montana"
RAMP = "singlebandpseudocolor"

pytestmark = pytest.mark.skipif(
    not shutil.which("xvfb-run"),
    reason="the desktop needs a virtual screen: install xvfb and xauth",
)


@pytest.fixture(scope="module")
def seen(tmp_path_factory):
    return launch(Path(__file__).with_name("scenario.py"), tmp_path_factory.mktemp("desktop"))


@pytest.mark.parametrize("source", ["memory", "selection"])
def test_folds_arrive_grouped_in_matching_colours(seen, source):
    records, preview = seen[f"blocks of {source}"]["layers"]
    assert records["group"] == preview["group"] == f"{MONTANA} folds (block)"
    assert len(records["rows"]) == seen["n_selected"] < len(seen["example"]["layers"][0]["rows"])
    assert (preview["labelled"], preview["ticked"]) == (True, True)
    assert len(set(preview["colours"].values())) == 4
    assert preview["colours"].items() <= records["colours"].items()
    counts = Counter(row["fold"] for row in records["rows"] if row["fold"])
    assert counts == {row["fold"]: row["n_records"] for row in preview["rows"]}


@pytest.mark.parametrize("source", ["memory", "selection"])
def test_tune_shows_its_map_on_top(seen, source):
    run = seen[f"tune of {source}"]
    suitability, results, by_fold = run["layers"]
    assert suitability["name"] == f"{MONTANA} suitability ({run['results']['SELECTED']})"
    assert suitability["renderer"] == RAMP
    assert {layer["group"] for layer in run["layers"]} == {MONTANA}
    assert (len(results["rows"]), len(by_fold["rows"])) == (4, 16)
    assert run["tree"][0] == [suitability["name"], True]
    assert ["Preview of the folds", True] not in run["tree"]


def test_a_selection_and_its_copy_in_memory_agree(seen):
    memory, selection = (seen[f"tune of {name}"]["layers"][1] for name in ("memory", "selection"))
    assert memory["rows"] == selection["rows"]


def test_the_window_lives_during_a_run_and_cancel_leaves_nothing(seen):
    run = seen["cancel"]
    assert run["heartbeats"] > 20
    assert not run["succeeded"]
    assert "Cancelled." in run["log"]
    assert (run["files"], run["new_layers"]) == ([], 0)


def test_dialogs_offer_the_last_model_that_was_finished(seen):
    for name in ("predict", "range"):
        assert seen["tune of selection"]["results"]["MODEL"] in seen[name]["log"]


def test_maps_are_named_after_their_scenario_and_no_layer_is_lost(seen):
    (future,), (binary,) = seen["predict"]["layers"], seen["range"]["layers"]
    assert "Future climate" in future["name"]
    assert future["name"] in binary["name"]
    assert (future["renderer"], binary["renderer"]) == (RAMP, "paletted")
    assert seen["predict"]["tree"][0][0] == seen["predict"]["active"] == future["name"]
    assert sorted(seen["predict"]["tree"][1:]) == sorted(seen["thin"]["tree"])


@pytest.mark.parametrize(
    ("chain", "expected"),
    [
        (
            "downloadtomap",
            {"Occurrences": "singleSymbol", "Suitability": RAMP, "Results": None},
        ),
        (
            "comparefolds",
            {
                "Block folds": "categorizedSymbol",
                "Checkerboard folds": "categorizedSymbol",
                "Results with block folds": None,
                "Results with checkerboard folds": None,
            },
        ),
        (
            "futurerange",
            {
                "Range change": "paletted",
                "Novelty (MESS)": RAMP,
                "Future suitability": RAMP,
                "Suitability": RAMP,
                "Areas of range change": None,
            },
        ),
    ],
)
def test_a_chain_loads_styled_layers_with_the_numbers_of_its_steps(seen, chain, expected):
    layers = seen[chain]["layers"]
    assert [(layer["name"], layer["renderer"]) for layer in layers] == list(expected.items())
    assert len({layer["group"] for layer in layers}) == 1
    assert [layer["rows"] for layer in layers if not layer["renderer"]] == seen[chain]["steps"]


@pytest.mark.parametrize("file", ["s.tif", "r.gpkg", "c.tif", "c.csv", "suitability.tif"])
def test_running_again_shows_the_new_file(seen, file):
    (first, _, style), (shown, on_disk, new_style) = (seen["again"][run][file] for run in "18")
    assert shown == on_disk != first
    assert new_style == style


def test_no_open_layer_blocks_a_rename_or_is_lost_by_a_failed_run(seen):
    assert seen["again"]["blocked"] == []
    assert seen["again"]["failed"] == [False, seen["again"]["8"]["suitability.tif"]]


def test_batch_mode_passes_no_key_that_would_be_refused(seen):
    assert seen["batch"] == []
