"""A predictor whose values are in a column of the records and of the background."""

import numpy as np

from nichetune.engine.core.arrays import Floats
from nichetune.engine.core.errors import NicheTuneError, user_error
from nichetune.engine.core.numerals import is_number
from nichetune.engine.core.text import listing
from nichetune.engine.data.predictors import Predictor
from nichetune.engine.data.roles import label_key
from nichetune.engine.data.tables import Table

_NO_CLASS = {"", "-9999"}


def read_field(
    name: str, categorical: bool, tables: tuple[Table, Table]
) -> tuple[Predictor, list[Floats]]:
    """A predictor and its values in each table. Classes that are words are numbered in order."""
    columns = [(table, table.require(name)[0]) for table in tables]
    if not categorical:
        values = [table.numbers(column) for table, column in columns]
        if not all(np.isnan(column).all() for column in values):
            _require_same_units(name, *(column[~np.isnan(column)] for column in values))
            return Predictor(name), values
    labels = [table.labels(column) for table, column in columns]
    ours, theirs = (set(cells) - _NO_CLASS for cells in labels)
    has_words = any(map(_is_word, ours | theirs))
    if not has_words:
        return Predictor(name, categorical), [table.numbers(column) for table, column in columns]
    if not categorical:
        raise user_error("The column {name} holds words. Give it in CATEGORICAL_FIELDS.", name=name)
    for table, classes in zip(tables, (ours, theirs), strict=True):
        if advice := table.encoding_advice(classes):
            raise NicheTuneError(advice[0])
    # Such a predictor would tell them apart perfectly.
    if ours and theirs and set(map(label_key, ours)).isdisjoint(map(label_key, theirs)):
        raise user_error(
            "In the column {name}, the records and the background have no class in common: "
            "one has {ours}, and the other {theirs}. Spell the classes alike in both.",
            name=name,
            ours=listing(sorted(ours)),
            theirs=listing(sorted(theirs)),
        )
    spellings = {label_key(label): label for label in sorted(ours | theirs, reverse=True)}
    legend = {float(code): label for code, label in enumerate(sorted(spellings.values()))}
    by_key = {label_key(label): code for code, label in legend.items()}
    codes = {label: by_key[label_key(label)] for label in ours | theirs}
    values = [np.array([codes.get(label, np.nan) for label in cells]) for cells in labels]
    return Predictor(name, True, legend), values


def _require_same_units(name: str, ours: Floats, theirs: Floats) -> None:
    """Stop if the records lie wholly outside the background, and a change of units explains it."""
    if not (len(ours) and len(theirs)) or (
        ours.min() <= theirs.max() and ours.max() >= theirs.min()
    ):
        return
    for converted in (ours * 10, ours / 10, ours * 100, ours / 100, ours + 273.15, ours - 273.15):
        is_inside = np.mean((theirs.min() <= converted) & (converted <= theirs.max())) > 0.9
        if is_inside and 0.2 * theirs.std() < converted.std() < 2 * theirs.std():
            raise user_error(
                "The column {name} seems to be in other units in the records ({ours}) than in "
                "the background ({theirs}). Convert one of them.",
                name=name,
                ours=f"{ours.min():g} … {ours.max():g}",
                theirs=f"{theirs.min():g} … {theirs.max():g}",
            )


def _is_word(label: str) -> bool:
    return not is_number(label) and any(map(str.isalnum, label))
