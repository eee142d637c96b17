"""Values that mark missing cells although the file does not declare them.

A customary mark, such as -32768, is a fill value only if it lies apart from all the band's other
values. That is judged on the whole band, so it does not depend on the window in which it is met.
Any other value that fills many cells far from all the rest is asked about.
"""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field

import numpy as np

from nichetune.engine.core.arrays import Floats, Mask
from nichetune.engine.core.errors import NicheTuneError, user_error

Span = tuple[float, float]

_LARGE: tuple[float, ...] = (
    1e10,
    1e20,
    1e30,
    9.99e33,
    1e34,
    1e35,
    1e36,
    9.96921e36,
    1e37,
    1e38,
    99999,
    999999,
)
_LARGE += (1.7e38, 1.70141e38)  # Surfer's, which R and SAGA pass on
_LOW = (
    *(-999, -999.9, -999.99, -3276.8, -9999.9, -9999.99, -32767, -32768, -9999999, -9.99e8),
    *(-(2**31), 1 - 2**31, *(-mark for mark in _LARGE)),
)
_HIGH = (32767, 65535, 2**31 - 1, 2**32 - 1, *_LARGE)
_DOUBTFUL = (-99, -99.9, -128, 255, 999, 9999)
"""These are often real, so the user is asked."""

_LEAST_GAP = 0.05  # of the other values' range: -999 lies that far below any heights or rainfall
_STRAY_GAP = 3.0
_SAMPLED_IN_WINDOW = 500
_MANY_VALUES = 10


@dataclass
class FillValues:
    """What is known so far about the marks in one band."""

    verdicts: dict[float, bool] = field(default_factory=dict)
    reported: set[float] = field(default_factory=set)
    real: set[float] = field(default_factory=set)

    def remove(
        self,
        values: Floats,
        present: Mask,
        span: Span,
        whole: Callable[[], Iterable[Floats]],
        doubted: str,
    ) -> None:
        """Take fill values out of `present`.

        No value lies outside `span`. `whole` gives the band's values, a window at a time.
        `doubted` is the band's file if doubtful marks are to be looked for as well.
        """
        for mark, cells in _marks_in(values, present, bool(doubted), span):
            if mark not in self.verdicts:
                share = 1 if mark in _DOUBTFUL else _LEAST_GAP
                self.verdicts[mark] = _lies_apart(mark, whole(), share)
            if self.verdicts[mark] and mark in _DOUBTFUL:
                raise _undeclared(doubted, mark)
            if self.verdicts[mark]:
                present &= ~cells

    def require_no_stray(
        self, values: Floats, present: Mask, whole: Callable[[], Iterable[Floats]], path: str
    ) -> None:
        """Stop at an extreme that fills many cells, far from a spread of other values."""
        step = values.size // _SAMPLED_IN_WINDOW | 1
        sample = np.sort(values.ravel()[::step][present.ravel()[::step]].astype(float))
        if len(sample) <= _MANY_VALUES or (sample[0] < sample[1] and sample[-2] < sample[-1]):
            return
        some, counts = np.unique(sample, return_counts=True)
        if len(some) <= _MANY_VALUES:
            return
        for ordered, count in ((some, counts[0]), (some[::-1], counts[-1])):
            mark, nearest, farthest = ordered[[0, 1, -1]].tolist()
            is_far = abs(nearest - mark) > _STRAY_GAP * abs(farthest - nearest)
            if is_far and count > max(4, counts.sum() / 50) and mark not in self.real:
                if _lies_apart(mark, whole(), _STRAY_GAP):
                    raise _undeclared(path, mark)
                self.real.add(mark)

    def unreported(self) -> list[float]:
        """The fill values that were found since the last call."""
        found = {mark for mark, is_fill in self.verdicts.copy().items() if is_fill} - self.reported
        self.reported |= found
        return sorted(found)


def _undeclared(path: str, mark: float) -> NicheTuneError:
    return user_error(
        "{path} holds {value} far from all its other values. Declare it as NoData, in the "
        "layer's properties or with gdal:translate. If it is a real value, declare -9999 "
        "instead.",
        path=path,
        value=f"{mark:.8g}",
    )


def _equal(values: Floats, mark: float) -> Mask:
    """A mark may have been rounded to single precision on its way into the file."""
    if values.dtype.kind != "f":
        return values == (int(mark) if mark % 1 == 0 and abs(mark) < 2**32 else np.float64(mark))
    return values.astype(np.float32, copy=False) == np.float32(mark)


def _marks_in(
    values: Floats, present: Mask, doubts: bool, span: Span = (-np.inf, np.inf)
) -> Iterator[tuple[float, Mask]]:
    marks: list[float] = []
    if span[0] <= max(_LOW) and (present & (values <= max(_LOW))).any():
        marks += _LOW
    if span[1] >= min(_HIGH) and (present & (values >= min(_HIGH))).any():
        marks += _HIGH
    for mark in (*marks, *(_DOUBTFUL if doubts else ())):
        with np.errstate(over="ignore"):
            cells = _equal(values, mark) & present
        if cells.any():
            yield mark, cells


def _lies_apart(mark: float, windows: Iterable[Floats], share: float) -> bool:
    """Whether the gap to the band's other values is more than a `share` of their range."""
    others = np.empty(0)
    for values in windows:
        kept = np.ones(len(values), dtype=bool)
        for _, cells in _marks_in(values, kept.copy(), False):
            kept &= ~cells
        if len(rest := values[kept & ~_equal(values, mark)]):
            some = rest[:: len(rest) // _SAMPLED_IN_WINDOW + 1]
            others = np.union1d(others, np.append(some, [rest.min(), rest.max()]))
            if others[0] < mark < others[-1] or abs(others - mark).min() <= share * np.ptp(others):
                return False
    if len(others) < 3:  # 0 and the type's greatest value make an ordinary mask
        return mark not in _DOUBTFUL and not (len(others) == 1 and 0 < mark < 2**32)
    return bool(abs(others - mark).min() > 3 * np.median(np.diff(others)))
