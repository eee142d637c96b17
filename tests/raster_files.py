"""Rasters and study areas for the tests of reading, made and read with GDAL directly."""

import numpy as np
from osgeo import gdal, gdal_array, ogr

from nichetune.engine.data.tables import Table
from nichetune.engine.raster.stack import Stack
from tests.helpers import Log


def area(*texts, crs="EPSG:4326"):
    """A study area from well-known text."""
    shapes = [bytes(ogr.CreateGeometryFromWkt(text).ExportToIsoWkb()) for text in texts]
    return Table("area", {}, shapes=shapes, crs=crs)


def box(west, south, east, north):
    corners = [(west, south), (east, south), (east, north), (west, north), (west, south)]
    return "POLYGON((" + ",".join(f"{x} {y}" for x, y in corners) + "))"


def edit(path, geotransform=None, scale=None, offset=None, categories=None):
    with gdal.Open(str(path), gdal.GA_Update) as dataset:
        band = dataset.GetRasterBand(1)
        if geotransform:
            dataset.SetGeoTransform(geotransform)
        if scale:
            band.SetScale(scale)
            band.SetOffset(offset or 0)
        if categories:
            band.SetCategoryNames(categories)
    return path


def centres(path):
    """The coordinates of every cell's centre, as two images."""
    with gdal.Open(str(path)) as dataset:
        left, step_x, skew_x, top, skew_y, step_y = dataset.GetGeoTransform()
        rows, columns = np.indices((dataset.RasterYSize, dataset.RasterXSize)) + 0.5
    return left + columns * step_x + rows * skew_x, top + columns * skew_y + rows * step_y


def scanned(rasters, study_area=None, shape=None):
    """What a stack yields, as (predictor, row, column) over its grid with NaN where not valid."""
    stack = rasters if isinstance(rasters, Stack) else Stack.open(rasters, study_area, Log())
    image = np.full((stack.grid.height * stack.grid.width, len(stack.bands)), np.nan)
    for block in stack.scan(lambda block: block, Log(), shape and stack.extent.tiles(*shape)):
        image[block.cell_numbers(stack.grid.width)] = block.values
    return image.T.reshape(-1, stack.grid.height, stack.grid.width)


def write_netcdf(path, variables, attributes=(), nodata=None):
    """A CF file as climate centres write them: latitude rising, no CRS, and time bounds."""
    driver = gdal.GetDriverByName("netCDF")
    with driver.CreateMultiDimensional(str(path)) as dataset:
        root, axes = dataset.GetRootGroup(), []

        def add(name, values, over, notes, fill=None):
            kind = gdal_array.NumericTypeCodeToGDALTypeCode(values.dtype)
            array = root.CreateMDArray(name, over, gdal.ExtendedDataType.Create(kind))
            if fill is not None:
                array.SetNoDataValueDouble(fill)
            for key, value in dict(notes).items():
                types = gdal.ExtendedDataType
                is_text = isinstance(value, str)
                kind = types.CreateString() if is_text else types.Create(gdal.GDT_Float64)
                array.CreateAttribute(key, [], kind).Write(value)
            array.Write(np.ascontiguousarray(values))

        shape = max((values.shape for values in variables.values()), key=len)
        units = {"time": "days since 2000-01-01", "lat": "degrees_north", "lon": "degrees_east"}
        for name, size in zip(list(units)[-len(shape) :], shape, strict=True):
            axes.append(root.CreateDimension(name, None, None, size))
            add(name, np.arange(size) + 0.5, axes[-1:], {"units": units[name]})
        if len(shape) == 3:
            ends = root.CreateDimension("ends", None, None, 2)
            add("climatology_bounds", np.zeros((shape[0], 2)), [axes[0], ends], {})
        for name, values in variables.items():
            add(name, values[..., ::-1, :], axes[-values.ndim :], attributes, nodata)
        axes.clear()
        root = ends = None
    return path
