import tracemalloc
import zipfile

import numpy as np
import openpyxl
import pandas as pd
import pytest

from nichetune.engine.core import limits
from nichetune.engine.core.errors import NicheTuneError
from nichetune.engine.data.coordinates import TableFormat, located
from nichetune.engine.data.table_reader import read_table
from nichetune.engine.workflows.import_occurrences import import_occurrences
from tests.helpers import Log

POINTS = [[-65.4, -10.25], [12.125, 45.5]]
FORMS = {
    "clean": b"species,lon,lat\na,-65.4,-10.25\na,12.125,45.5\n",
    "european": b"\xef\xbb\xbfSpecies; LAT ;Long\r\na;-10,25;-65,4\r\n;;\r\na;45,5;12,125",
    "title": b"My records, 2020\n\nspecies,lon,lat\ra,-65.4,-10.25\r\ra,12.125,45.5\r",
    "sep line": b"sep=;\nspecies;lon;lat\na;-65.4;-10.25\na;12.125;45.5\n",
    "cp1252": b"species,Longitude (\xb0),lat,at\na,-65.4\xb0,-10.25,S\xe3o\na,12.125,45.5\xa0,\n",
    "write.csv": b'"","species","lon","lat"\n"1","a",-65.4,-10.25\n"2","a",12.125,45.5\n',
    "write.table": b'"species" "lon" "lat"\n"1" "a" -65.4 -10.25\n"2" "a" 12.125 45.5\n',
    "maxent": b"species, dd long, dd lat\na, -65.4, -10.25\na, 12.125, 45.5\n",
    "joined": b"species,lon,lat\na,-65.4,-10.25\n\xef\xbb\xbfspecies,lon,lat\na,12.125,45.5\n",
    "total": b"species,lon,lat\na,-65.4,-10.25\na,12.125,45.5\nTotal,-53.275,35.25\n",
    "two lines": b'species,lon,lat,note\na,-65.4,-10.25,"x,\ny"\na,12.125,45.5,5" tall\n',
    "excel tabs": b'species\tlon\tlat\tn\n"a"\t-65.4\t-10.25\t"x\ny"\na\t12.125\t45.5\t"p\tq"\n',
    "stray quotes": b'species\tlon\tlat\tn\na\t-65.4\t-10.25\t"x\na\t12.125\t45.5\ty"\n',
}
GBIF = """\
gbifID|species|locality|occurrenceStatus|decimalLatitude|decimalLongitude|\
coordinateUncertaintyInMeters|basisOfRecord|establishmentMeans
1|a|"Hill|PRESENT|-10.25|-65.4||HUMAN_OBSERVATION|
2|a||ABSENT|1|1||HUMAN_OBSERVATION|
3|a||PRESENT|1|1||FOSSIL_SPECIMEN|
4|a||PRESENT|1|1||LIVING_SPECIMEN|
5|a||PRESENT|1|1||OCCURRENCE|MANAGED
6|a|2" N|PRESENT|||||
7|a||PRESENT|91|1|||
8|a||PRESENT|0.0|0.0|||
9|a||PRESENT|1|1|10000.5||
10|b||PRESENT|1|1|||
11|a|top"|PRESENT|45.5|12.125|10000.0|PRESERVED_SPECIMEN|native
""".replace("|", "\t")
REASONS = [
    *("absence", "fossil", "captive", "captive", "no_coordinates", "impossible_coordinates"),
    *("zero_zero", "uncertain", "other_species"),
]


@pytest.fixture
def saved(tmp_path):
    def save(content, name="records.csv"):
        (tmp_path / name).write_bytes(content.encode() if isinstance(content, str) else content)
        return tmp_path / name

    return save


@pytest.mark.parametrize("form", FORMS)
def test_every_form_reads_like_the_clean_file(saved, form):
    records = import_occurrences(saved(FORMS[form]))
    assert records.table.points.tolist() == POINTS
    assert (records.table.crs, records.table.texts(records.table.find("species"))) == (
        "EPSG:4326",
        ["a", "a"],
    )


