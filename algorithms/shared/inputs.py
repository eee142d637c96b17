"""The values of a run's parameters, as the engine takes them."""

import os
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from enum import Enum
from typing import Any, TypeVar

from qgis.core import QgsDataSourceUri, QgsProcessingAlgorithm, QgsProcessingContext, QgsProperty

from nichetune.algorithms.shared.layers import VectorInput, crs_text, is_unset, table_of
from nichetune.algorithms.shared.vocabulary import BAND_LISTS, CHOSEN_FROM
from nichetune.engine.core.errors import NicheTuneError, user_error
from nichetune.engine.core.lists import split_list
from nichetune.engine.core.parameter_names import renamed
from nichetune.engine.core.progress import Progress
from nichetune.engine.core.settings import Sampling
from nichetune.engine.data.coordinates import TableFormat
from nichetune.engine.data.table_reader import read_table
from nichetune.engine.data.tables import Table
from nichetune.engine.raster.bands import RasterSource
from nichetune.engine.raster.input_files import files_behind
from nichetune.engine.raster.stack import raster_sources

Choice = TypeVar("Choice", bound=Enum)

_TRUTHS = {"true": True, "1": True, "yes": True, "false": False, "0": False, "no": False}


class Inputs:
    """Reads parameters by name. One that the algorithm lacks reads as unset."""

    def __init__(
        self,
        algorithm: QgsProcessingAlgorithm,
        parameters: Mapping[str, Any],
        layers: Mapping[str, Any],
        context: QgsProcessingContext,
        progress: Progress,
    ) -> None:
        for layer in layers.values():
            if isinstance(layer, NicheTuneError):
                raise layer
        self._algorithm, self._parameters, self._layers = algorithm, dict(parameters), layers
        self._context, self._progress = context, progress

    def _value(self, name: str) -> Any:
        definition = self._algorithm.parameterDefinition(name)
        if definition is None:
            return None
        value = self._parameters.get(name)
        if isinstance(value, QgsProperty):
            value = value.value(self._context.expressionContext())[0]
        value = definition.defaultValue() if value is None else value
        return None if is_unset(value) else value

    def is_set(self, name: str) -> bool:
        """Whether a parameter has a value; QGIS reads an unset number as 0."""
        return self._value(name) is not None

    def text(self, name: str) -> str:
        """Text, a field's name or a file's path; "" if unset."""
        value = self._value(name)
        return "" if value is None else str(value).strip()

    def typed(self, name: str) -> list[object]:
        """A list as it came, for `split_list` and its kin: several values, or one text."""
        value = self._value(name)
        return [] if value is None else value if isinstance(value, list) else [value]

    def fields(self, name: str) -> list[str]:
        """Several field names."""
        values = self.typed(name)
        return list(map(str, values)) if len(values) > 1 else split_list(values)

    def integer(self, name: str) -> int:
        """A whole number, or an option's index."""
        number = self.number(name)
        if not number.is_integer():
            raise user_error("{name} must be a whole number.", name=renamed(name))
        return int(number)

    def number(self, name: str) -> float:
        """A real number; 0 if unset."""
        try:
            return float(self._value(name) or 0)
        except (TypeError, ValueError):
            raise user_error("{name} must be a number.", name=renamed(name)) from None

    def optional_number(self, name: str) -> float | None:
        """A real number, if one is set."""
        return self.number(name) if self.is_set(name) else None

    def flag(self, name: str) -> bool:
        """A tick box. QGIS itself would read "no" as true."""
        word = str(self._value(name) or False).strip().lower()
        if word not in _TRUTHS:
            raise user_error("{name} must be true or false.", name=renamed(name))
        return _TRUTHS[word]

    def choice(self, name: str, options: type[Choice]) -> Choice:
        """A member of one of the engine's enums."""
        return list(options)[self.integer(name)]

    def crs(self, name: str) -> str:
        """A CRS; "" if unset."""
        if not self.is_set(name):
            return ""
        crs = self._algorithm.parameterAsCrs(self._parameters, name, self._context)
        value = self._value(name)
        if not crs.isValid() and isinstance(value, str):
            raise user_error("Unknown CRS “{crs}”. Give a code such as EPSG:4326.", crs=value)
        return crs_text(crs)

    def rasters(self, name: str) -> list[RasterSource]:
        """The rasters of a parameter that takes several; predictors carry the choice of bands."""
        sources: list[RasterSource] = self._layers.get(name, [])
        if name in CHOSEN_FROM and (sources or not any(map(self._layers.get, CHOSEN_FROM))):
            lists = (list(map(str, self.typed(key))) for key in BAND_LISTS)
            return raster_sources(sources, (), *lists)
        return sources

    def raster(self, name: str) -> RasterSource | None:
        """An optional raster."""
        return next(iter(self.rasters(name)), None)

    def table(self, name: str) -> Table:
        """A vector layer or table."""
        table = self.optional_table(name)
        if table is None:
            raise user_error("{name} is needed.", name=renamed(name))
        return table

    def optional_table(self, name: str) -> Table | None:
        """A vector layer or table, if one is given."""
        source = self._layers.get(name)
        if source is None:
            return None
        if source.features is None:
            return read_table(source.file, self.table_format(), self._progress)
        return replace(table_of(source.features, self._progress.part(0, 0)), history=source.history)

    def table_format(self) -> TableFormat:
        """How to read plain tables."""
        x, y, encoding = map(self.text, ("X_FIELD", "Y_FIELD", "ENCODING"))
        presence, accuracy = map(self.text, ("PRESENCE_FIELD", "ACCURACY_FIELD"))
        return TableFormat(x, y, self.crs("POINTS_CRS"), encoding, presence, accuracy)

    def sampling(self) -> Sampling:
        """Which species to use, and how much background."""
        return Sampling(
            species=self.text("SPECIES"),
            species_field=self.text("SPECIES_FIELD"),
            pool_species=self.flag("POOL_SPECIES"),
            n_background=self.integer("N_BACKGROUND") or Sampling.n_background,
            whole_raster=self.flag("WHOLE_RASTER"),
            snap_distance=self.number("SNAP_DISTANCE"),
        )

    def files(self) -> Iterator[str]:
        """The files that the run reads, which no output may replace."""
        definitions = self._algorithm.parameterDefinitions()
        return files_behind(
            [self.text(d.name()) for d in definitions if d.type() == "file"],
            [
                item.file if isinstance(item, VectorInput) else item
                for item in self._layers.values()
            ],
        )

    def require_spared(self, destinations: Iterable[str]) -> None:
        """Refuse a database table, which QGIS writes in place, if it is one that the run reads."""
        read = [item for item in self._layers.values() if isinstance(item, VectorInput)]
        for destination in destinations:
            uri = QgsDataSourceUri(destination.partition(":")[2])
            for item in read:
                if uri.table() and item.table == (
                    os.path.realpath(uri.database()),
                    uri.table().casefold(),
                ):
                    raise user_error(
                        "The output {path} is also an input. Give the output another name.",
                        path=destination,
                    )

    def as_json(self) -> dict[str, Any]:
        """The parameters that were given, without the outputs, as qgis_process takes them.

        A layer that its source alone would not give again is {"altered": its source}.
        """
        given = {
            definition.name(): definition.valueAsJsonObject(value, self._context)
            for definition in self._algorithm.parameterDefinitions()
            if not definition.isDestination()
            and not is_unset(value := self._parameters.get(definition.name()))
        }
        for name, layer in self._layers.items():
            if (
                layer.is_altered
                if isinstance(layer, VectorInput)
                else any(raster.crs or any(raster.nodata.values()) for raster in layer)
            ):
                given[name] = {"altered": given[name]}
        return given
