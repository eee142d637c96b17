"""Species richness and range-weighted rarity, from many species' maps."""

import filecmp
import os
from collections import Counter
from dataclasses import replace
from functools import partial
from pathlib import Path

from nichetune.engine.core import limits
from nichetune.engine.core.errors import Cancelled, NicheTuneError, user_error
from nichetune.engine.core.files import PathLike, Staging
from nichetune.engine.core.map_settings import ThresholdRule
from nichetune.engine.core.progress import LOGGED, Progress
from nichetune.engine.core.text import listing, tr
from nichetune.engine.core.threads import ordered_map
from nichetune.engine.data.tables import Table
from nichetune.engine.evaluation.scoring import metric
from nichetune.engine.maps import thresholds
from nichetune.engine.maps.ensemble import Ensemble
from nichetune.engine.maps.mosaic import Map
from nichetune.engine.maps.richness import Richness, Term, require_one_scale
from nichetune.engine.raster.bands import RasterSource
from nichetune.engine.raster.input_files import files_behind
from nichetune.engine.raster.stack import Rasters, raster_sources
from nichetune.engine.report.species_index import INDEX
from nichetune.engine.store.model_file import read_model
from nichetune.engine.workflows.species.files import projection_file, safe_name
from nichetune.engine.workflows.species.folder import HIDDEN
from nichetune.engine.workflows.species.manifest import read_manifest

_MODEL_FILE = "model.nichetune"
_TODAY = "suitability.tif"


def species_maps(folder: PathLike, projection: str = "", progress: Progress = LOGGED) -> list[Path]:
    """List each finished species' map in a folder from `tune_species`, for `richness`.

    Args:
        folder: The output folder of `tune_species`.
        projection: The name of one of its scenarios; by default, today's maps.
        progress: Receives messages.

    Returns:
        A path a species. Copies of a species' folder and outdated results are left out.

    Example:
        >>> study = nt.Study("data/occurrences.csv", "data/climate.tif")
        >>> _ = nt.tune_species(study, "atlas", nt.Tuning(feature_classes=("L",), multipliers=(1,)))
        >>> nt.species_maps("atlas")[0].name
        'suitability.tif'
    """
    folders = species_folders(Path(folder), progress)
    if not folders:
        raise user_error(
            "{folder} holds no finished species. Give the OUTPUT_FOLDER of nichetune:tunespecies.",
            folder=folder,
        )
    name = projection_file(projection) if projection else _TODAY
    maps = [path / name for path in folders]
    if lacking := [path.parent for path in maps if not path.is_file()]:
        others = (path.stem.partition("_")[2] for path in lacking[0].glob("projection_*.tif"))
        raise user_error(
            "These species have no {file}: {species}. Run nichetune:tunespecies with the "
            "rasters for it, or set PROJECTION to one that they have ({others}).",
            file=name,
            species=listing(path.name for path in lacking),
            others=listing(sorted(others)) or tr("none"),
        )
    if (Path(folder) / INDEX).is_file():
        progress.tell("Species that {index} lists as skipped or failed have no map.", index=INDEX)
    elif (Path(folder) / HIDDEN).is_dir():  # otherwise the species may have been gathered by hand
        raise user_error(
            "The run in {folder} has not finished, so species would be missing. Run "
            "nichetune:tunespecies again to finish it, or give the maps instead of the folder.",
            folder=folder,
        )
    else:
        progress.alert(
            "The run in {folder} has not finished, so only {count:,} species are counted. Run "
            "nichetune:tunespecies again to finish it.",
            folder=folder,
            count=len(maps),
        )
    return maps


def species_folders(folder: Path, progress: Progress) -> list[Path]:
    """One folder a species. In a run's folder, one under another name is a copy, perhaps stale."""
    found: dict[str, Path] = {}
    copies = []
    for path in sorted(model.parent for model in folder.glob(f"[!.]*/{_MODEL_FILE}")):
        manifest = read_manifest(path)
        species = manifest.species if manifest else read_model(path / _MODEL_FILE).species
        own = folder / safe_name(species)
        is_from_run = manifest is not None and (folder / HIDDEN).is_dir()
        if path != own and (is_from_run or (own / _MODEL_FILE).is_file()):
            copies.append(path.name)
        elif found.setdefault(species, path) != path:
            raise user_error(
                "{first} and {second} both hold {species}. Move one of them out.",
                first=found[species],
                second=path,
                species=species,
            )
    if copies:
        progress.alert("Copies, which are not counted: {names}.", names=listing(copies))
    return list(found.values())


