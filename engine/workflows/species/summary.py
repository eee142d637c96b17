"""The summary: a row a species, with its selected and default candidates, cautions and range."""

from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

import numpy as np

from nichetune.engine.core.map_settings import ThresholdRule
from nichetune.engine.core.progress import Progress
from nichetune.engine.core.scales import reaches
from nichetune.engine.core.text import tr
from nichetune.engine.data.tables import Table, plain
from nichetune.engine.evaluation.outcomes import relative_scores
from nichetune.engine.evaluation.scoring import fold_metrics, mean_columns, metric
from nichetune.engine.geo.grid import Window
from nichetune.engine.maps.agreement import selected_against_default
from nichetune.engine.maps.mosaic import Map, Mosaic, Patch
from nichetune.engine.maps.thresholds import training_threshold
from nichetune.engine.raster.stack import Stack
from nichetune.engine.report.cautions import cautions
from nichetune.engine.report.thumbnails import THUMBNAIL, write_thumbnail
from nichetune.engine.samples.tally import Tally
from nichetune.engine.store.tuned_model import TunedModel
from nichetune.engine.workflows.species.files import safe_name
from nichetune.engine.workflows.species.plan import Row, Status

OVERVIEW_COLUMNS = ("weak", "n_cautions", "cautions", "threshold", "area_km2", "thumbnail")


def _of_a_candidate(has_absences: bool) -> list[str]:
    on_folds = mean_columns(n for n in fold_metrics() if has_absences or not metric(n).of_absences)
    return ["settings", "fc", "rm", "ncoef", "auc_train", *on_folds, "aicc", "delta_aicc"]


def row_of(species: str, status: Status, tally: Tally, reason: str | None = None) -> Row:
    """The cells that every species has."""
    counts = {"n_read": tally.read, "n_records": tally.kept}
    return {"species": species, "status": status.value, "reason": reason, **counts}


def finished_row(
    model: TunedModel, stack: Stack | None, warnings: Sequence[str], progress: Progress
) -> Row:
    """A tuned species' row, as in Table 3 of Muscarella et al. (2014)."""
    row = row_of(model.species, Status.DONE, model.samples.records.tally)
    row |= {"n_background": len(model.samples.background), "partition": model.folds.scheme}
    deltas = dict(zip(model.outcomes, relative_scores(model.outcomes), strict=True))
    for prefix, outcome in (("", model.selected), ("default_", model.default)):
        known = {**outcome.candidate.cells, **outcome.scores, **deltas.get(outcome, {})}
        row |= {
            prefix + name: known.get(name) for name in _of_a_candidate(model.samples.has_absences)
        }
    row["schoener_d"] = selected_against_default(model, stack, progress)
    row["folder"] = safe_name(model.species)
    row["note"] = " ".join([*warnings, *_why_empty(model)]) or None
    return {name: plain(cell) for name, cell in row.items()}


def summary_table(rows: Iterable[Row], has_absences: bool) -> Table:
    """The rows in order of species."""
    own = _of_a_candidate(has_absences)
    columns = [
        *("species", "status", "reason", "n_read", "n_records", "n_background", "partition"),
        *own,
        *(f"default_{name}" for name in own),
        *("schoener_d", "folder", "note", *OVERVIEW_COLUMNS),
    ]
    return Table.from_rows(tr("Species"), columns, sorted(rows, key=lambda row: row["species"]))


def _why_empty(model: TunedModel) -> list[str]:
    selected, default = model.selected, model.default
    own = [note for note in default.notes if note not in selected.notes]
    if default not in model.outcomes:
        own.append(tr("no delta_aicc: it is not in the grid"))
    notes = []
    if selected.notes:
        notes.append(tr("Selected candidate: {notes}.", notes="; ".join(selected.notes)))
    if own:
        notes.append(tr("Default candidate: {notes}.", notes="; ".join(own)))
    return notes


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