@pytest.mark.parametrize("form", ["plain", "simple zip", "darwin core", "upper case", "words"])
def test_each_dropped_row_of_a_gbif_download_has_its_reason(saved, tmp_path, form):
    header, body = GBIF.split("\n", 1)
    words = "".join(f" {letter}" if letter.isupper() else letter for letter in header)
    path = saved({"upper case": header.upper(), "words": words}.get(form, header) + "\n" + body)
    members = {
        "simple zip": ["0001-25.csv"],
        "darwin core": ["citations.txt", "verbatim.txt", "meta.xml", "occurrence.txt"],
    }.get(form)
    if members:
        with zipfile.ZipFile(path := tmp_path / "d.zip", "w", zipfile.ZIP_DEFLATED) as archive:
            for name in members:
                archive.writestr(name, GBIF if name == members[-1] else "other")
    records = import_occurrences(path, species="A")
    assert records.kept.points.tolist() == POINTS
    assert records.kept.texts(records.kept.find("locality")) == ['"Hill', 'top"']
    assert records.dropped.columns["reason"] == REASONS
    assert records.dropped.columns["source_row"] == list(range(3, 12))


def test_a_workbook_with_a_title_notes_and_text_numbers(tmp_path):
    book = openpyxl.Workbook()
    book.active.append(["Read me"])
    sheet = book.create_sheet("data")
    for row in (["Survey"], [], ["Lon", "Lat"], POINTS[0], [], ["12,125", "45,5"], [None, 3]):
        sheet.append(row)
    book.save(tmp_path / "a.xlsx")
    with pytest.raises(NicheTuneError, match="Pick one of: Sheet, data"):
        read_table(f"{tmp_path}/a.xlsx|layername=dta")
    with pytest.raises(NicheTuneError, match="row 6, column Lon"):  # beside -65.4, it is unclear
        import_occurrences(tmp_path / "a.xlsx")
    sheet["A6"] = 12.125
    book.save(tmp_path / "a.xlsx")
    records = import_occurrences(tmp_path / "a.xlsx")
    assert records.kept.points.tolist() == POINTS
    assert records.dropped.columns["source_row"] == [7]


@pytest.mark.parametrize("encoding", ["cp1252", "utf-16"])
def test_an_undecodable_species_asks_for_the_encoding(saved, encoding):
    path = saved("species\tlon\tlat\nAbies é\t1\t2\n".encode(encoding))
    with pytest.raises(NicheTuneError, match="set ENCODING"):
        import_occurrences(path)
    records = import_occurrences(path, table_format=TableFormat(encoding=encoding))
    assert records.kept.columns["species"] == ["Abies é"]


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("", "is empty"),
        ("lon,lat\n", "no usable records"),
        ("a,b\n1,2\n", "Cannot find the coordinates"),
        ("lon,lat\n1.5,2.5\n1,5,2,5\n", "row 3 has 4 cells"),
        ("lon,lat\n1,about 12\n", "row 2, column lat: “about 12” is not a number"),
        ('lon,lat\n1.5,2\n"1,234",2\n', "row 3, column lon: .* thousands"),
        (b"lon,lat\n\x961.5,2\n", "set ENCODING"),
        ('lon,lat,n\n1,2,"a\n3,4,b\n', "row 2: a quotation mark"),
        ('lon,lat,n\n1,2,"a\n3,4,b\n5,6,7"\n', "row 2: a quotation mark"),
        ("lon,lat\n-30,140\n-31,141\n", "y 140 .. 141.* seem to be swapped"),
        ("lon,lat\n" + "30,80\n" * 6 + "30,95\n" * 3, "seem to be swapped"),
        ("x,y,points_crs\n1,2,EPSG:3857\n1,2,EPSG:4326\n", "several CRSs"),
    ],
)
def test_an_unclear_file_gets_its_cause(saved, content, message):
    with pytest.raises(NicheTuneError, match=message):
        import_occurrences(saved(content))


@pytest.mark.parametrize(
    ("content", "given", "rasters", "expected"),
    [
        ("lon,lat\n1,2", "", "EPSG:3857", "EPSG:4326"),
        ("lon,lat\n1,2", "EPSG:4269", "EPSG:3857", "EPSG:4269"),
        ("lon,lat\n500000,4000000", "", "EPSG:3857", "EPSG:3857"),
        ("x,y\n1,2", "", "EPSG:3857", "EPSG:3857"),
        ("x,y\n1,2", "", "", ""),
    ],
)
def test_the_crs_of_a_plain_table_is_logged(saved, content, given, rasters, expected):
    log = Log()
    assert located(read_table(saved(content)), TableFormat(crs=given), rasters, log).crs == expected
    assert (expected or "no CRS") in log.text


