"""Every sentence of the methods text must be true to its run, and the cautions agree."""

from dataclasses import replace

import numpy as np
import pytest
from osgeo import ogr

from nichetune.engine.core.citations import cited_in
from nichetune.engine.core.settings import Orientation, Partitioning, Rule, Scheme, Tuning
from nichetune.engine.data.tables import Table
from nichetune.engine.evaluation.selection import select
from nichetune.engine.report.cautions import cautions
from nichetune.engine.samples.tally import Reason, Tally
from nichetune.engine.workflows.study import Study
from nichetune.engine.workflows.tune import tune
from tests.engine.report.wording import SMALL, headlines, lead, methods_paragraph, points, tuned
from tests.helpers import read_tif, write_tif


def test_the_usual_run(model):
    text, scores = methods_paragraph(model), model.selected.scores
    for fact in (
        f"Virtualis montana from {len(model.samples.records)} occurrence records",
        "bio1, bio7, bio12, bio15 and soil (categorical)",
        "0.024 × 0.024 degrees (EPSG:4326)",
        f"Of 120 initial records we removed {120 - len(model.samples.records)} in the same cell",
        "2,000 valid cells of the rasters, drawn at random",
        "6 candidates: every combination of feature classes (L, LQ and LQHP,",
        "multiplier (1 and 3)",
        "sum to 1 over all valid cells",
        f"validation AUC of {scores['auc_val_avg']:.3f} ± {scores['auc_val_sd']:.3f}",
    ):
        assert fact in text
    assert "sampling effort" not in text
    assert "threshold)" not in text
    cited = [work.short.split()[0] for work in cited_in(text)]
    assert cited == ["Hirzel", "Kass", "Muscarella", "Phillips", "Phillips", "Warren"]


@pytest.mark.parametrize(
    ("options", "said", "is_spatial"),
    [
        ({}, "four spatial blocks with about equal numbers of records, split by latitude", True),
        ({"orientation": Orientation.LON_LON}, "in bands of longitude", True),
        ({"scheme": Scheme.CHECKERBOARD_1, "fine_factor": 3}, "squares of 3 × 3 cells", True),
        ({"scheme": Scheme.CHECKERBOARD_2, "coarse_factor": 3}, "5 × 5 and 15 × 15 cells", True),
        ({"scheme": Scheme.RANDOM, "k": 3}, "at random into 3 folds", False),
    ],
)
def test_partitions(study, options, said, is_spatial):
    model = tuned(study, **options)
    text = methods_paragraph(model)
    assert said in text
    assert ("background was withheld" in text) == is_spatial
    assert ("not spatial" in headlines(model)) != is_spatial
    assert "left out of training" not in text


def test_jackknife_of_a_rare_species(study):
    model = tuned(study, "rara", scheme=Scheme.JACKKNIFE)
    text = methods_paragraph(model)
    assert f"each of the {len(model.samples.records)} records in turn" in text
    assert "Boyce" not in text
    assert "Jackknife" not in dict(cautions(model))["There are few records."]
    assert "very small" not in headlines(model)
    blocks = tuned(study, "rara")
    assert "Jackknife" in dict(cautions(blocks))["There are few records."]
    assert "very small" in headlines(blocks)


def test_a_buffer(study):
    model = tuned(study, scheme=Scheme.RANDOM, k=10, buffer=2500.0)
    assert "within 2,500 m of a withheld record" in methods_paragraph(model)
    assert "not spatial" not in headlines(model)


def test_no_folds_and_the_fallback_to_a_default_outside_the_grid(study):
    model = tuned(study, tuning=replace(SMALL, rule=Rule.AUC_VAL), scheme=Scheme.NONE, buffer=0.0)
    text = methods_paragraph(model)
    assert "were not cross-validated" in text
    assert "highest mean validation AUC, but none was eligible" in text
    assert "We kept the default settings: linear, quadratic, hinge and product" in text
    assert "in addition to the grid" in text
    assert not any(word in text for word in ("withheld", "omission", "fold"))
    assert "fallback" in headlines(model)
    assert "Nothing was cross-validated" in headlines(model)
    assert "edge" not in headlines(model)
    assert "The default settings were kept" in lead(model)


def test_empty_folds(study):
    model = tuned(study, scheme=Scheme.CHECKERBOARD_2, fine_factor=20, coarse_factor=50)
    assert "Only 2 of the 4 folds could be tested" in methods_paragraph(model)
    assert "Not every fold" in headlines(model)


