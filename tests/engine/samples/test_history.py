"""A history comes back from every format, and only while it fits its data."""

from dataclasses import replace

import numpy as np
import pytest
from osgeo import gdal

import nichetune as nt
from nichetune.engine.core.progress import LOGGED
from nichetune.engine.data.coordinates import TableFormat
from nichetune.engine.samples import history
from nichetune.engine.samples.cleaning import usable_records
from nichetune.engine.samples.steps import CHANGED
from nichetune.engine.samples.tally import Reason
from tests.helpers import read_csv, write_tif

MONTANA = nt.Sampling("Virtualis montana")
FORMATS = ["csv", "gpkg", "shp", "geojson", "xlsx", "fgb"]


def record_steps(source, sampling=MONTANA):
    records = usable_records(nt.read_table(source), TableFormat(), "", LOGGED, sampling)
    return history.record_steps(records)


def raster_steps(*paths):
    return history.stack_steps(nt.Study("", paths).stack(LOGGED), LOGGED)


def names(steps):
    return [step.name for step in steps]


@pytest.fixture(scope="module")
def thinned(example):
    return nt.thin_occurrences(nt.import_occurrences(example.occurrences).kept, 15_000)


@pytest.mark.parametrize("ending", FORMATS)
def test_each_species_has_its_own_counts_in_every_format(example, thinned, tmp_path, ending):
    nt.write_table(thinned.kept, path := tmp_path / f"a.{ending}")
    given = [row["species"] for row in read_csv(example.occurrences)]
    for species in set(given):
        imported, thin = record_steps(path, nt.Sampling(species))
        assert imported.tally.read == thin.tally.read == given.count(species)
        assert thin.tally.dropped == ((Reason.TOO_NEAR, thinned.dropped["species"].count(species)),)
        assert (thin.settings["distance"], list(thin.tallies)) == (15_000, [""])


@pytest.mark.parametrize("field", ["", "none"])
def test_pooled_species_are_counted_together(example, thinned, field):
    tally = record_steps(thinned.kept, nt.Sampling("", field, pool_species=True))[-1].tally
    assert (tally.read, tally.kept) == (len(read_csv(example.occurrences)), len(thinned.kept))


def test_an_import_of_one_species_keeps_no_count_of_the_others(thinned):
    one = nt.import_occurrences(thinned.kept, species="Virtualis rara").kept
    assert "montana" not in one.history
    assert record_steps(one, nt.Sampling())[-1].tally.read == len(one)


def test_any_change_of_a_row_is_noticed_but_not_their_order(thinned):
    kept, random = thinned.kept, np.random.default_rng(1)
    everyone = np.arange(len(kept))
    shuffled = replace(kept.take(random.permutation(everyone)), history=kept.history)
    assert names(record_steps(shuffled.with_columns({"note": list(everyone)}))) == [
        "import",
        "thin",
    ]
    for row in random.choice(everyone, 5):
        points, species = kept.points.copy(), list(kept["species"])
        points[row, row % 2] += 1e-5
        species[row] = "Other"
        for edited in (
            replace(kept, points=points),
            kept.with_columns({"species": species}),
            kept.take(np.delete(everyone, row)),
            kept.take(np.append(everyone, row)),
        ):
            assert names(record_steps(replace(edited, history=kept.history))) == [CHANGED]


def test_an_edited_history_is_not_trusted_and_later_steps_still_count(thinned):
    edited = replace(thinned.kept, history=thinned.kept.history.replace("15000", "50000"))
    assert names(record_steps(nt.thin_occurrences(edited, 30_000).kept)) == [CHANGED, "thin"]
    for text in ("{", "[]", '{"steps": 1}'):
        assert record_steps(replace(edited, history=text)) == ()


def test_a_file_that_is_replaced_loses_its_history(thinned, tmp_path):
    nt.write_table(thinned.kept, tmp_path / "a.csv")
    nt.write_table(thinned.dropped, tmp_path / "a.csv")
    assert [path.name for path in tmp_path.iterdir()] == ["a.csv"]


