"""Darwin Core archives, read as their meta.xml describes them."""

import csv
import posixpath
import re
import zipfile
from dataclasses import dataclass
from xml.etree import ElementTree

from nichetune.engine.core import limits
from nichetune.engine.core.errors import NicheTuneError, user_error
from nichetune.engine.core.progress import Progress
from nichetune.engine.core.text import tr
from nichetune.engine.data import table_layout as layout
from nichetune.engine.data.coordinates import TableFormat
from nichetune.engine.data.delimited import read_declared
from nichetune.engine.data.tables import Table

_POSITION = ("decimalLatitude", "decimalLongitude")
_PLACE = (*_POSITION, "coordinateUncertaintyInMeters")
_MAX_GENERATIONS = 20


def read_archive(
    name: str, archive: zipfile.ZipFile, given: TableFormat, progress: Progress
) -> Table | None:
    """The occurrences, with the columns of their events or taxa; None if nothing describes them."""
    found = [path for path in archive.namelist() if posixpath.basename(path).lower() == "meta.xml"]
    if len(found) != 1:
        return None
    size, remedy = archive.getinfo(found[0]).file_size, tr("Check that the file is a table.")
    limits.require_at_most(size, limits.MAX_LINE_BYTES, tr("bytes in meta.xml"), remedy)
    try:
        root = ElementTree.fromstring(archive.read(found[0]))  # noqa: S314  # nosec B314
    except (ElementTree.ParseError, LookupError, ValueError) as error:
        progress.warn(
            tr("{name}: meta.xml is damaged, and is not used.", name=name) + f" ({error})"
        )
        return None
    if (core := root.find("{*}core")) is None:
        return None
    reader = _Reader(name, archive, posixpath.dirname(found[0]), given.encoding, progress)
    for part in (core, *root.findall("{*}extension")):
        if _term(part.get("rowType", "")) in ("Occurrence", "SimpleDarwinRecord"):
            records = reader.read(part)
            return records[0] if part is core else _joined(*records, *reader.read(core))
    raise reader.refusal(tr("it lists no table of occurrences"))


def _term(uri: str) -> str:
    return re.split("[/#:]", uri.strip())[-1]


@dataclass(frozen=True)
class _Reader:
    name: str
    archive: zipfile.ZipFile
    folder: str
    encoding: str
    progress: Progress

    def refusal(self, reason: str) -> NicheTuneError:
        return user_error(
            "Cannot read {name} by its meta.xml: {reason}. Correct the archive, or give a "
            "table with a header and coordinates.",
            name=self.name,
            reason=reason,
        )

    def read(self, part: ElementTree.Element) -> tuple[Table, list[str]]:
        """The core or an extension, and the core's identifier for each row."""
        try:
            return self._read(part)
        except (KeyError, ValueError, TypeError) as error:
            raise self.refusal(str(error)) from error

    def _read(self, part: ElementTree.Element) -> tuple[Table, list[str]]:
        fields = part.findall("{*}field")
        keys = [*part.findall("{*}id"), *part.findall("{*}coreid")]
        terms = {int(key.attrib["index"]): "id" for key in keys}
        terms |= {int(f.attrib["index"]): _term(f.attrib["term"]) for f in fields if f.get("index")}
        header, columns, lines = self._cells(part, max(terms, default=0) + 1)
        for place, term in terms.items():
            if header[place] in _POSITION and header[place] != term:
                reason = tr(
                    "the column {column} is listed as {term}", column=header[place], term=term
                )
                raise self.refusal(reason)
        titles = [terms.get(place, title) for place, title in enumerate(header)]
        ids = list(map(str.strip, columns[int(keys[0].attrib["index"])])) if keys else []
        for field in fields:
            place, default = int(field.get("index") or len(columns)), field.get("default", "")
            if place == len(columns):
                titles.append(_term(field.attrib["term"]))
                columns.append([default] * len(lines))
            elif default:
                columns[place] = [cell if cell.strip() else default for cell in columns[place]]
        return Table(self.name, layout.named(titles, columns), lines=lines), ids

    def _cells(
        self, part: ElementTree.Element, width: int
    ) -> tuple[list[str], list[list[str]], list[int]]:
        quote = part.get("fieldsEnclosedBy", '"')
        dialect = {"quotechar": quote} if quote else dict[str, object](quoting=csv.QUOTE_NONE)
        dialect["delimiter"] = part.get("fieldsTerminatedBy", ",").replace("\\t", "\t")
        if re.sub(r"\\?[rn\r\n]", "", ending := part.get("linesTerminatedBy", "")):
            raise self.refusal(tr("its lines end in “{text}”", text=ending))
        encoding = self.encoding or part.get("encoding", "")
        skip = int(part.get("ignoreHeaderLines") or 0)
        paths = [(place.text or "").strip() for place in part.findall("{*}files/{*}location")]
        members = [posixpath.normpath(posixpath.join(self.folder, path)) for path in paths]
        layout.require_table_bytes(sum(self.archive.getinfo(path).file_size for path in members))
        pieces = []
        for path, member in zip(paths, members, strict=True):
            with self.archive.open(member) as file:
                name = f"{self.name} ({path})"
                pieces.append(
                    read_declared(name, file, encoding, dialect, skip, width, self.progress)
                )
        (header, columns, lines), *others = pieces
        for _, more_columns, more_lines in others:
            lines += more_lines
            for cells, more in zip(columns, more_columns, strict=True):
                cells += more
        layout.require_table_size(len(lines), len(columns))
        return header, columns, lines


def _joined(records: Table, links: list[str], core: Table, ids: list[str]) -> Table:
    """Fill the occurrences' empty cells from their rows of the core."""
    rows = {key: row for row, key in enumerate(ids)}
    if len(rows) != len(core) or len(links) != len(records):
        raise user_error(
            "{name}: the occurrences cannot be joined to their events, whose id is missing or "
            "repeated. Give each row of the core table its own id.",
            name=records.name,
        )
    layout.require_table_size(len(records), len({*records.columns, *core.columns}))
    blank = [""] * len(records)
    event_rows, site_rows = [rows.get(link) for link in links], _sites(core)
    # A position is taken whole, so that its parts never come from different places.
    place_rows = [
        None if is_placed or row is None else site_rows[row]
        for is_placed, row in zip(_has_position(records), event_rows, strict=True)
    ]
    columns = dict(records.columns)
    for name, cells in core.columns.items():
        sources = zip(
            columns.get(name, blank), place_rows if name in _PLACE else event_rows, strict=True
        )
        columns[name] = [own if own.strip() or row is None else cells[row] for own, row in sources]
    return Table(records.name, columns, lines=records.lines)


def _has_position(table: Table) -> list[bool]:
    columns = (table.columns.get(name, [""] * len(table)) for name in _POSITION)
    return [
        bool((latitude + longitude).strip()) for latitude, longitude in zip(*columns, strict=True)
    ]


def _sites(core: Table) -> list[int]:
    """For each event, the row that holds its position: its own, or its nearest parent's."""
    sites, is_placed = list(range(len(core))), _has_position(core)
    if (parent := core.find("parentEventID")) and (key := core.find("eventID", "id")):
        rows = {name: row for row, name in enumerate(core.texts(key)) if name}
        parents = [rows.get(name, row) for row, name in enumerate(core.texts(parent))]
        for _ in range(_MAX_GENERATIONS):
            sites = [row if is_placed[row] else parents[row] for row in sites]
    return sites
