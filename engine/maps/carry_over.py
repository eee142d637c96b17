"""A scenario's predictors, with those that do not change taken from today's rasters."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from nichetune.engine.core.errors import Cancelled, NicheTuneError, user_error
from nichetune.engine.core.progress import Progress
from nichetune.engine.core.text import listing, tr
from nichetune.engine.data.predictors import Predictor
from nichetune.engine.data.tables import Table, name_key
from nichetune.engine.geo.grid import Grid
from nichetune.engine.maps.matching import Matching, matched_bands
from nichetune.engine.maps.names import bioclim_number
from nichetune.engine.maps.regridding import on_grid
from nichetune.engine.maps.scenario import Review, ScenarioStack
from nichetune.engine.raster.alignment import target_grid, window_on
from nichetune.engine.raster.bands import Band, named_bands
from nichetune.engine.raster.stack import Rasters, Stack, raster_sources
from nichetune.engine.store.tuned_model import TunedModel


def _words(starts: str, whole: str) -> re.Pattern[str]:
    either = "|".join([*starts.split(), *(f"{word}(?![a-z])" for word in whole.split())])
    return re.compile(f"(?<![a-z])({either})")


_CLIMATE = _words(
    "temp therm isotherm prec rain clim arid evap moist humid snow frost drought season warm cold "
    "wet(?!land) dry dri k[oö]e?ppen lluvia chuva",
    "bio bioc tas tasmin tasmax tmin tmax tavg tmean pr ppt pet aet cwd cmi gdd vpd vapr srad wind",
)
_STATIC = _words(
    "elev altitud slope aspect northness eastness rugged rough terrain topo relief curvature soil "
    "geolog litho bedrock clay silt sand bathy distan latitud longitud suelo pendiente decliv",
    "alt dem dtm srtm dist tri tpi twi cti phh2o cec bdod soc solo solos",
)


def is_climate(name: str) -> bool:
    """Whether a predictor's name shows that it is a climate variable."""
    return bool(bioclim_number(name) or _CLIMATE.search(name.casefold()))


def is_static(predictor: Predictor) -> bool:
    """Whether a predictor is known not to be climate: classes, terrain or soil."""
    is_ground = predictor.categorical or _STATIC.search(predictor.name.casefold())
    return bool(is_ground) and not is_climate(predictor.name)


@dataclass(frozen=True, eq=False)
class Matched:
    """A band for each of a model's predictors, each still on its own grid."""

    bands: Sequence[Band]
    review: Review
    carried: tuple[str, ...] = ()
    """The predictors that come from today's rasters."""
    unused: tuple[str, ...] = ()
    """The scenario's other bands, unless they are climate: they may be those under new names."""

    def stack(self, grid: Grid | None, area: Table | None, progress: Progress) -> ScenarioStack:
        """The bands on a grid, or on the one that they share. Its first scan checks the units."""
        bands = self.bands if grid is None else on_grid(self.bands, grid, progress)
        return ScenarioStack(bands, area, replace(self.review, progress=progress), progress.muted())

    def is_off(self, grid: Grid) -> bool:
        """Whether some band's cells are not those of a grid."""
        return any(window_on(grid, other) is None for other in {band.grid for band in self.bands})

    @property
    def pairs(self) -> str:
        """Which band each predictor is, for the log."""
        return "; ".join(f"{b.predictor.name} = {Path(b.file).name}:{b.number}" for b in self.bands)


