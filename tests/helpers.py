"""Small tools that tests share. They use GDAL and csv directly, not the engine's readers."""

import csv
import os
import shutil
import subprocess
import sys
from pathlib import Path

import numpy as np
from osgeo import gdal, gdal_array, osr

import nichetune
from nichetune.engine.core.progress import Progress

gdal.UseExceptions()


class Log(Progress):
    """Keeps what a run says."""

    def __init__(self):
        self.infos, self.warnings, self.fractions = [], [], []

    def info(self, message):
        self.infos.append(message)

    def warn(self, message):
        self.warnings.append(message)

    def report(self, fraction):
        self.fractions.append(fraction)

    @property
    def text(self):
        return "\n".join(self.infos + self.warnings)


def write_tif(
    path, values, corner=(0, 0), cell=1, crs="EPSG:4326", nodata=None, names=(), options=()
):
    """Write a 2-D array, or a 3-D one with a band a layer; `corner` is the top-left one."""
    values = np.asarray(values)
    values = values[None] if values.ndim == 2 else values
    kind = gdal_array.NumericTypeCodeToGDALTypeCode(values.dtype)
    count, height, width = values.shape
    driver = gdal.GetDriverByName("GTiff")
    with driver.Create(str(path), width, height, count, kind, list(options)) as dataset:
        dataset.SetGeoTransform((corner[0], cell, 0, corner[1], 0, -cell))
        if crs:
            reference = osr.SpatialReference()
            reference.SetFromUserInput(crs)
            dataset.SetSpatialRef(reference)
        for index, layer in enumerate(values):
            band = dataset.GetRasterBand(index + 1)
            if nodata is not None:
                band.SetNoDataValue(nodata)
            if names:
                band.SetDescription(names[index])
            band.WriteArray(layer)
    return path


def read_tif(path, band=1):
    """One band as floats, with NaN for NoData."""
    with gdal.Open(str(path)) as dataset:
        layer = dataset.GetRasterBand(band)
        return np.where(
            layer.GetMaskBand().ReadAsArray(), layer.ReadAsArray().astype(float), np.nan
        )


def read_csv(path):
    with open(path, encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file))


def write_csv(path, header, rows):
    with open(path, "w", encoding="utf-8", newline="") as file:
        csv.writer(file).writerows([header, *rows])
    return path


def column(rows, name):
    """A column of `read_csv` as floats, with NaN for empty cells."""
    return np.array([float(row[name] or "nan") for row in rows])


def run_extended(folder, example, script, files, edits):
    """Run a script on a copy of the engine with new files and (file, old, new) edits."""
    source, copy = Path(nichetune.__file__).parent, folder / "nichetune"
    for name in ("engine", "resources"):
        shutil.copytree(source / name, copy / name)
    for name in ("__init__.py", "__init__.pyi"):
        shutil.copy(source / name, copy)
    for name, text in files.items():
        (copy / "engine" / name).write_text(text, "utf-8")
    for name, old, new in edits:
        text = (copy / "engine" / name).read_text("utf-8")
        assert old in text
        (copy / "engine" / name).write_text(text.replace(old, new, 1), "utf-8")
    command = [sys.executable, "-c", script, example.occurrences, example.climate]
    subprocess.run(command, cwd=folder, env=os.environ | {"PYTHONPATH": "."}, check=True)
