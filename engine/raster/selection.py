"""Which bands of the rasters are predictors, and which of those hold classes."""

import re
from collections.abc import Sequence
from dataclasses import replace
from pathlib import PurePath

import numpy as np

from nichetune.engine.core.errors import user_error
from nichetune.engine.core.gdal_errors import gdal_errors
from nichetune.engine.core.lists import split_list
from nichetune.engine.core.parameter_names import renamed
from nichetune.engine.core.progress import Progress
from nichetune.engine.core.text import listing, tr
from nichetune.engine.data.roles import label_key
from nichetune.engine.raster.bands import Band, cannot_read, open_dataset

_FEW_CODES = 60  # CORINE land cover has 44 classes
_ENOUGH_CELLS = 1_000_000
_CLASS_WORD = re.compile(
    r"(?<![a-z])(clas[es]|categor|tipo|codes?\b|regime|cat\b)|(class(es)?|type?s?)\b"
)
_CLASS_SUBJECT = re.compile(
    r"soil|cover|land ?use|geolog|litholog|litolog|ecoreg|biom[ea]s?\b|habitat|vegeta|landform|"
    r"k(o|oe|ö)ppen|corine|cobertura|suelo|\b(lc|lu|lulc|lccs|n?lcd|clc|igbp|wrb|veg|zon[ea]s?|"
    r"solos?|sols?|uso|texture|(bed)?rock|glc|hwsd|eunis|ocsol|regions?|provinces?|mcd q)\b|"
    r"landcov|boden|nutzung|suolo|ecosyst|ecozon|geomorph|pedolog|edafolog|substrat|taxnwrb"
)
_QUANTITY = re.compile(
    r"percent|porcent|fraction|depth|moist|carbon|densit|distan|height|temp|richness|diversity|nitrogen|"
    r"(tree|canopy|forest|shrub|grass|herb|crop|snow|ice|cloud|bare|urban) ?cover|"
    r"(\b|soil)(ph|pct|perc|frac|prop|dist|clay|sand|silt|cec|soc|water|index|days|rad)\b|%"
)


def chosen_bands(bands: Sequence[Band], progress: Progress) -> list[Band]:
    """The bands that BANDS picks, of the kinds that CATEGORICAL_BANDS and CONTINUOUS_BANDS give."""
    choices = list(dict.fromkeys(band.source.choice for band in bands))
    names = [band.predictor.name for band in bands]
    only = spelt_as([text for c in choices for text in c.only], names, "BANDS")
    classes = spelt_as(
        [text for c in choices for text in c.categorical], names, "CATEGORICAL_BANDS"
    )
    numbers = spelt_as([text for c in choices for text in c.continuous], names, "CONTINUOUS_BANDS")
    if both := [name for name in classes if name in numbers]:
        raise user_error(
            "CATEGORICAL_BANDS and CONTINUOUS_BANDS both name {names}. Name each band in one.",
            names=listing(both),
        )
    chosen = []
    for name, band in zip(names, bands, strict=True):
        if name in classes or name in numbers:
            labels = band.predictor.labels if name in classes else {}
            predictor = replace(band.predictor, categorical=name in classes, labels=labels)
            chosen.append(replace(band, predictor=predictor, is_kind_given=True))
        elif name in only or not only:
            chosen.append(band)
    if left := [name for name in names if only and name not in (*only, *classes, *numbers)]:
        files = {band.file for band in chosen}
        tell = progress.info if all(band.file in files for band in bands) else progress.warn
        tell(tr("Left out, since BANDS does not name them: {names}.", names=listing(left, 40)))
    return chosen


def spelt_as(typed: Sequence[str], names: Sequence[str], parameter: str) -> list[str]:
    """The predictors' own spellings of typed names, each of which may also be a list."""
    known = {label_key(name): name for name in names}
    typed = [typed] if isinstance(typed, str) else typed
    wanted = [
        name
        for text in typed
        for name in ([text] if label_key(text) in known else split_list(text))
    ]
    if unknown := [name for name in wanted if label_key(name) not in known]:
        raise user_error(
            "{parameter} names predictors that are not given: {unknown}. The predictors are: "
            "{names}.",
            parameter=renamed(parameter),
            unknown=listing(unknown),
            names=listing(names, most=200),
        )
    return [name if name in names else known[label_key(name)] for name in wanted]


def with_merged_classes(band: Band, progress: Progress) -> Band:
    """Give one code to classes whose names differ only in case, spaces or Unicode form."""
    labels, first = band.predictor.labels, dict[str, float]()
    codes = {code: first.setdefault(label_key(labels[code]), code) for code in sorted(labels)}
    merged = {old: new for old, new in codes.items() if old != new}
    if not merged:
        return band
    progress.tell(
        "Classes of “{name}” that share a name are one class: {pairs}.",
        name=band.predictor.name,
        pairs=listing(f"{old:g} = {new:g} ({labels[new]})" for old, new in merged.items()),
    )
    predictor = replace(band.predictor, labels={code: labels[code] for code in first.values()})
    return replace(band, predictor=predictor, codes=merged)


def require_known_kinds(bands: Sequence[Band], progress: Progress) -> None:
    """Refuse to take a band for a quantity if its name and its values both suggest classes."""
    unmarked = [b for b in bands if not (b.predictor.categorical or b.is_kind_given)]
    codes = {b.predictor.name: _codes(b, progress) for b in unmarked if _is_named_as_classes(b)}
    if doubts := {name: found for name, found in codes.items() if found}:
        raise user_error(
            "These bands look like classes, by their names and their few whole values: "
            "{bands}. If they are, set CATEGORICAL_BANDS={names}. Name any that is a "
            "quantity in CONTINUOUS_BANDS.",
            bands="; ".join(f"“{name}” ({listing(found, 8)})" for name, found in doubts.items()),
            names=",".join(doubts),
        )


def _is_named_as_classes(band: Band) -> bool:
    name = f"{band.predictor.name} {PurePath(band.file).stem if band.n_in_file == 1 else ''}"
    words = re.sub(r"[\d_.-]+", " ", re.sub(r"(?<=[a-z]{2})(?=[A-Z])", " ", name)).casefold()
    return bool(
        _CLASS_WORD.search(words) or (_CLASS_SUBJECT.search(words) and not _QUANTITY.search(words))
    )


def _codes(band: Band, progress: Progress) -> list[int]:
    """A band's values if they are a few whole numbers; 0 and 1 alone are a quantity as well."""
    found, count = np.empty(0), 0
    with gdal_errors(cannot_read(band.source.path)):
        dataset = open_dataset(band.source.path)
        for window in band.windows():
            progress.check()
            stored, present = band.read(dataset, window)
            found = np.union1d(found, np.unique(stored[present]) * band.scale + band.offset)
            count += int(np.count_nonzero(present))
            if len(found) > _FEW_CODES or (found % 1).any():
                return []
            if count > _ENOUGH_CELLS and len(found) > 2:
                break
            dataset.FlushCache()
    return [] if len(found) < 2 or found.tolist() == [0, 1] else list(map(int, found))
