"""How far conditions lie from a model's training data: MESS, ExDet, MOP and clamping."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Any

import numpy as np

from nichetune.engine.core.arrays import Floats, Ints
from nichetune.engine.core.errors import user_error
from nichetune.engine.core.files import PathLike
from nichetune.engine.core.map_settings import Reference
from nichetune.engine.core.progress import Progress
from nichetune.engine.core.scales import Ranked
from nichetune.engine.core.settings import Scale
from nichetune.engine.core.text import tr
from nichetune.engine.data.predictors import Predictor
from nichetune.engine.data.tables import Table
from nichetune.engine.geo.grid import Window
from nichetune.engine.maps.distances import ReferenceCloud
from nichetune.engine.maps.ensemble import Ensemble
from nichetune.engine.maps.suitability import CONTENT_KEY, MapLabel
from nichetune.engine.raster.stack import Block, Stack
from nichetune.engine.raster.writer import RasterLayout, write_rasters
from nichetune.engine.store.tuned_model import TunedModel

_COUNTS = ("n_novel", "n_below", "n_most_dissimilar", "n_only_novel", "n_new_combinations")


@dataclass(frozen=True)
class NoveltyFiles:
    """Where the maps go; those that are None are not computed."""

    mess: PathLike
    most_dissimilar: PathLike | None = None
    clamping: PathLike | None = None
    exdet: PathLike | None = None
    mop: PathLike | None = None
    mop_count: PathLike | None = None


@dataclass(frozen=True, eq=False)
class Novelty:
    """How much of a scenario is new to a model."""

    species: str
    n_cells: int
    n_novel: int
    """The cells where MESS is negative."""
    summary: Table
    """A row a predictor."""
    n_new_combinations: int | None = None
    """The cells within all ranges where ExDet is above 1; None unless ExDet is mapped."""


def reference_columns(
    model: TunedModel, reference: Reference
) -> tuple[list[Floats], Floats | None]:
    """Each predictor's reference values with their weights, or its quantiles with None."""
    model = model.as_shared()
    if reference is Reference.RANGES:
        return [np.sort(seen) for seen in model.seen], None
    if not model.design.n_records:
        raise user_error(
            "MESS needs the training samples, which this model file does not hold. Set "
            "COMPARE_WITH to 3, the training ranges alone, which finds the same novel places."
        )
    if model.summary is None:
        values, weights = model.reference_values(reference)
        return list(values.T), weights
    if reference not in model.summary.quantiles:
        raise user_error(
            "MESS needs the training records, which this model file does not hold. Set "
            "COMPARE_WITH to 2, the background."
        )
    return [np.array(column) for column in model.summary.quantiles[reference]], None


def similarity(
    reference: Floats, categorical: bool, weights: Floats | None
) -> Callable[[Floats], Floats]:
    """A function from one predictor's values to their similarity, negative where they are new.

    Without `weights`, the reference is evenly spaced quantiles, which are interpolated.
    """
    low, high = reference.min(), reference.max()
    if categorical or low == high:
        classes = np.unique(reference)
        return lambda values: np.where(np.isin(values, classes), 100.0, -100.0)
    steps, places = np.unique(reference, return_inverse=True)
    ranked = Ranked.of(steps, np.bincount(places, weights).astype(float))

    def score(values: Floats) -> Floats:
        from_end = np.minimum(values - low, high - values) * (100 / (high - low))
        share: Floats
        if weights is None:
            share = np.interp(values, reference, np.linspace(0, 1, len(reference)))
        else:
            share = ranked.at_most(values) / ranked.total
        return np.where(from_end < 0, from_end, 200 * np.minimum(share, 1 - share))

    return score


