"""What else goes with a file: its sidecars, and the other layers inside it."""

import sqlite3
import zipfile
from contextlib import closing
from pathlib import Path
from xml.etree import ElementTree

# Statistics, overviews and indexes of an earlier file would be read as the new one's.
_AFTER_NAME = (".aux.xml", ".ovr", ".msk", "-wal", "-shm", ".history.json")
_AFTER_STEM = {
    ".shp": (".dbf", ".shx", ".prj", ".cpg", ".qix", ".sbn", ".sbx"),
    ".asc": (".prj",),
    ".bil": (".hdr", ".prj", ".stx"),
    ".grd": (".gri",),
    ".sdat": (".sgrd", ".prj"),
    ".tab": (".dat", ".map", ".id", ".ind"),
}
_ODS = "{urn:oasis:names:tc:opendocument:xmlns:table:1.0}"
_SHEETS = {
    ".xlsx": ("xl/workbook.xml", "}sheet", "name"),
    ".ods": ("content.xml", f"{_ODS}table", f"{_ODS}name"),
}
_TABLES = {
    ".gpkg": "SELECT table_name FROM gpkg_contents WHERE table_name != 'layer_styles'",
    ".sqlite": "SELECT f_table_name FROM geometry_columns",
}


def sidecars(path: Path) -> list[Path]:
    """The files that would be read as part of this one, in both letter cases that GDAL tries."""
    endings = [(path.name, end) for end in _AFTER_NAME]
    endings += [(path.stem, end) for end in _AFTER_STEM.get(path.suffix.lower(), ())]
    return [path.with_name(start + case) for start, end in endings for case in (end, end.upper())]


def owners(sidecar: Path) -> list[Path]:
    """The existing files that read this one as a part of themselves."""
    suffixes = [suffix for suffix, ends in _AFTER_STEM.items() if sidecar.suffix.lower() in ends]
    found = (sidecar.with_suffix(case) for suffix in suffixes for case in (suffix, suffix.upper()))
    return [path for path in found if path.is_file()]


def other_layers(path: Path) -> list[str]:
    """The layers or sheets of an existing file, but for the one that is named after it."""
    suffix, names = path.suffix.lower(), []
    try:
        if suffix in _TABLES:
            with closing(sqlite3.connect(path)) as database:
                names = [name for (name,) in database.execute(_TABLES[suffix])]
        elif suffix in _SHEETS:
            member, tag, attribute = _SHEETS[suffix]
            with zipfile.ZipFile(path) as archive, archive.open(member) as listed:
                for _, element in ElementTree.iterparse(listed):  # noqa: S314  # nosec B314
                    names += [element.attrib[attribute]] if element.tag.endswith(tag) else []
                    element.clear()
    except (sqlite3.DatabaseError, zipfile.BadZipFile, KeyError, ElementTree.ParseError) as error:
        if "locked" in str(error):
            raise OSError(str(error)) from error
        return []  # it is not what its name says, so it has no layers to lose
    return [name for name in names if name.casefold() != path.stem.casefold()]
