from dataclasses import replace

import numpy as np
import pytest

from nichetune.engine.core.progress import LOGGED
from nichetune.engine.report import map_plots
from nichetune.engine.report.thumbnails import thumbnails


@pytest.fixture(scope="module")
def maps(model, study):
    return thumbnails(model, [model.selected], study.stack(LOGGED), LOGGED)


def with_records(model, count):
    rows = np.arange(count) % len(model.samples.records)
    samples = replace(model.samples, records=model.samples.records.take(rows))
    return replace(
        model, samples=samples, folds=replace(model.folds, records=model.folds.records[rows])
    )


def n_dots(figure):
    return sum(len(line.get_xdata()) for line in figure.axes[0].lines if not line.get_rasterized())


@pytest.mark.parametrize(("count", "on_map", "on_folds"), [(100, 100, 100), (5000, 0, 1000)])
def test_dots_never_cover_a_map(model, maps, count, on_map, on_folds):
    model = with_records(model, count)
    assert n_dots(map_plots.suitability_maps(model, maps, [""])) == on_map
    assert n_dots(map_plots.fold_map(model)) == on_folds


def test_many_records_are_each_counted_where_they_lie(model, maps):
    model = with_records(model, 5000)
    image = map_plots.record_map(model, maps).axes[0].images[1]
    counts, (west, east, south, north) = image.get_array().filled(0), image.get_extent()
    records, expected = model.samples.records, np.zeros_like(counts)
    rows = ((records.y - south) / (north - south) * counts.shape[0]).astype(int)
    columns = ((records.x - west) / (east - west) * counts.shape[1]).astype(int)
    np.add.at(expected, (rows, columns), 1)
    assert image.origin == "lower"
    assert np.array_equal(counts, expected)
    assert not map_plots.has_many_records(replace(model, records_hidden=True))