def write_novelty(
    ensemble: Ensemble,
    stack: Stack,
    files: NoveltyFiles,
    reference: Reference,
    scale: Scale,
    progress: Progress,
) -> Novelty:
    """Write the wanted maps in one pass, and count the novel cells."""
    model, predictors = ensemble.model, stack.predictors
    cloud = _reference_cloud(model, reference) if files.exdet or files.mop else None
    columns, weights = reference_columns(model, reference)
    lows = [column.min() for column in columns]
    scorers = [
        similarity(column, predictor.categorical, weights)
        for predictor, column in zip(predictors, columns, strict=True)
    ]
    both = (True, False) if files.clamping else ()
    predictions = [ensemble.predictor(scale, clamp, progress) for clamp in both]
    layouts = _layouts(ensemble, stack, files, reference, scale)

    def paint(block: Block) -> tuple[list[Floats], Window, Ints, int]:
        mess, excess = np.full(len(block.places), np.inf), np.zeros(len(block.places))
        worst, beyond = np.zeros((2, len(mess)), dtype=np.uint8)
        counts = np.zeros((len(_COUNTS), len(predictors)), dtype=np.int64)
        for index, (score, values) in enumerate(zip(scorers, block.values.T, strict=True)):
            progress.check()
            scores = score(values)
            worst[scores < mess] = index + 1
            np.minimum(mess, scores, out=mess)
            novel = np.flatnonzero(scores < 0)
            beyond[novel] += 1
            excess[novel] += scores[novel] / 100
            counts[:2, index] = len(novel), np.count_nonzero(values[novel] < lows[index])
        counts[2] = np.bincount(worst[beyond > 0] - 1, minlength=len(predictors))
        counts[3] = np.bincount(worst[beyond == 1] - 1, minlength=len(predictors))
        layers: dict[str, Any] = {"mess": mess, "most_dissimilar": worst, "mop_count": beyond}
        if predictions:
            clamped, free = (predict(block.values)[0] for predict in predictions)
            layers["clamping"] = np.abs(clamped - free)
        if cloud and files.exdet:
            excess[beyond == 0], counts[4] = cloud.mahalanobis(block.values[beyond == 0])
            layers["exdet"] = excess
        if cloud and files.mop:
            layers["mop"] = cloud.nearest_mean(block.values, progress)
        images = [
            block.spread(layers[layout.bands[0].name][None], layout.nodata, layout.dtype)
            for layout in layouts.values()
        ]
        return images, block.window, counts, len(mess)

    totals, sizes = np.zeros((len(_COUNTS), len(predictors)), dtype=np.int64), []

    def pieces() -> Iterator[tuple[Window, list[Floats]]]:
        for images, window, counts, size in stack.scan(paint, progress):
            np.add(totals, counts, out=totals)
            sizes.append(size)
            yield window, images

    write_rasters(layouts, pieces(), progress)
    summary = _summary(predictors, columns, totals if files.exdet else totals[:-1])
    combinations = int(totals[4].sum()) if files.exdet else None
    return Novelty(model.species, sum(sizes), int(totals[2].sum()), summary, combinations)


def _reference_cloud(model: TunedModel, reference: Reference) -> ReferenceCloud:
    if model.records_hidden or not len(model.samples.records):
        raise user_error(
            "ExDet and MOP's distance need the training points themselves, and a hidden or "
            "imported model holds only their ranges or quantiles. Leave out EXDET and MOP, or "
            "use the full model. MOP_COUNT works with any model."
        )
    if reference is Reference.RANGES:
        raise user_error(
            "EXDET and MOP compare with points, not ranges. Set COMPARE_WITH to another option."
        )
    is_continuous = np.array([not predictor.categorical for predictor in model.samples.predictors])
    cloud = ReferenceCloud.of(*model.reference_values(reference), is_continuous)
    if not cloud.used.any():
        raise user_error(
            "EXDET and MOP need a continuous predictor that varies. Use MOP_COUNT instead."
        )
    return cloud


def predictor_codes(predictors: tuple[Predictor, ...]) -> dict[float, str]:
    """The classes of the map of the most dissimilar predictor."""
    return {float(code): predictor.name for code, predictor in enumerate(predictors, start=1)}


def _layouts(
    ensemble: Ensemble, stack: Stack, files: NoveltyFiles, reference: Reference, scale: Scale
) -> dict[PathLike, RasterLayout]:
    origin = {"NICHETUNE_MODEL": ensemble.model.identity, "NICHETUNE_REFERENCE": reference.value}

    def layout(name: str) -> RasterLayout:
        codes = predictor_codes(stack.predictors) if name == "most_dissimilar" else {}
        is_whole = name in ("most_dissimilar", "mop_count")
        dtype, nodata = ("uint8", 255) if is_whole else ("float32", RasterLayout.nodata)
        items = MapLabel.of(ensemble, scale, clamp=True).metadata if name == "clamping" else origin
        band, items = Predictor(name, bool(codes), codes), items | {CONTENT_KEY: name}
        return RasterLayout(stack.grid, stack.extent, [band], dtype, nodata, items)

    return {path: layout(name) for name, path in vars(files).items() if path}


def _summary(predictors: tuple[Predictor, ...], columns: list[Floats], counts: Ints) -> Table:
    rows = []
    for index, (predictor, column) in enumerate(zip(predictors, columns, strict=True)):
        row = dict(zip(_COUNTS, counts[:, index].tolist(), strict=False))
        if predictor.categorical:
            del row["n_below"]
        else:
            row |= {"min": column.min(), "max": column.max()}
            row["n_above"] = row["n_novel"] - row["n_below"]
        rows.append(row | {"code": index + 1, "predictor": predictor.name})
    header = ("code", "predictor", "min", "max", *_COUNTS[:2], "n_above", *_COUNTS[2:])
    return Table.from_rows(tr("Novelty"), header, rows)
