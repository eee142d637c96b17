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
    assert records["group"] == preview["group"] == f"Folds (block) · {MONTANA}"
    assert len(records["rows"]) == seen["n_selected"] < len(seen["example"]["layers"][0]["rows"])
    assert (preview["labelled"], preview["ticked"]) == (True, True)
    assert len(set(preview["colours"].values())) == 4
    assert preview["colours"].items() <= records["colours"].items()
    counts = Counter(row["fold"] for row in records["rows"] if row["fold"])
    assert counts == {row["fold"]: row["n_records"] for row in preview["rows"]}


@pytest.mark.parametrize("source", ["memory", "selection"])
def test_tune_shows_its_map_over_the_other_rasters(seen, source):
    run = seen[f"tune of {source}"]
    suitability, results, by_fold = run["layers"]
    assert suitability["name"] == f"Suitability ({run['results']['SELECTED']}) · {MONTANA}"
    assert suitability["renderer"] == RAMP
    assert {layer["group"] for layer in run["layers"]} == {MONTANA}
    assert (len(results["rows"]), len(by_fold["rows"])) == (4, 16)
    assert run["rasters"][0] == suitability["name"]
    assert ["Preview of the folds (block)", True] not in run["tree"]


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
    assert seen["predict"]["rasters"][0] == seen["predict"]["active"] == future["name"]
    before, after = (Counter(name for name, _ in seen[run]["tree"]) for run in ("thin", "predict"))
    assert after == before + Counter([future["name"]])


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


def test_the_example_starts_tidy_and_fills_the_canvas(seen):
    start = seen["study"]["start"]
    assert start["ticked"] == ["Elevation"]
    assert start["shows_all"]
    assert start["share_of_canvas"] > 0.5


def test_new_maps_lie_under_the_records_and_their_names_differ_early(seen):
    records, *maps, ground = seen["study"]["end"]["ticked"]
    assert (records, ground) == ("Occurrences (gbif_download)", "Elevation")
    assert maps[0] == f"Range change · {MONTANA}"
    assert len({name[:12] for name in maps}) == len(maps) == 8


def test_no_legend_names_a_band(seen):
    legends = seen["study"]["end"]["legends"]
    assert legends[f"Range change · {MONTANA}"][:3] == [
        "Range change",
        "Unsuitable in both",
        "Lost",
    ]
    assert not [text for texts in legends.values() for text in texts if "Band" in text]


def test_the_results_open_sorted_marked_and_rounded(seen):
    table, stored = seen["study"]["end"]["table"], seen["study"]["stored"]
    assert table["columns"][:4] == ["settings", "selected", "is_default", "delta_aicc"]
    assert sorted(table["columns"]) == sorted(["fid", *stored[0]])
    best_first = sorted(stored, key=lambda row: row["aicc"])
    assert best_first != stored
    assert [row[0] for row in table["rows"]] == [row["settings"] for row in best_first]
    assert [row[3] for row in table["rows"]] == [f"{row['delta_aicc']:.3f}" for row in best_first]
    marked = [bool(row["selected"] or row["is_default"]) for row in best_first]
    assert [bool(colour) for colour in table["colours"]] == marked
    assert len(set(table["colours"])) == 3
    assert next(iter(stored[0])) == "method"
    assert any(row["aicc"] != round(row["aicc"], 6) for row in stored)


def test_each_dialog_starts_from_the_steps_before_it(seen):
    offered = seen["study"]["offered"]
    rasters = {"PREDICTORS": ["Climate"], "CATEGORICAL_PREDICTORS": ["Soil"]}
    assert offered["partitionblock"] == {"OCCURRENCES": "Occurrences (gbif_download)", **rasters}
    assert offered["tune"] == rasters | {
        "OCCURRENCES": f"Records by fold (block) · {MONTANA}",
        "FOLD_REGIONS": "Preview of the folds (block)",
    }
    assert "not used" not in seen["study"]["log"]
    assert offered["predict"] == offered["novelty"] == {"PREDICTORS": ["Future climate", "Soil"]}
    future, today = (offered[name]["INPUT"] for name in ("threshold", "threshold again"))
    assert future.startswith("Future climate: Suitability")
    assert today.startswith("Suitability")
    change = offered["rangechange"]
    assert change["BEFORE"].startswith(f"Range of {today}")
    assert change["AFTER"].startswith(f"Range of {future}")
    assert change["NOVELTY"] == f"MESS: Future climate · {MONTANA}"


def test_the_folds_follow_the_choice_of_occurrences(seen):
    if seen["study"]["switched"] is None:
        pytest.skip("QGIS tells an algorithm of a changed box from 3.44 on")
    assert seen["study"]["switched"] == [[0, False], [5, True], [2, False]]


def test_scripts_and_new_projects_get_nothing_from_the_study(seen):
    assert "Incorrect parameter value for MODEL" in seen["study"]["script"]
    assert seen["study"]["in_new_project"] == {}


def test_messages_name_labels_and_choices(seen):
    log = seen["study"]["refusal"].rpartition("}")[2]  # QGIS first lists the parameters, by key
    assert "Set “Partition” to “From a fold field or fold regions”" in log
    assert "“Fold regions”" in log
    assert "PARTITION" not in log


def test_a_saved_project_keeps_its_results_styles_and_study(seen):
    assert seen["study"]["reopened"] == seen["study"]["end"]
    assert seen["study"]["offered_again"] == seen["study"]["offered"]["rangechange"]


def test_batch_mode_passes_no_key_that_would_be_refused(seen):
    assert seen["batch"] == []


def test_a_partitions_layers_spare_batches_and_the_users_own_and_leave_with_its_records(seen):
    if (followed := seen["study"]["followed"]) is None:
        pytest.skip("QGIS tells of changed boxes from 3.44 on")
    assert followed == {"batch": {}, "own": {}, "left": {"FOLD_REGIONS": None}}
