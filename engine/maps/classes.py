"""Named classes, brought to the codes that a model knows them by."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace

import numpy as np
from osgeo import gdal

from nichetune.engine.core.arrays import Floats, Mask
from nichetune.engine.core.errors import NicheTuneError
from nichetune.engine.core.progress import Progress
from nichetune.engine.core.text import listing, tr
from nichetune.engine.data.predictors import Predictor
from nichetune.engine.data.tables import Table
from nichetune.engine.geo.grid import Window
from nichetune.engine.raster.bands import MISSING, Band
from nichetune.engine.store.tuned_model import TunedModel

_UNNAMED = 2.0**40  # added to a code that has no name, so that it cannot pass for a known class


@dataclass(frozen=True)
class _RecodedBand(Band):
    """A band whose classes have other codes than the model's classes of the same names."""

    codes: Mapping[float, float] = field(default_factory=dict)

    def read(self, dataset: gdal.Dataset, window: Window) -> tuple[Floats, Mask]:
        stored, present = super().read(dataset, window)
        old, new = np.array(sorted(self.codes.items())).T
        nearest = old.searchsorted(stored).clip(max=len(old) - 1)
        return np.where(
            old[nearest] == stored, new[nearest], stored + np.array([_UNNAMED])
        ), present


def band_as(
    model: TunedModel, index: int, band: Band, progress: Progress
) -> tuple[Band, Predictor]:
    """A band as one of the model's predictors, and that predictor with every class's name."""
    predictor, own = model.samples.predictors[index], band.predictor.labels
    band = replace(band, predictor=predictor)
    known = {label: code for code, label in predictor.labels.items()}
    if _has_invented_codes(model, predictor):
        if not known.keys() & own.values():
            raise NicheTuneError(
                tr(
                    "The model knows the classes of “{name}” only by their names ({classes}), "
                    "and {path} has none of these. Give the raster these category names, or tune "
                    "on its class numbers.",
                    name=predictor.name,
                    classes=listing(known),
                    path=band.source.path,
                )
            )
    elif not _clash(predictor.labels, own):
        if own and known and not known.keys() & own.values():
            progress.warn(
                tr(
                    "No class of “{name}” has the name that it had in training, so classes are "
                    "matched by their codes. Check that the codes mean the same.",
                    name=predictor.name,
                )
            )
        return band, replace(predictor, labels={**predictor.labels, **own})
    progress.info(tr("The classes of “{name}” are matched by their names.", name=predictor.name))
    codes = _codes(model, index, own.values())
    recoded = _RecodedBand(**vars(band), codes={code: codes[name] for code, name in own.items()})
    return replace(recoded, scale=1.0, offset=0.0), _with_names(predictor, codes)


def field_as(model: TunedModel, index: int, table: Table, column: str) -> tuple[Floats, Predictor]:
    """A column as one of the model's predictors, and that predictor with every class's name."""
    predictor = model.samples.predictors[index]
    texts = table.texts(column) if predictor.labels else []
    words = set(texts) - {"", str(MISSING)}
    has_words = any(map(str.isalpha, "".join(words)))
    if not has_words and not _has_invented_codes(model, predictor):
        return table.numbers(column), predictor
    codes = _codes(model, index, words)
    return np.array([codes.get(text, np.nan) for text in texts]), _with_names(predictor, codes)


def _clash(first: Mapping[float, str], second: Mapping[float, str]) -> bool:
    """Whether two legends that share some names disagree about a name or a code."""
    shared = set(first.values()) & set(second.values())
    return bool(shared) and any(
        first.get(code) != name and (name in shared or code in first)
        for code, name in second.items()
    )


def _has_invented_codes(model: TunedModel, predictor: Predictor) -> bool:
    """Whether the classes were words in a table, which tuning numbered in order."""
    return bool(predictor.labels) and model.samples.grid is None


def _codes(model: TunedModel, index: int, names: Iterable[str]) -> dict[str, float]:
    """The model's code for each class name, and an unused one for each new name."""
    predictor, seen = model.samples.predictors[index], model.seen[index]
    known = {predictor.label(code): code for code in (*seen, *predictor.labels)}
    unused = max(known.values()) + 1
    return {name: known.get(name, unused + n) for n, name in enumerate(sorted(set(names)))}


def _with_names(predictor: Predictor, codes: Mapping[str, float]) -> Predictor:
    return replace(predictor, labels={code: name for name, code in codes.items()})
