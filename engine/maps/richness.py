"""Many species' maps, summed."""

import json
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import zip_longest

import numpy as np

from nichetune.engine.core.arrays import Floats
from nichetune.engine.core.errors import NicheTuneError, user_error
from nichetune.engine.core.files import PathLike
from nichetune.engine.core.predictor_settings import Resampling
from nichetune.engine.core.progress import Progress
from nichetune.engine.core.scales import reaches
from nichetune.engine.core.text import listing, tr
from nichetune.engine.data.predictors import Predictor
from nichetune.engine.data.tables import Table
from nichetune.engine.geo.grid import Window
from nichetune.engine.maps.mosaic import Map, Mosaic, Patch
from nichetune.engine.maps.ranges import THRESHOLD_KEY
from nichetune.engine.maps.suitability import CONTENT_KEY
from nichetune.engine.maps.thresholds import require_on_scale, require_suitability
from nichetune.engine.raster.bands import MISSING
from nichetune.engine.raster.resampling import Resampler
from nichetune.engine.raster.writer import RasterLayout, write_raster

SUMMARY_COLUMNS = (
    *("species", "file", "band", "candidate", "scale", "threshold"),
    *("n_valid", "sum", "area_km2", "auc_val_avg", "status"),
)


@dataclass(frozen=True, eq=False)
class Term:
    """One species' map, and the threshold that makes it a range before it is summed."""

    map: Map
    threshold: float | None = None
    is_given: bool = False
    """The threshold is the user's own, so the map may be on any scale."""
    within: Map | None = None
    """For a projection, today's map: the species is counted on the cells where that has a value."""
    auc: float | None = None
    """The mean validation AUC of the map's candidate, where its model is at hand and has one."""

    def amounts(self, patch: Patch) -> Floats:
        """What the species adds to each cell."""
        if self.threshold is None:
            return patch.values
        return (reaches(patch.values, self.threshold) & patch.present).view(np.uint8)


def require_one_scale(maps: Sequence[Map]) -> None:
    """Refuse maps whose labels say that they cannot be added up."""
    scales = {}
    for item in maps:
        if item.content != "range":
            require_suitability(item)
        if scale := _scale_of(item):
            scales[scale] = item.path
    if len(scales) > 1:
        raise _mixed([f"{scale} ({path})" for scale, path in scales.items()])


def _scale_of(item: Map) -> str | None:
    if item.content == "range":
        return "binary"
    return item.label.scale.value if item.label else None


def _mixed(examples: Sequence[str]) -> NicheTuneError:
    return user_error(
        "The maps are on different scales: {scales}. Put them all on one, or make each a "
        "range with nichetune:threshold.",
        scales=listing(examples),
    )


