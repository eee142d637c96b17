"""What a table of occurrences says of its rows: their species, and whether they are usable."""

from collections import Counter
from dataclasses import dataclass
from pathlib import PurePath

import numpy as np

from nichetune.engine.core.arrays import Mask
from nichetune.engine.core.errors import NicheTuneError
from nichetune.engine.core.settings import Sampling
from nichetune.engine.core.text import listing, tr
from nichetune.engine.data.cleaning import Reason, Sieve
from nichetune.engine.data.crs import is_geographic
from nichetune.engine.data.tables import Table, name_key


@dataclass(frozen=True)
class Filters:
    """Which doubtful records to drop. A filter whose column is absent drops nothing."""

    fossils: bool = True
    captives: bool = True
    zero_zero: bool = True
    max_uncertainty: float = 10_000.0
    """In metres; 0 keeps all. Records that state no uncertainty are kept."""


NO_FILTERS = Filters(fossils=False, captives=False, zero_zero=False, max_uncertainty=0.0)


def filters_for(table: Table) -> Filters:
    """A plain table gets the default filters; a layer is taken as what the user chose to keep."""
    return Filters() if table.points is None else NO_FILTERS


def species_names(table: Table, field: str = "") -> list[str] | None:
    """Each row's species, or None if the table has no such column."""
    column = table.require(field)[0] if field else table.find("species", "scientificName")
    return None if column is None else table.texts(column)


def choose_species(table: Table, sampling: Sampling, sieve: Sieve) -> str:
    """Drop the rows of other species, and return the name of the one that is modelled."""
    names = species_names(table, sampling.species_field)
    wanted = " ".join(sampling.species.split())
    counts = Counter(names or ())
    if names is None or not any(counts):
        return wanted or PurePath(table.name).stem
    if wanted:
        alike = [name for name in counts if name_key(name) == name_key(wanted)]
        chosen = [wanted] if wanted in counts else alike
    else:
        chosen = list(counts)
    if len(chosen) != 1 and (wanted or not sampling.pool_species):
        found = listing(
            (f"{name or tr('(no name)')} ({count})" for name, count in sorted(counts.items())),
            most=60,
        )
        message = (
            tr(
                "{table} has no species named “{name}”. Set SPECIES to one of: {found}.",
                table=table.name,
                name=wanted,
                found=found,
            )
            if wanted
            else tr(
                "{table} holds {count} species: {found}. Set SPECIES to one of them, or set "
                "POOL_SPECIES to model them as one.",
                table=table.name,
                count=len(counts),
                found=found,
            )
        )
        raise NicheTuneError(" ".join([message, *table.encoding_advice(counts)]))
    if advice := table.encoding_advice(chosen):
        raise NicheTuneError(advice[0])
    sieve.drop(~np.isin(names, chosen), Reason.OTHER_SPECIES)
    return listing(sorted(name for name in chosen if name), most=3)


def _says(table: Table, columns: tuple[str, ...], words: set[str]) -> Mask:
    """Rows in which any of these columns holds one of the words, whatever its case and spacing."""
    found = np.zeros(len(table), dtype=bool)
    for column in filter(None, map(table.find, columns)):
        texts = table.texts(column)
        hits = {text for text in set(texts) if "".join(filter(str.isalnum, text)).lower() in words}
        found |= np.array([text in hits for text in texts], dtype=bool)
    return found


def absences(table: Table) -> Mask:
    """The rows that say that the species was not there."""
    status = ("occurrenceStatus", "presence", "present", "pa")
    return _says(table, status, {"absent", "absence", "0", "00", "false", "no"})


def drop_unusable(table: Table, filters: Filters, sieve: Sieve, are_records: bool = True) -> None:
    """Drop a located table's rows without a place, what the filters name, and absent records."""
    if are_records:
        sieve.drop(absences(table), Reason.ABSENCE)
    if filters.fossils:
        sieve.drop(_says(table, ("basisOfRecord",), {"fossilspecimen", "fossil"}), Reason.FOSSIL)
    if filters.captives:
        origin = ("basisOfRecord", "establishmentMeans", "degreeOfEstablishment")
        kept_by_people = {"livingspecimen", "managed", "captive", "cultivated"}
        captive = _says(table, origin, kept_by_people)
        sieve.drop(captive | _says(table, ("captive_cultivated",), {"true"}), Reason.CAPTIVE)
    if table.points is not None:
        x, y = table.points.T
        sieve.drop(np.isnan(x), Reason.NO_COORDINATES)
        if is_geographic(table.crs):
            sieve.drop((np.abs(x) > 360) | (np.abs(y) > 90), Reason.IMPOSSIBLE_COORDINATES)
            if filters.zero_zero and are_records:
                sieve.drop((x == 0) & (y == 0), Reason.ZERO_ZERO)
    column = table.find("coordinateUncertaintyInMeters")
    if column and filters.max_uncertainty > 0:
        sieve.drop(table.numbers(column) > filters.max_uncertainty, Reason.UNCERTAIN)
