"""Richness of a folder from tune_species, as release 0.1.0 wrote it with a distance of 20 km."""

import shutil
from pathlib import Path

import numpy as np
import pytest
from osgeo import gdal

from nichetune.engine.core.map_settings import ThresholdRule
from nichetune.engine.workflows.richness import richness, species_maps
from tests.helpers import Log, read_tif


@pytest.fixture
def atlas(tmp_path):
    shutil.unpack_archive(Path(__file__).parent / "species/atlas-0.1.0.zip", tmp_path)
    return tmp_path / "atlas"


@pytest.mark.parametrize("rule", [None, ThresholdRule.TENTH_PERCENTILE])
@pytest.mark.parametrize("finer", [False, True])
def test_an_unchanged_climate_gives_todays_richness(atlas, tmp_path, rule, finer):
    for path in species_maps(atlas, "same") if finer else ():
        gdal.Translate(str(tmp_path / "finer.tif"), str(path), widthPct=300, heightPct=300).Close()
        (tmp_path / "finer.tif").replace(path)
    found = []
    for name in ("", "same"):
        out, rarity = tmp_path / f"sum{name}.tif", tmp_path / f"rarity{name}.tif"
        table = richness(species_maps(atlas, name), out, rarity=rarity, rule=rule)
        found.append((read_tif(out), read_tif(rarity), table.columns["area_km2"]))
    for today, projected in zip(*found, strict=True):
        np.testing.assert_array_equal(today, projected)


def test_a_projection_gives_its_own_values(atlas, tmp_path):
    for path in species_maps(atlas, "same"):
        with gdal.Open(str(path), gdal.GA_Update) as dataset:
            dataset.GetRasterBand(1).Fill(0.5)
    table = richness(species_maps(atlas, "same"), tmp_path / "sum.tif")
    cells = [np.isfinite(read_tif(path)).sum() for path in species_maps(atlas)]
    assert list(table.columns["sum"]) == [count / 2 for count in cells]


@pytest.mark.parametrize("ignore", [None, shutil.ignore_patterns(".*")])
def test_a_copied_folder_is_not_counted(atlas, tmp_path, ignore):
    maps, log = species_maps(atlas), Log()
    shutil.copytree(atlas / "Virtualis_arida", atlas / "A copy", ignore=ignore)
    assert species_maps(atlas, progress=log) == maps
    assert (
        len(richness(sorted(atlas.glob("*/suitability.tif")), tmp_path / "s.tif", progress=log))
        == 2
    )
    assert [text.startswith("Copies") for text in log.warnings] == [True, True]
