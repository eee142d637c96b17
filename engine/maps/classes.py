"""A scenario's classes, brought to the codes that a model knows them by."""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace

import numpy as np

from nichetune.engine.core import limits
from nichetune.engine.core.arrays import Floats
from nichetune.engine.core.errors import NicheTuneError, user_error
from nichetune.engine.core.progress import Progress
from nichetune.engine.core.text import listing, tr
from nichetune.engine.data.predictors import Predictor
from nichetune.engine.data.roles import label_key
from nichetune.engine.data.tables import Table
from nichetune.engine.maps.units import LEAST_PAIRS, background_cells
from nichetune.engine.raster.bands import MISSING, Band
from nichetune.engine.raster.stack import Stack
from nichetune.engine.store.tuned_model import TunedModel

ClassPairs = Mapping[str | float, str | float]
"""For a model's class, the scenario's; each by name or code."""

_UNNAMED = 2.0**40  # added to a code that has no name, so that it cannot pass for a known class
_NEARLY_ALL = 0.8
_LEAST_IN_CLASS = 3


@dataclass(frozen=True)
class _NamedBand(Band):
    """A band whose classes count only by name, so that a code without one is a new class."""

    def recoded(self, stored: Floats) -> Floats:
        is_named = np.isin(stored, list(self.codes))
        return np.where(is_named, super().recoded(stored), stored + np.array([_UNNAMED]))


def band_as(
    model: TunedModel,
    index: int,
    band: Band,
    pairs: ClassPairs | None,
    study_area: Table | None,
    progress: Progress,
) -> tuple[Band, Predictor]:
    """A band as one of the model's predictors, and that predictor with every class's name.

    `pairs` is the user's answer in CLASS_CODES, if there is one.
    """
    predictor, own = model.samples.predictors[index], band.predictor.labels
    band = replace(band, predictor=predictor)
    if not predictor.categorical:
        return band, predictor
    is_invented = _has_invented_codes(model, predictor)
    if pairs is not None:
        band = replace(band, codes=_as_answered(model, index, own, pairs))
        return (_NamedBand(**vars(band)) if is_invented else band), predictor
    ours, theirs = _keys(predictor.labels), _keys(own)
    shared = set(ours.values()) & set(theirs.values())
    if not shared and is_invented:
        raise user_error(
            "The model knows the classes of “{name}” only by their names ({classes}), and "
            "{path} has none of these. Give the raster these category names, or pair its "
            "codes with them in CLASS_CODES.",
            name=predictor.name,
            classes=listing(predictor.labels.values()),
            path=band.source.path,
        )
    if not shared:
        _require_same_codes(model, index, band, study_area, progress)
    else:
        _require_not_renamed(predictor, own, band)
    clash = any(ours.get(c) != key and (key in shared or c in ours) for c, key in theirs.items())
    if not (shared and clash) and not is_invented:
        return band, replace(predictor, labels={**predictor.labels, **own})
    codes = _codes(model, index, own.values())
    progress.tell("The classes of “{name}” are matched by their names.", name=predictor.name)
    # A legend that only adds names to the model's leaves its unnamed codes as they were.
    kept = set(model.seen[index]) - own.keys() if ours.items() <= theirs.items() else ()
    recoding = {code: code for code in kept} | {code: codes[name] for code, name in own.items()}
    band = replace(band, codes=recoding)
    return replace(_NamedBand(**vars(band)), scale=1.0, offset=0.0), _with_names(predictor, codes)


def field_as(model: TunedModel, index: int, table: Table, column: str) -> tuple[Floats, Predictor]:
    """A column as one of the model's predictors, and that predictor with every class's name."""
    predictor = model.samples.predictors[index]
    texts = table.texts(column) if predictor.labels else []
    words = set(texts) - {"", str(MISSING)}
    has_words = any(map(str.isalpha, "".join(words)))
    if not has_words and not _has_invented_codes(model, predictor):
        return table.numbers(column), predictor
    codes = _codes(model, index, words)
    return np.array([codes.get(text, np.nan) for text in texts]), _with_names(predictor, codes)


def _require_same_codes(
    model: TunedModel, index: int, band: Band, study_area: Table | None, progress: Progress
) -> None:
    """Stop unless the values confirm that codes without a shared legend are the model's."""
    stack = Stack([band], study_area, progress.muted())
    cells, trained = background_cells(model, stack.grid)
    old, new = trained[:, index], stack.sample(cells, progress)[0][:, 0]
    old, new = old[~np.isnan(new)], new[~np.isnan(new)]
    if len(old) >= LEAST_PAIRS:
        require_few_new_classes(len(np.setdiff1d(new, old)), band.predictor)
        reason = _changes(band.predictor, old, new)
    elif band.predictor.labels:
        reason = tr("it has none of their names, and the model holds no points on it to compare")
    else:
        counts: Counter[float] = Counter()
        for found, n in stack.scan(lambda b: np.unique(b.values, return_counts=True), progress):
            counts.update(dict(zip(found.tolist(), n.tolist(), strict=True)))
            require_few_new_classes(len(counts.keys() - model.seen[index]), band.predictor)
        known = [counts[code] for code in model.seen[index]]
        is_other = 2 * sum(known) < counts.total() and not all(known)
        reason = tr("most of its cells have codes that the model has not seen") if is_other else ""
    if reason:
        raise _question(band, reason)


