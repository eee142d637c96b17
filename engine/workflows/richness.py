"""Species richness and range-weighted rarity, from many species' maps."""

import os
from collections import Counter
from pathlib import Path

from nichetune.engine.core import limits
from nichetune.engine.core.errors import Cancelled, NicheTuneError
from nichetune.engine.core.files import PathLike, Staging
from nichetune.engine.core.map_settings import ThresholdRule
from nichetune.engine.core.progress import LOGGED, Progress
from nichetune.engine.core.text import listing, tr
from nichetune.engine.core.threads import ordered_map
from nichetune.engine.data.tables import Table
from nichetune.engine.maps import thresholds
from nichetune.engine.maps.mosaic import Map
from nichetune.engine.maps.richness import Richness, Term, require_one_scale
from nichetune.engine.raster.bands import RasterSource
from nichetune.engine.raster.input_files import files_behind
from nichetune.engine.raster.stack import Rasters, raster_sources
from nichetune.engine.report.species_index import INDEX
from nichetune.engine.store.model_file import read_model
from nichetune.engine.store.tuned_model import TunedModel
from nichetune.engine.workflows.species.files import projection_file

_MODEL_FILE = "model.nichetune"


def species_maps(folder: PathLike, projection: str = "", progress: Progress = LOGGED) -> list[Path]:
    """The suitability map, or a named projection, of each finished species of `tunespecies`."""
    models = sorted(Path(folder).glob(f"[!.]*/{_MODEL_FILE}"))
    if not models:
        raise NicheTuneError(
            tr(
                "{folder} holds no finished species. Give the OUTPUT_FOLDER of "
                "nichetune:tunespecies, or give the maps in INPUTS.",
                folder=folder,
            )
        )
    name = projection_file(projection) if projection else "suitability.tif"
    maps = [model.parent / name for model in models]
    if lacking := [path.parent for path in maps if not path.is_file()]:
        others = (path.stem.partition("_")[2] for path in lacking[0].glob("projection_*.tif"))
        raise NicheTuneError(
            tr(
                "These species have no {file}: {species}. Run nichetune:tunespecies with the "
                "rasters for it, or set PROJECTION to one that they have ({others}).",
                file=name,
                species=listing(path.name for path in lacking),
                others=listing(sorted(others)) or tr("none"),
            )
        )
    if (Path(folder) / INDEX).is_file():
        progress.info(
            tr("Species that {index} lists as skipped or failed have no map.", index=INDEX)
        )
    else:
        progress.warn(
            tr(
                "The run in {folder} has not finished, so only {count:,} species are counted. Run "
                "nichetune:tunespecies again to finish it.",
                folder=folder,
                count=len(maps),
            )
        )
    if projection and _may_have_area(read_model(models[0])):
        progress.warn(
            tr(
                "Projections cover the whole rasters, but today's maps end at any study area. "
                "Richness can rise for that reason alone."
            )
        )
    return maps


def _may_have_area(model: TunedModel) -> bool:
    return model.samples.study_area is not None or model.records_hidden


def richness(
    maps: Rasters,
    output: PathLike,
    *,
    rarity: PathLike | None = None,
    rule: ThresholdRule | None = None,
    value: float | None = None,
    progress: Progress = LOGGED,
) -> Table:
    """Sum every band of these maps, as it is or as a range; return the table of what was summed.

    Any rule but a given value takes each species' threshold from the model beside its map.

    Example:
        richness(species_maps("atlas"), "richness.tif", rule=ThresholdRule.TENTH_PERCENTILE)
    """
    thresholds.require_value_with_its_rule(rule, value)
    sources = {os.path.realpath(source.path): source for source in raster_sources(maps)}
    with Staging(files_behind(maps)) as staging:
        paths = [staging.path_for(path) for path in (output, rarity) if path is not None]
        items = _open(list(sources.values()), progress)
        terms = []
        for term in ordered_map(lambda item: _term(item, rule, value, progress), items, progress):
            terms.append(term)
            progress.advance(0.2 * len(terms) / len(items))
        summed, share = Richness(terms), 1.0 if rarity is None else 0.6
        totals = summed.write_sum(paths[0], progress.part(0.2, share))
        if rarity is not None:
            summed.write_rarity(totals, paths[1], progress.part(share, 1))
    progress.info(tr("Maps summed: {count:,}.", count=len(terms)))
    if empty := [item.species for item, row in zip(items, totals, strict=True) if not row[1]]:
        progress.warn(tr("Absent from every cell: {species}.", species=listing(empty)))
    counts = Counter(item.species for item in items if item.label)
    if repeated := [species for species, count in counts.items() if count > 1]:
        progress.warn(tr("Counted more than once: {species}.", species=listing(repeated)))
    return summed.summary(totals)


def _open(sources: list[RasterSource], progress: Progress) -> list[Map]:
    if not sources:
        raise NicheTuneError(tr("No maps are given. Give INPUTS or INPUT_FOLDER."))
    items: list[Map] = []
    for opened, source in enumerate(sources, start=1):
        progress.check()
        items += Map.each_in(source)
        at_least = len(items) + len(sources) - opened
        limits.require_at_most(at_least, limits.MAX_MAPS, tr("maps"), tr("Sum them in groups."))
    require_one_scale(items)
    return items


def _term(item: Map, rule: ThresholdRule | None, value: float | None, progress: Progress) -> Term:
    if rule is None:
        return Term(item)
    thresholds.require_suitability(item)
    if value is not None:
        return Term(item, float(value), is_given=True)
    model = Path(item.path).parent / _MODEL_FILE
    if not model.is_file():
        raise NicheTuneError(
            tr(
                "This rule needs each species' model, and {path} has no {file} beside it. Make "
                "the ranges with nichetune:threshold and sum those, or give a value.",
                path=item.path,
                file=_MODEL_FILE,
            )
        )
    try:
        return Term(item, thresholds.training_threshold(read_model(model), item, rule, progress))
    except Cancelled:
        raise
    except NicheTuneError as error:
        raise NicheTuneError(f"{item.species}: {error}") from error