def test_a_long_table_is_as_lean_as_in_pandas_and_reads_like_a_short_one(saved):
    rows = [[f"{i}.5", "" if i % 7 else f"é{i}", *[f"text{i}"] * 8] for i in range(20_000)]
    path = saved("\n".join(map("\t".join, [list("abcdefghij"), *rows])))
    tracemalloc.start()
    pd.read_csv(path, sep="\t", dtype=object)
    by_pandas = tracemalloc.get_traced_memory()[1]
    tracemalloc.reset_peak()
    table = read_table(path)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < 1.3 * by_pandas
    assert table.columns["b"] == [row[1] for row in rows]
    assert [table.columns["a"][i] for i in (0, 1023, 1024, -1)] == [
        "0.5",
        "1023.5",
        "1024.5",
        "19999.5",
    ]
    picks = np.random.default_rng(0).permutation(len(rows))[:2048]
    part = table.take(picks)
    assert np.array_equal(part.with_numbers().columns["a"], picks + 0.5)
    assert part.lines == (picks + 2).tolist()


def test_labels_that_look_like_numbers_stay_text():
    columns = {
        "a": ["007", "1"],
        "b": ["12E3", "1"],
        "c": ["9007199254740993", "1"],
        "d": ["1", "NA"],
    }
    assert read_table(columns).with_numbers().columns == columns | {"d": [1, None]}


@pytest.mark.parametrize(
    ("content", "message"),
    [(b"1,2\n" * (limits.MAX_TABLE_ROWS + 2), "rows"), (b"1" * 34_000_000, "bytes in a line")],
    ids=["rows", "line"],
)
def test_a_zip_past_a_limit_is_refused_before_it_is_held(tmp_path, content, message):
    with zipfile.ZipFile(tmp_path / "a.zip", "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("a.csv", content)
    tracemalloc.start()
    with pytest.raises(NicheTuneError, match=f"Too many {message}"):
        read_table(tmp_path / "a.zip")
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < 6_000_000


def test_a_damaged_zip_is_refused(saved, tmp_path):
    with zipfile.ZipFile(tmp_path / "a.zip", "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("a.csv", GBIF)
    whole = (tmp_path / "a.zip").read_bytes()
    for damaged in (whole[:100], whole[:40] + bytes(40) + whole[80:]):
        with pytest.raises(NicheTuneError, match="there and whole"):
            read_table(saved(damaged, "b.zip"))


def test_a_field_of_lists_is_text(saved):
    feature = '{"type": "Feature", "geometry": null, "properties": {"tags": ["a", "b"]}}'
    assert read_table(saved(feature, "a.geojson")).texts("tags") == ["['a', 'b']"]


def test_rows_keep_their_lines_after_cells_of_several_lines(saved):
    table = read_table(saved('Title\nlon,lat,n\n1,2,"a\n\nb"\n\n3,4,"c\nd"\n5,6,'))
    assert table.lines == [3, 7, 9]


@pytest.mark.parametrize("extra", ["5", "5,6", ",,7"])
@pytest.mark.parametrize("row", [100, 2**18 + 2])
def test_a_long_row_is_refused_wherever_pandas_starts_a_block(saved, row, extra):
    with pytest.raises(NicheTuneError, match=f"row {row} has"):
        read_table(saved("lon,lat\n" + "1,2\n" * (row - 2) + f"3,4,{extra}\n1,2\n"))


def test_many_short_and_empty_rows_are_read(saved):
    body = "1,2\n" * 300 + "\n" * 500 + "3,4" + "," * 60
    table = read_table(saved("lon,lat" + ",note" * 48 + "\n" + body))
    assert (table["lat"], table.line(300)) == (["2"] * 300 + ["4"], 802)


def test_memory_is_judged_by_how_often_cells_repeat(tmp_path, monkeypatch):
    monkeypatch.setattr("nichetune.engine.core.limits.MAX_TABLE_MEGABYTES", 4)
    values, path = np.random.default_rng(0).random((50_000, 2)), tmp_path / "t.csv"
    np.savetxt(path, values.round(1), "%.6f", ",", header="x,y", comments="")
    assert len(read_table(path)) == len(values)
    np.savetxt(path, values, "%.6f", ",", header="x,y", comments="")
    with pytest.raises(NicheTuneError, match="megabytes of memory"):
        read_table(path)