def test_records_that_were_moved_or_partitioned_keep_it(example, study, tmp_path):
    rows = {"longitude": [], "latitude": []}
    for x, y in np.random.default_rng(2).uniform((-24, -24.4), (-20.4, -22), (300, 2)):
        rows["longitude"].append(x), rows["latitude"].append(y)
    kept = nt.thin_occurrences(rows, predictors=example.climate, snap_distance=9000).kept
    folds = nt.partition(replace(study, occurrences=kept)).occurrences()
    nt.write_table(folds, tmp_path / "folds.csv")
    (step,) = record_steps(tmp_path / "folds.csv", nt.Sampling())
    assert (step.tally.read, step.tally.kept) == (300, len(kept))
    assert step.tally.moved > 0


@pytest.mark.parametrize("ending", ["csv", "gpkg", "shp", "geojson"])
def test_areas_and_background(example, tmp_path, ending):
    nt.write_table(
        nt.study_area(example.occurrences, buffer=9000), path := tmp_path / f"a.{ending}"
    )
    area = nt.read_table(path)
    assert history.area_steps(area)[0].settings["buffer"] == 9000
    other = nt.study_area(example.occurrences, buffer=9001)
    assert names(history.area_steps(replace(other, history=area.history))) == [CHANGED]

    group = {"target_group": example.occurrences, "smoothing": 20_000}
    made = nt.sample_background(example.climate, study_area=area, count=200, **group)
    nt.write_table(made, path := tmp_path / f"b.{ending}")
    points = nt.read_table(path)
    (step,) = history.background_steps(points, TableFormat())
    assert (step.name, step.settings["area"]["buffer"]) == ("target_group", 9000)
    reweighted = points.with_columns({"bg_weight": [2] * 200})
    assert names(history.background_steps(reweighted, TableFormat())) == [CHANGED]


@pytest.mark.parametrize("ending", ["tif", "img", "asc", "nc", "grd", "gpkg", "sdat", "bil"])
def test_rasters_in_every_format(example, tmp_path, ending):
    nt.align_predictors(
        example.climate, path := tmp_path / f"a.{ending}", bands=["bio1"], cell_size=0.1
    )
    (step,) = raster_steps(path)
    assert (step.settings, step.predictors) == ({"method": "average"}, ("bio1",))


def test_gdal_copies_a_history_onto_rasters_that_it_does_not_fit(example, tmp_path):
    aligned, screened = str(tmp_path / "a.tif"), str(tmp_path / "s.tif")
    nt.align_predictors([example.climate, example.elevation], aligned)
    kept = nt.screen_predictors(aligned, screened).selected
    assert [(s.name, list(s.predictors)) for s in raster_steps(screened)] == [
        ("align", kept),
        ("screen", kept),
    ]
    gdal.Translate(aligned, screened, bandList=[2])
    assert [step.predictors for step in raster_steps(aligned)] == [(kept[1],)] * 2
    gdal.Translate(aligned, screened, srcWin=[1, 1, 90, 90])
    assert names(raster_steps(aligned)) == [CHANGED]
    with gdal.Open(screened, gdal.GA_Update) as dataset:
        dataset.GetRasterBand(1).WriteArray(np.array([[1.5]]), 70, 50)
    *fitting, changed = raster_steps(screened)
    assert (changed.name, changed.predictors) == (CHANGED, (kept[0],))
    assert [list(step.predictors) for step in fitting] == [kept[1:]] * 2


def test_a_large_raster_is_checked_by_a_sample(tmp_path):
    values = np.add.outer(np.arange(1100.0), np.arange(1100.0) / 7)
    source = write_tif(tmp_path / "big.tif", values, (0, 10), 0.001)
    nt.align_predictors(source, path := tmp_path / "a.tif")
    assert names(raster_steps(path)) == ["align"]
    with gdal.Open(str(path), gdal.GA_Update) as dataset:
        dataset.GetRasterBand(1).WriteArray(values[800:] / 10, 0, 800)
    assert names(raster_steps(path)) == [CHANGED]
