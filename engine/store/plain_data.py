"""Dataclasses to JSON data and back, checked against their type annotations.

Arrays are set aside by name, so that a file can hold them as binary.
"""

import dataclasses
import math
from collections.abc import Callable, Mapping, Sequence
from enum import Enum
from functools import cache
from types import NoneType, UnionType
from typing import Any, Union, get_args, get_origin, get_type_hints

import numpy as np

from nichetune.engine.core.arrays import Floats, Ints

Special = Mapping[Any, Callable[[Any], Any]]
"""Functions that convert the values of particular annotations."""

_hints: Callable[[Any], dict[str, Any]] = cache(get_type_hints)


def _without_none(annotation: Any) -> Any:
    if get_origin(annotation) in (Union, UnionType):
        (annotation,) = (part for part in get_args(annotation) if part is not NoneType)
    return annotation


def _item_types(annotation: Any, count: int) -> Sequence[Any]:
    parts = get_args(annotation)
    return parts if len(parts) > 1 and parts[1] is not Ellipsis else parts[:1] * count


def to_plain(value: Any, annotation: Any, special: Special, arrays: dict[str, Any]) -> Any:
    """Turn a value into JSON data, adding its arrays to `arrays`."""
    if annotation is float and type(value) is float:  # most values, so worth a short cut
        return value
    annotation = _without_none(annotation)
    if value is None:
        return None
    if annotation in special:
        return special[annotation](value)
    if annotation in (Floats, Ints):
        name = f"arrays/{len(arrays)}"
        arrays[name] = np.ascontiguousarray(value, dtype="<f8" if annotation == Floats else "<i8")
        return {"array": name, "shape": list(value.shape)}
    if dataclasses.is_dataclass(value):
        hints = _hints(type(value))
        names = [field.name for field in dataclasses.fields(value)]
        return {
            name: to_plain(getattr(value, name), hints[name], special, arrays) for name in names
        }
    if get_origin(annotation) is Mapping:
        inner = get_args(annotation)[1]
        return {
            str(key.value if isinstance(key, Enum) else key): to_plain(item, inner, special, arrays)
            for key, item in value.items()
        }
    if get_origin(annotation) in (tuple, Sequence):
        pairs = zip(value, _item_types(annotation, len(value)), strict=True)
        return [to_plain(item, inner, special, arrays) for item, inner in pairs]
    if isinstance(value, np.generic):
        return value.item()
    return value.value if isinstance(value, Enum) else value


def from_plain(data: Any, annotation: Any, special: Special, read: Callable[[str], bytes]) -> Any:
    """The inverse of `to_plain`; raises TypeError, ValueError or LookupError on other data."""
    if annotation is Any or (data is None and NoneType in get_args(annotation)):
        return data
    annotation = _without_none(annotation)
    if annotation in special:
        return special[annotation](data)
    if annotation in (Floats, Ints):
        values = np.frombuffer(read(data["array"]), "<f8" if annotation == Floats else "<i8")
        return values.reshape(data["shape"])
    if isinstance(annotation, type) and dataclasses.is_dataclass(annotation):
        hints = _hints(annotation)
        items = _require(data, dict).items()
        return annotation(
            **{key: from_plain(item, hints[key], special, read) for key, item in items}
        )
    if get_origin(annotation) is Mapping:
        key_type, inner = get_args(annotation)
        items = _require(data, dict).items()
        return {key_type(key): from_plain(item, inner, special, read) for key, item in items}
    if get_origin(annotation) in (tuple, Sequence):
        pairs = zip(_require(data, list), _item_types(annotation, len(data)), strict=True)
        return tuple(from_plain(item, inner, special, read) for item, inner in pairs)
    if issubclass(annotation, Enum):
        return annotation(data)
    if annotation is float and not math.isfinite(_require(data, int, float)):
        raise ValueError(data)
    return data if annotation is float else _require(data, annotation)


def _require(data: Any, *types: type) -> Any:
    if type(data) not in types:
        raise TypeError(f"{type(data).__name__} for {types[0].__name__}")
    return data
