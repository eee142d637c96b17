"""nichetune:threshold."""

from nichetune.algorithms import Inputs, Outputs, Progress
from nichetune.algorithms.shared import parameters as p
from nichetune.algorithms.shared import projection, vocabulary
from nichetune.algorithms.shared.base import Algorithm, Group
from nichetune.engine.core.labels import label
from nichetune.engine.core.map_settings import ThresholdRule
from nichetune.engine.core.text import tr


class Threshold(Algorithm):
    """Threshold a suitability map."""

    ID = "threshold"
    GROUP = Group.PREDICT
    TITLE = "Threshold a suitability map"
    KEYWORDS = "binary,range,presence absence,area,polygons,maxsss,10th percentile"
    HELP = (
        "Turns a suitability map into a binary range, and measures its area.\n"
        "Use it when you need a range or an area, or before measuring range change.\n"
        "The threshold comes from the model's training samples, for the candidate and scale "
        "that the map records, so present and future maps share it. A map of another model "
        "is refused. A given value works on any raster, and needs no model."
    )

    def definitions(self) -> list[p.Definition]:
        return [
            p.raster("INPUT", "Suitability map", "A map from tuning or from predicting."),
            p.file(
                "MODEL",
                "Model file",
                "The model that made the map. Every rule but a given value needs it.",
                vocabulary.model_filter(),
                optional=True,
            ),
            projection.threshold_rule(
                tr(
                    "The minimum keeps every training record in the range, and the 10th "
                    "percentile nine tenths of them. The third best separates records from "
                    "background."
                )
            ),
            projection.threshold_value(),
            p.rasters(
                "PREDICTORS",
                "Predictor rasters, for the area's interval",
                "Those that the map was made from. It needs a model with bootstrap replicates.",
                optional=True,
            ),
            *projection.predictor_parameters()[1:],
            *p.advanced(vocabulary.threads()),
            p.raster_output(
                "OUTPUT", "Range", "1 at or above the threshold, and 0 below it.", optional=False
            ),
            p.table_output(
                "POLYGONS",
                "Range as polygons",
                "One multipolygon, with the threshold and the area.",
                p.SourceType.VectorPolygon,
                ticked=False,
            ),
            p.number_result("THRESHOLD", "Threshold"),
            p.number_result("AREA_KM2", "Area of the range (km²)"),
            p.number_result("AREA_LOWER_KM2", "Lower 95% limit of the area (km²)"),
            p.number_result("AREA_UPPER_KM2", "Upper 95% limit of the area (km²)"),
            p.number_result("N_CELLS", "Cells in the range"),
        ]

    def execute(self, inputs: Inputs, outputs: Outputs, progress: Progress) -> None:
        from nichetune.algorithms.shared import styles
        from nichetune.engine.maps.mosaic import Map
        from nichetune.engine.maps.qml import CLASS_COLOURS
        from nichetune.engine.maps.ranges import range_names
        from nichetune.engine.workflows.threshold import threshold

        source, rule = projection.read_map(inputs, "INPUT"), inputs.choice("RULE", ThresholdRule)
        outputs.are_of(Map.only_in(source).species)
        title = tr("Range of {map}: {rule}", map=outputs.name_of(source.path), rule=label(rule))
        style = styles.classes(range_names(), CLASS_COLOURS["range"])
        found = threshold(
            source,
            projection.main_raster(outputs, title, style),
            inputs.text("MODEL") or None,
            rule=rule,
            value=inputs.optional_number("VALUE"),
            with_polygons=outputs.wants("POLYGONS"),
            predictors=projection.read_predictors(inputs),
            matching=projection.read_matching(inputs),
            progress=progress,
        )
        if found.polygons is not None:
            style = styles.tinted("0,158,115,90", "#00513b", "0.2")
            outputs.table("POLYGONS", found.polygons, tr("Range as polygons"), style)
        outputs.value("THRESHOLD", found.threshold)
        outputs.value("AREA_KM2", found.area_km2)
        lower, upper = found.area_interval or (None, None)
        outputs.value("AREA_LOWER_KM2", lower)
        outputs.value("AREA_UPPER_KM2", upper)
        outputs.value("N_CELLS", found.n_cells)
