"""What shows at a glance how far to trust a species' model: cautions, range area, thumbnail."""

from collections.abc import Iterator
from pathlib import Path

import numpy as np

from nichetune.engine.core.map_settings import ThresholdRule
from nichetune.engine.core.progress import Progress
from nichetune.engine.core.scales import reaches
from nichetune.engine.evaluation.scoring import metric
from nichetune.engine.geo.grid import Window
from nichetune.engine.maps.mosaic import Map, Mosaic, Patch
from nichetune.engine.maps.thresholds import training_threshold
from nichetune.engine.report.cautions import cautions
from nichetune.engine.report.thumbnails import THUMBNAIL, write_thumbnail
from nichetune.engine.store.tuned_model import TunedModel
from nichetune.engine.workflows.species.files import safe_name
from nichetune.engine.workflows.species.plan import Row

OVERVIEW_COLUMNS = ("weak", "n_cautions", "cautions", "threshold", "area_km2", "thumbnail")


def write_overview(shown: TunedModel, folder: Path, progress: Progress) -> Row:
    """Add the thumbnail to a species' folder, and return its cells of `OVERVIEW_COLUMNS`.

    All comes from the model and the map in that folder, so it tells no more than they do.
    """
    headlines = [headline for headline, _ in cautions(shown)]
    auc = shown.selected.scores.get("auc_val_avg")
    row: Row = {
        "weak": None if auc is None else int(metric("auc_val").caution(auc) is not None),
        "n_cautions": len(headlines),
        "cautions": " ".join(headlines) or None,
    }
    if not (path := folder / "suitability.tif").is_file():
        return row
    item = Map.only_in(path)
    threshold = training_threshold(shown, item, ThresholdRule.TENTH_PERCENTILE, progress.muted())
    mosaic = Mosaic([item])

    def measure(window: Window, patches: Iterator[Patch]) -> float:
        (patch,) = patches
        inside = reaches(patch.values, threshold) & patch.present
        return float(np.einsum("ij,ij->", mosaic.areas.of(window), inside))

    area = sum(mosaic.scan(measure, progress)) if mosaic.areas.known else None
    write_thumbnail(item, folder / THUMBNAIL)
    picture = f"{safe_name(shown.species)}/{THUMBNAIL}"
    return row | {"threshold": threshold, "area_km2": area, "thumbnail": picture}
