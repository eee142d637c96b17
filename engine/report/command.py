"""The qgis_process commands that repeat a run."""

import re
import shlex
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, fields
from enum import Enum
from pathlib import PurePath
from typing import Any

from nichetune.engine.core.parameter_names import KEYS, use_names
from nichetune.engine.core.settings import Scheme
from nichetune.engine.core.text import tr
from nichetune.engine.methods.registry import listed_methods
from nichetune.engine.partition.registry import declarations, dialog_schemes
from nichetune.engine.report.methods_text import is_drawn
from nichetune.engine.store.tuned_model import TunedModel

_RENAMED = {"scheme": "PARTITION", "buffer": "FOLD_BUFFER", "rule": "SELECTION"}
"""Every other setting's parameter is its name in capitals."""
_ALWAYS_SHOWN = ("PARTITION", "FEATURE_CLASSES", "MULTIPLIERS", "SELECTION", "SEED")
_LAYERS = (
    *("OCCURRENCES", "PREDICTORS", "CATEGORICAL_PREDICTORS"),
    *("STUDY_AREA", "BACKGROUND", "BIAS", "FOLD_REGIONS"),
)
_OTHER_INPUTS = (
    *("PREDICTOR_FIELDS", "CATEGORICAL_FIELDS", "X_FIELD", "Y_FIELD", "POINTS_CRS", "ENCODING"),
    *("BANDS", "CATEGORICAL_BANDS", "CONTINUOUS_BANDS", "SCALE", "CLAMP"),
)
_MODEL = "repeated.nichetune"

_NEEDS_NO_QUOTES = re.compile(r"[\w./:=+-]+", re.ASCII)
_ACTIVE_IN_DOUBLE_QUOTES = re.compile(r'["$`\\!%\x00-\x1f“”„]')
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
    given = model.parameters or _placeholders(model, notes)
    arguments: list[tuple[str, Any]] = []
    for name in (*_LAYERS, *_OTHER_INPUTS):
        arguments += [(name, value) for value in _usable(name, given.get(name), model, notes)]
    settings = _settings(model)
    if given.get("WHOLE_RASTER") is True:  # tunespecies judges the extent on all its species
        settings["WHOLE_RASTER"] = True
    arguments += settings.items()
    if model.records_hidden:
        arguments.append(("HIDE_RECORDS", True))
    commands = [_command("tune", [*arguments, ("RESULTS", "repeated.csv"), ("MODEL", _MODEL)])]
    if model.selection.used is None:
        choice = ("CANDIDATE", model.selection.settings)
        chosen = [("MODEL", _MODEL), choice, ("OUTPUT", "chosen.nichetune")]
        commands.append(_command("selectmodel", chosen))
    paths = [str(value) for name, value in arguments if name in _LAYERS]
    if any(not re.match(r"[/\\]|\w+:|PATH_TO_", path) for path in paths):
        notes.append(tr("Run it in the folder of the first run, since some paths are relative."))
    if any(" '" in command for command in commands):
        notes.append(
            tr("Its single quotes need a POSIX shell: on Windows use Git Bash, not the prompt.")
        )
    return Repeat(tuple(commands), tuple(dict.fromkeys(notes)))


def quoted(argument: str) -> str:
    """An argument as shells take it. Double quotes, where they are safe, suit Windows too."""
    if _NEEDS_NO_QUOTES.fullmatch(argument):
        return argument
    return shlex.quote(argument) if _ACTIVE_IN_DOUBLE_QUOTES.search(argument) else f'"{argument}"'


def _command(algorithm: str, arguments: list[tuple[str, Any]]) -> str:
    words = (quoted(f"{name}={_text(value)}") for name, value in arguments)
    return " ".join([f"qgis_process run nichetune:{algorithm} --", *words])


def _text(value: Any) -> str:
    if isinstance(value, bool):
        return str(value).lower()
    if isinstance(value, Enum):
        return str(list(type(value)).index(value))
    if isinstance(value, tuple | list):
        return ",".join(map(_text, value))
    return str(value).removesuffix(".0") if isinstance(value, float) else str(value)


def _settings(model: TunedModel) -> dict[str, Any]:
    """The main settings, and any other that is not at its default."""
    settings, shown = model.settings, {}
    for group in (settings.sampling, settings.partitioning, settings.tuning):
        for field in fields(group):
            name, value = _RENAMED.get(field.name, field.name.upper()), getattr(group, field.name)
            if name in _ALWAYS_SHOWN or value != field.default:
                shown[name] = value
    if "PARTITION" in shown:  # folds that tune's dialog lacks are given to it as the user's own
        offered, scheme = dialog_schemes(), settings.partitioning.scheme
        shown["PARTITION"] = offered.index(scheme if scheme in offered else Scheme.USER)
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
        "STUDY_AREA": samples.study_area is not None,
        "BACKGROUND": not is_drawn(model),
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
    if not declarations()[model.settings.partitioning.scheme].in_dialog:
        notes.append(tr("Make the folds first, and give the partition's PREVIEW as FOLD_REGIONS."))
    if model.settings.partitioning.scheme is Scheme.USER:
        notes.append(tr("Add FOLD_REGIONS if polygons gave the folds."))
    if model.records_hidden and samples.grid:
        notes.append(tr("Add STUDY_AREA if the run had one."))
    return given


def _usable(name: str, value: Any, model: TunedModel, notes: list[str]) -> Iterator[Any]:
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
        elif name in _LAYERS and (why := _obstacle(str(item), is_altered, model.records_hidden)):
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


def _obstacle(source: str, is_altered: bool, is_hidden: bool) -> str:
    """Why a layer's source cannot go into the command. An address may hold a password."""
    if _NOT_A_FILE.search(source):
        return tr("not a file, but held in memory, in a database or on a server")
    if _TEMPORARY.search(source):
        return tr("a temporary layer")
    if is_hidden and "subset=" in source:
        return tr("a filtered layer, whose filter might give the records away")
    if is_altered:
        return tr(
            "a layer from {file} with a selection, edits or settings that the file does not hold",
            file=PurePath(re.split(r"[|?]", source)[0]).name,
        )
    return ""
