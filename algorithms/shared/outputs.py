"""A run's outputs: written out of sight, then renamed, styled and loaded together."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from osgeo import gdal
from qgis.core import (
    Qgis,
    QgsCoordinateReferenceSystem,
    QgsFeature,
    QgsFeatureSink,
    QgsField,
    QgsFields,
    QgsGeometry,
    QgsMapLayer,
    QgsProcessing,
    QgsProcessingAlgorithm,
    QgsProcessingContext,
    QgsProcessingFeatureSourceDefinition,
    QgsProcessingOutputLayerDefinition,
    QgsProcessingUtils,
    QgsProject,
    QgsProperty,
    QgsRasterLayer,
    QgsVectorLayer,
)
from qgis.PyQt.QtCore import QMetaType

from nichetune.algorithms.shared.layer_tree import Arrival, Placing
from nichetune.algorithms.shared.layers import is_unset
from nichetune.algorithms.shared.table_styles import three_decimals
from nichetune.engine.core.errors import user_error
from nichetune.engine.core.files import Staging
from nichetune.engine.core.parameter_names import renamed
from nichetune.engine.core.progress import Progress
from nichetune.engine.data.history_files import HISTORY_KEY, write_history
from nichetune.engine.data.table_writer import column_type, features, write_table
from nichetune.engine.data.tables import Table

Style = Callable[[QgsMapLayer], None]

_CACHE_WHILE_STYLING = 64 * 2**20
_NOT_A_FILE = re.compile(r"\w{2,}:")  # memory:, ogr:, postgres: and so on, but not C:
_FIELD_TYPES = {
    int: QMetaType.Type.LongLong,
    float: QMetaType.Type.Double,
    str: QMetaType.Type.QString,
}
_Hint = QgsProcessingUtils.LayerHint


@dataclass(frozen=True)
class _Layer:
    title: str
    style: Style | None
    is_raster: bool
    is_ticked: bool = True
    views: tuple[Style, ...] = ()
    """How its attribute table opens, which no sidecar file keeps."""


class Outputs:
    """Where a run's results go. Every destination is checked before the work starts.

    Attributes:
        in_place: The destinations that QGIS writes itself: memory layers and database tables.
        group: The layer-tree group that loaded layers go into.
        species: Whose layers they are. It ends their names, which a narrow panel cuts short.
    """

    def __init__(
        self,
        algorithm: QgsProcessingAlgorithm,
        parameters: Mapping[str, Any],
        context: QgsProcessingContext,
        staging: Staging,
        progress: Progress,
        legend_names: Mapping[str, str],
    ) -> None:
        # Without a group, layers would go into whichever one is selected.
        self.group, self.species = "NicheTune", ""
        self._legend_names = legend_names
        self._algorithm, self._parameters, self._context = algorithm, dict(parameters), context
        self._staging, self._progress = staging, progress
        self._results: dict[str, Any] = {}
        self._staged: dict[str, Path] = {}
        self.in_place: list[str] = []
        self._temporary: set[str] = set()
        self._layers: dict[str, _Layer] = {}
        for definition in algorithm.destinationParameterDefinitions():
            self._resolve(definition)

    def _resolve(self, definition: Any) -> None:
        name, value = definition.name(), self._parameters.get(definition.name())
        appends = False
        if isinstance(value, QgsProcessingOutputLayerDefinition):
            appends, value = value.useRemapping(), value.sink
        if isinstance(value, QgsProperty):
            value = value.valueAsString(self._context.expressionContext())[0]
        if is_unset(value):
            return
        if value == QgsProcessing.TEMPORARY_OUTPUT:
            self._temporary.add(name)
            value = definition.generateTemporaryDestination(self._context)
        self._results[name] = value = str(value)
        if definition.type() == "sink" and (appends or _NOT_A_FILE.match(value)):
            self.in_place.append(value)
            return
        if definition.type() != "folderDestination":
            if not Path(value).suffix and not Path(value).is_dir():
                self._results[name] = value = f"{value}.{definition.defaultFileExtension()}"
            self._staged[name] = self._staging.path_for(value)

    def are_of(self, species: str) -> None:
        """Group the layers under a species, and end their names with it."""
        self.group = self.species = species

    def wants(self, name: str) -> bool:
        """Whether the user asked for an output."""
        return name in self._results

    def is_temporary(self, name: str) -> bool:
        """Whether an output was left as the dialog offers it, with no name of the user's."""
        return name in self._temporary

    def name_of(self, path: str) -> str:
        """What the user calls an input, for the titles of the layers that are made from it."""
        return self._legend_names.get(path) or Path(path).stem

    def folder(self, name: str) -> Path:
        """A folder output. The workflow that fills it stages its own files."""
        return Path(self._results[name])

    def file(self, name: str) -> Path | None:
        """Where to write a file output, or None if it is not wanted."""
        return self._staged.get(name)

    def raster(self, name: str, title: str, style: Style | None = None) -> Path | None:
        """Where to write a raster output, or None if it is not wanted."""
        if self.wants(name):
            self._layers[name] = _Layer(title, style, is_raster=True)
        return self.file(name)

    def table(
        self,
        name: str,
        table: Table,
        title: str,
        style: Style | None = None,
        view: Style | None = None,
    ) -> None:
        """Write a table or vector layer, if it is wanted. `view` arranges its attribute table."""
        if not self.wants(name):
            return
        views = [view] if view else []
        if table.points is None and table.shapes is None and self._project_of(name):
            views.append(three_decimals(table))
        self._layers[name] = _Layer(title, style, is_raster=False, views=tuple(views))
        if name in self._staged:
            write_table(table, self._staged[name], self._progress)
        else:
            self._results[name] = self._fill_sink(name, table)
            if table.history:
                self._store_history(self._results[name], table.history)

    def _store_history(self, identifier: str, history: str) -> None:
        """In a layer that QGIS wrote. Of databases, only a GeoPackage has a place for it."""
        path, _, table = identifier.partition("|layername=")
        if path.lower().endswith(".gpkg"):
            write_history(path, history, table)
        elif layer := self._context.temporaryLayerStore().mapLayer(identifier):
            layer.setCustomProperty(HISTORY_KEY, history)

    def extra_layer(
        self, name: str, path: Path, title: str, style: Style | None, is_raster: bool
    ) -> None:
        """Return a finished file that is no parameter's, and load it into any open project."""
        self._results[name] = str(path)
        self._layers[name] = _Layer(title, style, is_raster)

    def untick(self, *names: str) -> None:
        """Load these layers without drawing them."""
        for name in set(names) & set(self._layers):
            self._layers[name] = replace(self._layers[name], is_ticked=False)

    def value(self, name: str, value: str | float | None) -> None:
        """Return a number or a text."""
        self._results[name] = value

    def finish(self) -> None:
        """Save each styled file's style beside it."""
        for name, path in self._staged.items():
            layer = self._layers.get(name)
            if layer and layer.style and path.exists() and path.suffix.lower() != ".csv":
                # Otherwise QGIS leaves its statistics in an .aux.xml file beside a map.
                with gdal.config_option("GDAL_PAM_ENABLED", "NO", thread_local=True):
                    _save_style(path, layer.style, layer.is_raster)
        self._results = {
            name: value
            for name, value in self._results.items()
            if name not in self._staged or self._staged[name].exists()
        }

    def deliver(self) -> dict[str, Any]:
        """Ask Processing to load the layers, the first on top, and return the results."""
        for name in self._staged:
            is_model = self._results.get(name, "").lower().endswith(".nichetune")
            if is_model and self.is_temporary(name):
                self._progress.tell("The model file is temporary: it goes when QGIS closes.")
        main = next((name for name, layer in self._layers.items() if layer.is_ticked), None)
        records = self._parameters.get("OCCURRENCES")
        if isinstance(records, QgsProcessingFeatureSourceDefinition):
            records = records.source.staticValue()
        for place, (name, layer) in enumerate(self._layers.items()):
            if (project := self._project_of(name)) is None or name not in self._results:
                continue
            title = getattr(self._parameters.get(name), "destinationName", "") or (
                layer.title if self.species in layer.title else f"{layer.title} · {self.species}"
            )
            hint = _Hint.Raster if layer.is_raster else _Hint.Vector
            details = QgsProcessingContext.LayerDetails(title, project, name, hint)
            details.forceName, details.groupName, details.layerSortKey = True, self.group, -place
            self._context.addLayerToLoadOnCompletion(self._results[name], details)
            definition = self._algorithm.parameterDefinition(name)
            placing = Placing(
                legend=definition.description() if definition else layer.title,
                is_main=name == main,
                is_ticked=layer.is_ticked,
                is_first=not self._legend_names,
                records=records if isinstance(records, str) else "",
            )
            styles = [*filter(None, [layer.style]), *layer.views]
            loading = self._context.layerToLoadOnCompletionDetails(self._results[name])
            loading.setPostProcessor(Arrival(styles, placing))
        return self._results

    def _project_of(self, name: str) -> QgsProject | None:
        """The project that an output is to be loaded into."""
        if self._algorithm.parameterDefinition(name) is None:
            return self._context.project()
        return getattr(self._parameters.get(name), "destinationProject", None)

    def _fill_sink(self, name: str, table: Table) -> str:
        fields = QgsFields()
        for column, cells in table.columns.items():
            fields.append(QgsField(column, _FIELD_TYPES[column_type(cells)]))
        shape = Qgis.WkbType.NoGeometry if table.shapes is None else Qgis.WkbType.MultiPolygon
        shape = shape if table.points is None else Qgis.WkbType.Point
        crs = QgsCoordinateReferenceSystem(table.crs)
        sink, identifier = self._algorithm.parameterAsSink(
            self._parameters, name, self._context, fields, shape, crs
        )
        for cells, wkb in features(table):
            feature = QgsFeature(fields)
            feature.setAttributes(cells)
            if wkb:
                geometry = QgsGeometry()
                geometry.fromWkb(wkb)
                if table.shapes is not None:
                    geometry.convertToMultiType()
                feature.setGeometry(geometry)
            if not sink.addFeature(feature, QgsFeatureSink.Flag.FastInsert):
                raise user_error(
                    "Cannot write a row of {name}: {reason}",
                    name=renamed(name),
                    reason=sink.lastError(),
                )
        sink.flushBuffer()
        return identifier


def _save_style(path: Path, style: Style, is_raster: bool) -> None:
    kind = QgsRasterLayer if is_raster else QgsVectorLayer
    options = kind.LayerOptions()
    options.loadDefaultStyle, options.skipCrsValidation = False, True
    # QGIS reads a whole band for its statistics, and GDAL would keep all of it in memory.
    cache_size = gdal.GetCacheMax()
    gdal.SetCacheMax(min(cache_size, _CACHE_WHILE_STYLING))
    try:
        layer = kind(str(path), path.stem, "gdal" if is_raster else "ogr", options)
        style(layer)
    finally:
        gdal.SetCacheMax(cache_size)
    categories = QgsMapLayer.StyleCategory.Symbology | QgsMapLayer.StyleCategory.Labeling
    layer.saveNamedStyle(str(path.with_suffix(".qml")), categories)
    if not is_raster:  # QGIS keeps a file open once a feature was read, and Windows cannot move it
        layer.dataProvider().reloadData()
