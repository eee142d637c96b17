"""Folds that the user made: labels in a field, or polygons with a `fold`."""

from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from nichetune.engine.core.arrays import Floats, Ints, Mask
from nichetune.engine.core.errors import user_error
from nichetune.engine.core.progress import Progress
from nichetune.engine.core.settings import Scheme
from nichetune.engine.core.text import listing
from nichetune.engine.data.polygons import Polygon, hits, polygons_in
from nichetune.engine.data.tables import Table
from nichetune.engine.geo.crs import is_geographic, transform
from nichetune.engine.partition.checkerboard import SOME_SQUARES
from nichetune.engine.partition.columns import FOLD, any_spatial, made_by, schemes_in
from nichetune.engine.partition.folds import NO_FOLD, Folds, require_coordinates
from nichetune.engine.partition.layout import around
from nichetune.engine.partition.preview import (
    FOR_SHOW,
    RULE,
    Rule,
    layout_of,
    needs_records,
    refitted,
)
from nichetune.engine.samples.samples import Points, Samples
from nichetune.engine.samples.sampling import PointTables

Labels: TypeAlias = NDArray[Any]
"""Texts, as objects; "" is no label."""

_ROUNDING = 1e-9
_ON_TRACED_EDGES = 0.2
"""The share of points that traced polygons may misplace. Another partition's misplace most."""


def natural(label: str) -> tuple[int, str]:
    """A key that sorts labels that are numbers by value, before the others."""
    return (len(label) if label.isdigit() else 1000, label)


def labels_in(table: Table, column: str) -> Labels:
    """A column of fold labels."""
    return np.array(table.labels(column), dtype=object)


class Regions:
    """Labelled polygons. An unedited preview answers by its rule, exactly and everywhere.

    Attributes:
        are_for_show: Whether they show buffers or random folds, and so label nothing.
        are_traced: Whether they were traced from pixels, and so are exact only with the records.
    """

    def __init__(self, table: Table, column: str, progress: Progress) -> None:
        self.name, self._progress = table.name, progress
        self._table = table
        self._labels = labels_in(table, table.require(column)[0])
        found = table.find(RULE)
        parsed = [Rule.parse(text) for text in table.texts(found)] if found else []
        rows = sorted(((r, row) for row, r in enumerate(parsed) if r), key=lambda p: p[0].fold)
        kinds = {rule.kind for rule, _ in rows}
        self.are_for_show = not kinds.isdisjoint(FOR_SHOW)
        self.are_traced = any(map(needs_records, kinds))
        self._crs = table.crs or (rows[0][0].crs if rows else "")
        self._layout, self._rules = None, list[Rule]()
        if rows and not self.are_for_show and len(rows) == len(table.shapes or ()):
            shapes = table.shapes or ()
            if all(rule.fits(shapes[row]) for rule, row in rows):
                self._rules = [rule for rule, _ in rows]
                self._layout = layout_of(self._rules)
                self._middle = rows[0][0].middle
                self._by_fold = self._labels[[row for _, row in rows]]
        if self._layout is None and SOME_SQUARES in kinds:
            raise user_error(
                "{name} shows only some squares of a fine checkerboard, and has been edited, "
                "filtered or reprojected since. Give the PREVIEW as it was written, or choose "
                "the checkerboard in PARTITION.",
                name=table.name,
            )

    def by_records(self, samples: Samples, labels: Labels) -> Labels | None:
        """The background's labels, if this is the unedited preview of records with these labels."""
        if not (self.are_traced and self._rules):
            return None
        numbers = {label: rule.fold for label, rule in zip(self._by_fold, self._rules, strict=True)}
        folds = np.array([numbers.get(label, NO_FOLD) for label in labels])
        if (layout := refitted(self._rules, samples, folds)) is None:
            return None
        return np.append(np.array([""], object), self._by_fold)[layout.folds_at(samples.background)]

    def labels_at(self, x: Floats, y: Floats, crs: str) -> Labels:
        """Each point's label; on an edge between polygons, the first in order."""
        x, y = self._placed(x, y, crs)
        labels = np.full(len(x), "", dtype=object)
        if self._layout is not None:
            known = ~np.isnan(x)
            labels[known] = self._by_fold[self._layout.folds_of(x[known], y[known]) - 1]
            return labels
        interior = np.zeros(len(x), dtype=bool)
        for polygon, points, inside in hits(self._polygons(), x, y, self._crs, 0, self._progress):
            label = self._labels[polygon.row]
            if len(clash := points[inside & interior[points] & (labels[points] != label)]):
                raise user_error(
                    "The folds {first} and {second} of {name} overlap at {x:.8g}, {y:.8g}. "
                    "Give each place one fold.",
                    first=labels[clash[0]],
                    second=label,
                    name=self.name,
                    x=x[clash[0]],
                    y=y[clash[0]],
                )
            labels[points[labels[points] == ""]] = label
            interior[points[inside]] = True
        return labels

    def touch(self, x: Floats, y: Floats, crs: str, labels: Labels) -> Mask:
        """Which points lie in or on a polygon of their own label, as tied records do."""
        x, y = self._placed(x, y, crs)
        touching = np.zeros(len(x), dtype=bool)
        margin = _ROUNDING * (1 + float(np.nanmax(np.abs([x, y]))))
        for polygon, points, _ in hits(self._polygons(), x, y, self._crs, margin, self._progress):
            touching[points] |= labels[points] == self._labels[polygon.row]
        return touching

    def _placed(self, x: Floats, y: Floats, crs: str) -> tuple[Floats, Floats]:
        x, y = transform(x, y, crs, self._crs)
        if self._layout is not None and is_geographic(self._crs):
            x = np.where(np.abs(x - self._middle) > 180 + 1e-4, around(x, self._middle), x)
        return x, y

    def _polygons(self) -> list[Polygon]:
        labelled = (p for p in polygons_in(self._table, "") if self._labels[p.row])
        return sorted(labelled, key=lambda polygon: natural(self._labels[polygon.row]))


