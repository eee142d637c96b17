"""Whether a scenario's values are in other units than a model's, and not merely new to it."""

import re
from collections.abc import Iterable
from dataclasses import dataclass

import numpy as np

from nichetune.engine.core.arrays import Floats, Ints
from nichetune.engine.core.text import tr
from nichetune.engine.geo.crs import is_on_earth, transform
from nichetune.engine.geo.grid import Grid
from nichetune.engine.maps.names import bioclim_number
from nichetune.engine.store.tuned_model import TunedModel

Span = tuple[float, float]

_ZERO_CELSIUS = 273.15
_CELSIUS = (-90.0, 80.0)  # the annual range in Siberia passes 70
_KELVIN = (180.0, 340.0)
_TOO_NARROW_FOR_TENTHS = (-50.0, 50.0)
_MOST_ANOMALY = 20.0  # degrees: the Arctic winter under the highest emissions
_FACTORS = (10, 100, 1000, 0.1, 0.01, 0.001)
_SUSPECT_RATIO = 6.0  # ten, less what a changing climate can take from it
_LEAST_VALUES = 30
_TEMPERATURE_NUMBERS = (1, 2, 5, 6, 7, 8, 9, 10, 11)
_WET_NUMBERS = (12, 13, 16)  # the year's, the wettest month's and the wettest quarter's rain
_MOST_MILLIMETRES = {12: 15000, 13: 4000, 14: 1000, 16: 9000, 17: 3500, 18: 9000, 19: 9000}
"""More than any place on Earth gets, by bioclim number."""
_MOST_METRES = 12.0  # of rain in a year, anywhere
_WETTER_THAN_ANY_REGION = 50.0
_TEMPERATURE = re.compile(r"(?<![a-z])(temp(erature)?|tas(min|max)?|t(min|max|avg|mean))(?![a-z])")
_NOT_DEGREES = re.compile(r"season|sum|days|(?<![a-z])(sd|cv|var)(?![a-z])")
LEAST_PAIRS = 10
_MOST_PAIRS = 2000


