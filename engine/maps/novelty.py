"""How far conditions lie from a model's training data: MESS (Elith et al. 2010), and clamping."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from nichetune.engine.core.arrays import Floats, Ints
from nichetune.engine.core.errors import NicheTuneError
from nichetune.engine.core.files import PathLike
from nichetune.engine.core.map_settings import Reference
from nichetune.engine.core.progress import Progress
from nichetune.engine.core.scales import Ranked
from nichetune.engine.core.settings import Scale
from nichetune.engine.core.text import tr
from nichetune.engine.data.predictors import Predictor
from nichetune.engine.data.tables import Table
from nichetune.engine.geo.grid import Window
from nichetune.engine.maps.ensemble import Ensemble
from nichetune.engine.maps.suitability import CONTENT_KEY, MapLabel
from nichetune.engine.raster.stack import Block, Stack
from nichetune.engine.raster.writer import RasterLayout, write_rasters
from nichetune.engine.store.tuned_model import TunedModel


@dataclass(frozen=True)
class NoveltyFiles:
    """Where the maps go; those that are None are not computed."""

    mess: PathLike
    most_dissimilar: PathLike | None = None
    clamping: PathLike | None = None


@dataclass(frozen=True, eq=False)
class Novelty:
    """How much of a scenario is new to a model."""

    species: str
    n_cells: int
    n_novel: int
    """The cells where MESS is negative."""
    summary: Table
    """A row a predictor."""


def reference_columns(
    model: TunedModel, reference: Reference
) -> tuple[list[Floats], Floats | None]:
    """Each predictor's reference values with their weights, or its quantiles with None."""
    model = model.as_shared()
    if reference is Reference.RANGES:
        return [np.sort(seen) for seen in model.seen], None
    if not model.design.n_records:
        raise NicheTuneError(
            tr(
                "MESS needs the training samples, which this model file does not hold. Set "
                "COMPARE_WITH to 3, the training ranges alone, which finds the same novel places."
            )
        )
    if model.summary is None:
        values, weights = model.reference_values(reference)
        return list(values.T), weights
    if reference not in model.summary.quantiles:
        raise NicheTuneError(
            tr(
                "MESS needs the training records, which this model file does not hold. Set "
                "COMPARE_WITH to 2, the background."
            )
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
    columns, weights = reference_columns(model, reference)
    lows = [column.min() for column in columns]
    scorers = [
        similarity(column, predictor.categorical, weights)
        for predictor, column in zip(predictors, columns, strict=True)
    ]
    both = (True, False) if files.clamping else ()
    predictions = [ensemble.predictor(scale, clamp, progress) for clamp in both]
    layouts = _layouts(ensemble, stack, files, reference, scale)

    def paint(block: Block) -> tuple[list[Floats], Window, Ints]:
        mess = np.full(len(block.places), np.inf)
        worst = np.zeros(len(mess), dtype=np.uint8)
        counts = np.zeros((3, len(predictors) + 1), dtype=np.int64)
        for code, (score, values) in enumerate(zip(scorers, block.values.T, strict=True), start=1):
            progress.check()
            scores = score(values)
            worst[scores < mess] = code
            np.minimum(mess, scores, out=mess)
            novel = values[scores < 0]
            counts[:2, code] = len(novel), np.count_nonzero(novel < lows[code - 1])
        counts[2] = np.bincount(worst[mess < 0], minlength=counts.shape[1])
        counts[0, 0] = len(mess)
        layers = [mess, *([worst] if files.most_dissimilar else [])]
        if predictions:
            clamped, free = (predict(block.values)[0] for predict in predictions)
            layers.append(np.abs(clamped - free))
        images = [
            block.spread(layer[None], layout.nodata, layout.dtype)
            for layer, layout in zip(layers, layouts.values(), strict=True)
        ]
        return images, block.window, counts

    totals = np.zeros((3, len(predictors) + 1), dtype=np.int64)

    def counted(images: list[Floats], window: Window, counts: Ints) -> tuple[Window, list[Floats]]:
        np.add(totals, counts, out=totals)
        return window, images

    write_rasters(layouts, (counted(*piece) for piece in stack.scan(paint, progress)), progress)
    summary = _summary(predictors, columns, totals[:, 1:])
    return Novelty(model.species, int(totals[0, 0]), int(totals[2].sum()), summary)


def predictor_codes(predictors: tuple[Predictor, ...]) -> dict[float, str]:
    """The classes of the map of the most dissimilar predictor."""
    return {float(code): predictor.name for code, predictor in enumerate(predictors, start=1)}


def _layouts(
    ensemble: Ensemble, stack: Stack, files: NoveltyFiles, reference: Reference, scale: Scale
) -> dict[PathLike, RasterLayout]:
    def layout(band: Predictor, items: dict[str, str]) -> RasterLayout:
        dtype, nodata = ("uint8", 255) if band.categorical else ("float32", RasterLayout.nodata)
        items = items | {CONTENT_KEY: band.name}
        return RasterLayout(stack.grid, stack.extent, [band], dtype, nodata, items)

    origin = {"NICHETUNE_MODEL": ensemble.model.identity, "NICHETUNE_REFERENCE": reference.value}
    layouts = {files.mess: layout(Predictor("mess"), origin)}
    if files.most_dissimilar:
        band = Predictor("most_dissimilar", True, predictor_codes(stack.predictors))
        layouts[files.most_dissimilar] = layout(band, origin)
    if files.clamping:
        label = MapLabel.of(ensemble, scale, clamp=True)
        layouts[files.clamping] = layout(Predictor("clamping"), label.metadata)
    return layouts


def _summary(predictors: tuple[Predictor, ...], columns: list[Floats], counts: Ints) -> Table:
    rows = []
    for index, (predictor, column) in enumerate(zip(predictors, columns, strict=True)):
        novel, below, worst = counts[:, index].tolist()
        row = {"code": index + 1, "predictor": predictor.name}
        row |= {"n_novel": novel, "n_most_dissimilar": worst}
        if not predictor.categorical:
            row |= {"min": column.min(), "max": column.max()}
            row |= {"n_below": below, "n_above": novel - below}
        rows.append(row)
    header = [
        "code",
        "predictor",
        "min",
        "max",
        "n_novel",
        "n_below",
        "n_above",
        "n_most_dissimilar",
    ]
    return Table.from_rows(tr("Novelty"), header, rows)