def _changes(predictor: Predictor, old: Floats, new: Floats) -> str:
    """What shows that the codes differ, if anything does.

    A scenario may turn part of any class into others, and one whole class into another. It does
    not move whole classes into each other's places.
    """
    moved = {}
    for code in np.unique(old).tolist():
        ((target, count),) = Counter(new[old == code].tolist()).most_common(1)
        if target != code and count >= max(_NEARLY_ALL * (old == code).sum(), _LEAST_IN_CLASS):
            moved[code] = target
    vacant = [code for code in moved.values() if code in moved or code not in old]
    if len(vacant) > 1 or any(code in moved for code in vacant) or (old == new).mean() < 0.5:
        return tr(
            "its codes differ at {share:.0%} of the model's background points ({moves})",
            share=(old != new).mean(),
            moves=listing(f"{predictor.label(a)} → {b:g}" for a, b in moved.items()) or "…",
        )
    return ""


def _require_not_renamed(predictor: Predictor, own: Mapping[float, str], band: Band) -> None:
    """Where several names have gone and several are new, they may be the same classes."""
    ours, theirs = set(_keys(predictor.labels).values()), set(_keys(own).values())
    gone = [name for name in predictor.labels.values() if label_key(name) not in theirs]
    added = [name for name in own.values() if label_key(name) not in ours]
    if min(len(gone), len(added)) > 1:
        reason = tr("it lacks {gone}, and has {added}", gone=listing(gone), added=listing(added))
        raise _question(band, reason)


def _question(band: Band, reason: str) -> NicheTuneError:
    return user_error(
        "The classes of “{name}” in {path} may not be the model's: {reason}. Pair the model's "
        "classes with the raster's in CLASS_CODES, as in {name}:1=10, {name}:2=20. If the codes "
        "mean the same as in training, set CLASS_CODES={name}.",
        name=band.predictor.name,
        path=band.source.path,
        reason=reason,
    )


def run_starts(codes: Floats) -> Floats:
    """The first of each run of equal codes. Cells beside each other mostly share their class."""
    return np.append(codes[:1], codes[1:][codes[1:] != codes[:-1]])


def require_few_new_classes(count: int, predictor: Predictor) -> None:
    """Refuse a layer that can hardly hold classes."""
    limits.require_at_most(
        count,
        limits.MAX_CLASSES,
        tr("new classes in the categorical predictor “{name}”", name=predictor.name),
        tr("Check that it is the right layer, and that it was not resampled by averaging."),
    )


def _as_answered(
    model: TunedModel, index: int, own: Mapping[float, str], pairs: ClassPairs
) -> dict[float, float]:
    """The model's code for each of the scenario's that the user or a shared name pairs."""
    predictor = model.samples.predictors[index]
    known = {code: predictor.label(code) for code in (*model.seen[index], *predictor.labels)}

    def code_of(typed: str | float, labels: Mapping[float, str]) -> float:
        by_name = {key: code for code, key in _keys(labels).items()}
        try:
            return by_name[key] if (key := label_key(str(typed))) in by_name else float(typed)
        except ValueError:
            return np.nan

    codes: dict[float, float] = {}
    for ours, theirs in pairs.items():
        target, code = code_of(ours, known), code_of(theirs, own)
        if target not in known or np.isnan(code) or code in codes:
            raise user_error(
                "Cannot use {name}:{ours}={theirs} in CLASS_CODES. Put one of the model's "
                "classes first ({classes}), and name each of the raster's classes once.",
                name=predictor.name,
                ours=ours,
                theirs=theirs,
                classes=listing(known.values(), 40),
            )
        codes[code] = target
    by_name = {key: code for code, key in _keys(predictor.labels).items()}
    codes = {code: by_name[key] for code, key in _keys(own).items() if key in by_name} | codes
    # The former code of a class that has moved means something else now.
    return {code: code + _UNNAMED for code in codes.values()} | codes


def _keys(labels: Mapping[float, str]) -> dict[float, str]:
    return {code: label_key(label) for code, label in labels.items()}


def _has_invented_codes(model: TunedModel, predictor: Predictor) -> bool:
    """Whether the classes were words in a table, which tuning numbered in order."""
    return bool(predictor.labels) and model.samples.grid is None


def _codes(model: TunedModel, index: int, names: Iterable[str]) -> dict[str, float]:
    """The model's code for each class name, and an unused one for each new name."""
    predictor, seen = model.samples.predictors[index], model.seen[index]
    # A model of format 1 may hold two spellings as two classes.
    exact = {predictor.label(code): code for code in (*seen, *predictor.labels)}
    known = {label_key(name): code for name, code in exact.items()}
    unused = max(exact.values()) + 1
    return {
        name: exact.get(name, known.setdefault(label_key(name), unused + n))
        for n, name in enumerate(sorted(set(names)))
    }


def _with_names(predictor: Predictor, codes: Mapping[str, float]) -> Predictor:
    return replace(predictor, labels={code: name for name, code in codes.items()})
