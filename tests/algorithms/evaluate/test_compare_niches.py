import numpy as np
import pytest
from qgis.core import QgsProcessingException

from nichetune.engine.data.table_writer import write_table
from tests.helpers import read_csv, write_csv, write_tif
from tests.raster_files import area, box

ROW, COLUMN = np.indices((40, 40))
CLIMATE = np.array([5 + 0.5 * COLUMN + 0.05 * ROW, 400.0 + 30 * ROW])
MEASURES = ("D", "I", "EXPANSION", "STABILITY", "UNFILLING")


def records(west, first_column, name="Aus bus"):
    """Every third cell in 16 columns of a region."""
    chosen = (first_column <= COLUMN) & (first_column + 16 > COLUMN) & ((ROW + COLUMN) % 3 == 0)
    cells = zip(ROW[chosen], COLUMN[chosen], strict=True)
    return [(name, west + (column + 0.5) / 4, 10 - (row + 0.5) / 4) for row, column in cells]


@pytest.fixture
def files(tmp_path):
    class Files:
        def raster(self, name, west, values=CLIMATE, names=("bio1", "bio12")):
            return write_tif(tmp_path / f"{name}.tif", values, (west, 10), 0.25, names=names)

        def table(self, name, rows):
            write_csv(tmp_path / f"{name}.csv", ("species", "lon", "lat"), rows)
            return tmp_path / f"{name}.csv"

        def outline(self, name, west):
            write_table(area(box(west, 0, west + 10, 10)), tmp_path / f"{name}.gpkg")
            return tmp_path / f"{name}.gpkg"

    return Files()


@pytest.fixture
def compare(process, files, tmp_path):
    """Two ranges on separate rasters, unless the parameters say otherwise."""
    usual = {
        "OCCURRENCES": files.table("native", records(0, 8)),
        "PREDICTORS": [files.raster("home", 0)],
        "SECOND_OCCURRENCES": files.table("invaded", records(100, 16)),
        "SECOND_PREDICTORS": [files.raster("away", 100)],
        "ITERATIONS": 19,
        "OUTPUT": tmp_path / "results.csv",
    }
    return lambda **parameters: process("compareniches", **usual | parameters)


def measures(run):
    return [run[name] for name in MEASURES]


def test_half_a_niche_shifts_between_two_continents(compare, files, tmp_path):
    table = files.table("marked", records(0, 8, "<b>Aus"))
    run = compare(OCCURRENCES=table, REPORT=tmp_path / "report.html")
    assert measures(run) == pytest.approx([0.5] * 5, abs=0.12)
    rows = read_csv(run["OUTPUT"])
    assert len(rows) == 15
    assert float(rows[0]["observed"]) == pytest.approx(run["D"])
    told = [rows[0][name] for name in ("measure", "test", "alternative", "p_value")]
    assert told == ["d", "identity", "lower", "0.05"]
    page = (tmp_path / "report.html").read_text("utf-8")
    assert page.count("<img") == 2
    assert "Broennimann, O." in page
    assert "&lt;b&gt;Aus" in page
    assert "<b>" not in page


def test_every_way_to_give_two_niches_agrees(compare, files):
    expected = pytest.approx(measures(compare()))
    renamed = files.raster("renamed", 100, CLIMATE[::-1], ("wc2.1_10m_bio_12", "BIO01"))
    assert measures(compare(SECOND_PREDICTORS=[renamed])) == expected
    other = files.raster("other", 100, names=("warmth", "bio12"))
    assert measures(compare(SECOND_PREDICTORS=[other], PREDICTOR_NAMES="bio1=warmth")) == expected
    shared = {"SECOND_OCCURRENCES": None, "SECOND_PREDICTORS": None}
    both = files.table("both", records(0, 8) + records(0, 16, "Cus dus"))
    run = compare(**shared, OCCURRENCES=both, SPECIES="Aus bus", SECOND_SPECIES="Cus dus")
    assert measures(run) == expected
    wide = files.raster("wide", 0, np.dstack([CLIMATE, CLIMATE + 3, CLIMATE]))
    ranges = files.table("ranges", records(0, 8) + records(20, 16))
    areas = {"STUDY_AREA": files.outline("a", 0), "SECOND_STUDY_AREA": files.outline("b", 20)}
    assert measures(compare(**shared, **areas, OCCURRENCES=ranges, PREDICTORS=[wide])) == expected


