"""The columns that a partition adds to points, and what they later tell `tune`."""

from collections.abc import Sequence

import numpy as np

from nichetune.engine.core.arrays import Ints
from nichetune.engine.core.errors import user_error
from nichetune.engine.core.progress import Progress
from nichetune.engine.core.settings import Partitioning, Scheme
from nichetune.engine.core.text import listing
from nichetune.engine.data.tables import Integers, Table
from nichetune.engine.partition.folds import Folds
from nichetune.engine.partition.registry import declarations

FOLD, SCHEME = "fold", "scheme"
BUFFER = "fold_buf_m"  # a shapefile keeps ten letters
_BUFFERED = "_buffered"


def fold_columns(folds: Folds, numbers: Ints) -> dict[str, Sequence[object]]:
    """The columns for rows that have these fold numbers."""
    count = len(numbers)
    columns: dict[str, Sequence[object]] = {
        SCHEME: [folds.scheme + (_BUFFERED if folds.buffer else "")] * count,
        FOLD: Integers(number or None for number in numbers.tolist()),
    }
    return columns | ({BUFFER: [folds.buffer] * count} if folds.buffer else {})


def schemes_in(table: Table | None, rows: Ints) -> set[str]:
    """The schemes that some rows of a table name."""
    if table is None or (column := table.find(SCHEME)) is None:
        return set()
    texts = table.texts(column)
    return {texts[row].casefold() for row in rows.tolist()} - {""}


def made_by(table: Table, rows: Ints) -> dict[str, float]:
    """For `Folds.found`: the one partition that some rows name, if they name one."""
    names = {name.removesuffix(_BUFFERED) for name in schemes_in(table, rows)}
    known = {scheme.value for scheme, declared in declarations().items() if declared.function}
    return dict.fromkeys(names, 1.0) if len(names) == 1 and names <= known else {}


def any_spatial(schemes: set[str]) -> bool:
    """Whether any of these schemes divides the background too."""
    # Stems, so that a user's own “checkerboard” or “cluster” counts too.
    stems = tuple(scheme.value.rstrip("12s") for scheme, it in declarations().items() if it.spatial)
    return any(name.startswith(stems) for name in schemes)


def warn_of_unused_folds(occurrences: Table, rows: Ints, used: Scheme, progress: Progress) -> None:
    """Say so if the records come from a partition, and new folds take the place of its own."""
    schemes = schemes_in(occurrences, rows)
    if schemes and occurrences.find(FOLD) and used not in (Scheme.USER, Scheme.NONE):
        progress.alert(
            "{table} holds folds ({schemes}), which are not used: new ones are made ({used}). "
            "Set PARTITION to 5 to use them.",
            table=occurrences.name,
            schemes=listing(sorted(schemes)),
            used=used.value,
        )


def buffer_for(occurrences: Table, rows: Ints, partitioning: Partitioning) -> float:
    """FOLD_BUFFER, or the buffer that the records were partitioned with."""
    asked, is_user = partitioning.buffer, partitioning.scheme is Scheme.USER
    if partitioning.scheme is Scheme.NONE or (asked and not is_user):
        return asked
    column = occurrences.find(BUFFER)
    stated = np.unique(np.nan_to_num(occurrences.numbers(column)[rows] if column else [0.0]))
    if not stated.any():
        if not asked and any(name.endswith(_BUFFERED) for name in schemes_in(occurrences, rows)):
            raise user_error(
                "The folds of {table} have a buffer, but its column {column} is gone. Set "
                "FOLD_BUFFER.",
                table=occurrences.name,
                column=BUFFER,
            )
        return asked
    metres = listing(f"{value:.10g}" for value in stated)
    if not is_user:
        raise user_error(
            "{table} holds folds with a buffer of {metres} m, which this partition would "
            "ignore. Set PARTITION to 5 (from a fold field) to use them, or set FOLD_BUFFER, "
            "or give the records without folds.",
            table=occurrences.name,
            metres=metres,
        )
    if len(stated) > 1 or (asked and not np.isclose(asked, stated[0], rtol=1e-9)):
        raise user_error(
            "The folds need one buffer, but the column {column} of {table} says {metres} m and "
            "FOLD_BUFFER is {asked:.10g}. Leave FOLD_BUFFER at 0 to use the column's one "
            "value, or remove the column.",
            column=BUFFER,
            table=occurrences.name,
            metres=metres,
            asked=asked,
        )
    return float(stated[0])