def richness(
    maps: Rasters,
    output: PathLike,
    *,
    rarity: PathLike | None = None,
    rule: ThresholdRule | None = None,
    value: float | None = None,
    min_auc: float | None = None,
    progress: Progress = LOGGED,
) -> Table:
    """Sum species' maps, as they are or as ranges, into richness.

    A projection from `tune_species` is counted on the cells of today's map of its species.

    Args:
        maps: Rasters on one grid and one scale; every band is a species.
        output: Where to write the sum.
        rarity: Where to write range-weighted rarity.
        rule: Makes each map a range first. Any rule but a given value takes each species'
            threshold from the model beside its map.
        value: The threshold, for the rule of a given value.
        min_auc: Leave out the species whose validation AUC is lower, or was not measured. It is
            read from the model beside each map.
        progress: Receives messages, and can cancel.

    Returns:
        A row a map, with its species, threshold, range size and validation AUC, and whether it
        was summed.

    Example:
        >>> nt.predict("montana.nichetune", ["data/climate.tif", "data/soil.tif"], "montana.tif")
        >>> len(nt.richness(["montana.tif"], "richness.tif"))
        1
    """
    thresholds.require_value_with_its_rule(rule, value)
    sources = {os.path.realpath(source.path): source for source in raster_sources(maps)}
    with Staging(files_behind(maps)) as staging:
        paths = [staging.path_for(path) for path in (output, rarity) if path is not None]
        items = _open(list(sources.values()), progress)
        terms = []
        prepare = partial(_term, rule=rule, value=value, min_auc=min_auc, progress=progress)
        for term in ordered_map(prepare, items, progress):
            terms.append(replace(term, within=_todays_map(term.map)))
            progress.advance(0.2 * len(terms) / len(items))
        terms, left_out = _split_by_auc(terms, min_auc, progress)
        summed, share = Richness(terms, left_out), 1.0 if rarity is None else 0.6
        totals = summed.write_sum(paths[0], progress.part(0.2, share))
        if rarity is not None:
            summed.write_rarity(totals, paths[1], progress.part(share, 1))
    items = [term.map for term in terms]
    progress.tell("Maps summed: {count:,}.", count=len(terms))
    progress.tell("Species in the sum: {names}.", names=listing(i.species for i in items))
    if any(term.within for term in terms):
        progress.tell("Each projection is counted on the cells of today's map of its species.")
    if empty := [item.species for item, row in zip(items, totals, strict=True) if not row[1]]:
        progress.alert("Absent from every cell: {species}.", species=listing(empty))
    counts = Counter(item.species for item in items if item.label)
    if repeated := [species for species, count in counts.items() if count > 1]:
        progress.alert("Counted more than once: {species}.", species=listing(repeated))
    return summed.summary(totals)


def _open(sources: list[RasterSource], progress: Progress) -> list[Map]:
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


def _todays_map(item: Map) -> Map | None:
    """For a projection in a species' folder, the same model's map of today."""
    path = Path(item.path)
    if item.label and path.match("projection_*.tif") and path.with_name(_TODAY).is_file():
        today = Map.only_in(path.with_name(_TODAY))
        if today.label and today.label.model == item.label.model:
            return today
    return None


def _split_by_auc(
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


def _term(
    item: Map,
    rule: ThresholdRule | None,
    value: float | None,
    min_auc: float | None,
    progress: Progress,
) -> Term:
    if rule is not None:
        thresholds.require_suitability(item)
    term = Term(item, None if value is None else float(value), is_given=value is not None)
    path, by_rule = Path(item.path).parent / _MODEL_FILE, rule is not None and value is None
    if by_rule and not path.is_file():
        raise user_error(
            "This rule needs each species' model, and {path} has no {file} beside it. Make "
            "the ranges with nichetune:threshold and sum those, or give a value.",
            path=item.path,
            file=_MODEL_FILE,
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
            need = tr("MIN_AUC needs each map's own model beside it, as {file}.", file=_MODEL_FILE)
            raise NicheTuneError(f"{item.species}: {need} {error}") from error
        return term  # a plain sum needs no model
