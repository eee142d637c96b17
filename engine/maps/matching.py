"""A model's predictors, found among other rasters or among a table's fields."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from itertools import groupby
from pathlib import PurePath

import numpy as np

from nichetune.engine.core.arrays import Floats
from nichetune.engine.core.errors import NicheTuneError
from nichetune.engine.core.gdal_errors import gdal_errors
from nichetune.engine.core.progress import LOGGED, Progress
from nichetune.engine.core.text import listing, tr
from nichetune.engine.data.predictors import Predictor
from nichetune.engine.data.tables import Table
from nichetune.engine.maps.classes import band_as, field_as
from nichetune.engine.maps.names import Offer, bioclim_number, match
from nichetune.engine.maps.scenario import Findings, Review, ScenarioStack
from nichetune.engine.raster.bands import NAME_KEY, Band, cannot_read, open_bands, open_dataset
from nichetune.engine.raster.stack import Rasters, Stack, raster_sources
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
    """A stack of the model's predictors, in its order and of its kinds, from these rasters.

    Its first scan ends with an error if the values are in other units, so finish the scan before
    keeping anything from it.
    """
    offered = _offers(rasters, is_spare=False)
    if not offered:
        raise NicheTuneError(tr("No predictors are given. Give at least one raster."))
    offered += _offers(matching.static, is_spare=True)
    predictors = model.samples.predictors
    picks = _pick(predictors, [offer for offer, _ in offered], matching, progress)
    chosen = [offered[pick] for pick in picks]
    if numbered := [offer.title for offer, _ in chosen if offer.is_numbered]:
        progress.warn(
            tr(
                "These bands have no names, only numbers: {bands}. Check that their order is the "
                "one that the model was tuned with.",
                bands=listing(numbered),
            )
        )
    bands, named = zip(
        *(band_as(model, index, band, progress) for index, (_, band) in enumerate(chosen)),
        strict=True,
    )
    review = Review(model, named, matching.accept_units, progress)
    return ScenarioStack(bands, study_area, review, progress)


def values_for(
    model: TunedModel, table: Table, progress: Progress = LOGGED, matching: Matching = BY_NAME
) -> Floats:
    """The model's predictors from a table's fields: a row a point, with NaN where one is empty."""
    columns = list(table.columns)
    offers = [Offer(name, (name,), bioclim_number(name)) for name in columns]
    predictors = model.samples.predictors
    picks = _pick(predictors, offers, matching, progress)
    fields, named = zip(
        *(field_as(model, index, table, columns[pick]) for index, pick in enumerate(picks)),
        strict=True,
    )
    values = np.column_stack(fields)
    known = ~np.isnan(values)
    found = Findings.of(model, values[known.all(axis=1)], known.any(axis=0))
    review = Review(model, named, matching.accept_units, progress)
    review.require_values(found)
    review.require_units(found, None)
    review.report_classes(found)
    return values


def _pick(
    predictors: Sequence[Predictor], offers: Sequence[Offer], matching: Matching, progress: Progress
) -> list[int]:
    names = [predictor.name for predictor in predictors]
    picks = match(names, offers, matching.names)
    pairs = [f"{name} = {offers[pick].title}" for name, pick in zip(names, picks, strict=True)]
    progress.info(tr("The model's predictors: {pairs}.", pairs="; ".join(pairs)))
    carried = [name for name, pick in zip(names, picks, strict=True) if offers[pick].is_spare]
    unused = [o.title for index, o in enumerate(offers) if not o.is_spare and index not in picks]
    if carried == names:
        raise NicheTuneError(
            tr(
                "None of these is one of the model's predictors ({names}), so the static rasters "
                "would supply them all: {given}. Say which is which in PREDICTOR_NAMES.",
                names=listing(names),
                given=listing(unused),
            )
        )
    if carried:
        text = tr(
            "Carried over from the static rasters: {names}.", names=listing(carried, len(names))
        )
        if unused:  # one of them may be a carried predictor under another name
            progress.warn(text + " " + tr("Not used: {given}.", given=listing(unused)))
        else:
            progress.info(text)
    return picks


def _offers(rasters: Rasters, is_spare: bool) -> list[tuple[Offer, Band]]:
    """Every band, under each name that `open_bands` could have given it when tuning."""
    offered = []
    for source in {source.path: source for source in raster_sources(rasters)}.values():
        bands = open_bands([source])
        numbered = _numbered(bands)
        for place, band in enumerate(bands, start=1):
            own, file, is_numbered = band.predictor.name, PurePath(band.file), place in numbered
            by_file = file.stem + (f"_{band.number}" if len(bands) > 1 else "")
            # The second band of bio.tif may well be bio10.
            number = None if is_numbered else bioclim_number(own)
            if len(bands) == 1:
                number = number or bioclim_number(by_file)
            handles = (f"{file.name}:{place}", f"{file.parent.name}/{file.name}:{place}")
            names = (own, by_file, f"{file.parent.name}_{by_file}")
            offer = Offer(f"{own} ({handles[0]})", names, number, handles, is_spare, is_numbered)
            offered.append((offer, band))
    return offered


def _numbered(bands: Sequence[Band]) -> set[int]:
    """The places, from 1, of the bands that are told apart only by their numbers."""
    found = set()
    for path, group in groupby(enumerate(bands, start=1), lambda pair: pair[1].source.path):
        with gdal_errors(cannot_read(path)):
            dataset = open_dataset(path)
            for place, band in group:
                stored, name = dataset.GetRasterBand(band.number), band.predictor.name
                own = (stored.GetDescription().strip(), stored.GetMetadataItem(NAME_KEY))
                if dataset.RasterCount > 1 and name not in own:
                    found.add(place)
    return found
