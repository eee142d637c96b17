"""The work of each call in `calls`, through the Python API.

Run as a program, it does one in a process of its own: scripts.py ALGORITHM PARAMETERS_AS_JSON.
"""

import json
import sys
from collections.abc import Callable, Mapping
from types import SimpleNamespace
from typing import Any

import nichetune as nt


def python_script(algorithm: str, **parameters: object) -> list[str]:
    """The command that does an algorithm's work in plain Python."""
    return [sys.executable, "-m", __name__, algorithm, json.dumps(parameters, default=str)]


def _save(result: Any, path: str) -> None:
    (nt.write_model if path.endswith(".nichetune") else nt.write_table)(result, path)


def _study(p: SimpleNamespace) -> Any:
    return nt.Study(p.OCCURRENCES, p.PREDICTORS, background=vars(p).get("BACKGROUND"))


def _grid(p: SimpleNamespace) -> nt.Tuning:
    if "MULTIPLIERS" not in vars(p):
        return nt.Tuning()
    multipliers = tuple(map(float, p.MULTIPLIERS.split(",")))
    return nt.Tuning(feature_classes=tuple(p.FEATURE_CLASSES.split(",")), multipliers=multipliers)


def _partition(p: SimpleNamespace, scheme: nt.Scheme | None) -> None:
    if scheme is None:
        found = nt.partition_clusters(_study(p))
    else:
        found = nt.partition(_study(p), nt.Partitioning(scheme))
    _save(found.occurrences(), p.OUTPUT)
    if "PREVIEW" in vars(p):
        _save(found.background(), p.OUTPUT_BACKGROUND)
        _save(found.preview(), p.PREVIEW)


def _tune(p: SimpleNamespace) -> None:
    model = nt.tune(_study(p), _grid(p))
    nt.predict(model, p.PREDICTORS, p.SUITABILITY)
    _save(model.results, p.RESULTS)
    _save(model, p.MODEL)


def _importance(p: SimpleNamespace) -> None:
    found = nt.importance(p.MODEL)
    _save(found.table, p.OUTPUT)
    nt.draw_importance(found, p.REPORT)


def _evaluate(p: SimpleNamespace) -> None:
    evidence = nt.Evidence(p.OCCURRENCES, p.PREDICTORS)
    _save(nt.evaluate(p.MODEL, evidence).results, p.OUTPUT)


def _simulate(p: SimpleNamespace) -> None:
    _save(nt.simulate_occurrences(p.INPUT, count=p.N_RECORDS, band=p.BAND), p.OUTPUT)


SCRIPTS: Mapping[str, Callable[[SimpleNamespace], object]] = {
    "exampledata": lambda p: nt.example_data(p.OUTPUT_FOLDER, size=p.SIZE),
    "simulateoccurrences": _simulate,
    "importoccurrences": lambda p: _save(nt.import_occurrences(p.INPUT).kept, p.OUTPUT),
    "thinoccurrences": lambda p: _save(
        nt.thin_occurrences(p.OCCURRENCES, distance=p.DISTANCE).kept, p.OUTPUT
    ),
    "studyarea": lambda p: _save(nt.study_area(p.OCCURRENCES, buffer=p.BUFFER), p.OUTPUT),
    "samplebackground": lambda p: _save(
        nt.sample_background(p.PREDICTORS, count=p.N_BACKGROUND), p.OUTPUT
    ),
    "alignpredictors": lambda p: nt.align_predictors(p.PREDICTORS, p.OUTPUT, crs=p.CRS),
    "screenpredictors": lambda p: nt.write_screening_report(
        nt.screen_predictors(p.PREDICTORS, p.OUTPUT), p.REPORT
    ),
    "partitionblock": lambda p: _partition(p, nt.Scheme.BLOCK),
    "partitioncheckerboard": lambda p: _partition(p, nt.Scheme.CHECKERBOARD_2),
    "partitionclusters": lambda p: _partition(p, None),
    "partitionrandom": lambda p: _partition(p, nt.Scheme.RANDOM),
    "partitionjackknife": lambda p: _partition(p, nt.Scheme.JACKKNIFE),
    "tune": _tune,
    "selectpredictors": lambda p: nt.select_predictors(_study(p), p.OUTPUT),
    "tunespecies": lambda p: nt.tune_species(_study(p), p.OUTPUT_FOLDER, _grid(p)),
    "selectmodel": lambda p: _save(nt.select_model(p.MODEL, list(nt.Rule)[p.SELECTION]), p.OUTPUT),
    "evaluate": _evaluate,
    "bootstrap": lambda p: _save(nt.bootstrap(p.MODEL), p.OUTPUT),
    "nullmodels": lambda p: _save(nt.null_models(p.MODEL).summary, p.OUTPUT),
    "importance": _importance,
    "nicheoverlap": lambda p: _save(nt.candidate_overlap(p.MODEL, p.PREDICTORS).pairs, p.OUTPUT),
    "report": lambda p: nt.report(p.MODEL, p.OUTPUT, p.PREDICTORS),
    "predict": lambda p: nt.predict(p.MODEL, p.PREDICTORS, p.OUTPUT),
    "novelty": lambda p: nt.novelty(
        p.MODEL, p.PREDICTORS, p.OUTPUT, most_dissimilar=p.MOST_DISSIMILAR, clamping=p.CLAMPING
    ),
    "scenarios": lambda p: nt.scenarios(p.MODEL, p.PREDICTORS, p.SCENARIOS, p.OUTPUT_FOLDER),
    "threshold": lambda p: nt.threshold(p.INPUT, p.OUTPUT, model=p.MODEL),
    "rangechange": lambda p: nt.range_change(p.BEFORE, p.AFTER, p.OUTPUT),
    "rangestatistics": lambda p: _save(
        nt.range_statistics(p.INPUT, p.MODEL, zones=p.ZONES), p.OUTPUT
    ),
    "richness": lambda p: nt.richness(p.INPUTS, p.OUTPUT, rarity=p.RARITY),
    "comparecriteria": lambda p: _save(
        nt.compare_criteria(p.MODEL, p.PREDICTORS).summary, p.OUTPUT
    ),
    "exportlambdas": lambda p: nt.export_lambdas(p.MODEL, p.OUTPUT),
    "importlambdas": lambda p: _save(nt.import_lambdas(p.INPUT), p.MODEL),
}

if __name__ == "__main__":
    SCRIPTS[sys.argv[1]](SimpleNamespace(**json.loads(sys.argv[2])))
