"""One class and one line make a method, as docs/architecture.md says."""

import sys
import types
from dataclasses import asdict, dataclass

import numpy as np

from nichetune.engine.core.settings import Sampling, Tuning
from nichetune.engine.methods import registry
from nichetune.engine.methods.base import Candidate, Fit, Method
from nichetune.engine.report import command, methods_text
from nichetune.engine.store.model_file import write_model
from nichetune.engine.workflows.predict import predict
from nichetune.engine.workflows.report import report
from nichetune.engine.workflows.tune import tune
from tests.helpers import read_tif


@dataclass(frozen=True)
class Bell:
    centre: float
    offset: float
    entropy: float
    ncoef: int = 1
    violation: None = None

    def log_raw(self, values):
        return self.offset - (values[:, 0] - self.centre) ** 2 / 18


class Distance(Method):
    def candidates(self, tuning):
        return [Candidate("mean"), Candidate("median")]

    def default_candidate(self, n_records):
        return Candidate("mean")

    def fit(self, training, candidates, progress):
        values = training.rows.values
        for candidate in candidates:
            centre = getattr(np, candidate.settings)(values[:, 0].repeat(training.presences))
            mass = np.exp(Bell(centre, 0, 0).log_raw(values))
            total = mass @ training.background
            raw = mass / total
            model = Bell(
                float(centre),
                float(-np.log(total)),
                float(-raw * np.log(raw) @ training.background),
            )
            yield candidate, Fit(model, model.log_raw(values))

    def batch_predictor(self, models, clamp):
        return lambda values: np.array([model.log_raw(values) for model in models])

    def dump(self, model):
        return asdict(model)

    def load(self, state, n_predictors):
        return Bell(**state)


def test_a_new_method_gets_folds_a_model_file_maps_and_a_report(
    study, example, tmp_path, monkeypatch
):
    listed = registry.listed_methods() | {"distance": ("Distance", "distance.Distance")}
    for user in (registry, command, methods_text):
        monkeypatch.setattr(user, "listed_methods", lambda: listed)
    module = types.SimpleNamespace(Distance=Distance, __spec__=None)
    monkeypatch.setitem(sys.modules, "nichetune.engine.methods.distance", module)

    model = tune(
        study, Tuning("distance"), sampling=Sampling("Virtualis montana", n_background=500)
    )
    assert min(model.results.columns["auc_val_avg"]) > 0.8
    write_model(model, tmp_path / "m.nichetune")
    predict(tmp_path / "m.nichetune", [example.climate, example.soil], tmp_path / "map.tif")
    bell = model.selected.model
    raw = np.exp(bell.offset - (read_tif(example.climate) - bell.centre) ** 2 / 18)
    expected = 1 - np.exp(-raw * np.exp(bell.entropy))
    np.testing.assert_allclose(read_tif(tmp_path / "map.tif"), expected, atol=1e-6)
    report(tmp_path / "m.nichetune", tmp_path / "report.html")
    assert "“Distance”" in (tmp_path / "report.html").read_text(encoding="utf-8")
