"""Each scenario's files, its climate model, pathway and period, and what identifies its data."""

import hashlib
import os
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import chain
from pathlib import Path
from typing import Any

from osgeo import gdal

from nichetune.engine.core import limits
from nichetune.engine.core.errors import user_error
from nichetune.engine.core.gdal_errors import gdal_errors
from nichetune.engine.core.progress import Progress
from nichetune.engine.core.text import listing, tr
from nichetune.engine.data.tables import Table, name_key
from nichetune.engine.maps.names import bioclim_number
from nichetune.engine.maps.regridding import on_grid
from nichetune.engine.maps.suitability import CONTENT_KEY, MapLabel, read_metadata
from nichetune.engine.raster.bands import Band, RasterSource, cannot_read, named_bands
from nichetune.engine.raster.input_files import files_behind
from nichetune.engine.raster.stack import Rasters, Stack, raster_sources

_ENDINGS = (".tif", ".tiff", ".asc", ".bil", ".grd", ".img", ".nc", ".sdat", ".vrt", ".zip")
_LABELS = ("gcm", "ssp", "period")
_VARIABLE = re.compile(r"(?<![a-z])bio(?:clim)?[ _.-]?\d\d?(?![\da-z])", re.IGNORECASE)
_BYTES_PER_VALUE = 64
"""Past this size, to hash a file takes longer than to read the part of it that is used."""


@dataclass(frozen=True)
class Scenario:
    """One future or past. Labels that are not known are empty."""

    name: str
    rasters: tuple[RasterSource, ...]
    gcm: str = ""
    ssp: str = ""
    period: str = ""

    @property
    def where(self) -> str:
        """Its file, or its first files, for messages."""
        return listing((raster.path for raster in self.rasters), most=3)

    @property
    def group(self) -> str:
        """What the scenarios of one consensus share."""
        return group_of(self.name, self.gcm, self.ssp, self.period)


def group_of(name: str, gcm: str | None, ssp: str | None, period: str | None) -> str:
    """The pathway and period. Without a climate model and a period, a scenario stands alone."""
    return f"{ssp or ''} {period}".strip() if gcm and period else name


def labels_in(name: str) -> tuple[str, str, str]:
    """The climate model, pathway and period in a name of WorldClim's or CHELSA's, or one alike."""
    if found := re.match(r"([a-z]{2})(?:(\d\d)bi([57]0)|(lgm|mid)bi)\d{0,2}$", name, re.I):
        gcm, rcp, year, past = found.groups()
        return (gcm, "", past.lower()) if past else (gcm, f"rcp{rcp}", f"20{year}")
    if found := re.search(r"TraCE21k_bio\d+_(-?\d+)_", name, re.I):
        return "TraCE21k", "", found[1]
    if found := re.match(r"CHELSA_PMIP_([^_]+)_", name, re.I):
        return found[1], "", "lgm"
    pathway = re.search(r"(?:([^_ ]+)[_ ])?(?<![a-z])(ssp\d{3}|rcp\d\d)(?!\d)", name, re.I)
    if pathway is None:
        return "", "", ""
    years = re.search(r"(?<!\d)2\d{3}([-_]2\d{3})?(?!\d)", name)
    gcm = pathway[1] or ""
    is_model = re.match("[a-z]", gcm, re.I) and not re.fullmatch(r"bio(c|clim)?\d*", gcm, re.I)
    return gcm if is_model else "", pathway[2].lower(), years[0].replace("_", "-") if years else ""


def find_scenarios(
    given: Rasters | Mapping[str, Rasters], table: Table | None, progress: Progress
) -> list[Scenario]:
    """The scenarios in files and folders, or under given names, in order of pathway and period.

    A stack is a scenario, and so are the single layers of one folder. `table` names and labels
    files, and joins those to which it gives one name.
    """
    if isinstance(given, Mapping):
        found = [Scenario(n, tuple(raster_sources(r)), *labels_in(n)) for n, r in given.items()]
    else:
        found = _named(list(_in_files(raster_sources(given), progress)))
    if table is not None:
        found = _as_listed(found, table)
    if not found:
        raise user_error("No scenario is given. Give SCENARIOS or SCENARIO_FOLDER.")
    limits.require_at_most(
        len(found), limits.MAX_SCENARIOS, tr("scenarios"), tr("Run them in groups.")
    )
    _require_distinct(found)
    return sorted(found, key=lambda s: (s.ssp, s.period, s.gcm.casefold(), s.name))


