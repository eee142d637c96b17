"""A model's predictors, found among other rasters or among a table's fields."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import PurePath

import numpy as np

from nichetune.engine.core.arrays import Floats
from nichetune.engine.core.errors import user_error
from nichetune.engine.core.progress import LOGGED, Progress
from nichetune.engine.core.text import listing, tr
from nichetune.engine.data.predictors import Predictor
from nichetune.engine.data.tables import Table, name_key
from nichetune.engine.maps.classes import ClassPairs, band_as, field_as
from nichetune.engine.maps.names import Offer, bioclim_number, chosen_pairs, match
from nichetune.engine.maps.positions import is_renamed, positions_in, require_confirmed
from nichetune.engine.maps.scenario import Findings, Review, ScenarioStack
from nichetune.engine.raster.band_names import N_BIOCLIM
from nichetune.engine.raster.bands import Band, RasterSource, open_bands
from nichetune.engine.raster.selection import chosen_bands, spelt_as
from nichetune.engine.raster.stack import Rasters, Stack, raster_sources
from nichetune.engine.store.tuned_model import TunedModel


@dataclass(frozen=True)
class Matching:
    """What you know about a scenario that its names and values do not say.

    Use it when a function that applies a model stops to ask which predictor or class is which.

    Attributes:
        names: For a model's predictor, the band or field to use: its name, or "file.tif:2" for a
            file's second band.
        accept_units: Go on even if a predictor looks as if it were in other units, or has no
            values.
        static: Rasters that supply whichever predictors the scenario lacks.
        classes: For a categorical predictor, the scenario's class for each of the model's that has
            another code, as in {"soil": {"Sand": 10, 2: 20}}. {"soil": {}} says that none has.
        bands: The names of the scenario's only bands to consider; by default, all.
        categorical_bands: The names of bands that hold classes, which the model must take as such.
    """

    names: Mapping[str, str] = field(default_factory=dict)
    accept_units: bool = False
    static: Rasters = ()
    classes: Mapping[str, ClassPairs] = field(default_factory=dict)
    bands: Sequence[str] = ()
    categorical_bands: Sequence[str] = ()


BY_NAME = Matching()
"""The default of every `matching` argument: no overrides."""


def as_trained(model: TunedModel) -> Matching:
    """The answers for the very rasters that trained a model, which need no confirming."""
    predictors = model.samples.predictors
    names = {each.name: each.name for each in predictors if each.by_position}
    unnamed = [each.name for each in predictors if each.categorical and not each.labels]
    return Matching(names, accept_units=True, classes={name: {} for name in unnamed})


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
    bands, review = matched_bands(model, rasters, study_area, progress, matching)
    return ScenarioStack(bands, study_area, review, progress)


def matched_bands(
    model: TunedModel,
    rasters: Rasters,
    study_area: Table | None,
    progress: Progress,
    matching: Matching,
    carried: Sequence[Band] = (),
) -> tuple[Sequence[Band], Review]:
    """A band for each predictor, on any grids. Those in `carried` are matched ones, kept spare."""
    sources = raster_sources(rasters, (), matching.bands, matching.categorical_bands)
    offered = _offers(sources, False, progress)
    if not offered:
        raise user_error("No predictors are given. Give at least one raster.")
    offered += _offers(raster_sources(matching.static), True, progress)
    offered += [(Offer(b.file, (b.predictor.name,), None, is_spare=True), b) for b in carried]
    offers, given = zip(*offered, strict=True)
    predictors, positions = model.samples.predictors, positions_in(model)
    picks, answered = _pick(predictors, offers, matching, positions, progress)
    _require_same_kinds(predictors, [given[pick] for pick in picks])
    checking = progress.part(0, 0)
    _require_none_renamed(model, offered, picks, answered, checking)
    in_order, pairs = {}, {}
    for index, (predictor, pick) in enumerate(zip(predictors, picks, strict=True)):
        ours, theirs = predictor.name in positions, _is_by_position(predictor.name, offers[pick])
        if (ours or theirs) and predictor.name not in answered and given[pick] not in carried:
            pairs[index], in_order[index] = given[pick], ours == theirs or len(offers) >= N_BIOCLIM
    if pairs:
        unused = [
            b for i, (offer, b) in enumerate(offered) if i not in picks and not offer.is_spare
        ]
        require_confirmed(model, pairs, in_order, unused, study_area, checking)
    answers = _class_answers(predictors, matching)
    bands, named = zip(
        *(
            (given[pick], p)
            if given[pick] in carried
            else band_as(model, index, given[pick], answers.get(p.name), study_area, checking)
            for index, (p, pick) in enumerate(zip(predictors, picks, strict=True))
        ),
        strict=True,
    )
    return bands, Review(model, named, matching.accept_units, progress)


def values_for(
    model: TunedModel, table: Table, progress: Progress = LOGGED, matching: Matching = BY_NAME
) -> Floats:
    """The model's predictors from a table's fields: a row a point, with NaN where one is empty."""
    columns = list(table.columns)
    if matching.classes or matching.bands or matching.categorical_bands:
        raise user_error(
            "CLASS_CODES and the lists of bands need rasters. Give PREDICTORS, or omit them."
        )
    # A band's number is no bioclim number, and a few points cannot confirm that it is.
    positions = {bioclim_number(name) for name in positions_in(model)}
    numbers = {name: bioclim_number(name) for name in columns}
    offers = [Offer(name, (name,), None if n in positions else n) for name, n in numbers.items()]
    picks, _ = _pick(model.samples.predictors, offers, matching, {}, progress)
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
    predictors: Sequence[Predictor],
    offers: Sequence[Offer],
    matching: Matching,
    positions: Mapping[str, int],
    progress: Progress,
) -> tuple[list[int], Collection[str]]:
    """Each predictor's offer, and the names of those that the user paired."""
    names = [predictor.name for predictor in predictors]
    chosen = chosen_pairs(names, offers, matching.names)
    picks = match(names, offers, chosen, positions)
    pairs = [f"{name} = {offers[pick].title}" for name, pick in zip(names, picks, strict=True)]
    progress.tell("Predictors are paired as: {pairs}.", pairs="; ".join(pairs))
    carried = [name for name, pick in zip(names, picks, strict=True) if offers[pick].is_spare]
    unused = [o.title for index, o in enumerate(offers) if not o.is_spare and index not in picks]
    if carried == names:
        raise user_error(
            "None of these is one of the predictors needed ({names}), so the static rasters "
            "would supply them all: {given}. Say which is which in PREDICTOR_NAMES.",
            names=listing(names),
            given=listing(unused),
        )
    if carried:
        text = tr(
            "Carried over from the static rasters: {names}.", names=listing(carried, len(names))
        )
        if unused:  # one of them may be a carried predictor under another name
            progress.warn(text + " " + tr("Not used: {given}.", given=listing(unused)))
        else:
            progress.info(text)
    return picks, chosen


