"""nichetune:studyarea."""

from nichetune.algorithms import Inputs, Outputs, Progress
from nichetune.algorithms.shared import parameters as p
from nichetune.algorithms.shared import record_layers, vocabulary
from nichetune.algorithms.shared.base import Algorithm, Group
from nichetune.engine.core.preparation import DEFAULT_BUFFER, MAX_DISTANCE, AreaShape
from nichetune.engine.core.text import tr


class StudyArea(Algorithm):
    """Draw a study area around records."""

    ID = "studyarea"
    GROUP = Group.PREPARE
    TITLE = "Make a study area"
    KEYWORDS = "accessible area,calibration,extent,buffer,convex hull,bounding box,ecoregions"
    HELP = (
        "Draws the area around the records from which background should come.\n"
        "Use it when your rasters cover far more than the species could have reached. "
        "Background from a whole continent or planet inflates AUC.\n"
        "Buffers are metres on the ellipsoid, whatever the records' CRS, and hold across the "
        "antimeridian and the poles. Choose one that reflects how far the species disperses. "
        "Or give a layer of regions, such as ecoregions, to keep those that hold records."
    )

    def definitions(self) -> list[p.Definition]:
        return [
            vocabulary.occurrences(),
            p.choice(
                "SHAPE",
                "Shape",
                "Buffered points leave out wide gaps between records; a hull or box fills them.",
                AreaShape.POINTS,
            ),
            p.number(
                "BUFFER",
                "Buffer (metres)",
                "How far the area reaches beyond the records. Regions are not buffered.",
                DEFAULT_BUFFER,
                most=MAX_DISTANCE,
            ),
            p.polygons(
                "REGIONS",
                "Regions",
                "For the last shape: polygons such as ecoregions, islands or river basins.",
                optional=True,
            ),
            record_layers.species(),
            *p.advanced(vocabulary.species_field()),
            *vocabulary.table_format(),
            p.table_output(
                "OUTPUT",
                "Study area",
                "Polygons to give as the study area of later steps.",
                p.SourceType.VectorPolygon,
                optional=False,
            ),
        ]

    def execute(self, inputs: Inputs, outputs: Outputs, progress: Progress) -> None:
        from nichetune.algorithms.shared.styles import tinted
        from nichetune.engine.workflows.study_area import study_area

        area = study_area(
            inputs.table("OCCURRENCES"),
            inputs.choice("SHAPE", AreaShape),
            inputs.number("BUFFER"),
            inputs.optional_table("REGIONS"),
            inputs.text("SPECIES"),
            inputs.text("SPECIES_FIELD"),
            inputs.table_format(),
            progress,
        )
        outputs.group = tr("Prepared data")
        outputs.table("OUTPUT", area, tr("Study area"), tinted("213,94,0,35", "#d55e00", "0.5"))
