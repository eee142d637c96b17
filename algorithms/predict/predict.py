"""nichetune:predict."""

from typing import Any

from nichetune.algorithms import Inputs, Outputs, Progress
from nichetune.algorithms.shared import parameters as p
from nichetune.algorithms.shared import projection, vocabulary
from nichetune.algorithms.shared.base import Algorithm, Group
from nichetune.engine.core.errors import user_error
from nichetune.engine.core.map_settings import Average
from nichetune.engine.core.parameter_names import renamed
from nichetune.engine.core.settings import Scale
from nichetune.engine.core.text import tr

_MAPS = ("OUTPUT", "UNCERTAINTY", "LOWER", "UPPER")


class Predict(Algorithm):
    """Predict suitability."""

    ID = "predict"
    GROUP = Group.PREDICT
    TITLE = "Predict suitability"
    KEYWORDS = "project,future,scenario,climate change,transfer,ensemble,uncertainty"
    HELP = (
        "Applies a saved model to any region or scenario, or to points.\n"
        "Use it to project a tuned model to a future climate or another region, or to map "
        "another candidate or the mean of all, without fitting again.\n"
        "Predictors are matched by name or bioclim number, and the log shows the pairs. A "
        "predictor that seems to be in other units stops the run. Points take their values "
        "from the rasters or, without rasters, from their own fields.\n"
        "For a new region or time, also map novel conditions, which shows where the model "
        "is guessing."
    )

    def definitions(self) -> list[p.Definition]:
        of_replicates = tr("It needs a model file with bootstrap replicates.")
        return [
            vocabulary.model(),
            *projection.predictor_parameters(),
            vocabulary.study_area(),
            p.points(
                "INPUT",
                "Points to predict at",
                "A point layer or table. Without rasters, its fields hold the predictors.",
                optional=True,
            ),
            projection.average(),
            *p.advanced(projection.candidate(), vocabulary.scale(), vocabulary.clamp()),
            *vocabulary.coordinate_format("INPUT"),
            *p.advanced(vocabulary.threads()),
            p.raster_output("OUTPUT", "Suitability", "The map. It needs predictor rasters."),
            p.raster_output(
                "UNCERTAINTY",
                "Standard deviation",
                "Of the candidates in a mean, bootstrap replicates, or an ensemble's members.",
                ticked=False,
            ),
            p.raster_output("LOWER", "Lower 95% limit", of_replicates, ticked=False),
            p.raster_output("UPPER", "Upper 95% limit", of_replicates, ticked=False),
            p.table_output(
                "OUTPUT_POINTS",
                "Points with suitability",
                "Every point in its order, with its suitability and any spread or interval.",
            ),
        ]

    def execute(self, inputs: Inputs, outputs: Outputs, progress: Progress) -> None:
        from nichetune.algorithms.shared import styles
        from nichetune.engine.maps.ensemble import Ensemble
        from nichetune.engine.store.model_file import read_model
        from nichetune.engine.workflows.predict import predict, predict_points

        model, rasters = read_model(inputs.text("MODEL")), projection.read_predictors(inputs)
        points, scale = inputs.optional_table("INPUT"), inputs.choice("SCALE", Scale)
        candidate, average = inputs.text("CANDIDATE"), inputs.choice("AVERAGE", Average)
        options: dict[str, Any] = {
            "candidate": candidate,
            "average": average,
            "scale": scale,
            "clamp": inputs.flag("CLAMP"),
            "study_area": inputs.optional_table("STUDY_AREA"),
            "matching": projection.read_matching(inputs),
        }
        wants_points = _is_due(outputs, "OUTPUT_POINTS", "INPUT", points is not None)
        due = [_is_due(outputs, name, "PREDICTORS", bool(rasters)) for name in _MAPS]
        wants_map = any(due)
        if not wants_points and not wants_map:
            raise user_error(
                "Give PREDICTORS and OUTPUT for a map, or INPUT and OUTPUT_POINTS for points."
            )
        if points is not None and not wants_points:
            raise user_error("INPUT is given. Name OUTPUT_POINTS for its predictions.")

        outputs.are_of(model.species)
        settings = Ensemble.of(model, candidate, average).name
        share = 0.0 if points is None else 0.2 if wants_map else 1.0
        if points is not None:
            layout, step = inputs.table_format(), progress.part(0, share)
            table = predict_points(
                model, points, rasters, table_format=layout, progress=step, **options
            )
            highest = max(filter(None, table.columns["suitability"]), default=1.0)
            top = {Scale.RAW: highest, Scale.CUMULATIVE: 100.0}.get(scale, 1.0)
            title = f"{tr('Points with suitability')} ({settings})"
            outputs.table("OUTPUT_POINTS", table, title, styles.suitability_points(top))
        if wants_map:
            where = outputs.name_of(rasters[0].path)
            title = f"{where}: {tr('Suitability')} ({settings})"
            path = outputs.raster("OUTPUT", title, styles.suitability(scale))
            title = f"{tr('Standard deviation')} ({where}, {settings})"
            spread = outputs.raster("UNCERTAINTY", title, styles.amount())
            for name, title in (
                ("LOWER", f"{tr('Lower 95% limit')} ({where}, {settings})"),
                ("UPPER", f"{tr('Upper 95% limit')} ({where}, {settings})"),
            ):
                options[name.lower()] = outputs.raster(name, title, styles.suitability(scale))
            rest = progress.part(share, 1)
            predict(model, rasters, path, uncertainty=spread, progress=rest, **options)


def _is_due(outputs: Outputs, name: str, source: str, has_source: bool) -> bool:
    """Whether to make an output. One that the dialog merely offers is skipped without its input."""
    if outputs.wants(name) and not has_source and not outputs.is_temporary(name):
        raise user_error(
            "{output} needs {input}. Give that, or leave it out.",
            output=renamed(name),
            input=renamed(source),
        )
    return outputs.wants(name) and has_source