@dataclass(frozen=True, eq=False)
class Comparison:
    """One continuous predictor in training and in a scenario."""

    name: str
    trained: Span
    given: Span
    count: int
    """How many values the scenario has."""
    pairs: Floats | None = None
    """Training and scenario values, as two rows, at the background points that the scenario
    covers; None if it is not known where either lies."""
    beside_tenths: bool = False
    """Some training temperature cannot be in degrees, so low ones may be in tenths too."""

    def has_other_units(self) -> bool:
        """Judge by the same places where there are enough, and otherwise by the ranges."""
        if self.pairs is not None and _rise_together(self.pairs):
            return self._differs_in_place(*self.pairs)
        if _is_temperature(self.name) and self._is_impossible_temperature():
            return True
        if bioclim_number(self.name) in _WET_NUMBERS and self._is_impossible_rain():
            return True
        if self._has_too_much_rain():
            return True
        # Another continent may well have ten times the rain or the height.
        is_elsewhere = self.pairs is not None and self.pairs.shape[1] < LEAST_PAIRS
        return not is_elsewhere and self._conversion_explains_range()

    def has_anomalies(self) -> bool:
        """Whether a temperature holds changes from today: small values without its pattern."""
        in_tenths = self.beside_tenths or has_tenths([(self.name, self.trained)])
        most = _MOST_ANOMALY * (10 if in_tenths else 1)
        if not (_is_temperature(self.name) and _within(self.given, (-most, most))):
            return False
        is_outside = bool(_agreement(self.trained, self.given) < 0)
        if self.pairs is None:  # a small area spans little too, but within the training range
            span, trained = np.ptp(self.given), np.ptp(self.trained)
            is_flat = _SUSPECT_RATIO * span < trained
            return bool(self.count >= _LEAST_VALUES and is_flat and (is_outside or not span))
        if self.pairs.shape[1] < LEAST_PAIRS:
            return False
        # An ice age, or a coarse climate model, shows one of these signs.
        old, new = self.pairs
        is_flat = bool(2 * new.std() < old.std())
        return is_outside + is_flat + (not _rise_together(self.pairs)) >= 2

    def _differs_in_place(self, old: Floats, new: Floats) -> bool:
        ratio, shift = new.std() / old.std(), new.mean() - old.mean()
        if not 1 / _SUSPECT_RATIO < ratio < _SUSPECT_RATIO:
            return True
        if not _is_temperature(self.name):
            cooler = min(old, new, key=np.mean)
            is_kelvin = abs(abs(shift) - _ZERO_CELSIUS) < 15 and 0.7 < ratio < 1.4
            return bool(is_kelvin and _within((float(cooler.min()), float(cooler.max())), _CELSIUS))
        is_fahrenheit = any(
            1.6 < high.std() / low.std() < 2 and abs(high.mean() - 1.8 * low.mean() - 32) < 15
            for low, high in ((old, new), (new, old))
        )
        # Tenths of a degree can change by as much as kelvins differ from degrees.
        is_kelvin = abs(shift) > (200 if self._fits_degrees_and_kelvins() else 2000)
        return bool(is_fahrenheit or is_kelvin)

    def _is_impossible_temperature(self) -> bool:
        if _within(self.trained, _CELSIUS):
            return not (self.beside_tenths or _within(self.given, _CELSIUS))
        if self.count < _LEAST_VALUES:
            return False
        # Tenths of a degree are stored as whole numbers and kelvins are not, and both can be 280.
        is_whole = [not np.mod(span, 1).any() for span in (self.trained, self.given)]
        is_kelvin = [_within(span, _KELVIN) for span in (self.trained, self.given)]
        if is_whole[0] != is_whole[1] and is_kelvin[is_whole.index(False)]:
            return not all(is_kelvin)
        is_tenths_of_kelvins = [span[0] > 10 * _KELVIN[0] for span in (self.trained, self.given)]
        return _within(self.given, _TOO_NARROW_FOR_TENTHS) or len(set(is_tenths_of_kelvins)) > 1

    def _has_too_much_rain(self) -> bool:
        """Tenths of a millimetre beside millimetres."""
        most = _MOST_MILLIMETRES.get(bioclim_number(self.name) or 0, np.inf)
        drier, wetter = sorted((self.trained[1], self.given[1]))
        return drier <= most < wetter and wetter > 3 * drier

    def _is_impossible_rain(self) -> bool:
        """Metres, or a rate a day or a second, beside millimetres."""
        drier, wetter = sorted((self.trained[1], self.given[1]))
        is_apart = 0 < drier < _MOST_METRES and wetter > _WETTER_THAN_ANY_REGION * drier
        return self.count >= _LEAST_VALUES and is_apart

    def _fits_degrees_and_kelvins(self) -> bool:
        cooler, warmer = sorted((self.trained, self.given))
        return _within(cooler, _CELSIUS) and _within(warmer, _KELVIN)

    def _conversion_explains_range(self) -> bool:
        if self._fits_degrees_and_kelvins():
            shift = np.copysign(_ZERO_CELSIUS, self.trained[0] - self.given[0])
            if _agreement(self.trained, (self.given[0] + shift, self.given[1] + shift)) > 0.3:
                return True
        least = 0.75 if _agreement(self.trained, self.given) > 0 else 0.5
        low, high = self.given
        return any(_agreement(self.trained, (low * f, high * f)) > least for f in _FACTORS)


def background_cells(model: TunedModel, grid: Grid) -> tuple[Ints, Floats]:
    """The cells (-1 off the grid) and training values of some located background points."""
    points, crs = model.samples.background, model.samples.crs
    picks = np.flatnonzero(np.isfinite(points.x))
    picks = picks[:: len(picks) // _MOST_PAIRS + 1]
    x, y = points.x[picks], points.y[picks]
    if is_on_earth(crs) and is_on_earth(grid.crs):
        x, y = transform(x, y, crs, grid.crs)
    return grid.cells(x, y), points.values[picks]


def span_text(low: float, high: float) -> str:
    """A range, as messages give it."""
    return tr("{low:.6g} to {high:.6g}", low=low, high=high)


def has_tenths(spans: Iterable[tuple[str, Span]]) -> bool:
    """Whether one of these named ranges is a temperature's, and fits no whole degrees."""
    temperatures = (span for name, span in spans if _is_temperature(name))
    return any(not (_within(span, _CELSIUS) or _within(span, _KELVIN)) for span in temperatures)


def _is_temperature(name: str) -> bool:
    if number := bioclim_number(name):
        return number in _TEMPERATURE_NUMBERS
    return bool(_TEMPERATURE.search(name.casefold()) and not _NOT_DEGREES.search(name.casefold()))


def _rise_together(pairs: Floats) -> bool:
    if pairs.shape[1] < LEAST_PAIRS or not np.ptp(pairs, axis=1).all():
        return False
    return bool(np.corrcoef(pairs[0], pairs[1])[0, 1] > 0.5)


def _within(inner: Span, outer: Span) -> bool:
    return outer[0] <= inner[0] and inner[1] <= outer[1]


def _agreement(first: Span, second: Span) -> float:
    """The share of two ranges' whole span that lies in both; negative if they do not meet."""
    whole = max(first[1], second[1]) - min(first[0], second[0])
    return (min(first[1], second[1]) - max(first[0], second[0])) / whole if whole else 0.0