class Richness:
    """The sum of some species' maps. Outside its own map, a species is absent."""

    def __init__(self, terms: Sequence[Term], left_out: Sequence[Term] = ()) -> None:
        self._terms, self._left_out = terms, left_out
        self._mosaic = Mosaic([term.within or term.map for term in terms])

    def _projected(
        self, window: Window, patches: Iterator[Patch], progress: Progress
    ) -> Iterator[Patch]:
        """The patches, with each projection's values in the place of today's."""
        for patch in patches:
            term, (rows, columns) = self._terms[patch.index], patch.where
            if term.within is None:
                yield patch
                continue
            row, column = window.row + rows.start, window.column + columns.start
            height, width = patch.values.shape
            part = window._replace(row=row, column=column, height=height, width=width)
            resampler = Resampler([term.map.band], self._mosaic.grid, Resampling.NEAREST)
            values = resampler.read(part, progress)[0]
            present = patch.present & ~np.isnan(values)
            yield replace(patch, values=np.where(present, values, 0), present=present)

    def write_sum(self, path: PathLike, progress: Progress) -> Floats:
        """Write the richness map; return each term's valid cells, sum and area-weighted sum."""
        totals = np.zeros((len(self._terms), 3))
        peaks = np.zeros(len(self._terms))

        def add_up(window: Window, patches: Iterator[Patch]) -> tuple[Window, Floats, Floats]:
            canvas, areas = _Canvas(window), np.ascontiguousarray(self._mosaic.areas.of(window))
            sums = np.zeros((len(self._terms), 4))
            for patch in self._projected(window, patches, progress):
                term = self._terms[patch.index]
                if term.threshold is None and patch.values.min() < 0:
                    raise user_error(
                        "{path} has negative values, so it is no map of suitability or of a "
                        "range. Check its NoData value.",
                        path=term.map.path,
                    )
                peak = float(patch.values.max())
                if not term.is_given:
                    require_on_scale(term.map, peak)
                amounts = term.amounts(patch).astype(float)
                canvas.add(patch, amounts)
                area = np.einsum("ij,ij->", amounts, areas[patch.where])
                count = np.count_nonzero(patch.present)
                sums[patch.index] = count, amounts.sum(), area, peak
            return window, canvas.image(), sums

        def pieces() -> Iterator[tuple[Window, Floats]]:
            for window, image, sums in self._mosaic.scan(add_up, progress):
                np.add(totals, sums[:, :3], out=totals)
                np.maximum(peaks, sums[:, 3], out=peaks)
                yield window, image
            self._require_like_peaks(peaks)
            if self._terms[0].within and not totals[:, 0].any():
                raise user_error(
                    "The projections have no value on the cells of today's maps. For another "
                    "region, map each species with nichetune:predict and give those in INPUTS."
                )

        write_raster(path, self._layout("richness"), pieces(), progress)
        return totals

    def write_rarity(self, totals: Floats, path: PathLike, progress: Progress) -> None:
        """Write the sum, over species, of the share of each one's range that lies in the cell."""
        sizes = totals[:, 2]
        weights = np.divide(1, sizes, out=np.zeros(len(sizes)), where=sizes > 0)

        def add_up(window: Window, patches: Iterator[Patch]) -> tuple[Window, Floats]:
            canvas = _Canvas(window)
            for patch in self._projected(window, patches, progress):
                amounts = self._terms[patch.index].amounts(patch)
                canvas.add(patch, np.multiply(amounts, weights[patch.index], dtype=float))
            canvas.total *= self._mosaic.areas.of(window)
            return window, canvas.image()

        write_raster(path, self._layout("rarity"), self._mosaic.scan(add_up, progress), progress)

    def summary(self, totals: Floats) -> Table:
        """A row for each map that was summed, then one for each that was left out."""
        known, rows = self._mosaic.areas.known, []
        sizes = [(int(n), total, area if known else None) for n, total, area in totals.tolist()]
        for term, size in zip_longest((*self._terms, *self._left_out), sizes):
            item, earlier = term.map, term.map.metadata.get(THRESHOLD_KEY)
            cells = (
                *(item.species, item.path, item.band.number),
                *(item.label and item.label.candidate, _scale_of(item)),
                float(earlier) if earlier else term.threshold,
                *(size or (None, None, None)),
                *(term.auc, "summed" if size else "left_out"),
            )
            rows.append(dict(zip(SUMMARY_COLUMNS, cells, strict=True)))
        return Table.from_rows(tr("Maps summed"), SUMMARY_COLUMNS, rows)

    def _require_like_peaks(self, peaks: Floats) -> None:
        """Maps without labels show mixed scales only in their values: 0 to 1 beside 0 to 100."""
        if all(term.map.content for term in self._terms) or not peaks.any():
            return
        lowest, highest = np.where(peaks > 0, peaks, np.inf).argmin(), peaks.argmax()
        if peaks[lowest] <= 1 and peaks[highest] > 1.001:
            raise _mixed(
                [
                    tr("up to {peak:.6g} ({path})", peak=peaks[i], path=self._terms[i].map.path)
                    for i in (int(lowest), int(highest))
                ]
            )

    def _layout(self, name: str) -> RasterLayout:
        grid = self._mosaic.grid
        items = {CONTENT_KEY: name} | {
            key: json.dumps([term.map.species for term in terms])
            for key, terms in (
                ("NICHETUNE_SUMMED", self._terms),
                ("NICHETUNE_LEFT_OUT", self._left_out),
            )
        }
        return RasterLayout(grid, grid.whole, [Predictor(name)], metadata=items)


class _Canvas:
    """A window's running total, and the cells where any map has a value."""

    def __init__(self, window: Window) -> None:
        self.total = np.zeros((window.height, window.width))
        self._covered = np.zeros(self.total.shape, dtype=bool)

    def add(self, patch: Patch, amounts: Floats) -> None:
        self.total[patch.where] += amounts
        self._covered[patch.where] |= patch.present

    def image(self) -> Floats:
        return np.where(self._covered, self.total, MISSING).astype(np.float32)[None]
