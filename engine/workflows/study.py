"""The data that a run starts from: a study, or the rasters on which a saved model is judged."""

from collections.abc import Sequence
from dataclasses import dataclass

from nichetune.engine.core.errors import user_error
from nichetune.engine.core.files import PathLike
from nichetune.engine.core.progress import LOGGED, Progress
from nichetune.engine.data.coordinates import TableFormat
from nichetune.engine.data.table_reader import AUTOMATIC, TableSource, read_table
from nichetune.engine.data.tables import Table
from nichetune.engine.maps.matching import Matching, stack_for
from nichetune.engine.maps.units import background_cells
from nichetune.engine.raster.bands import RasterSource
from nichetune.engine.raster.selection import require_known_kinds
from nichetune.engine.raster.stack import Rasters, Stack, raster_sources
from nichetune.engine.samples.sampling import PointTables
from nichetune.engine.store.tuned_model import TunedModel

_MOST_OF_AREA = 0.9


@dataclass(frozen=True, eq=False)
class Study:
    """The data that `tune`, `tune_species` and the partitions start from.

    Give the predictors as rasters, or as fields of both the occurrences and a background.

    Attributes:
        occurrences: The records: a file, a `Table` or a data frame.
        predictors: A raster or a list of them. Every band is a predictor.
        categorical_predictors: Rasters whose values are classes.
        background: Background points; by default they are drawn from the rasters.
        study_area: Polygons. Only cells whose centres lie in them are used.
        bias: A raster of relative sampling effort.
        predictor_fields: The columns that hold predictors, in place of rasters.
        categorical_fields: The columns that hold classes, in place of rasters.
        fold_regions: Polygons with a column `fold`, for your own folds.
        table_format: How to read plain tables.
        bands: The names of the only bands to use, besides any in the next two; by default, all.
        categorical_bands: The names of bands that hold classes.
        continuous_bands: The names of bands that hold quantities, although they look like classes.
    """

    occurrences: TableSource
    predictors: Rasters = ()
    categorical_predictors: Rasters = ()
    background: TableSource | None = None
    study_area: TableSource | None = None
    bias: RasterSource | PathLike | None = None
    predictor_fields: Sequence[str] = ()
    categorical_fields: Sequence[str] = ()
    fold_regions: TableSource | None = None
    table_format: TableFormat = AUTOMATIC
    bands: Sequence[str] = ()
    categorical_bands: Sequence[str] = ()
    continuous_bands: Sequence[str] = ()

    @property
    def effort(self) -> RasterSource | None:
        """The bias raster, if there is one."""
        return None if self.bias is None else RasterSource.of(self.bias)

    def read(self, source: TableSource | None, progress: Progress) -> Table | None:
        """Read one of the optional tables."""
        return None if source is None else read_table(source, self.table_format, progress)

    def point_tables(self, progress: Progress) -> PointTables:
        """Read the occurrences and any background."""
        occurrences = read_table(self.occurrences, self.table_format, progress)
        return PointTables(occurrences, self.read(self.background, progress), self.table_format)

    def stack(self, progress: Progress, fits: bool = True) -> Stack | None:
        """Open the rasters within the study area; None if the predictors are fields.

        `fits` is whether it matters which bands hold classes.
        """
        lists = (self.bands, self.categorical_bands, self.continuous_bands)
        rasters = raster_sources(self.predictors, self.categorical_predictors, *lists)
        if bool(rasters) == bool(self.predictor_fields or self.categorical_fields):
            raise user_error(
                "Give the predictors in one way: as rasters (PREDICTORS), or as fields of the "
                "points (PREDICTOR_FIELDS, with BACKGROUND)."
            )
        if rasters:
            stack = Stack.open(rasters, self.read(self.study_area, progress), progress)
            require_known_kinds(stack.bands if fits else (), progress)
            return stack
        if self.study_area is not None or self.bias is not None:
            raise user_error(
                "STUDY_AREA and BIAS need predictor rasters. Give PREDICTORS, or omit them."
            )
        return None


def read_area(source: TableSource | None, progress: Progress) -> Table | None:
    """An optional study area, which may still be a file."""
    return None if source is None else read_table(source, AUTOMATIC, progress)


def judged_on(
    model: TunedModel,
    predictors: Rasters,
    study_area: TableSource | None,
    matching: Matching,
    progress: Progress,
) -> Stack | None:
    """The model's predictors in the given study area or, if they cover it, in the model's own.

    None without rasters.
    """
    if not raster_sources(predictors):
        if study_area is not None:
            raise user_error("STUDY_AREA needs rasters. Give PREDICTORS, or leave it out.")
        return None
    area = read_area(study_area, progress)
    own = model.samples.study_area
    if area is None and own is not None:
        grid = stack_for(model, predictors, None, LOGGED, matching).grid
        cells = background_cells(model, grid)[0]
        if grid == model.samples.grid or (cells >= 0).sum() > _MOST_OF_AREA * len(cells):
            progress.tell("The model's own study area is used. Give STUDY_AREA for another.")
            area = own
        else:
            progress.alert(
                "These rasters do not cover the model's region, so its study area is not "
                "used and they count whole. Give STUDY_AREA to limit them."
            )
    elif area is None and model.design.has_area and model.samples.grid is not None:
        progress.alert(
            "Any study area was hidden with the records, so the rasters count whole. If the "
            "model had one, give it as STUDY_AREA."
        )
    return stack_for(model, predictors, area, progress, matching)
