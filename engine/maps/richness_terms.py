"""Which maps go into a sum of species, and with what thresholds."""

import filecmp
import os
from dataclasses import replace
from pathlib import Path

from nichetune.engine.core import limits
from nichetune.engine.core.errors import Cancelled, NicheTuneError, user_error
from nichetune.engine.core.map_settings import ThresholdRule
from nichetune.engine.core.progress import Progress
from nichetune.engine.core.text import listing, tr
from nichetune.engine.evaluation.scoring import metric
from nichetune.engine.maps import thresholds
from nichetune.engine.maps.ensemble import Ensemble
from nichetune.engine.maps.mosaic import Map
from nichetune.engine.maps.richness import Term, require_one_scale
from nichetune.engine.raster.bands import RasterSource
from nichetune.engine.store.model_file import read_model

MODEL_FILE = "model.nichetune"
TODAYS_MAP = "suitability.tif"


def open_maps(sources: list[RasterSource], progress: Progress) -> list[Map]:
    """Every band of these rasters, without copies."""
    if not sources:
        raise user_error("No maps are given. Give INPUTS or INPUT_FOLDER.")
    items: list[Map] = []
    for opened, source in enumerate(sources, start=1):
        progress.check()
        items += Map.each_in(source)
        at_least = len(items) + len(sources) - opened
        limits.require_at_most(at_least, limits.MAX_MAPS, tr("maps"), tr("Sum them in groups."))
    require_one_scale(items)
    return _without_copies(items, progress)


def _without_copies(items: list[Map], progress: Progress) -> list[Map]:
    """Only a label shows that equal files are of one species: two species can share a range."""
    seen: dict[object, list[str]] = {}
    kept, copies = [], []
    for item in items:
        others = seen.setdefault((item.label, item.band.number), [])
        is_known = item.label is not None and os.path.isfile(item.path)
        if is_known and any(filecmp.cmp(item.path, path, shallow=False) for path in others):
            copies.append(item.path)
            continue
        kept.append(item)
        if is_known:
            others.append(item.path)
    if copies:
        progress.alert("Copies, which are not counted: {names}.", names=listing(copies))
    return kept


def todays_map(item: Map) -> Map | None:
    """For a projection in a species' folder, the same model's map of today."""
    path = Path(item.path)
    if item.label and path.match("projection_*.tif") and path.with_name(TODAYS_MAP).is_file():
        today = Map.only_in(path.with_name(TODAYS_MAP))
        if today.label and today.label.model == item.label.model:
            return today
    return None


def split_by_auc(
    terms: list[Term], min_auc: float | None, progress: Progress
) -> tuple[list[Term], list[Term]]:
    """The terms to sum and those to leave out, naming any weak model among either."""

    def names(some: list[Term]) -> str:
        return listing(
            tr("{species} (not validated)", species=term.map.species)
            if term.auc is None
            else tr("{species} ({auc:.3f})", species=term.map.species, auc=term.auc)
            for term in sorted(some, key=lambda term: term.auc or 0)
        )

    kept = [term for term in terms if (term.auc or 0) >= (min_auc or 0)]
    left_out = [term for term in terms if (term.auc or 0) < (min_auc or 0)]
    if not kept:
        raise user_error("No species reaches MIN_AUC: {names}. Lower it.", names=names(left_out))
    if left_out:
        progress.alert(
            "Left out for a validation AUC under {least:g}: {count:,} of {total:,} species: "
            "{names}.",
            least=min_auc,
            count=len(left_out),
            total=len(terms),
            names=names(left_out),
        )
    is_weak = metric("auc_val").caution
    weak = [term for term in kept if term.auc is not None and is_weak(term.auc)]
    if weak and min_auc is None:
        progress.alert(
            "Weak models in the sum, by validation AUC: {count:,} of {total:,}: {names}. "
            "MIN_AUC leaves such models out.",
            count=len(weak),
            total=len(kept),
            names=names(weak),
        )
    return kept, left_out


def term_of(
    item: Map,
    rule: ThresholdRule | None,
    value: float | None,
    min_auc: float | None,
    progress: Progress,
) -> Term:
    """A map with its threshold and, if its model lies beside it, its validation AUC."""
    if rule is not None:
        thresholds.require_suitability(item)
    term = Term(item, None if value is None else float(value), is_given=value is not None)
    path, by_rule = Path(item.path).parent / MODEL_FILE, rule is not None and value is None
    if by_rule and not path.is_file():
        raise user_error(
            "This rule needs each species' model, and {path} has no {file} beside it. Make "
            "the ranges with nichetune:threshold and sum those, or give a value.",
            path=item.path,
            file=MODEL_FILE,
        )
    try:
        model = read_model(path)
        if rule is not None and by_rule:
            term = Term(item, thresholds.training_threshold(model, item, rule, progress))
        if item.label is None:
            raise user_error("{path} does not say which model made it.", path=item.path)
        thresholds.require_own_map(model, item)
        outcome, *others = Ensemble.named(model, item.label.candidate).outcomes
        return replace(term, auc=None if others else outcome.scores.get("auc_val_avg"))
    except Cancelled:
        raise
    except NicheTuneError as error:
        if by_rule:
            raise NicheTuneError(f"{item.species}: {error}") from error
        if min_auc:
            need = tr("MIN_AUC needs each map's own model beside it, as {file}.", file=MODEL_FILE)
            raise NicheTuneError(f"{item.species}: {need} {error}") from error
        return term  # a plain sum needs no model
