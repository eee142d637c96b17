"""What columns are taken to mean, through the reader that every algorithm shares."""

from contextlib import nullcontext

import numpy as np
import pytest

from nichetune.engine.core.errors import NicheTuneError
from nichetune.engine.core.preparation import Filters
from nichetune.engine.core.settings import Sampling
from nichetune.engine.data.coordinates import TableFormat
from nichetune.engine.data.roles import label_key
from nichetune.engine.data.table_reader import read_table
from nichetune.engine.data.table_writer import write_table
from nichetune.engine.samples.cleaning import Cleaning, clean
from nichetune.engine.samples.sampling import PointTables, samples_from_fields
from nichetune.engine.workflows.import_occurrences import import_occurrences
from tests.helpers import Log, write_csv

N = 12
THIRDS = [0, 3, 6, 9]
ALL = list(range(N))


@pytest.fixture
def table(tmp_path):
    """Makes a CSV of twelve places, in which each list of cells is repeated."""

    def make(columns, name="t.csv"):
        columns = {"lon": range(1, N + 1), "lat": range(2, N + 2), **columns}
        rows = zip(*((list(cells) * N)[:N] for cells in columns.values()), strict=True)
        return read_table(write_csv(tmp_path / name, columns, rows))

    return make


def cleaned(table, log=None, species="", species_field="", **given):
    how = Cleaning(TableFormat(**given), sampling=Sampling(species, species_field))
    return clean(table, how, log or Log())


def kept(table, **options):
    return cleaned(table, **options).points.rows.tolist()


CODES = [
    *((1, 0), ("1.0", "0.0"), ("Y", "N"), ("yes", "No"), ("P", "A"), ("T", "F"), ("TRUE", "FALSE")),
    *(("detected", "not detected"), ("Presente", "Ausente"), ("sí", "no"), ("oui", "non")),
    *(("ja", "nein"), ("+", "-"), (7, 0)),
]


@pytest.mark.parametrize(("yes", "no"), CODES)
def test_presence_codes_are_read_by_name_and_asked_about_otherwise(table, yes, no):
    for name in ("occ", "pr_ab", "Occurrence", "Presença", "PA", "presence/absence"):
        assert kept(table({name: [yes, no, no]})) == THIRDS
    unnamed = table({"visit_a": [yes, no, no]})
    with pytest.raises(NicheTuneError, match=r"may mark presences.*visit_a.*PRESENCE_FIELD"):
        kept(unnamed)
    assert kept(unnamed, presence_field="VISIT_A") == THIRDS
    assert kept(unnamed, presence_field="None") == ALL


@pytest.mark.parametrize(
    ("columns", "rows"),
    [
        ({"count": [12, 0, 0]}, THIRDS),
        ({"Abundance": ["0,5", 0, "0,0"]}, THIRDS),
        ({"count": [1, "", 4]}, ALL),
        ({"individualCount": ["", 0, 0]}, THIRDS),
        ({"OBSERVATION COUNT": ["X", 0, 0]}, THIRDS),
        ({"presence": [1, 0, "NA"]}, THIRDS),
        ({"absent": ["no", "yes", 1]}, THIRDS),
        ({"occurrenceStatus": ["", "ABSENT", "absent"]}, THIRDS),
        ({"occurrenceStatus": ["PRESENT"], "individualCount": [0, 1]}, ALL),
        ({"occurrence": [f"urn:{i}" for i in ALL]}, ALL),
        ({"occurrence": ALL, "observed": ["2020-01-02", "2021-03-04"]}, ALL),
        ({"detection": ["visual", "call"], "sex": ["M", "F"], "fold": [0, 1]}, ALL),
        ({"NS": ["N", "S"], "elevation": [0, 0, 3], "month": [1, 2], "number": ALL}, ALL),
        ({"captive_cultivated": ["false"], "num_identification_agreements": [0, 1]}, ALL),
        ({"ALL SPECIES REPORTED": [0, 1], "HAS MEDIA": [1, 0], "REVIEWED": [0, 1]}, ALL),
        ({"BREEDING CODE": ["S", "N"], "num_iden_1": [0, 1]}, ALL),
        ({"hasGeospatialIssues": ["true", "false"], "vetted": [0, 1]}, ALL),
    ],
)
def test_what_names_settle(table, columns, rows):
    assert kept(table(columns)) == rows


@pytest.mark.parametrize(
    ("columns", "message"),
    [
        ({"presence": [1, 0, "maybe"]}, "row 4, column presence: “maybe”"),
        ({"occ": [1, -1]}, "row 3, column occ: “-1”"),
        ({"presence": [0.3, 0.9]}, "row 2, column presence"),
        ({"presence": [1, 2]}, "may mark"),
        ({"presence": [1], "pa": [1, 0]}, "may mark"),
        ({"sp": [1, 0]}, "may mark"),
        ({"accuracy": ["100 ft", "1-5 km"]}, "not an accuracy in metres"),
        ({"site_occupied_2019": [1, 0, ""]}, "may mark"),
        ({"birds": [0, 0, 3, 1, 0, 14]}, "may mark"),
        ({"percent_cover": [0, 2.5, 80, 40, 11, 9]}, "may mark"),
        ({"type": ["presence", "background"]}, "may mark"),
        ({"result": [*"YNYNYNYNYNY?"]}, "may mark"),
        ({"occurrenceStatus": ["PRESENT", ""], "resp": [1, 0]}, "may mark"),
    ],
)
def test_what_is_doubtful_stops_the_run(table, columns, message):
    with pytest.raises(NicheTuneError, match=message):
        kept(table(columns))


