"""One open model file. This module loads the engine, so only the worker's thread imports it."""

import os
import tempfile
from collections.abc import Iterator, Sequence
from itertools import count
from pathlib import Path

from nichetune.algorithms.shared import styles
from nichetune.engine.core.settings import Scale
from nichetune.engine.evaluation.curves import Curve
from nichetune.engine.raster.bands import RasterSource
from nichetune.engine.report.candidates import Row, candidates
from nichetune.engine.report.explanation import curves_of
from nichetune.engine.report.thumbnails import Previews
from nichetune.engine.store.model_file import read_model
from nichetune.engine.workflows.species.manifest import MANIFEST
from nichetune.panel.rasters import tuned_on
from nichetune.panel.worker import Ticket


class Session:
    """A model, and what has been read or computed for it."""

    def __init__(self, path: str, scratch: str) -> None:
        self.path, self.model = Path(path).absolute(), read_model(path).as_shared()
        self.candidates = candidates(self.model)
        self.own_rasters = tuned_on(self.model.parameters, str(self.path))
        self.selected_curves = curves_of(self.model, self.model.selected)
        self.style = styles.suitability(Scale.CLOGLOG)
        self._folder, self._numbers = Path(tempfile.mkdtemp(dir=scratch)), count()
        self._outcomes = {
            o.candidate.settings: o for o in (self.model.default, *self.model.outcomes)
        }
        self._read: tuple[Sequence[RasterSource], Previews, list[str]] | None = None

    def curves(self, row: Row) -> list[Curve]:
        """A candidate's response curves."""
        return curves_of(self.model, self._outcomes[row.settings])

    def maps(
        self, row: Row, rasters: Sequence[RasterSource], ticket: Ticket
    ) -> Iterator[tuple[Path, int, list[str]]]:
        """Its map, perhaps after a coarser one, with the cells a pixel spans and any warnings."""
        if self._read is None or self._read[0] != rasters:
            self._read = rasters, Previews(self.model, rasters, ticket), ticket.warnings
        _, previews, warnings = self._read
        stem = self._folder / str(next(self._numbers))
        for path in previews.write(self.model, self._outcomes[row.settings], stem, ticket):
            yield path, previews.step, warnings

    def name_for(self, row: Row) -> str:
        """A name beside this file that no file has, for the model with this candidate selected."""
        stem = self.path.stem.split(f"_{self.model.selection.settings}")[0]
        safe = "".join(c if c.isalnum() or c in "._" else "-" for c in row.settings)
        endings = ("" if number == 1 else f"_{number}" for number in count(1))
        paths = (self.path.with_name(f"{stem}_{safe}{ending}.nichetune") for ending in endings)
        return str(next(path for path in paths if not os.path.lexists(path)))

    @property
    def can_save_beside(self) -> bool:
        """Not so in a species' folder of `tunespecies`, which the next run replaces."""
        folder = self.path.parent
        return os.access(folder, os.W_OK) and not (folder / MANIFEST).exists()
