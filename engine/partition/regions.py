"""The fold of any place, from a partition's preview or the user's own polygons."""

from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from nichetune.engine.core.arrays import Floats, Mask
from nichetune.engine.core.errors import NicheTuneError
from nichetune.engine.core.progress import Progress
from nichetune.engine.core.text import tr
from nichetune.engine.data.polygons import Polygon, hits, polygons_in
from nichetune.engine.data.tables import Table
from nichetune.engine.geo.crs import is_geographic, transform
from nichetune.engine.partition.rules import CIRCLES, RULE, SOME_SQUARES, Rule, layout_of

Labels: TypeAlias = NDArray[Any]
"""Texts, as objects; "" is no label."""

_ROUNDING = 1e-9


def natural(label: str) -> tuple[int, str]:
    """A key that sorts labels that are numbers by value, before the others."""
    return (len(label) if label.isdigit() else 1000, label)


def labels_in(table: Table, column: str) -> Labels:
    """A column of fold labels."""
    return np.array(table.labels(column), dtype=object)


class Regions:
    """Labelled polygons. An unedited preview answers by its rule, exactly and everywhere.

    Attributes:
        are_buffers: Whether they only show a leave-one-out's buffers, and so label nothing.
    """

    def __init__(self, table: Table, column: str, progress: Progress) -> None:
        self.name, self._progress = table.name, progress
        self._table = table
        self._labels = labels_in(table, table.require(column)[0])
        found = table.find(RULE)
        parsed = [Rule.parse(text) for text in table.texts(found)] if found else []
        rows = sorted(((r, row) for row, r in enumerate(parsed) if r), key=lambda p: p[0].fold)
        kinds = {rule.kind for rule, _ in rows}
        self.are_buffers = CIRCLES in kinds
        self._crs = table.crs or (rows[0][0].crs if rows else "")
        self._layout = None
        if rows and not self.are_buffers and len(rows) == len(table.shapes or ()):
            shapes = table.shapes or ()
            if all(rule.fits(shapes[row]) for rule, row in rows):
                self._layout = layout_of([rule for rule, _ in rows])
                self._middle = rows[0][0].middle
                self._by_fold = self._labels[[row for _, row in rows]]
        if self._layout is None and SOME_SQUARES in kinds:
            raise NicheTuneError(
                tr(
                    "{name} shows only some squares of a fine checkerboard, and has been edited, "
                    "filtered or reprojected since. Give the PREVIEW as it was written, or choose "
                    "the checkerboard in PARTITION.",
                    name=table.name,
                )
            )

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
                raise NicheTuneError(
                    tr(
                        "The folds {first} and {second} of {name} overlap at {x:.8g}, {y:.8g}. "
                        "Give each place one fold.",
                        first=labels[clash[0]],
                        second=label,
                        name=self.name,
                        x=x[clash[0]],
                        y=y[clash[0]],
                    )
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
            away = x - self._middle
            x = np.where(np.abs(away) > 180 + 1e-4, x - np.copysign(360, away), x)
        return x, y

    def _polygons(self) -> list[Polygon]:
        labelled = (p for p in polygons_in(self._table, "") if self._labels[p.row])
        return sorted(labelled, key=lambda polygon: natural(self._labels[polygon.row]))
