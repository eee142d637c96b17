"""QGIS layers as the plain values that the engine takes."""

import math
import os
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from qgis.core import (
    Qgis,
    QgsCoordinateReferenceSystem,
    QgsDataSourceUri,
    QgsFeatureRequest,
    QgsMapLayer,
    QgsProcessingAlgorithm,
    QgsProcessingContext,
    QgsProcessingFeatureSource,
    QgsProcessingFeatureSourceDefinition,
    QgsProcessingUtils,
    QgsProperty,
    QgsProviderRegistry,
    QgsRasterRange,
    QgsVariantUtils,
)
from qgis.PyQt.QtCore import QDate, QDateTime, Qt, QTime

from nichetune.algorithms.shared.parameters import is_table_file
from nichetune.engine.core.errors import NicheTuneError, user_error
from nichetune.engine.core.parameter_names import renamed
from nichetune.engine.core.progress import Progress
from nichetune.engine.data.features import with_geometry
from nichetune.engine.data.history_files import HISTORY_KEY, read_history
from nichetune.engine.data.table_layout import require_table_size
from nichetune.engine.data.tables import Table
from nichetune.engine.raster.bands import RasterSource

_PLAIN = {str, int, float, bool, type(None)}


@dataclass(frozen=True)
class VectorInput:
    """A vector parameter's value: features to iterate, or else a file for the engine to read."""

    file: str
    features: QgsProcessingFeatureSource | None = None
    is_altered: bool = False
    """Whether a selection, unsaved edits, added fields or a CRS set it apart from its source."""
    table: tuple[str, str] | None = None
    """The database and the table in it that hold the features."""
    history: str = ""


def is_unset(value: object) -> bool:
    """Whether a parameter's value stands for nothing."""
    return value is None or value in ("", []) or QgsVariantUtils.isNull(value)


def crs_text(crs: QgsCoordinateReferenceSystem) -> str:
    """A CRS as the engine takes it."""
    return crs.toWkt(Qgis.CrsWktVariant.Preferred) if crs.isValid() else ""


def snapshot_layers(
    algorithm: QgsProcessingAlgorithm, parameters: Mapping[str, Any], context: QgsProcessingContext
) -> dict[str, Any]:
    """For each layer parameter that is set: its rasters, its `VectorInput`, or an error."""
    layers: dict[str, Any] = {}
    for definition in algorithm.parameterDefinitions():
        name, kind = definition.name(), definition.type()
        if is_unset(parameters.get(name)):
            continue
        try:
            if kind == "source":
                layers[name] = _vector_input(algorithm, parameters, name, context)
            elif kind in ("multilayer", "raster"):
                # One at a time, since QGIS leaves out of a list whatever it cannot load.
                layers[name] = [
                    _raster_source(algorithm, name, entry, context)
                    for entry in _entries(parameters[name], context)
                ]
        except NicheTuneError as error:
            layers[name] = error
    return layers


def _cannot_load(name: str) -> NicheTuneError:
    return user_error(
        "Cannot load {name}. Check its path and its kind of layer.", name=renamed(name)
    )


def _file_of(layer: QgsMapLayer) -> tuple[str, str]:
    parts = QgsProviderRegistry.instance().decodeUri(layer.providerType(), layer.source())
    return parts.get("path") or "", parts.get("layerName") or ""


def _vector_input(
    algorithm: QgsProcessingAlgorithm,
    parameters: Mapping[str, Any],
    name: str,
    context: QgsProcessingContext,
) -> VectorInput:
    value = parameters[name]
    if is_table_file(value):
        return VectorInput(value)
    features = algorithm.parameterAsSource(parameters, name, context)
    if features is None:
        raise _cannot_load(name)
    is_part = isinstance(value, QgsProcessingFeatureSourceDefinition) and (
        value.selectedFeaturesOnly or value.filterExpression or value.featureLimit >= 0
    )
    whole = {
        name: value.source if isinstance(value, QgsProcessingFeatureSourceDefinition) else value
    }
    layer = algorithm.parameterAsVectorLayer(whole, name, context)
    if layer is None:
        return VectorInput("", features)
    path, sheet = _file_of(layer)
    # A plain table gives the same result whether or not it was first added to the project.
    is_altered = bool(is_part or layer.isModified())
    is_altered |= layer.fields().count() != layer.dataProvider().fields().count()
    is_as_saved = not (is_altered or layer.subsetString())
    if is_as_saved and not layer.isSpatial() and is_table_file(path):
        return VectorInput(f"{path}|layername={sheet}" if sheet else path)
    is_altered |= layer.crs() != layer.dataProvider().crs()
    history = layer.customProperty(HISTORY_KEY, "") or (path and read_history(path, sheet))
    return VectorInput(path, features, is_altered, _table_of(layer, path, sheet), history)


