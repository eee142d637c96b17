"""What each column of a table of records means: its name decides, or its content, or the user."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING

import numpy as np

from nichetune.engine.core import column_names as usual
from nichetune.engine.core.arrays import Floats, Mask
from nichetune.engine.core.column_names import bare, name_words, named
from nichetune.engine.core.errors import NicheTuneError, user_error
from nichetune.engine.core.numerals import is_number
from nichetune.engine.core.presence_codes import UNFIT, are_codes, state_of
from nichetune.engine.core.progress import Progress
from nichetune.engine.core.settings import Sampling
from nichetune.engine.core.text import listing, tr
from nichetune.engine.data.tables import Table, as_label, name_key

if TYPE_CHECKING:
    from nichetune.engine.data.coordinates import TableFormat

NONE = "none"
"""Given for a column, it says that the table has no such column."""

_OBSCURED_METRES = 30_000.0  # the diagonal of the 0.2° cell in which iNaturalist hides a record
_FIRST_ROWS = 200
_BINOMIAL = re.compile(r"[A-Z][a-z]*\.?[ _.][a-z-]+([aeiox]|[uie]s|um|[ae]ns|[eo]r|on)\b")
_TWO_WORDS = re.compile(r"[A-Z][a-z]+[ _][a-z]{3,}\b|[a-z]{3,}_[a-z]{3,}$")
_DISTANCE = re.compile(r"[<>~±≤≥= ]*(.*?\d) ?(k?m)?\.?", re.IGNORECASE)
_THOUSANDS = re.compile(r"[1-9]\d{0,2}([.,]\d{3})+")
_KILOMETRES = re.compile(r"(?<![a-z])km\b|km$|kil[oó]m", re.IGNORECASE)


@dataclass(frozen=True)
class Roles:
    """The columns that say what a row is of, whether it was found, and how well it is placed."""

    species: tuple[str, ...] = ()
    """One column, or those of genus and epithet."""
    presence: str = ""
    accuracy: tuple[str, ...] = ()


@dataclass(frozen=True)
class Known:
    """The columns that a run's other inputs explain."""

    predictors: Sequence[str] = ()
    """These have no role, whatever their names."""
    others: Sequence[str] = ()
    """These have a role only by name."""


NOTHING_KNOWN = Known()


def label_key(label: str) -> str:
    """The form in which class labels are compared: without case, spaces or Unicode variants."""
    words = unicodedata.normalize("NFKC", unicodedata.normalize("NFKC", label).casefold()).split()
    return re.sub(r"(?<!\d) | (?!\d)", "", " ".join(words))  # "1 2" is not "12"


def species_key(name: str) -> str:
    """The form in which a species is looked for: Aus_bus is Aus bus."""
    return name_key(unicodedata.normalize("NFC", name).replace("_", " "))


def coordinate_columns(names: Iterable[str], given: "TableFormat") -> tuple[str, str] | None:
    """The x and y columns among these names: the given ones if they are there, or usual ones."""
    names = list(names)
    exact = {name_key(name): name for name in reversed(names) if name.strip()}
    for xs, ys in (
        (usual.LONGITUDES, usual.LATITUDES),
        (usual.XS, usual.YS),
        (usual.LONGITUDES + usual.RARE_LONGITUDES, usual.LATITUDES + usual.RARE_LATITUDES),
    ):
        x = exact.get(name_key(given.x_field)) or next(iter(named(names, xs)), None)
        y = exact.get(name_key(given.y_field)) or next(iter(named(names, ys)), None)
        if x and y and x != y:
            return x, y
    return None


def find_roles(
    table: Table, given: "TableFormat", sampling: Sampling, known: Known, progress: Progress
) -> Roles:
    """Decide and log the roles of a table's columns. Where the table leaves one open, ask."""
    places = coordinate_columns(table.columns, given) or ()
    taken = set(map(name_key, [*known.predictors, *places]))
    free = [column for column in table.columns if name_key(column) not in taken]
    accuracy = _accuracy(table, given.accuracy_field, free)
    explained = set(map(name_key, [*known.others, *accuracy, *named(free, usual.STANDARD)]))
    unknown = [column for column in free if name_key(column) not in explained]

    species = _species(table, sampling, free, unknown)
    presence = _given(table, given.presence_field)
    if presence is None:
        presence = _presence_by_name(table, free, "" if species else sampling.species)
        # Blanks among a download's presences may be rows that the user added.
        is_complete = presence and (
            all(table.texts(presence[0])) or are_codes(_values(table, presence[0]), True)
        )
        if not (known.predictors or known.others) and _is_swd(table, species, places):
            unknown = [c for c in unknown if name_words(c) & usual.PRESENCE_WORDS]
        if not is_complete:
            _require_no_codes(table, [c for c in unknown if c not in (*species, *presence)])
    roles = Roles(species, "".join(presence), accuracy)
    progress.tell(
        "Columns of {table}: species: {species}; presence: {presence}; accuracy: {accuracy}.",
        table=table.name,
        species=listing(species) or tr("no column"),
        presence=roles.presence or tr("no column"),
        accuracy=listing(accuracy) or tr("no column"),
    )
    return roles


