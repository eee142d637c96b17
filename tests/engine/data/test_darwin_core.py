import zipfile

import pytest

from nichetune.engine.core.errors import NicheTuneError
from nichetune.engine.data.table_reader import read_table
from nichetune.engine.workflows.import_occurrences import import_occurrences

TERMS = "http://rs.tdwg.org/dwc/terms/"
TABS = r'fieldsTerminatedBy="\t" fieldsEnclosedBy="" ignoreHeaderLines="1"'
FIELDS = "scientificName decimalLatitude decimalLongitude"


def part(tag, kind, files, terms, attributes="", more=""):
    fields = (f'<field index="{i}" term="{TERMS}{t}"/>' for i, t in enumerate(terms.split(), 1))
    places = "".join(f"<location>{name}</location>" for name in files.split())
    key = "id" if tag == "core" else "coreid"
    return (
        f'<{tag} rowType="{TERMS}{kind}" {attributes}><files>{places}</files>'
        f'<{key} index="0"/>{"".join(fields)}{more}</{tag}>'
    )


@pytest.fixture
def archive(tmp_path):
    def save(parts, files, folder=""):
        meta = f'<archive xmlns="http://rs.tdwg.org/dwc/text/">{parts}</archive>'
        with zipfile.ZipFile(tmp_path / "a.zip", "w") as file:
            for name, content in {"meta.xml": meta, **files}.items():
                file.writestr(folder + name, content)
        return tmp_path / "a.zip"

    return save


@pytest.mark.parametrize("folder", ["", "dwca/"])
@pytest.mark.parametrize(
    ("attributes", "content"),
    [
        ("", '1,"Aus é",-10.5,20\n2,Aus é,11,21\n'),
        ("", "id,name,decimalLatitude,decimalLongitude\n1,Aus é,-10.5,20\n2,Aus é,11,21\n"),
        (TABS, 'a\tb\tc\td\te\n1\tAus é\t-10.5\t20\t"x\n\n2\tAus é\t11\t21\ty"'),
        ('ignoreHeaderLines="2"', "Title\na,b,c,d\n1,Aus é,-10.5,20\n2,Aus é,11,21\n"),
        (
            'fieldsTerminatedBy=";" fieldsEnclosedBy="\'" encoding="windows-1252"',
            "'1;';'Aus é';-10,5;20\r\n2;Aus é;11;21\r\n".encode("cp1252"),
        ),
        ('encoding="UTF-16"', "1,Aus é,-10.5,20\n2,Aus é,11,21\n".encode("utf-16")),
    ],
)
def test_each_declared_format_gives_the_same_records(archive, attributes, content, folder):
    core = part("core", "Occurrence", "data.dat", FIELDS, attributes)
    records = import_occurrences(archive(core, {"data.dat": content}, folder))
    assert records.table.points.tolist() == [[20, -10.5], [21, 11]]
    assert records.table["scientificName"] == ["Aus é"] * 2


def test_defaults_fill_empty_cells_of_several_files(archive):
    more = (
        f'<field index="4" term="{TERMS}occurrenceStatus" default="absent"/>'
        f'<field term="{TERMS}country" default="Peru"/>'
    )
    core = part("core", "Occurrence", "a.csv b.csv", FIELDS, more=more)
    path = archive(core, {"a.csv": "1,a,1,2,present\n", "b.csv": "2,a,3,4,\n"})
    assert read_table(path)["country"] == ["Peru"] * 2
    assert import_occurrences(path).dropped["reason"] == ["absence"]


def test_occurrences_take_the_place_of_their_event_or_its_parent(archive):
    terms = "parentEventID decimalLatitude decimalLongitude coordinateUncertaintyInMeters"
    parts = part("core", "Event", "e.csv", terms) + part("extension", "Occurrence", "o.csv", FIELDS)
    files = {
        "e.csv": "site,,1,2,30\nvisit,site,,,\ntrap,visit,,,\nfar,,3,4,50000\nloop,loop,,,\n",
        "o.csv": "far,a,,\ntrap,a,,\nfar,a,5,6\nfar,a,7,\nlost,a,,\nloop,a,,\n",
    }
    records = import_occurrences(archive(parts, files))
    assert records.kept.points.tolist() == [[2, 1], [6, 5]]
    assert records.dropped["reason"] == ["uncertain", *["no_coordinates"] * 3]
    assert records.dropped["source_row"] == [1, 4, 5, 6]


@pytest.mark.parametrize(
    ("parts", "content", "cause"),
    [
        (part("core", "Event", "a.csv", FIELDS), "1,a,1,2", "no table of occurrences"),
        (part("core", "Occurrence", "a.csv", FIELDS), "1;a;1;2", "has 1 of its 4 columns"),
        (part("core", "Occurrence", "b.csv", FIELDS), "1,a,1,2", "b.csv"),
        (part("core", "Occurrence", "a.csv", FIELDS), "1,a,1,2\n2,a,1,5,2", "row 2 has 5 cells"),
        (
            part("core", "Occurrence", "a.csv", FIELDS, 'ignoreHeaderLines="1"'),
            "id,name,decimalLongitude,decimalLatitude\n1,a,1,2",
            "decimalLongitude is listed as decimalLatitude",
        ),
        (
            part("core", "Event", "a.csv", FIELDS) + part("extension", "Occurrence", "a.csv", ""),
            "1,a,1,2\n1,a,3,4",
            "missing or repeated",
        ),
    ],
)
def test_an_unclear_archive_gets_its_cause(archive, parts, content, cause):
    with pytest.raises(NicheTuneError, match=cause):
        read_table(archive(parts, {"a.csv": content}))


def test_a_row_cut_by_a_line_break_is_refused(archive):
    core = part("core", "Occurrence", "o.txt", f"{FIELDS} elevation", TABS)
    rows = "a\tb\tc\td\te\n1\tAus\nbus\t10\t20\t30\n2\tAus bus\t11\t21\t30\n"
    with pytest.raises(NicheTuneError, match="row 2 seems to go on"):
        read_table(archive(core, {"o.txt": rows}))
