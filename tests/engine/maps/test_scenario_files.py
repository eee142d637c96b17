import numpy as np
import pytest

from nichetune.engine.core.errors import NicheTuneError
from nichetune.engine.core.progress import LOGGED
from nichetune.engine.data.tables import Table
from nichetune.engine.maps.scenario_files import find_scenarios, labels_in
from tests.helpers import write_tif


@pytest.mark.parametrize(
    ("name", "labels"),
    [
        ("wc2.1_10m_bioc_ACCESS-CM2_ssp126_2021-2040", "ACCESS-CM2 ssp126 2021-2040"),
        ("wc2.1_30s_bioc_MIROC6_ssp585_2081-2100_tile-28", "MIROC6 ssp585 2081-2100"),
        ("CHELSA_bio12_2041-2070_mpi-esm1-2-hr_ssp370_V.2.1", "mpi-esm1-2-hr ssp370 2041-2070"),
        ("CHELSA_gfdl-esm4_ssp126_bio01_2011-2040_V.2.1", "gfdl-esm4 ssp126 2011-2040"),
        ("CHELSA_bio_mon_CCSM4_rcp45_r1i1p1_g025.nc_1_2041-2060_V1.2", "CCSM4 rcp45 2041-2060"),
        ("CHELSA_TraCE21k_bio01_-200_V1.0", "TraCE21k  -200"),
        ("cc85bi5012", "cc rcp85 2050"),
        ("mrlgmbi1", "mr  lgm"),
        ("bio_SSP245_2070", " ssp245 2070"),
        ("CHELSA_bio1_1981-2010_V.2.1", "  "),
    ],
)
def test_labels_come_from_names(name, labels):
    assert " ".join(labels_in(name)) == labels


def found_in(folder, layers=(), stacks=(), table=None):
    for count, names in ((1, layers), (2, stacks)):
        for name in names:
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            write_tif(folder / f"{name}.tif", np.ones((count, 2, 2)), (5, 5))
    found = find_scenarios(folder, table and Table("table", table), LOGGED)
    return {scenario.name: (len(scenario.rasters), scenario.group) for scenario in found}


def test_stacks_and_the_layers_of_a_folder_are_scenarios(tmp_path):
    layers = ["lgm/temp", "lgm/rain", "A_ssp126_2050/bio1", "A_ssp126_2050/bio2"]
    layers += [f"flat/bio{number}_{year}" for number in (1, 2) for year in (2050, 2070)]
    assert found_in(tmp_path, layers, ["low/bio", "high/bio", "B_ssp126_2050"]) == {
        "lgm": (2, "lgm"),
        "A_ssp126_2050": (2, "ssp126 2050"),
        "B_ssp126_2050": (1, "ssp126 2050"),
        "2050": (2, "2050"),
        "2070": (2, "2070"),
        "low bio": (1, "low bio"),
        "high bio": (1, "high bio"),
    }


def test_a_table_labels_names_and_joins(tmp_path):
    table = {
        "File": ["heat.tif", "wet", "x\\one.tif", "layers"],
        "scenario": ["both", "both", None, None],
        "GCM": ["A", "A", "B", "C"],
        "ssp": ["high", "high", "High", "high"],
        "period": [2050.0] * 4,
    }
    found = found_in(tmp_path, ["layers/a", "layers/b"], ["heat", "wet", "x/one"], table)
    assert {name: count for name, (count, _) in found.items()} == {"both": 2, "one": 1, "layers": 2}
    assert len({group for _, group in found.values()}) == 1


@pytest.mark.parametrize(
    ("stacks", "table", "words"),
    [
        (["a/M_ssp126_2050", "b/m_SSP126_2050"], None, "are the same scenario"),
        (
            ["a", "b"],
            {"file": ["a", "b"], "gcm": ["M", "M"], "period": [1, 1]},
            "the same scenario",
        ),
        (["a"], {"file": ["typo"], "gcm": ["M"]}, "“typo” in SCENARIO_TABLE"),
        (["a"], {"file": ["a", "a.tif"], "gcm": ["M", "N"]}, "Two rows"),
        (["a"], {"name": ["a"]}, "needs a column"),
        ([], None, "no raster in the folder"),
    ],
)
def test_what_is_ambiguous_is_refused(tmp_path, stacks, table, words):
    with pytest.raises(NicheTuneError, match=words):
        found_in(tmp_path, (), stacks, table)
