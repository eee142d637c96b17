"""Folds from the user's own labels and polygons, and from previews that were changed."""

from dataclasses import replace

import numpy as np
import pytest
import shapely

from nichetune.engine.core.errors import NicheTuneError
from nichetune.engine.core.settings import Partitioning, Sampling, Scheme, Tuning
from nichetune.engine.data.tables import Table
from nichetune.engine.workflows.partition import partition
from nichetune.engine.workflows.species import tune_species
from nichetune.engine.workflows.study import Study
from nichetune.engine.workflows.tune import tune
from tests.helpers import Log, write_tif

ONE = Tuning(feature_classes=("L",), multipliers=(1,))
RECORDS = {"lon": [201.5, 202.5, 203.5, 206.5, 207.5, 208.5], "lat": [1.5, 8.5, 2.5, 7.5, 3.5, 6.5]}
BACKGROUND = {"lon": [200.5, 204.5, 205.0, 205.5, 209.5], "lat": [0.5, 4.5, 5.5, 6.5, 9.5]}
HALVES = {"fold": list("111222")}


def boxes(*rows, crs="EPSG:4326"):
    shapes = [shapely.box(west, 0, east, 10).wkb for _, west, east in rows]
    return Table("regions", {"fold": [row[0] for row in rows]}, shapes=shapes, crs=crs)


@pytest.fixture(scope="module")
def raster(tmp_path_factory):
    """Its longitudes run from 200 to 210."""
    values = np.arange(100.0).reshape(10, 10)
    values[0, 0] = np.nan
    return write_tif(tmp_path_factory.mktemp("user") / "r.tif", values, (200, 10))


@pytest.fixture
def folds(raster):
    def run(records, background=BACKGROUND, regions=None, field="", log=None):
        study = Study(records, raster, background=background, fold_regions=regions)
        user = Partitioning(Scheme.USER, fold_field=field)
        return tune(study, ONE, user, Sampling(), progress=log or Log()).folds

    return run


def test_any_labels_serve_and_only_labelled_background_is_withheld(folds):
    records = RECORDS | {"Site": ["10", "10", "9", "9", "Río", "Río"]}
    background = BACKGROUND | {"site": ["9.0", "", "0", "Río", "NA"]}
    found = folds(records, background, field="site", log=(log := Log()))
    assert found.labels == ("9", "10", "Río")
    assert found.records.tolist() == [2, 2, 1, 1, 3, 3]
    assert found.background.tolist() == [1, 0, 0, 3, 0]
    assert "3 background points are in no fold" in log.text


def test_a_fold_that_cleaning_empties_is_skipped_with_a_warning(folds):
    records = {"lon": [*RECORDS["lon"], 200.5], "lat": [*RECORDS["lat"], 9.5], "fold": "1112223"}
    found = folds(records, BACKGROUND | {"fold": "11223"}, log=(log := Log()))
    assert [split.label for split in found.splits()] == ["1", "2"]
    assert "Empty folds, with no records: 3" in log.text


def test_an_emptied_fold_is_named_for_its_own_species_only(raster, tmp_path):
    """Fold 3 holds only a repeat of the first record of Aus; Bus alone has a fold 4."""
    records = {axis: [*values, values[0], *values] for axis, values in RECORDS.items()}
    records |= {"species": ["Aus"] * 7 + ["Bus"] * 6, "fold": list("1112223111444")}
    study, user, log = Study(records, raster), Partitioning(Scheme.USER), Log()
    assert tune(study, ONE, user, Sampling("Aus"), progress=log).folds.labels == ("1", "2", "3")
    assert "Empty folds, with no records: 3." in log.text

    tune_species(study, tmp_path / "all", ONE, user)
    logs = {path.parent.name[:3]: path.read_text() for path in tmp_path.glob("all/*/log.txt")}
    assert "Empty folds, with no records: 3." in logs["Aus"]
    assert "Empty folds" not in logs["Bus"]


def test_polygons_label_both_across_the_antimeridian_and_share_edges(folds):
    found = folds(RECORDS, regions=boxes(("b", -155, -151), ("a", -160, -155), (None, -151, -150)))
    assert found.records.tolist() == [1, 1, 1, 2, 2, 2]
    assert found.background.tolist() == [1, 1, 1, 2, 0]


def test_a_relabelled_preview_keeps_its_rule_and_a_redrawn_one_does_not(folds, raster):
    preview = partition(Study(RECORDS, raster)).preview()
    merged = folds(RECORDS, regions=preview.with_columns({"fold": ["s", "s", "n", "n"]}))
    assert merged.records.tolist() == [2, 1, 2, 1, 2, 1]
    redrawn = replace(
        preview, shapes=boxes((1, 200, 203), (2, 203, 205), (3, 205, 207), (4, 207, 210)).shapes
    )
    assert folds(RECORDS, regions=redrawn).records.tolist() == [1, 1, 2, 3, 4, 4]


def test_a_partition_without_rasters_labels_background_beyond_its_preview(folds):
    records = RECORDS | {"lon": np.array(RECORDS["lon"]) - 360}
    blocks = partition(Study(records))
    found = folds(blocks.occurrences(), None, blocks.preview())
    assert len(found.background) == 99
    # The lines are y = 5, then x = 205.5 below and 207.5 above, where one cell has no value.
    assert found.background_counts.tolist() == [6 * 5, 4 * 5, 8 * 5 - 1, 2 * 5]


@pytest.mark.parametrize(
    ("records", "background", "regions", "message"),
    [
        ({}, {}, None, "no column named fold"),
        ({"fold": ["1", "", "1", "2", "2", "2"]}, {}, None, r"1 point has no fold \(row 2 "),
        ({"fold": "111111"}, {}, None, "in one fold"),
        (HALVES | {"scheme": ["block"] * 6}, {}, None, "PREVIEW as FOLD_REGIONS"),
        (HALVES, {"fold": "aabbb"}, None, "not the records'"),
        (
            HALVES | {"scheme": ["random"] * 6},
            {"fold": "11222", "scheme": ["block"] * 5},
            None,
            "not the records'",
        ),
        (HALVES, {"fold": [1, 1, None, 2, 2], "scheme": ["block"] * 5}, None, "has no fold"),
        ({}, {}, boxes((1, 200, 203), (2, 207, 210)), "2 points have no fold"),
        ({}, {}, boxes((1, 200, 207), (2, 203, 210)), "overlap"),
        (HALVES, {}, boxes((2, 200, 205), (1, 205, 210)), "6 points lie in another fold"),
        (HALVES, {}, boxes((1, 0, 5), (2, 5, 10)), "No background point lies"),
        ({}, {}, boxes((1, 200, 205)).set_aside("fold"), "regions has no column named fold"),
        ({}, {}, {"fold": [1, 2]}, "holds no polygons"),
    ],
)
def test_doubtful_folds_stop_the_run(folds, records, background, regions, message):
    with pytest.raises(NicheTuneError, match=message):
        folds(RECORDS | records, BACKGROUND | background, regions)


def test_a_fold_field_is_not_ignored_by_another_partition(raster):
    with pytest.raises(NicheTuneError, match="Set PARTITION to 5"):
        tune(Study(RECORDS | HALVES, raster), ONE, Partitioning(fold_field="fold"))
