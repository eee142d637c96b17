"""The qgis_process commands that repeat a run."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, fields
from enum import Enum
from pathlib import PurePath
from typing import Any

from nichetune.engine.core.parameter_names import KEYS, use_names
from nichetune.engine.core.settings import Likelihood, Scheme
from nichetune.engine.core.shell import launcher, quoted
from nichetune.engine.core.text import tr
from nichetune.engine.geo.crs import is_geographic
from nichetune.engine.methods.registry import listed_methods
from nichetune.engine.partition.registry import declarations
from nichetune.engine.samples.tally import Reason
from nichetune.engine.store.hiding import LAYERS, tune_parameters
from nichetune.engine.store.tuned_model import TunedModel

_RENAMED = {"scheme": "PARTITION", "buffer": "FOLD_BUFFER", "rule": "SELECTION"}
"""Every other setting's parameter is its name in capitals."""
_ALWAYS_SHOWN = ("PARTITION", "FEATURE_CLASSES", "MULTIPLIERS", "SELECTION", "SEED")
_MODEL = "repeated.nichetune"

_NOT_A_FILE = re.compile(r"^(?!delimitedtext://file:).*(://|password=|pwd=)|^/vsimem/", re.I | re.S)
_TEMPORARY = re.compile(r"[/\\]processing_[A-Za-z0-9]{6}[/\\]")


@dataclass(frozen=True)
class Repeat:
    """Commands to run in order, and what the user must know or replace first."""

    commands: tuple[str, ...]
    notes: tuple[str, ...]


@use_names(KEYS)  # the notes are about a command line
def repeat(model: TunedModel) -> Repeat:
    """The inputs come from the run's parameters; the settings from the model, which used them."""
    notes: list[str] = []
    given = tune_parameters(model) if model.parameters else _placeholders(model, notes)
    stored = {"ALGORITHM", "SEED", "HIDE_RECORDS", *(name for name, _, _ in _every_setting(model))}
    arguments = [
        (name, value)
        for name in (*LAYERS, *(name for name in given if name not in {*LAYERS, *stored}))
        for value in _usable(name, given.get(name), notes)
    ]
    if model.records_hidden and model.parameters:
        notes.append(tr("The inputs' paths are hidden. Replace each PATH_TO_… with a file."))
    if _was_unweighted(model):
        notes.append(
            tr("This run's background had no weights. It has now, so the results will differ.")
        )
    settings = _settings(model)
    if given.get("WHOLE_RASTER") is True:  # tunespecies judges the extent on all its species
        settings["WHOLE_RASTER"] = True
    arguments += settings.items()
    if model.records_hidden:
        arguments.append(("HIDE_RECORDS", True))
    commands = [_command("tune", [*arguments, ("RESULTS", "repeated.csv"), ("MODEL", _MODEL)])]
    if "ALGORITHM" in given:
        of_all = [pair for pair in arguments if pair[0] != "SPECIES"]
        commands = [_command(given["ALGORITHM"], [*of_all, ("OUTPUT_FOLDER", "repeated")])]
        notes.append(tr("This model depends on the other species, so all are tuned again."))
        if model.selection.used is None:
            notes.append(tr("Then copy this species' model file to {name}.", name=_MODEL))
    if model.selection.used is None:
        choice = ("CANDIDATE", model.selection.settings)
        chosen = [("MODEL", _MODEL), choice, ("OUTPUT", "chosen.nichetune")]
        commands.append(_command("selectmodel", chosen))
    paths = [str(value) for name, value in arguments if name in LAYERS]
    if any(not re.match(r"[/\\]|\w+:|PATH_TO_", path) for path in paths):
        notes.append(tr("Run it in the folder of the first run, since some paths are relative."))
    if launcher() != "qgis_process":
        notes.append(tr("Run it in the OSGeo4W Shell. Outside Windows, begin with qgis_process."))
    elif any(" '" in command for command in commands):
        notes.append(tr("Its single quotes need a POSIX shell, not the Windows prompt."))
    return Repeat(tuple(commands), tuple(dict.fromkeys(notes)))


def _command(algorithm: str, arguments: list[tuple[str, Any]]) -> str:
    words = (quoted(f"{name}={_text(value)}") for name, value in arguments)
    return " ".join([f"{launcher()} run nichetune:{algorithm} --", *words])


def _text(value: Any) -> str:
    if isinstance(value, bool):
        return str(value).lower()
    if isinstance(value, Enum):
        return str(list(type(value)).index(value))
    if isinstance(value, tuple | list):
        return ",".join(map(_text, value))
    return str(value).removesuffix(".0") if isinstance(value, float) else str(value)