def _in_files(
    sources: Sequence[RasterSource], progress: Progress
) -> Iterator[tuple[Path, Scenario]]:
    """Each scenario, with the path that it is named after."""
    layers: dict[tuple[Path, tuple[str, str, str]], list[tuple[RasterSource, object]]] = {}
    seen: set[str] = set()
    for source in (file for given in sources for file in _files_in(given)):
        progress.check()
        if os.path.realpath(source.path) in seen:
            raise user_error("{path} is given twice. Give it once.", path=source.path)
        seen.add(os.path.realpath(source.path))
        bands = named_bands([source])
        path = Path(source.path if source.path.lower().endswith(".zip") else bands[0].file)
        labels = labels_in(path.stem)
        if len(bands) > 1:
            yield path.with_suffix(""), Scenario("", (source,), *labels)
        else:
            name = bands[0].predictor.name
            variable = bioclim_number(path.stem) or bioclim_number(name) or name_key(name)
            layers.setdefault((path.parent, labels), []).append((source, variable))
    for (folder, labels), members in layers.items():
        is_alone = sum(other == folder for other, _ in layers) == 1
        sets: dict[str, list[RasterSource]] = defaultdict(list)
        # bio1_2050 and bio1_2070 hold one variable, so they cannot be of one scenario.
        repeats = len({variable for _, variable in members}) < len(members)
        for source, _ in members:
            rest = _VARIABLE.sub("", Path(source.path).stem).strip("_-. ")
            sets[rest if repeats else ""].append(source)
        for rest, files in sets.items():
            if len(files) == 1:
                path = folder / Path(files[0].path).stem
            elif rest or (any(labels) and not is_alone):
                path = folder / (rest or "_".join(filter(None, labels)))
            else:
                path = folder
            own = labels if any(labels) else labels_in(rest or folder.name)
            yield path, Scenario("", tuple(files), *own)


def _files_in(source: RasterSource) -> list[RasterSource]:
    """The rasters anywhere in a folder, but for NicheTune's own maps."""
    folder = Path(source.path)
    if not folder.is_dir() or (folder / "hdr.adf").exists():  # an ArcInfo grid is a folder
        return [source]
    found = []
    for path in sorted(folder.rglob("*")):
        is_hidden = any(part.startswith(".") for part in path.relative_to(folder).parts)
        if path.suffix.lower() in _ENDINGS and not is_hidden:
            items = read_metadata(path) if path.suffix == ".tif" else {}
            if CONTENT_KEY not in items and MapLabel.parse(items) is None:
                found.append(RasterSource(str(path)))
    if not found:
        raise user_error("Found no raster in the folder {path}.", path=folder)
    return found


def _named(found: Sequence[tuple[Path, Scenario]]) -> list[Scenario]:
    """Name each by its file, and also by as many folders as it takes to tell them apart."""
    parts = [path.absolute().parts for path, _ in found]
    named = []
    for own, (_, scenario) in zip(parts, found, strict=True):
        others = [other for other in parts if other != own and other[-1] == own[-1]]
        depth = next(n for n in range(1, len(own) + 1) if all(o[-n:] != own[-n:] for o in others))
        named.append(replace(scenario, name=" ".join(own[-depth:])))
    return named


