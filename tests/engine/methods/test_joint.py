import json
from dataclasses import replace

import numpy as np
import pytest

from nichetune.engine.core.errors import NicheTuneError
from nichetune.engine.data.predictors import Predictor
from nichetune.engine.methods.joint import JointMaxent
from nichetune.engine.methods.joint_network import UNITS, Layers
from nichetune.engine.methods.joint_training import Encoding, Networks
from nichetune.engine.samples.training import DistinctRows
from tests.helpers import Log

METHOD = JointMaxent()


@pytest.fixture
def training():
    random = np.random.default_rng(0)
    values = np.column_stack([random.normal(20, 5, 60), random.integers(3, size=60), np.ones(60)])
    predictors = [Predictor("heat"), Predictor("cover", True), Predictor("constant")]
    rows = DistinctRows.of(predictors, values[:10], values[10:], random.uniform(0.5, 2, 50))
    shapes = [(5, UNITS), (UNITS, UNITS), UNITS, (UNITS, 1)]
    members = tuple(Layers(*(random.normal(0, 0.2, size) for size in shapes)) for _ in range(3))
    networks = Networks(Encoding.of(rows, np.ones(60, bool)), members)
    return replace(rows.training(True), pretrained=networks)


def fitted(training):
    ((_, fit),) = METHOD.fit(training, [], Log())
    return fit


def test_raw_output_sums_to_one_over_the_weighted_background(training):
    fit = fitted(training)
    raw = np.exp(fit.log_raw)
    assert raw @ training.background == pytest.approx(1)
    assert fit.model.entropy == pytest.approx(-(raw * fit.log_raw) @ training.background)


def test_the_stored_numbers_alone_give_the_predictions(training):
    state = json.loads(json.dumps(METHOD.dump(fitted(training).model)))
    ((place, centre, spread),), ((low,), (high,)) = state["scaled"], state["ranges"]
    assert (place, state["classes"]) == (0, [[1, 0], [1, 1], [1, 2]])

    def by_hand(heat, cover):
        inputs, scores = [(heat - centre) / spread, *(cover == np.arange(3)), 1], []
        for net in state["networks"]:
            hidden = np.maximum(np.dot(inputs, net["first"]), 0)
            features = hidden + np.maximum(hidden @ net["second"] + net["bias"], 0)
            scores.append(features @ net["output"])
        return np.mean(scores) + state["offset"]

    model, sites = METHOD.load(state, 3), np.array([[18.0, 1, 1], [90, 0, 5], [-40, 7, 1]])
    free, clamped = (METHOD.batch_predictor([model], clamp)(sites)[0] for clamp in (False, True))
    assert free == pytest.approx([by_hand(18, 1), by_hand(90, 0), by_hand(-40, 7)])
    assert clamped == pytest.approx([by_hand(18, 1), by_hand(high, 0), by_hand(low, 7)])
    assert sites[1, 0] == 90


@pytest.mark.parametrize(
    "damage",
    [
        lambda state: state["networks"].clear(),
        lambda state: state["networks"][1]["first"].pop(),
        lambda state: state["networks"][0].pop("bias"),
        lambda state: state["networks"][2]["second"][3].pop(),
        lambda state: state["networks"][0].update(output=[[np.nan]] * UNITS),
        lambda state: state["networks"][0].update(bias=[1e300] * UNITS),
        lambda state: state.update(scaled=[[3, 20, 5]]),
        lambda state: state.update(scaled=[[0, 20, 0]]),
        lambda state: state.update(classes=[[-1, 0], [1, 1], [1, 2]]),
        lambda state: state["ranges"].reverse(),
        lambda state: state.update(offset=None),
    ],
)
def test_damaged_numbers_are_refused(training, damage):
    state = METHOD.dump(fitted(training).model)
    damage(state)
    with pytest.raises((ValueError, TypeError, LookupError)):
        METHOD.load(state, 3)


def test_it_cannot_be_fitted_to_one_species(training):
    with pytest.raises(NicheTuneError, match="all species at once"):
        fitted(replace(training, pretrained=None))
