"""The fields of the ODMAP protocol that a run knows, in the form that ODMAP's web app uploads."""

import csv
from functools import partial

import numpy as np

from nichetune.engine.core.files import PathLike
from nichetune.engine.core.prose import prose, series
from nichetune.engine.core.text import tr
from nichetune.engine.data.formulas import guarded
from nichetune.engine.data.tables import Table
from nichetune.engine.evaluation.scoring import fold_metrics, metric
from nichetune.engine.geo.crs import WGS84, crs_name, is_on_earth, transform
from nichetune.engine.geo.grid import Bounds
from nichetune.engine.report import history_text as history
from nichetune.engine.report import methods_text as text
from nichetune.engine.report import results as later
from nichetune.engine.report.command import repeat
from nichetune.engine.report.explanation import has_records
from nichetune.engine.report.results import NO_RESULTS, Results
from nichetune.engine.report.words import score_text
from nichetune.engine.samples.steps import Subject
from nichetune.engine.store.tuned_model import TunedModel

ODMAP_COLUMNS = ("section", "subsection", "element", "Value")
_SELECTION = "Model selection - model averaging - ensembles"
_PRESELECTION = "Variable pre-selection"
_EXTENT = "Spatial extent"

Field = tuple[str, str, str]


def odmap_table(model: TunedModel, results: Results = NO_RESULTS) -> Table:
    """A row for each field that the run knows. The fields' names are ODMAP's, in English."""
    known = _of_any_model(model)
    if model.design.n_records:
        known |= _of_a_run(model) | _of_the_history(model)
    for field, value in _of_results(results).items():
        known[field] = prose([known.get(field, ""), value])
    sections = ("Overview", "Data", "Model", "Assessment", "Prediction")
    rows = (
        dict(zip(ODMAP_COLUMNS, (*field, known[field]), strict=True))
        for field in sorted(known, key=lambda field: (sections.index(field[0]), field[1]))
        if known[field]
    )
    return Table.from_rows("ODMAP", ODMAP_COLUMNS, rows)


def write_odmap(model: TunedModel, path: PathLike, results: Results = NO_RESULTS) -> None:
    """Write the CSV file. The extent, our own numbers, is the one value that needs no guard."""
    with open(path, "w", encoding="utf-8", newline="") as file:
        writer = csv.DictWriter(file, ODMAP_COLUMNS, lineterminator="\n")
        writer.writeheader()
        for row in odmap_table(model, results).rows():
            is_extent = row["element"] == _EXTENT
            writer.writerow(row if is_extent else row | {"Value": guarded(row["Value"])})


def software(model: TunedModel) -> str:
    """The programs that made the model, with their versions."""
    return ", ".join(f"{name} {version}" for name, version in model.versions.items())


def _of_any_model(model: TunedModel) -> dict[Field, str]:
    return {
        ("Overview", "Model objective", "Target output"): tr(
            "Continuous habitat suitability index"
        ),
        ("Overview", "Focal Taxon", "Focal Taxon"): model.species,
        ("Overview", "Biodiversity data", "Response data type"): "presence/absence"
        if model.samples.has_absences
        else "presence-only",
        ("Overview", "Algorithms", "Modelling techniques"): model.method.technique,
        ("Data", "Biodiversity data", "Taxon names"): model.species,
        ("Data", "Predictor variables", "Predictor variables"): text.predictor_names(model),
        ("Assessment", "Plausibility check", "Response shapes"): tr("Partial response plots"),
    }


def _of_a_run(model: TunedModel) -> dict[Field, str]:
    grid = model.samples.grid
    steps = (
        text.cleaning,
        text.area,
        text.predictors,
        history.unknown,
        text.fitting,
        text.grid,
        text.partition,
        text.selection,
    )
    resolution = text.resolution(grid) if grid else ""
    choice = prose([text.grid(model), text.criteria(model), text.selection(model)])
    return {
        ("Overview", "Scale of Analysis", _EXTENT): _study_extent(model),
        ("Overview", "Scale of Analysis", "Spatial resolution"): resolution,
        ("Overview", "Algorithms", "Model complexity"): choice,
        ("Overview", "Workflow", "Model workflow"): prose(step(model) for step in steps),
        ("Overview", "Software", "Software"): software(model),
        ("Overview", "Software", "Code availability"): " && ".join(repeat(model).commands),
        ("Data", "Biodiversity data", "Sample size"): tr(
            "{count} occurrence records", count=model.design.n_records
        ),
        ("Data", "Data partitioning", "Training data"): tr(
            "The final model was fitted to all records."
        ),
        ("Data", "Data partitioning", "Validation data"): prose(
            [text.partition(model), text.metrics(model), text.nested(model)]
        ),
        ("Data", "Predictor variables", "Spatial resolution"): resolution,
        ("Data", "Predictor variables", "Coordinate reference system"): crs_name(grid.crs)
        if grid and grid.crs
        else "",
        ("Model", "Model settings", "Model settings (fitting)"): _settings(model),
        ("Model", "Model estimates", "Parameter uncertainty"): text.replicates(model),
        ("Model", "Model estimates", "Variable importance"): text.importance(model),
        ("Model", _SELECTION, "Model selection"): choice,
        ("Assessment", "Performance statistics", "Performance on training data"): _scores(
            model, "auc_train", "aicc"
        ),
        ("Assessment", "Performance statistics", "Performance on validation data"): _scores(
            model, *fold_metrics()
        ),
    }


