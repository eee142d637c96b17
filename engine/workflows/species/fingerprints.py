"""Fingerprints of all that decides a species' files, so that nothing stale passes for current.

They are taken of values, not of paths or dates: data can be moved or copied without a new run,
and a change is seen even inside a virtual raster or under an old date.
"""

import hashlib
from collections.abc import Mapping
from dataclasses import fields, is_dataclass, replace
from pathlib import PurePath
from typing import Any

import numpy as np

from nichetune.engine.core.progress import Progress
from nichetune.engine.core.version import VERSION
from nichetune.engine.data.tables import Table
from nichetune.engine.raster.bands import RasterSource
from nichetune.engine.raster.stack import Block, Stack
from nichetune.engine.workflows.species.plan import Job, Recipe


def recipe_fingerprint(recipe: Recipe, progress: Progress) -> str:
    """The fingerprint of the settings and shared data. It reads each raster once."""
    parts = [VERSION, recipe.shared, recipe.settings, recipe.batch, recipe.products]
    return _digest(parts, progress)


def job_fingerprint(job: Job, of_recipe: str, progress: Progress) -> str:
    """The fingerprint of one species' folder."""
    return _digest([of_recipe, job.species, job.records, job.labels], progress)


def _digest(value: Any, progress: Progress) -> str:
    if isinstance(value, np.ndarray):
        content = f"{value.dtype}{value.shape}".encode() + value.tobytes()
    elif isinstance(value, Stack):
        content = _stack_digest(value, progress).encode()
    elif parts := _parts(value, progress):
        content = ",".join(_digest(part, progress) for part in parts).encode()
    else:
        # A multiplier is the same whether it was given as 1 or as 1.0.
        whole = isinstance(value, float) and value.is_integer()
        content = ascii(int(value) if whole else value).encode()
    return hashlib.sha256(content).hexdigest()


def _parts(value: Any, progress: Progress) -> list[Any]:
    if isinstance(value, RasterSource):
        # A band can be matched to a predictor by its file's name.
        return [PurePath(value.path).name, Stack.open(value, None, progress)]
    if isinstance(value, Table):
        columns = {name: list(cells) for name, cells in value.columns.items()}
        return [ascii(columns), value.shapes, value.crs]
    if is_dataclass(value):
        return [getattr(value, field.name) for field in fields(value)]
    if isinstance(value, Mapping):
        return sorted(value.items(), key=lambda item: item[0])
    return list(value) if isinstance(value, list | tuple) else []


def _stack_digest(stack: Stack, progress: Progress) -> str:
    def visit(block: Block) -> str:
        present = np.array(block.present) & block.in_area
        places = np.flatnonzero(present.any(axis=0))
        values = block.values_at(places).T
        values[~present.reshape(len(present), -1)[:, places]] = 0
        return _digest([present, values], progress)

    # Only the polygons of a study area matter, not its attributes.
    area = stack.study_area and replace(stack.study_area, columns={})
    return _digest([stack.predictors, stack.grid, area, *stack.scan(visit, progress)], progress)
