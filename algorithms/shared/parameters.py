"""Kinds of parameter. Each takes a name, a label, and the help that its tooltip shows."""

import os
from collections.abc import Iterable
from enum import Enum
from typing import Any, TypeAlias

from qgis import core
from qgis.core import Qgis, QgsProcessingContext

from nichetune.engine.core.labels import labels
from nichetune.engine.core.settings import TABLE_SUFFIXES
from nichetune.engine.core.text import tr, translated

Parameter: TypeAlias = core.QgsProcessingParameterDefinition
Definition: TypeAlias = Parameter | core.QgsProcessingOutputDefinition
"""A parameter, or a result that is no parameter's."""
SourceType = Qgis.ProcessingSourceType

_LARGE = 1000  # a dialog would show 100000.000000, whose zeros nobody can count


def described(parameter: Parameter, tip: str) -> Parameter:
    """Give a parameter its help, and translate that and its label."""
    parameter.setDescription(translated(parameter.description()))
    parameter.setHelp(translated(tip))
    return parameter


def advanced(*parameters: Parameter) -> list[Parameter]:
    """Put parameters under the dialog's Advanced heading."""
    for parameter in parameters:
        parameter.setFlags(parameter.flags() | Qgis.ProcessingParameterFlag.Advanced)
    return list(parameters)


def is_table_file(value: object) -> bool:
    """Whether a value names a file that the engine reads itself, as a whole or by sheet."""
    path = value.partition("|layername=")[0] if isinstance(value, str) else ""
    return (
        path.lower().endswith(TABLE_SUFFIXES)
        and "|subset" not in str(value)
        and os.path.isfile(path)
    )


class _Points(core.QgsProcessingParameterFeatureSource):
    """Also takes table files that QGIS cannot open, such as a zipped GBIF download."""

    def checkValueIsAcceptable(self, value: Any, context: QgsProcessingContext = None) -> bool:
        return is_table_file(value) or super().checkValueIsAcceptable(value, context)

    def valueAsJsonObject(self, value: Any, context: QgsProcessingContext) -> Any:
        # QGIS would try to load the file as every kind of layer, and print each failure.
        return value if is_table_file(value) else super().valueAsJsonObject(value, context)


def _are_files(value: object) -> bool:
    values = value if isinstance(value, list) else [value]
    return bool(values) and all(isinstance(item, str) and os.path.isfile(item) for item in values)


class _Rasters(core.QgsProcessingParameterMultipleLayers):
    """Leaves files to the engine: to check one, QGIS would write its statistics beside it."""

    def checkValueIsAcceptable(self, value: Any, context: QgsProcessingContext = None) -> bool:
        return _are_files(value) or super().checkValueIsAcceptable(value, context)

    def valueAsJsonObject(self, value: Any, context: QgsProcessingContext) -> Any:
        return value if _are_files(value) else super().valueAsJsonObject(value, context)


class _Raster(core.QgsProcessingParameterRasterLayer):
    """Leaves a file to the engine, as `_Rasters` does."""

    def checkValueIsAcceptable(self, value: Any, context: QgsProcessingContext = None) -> bool:
        return _are_files(value) or super().checkValueIsAcceptable(value, context)

    def valueAsJsonObject(self, value: Any, context: QgsProcessingContext) -> Any:
        return value if _are_files(value) else super().valueAsJsonObject(value, context)


class _Names(core.QgsProcessingParameterEnum):
    """Tick boxes in a dialog, and free text elsewhere, which the engine checks."""

    def checkValueIsAcceptable(self, value: Any, context: QgsProcessingContext = None) -> bool:
        return True


def points(name: str, label: str, tip: str, optional: bool = False) -> Parameter:
    """A point layer, or a plain table with coordinate columns."""
    types = [SourceType.VectorPoint, SourceType.Vector]
    return described(_Points(name, label, types, optional=optional), tip)


def polygons(name: str, label: str, tip: str, optional: bool = False) -> Parameter:
    """A polygon layer."""
    source = core.QgsProcessingParameterFeatureSource
    return described(source(name, label, [SourceType.VectorPolygon], optional=optional), tip)


def rasters(name: str, label: str, tip: str, optional: bool = False) -> Parameter:
    """Any number of rasters."""
    return described(_Rasters(name, label, SourceType.Raster, optional=optional), tip)


def raster(name: str, label: str, tip: str, optional: bool = False) -> Parameter:
    """One raster."""
    return described(_Raster(name, label, optional=optional), tip)


def file(name: str, label: str, tip: str, file_filter: str, optional: bool = False) -> Parameter:
    """A file to read."""
    parameter = core.QgsProcessingParameterFile(
        name, label, optional=optional, fileFilter=file_filter
    )
    return described(parameter, tip)