def background_roles(table: Table, given: "TableFormat", known: Known = NOTHING_KNOWN) -> Roles:
    """Of a background's columns only accuracy matters, and it need not have the records' one."""
    taken = set(map(name_key, known.predictors))
    free = [column for column in table.columns if name_key(column) not in taken]
    return Roles(accuracy=_accuracy(table, given.for_other(table).accuracy_field, free))


def _given(table: Table, field: str) -> tuple[str, ...] | None:
    """The column that the user named; none if they said so; None if they said nothing."""
    if name_key(field) == NONE:
        return ()
    return tuple(table.require(field)) if field.strip() else None


def _values(table: Table, column: str) -> Counter[str]:
    """How often each value occurs, without blanks."""
    values = Counter[str]()
    for cell, count in Counter(table.columns[column]).items():
        values[as_label(cell)] += count
    del values[""], values["-9999"]
    return values


def _first_values(table: Table, column: str) -> Counter[str]:
    """Enough values to rule a column out without reading it all."""
    one = Table(table.name, {column: table.columns[column]})
    return _values(one.take(np.arange(min(len(table), _FIRST_ROWS))), column)


def _is_figure(text: str) -> bool:
    """A number, a date or a time."""
    return not re.search(r"[^\W\d_eE]", text) and any(map(str.isdigit, text))


def _is_swd(table: Table, species: Sequence[str], places: Sequence[str]) -> bool:
    """Whether a table is Maxent's samples with data: species, x, y, and then only predictors."""
    columns = list(table.columns)
    rest = [column for column in columns[3:] if not name_words(column) & usual.NOT_PREDICTOR_WORDS]
    return columns[:3] == [*species, *places] and len(rest) > 2 and not _text_columns(table, rest)


def species_names(table: Table, roles: Roles) -> list[str] | None:
    """Each row's species, or None if the table has no such column."""
    parts = [table.texts(column) for column in roles.species]
    if len(parts) < 2:
        return parts[0] if parts else None
    return [" ".join(filter(None, row)) for row in zip(*parts, strict=True)]


def mentions(table: Table, species: str) -> bool:
    """Whether a species is named by a column, or in one."""
    columns = named(table.columns, usual.SPECIES) or _text_columns(table, table.columns)
    return bool(_titled(table.columns, species) or _holding(table, columns, species))


def _titled(columns: Iterable[str], species: str) -> list[str]:
    return named(columns, [bare(species)]) if bare(species) else []


def _text_columns(table: Table, columns: Iterable[str]) -> list[str]:
    def has_text(column: str) -> bool:
        return not all(map(_is_figure, _first_values(table, column) or _values(table, column)))

    return list(filter(has_text, columns))


def _holding(table: Table, columns: Iterable[str], species: str) -> list[str]:
    key = species_key(species)
    return [c for c in columns if key and key in map(species_key, set(table.texts(c)))]


def _species(
    table: Table, sampling: Sampling, free: list[str], unknown: list[str]
) -> tuple[str, ...]:
    if (given := _given(table, sampling.species_field)) is not None:
        return given
    wanted = sampling.species.strip()
    # A column "sp" may also hold ones and zeros, or a measurement.
    columns = [
        column
        for column in named(free, usual.SPECIES)
        if (values := _values(table, column))
        and set(values) != {"0", "1"}
        and not all(is_number(value) and not value.isdigit() for value in values)
    ]
    if columns:
        return _with_genus(table, [*_holding(table, columns, wanted), *columns][0], free)
    texts = _text_columns(table, free)
    if columns := _holding(table, free if wanted.isdigit() else texts, wanted):
        rows = {
            tuple(species_key(t) == species_key(wanted) for t in table.texts(c)) for c in columns
        }
        if len(rows) > 1:
            raise _several_species(table, columns)
        return (columns[0],)
    if _titled(free, wanted):  # a survey with a column for each species
        return ()
    doubtful = [c for c in named(free, usual.SPECIES_NUMBERS) if len(_values(table, c)) > 1]
    for column in (c for c in texts if c in unknown):
        values, words = _values(table, column), name_words(column)
        if len(values) < 2 or are_codes(values):
            continue
        is_own = words & set(usual.SPECIES) and words.isdisjoint(usual.OTHER_SPECIES_WORDS)
        is_other = bool(words & usual.NOT_SPECIES_WORDS) and not is_own
        binomials = sum(bool(_BINOMIAL.match(value.replace("_", " "))) for value in values)
        if binomials > 0.7 * len(values) and not is_other:
            return (column,)
        # Maxent takes the first column as the species, whatever its name.
        is_likely = words & usual.SPECIES_WORDS or column == next(iter(table.columns))
        is_likely = is_likely or sum(bool(_TWO_WORDS.match(v)) for v in values) > 0.7 * len(values)
        is_likely = is_likely or (free == [column] and _may_be_names(column, values))
        repeats = values.total() - len(values)
        if not is_other and ((wanted and repeats) or (is_likely and repeats >= len(values))):
            doubtful.append(column)
    if doubtful and not sampling.pool_species:
        raise _several_species(table, doubtful)
    return ()


