"""What the rest of the code knows about each partition. Dialogs load this, so it needs no numpy."""

import importlib
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from nichetune.engine.core.settings import Orientation, Partitioning, Scheme
from nichetune.engine.core.text import tr


@dataclass(frozen=True)
class Declaration:
    """A partition. Its function and layout are named as `module.name` in this package."""

    title: str
    sentence: Callable[[Partitioning, int], str]
    """Its sentence in the report and ODMAP, from its options and the number of folds."""
    function: str = ""
    """`(samples, options, seed)` to the folds and their layout, if they have one."""
    layout: str = ""
    """The `Layout` that draws its preview and holds its rule, if its folds are regions."""
    spatial: bool | None = True
    """Whether it sets withheld records apart and divides the background; None if unknown."""
    in_dialog: bool = True
    """Whether it has an index in PARTITION."""


def declarations() -> dict[Scheme, Declaration]:
    """Every partition. The order is that of PARTITION: add at the end."""
    return {
        Scheme.BLOCK: Declaration(
            tr("Block"),
            lambda options, count: tr(
                "For cross-validation we divided the records into four spatial blocks with about "
                "equal numbers of records, {cuts}.",
                cuts={
                    Orientation.LAT_LON: tr("split by latitude and then by longitude"),
                    Orientation.LON_LAT: tr("split by longitude and then by latitude"),
                    Orientation.LAT_LAT: tr("in bands of latitude"),
                    Orientation.LON_LON: tr("in bands of longitude"),
                }[options.orientation],
            ),
            "block.blocks",
            "block.Cuts",
        ),
        Scheme.CHECKERBOARD_1: Declaration(
            tr("Checkerboard 1 (two folds)"),
            lambda options, count: tr(
                "For cross-validation we divided the records into two folds by a checkerboard with "
                "squares of {fine} × {fine} cells.",
                fine=options.fine_factor,
            ),
            "checkerboard.checkerboard",
            "checkerboard.Checkerboard",
        ),
        Scheme.CHECKERBOARD_2: Declaration(
            tr("Checkerboard 2 (four folds)"),
            lambda options, count: tr(
                "For cross-validation we divided the records into four folds by two nested "
                "checkerboards, with squares of {fine} × {fine} and {coarse} × {coarse} cells.",
                fine=options.fine_factor,
                coarse=options.fine_factor * options.coarse_factor,
            ),
            "checkerboard.checkerboard",
            "checkerboard.Checkerboard",
        ),
        Scheme.RANDOM: Declaration(
            tr("Random k-fold"),
            lambda options, count: tr(
                "For cross-validation we divided the records at random into {count} folds.",
                count=count,
            ),
            "schemes.random_folds",
            spatial=False,
        ),
        Scheme.JACKKNIFE: Declaration(
            tr("Jackknife (leave one out)"),
            lambda options, count: tr(
                "For cross-validation we withheld each of the {count} records in turn (jackknife).",
                count=count,
            ),
            "schemes.jackknife",
            spatial=False,
        ),
        Scheme.USER: Declaration(
            tr("From a fold field or fold regions"),
            lambda options, count: tr(
                "For cross-validation we used {count} predefined folds.", count=count
            ),
            spatial=None,
        ),
        Scheme.NONE: Declaration(
            tr("None"),
            lambda options, count: tr("The models were not cross-validated."),
            "schemes.no_folds",
            spatial=None,
        ),
        Scheme.CLUSTERS: Declaration(
            tr("Geographic clusters"),
            lambda options, count: tr(
                "For cross-validation we divided the records into {count} geographic clusters by "
                "k-means.",
                count=count,
            ),
            "clusters.clusters",
            "clusters.Centres",
            in_dialog=False,
        ),
    }


def dialog_schemes() -> list[Scheme]:
    """The schemes by their index in PARTITION."""
    return [scheme for scheme, declared in declarations().items() if declared.in_dialog]


def load(name: str) -> Any:
    """Import a declaration's function or layout."""
    module, _, member = name.rpartition(".")
    return getattr(importlib.import_module(f"{__package__}.{module}"), member)