def test_a_missing_predictor_is_not_blamed_on_a_model(compare, files):
    other = files.raster("other", 100, names=("warmth", "bio12"))
    with pytest.raises(QgsProcessingException, match="needed but not given: bio1") as caught:
        compare(SECOND_PREDICTORS=[other])
    assert "model" not in str(caught.value).split("Second niche")[1]


def test_classes_and_constants_are_left_out(compare, files):
    soil = files.raster("soil", 0, ROW.astype("int16") % 4, ["soil"])
    flat = [files.raster(f"flat{west}", west, ROW * 0.0, ["flat"]) for west in (0, 100)]
    run = compare(
        PREDICTORS=[files.raster("home", 0), soil, flat[0]],
        SECOND_PREDICTORS=[files.raster("away", 100), flat[1]],
        CATEGORICAL_BANDS="soil",
    )
    assert "principal components: soil" in run.warnings[0]
    assert "constant" in run.warnings[1]
    assert measures(run) == pytest.approx(measures(compare()))


def test_the_correction_can_be_turned_off(compare):
    corrected, plain = compare(), compare(CORRECT_AVAILABILITY=False)
    assert plain["D"] != corrected["D"]
    assert plain["EXPANSION"] == corrected["EXPANSION"]
    assert f"available conditions, D = {plain['D']:.2f}" in corrected.log


def test_each_refusal_names_its_cause(compare, files, tmp_path):
    tenths = files.raster("tenths", 100, CLIMATE * [[[10]], [[1]]])
    wet = files.raster("wet", 100, [CLIMATE[0], CLIMATE[1] + 4000])
    two = files.table("two", records(100, 8) + records(100, 16, "Cus dus"))
    cases = {
        "other units.*bio1": {"SECOND_PREDICTORS": [tenths]},
        "no conditions in common": {"SECOND_PREDICTORS": [wet]},
        "not given: bio12": {"SECOND_PREDICTORS": [files.raster("one", 100, CLIMATE[0], ["bio1"])]},
        "at least two continuous predictors": {"BANDS": "bio1"},
        "Second niche.*Too few records": {
            "SECOND_OCCURRENCES": files.table("few", records(100, 8)[:4])
        },
        "Set SECOND_SPECIES to one": {"SECOND_OCCURRENCES": two},
        "outside the first one's study area": {
            "STUDY_AREA": files.outline("west", -4),
            "SECOND_OCCURRENCES": files.table("east", records(0, 16)),
            "SECOND_PREDICTORS": None,
        },
        "in both niches": {
            "SECOND_STUDY_AREA": files.outline("part", 4),
            "SECOND_OCCURRENCES": None,
            "SECOND_PREDICTORS": None,
        },
        "no second niche": {"SECOND_OCCURRENCES": None, "SECOND_PREDICTORS": None},
    }
    for message, parameters in cases.items():
        with pytest.raises(QgsProcessingException, match=message):
            compare(**parameters)
    assert not (tmp_path / "results.csv").exists()


@pytest.mark.parametrize("west", [100, 100.1, 0])
def test_nicheoverlap_points_here_when_maps_share_no_cell(process, files, tmp_path, west):
    halves = [np.where(side, 0.5, np.nan) for side in (COLUMN < 20, COLUMN >= 20)]
    maps = [files.raster("a", 0, halves[0], ["a"]), files.raster("b", west, halves[1], ["b"])]
    with pytest.raises(QgsProcessingException, match="nichetune:compareniches"):
        process("nicheoverlap", INPUTS=maps, OUTPUT=tmp_path / "pairs.csv")
