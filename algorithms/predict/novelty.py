"""nichetune:novelty."""

from nichetune.algorithms import Inputs, Outputs, Progress
from nichetune.algorithms.shared import parameters as p
from nichetune.algorithms.shared import projection, vocabulary
from nichetune.algorithms.shared.base import Algorithm, Group
from nichetune.engine.core.map_settings import Average, Reference
from nichetune.engine.core.settings import Scale
from nichetune.engine.core.text import tr


class Novelty(Algorithm):
    """Map novel conditions."""

    ID = "novelty"
    GROUP = Group.PREDICT
    TITLE = "Map novel conditions (MESS)"
    KEYWORDS = "mess,exdet,mop,extrapolation,clamping,similarity,most dissimilar,non-analogue"
    HELP = (
        "Maps where a scenario lies outside the conditions that a model was trained on.\n"
        "Use it beside any projection to another region or time. MESS (Elith et al. 2010) is "
        "negative where a predictor leaves its training range or has a new class, and a "
        "prediction there is an extrapolation.\n"
        "ExDet (Mesgaran et al. 2014) also finds new combinations of familiar values, and MOP "
        "(Owens et al. 2013) measures the distance to the most similar training points.\n"
        "Further maps show which predictor is the most dissimilar, and how much clamping "
        "changes the prediction."
    )

    def definitions(self) -> list[p.Definition]:
        return [
            vocabulary.model(),
            *projection.predictor_parameters(),
            vocabulary.study_area(),
            *p.advanced(
                p.choice(
                    "COMPARE_WITH",
                    "Compare with",
                    "Records and background together span the ranges that clamping uses. A "
                    "hidden model from 0.1.0 needs the background, and an imported one "
                    "the training ranges.",
                    Reference.SAMPLES,
                ),
                projection.candidate(),
                projection.average(),
                vocabulary.scale(),
                vocabulary.threads(),
            ),
            p.raster_output(
                "OUTPUT",
                "Similarity (MESS)",
                "Negative where conditions are novel, and up to 100 where they are typical.",
                optional=False,
            ),
            p.raster_output(
                "MOST_DISSIMILAR",
                "Most dissimilar predictor",
                "The number of the predictor with the lowest similarity.",
            ),
            p.raster_output(
                "CLAMPING",
                "Effect of clamping",
                "The absolute difference between suitability with and without clamping.",
            ),
            p.raster_output(
                "EXDET",
                "Extrapolation (ExDet)",
                "Negative beyond a predictor's range, from 0 to 1 where conditions are "
                "familiar, and above 1 for a new combination of familiar values.",
                ticked=False,
            ),
            p.raster_output(
                "MOP",
                "Distance to the training points (MOP)",
                "The mean distance to the nearest 1% of them, in standard deviations.",
                ticked=False,
            ),
            p.raster_output(
                "MOP_COUNT",
                "Predictors out of range (MOP)",
                "The number of predictors that leave their range or have a new class.",
                ticked=False,
            ),
            p.table_output(
                "SUMMARY",
                "Novelty by predictor",
                "A row a predictor, with its reference range and the cells beyond it.",
            ),
            p.number_result("N_CELLS", "Valid cells"),
            p.number_result("N_NOVEL", "Novel cells"),
            p.number_result("N_NEW_COMBINATIONS", "Cells with new combinations"),
        ]

    def execute(self, inputs: Inputs, outputs: Outputs, progress: Progress) -> None:
        from nichetune.algorithms.shared import styles
        from nichetune.engine.maps.novelty import predictor_codes
        from nichetune.engine.store.model_file import read_model
        from nichetune.engine.workflows.novelty import novelty

        model = read_model(inputs.text("MODEL"))
        outputs.are_of(model.species)
        rasters = projection.read_predictors(inputs)
        title = f"MESS: {outputs.name_of(rasters[0].path)}" if rasters else "MESS"
        path = projection.main_raster(outputs, title, styles.mess)
        title = tr("Most dissimilar predictor")
        style = styles.many_classes(predictor_codes(model.samples.predictors))
        most_dissimilar = outputs.raster("MOST_DISSIMILAR", title, style)
        title = tr("Effect of clamping")
        clamping = outputs.raster("CLAMPING", title, styles.amount())
        title = tr("Extrapolation (ExDet)")
        exdet = outputs.raster("EXDET", title, styles.exdet)
        title = tr("Distance to the training points (MOP)")
        mop = outputs.raster("MOP", title, styles.amount())
        title = tr("Predictors out of range (MOP)")
        found = novelty(
            model,
            rasters,
            path,
            most_dissimilar=most_dissimilar,
            clamping=clamping,
            exdet=exdet,
            mop=mop,
            mop_count=outputs.raster("MOP_COUNT", title, styles.out_of_range),
            reference=inputs.choice("COMPARE_WITH", Reference),
            candidate=inputs.text("CANDIDATE"),
            average=inputs.choice("AVERAGE", Average),
            scale=inputs.choice("SCALE", Scale),
            study_area=inputs.optional_table("STUDY_AREA"),
            matching=projection.read_matching(inputs),
            progress=progress,
        )
        outputs.table("SUMMARY", found.summary, tr("Novelty by predictor"))
        outputs.value("N_CELLS", found.n_cells)
        outputs.value("N_NOVEL", found.n_novel)
        outputs.value("N_NEW_COMBINATIONS", found.n_new_combinations)
