"""Species richness and range-weighted rarity, from many species' maps."""

import os
from collections import Counter
from dataclasses import replace
from functools import partial
from pathlib import Path

from nichetune.engine.core.errors import user_error
from nichetune.engine.core.files import PathLike, Staging
from nichetune.engine.core.map_settings import ThresholdRule
from nichetune.engine.core.progress import LOGGED, Progress
from nichetune.engine.core.text import listing, tr
from nichetune.engine.core.threads import ordered_map
from nichetune.engine.data.tables import Table
from nichetune.engine.maps import thresholds
from nichetune.engine.maps.richness import Richness
from nichetune.engine.maps.richness_terms import (
    MODEL_FILE,
    TODAYS_MAP,
    open_maps,
    split_by_auc,
    term_of,
    todays_map,
)
from nichetune.engine.raster.input_files import files_behind
from nichetune.engine.raster.stack import Rasters, raster_sources
from nichetune.engine.report.species_index import INDEX
from nichetune.engine.store.model_file import read_model
from nichetune.engine.workflows.species.files import projection_file, safe_name
from nichetune.engine.workflows.species.folder import HIDDEN
from nichetune.engine.workflows.species.manifest import read_manifest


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
    folders = species_folders(folder, progress)
    name = projection_file(projection) if projection else TODAYS_MAP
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


def species_folders(given: PathLike, progress: Progress) -> list[Path]:
    """One folder a species. In a run's folder, one under another name is a copy, perhaps stale."""
    found: dict[str, Path] = {}
    folder, copies = Path(given), []
    for path in sorted(model.parent for model in folder.glob(f"[!.]*/{MODEL_FILE}")):
        manifest = read_manifest(path)
        species = manifest.species if manifest else read_model(path / MODEL_FILE).species
        own = folder / safe_name(species)
        is_from_run = manifest is not None and (folder / HIDDEN).is_dir()
        if path != own and (is_from_run or (own / MODEL_FILE).is_file()):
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
    if not found:
        raise user_error(
            "{folder} holds no finished species. Give the OUTPUT_FOLDER of nichetune:tunespecies.",
            folder=given,
        )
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
        items = open_maps(list(sources.values()), progress)
        terms = []
        prepare = partial(term_of, rule=rule, value=value, min_auc=min_auc, progress=progress)
        for term in ordered_map(prepare, items, progress):
            terms.append(replace(term, within=todays_map(term.map)))
            progress.advance(0.2 * len(terms) / len(items))
        terms, left_out = split_by_auc(terms, min_auc, progress)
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
