"""The .nichetune file: a zip of one JSON document and raw arrays.

docs/model-file.md describes it.
"""

import base64
import json
import zipfile
import zlib
from dataclasses import replace
from typing import Any

import numpy as np

from nichetune.engine.core import limits
from nichetune.engine.core.errors import user_error
from nichetune.engine.core.files import PathLike, atomic
from nichetune.engine.core.settings import Likelihood
from nichetune.engine.core.text import tr
from nichetune.engine.data.tables import Table
from nichetune.engine.geo.crs import spatial_reference
from nichetune.engine.methods.base import FittedModel
from nichetune.engine.methods.registry import method_named
from nichetune.engine.store.plain_data import from_plain, to_plain
from nichetune.engine.store.summary import CUMULATIVE_LEVELS, Summary
from nichetune.engine.store.tuned_model import TunedModel

FORMAT = "nichetune-model"
FORMAT_VERSION = 2

_DOCUMENT = "model.json"
_DAMAGE = (
    *(zipfile.BadZipFile, zlib.error, EOFError, NotImplementedError, RuntimeError),
    *(ValueError, TypeError, LookupError, AttributeError, ArithmeticError),
)


def write_model(model: TunedModel, path: PathLike) -> None:
    """Save a model. The same model always gives the same bytes.

    Args:
        model: A tuned model.
        path: The file, usually ending in .nichetune.

    Example:
        >>> nt.write_model(nt.read_model("montana.nichetune"), "copy.nichetune")
    """
    model = model.as_shared()
    arrays: dict[str, Any] = {}
    special = {FittedModel: model.method.dump, Table: _dump_area}
    document = {"format": FORMAT, "version": FORMAT_VERSION}
    document["model"] = to_plain(model, TunedModel, special, arrays)
    members = {_DOCUMENT: json.dumps(document, allow_nan=False).encode()}
    members |= {name: array.tobytes() for name, array in arrays.items()}
    with atomic(path) as scratch, zipfile.ZipFile(scratch, "w") as archive:
        for name, content in members.items():
            archive.writestr(zipfile.ZipInfo(name), content, zipfile.ZIP_DEFLATED, compresslevel=1)


def read_model(source: TunedModel | PathLike) -> TunedModel:
    """Open a model file. Nothing in it is executed.

    Args:
        source: The file. A model is returned as it is.

    Returns:
        The model, with every candidate.

    Example:
        >>> nt.read_model("montana.nichetune").species
        'Virtualis montana'
    """
    if isinstance(source, TunedModel):
        return source
    try:
        with zipfile.ZipFile(source) as archive:
            limits.require_at_most(
                sum(member.file_size for member in archive.infolist()),
                limits.MAX_UNPACKED_BYTES,
                tr("bytes in the unpacked model file"),
                tr("Tune again with fewer background points or predictors."),
            )
            return _read(archive, source)
    except FileNotFoundError:
        raise user_error("There is no model file at {path}.", path=source) from None
    except (OSError, *_DAMAGE) as error:
        raise user_error(
            "{path} is not a NicheTune model file, or is damaged or cut short. Copy it again, "
            "or tune again.",
            path=source,
        ) from error


def _read(archive: zipfile.ZipFile, path: PathLike) -> TunedModel:
    document = json.loads(archive.read(_DOCUMENT))
    if document["format"] != FORMAT:
        raise ValueError("format")
    if document["version"] > FORMAT_VERSION:
        raise user_error(
            "{path} was saved by a newer NicheTune. Update the plugin to open it.", path=path
        )
    data = _migrated(document)
    method = method_named(data["settings"]["tuning"]["method"])
    n_predictors = len(data["samples"]["predictors"])
    special = {FittedModel: lambda state: method.load(state, n_predictors), Table: _load_area}
    model: TunedModel = from_plain(data, TunedModel, special, archive.read)
    for outcome in model.outcomes:
        if outcome.candidate == model.default.candidate:
            model = replace(model, default=outcome)
    _check(model)
    return model


def _migrated(document: dict[str, Any]) -> Any:
    """A document's model in today's format. Fitted models stay as they are, to keep `identity`."""
    data = document["model"]
    if document["version"] < 2:
        if data["samples"]["grid"] is not None:
            data["settings"]["tuning"]["likelihood"] = Likelihood.EQUAL_CELLS.value
        for candidate in (outcome["candidate"] for outcome in (*data["outcomes"], data["default"])):
            own = {name: value for name in ("fc", "rm") if (value := candidate.pop(name))}
            kind, _, ends = candidate["settings"].partition(".")
            is_envelope = kind == "percentiles"
            candidate["parameters"] = (
                {"percentile": float(ends.split("_")[0])} if is_envelope else own
            )
    return data


def _check(model: TunedModel) -> None:
    """Raise ValueError unless the parts fit together."""
    samples, folds = model.samples, model.folds
    width = len(samples.predictors)
    sound = width > 0 and len(model.seen) == width and model.selected.model is not None
    sound &= all(
        p.categorical or len(s) == 2 for p, s in zip(samples.predictors, model.seen, strict=True)
    )
    for points, numbers in (
        (samples.records, folds.records),
        (samples.background, folds.background),
    ):
        sound &= points.x.shape == points.y.shape == points.rows.shape == numbers.shape
        sound &= points.rows.ndim == 1 and points.values.shape == (len(points), width)
        sound &= bool(((numbers >= 0) & (numbers <= len(folds.labels))).all())
        is_hidden = model.records_hidden and points is samples.records
        sound &= is_hidden or bool(np.isfinite(points.values).all())
        if (weights := points.weights) is not None:
            sound &= weights.shape == numbers.shape and bool(np.isfinite(weights).all())
            sound &= bool((weights > 0).all())
    if (grid := samples.grid) is not None:
        sound &= min(grid.width, grid.height, grid.cell_width, grid.cell_height) > 0
    n_sites = len(samples.records) + samples.has_absences * len(samples.background)
    for outcome in (*model.outcomes, model.default):
        if (scores := outcome.cross_fitted) is not None:
            sound &= scores.shape == (n_sites,) and bool(np.isfinite(scores).all())
    if model.replicates:
        fits = model.replicates.fits
        sound &= len(fits) > 1 and all(len(fit.thresholds) == 3 for fit in fits)
    if not sound or (model.summary and not _is_whole(model.summary, model)):
        raise ValueError("parts")
    if samples.crs:
        spatial_reference(samples.crs)


def _is_whole(summary: Summary, model: TunedModel) -> bool:
    width = len(model.seen)
    fitted = {o.candidate.settings for o in (*model.outcomes, model.default) if o.model}
    return (
        summary.correlations.shape == (len(summary.held_at), width) == (width, width)
        and all(len(each) == width and all(each) for each in summary.quantiles.values())
        and all(len(each) == len(CUMULATIVE_LEVELS) for each in summary.cumulative.values())
        and summary.cumulative.keys() in (fitted, set())
        and all(len(each) == 3 for each in summary.thresholds.values())
    )


def _dump_area(area: Table) -> dict[str, Any]:
    shapes = [base64.b64encode(shape).decode() for shape in area.shapes or () if shape]
    return {"name": area.name, "crs": area.crs, "wkb_base64": shapes}


def _load_area(data: dict[str, Any]) -> Table:
    shapes = [base64.b64decode(text, validate=True) for text in data["wkb_base64"]]
    return Table(str(data["name"]), {}, shapes=shapes, crs=str(data["crs"]))