def test_a_survey_with_a_column_a_species(table):
    survey = table({"Aus.bus": [4, 0, ""], "Cus.dus": [0, 1]})
    found = cleaned(survey, species="Aus bus")
    assert (found.species, found.points.rows.tolist()) == ("Aus bus", THIRDS)
    assert "4 marked as absent; 4 marked as neither" in str(found.points.tally)


@pytest.mark.parametrize("name", ["taxon", "sp", "Espécie", "scientific", "Name", "label"])
def test_species_are_never_pooled_unasked(table, name):
    plants = table({name: ["Aus_bus", "Cus_dus", "Eus_fus"]})
    assert kept(plants, species="Aus_bus") == kept(plants, species="aus bus") == THIRDS
    with pytest.raises(NicheTuneError, match="holds 3 species"):
        kept(plants)
    with pytest.raises(NicheTuneError, match="no species named"):
        kept(plants, species="Aus buss")
    assert kept(plants, species="All", species_field="none") == ALL


def test_a_species_is_a_label_only_where_there_cannot_be_several(table):
    plain = table({"locality": ["Sierra nevada", "Costa brava"], "date": ["1 May", "2 May"]})
    assert cleaned(plain, species="Red fox").species == "Red fox"
    assert kept(plain) == ALL
    animals = table({"what": ["fox", "hare", "badger"]})
    assert kept(animals, species="Fox") == THIRDS
    for doubtful, species in ((animals, "red fox"), (table({"name": ["fox", "hare"]}), "")):
        with pytest.raises(NicheTuneError, match=r"may hold several species.*fox"):
            kept(doubtful, species=species)


def test_species_that_are_numbers_are_not_pooled(table):
    assert kept(table({"code": [101, 102, 103]}), species="101") == THIRDS
    with pytest.raises(NicheTuneError, match="may hold several species, in taxon_id"):
        kept(table({"taxon_id": [101, 102]}))


@pytest.mark.parametrize(
    ("first", "last", "asks"),
    [("species", "lime", False), ("species", "resp", True), ("site", "lime", True)],
)
def test_an_swd_file_needs_no_parameter_before_tuning(tmp_path, first, last, asks):
    rows = [["Aus bus", i + 1, 2, i / 3, 5 + i, i % 2, "block"] for i in ALL]
    path = write_csv(tmp_path / "t.csv", [first, "x", "y", "heat", "rain", last, "scheme"], rows)
    with pytest.raises(NicheTuneError, match="may mark") if asks else nullcontext():
        assert len(import_occurrences(path).kept) == N


def test_an_epithet_in_two_genera_is_two_species(table):
    trees = table({"Genus": ["Salix", "Abies", "Abies"], "Species": ["alba"]})
    assert kept(trees, species="Salix alba") == THIRDS


@pytest.mark.parametrize(
    "columns",
    [
        {"positional_accuracy": [8, 31000, 9e5]},
        {"positional_accuracy": [8], "public_positional_accuracy": ["", 28000, 31000]},
        {"positional_accuracy": [8], "coordinates_obscured": ["false", "true", "true"]},
        {"geoprivacy": ["open", "obscured", ""], "taxon_geoprivacy": ["", "", "obscured"]},
        {"Uncertainty (km)": [5, 11, 40]},
        {"coordinateUncertaintyInMeters": ["", 10001, 2e4]},
    ],
)
def test_uncertain_records_are_dropped_also_from_a_shapefile(table, tmp_path, columns):
    records = table(columns)
    assert kept(records) == THIRDS
    assert kept(records, accuracy_field="none") == ALL
    if "Uncertainty (km)" not in columns:  # whose unit would be cut off
        write_table(cleaned(records).table, tmp_path / "t.shp")
        assert kept(read_table(tmp_path / "t.shp")) == THIRDS
    relaxed = import_occurrences(records, Filters(max_uncertainty=0)).kept
    assert kept(relaxed) == ALL


def test_given_columns_are_used_and_logged_once(table):
    records, log = table({"error": [5, 2e4, 2e4], "taxon": ["Aus bus"], "occ": [1]}), Log()
    assert kept(records, log=log, accuracy_field="error") == THIRDS
    assert log.text.count("species: taxon; presence: occ; accuracy: error.") == 1
    with pytest.raises(NicheTuneError, match="no column named eror"):
        kept(records, accuracy_field="eror")


