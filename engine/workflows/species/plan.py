"""What is to be done for each species, and what came of it. All of this can go to a worker."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import Enum
from typing import Any

from nichetune.engine.core.settings import Scale
from nichetune.engine.data.predictors import Predictor
from nichetune.engine.data.tables import Table
from nichetune.engine.maps.matching import BY_NAME, Matching
from nichetune.engine.methods.joint_training import Networks
from nichetune.engine.partition.folds import Folds
from nichetune.engine.raster.bands import RasterSource
from nichetune.engine.raster.stack import Rasters, Stack
from nichetune.engine.samples.background import Draw
from nichetune.engine.samples.samples import Points
from nichetune.engine.samples.steps import Step
from nichetune.engine.store.tuned_model import Settings


@dataclass(frozen=True)
class Batch:
    """The choices that arise only with many species; give it to `tune_species`.

    Attributes:
        target_group: The sites of all species' records are the background, each once.
        background_distance: Above 0, a species' study area is what lies within this many metres
            of its records.
        jackknife_below: A species with fewer records than this gets jackknife folds.
        group_field: With `target_group`, a column such as "bird" or "plant": a species gets the
            sites of the species that share its value.
        keep_repeats: With `target_group`, a site counts once for each record, as in the ENMeval
            paper.
    """

    target_group: bool = False
    background_distance: float = 0.0
    jackknife_below: int = 0
    group_field: str = ""
    keep_repeats: bool = False


@dataclass(frozen=True)
class Products:
    """What each species' folder holds besides its model file and tables.

    Attributes:
        scale: The scale of the maps.
        clamp: Hold predictors to their training range in the maps.
        hide_records: Leave out of the folder all that could locate a record.
        report: Write a report for each species.
        projections: The rasters of each scenario, by its name.
        matching: How to find the model's predictors in a scenario.
    """

    scale: Scale = Scale.CLOGLOG
    clamp: bool = True
    hide_records: bool = False
    report: bool = False
    projections: Mapping[str, Rasters] = field(default_factory=dict)
    matching: Matching = BY_NAME


@dataclass(frozen=True, eq=False)
class Shared:
    """The data that all species have in common, read once."""

    predictors: tuple[Predictor, ...]
    crs: str
    stack: Stack | None
    background: Points | Draw | None
    """A `Draw` when each species draws within a study area of its own; None in a survey."""
    background_labels: Table | None
    fold_regions: Table | None
    steps: tuple[Step, ...] = ()
    """Those behind the predictors, the study area and the background."""


@dataclass(frozen=True, eq=False)
class Recipe:
    """Everything but the records that makes a species' folder."""

    shared: Shared
    settings: Settings
    batch: Batch
    products: Products
    parameters: Mapping[str, Any]
    bias: RasterSource | None
    networks: Mapping[str | None, Networks] = field(default_factory=dict)
    """For joint Maxent: by each fold's label, and under None for all records."""


@dataclass(frozen=True, eq=False)
class Job:
    """One species' cleaned records."""

    species: str
    records: Points
    labels: Table
    """The species' own rows, with only the columns that give the user's folds."""
    warnings: tuple[str, ...]
    steps: tuple[Step, ...] = ()
    """Those behind the records, with this species' counts."""
    background: Points | None = None
    """Its absences in a survey or, where there are several, the sites of its target group."""
    folds: Folds | None = None
    """For joint Maxent: its share of the common folds."""
    output: int = 0
    """For joint Maxent: its place among the networks' outputs."""


class Status(str, Enum):
    """What became of a species."""

    DONE = "done"
    SKIPPED = "skipped"
    FAILED = "failed"


Row = dict[str, Any]
"""A species' row of the summary."""