def user_folds(
    samples: Samples, tables: PointTables, field: str, polygons: Table | None, progress: Progress
) -> Folds:
    """Label points by their field where they have one, and otherwise by the regions."""
    column, occurrences = field or FOLD, tables.occurrences
    regions = None
    if polygons is not None:
        regions = Regions(polygons, polygons.find(column) or FOLD, progress)
        regions = None if regions.are_for_show else regions
    if regions is None or (field and polygons is not None and not polygons.find(field)):
        occurrences.require(column)
    records = _own_labels(samples.records, occurrences, column)
    background = _own_labels(samples.background, tables.background, column)
    # A record whose own cell is empty was dropped by its partition, so no region may label it.
    exact = None if regions is None else regions.by_records(samples, records)
    if regions is not None and exact is None:
        require_coordinates(samples.records.x, samples.background.x)
        found = _by_region(samples.records, records, occurrences, regions, samples.crs)
        records = records if occurrences.find(column) else found
        if regions.are_traced and (exact := regions.by_records(samples, records)) is None:
            progress.alert(
                "{name} was edited, or made from other records or predictors, so its polygons "
                "count as drawn. Near their edges, folds can differ from the partition's.",
                name=regions.name,
            )
    _require_labelled(records == "", samples.records, occurrences)
    if len(set(records)) < 2:
        raise user_error("All records are in one fold. Give at least two folds.")

    # ENMeval marks background that is never withheld with 0.
    never = (background == "0") & ("0" not in set(records))
    background[never] = ""
    if regions is not None:
        table = tables.background
        found = _by_region(samples.background, background, table, regions, samples.crs, exact)
        background = np.where((background == "") & ~never, found, background)
    _check_background(samples, tables, records, background, regions is not None)
    # A fold that cleaning has emptied keeps its label, so that the log and report can name it.
    emptied: Labels = records[:0]
    if (own := occurrences.find(column)) and samples.records.dropped is not None:
        emptied = labels_in(occurrences, own)[samples.records.dropped]
    labels = sorted({*records, *background, *emptied} - {""}, key=natural)
    numbers = {label: number for number, label in enumerate(labels, start=1)}

    def numbered(texts: Labels) -> Ints:
        return np.array([numbers.get(text, NO_FOLD) for text in texts], dtype=np.intp)

    origin = made_by(occurrences, samples.records.rows) if column == FOLD else {}
    ours, theirs = numbered(records), numbered(background)
    return Folds(Scheme.USER.value, tuple(labels), ours, theirs, found=origin)


def _own_labels(points: Points, table: Table | None, column: str) -> Labels:
    if table is None or (found := table.find(column)) is None:
        return np.full(len(points), "", dtype=object)
    return labels_in(table, found)[points.rows]


def _by_region(
    points: Points,
    own: Labels,
    table: Table | None,
    regions: Regions,
    crs: str,
    exact: Labels | None = None,
) -> Labels:
    """The regions' labels (`exact`, if known), which must not contradict the points' own."""
    found = regions.labels_at(points.x, points.y, crs) if exact is None else exact
    odd = np.flatnonzero((own != found) & (own != "") & (found != ""))
    if len(odd):
        odd = odd[~regions.touch(points.x[odd], points.y[odd], crs, own[odd])]
    if regions.are_traced and exact is None and len(odd) <= _ON_TRACED_EDGES * len(points):
        return found
    if len(odd) and table is not None:
        raise user_error(
            "{count} points lie in another fold of {regions} than their own (rows {rows} of "
            "{table}). Give the outputs of one partition, made with the same predictors as "
            "here, or points without a fold column.",
            count=len(odd),
            regions=regions.name,
            rows=listing(map(table.line, points.rows[odd])),
            table=table.name,
        )
    return found


def _require_labelled(unlabelled: Mask, points: Points, table: Table) -> None:
    if unlabelled.any():
        raise user_error(
            "{count} points have no fold (rows {rows} of {table}). Label every one, or give "
            "the partition the same predictors, study area and species as here.",
            count=int(unlabelled.sum()),
            rows=listing(map(table.line, points.rows[unlabelled])),
            table=table.name,
        )


def _check_background(
    samples: Samples, tables: PointTables, records: Labels, background: Labels, has_regions: bool
) -> None:
    """Refuse background that would be withheld with the wrong folds, or wrongly with none."""
    ours = schemes_in(tables.occurrences, samples.records.rows)
    theirs = schemes_in(tables.background, samples.background.rows)
    used = set(background) - {""}
    if not used and has_regions:
        raise user_error(
            "No background point lies in FOLD_REGIONS. Give regions that cover the study area."
        )
    if not used and any_spatial(ours):
        raise user_error(
            "The records' folds are spatial, but no background point has a fold, so none would "
            "be withheld. Give the partition's PREVIEW as FOLD_REGIONS, or its "
            "OUTPUT_BACKGROUND as BACKGROUND."
        )
    if used and (used.isdisjoint(records) or (ours and any_spatial(theirs) and ours != theirs)):
        raise user_error(
            "The background's folds ({background}) are not the records' ({records}). Give "
            "both from one partition.",
            background=listing([*sorted(theirs), *sorted(used, key=natural)]),
            records=listing([*sorted(ours), *sorted(set(records), key=natural)]),
        )
    if used and any_spatial(theirs) and tables.background is not None:
        _require_labelled(background == "", samples.background, tables.background)
