"""Joint Maxent as a method. `tunespecies` trains its networks; a fit here only normalises them."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import asdict, dataclass, replace
from typing import Any

import numpy as np

from nichetune.engine.core import citations as cite
from nichetune.engine.core.arrays import Floats
from nichetune.engine.core.progress import Progress
from nichetune.engine.core.rounding import DECIMALS, Span, widened
from nichetune.engine.core.scales import MaxentScale
from nichetune.engine.core.settings import Rule, Tuning
from nichetune.engine.core.text import tr
from nichetune.engine.methods.base import (
    BatchPredictor,
    Candidate,
    Failure,
    Fit,
    Method,
    needs_all_species,
)
from nichetune.engine.methods.joint_network import UNITS, Layers
from nichetune.engine.methods.joint_training import N_NETWORKS, Encoding, Networks
from nichetune.engine.samples.samples import Samples
from nichetune.engine.samples.training import TrainingSet

_CANDIDATE = Candidate("joint")
_LARGEST_WEIGHT = 1e3  # training cannot reach this, and far larger ones would overflow


@dataclass(frozen=True, eq=False)
class JointModel:
    """One species' copy of the shared layers, with its own output."""

    networks: Networks
    ranges: Floats
    """The lowest and the highest training value (rows) of each scaled predictor (columns)."""
    offset: float = 0.0
    entropy: float = 0.0

    def log_raw(self, values: Floats, clamp: bool) -> Floats:
        """At each row of values."""
        if clamp:
            values, places = values.astype(float), _scaled_places(self.networks)
            values[:, places] = values[:, places].clip(*self.ranges)
        return self.networks.scores(values) + self.offset


def _scaled_places(networks: Networks) -> list[int]:
    return [place for place, _, _ in networks.encoding.scaled]


class JointMaxent(Method[JointModel]):
    """Maxent on features that are learnt from all species together."""

    technique = "joint maxent (neural network)"
    extrapolates = True
    rule = Rule.DEFAULT_SETTINGS

    def candidates(self, tuning: Tuning) -> list[Candidate]:
        """It has no settings to tune."""
        return [_CANDIDATE]

    def default_candidate(self, n_records: int) -> Candidate:
        """The only one."""
        return _CANDIDATE

    def is_joint(self, tuning: Tuning) -> bool:
        """Always."""
        return True

    def fit(
        self, training: TrainingSet, candidates: Sequence[Candidate], progress: Progress
    ) -> Iterator[tuple[Candidate, Fit | Failure]]:
        """Make raw output sum to 1 over this species' own training background."""
        networks: Networks | None = training.pretrained
        if networks is None:
            raise needs_all_species()
        values, is_background = training.rows.values, training.background > 0
        trained = values[is_background | (training.presences > 0)][:, _scaled_places(networks)]
        model = JointModel(networks, np.array([trained.min(axis=0), trained.max(axis=0)]))
        scores, weights = model.log_raw(values, True), training.background[is_background]
        offset = -float(np.logaddexp.reduce(scores[is_background] + np.log(weights)))
        log_raw = scores + offset
        entropy = -float((np.exp(log_raw[is_background]) * log_raw[is_background]) @ weights)
        yield _CANDIDATE, Fit(replace(model, offset=offset, entropy=entropy), log_raw)

    def batch_predictor(self, models: Sequence[JointModel], clamp: bool) -> BatchPredictor:
        """Each model on its own."""
        return lambda values: np.array([model.log_raw(values, clamp) for model in models])

    def scale(self, model: JointModel) -> MaxentScale:
        """Cloglog or logistic."""
        return MaxentScale(model.entropy)

    def rounded(self, model: JointModel, seen: Sequence[Span], samples: Samples) -> JointModel:
        """Only the ends of the ranges are the values of single points."""
        pairs = zip(model.ranges.T, _scaled_places(model.networks), strict=True)
        ranges = np.array([widened(ends, seen[place]) for ends, place in pairs]).reshape(-1, 2).T
        offset, entropy = round(model.offset, DECIMALS), round(model.entropy, DECIMALS)
        return JointModel(model.networks, ranges, offset, entropy)

    def dump(self, model: JointModel) -> dict[str, Any]:
        """The encoding, each network's weights by layer, and the species' own numbers."""
        networks = [
            {name: part.tolist() for name, part in layers._asdict().items()}
            for layers in model.networks.members
        ]
        own = {"ranges": model.ranges.tolist(), "offset": model.offset, "entropy": model.entropy}
        return {**asdict(model.networks.encoding), "networks": networks, **own}

    def load(self, state: Mapping[str, Any], n_predictors: int) -> JointModel:
        """Read and check what `dump` wrote."""
        scaled = np.array(state["scaled"], dtype=float).reshape(len(state["scaled"]), 3)
        classes = np.array(state["classes"], dtype=float).reshape(len(state["classes"]), 2)
        ranges = np.array(state["ranges"], dtype=float).reshape(2, len(scaled))
        members = tuple(
            Layers(*(np.array(network[name], dtype=float) for name in Layers._fields))
            for network in state["networks"]
        )
        offset, entropy = float(state["offset"]), float(state["entropy"])
        shapes = [(len(scaled) + len(classes) + 1, UNITS), (UNITS, UNITS), (UNITS,), (UNITS, 1)]
        if not (
            len(members) == N_NETWORKS
            and all([part.shape for part in layers] == shapes for layers in members)
            and all((abs(part) < _LARGEST_WEIGHT).all() for layers in members for part in layers)
            and np.isfinite([*scaled.flat, *classes.flat, *ranges.flat, offset, entropy]).all()
            and np.isin([*scaled[:, 0], *classes[:, 0]], range(n_predictors)).all()
            and (scaled[:, 2] > 0).all()
            and (ranges[0] <= ranges[1]).all()
        ):
            raise ValueError("networks")
        encoding = Encoding(
            tuple((int(place), centre, spread) for place, centre, spread in scaled.tolist()),
            tuple((int(place), code) for place, code in classes.tolist()),
        )
        return JointModel(Networks(encoding, members), ranges, offset, entropy)

    def sentence(self, program: str) -> str:
        """With the paper on DeepMaxent, and how the folds differ from one species' own."""
        return tr(
            "We fitted a joint Maxent model (after {paper}) with {program}: the mean of {count} "
            "neural networks, whose two hidden layers of {units} units were shared by all species "
            "in the study. Any folds were made from the records of all species together, so that "
            "no withheld record trained the shared layers.",
            paper=cite.DEEP_MAXENT,
            program=program,
            count=N_NETWORKS,
            units=UNITS,
        )

    def short_name(self, candidate: Candidate) -> str:
        """The method's own name."""
        return tr("joint Maxent")

    def scale_sentence(self) -> str:
        """Cloglog is the scale of every figure."""
        return tr("Suitability is cloglog output.")