def folder(name: str, label: str, tip: str) -> Parameter:
    """An optional folder to read."""
    kind = Qgis.ProcessingFileParameterBehavior.Folder
    return described(core.QgsProcessingParameterFile(name, label, kind, optional=True), tip)


def field(
    name: str, label: str, tip: str, parent: str = "OCCURRENCES", several: bool = False
) -> Parameter:
    """An optional column of a layer, or several."""
    parameter = core.QgsProcessingParameterField(
        name, label, parentLayerParameterName=parent, allowMultiple=several, optional=True
    )
    return described(parameter, tip)


def choice(name: str, label: str, tip: str, default: Enum) -> Parameter:
    """One member of one of the engine's enums, by index."""
    members = list(type(default))
    return option(name, label, tip, map(labels().__getitem__, members), members.index(default))


def option(name: str, label: str, tip: str, options: Iterable[str], default: int = 0) -> Parameter:
    """One of these options, by index."""
    return described(
        core.QgsProcessingParameterEnum(name, label, list(options), False, default), tip
    )


def names(
    name: str, label: str, tip: str, options: Iterable[str], default: Iterable[str]
) -> Parameter:
    """Any of these options, by name; optional if none is the default."""
    chosen = list(default) or None
    parameter = _Names(name, label, list(options), True, chosen, not chosen, usesStaticStrings=True)
    return described(parameter, tip)


def integer(
    name: str, label: str, tip: str, default: int | None, least: int, most: int = 2**31 - 1
) -> Parameter:
    """A whole number; optional if it has no default."""
    kind = Qgis.ProcessingNumberParameterType.Integer
    parameter = core.QgsProcessingParameterNumber(
        name, label, kind, default, default is None, least, most
    )
    return described(parameter, tip)


def number(
    name: str, label: str, tip: str, default: float | None, least: float = 0.0, most: float = 1e15
) -> Parameter:
    """A real number; optional if it has no default."""
    kind = Qgis.ProcessingNumberParameterType.Double
    parameter = core.QgsProcessingParameterNumber(
        name, label, kind, default, default is None, least, most
    )
    if default is not None and default >= _LARGE:
        parameter.setMetadata({"widget_wrapper": {"decimals": 1}})
    return described(parameter, tip)


def flag(name: str, label: str, tip: str, default: bool) -> Parameter:
    """A tick box."""
    return described(core.QgsProcessingParameterBoolean(name, label, default), tip)


def text(name: str, label: str, tip: str, default: str | None = None) -> Parameter:
    """A line of text; optional if it has no default."""
    return described(
        core.QgsProcessingParameterString(name, label, default, False, default is None), tip
    )


def crs(name: str, label: str, tip: str) -> Parameter:
    """An optional CRS."""
    return described(core.QgsProcessingParameterCrs(name, label, optional=True), tip)


def table_output(
    name: str,
    label: str,
    tip: str,
    kind: Any = SourceType.Vector,
    optional: bool = True,
    ticked: bool = True,
) -> Parameter:
    """A table or vector layer to write. `ticked` is whether the dialog starts with it on."""
    return described(
        core.QgsProcessingParameterFeatureSink(name, label, kind, None, optional, ticked), tip
    )


def raster_output(
    name: str, label: str, tip: str, optional: bool = True, ticked: bool = True
) -> Parameter:
    """A raster to write."""
    return described(
        core.QgsProcessingParameterRasterDestination(name, label, None, optional, ticked), tip
    )


def file_output(
    name: str, label: str, tip: str, file_filter: str, optional: bool = True, ticked: bool = True
) -> Parameter:
    """Any other file to write."""
    parameter = core.QgsProcessingParameterFileDestination(
        name, label, file_filter, None, optional, ticked
    )
    return described(parameter, tip)


def page_output(name: str, label: str, tip: str, optional: bool = True) -> Parameter:
    """An HTML page to write."""
    return file_output(name, label, tip, tr("HTML files") + " (*.html)", optional)


def folder_output(name: str, label: str, tip: str, optional: bool = False) -> Parameter:
    """A folder to write into."""
    parameter = core.QgsProcessingParameterFolderDestination(
        name, label, None, optional, not optional
    )
    return described(parameter, tip)


def number_result(name: str, label: str) -> Definition:
    """A number that a run returns."""
    return core.QgsProcessingOutputNumber(name, translated(label))


def text_result(name: str, label: str) -> Definition:
    """A text that a run returns."""
    return core.QgsProcessingOutputString(name, translated(label))
