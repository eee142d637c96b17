"""The methods that `tune` offers."""

import importlib
from typing import TYPE_CHECKING, Any

from nichetune.engine.core.errors import user_error
from nichetune.engine.core.lists import split_list
from nichetune.engine.core.settings import Tuning
from nichetune.engine.core.text import listing, tr

if TYPE_CHECKING:
    from nichetune.engine.methods.base import Method

DEFAULT_MEMBERS = ("maxent", "forest")


def listed_methods() -> dict[str, tuple[str, str]]:
    """Each method's title and class, by name. The order is that of METHOD: add at the end."""
    return {
        "maxent": (tr("Maxent (built in)"), "maxent.Maxent"),
        "elapid_maxent": (tr("Maxent (elapid)"), "elapid_maxent.ElapidMaxent"),
        "elapid_envelope": (tr("Niche envelope (elapid)"), "elapid_envelope.ElapidEnvelope"),
        "forest": (tr("Random forest (LightGBM)"), "forest.Forest"),
        "boosted": (tr("Boosted trees (LightGBM)"), "boosted.BoostedTrees"),
        "ensemble": (tr("Ensemble of methods"), "ensemble.EnsembleMethod"),
        "joint": (tr("Joint Maxent (many species only)"), "joint.JointMaxent"),
    }


def method_named(name: str) -> "Method[Any]":
    """Load a method. Its module is imported only now, so that QGIS starts quickly."""
    if name == "lambdas":  # imported models have a method of their own, which tunes nothing
        return importlib.import_module("nichetune.engine.methods.lambdas").Lambdas()
    methods = listed_methods()
    if name not in methods:
        raise user_error(
            "Unknown method “{name}”. Use one of: {names}.", name=name, names=listing(methods)
        )
    module, _, class_name = methods[name][1].rpartition(".")
    return getattr(importlib.import_module(f"nichetune.engine.methods.{module}"), class_name)()


def possible_members() -> list[str]:
    """The methods that an ensemble can hold."""
    return [name for name in listed_methods() if name != "ensemble"]


def members_of(tuning: Tuning) -> tuple[str, ...]:
    """The methods in a run's ensemble, each once and in the order of METHOD; none without one."""
    named = {name.lower() for name in split_list(tuning.members)}
    if tuning.method != "ensemble":
        if named:
            raise user_error("MEMBERS is for an ensemble. Set METHOD to 5, or leave MEMBERS empty.")
        return ()
    members = tuple(name for name in possible_members() if name in (named or DEFAULT_MEMBERS))
    if len(members) < max(2, len(named)):
        raise user_error(
            "MEMBERS is “{given}”, but an ensemble needs two or more of these names: {names}.",
            given=listing(sorted(named)),
            names=", ".join(possible_members()),
        )
    return members


def methods_in(tuning: Tuning) -> "list[Method[Any]]":
    """The methods that fit a run's models: its own, or its ensemble's members."""
    return [method_named(name) for name in members_of(tuning) or [tuning.method]]


def require_hideable(tuning: Tuning) -> None:
    """Refuse, before any work, to hide the models of a method that cannot round them."""
    from nichetune.engine.methods.base import cannot_hide  # it imports numpy

    if not all(method.can_hide for method in methods_in(tuning)):
        raise cannot_hide()
