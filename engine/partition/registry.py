"""What the rest of the code knows about each partition. Dialogs load this, so it needs no numpy."""

import importlib
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any

from nichetune.engine.core.settings import Orientation, Partitioning, Scheme
from nichetune.engine.core.text import length, tr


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
    reads_map: bool = False
    """Whether its function also takes the rasters' stack, if there is one, and the progress."""
    finding: Callable[[Mapping[str, float]], str] = lambda found: ""
    """A further sentence on what it chose by itself, from `Folds.found`."""


def _matched_clusters(found: Mapping[str, float]) -> str:
    if count := found.get("clusters"):
        return tr("The best match merged {count:.0f} clusters of records.", count=count)
    return tr(
        "The records were no nearer to each other than the mapped area was to them (one-sided "
        "Kolmogorov-Smirnov test, p ≥ 0.05), so kNNDM gave random folds."
    )


def _block_side(found: Mapping[str, float]) -> str:
    side = length(found.get("side", 0), 10)
    if "range" not in found:
        return tr("The blocks' side was set to {side}.", side=side)
    if found["range"] == found.get("side"):
        return tr(
            "The blocks' side, {side}, was the median range of the continuous predictors' "
            "variograms.",
            side=side,
        )
    return tr(
        "The blocks' side was {side}. The median range of the continuous predictors' variograms "
        "was {range}, but blocks that large left a fold with under half its share of the records.",
        side=side,
        range=length(found["range"]),
    )


def origin_of(found: Mapping[str, float]) -> Declaration | None:
    """The partition that made the user's own folds, if their records named it."""
    return next((it for scheme, it in declarations().items() if scheme.value in found), None)


def _origin(found: Mapping[str, float]) -> str:
    origin = origin_of(found)
    return tr("They came from the partition “{name}”.", name=origin.title) if origin else ""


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
            finding=_origin,
        ),
        Scheme.NONE: Declaration(
            tr("None"),
            lambda options, count: tr("The models were not cross-validated."),
            "schemes.no_folds",
            spatial=None,
        ),
        Scheme.DISTANCE: Declaration(
            tr("Distance-matched (kNNDM)"),
            lambda options, count: tr(
                "For cross-validation we divided the records into {count} folds by k-fold nearest "
                "neighbour distance matching (kNNDM; {source}), which matches the distances from "
                "withheld to training records to those from the mapped area to the records.",
                count=count,
                source="Linnenbrink et al. 2024",
            ),
            "knndm.knndm",
            "knndm.NearestRecord",
            reads_map=True,
            finding=_matched_clusters,
        ),
        Scheme.SIZED_BLOCKS: Declaration(
            tr("Sized blocks"),
            lambda options, count: tr(
                "For cross-validation we dealt square blocks to {count} folds, with numbers of "
                "records as even as could be found ({source}).",
                count=count,
                source="Valavi et al. 2019",
            ),
            "sized_blocks.sized_blocks",
            "sized_blocks.DealtSquares",
            reads_map=True,
            finding=_block_side,
        ),
        Scheme.ENVIRONMENT: Declaration(
            tr("Environmental clusters"),
            lambda options, count: tr(
                "For cross-validation we divided the records into {count} environmental clusters, "
                "by k-means on the standardised continuous predictors ({source}).",
                count=count,
                source="Valavi et al. 2019",
            ),
            "environment.environment",
            "environment.Conditions",
            reads_map=True,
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
