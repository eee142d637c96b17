"""The work of each call in `calls`, through the Python API.

Run as a program, it does one in a process of its own: scripts.py ALGORITHM PARAMETERS_AS_JSON.
Like a user's script, it imports only the workflow that it needs.
"""

import importlib
import json
import sys
from collections.abc import Callable, Mapping
from types import SimpleNamespace
from typing import Any

from nichetune.engine.core.settings import Partitioning, Rule, Scheme, Tuning


def python_script(algorithm: str, **parameters: object) -> list[str]:
    """The command that does an algorithm's work in plain Python."""
    return [sys.executable, "-m", __name__, algorithm, json.dumps(parameters, default=str)]


def api(module: str, name: str = "") -> Callable[..., Any]:
    """A function of a workflow, by default the one of the same name."""
    return getattr(importlib.import_module(f"nichetune.engine.workflows.{module}"), name or module)


def _save(result: Any, path: str) -> None:
    if path.endswith(".nichetune"):
        from nichetune.engine.store.model_file import write_model as write
    else:
        from nichetune.engine.data.table_writer import write_table as write
    write(result, path)


def _study(p: SimpleNamespace) -> Any:
    return api("study", "Study")(p.OCCURRENCES, p.PREDICTORS, background=vars(p).get("BACKGROUND"))


def _grid(p: SimpleNamespace) -> Tuning:
    if "MULTIPLIERS" not in vars(p):
        return Tuning()
    multipliers = tuple(map(float, p.MULTIPLIERS.split(",")))
    return Tuning(feature_classes=tuple(p.FEATURE_CLASSES.split(",")), multipliers=multipliers)


def _partition(p: SimpleNamespace, scheme: Scheme | None) -> None:
    if scheme is None:
        found = api("partition", "partition_clusters")(_study(p))
    else:
        found = api("partition")(_study(p), Partitioning(scheme))
    _save(found.occurrences(), p.OUTPUT)
    if "PREVIEW" in vars(p):
        _save(found.background(), p.OUTPUT_BACKGROUND)
        _save(found.preview(), p.PREVIEW)


def _tune(p: SimpleNamespace) -> None:
    model = api("tune")(_study(p), _grid(p))
    api("predict")(model, p.PREDICTORS, p.SUITABILITY)
    _save(model.results, p.RESULTS)
    _save(model, p.MODEL)


def _importance(p: SimpleNamespace) -> None:
    found = api("importance")(p.MODEL)
    _save(found.table, p.OUTPUT)
    api("importance", "draw_importance")(found, p.REPORT)


def _evaluate(p: SimpleNamespace) -> None:
    evidence = api("evaluate", "Evidence")(p.OCCURRENCES, p.PREDICTORS)
    _save(api("evaluate")(p.MODEL, evidence).results, p.OUTPUT)


def _simulate(p: SimpleNamespace) -> None:
    _save(api("simulate_occurrences")(p.INPUT, count=p.N_RECORDS, band=p.BAND), p.OUTPUT)


SCRIPTS: Mapping[str, Callable[[SimpleNamespace], object]] = {
    "exampledata": lambda p: api("example_data")(p.OUTPUT_FOLDER, size=p.SIZE),
    "simulateoccurrences": _simulate,
    "importoccurrences": lambda p: _save(api("import_occurrences")(p.INPUT).kept, p.OUTPUT),
    "thinoccurrences": lambda p: _save(
        api("thin_occurrences")(p.OCCURRENCES, distance=p.DISTANCE).kept, p.OUTPUT
    ),
    "studyarea": lambda p: _save(api("study_area")(p.OCCURRENCES, buffer=p.BUFFER), p.OUTPUT),
    "samplebackground": lambda p: _save(
        api("sample_background")(p.PREDICTORS, count=p.N_BACKGROUND), p.OUTPUT
    ),
    "alignpredictors": lambda p: api("align_predictors")(p.PREDICTORS, p.OUTPUT, crs=p.CRS),
    "screenpredictors": lambda p: api("screen_predictors", "write_screening_report")(
        api("screen_predictors")(p.PREDICTORS, p.OUTPUT), p.REPORT
    ),
    "partitionblock": lambda p: _partition(p, Scheme.BLOCK),
    "partitioncheckerboard": lambda p: _partition(p, Scheme.CHECKERBOARD_2),
    "partitionclusters": lambda p: _partition(p, None),
    "partitionrandom": lambda p: _partition(p, Scheme.RANDOM),
    "partitionjackknife": lambda p: _partition(p, Scheme.JACKKNIFE),
    "tune": _tune,
    "tunespecies": lambda p: api("species", "tune_species")(_study(p), p.OUTPUT_FOLDER, _grid(p)),
    "selectmodel": lambda p: _save(api("select_model")(p.MODEL, list(Rule)[p.SELECTION]), p.OUTPUT),
    "evaluate": _evaluate,
    "nullmodels": lambda p: _save(api("null_models")(p.MODEL).summary, p.OUTPUT),
    "importance": _importance,
    "nicheoverlap": lambda p: _save(
        api("niche_overlap", "candidate_overlap")(p.MODEL, p.PREDICTORS).pairs, p.OUTPUT
    ),
    "report": lambda p: api("report")(p.MODEL, p.OUTPUT, p.PREDICTORS),
    "predict": lambda p: api("predict")(p.MODEL, p.PREDICTORS, p.OUTPUT),
    "novelty": lambda p: api("novelty")(
        p.MODEL, p.PREDICTORS, p.OUTPUT, most_dissimilar=p.MOST_DISSIMILAR, clamping=p.CLAMPING
    ),
    "threshold": lambda p: api("threshold")(p.INPUT, p.OUTPUT, model=p.MODEL),
    "rangechange": lambda p: api("range_change")(p.BEFORE, p.AFTER, p.OUTPUT),
    "richness": lambda p: api("richness")(p.INPUTS, p.OUTPUT, rarity=p.RARITY),
    "comparecriteria": lambda p: _save(
        api("compare_criteria")(p.MODEL, p.PREDICTORS).summary, p.OUTPUT
    ),
    "exportlambdas": lambda p: api("lambdas", "export_lambdas")(p.MODEL, p.OUTPUT),
    "importlambdas": lambda p: _save(api("lambdas", "import_lambdas")(p.INPUT), p.MODEL),
}

if __name__ == "__main__":
    SCRIPTS[sys.argv[1]](SimpleNamespace(**json.loads(sys.argv[2])))
