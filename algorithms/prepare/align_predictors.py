"""nichetune:alignpredictors."""

from nichetune.algorithms import Inputs, Outputs, Progress
from nichetune.algorithms.shared import parameters as p
from nichetune.algorithms.shared import projection, vocabulary
from nichetune.algorithms.shared.base import Algorithm, Group
from nichetune.engine.core.predictor_settings import Resampling
from nichetune.engine.core.text import tr


class AlignPredictors(Algorithm):
    """Bring rasters onto one grid, as one named stack."""

    ID = "alignpredictors"
    GROUP = Group.PREPARE
    TITLE = "Align predictors"
    KEYWORDS = "resample,reproject,warp,stack,clip,crop,mask,grid,raster"
    HELP = (
        "Brings rasters of any grids and CRSs onto one grid, as one raster with a named band "
        "for each predictor.\n"
        "Use it when your rasters differ in cell size or CRS, are rotated, or are much larger "
        "than the study area.\n"
        "By default the grid is that of the coarsest raster, over the region that all cover. "
        "Numbers are averaged or interpolated; classes take the commonest or the nearest value "
        "and are never interpolated.\n"
        "The output remembers which bands are categorical, so give it to later steps as "
        "predictors, whole."
    )

    def definitions(self) -> list[p.Definition]:
        return [
            vocabulary.predictors(),
            vocabulary.categorical_predictors(),
            *vocabulary.band_parameters(),
            vocabulary.study_area(),
            p.raster(
                "REFERENCE",
                "Reference grid",
                "A raster whose CRS, cells and extent the output takes. By default, the "
                "coarsest predictor sets the CRS and cells.",
                optional=True,
            ),
            *p.advanced(
                p.crs("CRS", "Output CRS", "By default, that of the coarsest predictor."),
                p.number(
                    "CELL_SIZE",
                    "Cell size",
                    "In the units of the output CRS. By default, the coarsest predictor's.",
                    None,
                ),
                p.option(
                    "RESAMPLING",
                    "Resampling",
                    "Automatic takes the mean or the commonest class of finer cells, and "
                    "otherwise interpolates numbers and takes the nearest class. Nearest suits "
                    "values that must not be blended, such as aspect.",
                    [tr("Automatic"), tr("Nearest cell")],
                ),
                vocabulary.threads(),
            ),
            p.raster_output(
                "OUTPUT",
                "Aligned predictors",
                "A band a predictor, with its name, kind and class names.",
                optional=False,
            ),
        ]

    def execute(self, inputs: Inputs, outputs: Outputs, progress: Progress) -> None:
        from nichetune.algorithms.shared.styles import first_predictor
        from nichetune.engine.workflows.align_predictors import align_predictors

        outputs.group = tr("Predictors")
        path = projection.main_raster(outputs, tr("Aligned predictors"), first_predictor)
        align_predictors(
            inputs.rasters("PREDICTORS"),
            path,
            inputs.rasters("CATEGORICAL_PREDICTORS"),
            inputs.optional_table("STUDY_AREA"),
            inputs.raster("REFERENCE"),
            inputs.crs("CRS"),
            inputs.number("CELL_SIZE"),
            inputs.choice("RESAMPLING", Resampling),
            progress,
        )
