"""Write the inputs of make_references.R: values of the example data, at records and at cells.

Usage, in this folder: ../../../../run python make_inputs.py
They are committed, so the references hold even if the example data change.
"""

from tempfile import TemporaryDirectory

import numpy as np
import pandas as pd
from osgeo import gdal

import nichetune as nt

NAMES = ["bio1", "bio7", "bio12", "bio15", "soil"]


def cells(climate, soil):
    layers = [*gdal.Open(str(climate)).ReadAsArray(), gdal.Open(str(soil)).ReadAsArray()]
    return pd.DataFrame({name: layer.ravel() for name, layer in zip(NAMES, layers, strict=True)})


if __name__ == "__main__":
    gdal.UseExceptions()
    with TemporaryDirectory() as folder:
        files = nt.example_data(folder, size=150)
        now, future = cells(files.climate, files.soil), cells(files.future_climate, files.soil)
        points = pd.read_csv(files.occurrences).query("species == 'Virtualis montana'")
        raster = gdal.Open(str(files.soil))
        left, width, _, top, _, height = raster.GetGeoTransform()
        rows, columns = (points.latitude - top) // height, (points.longitude - left) // width
        occupied = np.unique(rows * raster.RasterXSize + columns).astype(int)
    land = np.flatnonzero(now.soil != 255)
    drawn = np.random.default_rng(1).choice(land, 800, replace=False)
    now.loc[np.intersect1d(occupied, land)].to_csv("records.csv", index=False)
    now.loc[drawn].to_csv("background.csv", index=False)
    future.loc[drawn[:100]].to_csv("future.csv", index=False)