def _require_none_renamed(
    model: TunedModel,
    offered: Sequence[tuple[Offer, Band]],
    picks: Sequence[int],
    answered: Collection[str],
    progress: Progress,
) -> None:
    """Refuse to carry a predictor over if the scenario seems to hold it under another name."""
    static = {name_key(offer.names[0]) for offer, _ in offered if offer.is_spare}
    for index, (predictor, pick) in enumerate(zip(model.samples.predictors, picks, strict=True)):
        if predictor.name in answered or not offered[pick][0].is_spare:
            continue
        for place, (offer, band) in enumerate(offered):
            is_known = place in picks or name_key(offer.names[0]) in static
            is_known |= bool(offer.number and bioclim_number(predictor.name))
            if not is_known and is_renamed(model, index, band, progress):
                raise user_error(
                    "“{name}” would be carried over from the static rasters, but the values of "
                    "{layer} look like it. In PREDICTOR_NAMES, write {name}={handle} to use "
                    "that band, or {name}={static} to carry it over.",
                    name=predictor.name,
                    layer=offer.title,
                    handle=offer.names[0],
                    static=offered[pick][0].names[0],
                )


def _offers(
    sources: Sequence[RasterSource], is_spare: bool, progress: Progress
) -> list[tuple[Offer, Band]]:
    """The chosen bands, under each name that `open_bands` could have given them when tuning."""
    bands = [band for s in {s.path: s for s in sources}.values() for band in open_bands([s])]
    in_file: dict[str, list[tuple[str, int]]] = {}
    for band in bands:
        in_file.setdefault(band.file, []).append((band.source.path, band.number))
    offered = []
    for band in chosen_bands(bands, progress):
        own, file, count = band.predictor.name, PurePath(band.file), len(in_file[band.file])
        place = in_file[band.file].index((band.source.path, band.number)) + 1
        by_file = file.stem + (f"_{band.number}" if count > 1 else "")
        position = band.number if band.predictor.by_position else None
        # The second band of bio.tif may well be bio10.
        number = None if position and not own.startswith("wc2_") else bioclim_number(own)
        if count == 1:
            number = number or bioclim_number(by_file)
        handles = (f"{file.name}:{place}", f"{file.parent.name}/{file.name}:{place}")
        names = (own, by_file, f"{file.parent.name}_{by_file}")
        title = f"{own} ({handles[0]})"
        offered.append((Offer(title, names, number, handles, is_spare, position, count), band))
    return offered


def _is_by_position(name: str, offer: Offer) -> bool:
    """Whether nothing but its place in its file made this band the offer for this name."""
    is_named = name_key(name) == name_key(offer.names[0])
    is_named |= offer.number is not None and offer.number == bioclim_number(name)
    return bool(offer.position) or (offer.n_in_file > 1 and not is_named)


def _require_same_kinds(predictors: Sequence[Predictor], bands: Sequence[Band]) -> None:
    for predictor, band in zip(predictors, bands, strict=True):
        if band.is_kind_given and band.predictor.categorical and not predictor.categorical:
            raise user_error(
                "CATEGORICAL_BANDS names “{band}”, but the model takes “{name}” as a quantity. "
                "Leave it out, or tune again with it.",
                band=band.predictor.name,
                name=predictor.name,
            )


def _class_answers(predictors: Sequence[Predictor], matching: Matching) -> dict[str, ClassPairs]:
    names = [predictor.name for predictor in predictors if predictor.categorical]
    return {
        name: pairs
        for typed, pairs in matching.classes.items()
        for name in spelt_as([typed], names, "CLASS_CODES")
    }
