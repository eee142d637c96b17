"""Folds that the user made: labels in a field, or polygons with a `fold`."""

import numpy as np

from nichetune.engine.core.arrays import Ints, Mask
from nichetune.engine.core.errors import NicheTuneError
from nichetune.engine.core.progress import Progress
from nichetune.engine.core.settings import Scheme
from nichetune.engine.core.text import listing, tr
from nichetune.engine.data.tables import Table
from nichetune.engine.partition.columns import FOLD, any_spatial, schemes_in
from nichetune.engine.partition.folds import NO_FOLD, Folds
from nichetune.engine.partition.regions import Labels, Regions, labels_in, natural
from nichetune.engine.partition.schemes import require_coordinates
from nichetune.engine.samples.samples import Points, Samples
from nichetune.engine.samples.sampling import PointTables


def user_folds(
    samples: Samples, tables: PointTables, field: str, polygons: Table | None, progress: Progress
) -> Folds:
    """Label points by their field where they have one, and otherwise by the regions."""
    column, occurrences = field or FOLD, tables.occurrences
    regions = None
    if polygons is not None:
        regions = Regions(polygons, polygons.find(column) or FOLD, progress)
        regions = None if regions.are_buffers else regions
    if regions is None or (field and polygons is not None and not polygons.find(field)):
        occurrences.require(column)
    records = _own_labels(samples.records, occurrences, column)
    background = _own_labels(samples.background, tables.background, column)
    # A record whose own cell is empty was dropped by its partition, so no region may label it.
    if regions is not None:
        require_coordinates(samples.records.x, samples.background.x)
        found = _by_region(samples.records, records, occurrences, regions, samples.crs)
        records = records if occurrences.find(column) else found
    _require_labelled(records == "", samples.records, occurrences)
    if len(set(records)) < 2:
        raise NicheTuneError(tr("All records are in one fold. Give at least two folds."))

    # ENMeval marks background that is never withheld with 0.
    never = (background == "0") & ("0" not in set(records))
    background[never] = ""
    if regions is not None:
        found = _by_region(samples.background, background, tables.background, regions, samples.crs)
        background = np.where((background == "") & ~never, found, background)
    _check_background(samples, tables, records, background, regions is not None)
    labels = sorted({*records, *background} - {""}, key=natural)
    numbers = {label: number for number, label in enumerate(labels, start=1)}

    def numbered(texts: Labels) -> Ints:
        return np.array([numbers.get(text, NO_FOLD) for text in texts], dtype=np.intp)

    return Folds(Scheme.USER.value, tuple(labels), numbered(records), numbered(background))


def _own_labels(points: Points, table: Table | None, column: str) -> Labels:
    if table is None or (found := table.find(column)) is None:
        return np.full(len(points), "", dtype=object)
    return labels_in(table, found)[points.rows]


def _by_region(
    points: Points, own: Labels, table: Table | None, regions: Regions, crs: str
) -> Labels:
    """The regions' labels, which must not contradict the points' own."""
    found = regions.labels_at(points.x, points.y, crs)
    odd = np.flatnonzero((own != found) & (own != "") & (found != ""))
    if len(odd):
        odd = odd[~regions.touch(points.x[odd], points.y[odd], crs, own[odd])]
    if len(odd) and table is not None:
        raise NicheTuneError(
            tr(
                "{count} points lie in another fold of {regions} than their own (rows {rows} of "
                "{table}). Give the outputs of one partition, made with the same predictors as "
                "here, or points without a fold column.",
                count=len(odd),
                regions=regions.name,
                rows=listing(map(table.line, points.rows[odd])),
                table=table.name,
            )
        )
    return found


def _require_labelled(unlabelled: Mask, points: Points, table: Table) -> None:
    if unlabelled.any():
        raise NicheTuneError(
            tr(
                "{count} points have no fold (rows {rows} of {table}). Label every one, or give "
                "the partition the same predictors, study area and species as here.",
                count=int(unlabelled.sum()),
                rows=listing(map(table.line, points.rows[unlabelled])),
                table=table.name,
            )
        )


def _check_background(
    samples: Samples, tables: PointTables, records: Labels, background: Labels, has_regions: bool
) -> None:
    """Refuse background that would be withheld with the wrong folds, or wrongly with none."""
    ours = schemes_in(tables.occurrences, samples.records.rows)
    theirs = schemes_in(tables.background, samples.background.rows)
    used = set(background) - {""}
    if not used and has_regions:
        raise NicheTuneError(
            tr("No background point lies in FOLD_REGIONS. Give regions that cover the study area.")
        )
    if not used and any_spatial(ours):
        raise NicheTuneError(
            tr(
                "The records' folds are spatial, but no background point has a fold, so none would "
                "be withheld. Give the partition's PREVIEW as FOLD_REGIONS, or its "
                "OUTPUT_BACKGROUND as BACKGROUND."
            )
        )
    if used and (used.isdisjoint(records) or (ours and any_spatial(theirs) and ours != theirs)):
        raise NicheTuneError(
            tr(
                "The background's folds ({background}) are not the records' ({records}). Give "
                "both from one partition.",
                background=listing([*sorted(theirs), *sorted(used, key=natural)]),
                records=listing([*sorted(ours), *sorted(set(records), key=natural)]),
            )
        )
    if used and any_spatial(theirs) and tables.background is not None:
        _require_labelled(background == "", samples.background, tables.background)
