"""Training joint Maxent's networks on all species, in full and without each fold."""

from dataclasses import dataclass, replace

import numpy as np

from nichetune.engine.core import limits
from nichetune.engine.core.arrays import Floats, Ints, Mask
from nichetune.engine.core.progress import Progress
from nichetune.engine.core.text import tr
from nichetune.engine.core.threads import mapped
from nichetune.engine.methods.joint_network import Layers, Sites, train
from nichetune.engine.partition.folds import Folds
from nichetune.engine.samples.samples import Samples
from nichetune.engine.samples.training import EVERY, DistinctRows

N_NETWORKS = 3
_SITES_AT_ONCE = 1024


@dataclass(frozen=True, eq=False)
class Community:
    """The samples of all species, end to end. Species that share a background share its points."""

    samples: Samples
    species: Ints
    """Each record's species."""
    backgrounds: Ints
    """The background that each background point belongs to."""
    background_of: Ints
    """Each species' background."""


@dataclass(frozen=True)
class Encoding:
    """How predictor values become a network's inputs."""

    scaled: tuple[tuple[int, float, float], ...]
    """(predictor, centre, spread)."""
    classes: tuple[tuple[int, float], ...]
    """(predictor, class). A class that training did not see sets none of these inputs."""

    @classmethod
    def of(cls, rows: DistinctRows, used: Mask) -> "Encoding":
        """Standardise over some of the rows, and leave out what is constant there."""
        scaled, classes = [], []
        for place, is_class, column in zip(
            rows.source.tolist(), rows.categorical, rows.columns[:, used], strict=True
        ):
            if np.ptp(column) and is_class:
                classes += [(place, code) for code in np.unique(column).tolist()]
            elif np.ptp(column):
                # Rounded, since an exact mean over known sites would give away an unknown one.
                spread = float(f"{column.std():.3g}")
                scaled.append((place, round(float(column.mean()) / spread, 1) * spread, spread))
        return cls(tuple(scaled), tuple(classes))

    def __call__(self, values: Floats) -> Floats:
        """One site a row; the last input is a constant."""
        inputs = [(values[:, place] - centre) / spread for place, centre, spread in self.scaled]
        inputs += [values[:, place] == code for place, code in self.classes]
        return np.column_stack([*inputs, np.ones(len(values))])


@dataclass(frozen=True, eq=False)
class Networks:
    """Networks that differ only in their seeds. Their scores are averaged."""

    encoding: Encoding
    members: tuple[Layers, ...]

    def of_species(self, species: int) -> "Networks":
        """With one species' output only."""
        own = (layers._replace(output=layers.output[:, [species]]) for layers in self.members)
        return replace(self, members=tuple(own))

    def scores(self, values: Floats) -> Floats:
        """The first species' log(raw) at each row of values, up to a constant."""
        total = np.zeros(len(values))
        for start in range(0, len(values), _SITES_AT_ONCE):
            part = slice(start, start + _SITES_AT_ONCE)
            inputs = self.encoding(values[part])
            for layers in self.members:
                total[part] += layers.scores(inputs)[:, 0]
        return total / len(self.members)


def train_networks(
    community: Community, folds: Folds, seed: int, progress: Progress
) -> dict[str | None, Networks]:
    """The networks of each fold by its label, and those of all records under None."""
    remedy = tr("Use fewer folds.")
    limits.require_at_most(len(folds.labels), limits.MAX_JOINT_FOLDS, tr("folds"), remedy)
    rows = community.samples.distinct_rows()
    parts: dict[str | None, tuple[Mask | slice, Mask | slice]] = {None: (EVERY, EVERY)}
    for split in folds.splits():
        if split.can_train:
            parts[split.label] = split.training_records, split.training_background
    seeds = np.random.SeedSequence(seed).generate_state(N_NETWORKS).tolist()

    def work(label: str | None) -> Networks:
        encoding, sites = _sites(community, rows, *parts[label])
        return Networks(encoding, tuple(train(sites, each, progress) for each in seeds))

    return dict(zip(parts, mapped(work, parts, progress), strict=True))


def _sites(
    community: Community, rows: DistinctRows, records: Mask | slice, background: Mask | slice
) -> tuple[Encoding, Sites]:
    """Nothing here depends on a withheld point: not the scaling, nor the sites' numbers."""
    from scipy.sparse import csr_matrix

    size, n_species = rows.columns.shape[1], len(community.background_of)
    present, available = rows.records[records], rows.background[background]
    counts = csr_matrix(
        (np.ones(len(present)), (present, community.species[records])),
        (size, n_species),
        np.float32,
    )
    weights = community.samples.background.repeats[background]
    backgrounds = csr_matrix(
        (weights, (available, community.backgrounds[background])),
        (size, community.background_of.max() + 1),
        np.float32,
    )
    used = np.bincount(np.append(present, available), minlength=size) > 0
    encoding = Encoding.of(rows, used)
    inputs = encoding(rows.values[used]).astype(np.float32)
    return encoding, Sites(inputs, counts[used], backgrounds[used], community.background_of)
