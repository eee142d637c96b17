"""QGIS layers as the plain values that the engine takes."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from qgis.core import (
    Qgis,
    QgsCoordinateReferenceSystem,
    QgsFeatureRequest,
    QgsMapLayer,
    QgsProcessingAlgorithm,
    QgsProcessingContext,
    QgsProcessingFeatureSource,
    QgsProcessingFeatureSourceDefinition,
    QgsProviderRegistry,
    QgsRasterLayer,
    QgsVariantUtils,
)
from qgis.PyQt.QtCore import QDate, QDateTime, Qt, QTime

from nichetune.algorithms.shared.parameters import is_table_file
from nichetune.engine.core.errors import NicheTuneError
from nichetune.engine.core.progress import Progress
from nichetune.engine.core.text import tr
from nichetune.engine.data.bands import RasterSource
from nichetune.engine.data.table_reader import table_of_features
from nichetune.engine.data.tables import Table


@dataclass(frozen=True)
class VectorInput:
    """A vector parameter's value: features to iterate, or else a file for the engine to read."""

    file: str
    features: QgsProcessingFeatureSource | None = None
    is_altered: bool = False
    """Whether a selection, unsaved edits, added fields or a CRS set it apart from its source."""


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
            elif kind == "multilayer":
                found = algorithm.parameterAsLayerList(parameters, name, context)
                layers[name] = [_raster_source(layer, name) for layer in found or [None]]
            elif kind == "raster":
                layer = algorithm.parameterAsRasterLayer(parameters, name, context)
                layers[name] = [_raster_source(layer, name)]
        except NicheTuneError as error:
            layers[name] = error
    return layers


def _cannot_load(name: str) -> NicheTuneError:
    return NicheTuneError(
        tr("Cannot load {name}. Check its path and its kind of layer.", name=name)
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
    return VectorInput(path, features, is_altered or layer.crs() != layer.dataProvider().crs())


def _raster_source(layer: QgsRasterLayer | None, name: str) -> RasterSource:
    if not isinstance(layer, QgsRasterLayer):
        raise _cannot_load(name)
    if layer.providerType() != "gdal":
        raise NicheTuneError(
            tr(
                "The raster “{name}” is not a file. Export it as a GeoTIFF first.",
                name=layer.name(),
            )
        )
    provider = layer.dataProvider()
    nodata = {
        band: tuple((span.min(), span.max()) for span in provider.userNoDataValues(band))
        for band in range(1, layer.bandCount() + 1)
    }
    own_crs = "" if layer.crs() == provider.crs() else crs_text(layer.crs())
    return RasterSource(layer.source().partition("|")[0], crs=own_crs, nodata=nodata)


def table_of(source: QgsProcessingFeatureSource, progress: Progress) -> Table:
    """Copy a source's features, with its selection and filter honoured."""
    skip_checks = Qgis.ProcessingFeatureSourceFlag.SkipGeometryValidityChecks
    features = (
        (
            [_cell(value) for value in feature.attributes()],
            bytes(feature.geometry().asWkb()) if feature.hasGeometry() else None,
        )
        for feature in source.getFeatures(QgsFeatureRequest(), skip_checks)
    )
    fields, crs = source.fields().names(), crs_text(source.sourceCrs())
    return table_of_features(
        source.sourceName(), fields, crs, features, source.featureCount(), progress
    )


def _cell(value: Any) -> Any:
    if value is None or isinstance(value, str | int | float):
        return value
    if QgsVariantUtils.isNull(value):
        return None
    if isinstance(value, QDate | QDateTime | QTime):
        return value.toString(Qt.DateFormat.ISODate)
    return str(value)
