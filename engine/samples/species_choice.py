"""Which rows of a table are of the species that is modelled."""

from collections import Counter
from pathlib import PurePath

import numpy as np

from nichetune.engine.core.errors import NicheTuneError
from nichetune.engine.core.settings import Sampling
from nichetune.engine.core.text import listing, tr
from nichetune.engine.data.roles import Roles, species_key, species_names
from nichetune.engine.data.tables import Table
from nichetune.engine.samples.tally import Reason, RowFilter


def choose_species(table: Table, roles: Roles, sampling: Sampling, row_filter: RowFilter) -> str:
    """Drop the rows of other species, and return the name of the one that is modelled."""
    names = species_names(table, roles)
    wanted = " ".join(sampling.species.split())
    counts = Counter(names or ())
    if names is None or not any(counts):
        return wanted or PurePath(table.name).stem
    if wanted:
        alike = [name for name in counts if species_key(name) == species_key(wanted)]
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
    if len(chosen) < len(counts):
        row_filter.drop(np.array([name != chosen[0] for name in names]), Reason.OTHER_SPECIES)
    return listing(sorted(name for name in chosen if name), most=3)