def _may_be_names(column: str, values: Counter[str]) -> bool:
    names = (*usual.COUNTS, *usual.PRESENCE_WORDS, *usual.ABSENCE)
    has_role = bare(column) in names or usual.MAYBE_ACCURACY.fullmatch(bare(column))
    return not has_role and max(map(len, values)) > 2


def _with_genus(table: Table, column: str, free: list[str]) -> tuple[str, ...]:
    """An epithet alone would merge Salix alba with Abies alba."""
    for genus in named(free, usual.GENERA)[:1]:
        rows = set(zip(table.texts(genus), table.texts(column), strict=True))
        epithets = [name for first, name in rows if first and name.isalpha() and name.islower()]
        if len(set(epithets)) < len(epithets):
            return genus, column
    return (column,)


def _several_species(table: Table, columns: list[str]) -> NicheTuneError:
    return user_error(
        "{table} may hold several species, in {columns}. Set SPECIES_FIELD to the column of "
        "species, or to “none” if all rows are of one.",
        table=table.name,
        columns=listing(f"{c} ({listing(sorted(_values(table, c)), most=5)})" for c in columns),
    )


def _presence_by_name(table: Table, free: list[str], species: str) -> tuple[str, ...]:
    for own in _titled(free, species):
        if are_codes(_values(table, own), amounts=True):
            return (own,)
    columns = [c for c in named(free, usual.PRESENCE + usual.ABSENCE, False) if _values(table, c)]
    for column in named(free, usual.MAYBE_PRESENCE):
        values = _values(table, column)
        fitting = sum(count for text, count in values.items() if state_of(text) != UNFIT)
        if 2 * fitting > values.total() and len(values) < min(10, values.total()):
            columns += [] if column in columns else [column]
    if not columns:
        columns = [c for c in named(free, usual.COUNTS, False) if "0" in _values(table, c)]
    unchecked = np.zeros(len(table), dtype=bool)
    absent = {(presences(table, column, unchecked) == 0).tobytes() for column in columns}
    # 1 and 2 may be counts, or yes and no.
    if len(absent) > 1 or (columns and set(_values(table, columns[0])) == {"1", "2"}):
        raise _which_presence(table, columns)
    return tuple(columns[:1])


def _require_no_codes(table: Table, columns: list[str]) -> None:
    found = []
    for column in columns:
        words, first = name_words(column), _first_values(table, column)
        amounts = bool(words & usual.AMOUNT_WORDS)
        fitting = sum(
            n for text, n in first.items() if state_of(text, amounts) != UNFIT or text == "-1"
        )
        is_other = words & usual.NOT_PRESENCE_WORDS and words.isdisjoint(usual.PRESENCE_WORDS)
        if (
            not is_other
            and (2 * fitting >= first.total() or len(first) < 6)
            and are_codes(_values(table, column), amounts)
        ):
            found.append(column)
    if found:
        raise _which_presence(table, found)


def _which_presence(table: Table, columns: list[str]) -> NicheTuneError:
    return user_error(
        "{table} may mark presences and absences, in {columns}. Set PRESENCE_FIELD to the "
        "column that does (0 is an absence, and any count a presence), or to “none” if every "
        "row is a presence.",
        table=table.name,
        columns=listing(f"{c} ({listing(sorted(_values(table, c)), most=4)})" for c in columns),
    )


