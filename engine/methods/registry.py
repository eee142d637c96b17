"""The methods that `tune` offers."""

import importlib
from typing import TYPE_CHECKING, Any

from nichetune.engine.core.errors import NicheTuneError
from nichetune.engine.core.text import listing, tr

if TYPE_CHECKING:
    from nichetune.engine.methods.base import Method


def listed_methods() -> dict[str, tuple[str, str]]:
    """Each method's title and class, by name. The order is that of METHOD: add at the end."""
    return {
        "maxent": (tr("Maxent (built in)"), "maxent.Maxent"),
        "elapid_maxent": (tr("Maxent (elapid)"), "elapid_maxent.ElapidMaxent"),
        "elapid_envelope": (tr("Niche envelope (elapid)"), "elapid_envelope.ElapidEnvelope"),
        "joint": (tr("Joint Maxent (many species only)"), "joint.JointMaxent"),
    }


def method_named(name: str) -> "Method[Any]":
    """Load a method. Its module is imported only now, so that QGIS starts quickly."""
    if name == "lambdas":  # imported models have a method of their own, which tunes nothing
        return importlib.import_module("nichetune.engine.methods.lambdas").Lambdas()
    methods = listed_methods()
    if name not in methods:
        raise NicheTuneError(
            tr("Unknown method “{name}”. Use one of: {names}.", name=name, names=listing(methods))
        )
    module, _, class_name = methods[name][1].rpartition(".")
    return getattr(importlib.import_module(f"nichetune.engine.methods.{module}"), class_name)()
