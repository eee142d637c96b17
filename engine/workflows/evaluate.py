"""Evaluate a saved model against independent records, with or without absences."""

from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from nichetune.engine.core.arrays import Floats
from nichetune.engine.core.blas import single_threaded_blas
from nichetune.engine.core.errors import user_error
from nichetune.engine.core.files import PathLike
from nichetune.engine.core.progress import LOGGED, Progress
from nichetune.engine.core.settings import DEFAULT_SEED, MAX_ROC_OMISSION, ROC_OMISSION, Sampling
from nichetune.engine.core.text import tr
from nichetune.engine.data.coordinates import TableFormat
from nichetune.engine.data.table_reader import AUTOMATIC, TableSource, read_table
from nichetune.engine.data.tables import Table
from nichetune.engine.evaluation import independent
from nichetune.engine.evaluation.scoring import ranked_scores, sorted_scores
from nichetune.engine.maps.matching import BY_NAME, Matching
from nichetune.engine.maps.sites import SiteReader, Sites
from nichetune.engine.maps.thresholds import training_cuts
from nichetune.engine.raster.stack import Rasters
from nichetune.engine.samples.history import with_result_steps
from nichetune.engine.store.model_file import read_model
from nichetune.engine.store.tuned_model import TunedModel
from nichetune.engine.workflows.study import judged_on

_VALUES_AT_ONCE = 20_000


@dataclass(frozen=True, eq=False)
class Evidence:
    """Independent records, with predictors as rasters or else in the tables' own fields.

    Attributes:
        occurrences: The records to test on.
        predictors: The rasters of their region and time.
        absences: Sites where the species was sought and not found.
        background: Points to compare the records with.
        study_area: Polygons that limit the rasters.
        presence_field: A column of the occurrences with 1 for presence and 0 for absence.
        keep_training_sites: Keep the sites that lie where a training record does.
        table_format: How to read plain tables.
    """

    occurrences: TableSource
    predictors: Rasters = ()
    absences: TableSource | None = None
    background: TableSource | None = None
    study_area: TableSource | None = None
    presence_field: str = ""
    keep_training_sites: bool = False
    table_format: TableFormat = AUTOMATIC


@dataclass(frozen=True, eq=False)
class Evaluation:
    """How a candidate did."""

    results: Table
    """One row of metrics."""
    _sites: Sites
    _suitability: Floats

    @cached_property
    def scores(self) -> dict[str, float]:
        """The metrics that have a value, by name."""
        cells = self.results.rows()[0].items()
        return {name: cell for name, cell in cells if isinstance(cell, int | float)}

    @property
    def predictions(self) -> Table:
        """The sites that were used, with `observed` (1 or 0) and cloglog output, `predicted`."""
        observed = self._sites.present.astype(int).tolist()
        added = {"observed": observed, "predicted": self._suitability.tolist()}
        return self._sites.table.with_columns(added)


def evaluate(
    model: TunedModel | PathLike,
    evidence: Evidence,
    *,
    candidate: str = "",
    clamp: bool = True,
    threshold: float | None = None,
    roc_omission: float = ROC_OMISSION,
    sampling: Sampling = Sampling(),
    matching: Matching = BY_NAME,
    seed: int = DEFAULT_SEED,
    progress: Progress = LOGGED,
) -> Evaluation:
    """Score a candidate on records that played no part in fitting or selecting it.

    Use it when you have a second survey, or records from another region or time.

    Args:
        model: A model or its file.
        evidence: The independent records, and what to compare them with.
        candidate: The model's candidate; "" is the selected one.
        clamp: Hold predictors within their training ranges.
        threshold: A cloglog value to test beside the training thresholds.
        roc_omission: The omission, in percent, that the partial ROC tolerates.
        sampling: Which records are used, and how background is drawn.
        matching: How the rasters are matched to the model's predictors.
        seed: The seed of every draw.
        progress: Receives messages, and can cancel.

    Returns:
        The metrics as the one-row table `.results`, and as numbers in `.scores`.

    Example:
        >>> survey = nt.simulate_occurrences("data/true_suitability.tif", 50, band=1)
        >>> evidence = nt.Evidence(survey, ["data/climate.tif", "data/soil.tif"])
        >>> simulated = nt.Sampling("Simulated")
        >>> len(nt.evaluate("montana.nichetune", evidence, sampling=simulated).results)
        1
    """
    model = read_model(model)
    if threshold is not None and not 0 < threshold <= 1:
        raise user_error("THRESHOLD is a cloglog value. Give one above 0 and at most 1.")
    if not 0 <= roc_omission <= MAX_ROC_OMISSION:
        raise user_error(
            "ROC_OMISSION is in percent. Give one from 0 to {most:g}.", most=MAX_ROC_OMISSION
        )
    outcome = model.outcome(candidate)
    predict_batch = model.batch_predictor([outcome], clamp)
    stack = judged_on(model, evidence.predictors, evidence.study_area, matching, progress)
    field = evidence.presence_field or evidence.table_format.presence_field
    given = replace(evidence.table_format, presence_field=field)
    reader = SiteReader(model, stack, given, sampling, matching, progress)
    tables = (each for each in (evidence.occurrences, evidence.absences) if each is not None)
    sites = reader.read(*(read_table(each, evidence.table_format, progress) for each in tables))
    sites, step = reader.independent(sites, evidence.keep_training_sites), progress.part(0.1, 0.8)
    source = evidence.background
    points = None if source is None else read_table(source, evidence.table_format, step)
    background = reader.background(points, sites, seed, step)

    def log_raw(values: Floats) -> Floats:
        scores = np.empty(len(values))
        with single_threaded_blas():
            for part in progress.slices(len(values), _VALUES_AT_ONCE):
                scores[part] = predict_batch(values[part])[0]
        return scores

    at_sites, scale = log_raw(sites.values), model.method.scale(outcome.model)
    scored = independent.Scored(
        sorted_scores(at_sites[sites.present]),
        ranked_scores(at_sites[~sites.present]),
        ranked_scores(log_raw(background.values), background.weights),
        scale,
        model.method.boyce_scale(outcome.model),
    )
    cuts = training_cuts(model, outcome.candidate.settings, log_raw)
    scores = independent.independent_scores(
        scored, cuts, threshold, roc_omission / 100, seed, progress
    )
    row = {"species": model.species, "settings": outcome.candidate.settings, **scores}
    row["note"] = "; ".join(independent.why_empty(scores))
    columns = [c for c in independent.COLUMNS if threshold is not None or not c.endswith("_user")]
    results = Table.from_rows(tr("Evaluation"), columns, [row])
    known = reader.in_training(sites)
    made_by = {"species": model.species, "model": model.identity, "candidate": row["settings"]}
    shared = {"n_training_sites": None if known is None else int(known.sum())}
    results = with_result_steps(results, "evaluate", [made_by | shared])
    evaluation = Evaluation(results, sites, scale(at_sites))
    shown = (
        f"{k} {v:{'d' if isinstance(v, int) else '.3g'}}" for k, v in evaluation.scores.items()
    )
    progress.info(f"{row['settings']}: {', '.join(shown)}.")
    if row["note"]:
        progress.tell("Note: {note}.", note=row["note"])
    progress.advance(1.0)
    return evaluation
