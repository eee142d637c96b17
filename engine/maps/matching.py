"""A model's predictors, found among other rasters or among a table's fields."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import PurePath

import numpy as np

from nichetune.engine.core.arrays import Floats
from nichetune.engine.core.errors import NicheTuneError
from nichetune.engine.core.progress import LOGGED, Progress
from nichetune.engine.core.text import listing, tr
from nichetune.engine.data.bands import MISSING, Band, open_bands
from nichetune.engine.data.predictors import Predictor
from nichetune.engine.data.stack import Rasters, Stack, raster_sources
from nichetune.engine.data.tables import Table
from nichetune.engine.maps.names import Offer, bioclim_number, match
from nichetune.engine.store.tuned_model import TunedModel


@dataclass(frozen=True)
class Matching:
    """What the user says about a scenario that its names and values do not."""

    names: Mapping[str, str] = field(default_factory=dict)
    """For a model's predictor, the band or field to use: its name, or file.tif:2 for a band."""
    accept_units: bool = False
    """Go on even if a predictor looks as if it were in other units, or has no values."""
    static: Rasters = ()
    """Rasters that supply whichever predictors the scenario lacks."""


BY_NAME = Matching()
"""The default of every `matching` argument: no overrides."""


def stack_for(
    model: TunedModel,
    rasters: Rasters,
    study_area: Table | None = None,
    progress: Progress = LOGGED,
    matching: Matching = BY_NAME,
) -> Stack:
    """A stack of the model's predictors, in its order and of its kinds, from these rasters."""
    offered = _offers(rasters, is_spare=False)
    if not offered:
        raise NicheTuneError(tr("No predictors are given. Give at least one raster."))
    offered += _offers(matching.static, is_spare=True)
    predictors = model.samples.predictors
    picks = _pick(predictors, [offer for offer, _ in offered], matching, progress)
    bands = [
        replace(offered[pick][1], predictor=predictor)
        for predictor, pick in zip(predictors, picks, strict=True)
    ]
    return Stack(bands, study_area, progress)


def values_for(
    model: TunedModel, table: Table, progress: Progress = LOGGED, matching: Matching = BY_NAME
) -> Floats:
    """The model's predictors from a table's fields: a row a point, with NaN where one is empty."""
    columns = list(table.columns)
    offers = [Offer(name, (name,), bioclim_number(name)) for name in columns]
    predictors = model.samples.predictors
    picks = _pick(predictors, offers, matching, progress)
    return np.column_stack(
        [
            _field(table, columns[pick], predictor, seen)
            for predictor, seen, pick in zip(predictors, model.seen, picks, strict=True)
        ]
    )


def _pick(
    predictors: Sequence[Predictor], offers: Sequence[Offer], matching: Matching, progress: Progress
) -> list[int]:
    names = [predictor.name for predictor in predictors]
    picks = match(names, offers, matching.names)
    pairs = [f"{name} = {offers[pick].title}" for name, pick in zip(names, picks, strict=True)]
    progress.info(tr("The model's predictors: {pairs}.", pairs="; ".join(pairs)))
    if carried := [name for name, pick in zip(names, picks, strict=True) if offers[pick].is_spare]:
        progress.info(
            tr("Carried over from the static rasters: {names}.", names=listing(carried, len(names)))
        )
    return picks


def _offers(rasters: Rasters, is_spare: bool) -> list[tuple[Offer, Band]]:
    """Every band, under each name that `open_bands` could have given it when tuning."""
    offered = []
    for path, source in {source.path: source for source in raster_sources(rasters)}.items():
        bands, file = open_bands([source]), PurePath(path)
        for place, band in enumerate(bands, start=1):
            own = band.predictor.name
            by_file = file.stem + (f"_{band.number}" if len(bands) > 1 else "")
            number = bioclim_number(own)
            if len(bands) == 1:
                number = number or bioclim_number(by_file)
            elif own == by_file:
                number = None  # the second band of bio.tif may well be bio10
            handles = (f"{file.name}:{place}", f"{file.parent.name}/{file.name}:{place}")
            names = (own, by_file, f"{file.parent.name}_{by_file}")
            offered.append((Offer(f"{own} ({handles[0]})", names, number, handles, is_spare), band))
    return offered


def _field(table: Table, column: str, predictor: Predictor, seen: Sequence[float]) -> Floats:
    """A column's numbers. Words become the model's codes, and new words get codes of their own."""
    if not predictor.labels:
        return table.numbers(column)
    texts = table.texts(column)
    codes = {label: code for code, label in predictor.labels.items()}
    distinct = sorted(set(texts) - {"", str(MISSING)})
    if not codes.keys() & distinct and not any(map(str.isalpha, "".join(distinct))):
        return table.numbers(column)
    unused = max([*seen, *predictor.labels]) + 1
    codes = {text: codes.get(text, unused + place) for place, text in enumerate(distinct)}
    return np.array([codes.get(text, np.nan) for text in texts])