def match_today(
    model: TunedModel,
    rasters: Rasters,
    scenario: Rasters,
    area: Table | None,
    matching: Matching,
    progress: Progress,
) -> Matched:
    """Today's predictors. The answers in `matching` are about `scenario`, where it has the band."""
    theirs = {name_key(band.predictor.name) for band in _bands_in(scenario)}
    ours = _bands_in(rasters) + _bands_in(matching.static)
    known = {name_key(band.predictor.name) for band in ours}
    names = {k: v for k, v in matching.names.items() if name_key(v) in known}
    theirs |= {name_key(name) for name in matching.names.keys() - names.keys()}
    classes = {k: v for k, v in matching.classes.items() if name_key(k) not in theirs}
    plain = replace(matching, names={}, classes=classes)
    try:
        return Matched(*matched_bands(model, rasters, area, progress.muted(), plain))
    except Cancelled:
        raise
    except NicheTuneError:
        if not names and classes == matching.classes:
            raise
        told = replace(matching, names=names)
        return Matched(*matched_bands(model, rasters, area, progress.muted(), told))


def match_scenario(
    model: TunedModel,
    rasters: Rasters,
    today: Sequence[Band],
    area: Table | None,
    matching: Matching,
    progress: Progress,
) -> Matched:
    """A scenario's predictors. Only static ones, or those that the user offers, carry over."""
    static = raster_sources(matching.static)
    spare, offered = [band for band in today if is_static(band.predictor)], _bands_in(static)
    places = {(band.file, band.number) for band in offered}
    names = {name_key(band.predictor.name) for band in offered}
    spare = [b for b in spare if (b.file, b.number) not in places]
    spare = [b for b in spare if name_key(b.predictor.name) not in names]
    given = _bands_in(rasters)
    own = Matching(matching.names, matching.accept_units, static, matching.classes)
    try:
        bands, review = matched_bands(model, rasters, area, progress.muted(), own, spare)
    except Cancelled:
        raise
    except NicheTuneError as error:
        if len(given) + len(spare) >= len(today):
            raise
        remedy = tr(
            "Only terrain, soil and classes carry over from today's rasters unasked. If another "
            "predictor does not change, give its raster in STATIC_PREDICTORS."
        )
        raise NicheTuneError(f"{error} {remedy}") from error
    files, used = {b.file for b in given}, {(b.source.path, b.number) for b in bands}
    carried = tuple(b.predictor.name for b in bands if b.file not in files)
    unused = (b.predictor.name for b in given if (b.source.path, b.number) not in used)
    return Matched(bands, review, carried, tuple(n for n in unused if not is_climate(n)))


def _bands_in(rasters: Rasters) -> list[Band]:
    return [band for source in raster_sources(rasters) for band in named_bands([source])]


def scenario_stack(
    model: TunedModel, rasters: Rasters, today: Stack | None, matching: Matching, progress: Progress
) -> Stack:
    """A scenario by itself. One of today's region on other cells is put on today's grid."""
    matched = match_scenario(model, rasters, today.bands if today else (), None, matching, progress)
    progress.tell("Predictors are paired as: {pairs}.", pairs=matched.pairs)
    if matched.carried:
        tell = progress.warn if any(map(is_climate, matched.carried)) else progress.info
        names = listing(matched.carried, len(matched.carried))
        tell(tr("Carried over from today: {names}.", names=names))
    if today is None or not matched.is_off(today.grid):
        return matched.stack(None, None, progress)
    try:
        target_grid(matched.bands, today.grid, "", 0, None)
    except NicheTuneError:  # it lies elsewhere
        return matched.stack(None, None, progress)
    progress.tell(
        "Resampled to today's grid: {names}.",
        names=listing(r.path for r in raster_sources(rasters)),
    )
    return matched.stack(today.grid, None, progress)


def require_same_climate(carried: dict[str, Sequence[str]], model: TunedModel) -> None:
    """Refuse a scenario that lacks what the others change. `carried` is keyed by its files."""
    changing = [p.name for p in model.samples.predictors if not is_static(p)]
    changed = [name for name in changing if any(name not in own for own in carried.values())]
    for where, own in carried.items():
        if lacking := [name for name in changed if name in own]:
            raise user_error(
                "{path} lacks {names}, which other scenarios change. Add what is missing, or "
                "leave this scenario out.",
                path=where,
                names=listing(lacking),
            )
