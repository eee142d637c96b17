"""Records, background and folds that were made apart, and do not say the same thing."""

from dataclasses import replace

import numpy as np
import pytest

from nichetune.engine.core.errors import NicheTuneError
from nichetune.engine.core.settings import Partitioning, Scheme, Tuning
from nichetune.engine.workflows.partition import partition
from nichetune.engine.workflows.study import Study
from nichetune.engine.workflows.tune import tune
from tests.helpers import Log

LINEAR = Tuning(feature_classes=("L",), multipliers=(1,))
RANDOM = Partitioning(Scheme.RANDOM, k=2)


def table(count, seed, classes="123"):
    chance = np.random.default_rng(seed)
    lon, lat, rain = chance.uniform([-70, -20, 500], [-50, 0, 900], (count, 3)).T
    return {"lon": lon, "lat": lat, "rain": rain, "soil": np.resize(list(classes), count)}


def study_of(records=None, background=None):
    return Study(
        table(30, 1) | (records or {}),
        background=table(120, 2) | (background or {}),
        predictor_fields=["rain"],
        categorical_fields=["soil"],
    )


def classed(ours, theirs):
    return study_of(table(30, 1, ours), table(120, 2, theirs))


@pytest.mark.parametrize("theirs", ["123", ["arcilla", "arena"]])
def test_classes_spelt_another_way_in_the_background_are_refused(theirs):
    with pytest.raises(NicheTuneError, match=r"no class in common.*clay, sand"):
        tune(classed(["clay", "sand"], theirs), LINEAR)


@pytest.mark.parametrize(
    ("ours", "theirs", "names"),
    [
        (["1", "2", "rock"], ["1.0", "2.0", "rock", "-9999.0"], ["1", "2", "rock"]),
        (["2e", "3e"], ["2e", "3e"], ["2e", "3e"]),
        (["1", "E"], ["1", "E"], ["1", "E"]),
        (["0-5", "5-10"], ["0-5", "5-10"], ["0-5", "5-10"]),
        (["1e1", "20"], ["10", "20", "?"], []),
    ],
)
def test_class_labels_are_matched_between_the_tables(ours, theirs, names):
    samples = tune(classed(ours, theirs), LINEAR, RANDOM).samples
    assert list(samples.predictors[1].labels.values()) == names
    assert len(samples.records) == 30
    assert set(samples.records.values[:, 1]) == set(samples.background.values[:, 1])


def test_records_in_other_units_than_the_background_are_pointed_out():
    log = Log()
    with pytest.raises(NicheTuneError, match="rain seems to be in other units"):
        tune(study_of({"rain": table(30, 1)["rain"] / 10}), LINEAR)
    tune(study_of({"rain": table(30, 1)["rain"] + 1000}), LINEAR, progress=log)
    assert ["same units" in text and "rain" in text for text in log.warnings] == [True]


def test_background_counted_from_0_to_360_falls_in_the_same_blocks():
    turned = study_of(background={"lon": table(120, 2)["lon"] + 360})
    expected = tune(study_of(), LINEAR).folds.background
    assert set(expected) == {1, 2, 3, 4}
    assert (tune(turned, LINEAR).folds.background == expected).all()


def test_blocks_refuse_background_that_lies_elsewhere_but_random_folds_need_no_place():
    usual = table(120, 2)
    swapped = study_of(background={"lon": usual["lat"], "lat": usual["lon"]})
    with pytest.raises(NicheTuneError, match="do not overlap"):
        tune(swapped, LINEAR)
    assert len(tune(swapped, LINEAR, RANDOM).folds.labels) == 2


def test_folds_that_the_records_carry_are_not_passed_over_in_silence():
    study = study_of()
    study = replace(study, occurrences=partition(study, RANDOM).occurrences())
    for partitioning, count in ((Partitioning(), 1), (Partitioning(Scheme.USER), 0)):
        log = Log()
        tune(study, LINEAR, partitioning, progress=log)
        assert sum("PARTITION to 5" in text for text in log.warnings) == count
