"""Which rows are dropped and why, so that every record is accounted for."""

from dataclasses import dataclass
from enum import Enum

import numpy as np

from nichetune.engine.core.arrays import Ints, Mask
from nichetune.engine.core.text import tr


class Reason(str, Enum):
    """Why a row is not used. The values are stored in files."""

    OTHER_SPECIES = "other_species"
    ABSENCE = "absence"
    FOSSIL = "fossil"
    CAPTIVE = "captive"
    NO_COORDINATES = "no_coordinates"
    IMPOSSIBLE_COORDINATES = "impossible_coordinates"
    ZERO_ZERO = "zero_zero"
    UNCERTAIN = "uncertain"
    OFF_RASTERS = "off_rasters"
    OUTSIDE_STUDY_AREA = "outside_study_area"
    NO_DATA = "no_data"
    SAME_CELL = "same_cell"
    TOO_NEAR = "too_near"
    NO_WEIGHT = "no_weight"
    NOT_SURVEYED = "not_surveyed"

    @property
    def words(self) -> str:
        """The reason as it follows a count of rows."""
        return {
            Reason.OTHER_SPECIES: tr("of other species"),
            Reason.ABSENCE: tr("marked as absent"),
            Reason.FOSSIL: tr("marked as fossil"),
            Reason.CAPTIVE: tr("marked as captive or cultivated"),
            Reason.NO_COORDINATES: tr("without coordinates"),
            Reason.IMPOSSIBLE_COORDINATES: tr("with impossible coordinates"),
            Reason.ZERO_ZERO: tr("at 0°, 0°"),
            Reason.UNCERTAIN: tr("with too uncertain coordinates"),
            Reason.OFF_RASTERS: tr("outside the rasters"),
            Reason.OUTSIDE_STUDY_AREA: tr("outside the study area"),
            Reason.NO_DATA: tr("where a predictor has no value"),
            Reason.SAME_CELL: tr("in the same cell as an earlier record (duplicates)"),
            Reason.TOO_NEAR: tr("too near a kept record"),
            Reason.NO_WEIGHT: tr("with a weight of 0"),
            Reason.NOT_SURVEYED: tr("marked as neither present nor absent"),
        }[self]


@dataclass(frozen=True)
class Tally:
    """How many rows were read, and how many each cleaning step dropped."""

    read: int
    dropped: tuple[tuple[Reason, int], ...] = ()
    moved: int = 0
    """Rows moved off NoData to a valid cell. Some may then be dropped as duplicates."""

    @property
    def kept(self) -> int:
        """The rows that are left."""
        return self.read - sum(count for _, count in self.dropped)

    def __str__(self) -> str:
        moves = [tr("{count} moved to the nearest valid cell", count=self.moved)]
        return "; ".join(
            [
                tr("{count} read", count=self.read),
                *(moves if self.moved else ()),
                *(f"{count} {reason.words}" for reason, count in self.dropped),
                tr("{count} kept", count=self.kept),
            ]
        )


class RowFilter:
    """Drops rows step by step; each row is dropped for the first reason that applies."""

    def __init__(self, n_rows: int) -> None:
        self.kept: Mask = np.ones(n_rows, dtype=bool)
        self.dropped: dict[Reason, Ints] = {}
        self.moved: Mask = np.zeros(n_rows, dtype=bool)

    def drop(self, unwanted: Mask, reason: Reason) -> None:
        """Drop those of these rows that are still kept."""
        rows = np.flatnonzero(unwanted & self.kept)
        if len(rows):
            self.kept[rows] = False
            self.dropped[reason] = np.sort(np.append(self.dropped.get(reason, rows[:0]), rows))

    def drop_repeats(self, cells: Ints, reason: Reason) -> None:
        """Of the kept rows with the same number, keep the first."""
        rows = np.flatnonzero(self.kept)
        repeated = self.kept.copy()
        repeated[rows[np.unique(cells[rows], return_index=True)[1]]] = False
        self.drop(repeated, reason)

    def tally_of(self, rows: Ints) -> Tally:
        """The counts among some of the rows."""
        found = (
            (reason, int((gone.searchsorted(rows, "right") - gone.searchsorted(rows)).sum()))
            for reason, gone in self.dropped.items()
        )
        return Tally(len(rows), tuple(pair for pair in found if pair[1]))

    @property
    def tally(self) -> Tally:
        """The counts so far."""
        counts = tuple((reason, len(rows)) for reason, rows in self.dropped.items())
        return Tally(len(self.kept), counts, int(self.moved.sum()))
