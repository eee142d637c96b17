"""Small runs, and the parts of the report that their tests read."""

from dataclasses import replace

import numpy as np

from nichetune.engine.core.settings import Partitioning, Sampling, Tuning
from nichetune.engine.data.tables import Table
from nichetune.engine.report import choice
from nichetune.engine.report.cautions import cautions
from nichetune.engine.report.methods_text import methods_paragraphs
from nichetune.engine.workflows.tune import tune

SMALL = Tuning(feature_classes=("L",), multipliers=(1, 2))


def tuned(study, species="montana", tuning=SMALL, n_background=300, **partitioning):
    sampling = Sampling(species=f"Virtualis {species}", n_background=n_background)
    return tune(study, tuning, Partitioning(**partitioning), sampling)


def headlines(model):
    return " ".join(headline for headline, _ in cautions(model))


def lead(model):
    return choice.lead(model, 0).markup


def points(samples, name, **more):
    columns = {f"v{i}": values.tolist() for i, values in enumerate(samples.values.T[:2])}
    xy = np.column_stack([samples.x, samples.y])
    return Table(name, columns | more, points=xy, crs="EPSG:4326")


def scored(model, **scores):
    """The model with other scores for its selected candidate."""
    changed = replace(model.selected, scores={**model.selected.scores, **scores})
    outcomes = tuple(changed if o is model.selected else o for o in model.outcomes)
    return replace(model, outcomes=outcomes)


def methods_paragraph(*args):
    return " ".join(methods_paragraphs(*args))