def _as_listed(found: Sequence[Scenario], table: Table) -> list[Scenario]:
    headers = {name_key(column): column for column in table.columns}
    if not headers.keys() & {"file", "scenario"} or headers.keys().isdisjoint({"file", *_LABELS}):
        raise user_error(
            "SCENARIO_TABLE needs a column “file” or “scenario”, and takes “gcm”, “ssp” and "
            "“period”. Its columns are: {names}.",
            names=listing(table.columns),
        )
    columns = {key: table.texts(column) for key, column in headers.items()}
    listed: dict[int, Scenario] = {}
    for cells in zip(*columns.values(), strict=True):
        row = dict(zip(columns, cells, strict=True))
        typed = row.get("file") or row.get("scenario") or ""
        hits = [i for i, scenario in enumerate(found) if _answers_to(scenario, typed)]
        if len(hits) != 1:
            raise user_error(
                "“{name}” in SCENARIO_TABLE must name exactly one of the scenarios: {names}.",
                name=typed,
                names=listing((scenario.name for scenario in found), most=40),
            )
        old = found[hits[0]]
        name = (row.get("file") and row.get("scenario")) or old.name
        new = Scenario(name, old.rasters, *(row.get(key) or getattr(old, key) for key in _LABELS))
        if listed.setdefault(hits[0], new) != new:
            raise user_error(
                "Two rows of SCENARIO_TABLE differ for {path}. Keep one.", path=old.where
            )
    joined: dict[object, Scenario] = {}
    for index, old in enumerate(found):
        new = listed.get(index, old)
        key = replace(new, rasters=()) if index in listed else index
        joined[key] = (
            replace(new, rasters=joined[key].rasters + new.rasters) if key in joined else new
        )
    # SSP585 and ssp585 are one pathway.
    spelt = {name_key(text): text for s in joined.values() for text in (s.ssp, s.period)}
    return [
        replace(s, ssp=spelt[name_key(s.ssp)], period=spelt[name_key(s.period)])
        for s in joined.values()
    ]


def _answers_to(scenario: Scenario, typed: str) -> bool:
    """Whether a text is its name, or the end of the path of one of its files."""
    end = "/" + name_key(typed).replace("\\", "/").removeprefix("./").strip("/")
    paths = [Path(raster.path).absolute() for raster in scenario.rasters]
    forms = [form for path in paths for form in (path, path.with_suffix(""))]
    forms += [paths[0].parent] if len(paths) > 1 else []
    is_path = any(("/" + name_key(form.as_posix())).endswith(end) for form in forms)
    return is_path or name_key(typed) == name_key(scenario.name)


def _require_distinct(scenarios: Iterable[Scenario]) -> None:
    first: dict[object, Scenario] = {}
    for scenario in scenarios:
        keys: list[object] = [name_key(scenario.name)]
        keys.append(frozenset(os.path.realpath(raster.path) for raster in scenario.rasters))
        if scenario.gcm and scenario.period:
            keys.append((name_key(scenario.gcm), scenario.group))
        for key in keys:
            if (other := first.setdefault(key, scenario)) is not scenario:
                raise user_error(
                    "{first} and {second} are the same scenario, by their files, their names, "
                    "or their climate model, pathway and period. Leave one out, or tell them "
                    "apart in SCENARIO_TABLE.",
                    first=other.where,
                    second=scenario.where,
                )


def contents(
    bands: Sequence[Band], today: Stack, checksums: dict[str, str], progress: Progress
) -> Any:
    """For `digest`, the bands' values on today's grid or, where that is quicker, their files.

    No path or date counts.
    `checksums` keeps those of the files, so that each is read once for all species.
    """
    files = {path: list(files_behind(path)) for path in {band.source.path for band in bands}}
    paths = set(chain(files, *files.values()))
    most = _BYTES_PER_VALUE * today.extent.size * len(bands)
    if not all(map(os.path.isfile, paths)) or sum(map(os.path.getsize, paths)) > most:
        return Stack(on_grid(bands, today.grid, progress), today.study_area, progress.muted())
    for path in paths - checksums.keys():
        checksum = hashlib.sha256()
        with open(path, "rb") as file:
            while chunk := file.read(1 << 20):
                progress.check()
                checksum.update(chunk)
        checksums[path] = checksum.hexdigest()
    # QGIS adds statistics to the .aux.xml file, so what it can declare is listed instead.
    nodata = {path: _declared_nodata(path) for path in files}
    return [
        [checksums[path] for path in files[b.source.path] if not path.endswith(".aux.xml")]
        + [b.number, b.grid, b.scale, b.offset, b.codes, nodata[b.source.path][b.number - 1]]
        + [b.source.nodata, sorted(b.source.nodata_off)]
        for b in bands
    ]


def _declared_nodata(path: str) -> list[float | None]:
    with gdal_errors(cannot_read(path)), gdal.Open(path) as dataset:
        return [dataset.GetRasterBand(n + 1).GetNoDataValue() for n in range(dataset.RasterCount)]