def _was_unweighted(model: TunedModel) -> bool:
    """Whether a model of format 1 drew cells that differ in area or effort."""
    is_uneven = model.samples.background.by_bias or is_geographic(model.samples.crs)
    is_old = model.settings.tuning.likelihood is Likelihood.EQUAL_CELLS
    return is_old and is_uneven and model.design.is_drawn and not model.design.is_weighted


def _every_setting(model: TunedModel) -> Iterator[tuple[str, Any, Any]]:
    """Each setting's parameter, value and default."""
    for group in (model.settings.sampling, model.settings.partitioning, model.settings.tuning):
        for field in fields(group):
            name = _RENAMED.get(field.name, field.name.upper())
            yield name, getattr(group, field.name), field.default


def _settings(model: TunedModel) -> dict[str, Any]:
    """The main settings, and any other that is not at its default."""
    settings = model.settings
    shown = {
        name: value
        for name, value, default in _every_setting(model)
        if name in _ALWAYS_SHOWN or value != default
    }
    if not declarations()[settings.partitioning.scheme].in_dialog:
        shown["PARTITION"] = Scheme.USER
    if "METHOD" in shown:
        shown["METHOD"] = list(listed_methods()).index(settings.tuning.method)
    return shown | {
        "SELECTION": model.selection.asked or settings.tuning.rule,
        "SEED": settings.seed,
    }


def _placeholders(model: TunedModel, notes: list[str]) -> Mapping[str, Any]:
    """The inputs that a run from Python must have had."""
    samples = model.samples
    continuous = [p.name for p in samples.predictors if not p.categorical]
    categorical = [p.name for p in samples.predictors if p.categorical]
    needed = {
        "OCCURRENCES": True,
        "PREDICTORS": samples.grid and continuous,
        "CATEGORICAL_PREDICTORS": samples.grid and categorical,
        "STUDY_AREA": samples.grid and model.design.has_area,
        "BACKGROUND": not model.design.is_drawn,
        "BIAS": samples.background.by_bias,
    }
    given: dict[str, Any] = {name: f"PATH_TO_{name}" for name, used in needed.items() if used}
    if samples.grid is None:
        given |= {"PREDICTOR_FIELDS": continuous, "CATEGORICAL_FIELDS": categorical}
    notes.append(
        tr(
            "This run was made from Python, so the model file does not name its inputs. Replace "
            "each PATH_TO_… with a file, repeat PREDICTORS= for several, and add X_FIELD, Y_FIELD, "
            "POINTS_CRS or ENCODING if the tables needed them."
        )
    )
    is_pooled = {Reason.SAME_CELL, Reason.OTHER_SPECIES} & {*dict(samples.background.tally.dropped)}
    if is_pooled or model.method.is_joint(model.settings.tuning):
        given["ALGORITHM"] = "tunespecies"
        notes.append(
            tr(
                "For a target group, put POOL_BACKGROUND=true in place of BACKGROUND. Add any "
                "GROUP_FIELD, KEEP_REPEATS and BACKGROUND_DISTANCE."
            )
        )
    if not declarations()[model.settings.partitioning.scheme].in_dialog:
        notes.append(tr("Make the folds first, and give the partition's PREVIEW as FOLD_REGIONS."))
    if model.settings.partitioning.scheme is Scheme.USER:
        notes.append(tr("Add FOLD_REGIONS if polygons gave the folds."))
    return given


def _usable(name: str, value: Any, notes: list[str]) -> Iterator[Any]:
    """A parameter's values, with a placeholder for each that would not give the same data again."""
    is_altered = isinstance(value, dict) and "altered" in value
    value = value["altered"] if is_altered else value
    for item in value if isinstance(value, list) else [] if value is None else [value]:
        if isinstance(item, dict) or (name == "POINTS_CRS" and item == "ProjectCrs"):
            notes.append(
                tr(
                    "{name} came from an expression or from the project. Put its value in place "
                    "of VALUE_OF_{name}.",
                    name=name,
                )
            )
            yield f"VALUE_OF_{name}"
        elif name in LAYERS and (why := _obstacle(str(item), is_altered)):
            notes.append(
                tr(
                    "{name} was {why}. Export it, as it was used, to a file, and put that file in "
                    "place of PATH_TO_{name}.",
                    name=name,
                    why=why,
                )
            )
            yield f"PATH_TO_{name}"
        else:
            yield item


def _obstacle(source: str, is_altered: bool) -> str:
    """Why a layer's source cannot go into the command. An address may hold a password."""
    if _NOT_A_FILE.search(source):
        return tr("not a file, but held in memory, in a database or on a server")
    if _TEMPORARY.search(source):
        return tr("a temporary layer")
    if is_altered:
        return tr(
            "a layer from {file} with a selection, edits or settings that the file does not hold",
            file=PurePath(re.split(r"[|?]", source)[0]).name,
        )
    return ""