def _table_of(layer: QgsMapLayer, path: str, name: str) -> tuple[str, str]:
    if layer.providerType() != "ogr":
        uri = QgsDataSourceUri(layer.source())
        path, name = uri.database(), uri.table()
    elif not name and path.lower().endswith((".gpkg", ".sqlite")):  # QGIS then opens the first
        name = QgsProviderRegistry.instance().querySublayers(path)[0].name()
    return os.path.realpath(path), name.casefold()


def _entries(value: Any, context: QgsProcessingContext) -> list[Any]:
    """The items of a list of layers. In a model, an optional input that is unset adds a null."""
    if isinstance(value, QgsProperty):
        value = value.value(context.expressionContext())[0]
    if isinstance(value, list | tuple):
        return [entry for item in value for entry in _entries(item, context)]
    return [] if value is None or (value != "" and QgsVariantUtils.isNull(value)) else [value]


def _raster_source(
    algorithm: QgsProcessingAlgorithm, name: str, entry: Any, context: QgsProcessingContext
) -> RasterSource:
    if isinstance(entry, str) and os.path.isfile(entry):
        hint = QgsProcessingUtils.LayerHint.Raster
        # To load it, QGIS would write statistics beside it, or take a NetCDF file for a mesh.
        if QgsProcessingUtils.mapLayerFromString(entry, context, False, hint) is None:
            return RasterSource(entry)
    layer = algorithm.parameterAsRasterLayer({name: entry}, name, context)
    if layer is None or not layer.isValid():
        given = layer or entry
        raise user_error(
            "Cannot load “{entry}” of {name} as a raster. Check that the file is there and whole.",
            entry=given.publicSource() if isinstance(given, QgsMapLayer) else given,
            name=renamed(name),
        )
    if layer.providerType() != "gdal" or "|option:" in layer.source():
        raise user_error(
            "The raster “{name}” is not a plain file. Export it as a GeoTIFF first.",
            name=layer.name(),
        )
    provider, bands = layer.dataProvider(), range(1, layer.bandCount() + 1)
    nodata = {
        band: tuple(map(_closed_range, spans))
        for band in bands
        if (spans := provider.userNoDataValues(band))
    }
    nodata_off = frozenset(
        band
        for band in bands
        if provider.sourceHasNoDataValue(band) and not provider.useSourceNoDataValue(band)
    )
    own_crs = "" if layer.crs() == provider.crs() else crs_text(layer.crs())
    path = layer.source().partition("|")[0]
    return RasterSource(path, crs=own_crs, nodata=nodata, nodata_off=nodata_off)


def _closed_range(span: QgsRasterRange) -> tuple[float, float]:
    """QGIS marks an end that has no limit by NaN."""
    low, high = span.min(), span.max()
    return -math.inf if math.isnan(low) else low, math.inf if math.isnan(high) else high


def table_of(source: QgsProcessingFeatureSource, progress: Progress) -> Table:
    """Copy a source's features, with its selection and filter honoured."""
    skip_checks = Qgis.ProcessingFeatureSourceFlag.SkipGeometryValidityChecks
    fields, rows, shapes = source.fields().names(), [], []
    # Counting before the features are asked for would leave a GeoPackage open after the run.
    features = source.getFeatures(QgsFeatureRequest(), skip_checks)
    require_table_size(source.featureCount(), len(fields))
    for feature in features:
        progress.check()
        rows.append([v if type(v) in _PLAIN else _cell(v) for v in feature.attributes()])
        shapes.append(bytes(feature.geometry().asWkb()))
    columns = {field: [row[place] for row in rows] for place, field in enumerate(fields)}
    table = Table(source.sourceName(), columns)
    return with_geometry(table, shapes, crs_text(source.sourceCrs()), progress)


def _cell(value: Any) -> Any:
    if QgsVariantUtils.isNull(value):
        return None
    if isinstance(value, QDate | QDateTime | QTime):
        return value.toString(Qt.DateFormat.ISODate)
    return str(value)