def _of_the_history(model: TunedModel) -> dict[Field, str]:
    said, unknown = partial(history.sentences, model), partial(history.unknown, model)
    by_cell = model.samples.grid and not model.samples.has_absences
    fields = {
        ("Data", "Biodiversity data", "Clipping"): [text.area(model), unknown(Subject.AREA)],
        ("Data", "Biodiversity data", "Scaling"): [
            said(Subject.RECORDS, "thin"),
            tr("One record a raster cell") if by_cell else "",
        ],
        ("Data", "Biodiversity data", "Cleaning"): [text.cleaning(model), unknown(Subject.RECORDS)],
        ("Data", "Biodiversity data", "Background data"): [
            text.background(model),
            unknown(Subject.BACKGROUND),
        ],
        ("Data", "Biodiversity data", "Errors and biases"): [text.bias_correction(model)],
        ("Data", "Predictor variables", "Data processing"): [
            said(Subject.PREDICTORS, "cut", "align"),
            unknown(Subject.PREDICTORS),
        ],
        ("Model", _PRESELECTION, _PRESELECTION): [said(Subject.PREDICTORS, "select")],
        ("Model", "Multicollinearity", "Multicollinearity"): [said(Subject.PREDICTORS, "screen")],
    }
    return {field: prose(sentences) for field, sentences in fields.items()}


def _of_results(results: Results) -> dict[Field, str]:
    test, scenarios = results.evaluation, results.scenarios
    statistics, uncertainty = "Performance statistics", "Uncertainty quantification"
    nulls = later.null_test(results.null_models)
    return {
        ("Overview", "Workflow", "Model workflow"): later.results_text(results),
        ("Data", "Data partitioning", "Test data"): later.independent_data(test),
        ("Data", "Data partitioning", "Validation data"): nulls,
        ("Data", "Transfer data", "Temporal extent"): series(later.distinct(scenarios, "period")),
        ("Data", "Transfer data", "Models and scenarios"): later.scenario_list(scenarios),
        ("Data", "Transfer data", "Data processing"): later.projected_area(scenarios),
        ("Data", "Transfer data", "Quantification of Novelty"): later.novelty(scenarios),
        ("Model", "Model settings", "Model settings (extrapolation)"): later.clamping(scenarios),
        ("Model", "Threshold selection", "Threshold selection"): later.threshold(scenarios),
        ("Assessment", statistics, "Performance on test data"): later.independent_scores(test),
        ("Prediction", uncertainty, "Scenario uncertainty"): later.range_changes(scenarios),
        ("Prediction", uncertainty, "Novel environments"): later.novelty(scenarios),
    }


def _study_extent(model: TunedModel) -> str:
    """The box around the samples in degrees. An edge can be a record's, so hiding them hides it."""
    samples = model.samples
    if not has_records(model) or not is_on_earth(samples.crs):
        return ""
    x = np.concatenate([samples.records.x, samples.background.x])
    y = np.concatenate([samples.records.y, samples.background.y])
    x, y = transform(x, y, samples.crs, WGS84)
    if np.isnan(x).all():
        return ""
    x = np.where(abs(x) > 180, (x + 180) % 360 - 180, x)
    west, south, east, north = Bounds.around(x, y)
    x = np.unique(x[~np.isnan(x)])
    gaps = np.diff(x, append=x[-1])
    if gaps.max() > 361 - (east - west):  # the box is narrower across the antimeridian
        east, west = x[gaps.argmax()], x[gaps.argmax() + 1]
    return f"{west:.4f}, {east:.4f}, {south:.4f}, {north:.4f} (xmin, xmax, ymin, ymax)"


def _settings(model: TunedModel) -> str:
    """As the web app writes them: algorithm: setting (value), setting (value)."""
    candidate = model.selected.candidate
    pairs = {
        parameter.odmap: f"{value:g}" if isinstance(value, float) else value
        for name, parameter in model.method.parameters().items()
        if (value := candidate.parameters.get(name)) is not None
    } or {"settings": candidate.settings, **candidate.parameters}
    return f"{model.method.technique}: " + ", ".join(
        f"{key} ({value})" for key, value in pairs.items()
    )


def _scores(model: TunedModel, *names: str) -> str:
    outcome = model.selected
    return "; ".join(
        f"{metric(name).title} {score_text(outcome, name)}"
        for name in names
        if {name, f"{name}_avg"} & outcome.scores.keys()
    )