@pytest.mark.parametrize(
    ("x", "y", "crs"),
    [
        ("POINT_X", "POINT_Y", ""),
        ("decimallon", "decimalLat", "EPSG:4326"),
        ("location-long", "location-lat", "EPSG:4326"),
        ("Längengrad", "Breitengrad", "EPSG:4326"),
    ],
)
def test_coordinates_under_other_tools_names(tmp_path, x, y, crs):
    found = cleaned(read_table(write_csv(tmp_path / "t.csv", [y, x], [[1.5, 2.5]])))
    assert (found.table.points.tolist(), found.table.crs) == ([[2.5, 1.5]], crs)


def test_typed_degrees_are_degrees_under_any_name(tmp_path):
    path = write_csv(tmp_path / "t.csv", ["x", "y"], [["55°30'E", "20°45'S"]])
    found = cleaned(read_table(path)).table
    assert (found.points.tolist(), found.crs) == ([[55.5, -20.75]], "EPSG:4326")


def test_predictors_and_folds_are_no_presences(table):
    records = table({"pa": [0, 1], "lime": [0, 1], "half": [0, 1]})
    background = table({"pa": [1, 0], "lime": [1, 0]}, "b.csv")
    tables = PointTables(records, background, TableFormat(), fold_field="half")
    assert len(samples_from_fields(tables, ["pa"], [], Sampling(), Log()).records) == N
    with pytest.raises(NicheTuneError, match=r"may mark.* in half \(0, 1\)\."):
        samples_from_fields(
            PointTables(records, background, TableFormat()), ["pa"], [], Sampling(), Log()
        )


def test_class_labels_differ_by_more_than_case_spaces_or_unicode_form(table):
    records = table({"cover": ["Forêt mixte", "FORE\u0302T\u00a0 MIXTE ", "Pré"]})
    background = table({"cover": ["pré", "forêtmixte"]}, "b.csv")
    tables = PointTables(records, background, TableFormat())
    samples = samples_from_fields(tables, [], ["cover"], Sampling(), Log())
    assert np.array_equal(samples.records.values.ravel(), [0, 0, 1] * 4)
    assert np.array_equal(samples.background.values.ravel(), [1, 0] * 6)
    assert len(set(map(label_key, ["1 2", "12", "Pre", "Pré"]))) == 4


@pytest.mark.parametrize(
    "cells",
    [
        *(("anwesend", "abwesend"), ("presence", "random"), ("Present", "Not present")),
        *(("1", "0", "?"), ("1,0", "0,0"), ("yes", "no", "unknown"), ("used", "available")),
    ],
)
def test_presences_under_an_unknown_name_are_asked_about(table, cells):
    with pytest.raises(NicheTuneError, match="may mark presences"):
        kept(table({"status": cells}))


@pytest.mark.parametrize(
    "columns",
    [
        {"label": ["QURO", "FASY"]},
        {"V1": ["Quercus robur", "Alnus incana"], "year": [2001]},
        {"V1": ["quercus_robur", "alnus_incana"], "year": [2001]},
        {"site_species": ["Otter", "Badger"], "year": [2001]},
    ],
)
def test_names_in_a_later_column_are_not_pooled(table, columns):
    with pytest.raises(NicheTuneError, match="species"):
        kept(table(columns))


def test_folds_hemispheres_and_descriptions_raise_no_question(table):
    columns = {"kfold": [0, 1], "lat_dir": "NS", "description": ["Near river", "Under stone"]}
    assert kept(table(columns | {"precision": ["10x10 km", "exact"]})) == ALL


@pytest.mark.parametrize(
    ("name", "good", "bad"),
    [
        *(("accuracy", 250, "31.000"), ("accuracy", 250, "31,000"), ("accuracy", "4.125", 31000)),
        *(("accuracy", "30.000", "31000.000"), ("Accuracy", "<100 m", "31 km")),
        *(("precision_m", 10, 31000), ("Genauigkeit", 10, 31000), ("GPS_error", 10, 31000)),
        *(("Uncertainty (kilometers)", 2, 31), ("uncertainty_km", "2.500", 31)),
    ],
)
def test_accuracy_as_people_write_it(table, name, good, bad):
    assert kept(table({name: [good, bad, bad]})) == THIRDS


def test_a_hemisphere_in_the_heading_gives_the_sign():
    for west in (47.5, -47.5):
        points = cleaned(read_table({"Longitude (°W)": [west], "Lat_S": [20.5]})).points
        assert (points.x[0], points.y[0]) == (-47.5, -20.5)
    points = cleaned(read_table({"Longitude (E/W)": [47.5], "Latitude (N/S)": [20.5]})).points
    assert (points.x[0], points.y[0]) == (47.5, 20.5)


def test_ebird_s_effort_raises_no_question(table):
    effort = {"EFFORT AREA HA": [0, 0, 1], "EFFORT DIS": [0, 0, 2], "Area Covered (ha)": [0, 0, 1]}
    assert kept(table({"Count": ["X", 2, ""], **effort})) == ALL
