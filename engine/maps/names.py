"""Which of the layers on offer is which of a model's predictors. Position only suggests a pair."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from nichetune.engine.core.errors import user_error
from nichetune.engine.core.limits import MAX_PREDICTORS
from nichetune.engine.core.text import listing
from nichetune.engine.data.tables import name_key
from nichetune.engine.raster.band_names import N_BIOCLIM

# The publishers' odd names come first: the plain pattern would misread them.
_BIOCLIM = (
    r"trace21k_bio(\d\d?)_",  # CHELSA's past, where the next number is the century
    r"chelsa_bio_mon_.*nc_(\d\d?)_",  # CHELSA 1's futures
    r"chelsa.*bio10_(\d\d?)(?!\d)",  # CHELSA 1, where 10 is a scale factor
    r"bio_[\d.]+[ms]_(\d\d?)$",  # WorldClim 2.0, with the resolution in between
    r"_bioc_.*\d{4}_(\d\d?)$",  # WorldClim's CMIP6 bands
    r"^wc2_(1?\d)$",  # the same bands, in other downloads
    r"^[a-z]{2}(?:\d\dbi[57]0|lgmbi|midbi)(\d\d?)$",  # WorldClim's CMIP5 futures and pasts
    r"(?<![a-z])bio(?:clim)?[ _.-]?(\d\d?)(?![\da-z]|\.\d)",
)


@dataclass(frozen=True)
class Offer:
    """A band or a column that could be a predictor."""

    title: str
    """What messages call it."""
    names: tuple[str, ...]
    """The names that it answers to, its own first."""
    number: int | None
    """Its bioclim number."""
    handles: tuple[str, ...] = ()
    """Further names by which the user can pick it."""
    is_spare: bool = False
    """Used only for a predictor that nothing else matches."""
    position: int | None = None
    """Its band's number, if its name says no more than that."""
    n_in_file: int = 1


def bioclim_number(name: str) -> int | None:
    """The number in a name such as bio01, BIO_1 or wc2.1_10m_bio_1."""
    for pattern in _BIOCLIM:
        if found := re.search(pattern, name.casefold()):
            return int(found[1])
    return None


def match(
    wanted: Sequence[str],
    offers: Sequence[Offer],
    chosen: Mapping[str, int],
    positions: Mapping[str, int],
) -> list[int]:
    """For each wanted name, the index of its offer.

    `chosen` holds the user's own pairs, and `positions` the band numbers of the wanted names that
    say no more than that.
    """
    found = dict(chosen)
    for is_spare in (False, True):
        free = {i: o for i, o in enumerate(offers) if o.is_spare == is_spare}
        free = {i: offer for i, offer in free.items() if i not in found.values()}
        found |= _automatic([name for name in wanted if name not in found], free)
    for name in (name for name in wanted if name not in found):
        number = bioclim_number(name)
        alike = [
            index
            for index, offer in enumerate(offers)
            if offer.position and index not in found.values() and not offer.is_spare
            if offer.position == positions.get(name, number if offer.n_in_file == N_BIOCLIM else 0)
        ]
        found |= {name: alike[0]} if len(alike) == 1 else {}
    if missing := [name for name in wanted if name not in found]:
        raise user_error(
            "Some predictors are needed but not given: {missing}. Those given are: "
            "{given}. Add the missing ones, or say which is which in PREDICTOR_NAMES, as in "
            "{example}=name.",
            missing=listing(missing, most=MAX_PREDICTORS),
            given=listing((offer.title for offer in offers), most=40),
            example=missing[0],
        )
    for index in found.values():
        if len(rivals := [name for name in wanted if found[name] == index]) > 1:
            raise user_error(
                "{layer} matches several of the predictors needed: {names}. Give each its "
                "own, and say which is which in PREDICTOR_NAMES.",
                layer=offers[index].title,
                names=listing(rivals),
            )
    return [found[name] for name in wanted]


def chosen_pairs(
    wanted: Sequence[str], offers: Sequence[Offer], chosen: Mapping[str, str]
) -> dict[str, int]:
    """The index of the offer that the user gives for a wanted name."""
    found = {}
    for typed, target in chosen.items():
        names = _called(typed, {index: (name,) for index, name in enumerate(wanted)})
        if len(names) != 1:
            raise user_error(
                "PREDICTOR_NAMES has “{name}”, which is not one of the predictors needed: "
                "{names}. Put the needed name first, as in needed=given.",
                name=typed,
                names=listing(wanted, most=40),
            )
        hits = _called(target, {i: o.names + o.handles for i, o in enumerate(offers)})
        hits = [index for index in hits if not offers[index].is_spare] or hits
        if not hits:
            raise user_error(
                "PREDICTOR_NAMES has “{name}”, which is not among the predictors given: {given}.",
                name=target,
                given=listing((offer.title for offer in offers), most=40),
            )
        found[wanted[names[0]]] = _only(typed, {index: offers[index] for index in hits})
    return found


def _automatic(wanted: Sequence[str], offers: Mapping[int, Offer]) -> dict[str, int]:
    own = {index: offer.names[:1] for index, offer in offers.items()}
    named = {name: _called(name, own) for name in wanted}
    # Tuning names bands by their files when their own names clash. But bio.tif's second band
    # must not pass for bio_2 when it says that it is bio10.
    claimed = {index for hits in named.values() for index in hits}
    for name in (name for name in wanted if not named[name]):
        fitting = (None, bioclim_number(name))
        by_file = {
            index: offer.names
            for index, offer in offers.items()
            if index not in claimed and (offer.number in fitting or fitting[1] is None)
        }
        named[name] = _called(name, by_file)
    taken = {index for hits in named.values() for index in hits}
    found = {}
    for name, hits in named.items():
        # A second layer of the same number may be the future beside the present.
        number = bioclim_number(name)
        alike = [i for i, o in offers.items() if number and o.number == number and i not in taken]
        if hits or alike:
            found[name] = _only(name, {index: offers[index] for index in hits + alike})
    return found


def _called(name: str, names: Mapping[int, tuple[str, ...]]) -> list[int]:
    """The entries with exactly this name or, failing that, with it in another letter case."""
    key = name_key(name)
    exact = [index for index, known in names.items() if name in known]
    return exact or [index for index, known in names.items() if key in map(name_key, known)]


def _only(name: str, hits: Mapping[int, Offer]) -> int:
    if len(hits) > 1:
        raise user_error(
            "The predictor “{name}” could be any of: {layers}. Leave the others out, or pick "
            "one in PREDICTOR_NAMES, as in {name}={example}.",
            name=name,
            layers=listing(offer.title for offer in hits.values()),
            example=next((o.handles or o.names)[0] for o in hits.values()),
        )
    return next(iter(hits))