def presences(table: Table, column: str, checked: Mask) -> Floats:
    """1 for each presence, 0 for each absence, and NaN where the column does not say.

    A `checked` row whose value is neither stops the run.
    """
    if not column:
        return np.ones(len(table))
    texts = table.labels(column)
    amounts = bool(name_words(column) & usual.AMOUNT_WORDS) or bare(column) in usual.COUNTS
    states = {text: state_of(text, amounts) for text in set(texts)}
    if bare(column) in usual.ABSENCE:  # 1 and yes then mean absent
        flipped = (t for t, state in states.items() if state >= 0 and t[0] not in "PApa")
        states |= {text: 1 - states[text] for text in flipped}
    # Darwin Core and eBird list what was found, and leave these blank.
    is_standard = named([column], ("occurrencestatus", *usual.STANDARD_COUNTS))
    states[""] = states["-9999"] = 1.0 if is_standard and bare(column) != "occurrence" else np.nan
    found = np.array(list(map(states.__getitem__, texts)), dtype=float)
    for row in np.flatnonzero(checked & (found == UNFIT))[:1].tolist():
        raise user_error(
            "{table}, row {row}, column {column}: “{text}” is neither a presence nor an "
            "absence. Write 1 or 0, or set PRESENCE_FIELD to another column or to “none”.",
            table=table.name,
            row=table.line(row),
            column=column,
            text=texts[row],
        )
    return found


def _accuracy(table: Table, field: str, free: list[str]) -> tuple[str, ...]:
    if (given := _given(table, field)) is not None:
        return given
    columns = named(free, usual.ACCURACY, False)
    cut = named(free, [*usual.ACCURACY, "uncertainty", "incertidumbre", "locationaccuracy"])
    for column in free:
        name = usual.MAYBE_ACCURACY.fullmatch(bare(column))
        if not (name or column in cut) or column in columns or _is_privacy(table, column):
            continue
        values = [text for text in _values(table, column) if any(map(str.isdigit, text))]
        others = [text for text in values if not is_number(_figure_and_unit(text)[0])]
        if others and (not name or name["sure"]):
            raise user_error(
                "{table}, column {column}: “{text}” is not an accuracy in metres. Write "
                "numbers, or set ACCURACY_FIELD to another column or to “none”.",
                table=table.name,
                column=column,
                text=others[0],
            )
        # GBIF's coordinatePrecision is in degrees.
        columns += [column] if values and not others and bare(column) not in usual.STANDARD else []
    hidden = [c for c in named(free, ["coordinatesobscured"]) if _is_privacy(table, c)]
    return (*columns, *(hidden or named(free, ["geoprivacy", "taxongeoprivacy"])))


def _is_privacy(table: Table, column: str) -> bool:
    """A shapefile cuts coordinates_obscured and coordinateUncertaintyInMeters to the same name."""
    if named([column], ["geoprivacy", "taxongeoprivacy"]):
        return True
    is_flag = set(map(bare, _first_values(table, column))) <= {"true", "false", "0", "1"}
    return is_flag and bool(named([column], ["coordinatesobscured"]))


def uncertainties(table: Table, roles: Roles) -> Floats:
    """Each row's greatest uncertainty in metres; 0 where it states none."""
    metres = np.zeros(len(table))
    for column in roles.accuracy:
        if _is_privacy(table, column):
            own = _OBSCURED_METRES * says(table, [column], {"true", "1", "obscured", "private"})
        else:
            own = _metres(table, column)
        metres = np.fmax(metres, own)
    return metres


def _figure_and_unit(text: str) -> tuple[str, str]:
    found = _DISTANCE.fullmatch(text)
    return (found[1], (found[2] or "").lower()) if found else (text, "")


def _metres(table: Table, column: str) -> Floats:
    """A column of distances, whose unit is in its cells or its name."""
    texts = table.texts(column)
    parts = {text: _figure_and_unit(text) for text in set(texts)}
    own = "km" if _KILOMETRES.search(column) else "m"
    factors = {text: 1000 if (unit or own) == "km" else 1 for text, (_, unit) in parts.items()}
    figures = {text: figure for text, (figure, _) in parts.items()}
    # Beside a plain 250, no program writes 31 as 31.000: that is a thousands separator.
    if max(factors.values(), default=1) == 1 and any(map(str.isdigit, figures.values())):
        marked = [figure for figure in figures.values() if re.search(r"\d[.,]\d", figure)]
        if all(map(_THOUSANDS.fullmatch, marked)) and any(f.endswith("0") for f in marked):
            figures = {text: re.sub("[.,]", "", figure) for text, figure in figures.items()}
    plain = table.with_columns({column: list(map(figures.__getitem__, texts))})
    return plain.numbers(column) * np.fromiter(map(factors.__getitem__, texts), float)


def says(table: Table, columns: Iterable[str], words: set[str]) -> Mask:
    """Rows in which any of these columns holds one of the words, whatever its case and spacing."""
    found = np.zeros(len(table), dtype=bool)
    for cells in map(table.columns.__getitem__, columns):
        if hits := {cell for cell in set(cells) if bare(as_label(cell)) in words}:
            found |= np.fromiter(map(hits.__contains__, cells), bool, len(cells))
    return found