@pytest.mark.parametrize(
    ("rule", "said"),
    [
        (Rule.AICC, "the lowest AICc"),
        (Rule.BIC, "the lowest BIC"),
        (Rule.AUC_VAL, "the highest mean validation AUC"),
        (Rule.AUC_DIFF, "the lowest mean difference"),
        (Rule.AUC_TRAIN, "the highest training AUC"),
        (Rule.OMISSION_THEN_AUC, "among equals, the highest mean validation AUC"),
        (Rule.OMISSION_THEN_BOYCE, "among equals, the highest mean Boyce index"),
        (Rule.DEFAULT_SETTINGS, "default settings"),
    ],
)
def test_rules(model, rule, said):
    model = replace(model, selection=select(model.method, model.outcomes, model.default, rule))
    own = model.selected.candidate.parameters
    text = methods_paragraph(model)
    assert said in text
    assert said in lead(model)
    assert f"({own['fc']}) with a regularisation multiplier of {own['rm']:g}." in text
    assert ("same folds" in headlines(model)) == ("mean" in said)
    assert ("edge of the grid" in headlines(model)) == (rule is not Rule.DEFAULT_SETTINGS)


def test_dropped_and_moved_records(model):
    kept = len(model.samples.records)
    dropped = ((Reason.OTHER_SPECIES, 500), (Reason.NO_DATA, 60))
    records = replace(model.samples.records, tally=Tally(kept + 560, dropped, moved=4))
    sampling = replace(model.settings.sampling, snap_distance=1500.0)
    lossy = replace(
        model,
        samples=replace(model.samples, records=records),
        settings=replace(model.settings, sampling=sampling),
    )
    text = methods_paragraph(lossy)
    assert f"Of {kept + 60} initial records we removed 60 where a predictor has no value." in text
    assert "within 1,500 m (4 in all)" in text
    assert "could not be used" in headlines(lossy)
    assert "could not be used" not in headlines(model)


def test_biased_whole_and_clipped_backgrounds(study, example, tmp_path):
    effort = np.zeros((100, 150))
    effort[40:60, 60:80] = 1
    bias = write_tif(tmp_path / "bias.tif", effort, (-24, -22), 0.024)
    biased = tuned(replace(study, bias=bias), n_background=100)
    assert "times a raster of sampling effort" in methods_paragraph(biased)
    assert "did not weight" not in headlines(biased)
    assert "background is small" in headlines(biased)

    exhausted = tuned(replace(study, bias=bias), n_background=5000, scheme=Scheme.NONE)
    assert "all 400 valid cells of the rasters that had any" in methods_paragraph(exhausted)
    assert "did not weight" not in headlines(exhausted)
    assert "these cells were weighted by" in methods_paragraph(exhausted)
    assert "weighted by its area and sampling effort" in methods_paragraph(exhausted)

    west = ogr.CreateGeometryFromWkt("POLYGON((-24 -22,-22.2 -22,-22.2 -25,-24 -25,-24 -22))")
    area = Table("west", {}, shapes=[bytes(west.ExportToWkb())], crs="EPSG:4326")
    whole = tuned(replace(study, study_area=area), n_background=99_999, scheme=Scheme.NONE)
    count = np.isfinite(read_tif(example.climate)[:, :75]).sum()
    assert f"all {count:,} valid cells of the study area." in methods_paragraph(whole)


def test_fields_own_folds_and_options(model):
    records, background = model.samples.records, model.samples.background
    labels = ["ab"[row % 2] for row in range(len(records))]
    tables = points(records, "mine", fold=labels), points(background, "bg")
    for table in tables:
        table.columns["twin"] = [2 * value for value in table.columns["v0"]]
    study = Study(tables[0], background=tables[1], predictor_fields=["v0", "v1", "twin"])
    tuning = replace(SMALL, add_samples=False, fold_background=True)
    fields = tune(study, tuning, Partitioning(Scheme.USER))
    text = methods_paragraph(fields)
    for fact in (
        "supplied with the points",
        "2,000 points that we supplied",
        "2 predefined folds",
        "against the whole background",
        "sum to 1 over the background",
    ):
        assert fact in text
    assert not any(word in text for word in ("cell", "added", "background was withheld"))
    assert "v0 × twin (1.00)" in dict(cautions(fields))["Some predictors are strongly correlated."]
    assert "fold's own background" in methods_paragraph(tune(study, tuning))


def test_elapid_methods(study):
    envelope = tuned(study, tuning=Tuning("elapid_envelope", percentiles=(0, 5)))
    text = methods_paragraph(envelope)
    assert "niche envelopes as implemented in elapid (Anderson 2023)" in text
    assert "2 candidates: percentiles 0–100 and percentiles 5–95" in text
    assert not any(word in text for word in ("Maxent", "multiplier", "clamped", "computed"))
    assert "multiplier" not in headlines(envelope)
    tuning = replace(SMALL, method="elapid_maxent", multipliers=(1,))
    text = methods_paragraph(tuned(study, "rara", tuning, scheme=Scheme.NONE))
    assert "Maxent models (Phillips et al. 2006) as implemented in elapid" in text
    assert "a single candidate" in text
    assert "maxnet" not in text
