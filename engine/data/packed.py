"""Long columns of text or numbers, held without a Python object for each cell."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import chain
from typing import Any

import numpy as np

from nichetune.engine.core.arrays import Floats, Ints

SEPARATOR = "\0"
CELLS_IN_PACK = 1024


class _LikeList(Sequence[Any]):
    def __eq__(self, other: object) -> bool:
        return isinstance(other, list | _LikeList) and list(self) == list(other)

    def __repr__(self) -> str:
        return repr(list(self))


class PackedTexts(_LikeList):
    """Packs of UTF-8, each `CELLS_IN_PACK` cells joined by `SEPARATOR`; the last may have fewer.

    A cell costs one byte beside its text, where a string in a list costs about sixty.
    """

    def __init__(self, packs: Sequence[bytes]) -> None:
        self._packs = packs
        self._count = CELLS_IN_PACK * (len(packs) - 1) + packs[-1].count(0) + 1

    def __len__(self) -> int:
        return self._count

    def __iter__(self) -> Iterator[str]:
        return chain.from_iterable(pack.decode().split(SEPARATOR) for pack in self._packs)

    def __getitem__(self, index: Any) -> Any:
        if isinstance(index, slice):
            return [self[row] for row in range(self._count)[index]]
        number, place = divmod(range(self._count)[index], CELLS_IN_PACK)
        starts = self._starts[number]
        return self._packs[number][starts[place] : starts[place + 1] - 1].decode()

    @cached_property
    def _starts(self) -> list[Ints]:
        padded = (np.frombuffer(b"\0" + pack + b"\0", np.uint8) for pack in self._packs)
        return [np.flatnonzero(pack == 0).astype(np.uint32) for pack in padded]


class PackedNumbers(_LikeList):
    """An array that reads as a list of Python's own numbers, with None for NaN."""

    def __init__(self, array: Floats | Ints) -> None:
        self.array = array

    def __len__(self) -> int:
        return len(self.array)

    def __iter__(self) -> Iterator[Any]:
        starts = range(0, len(self), CELLS_IN_PACK)
        return chain.from_iterable(self[start : start + CELLS_IN_PACK] for start in starts)

    def __getitem__(self, index: Any) -> Any:
        values = np.asarray(self.array[index])
        gaps = np.isnan(values)
        cells: Any = np.where(gaps, np.array(None), values) if gaps.any() else values
        return cells.tolist()


def unpacked_if_short(packs: Sequence[bytes]) -> Sequence[str]:
    """A column from its packs: a plain list, unless there are several."""
    if len(packs) > 1:
        return PackedTexts(packs)
    return packs[0].decode().split(SEPARATOR) if packs else []


def picked(cells: Sequence[Any], rows: list[int]) -> Sequence[Any]:
    """Some cells of any column, which stay packed if they were."""
    if isinstance(cells, PackedNumbers):
        return PackedNumbers(cells.array[rows])
    if not isinstance(cells, PackedTexts):
        return [cells[row] for row in rows]
    pick = list(cells).__getitem__
    parts = (rows[first : first + CELLS_IN_PACK] for first in range(0, len(rows), CELLS_IN_PACK))
    return unpacked_if_short([SEPARATOR.join(map(pick, part)).encode() for part in parts])
