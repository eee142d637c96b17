"""nichetune:richness."""

from nichetune.algorithms import Inputs, Outputs, Progress
from nichetune.algorithms.shared import parameters as p
from nichetune.algorithms.shared import projection, vocabulary
from nichetune.algorithms.shared.base import Algorithm, Group
from nichetune.engine.core.errors import user_error
from nichetune.engine.core.labels import label
from nichetune.engine.core.map_settings import ThresholdRule
from nichetune.engine.core.text import tr


class Richness(Algorithm):
    """Map species richness."""

    ID = "richness"
    GROUP = Group.PREDICT
    TITLE = "Map species richness"
    KEYWORDS = "stacked,ssdm,diversity,rarity,endemism,hotspot,atlas"
    HELP = (
        "Sums many species' maps into richness and range-weighted rarity.\n"
        "Use it on the folder from tuning many species, or on any maps that share a grid and "
        "a scale. Outside its own map, a species counts as absent.\n"
        "Summed suitability is an index of richness. Summed ranges count species, and tend "
        "to count too many."
    )

    def definitions(self) -> list[p.Definition]:
        return [
            p.rasters(
                "INPUTS",
                "Species maps",
                "Suitability or binary maps on one grid. Every band is a species.",
                optional=True,
            ),
            projection.species_folder(),
            p.text(
                "PROJECTION",
                "Projection",
                "The name of one of the folder's projections, to sum in place of today's maps.",
            ),
            p.option(
                "SUM_OF",
                "What to sum",
                "The maps' values, or ranges. A rule takes each species' own model.",
                [
                    tr("The maps as they are"),
                    *(tr("Ranges: {rule}", rule=label(rule)) for rule in ThresholdRule),
                ],
            ),
            projection.threshold_value(),
            p.number(
                "MIN_AUC",
                "Lowest validation AUC",
                "Leaves out species whose model scores lower, or was not cross-validated.",
                None,
                most=1.0,
            ),
            *p.advanced(vocabulary.threads()),
            p.raster_output("OUTPUT", "Richness", "The sum of the maps.", optional=False),
            p.raster_output(
                "RARITY",
                "Range-weighted rarity",
                "The share of each species' range that lies in the cell, summed over species.",
            ),
            p.table_output(
                "SUMMARY",
                "Maps summed",
                "A row a map, with its threshold, size and AUC, and whether it was summed.",
            ),
            p.number_result("N_MAPS", "Number of maps"),
            p.number_result("N_LEFT_OUT", "Number of maps left out"),
        ]

    def execute(self, inputs: Inputs, outputs: Outputs, progress: Progress) -> None:
        from nichetune.algorithms.shared import styles
        from nichetune.engine.core.colours import SUITABILITY
        from nichetune.engine.raster.input_files import require_apart
        from nichetune.engine.workflows.richness import richness, species_maps

        folder, scenario = inputs.text("INPUT_FOLDER"), inputs.text("PROJECTION")
        if scenario and not folder:
            raise user_error("PROJECTION needs INPUT_FOLDER. Give that, or leave it out.")
        found = species_maps(folder, scenario, progress) if folder else []
        named = [outputs.folder(name) for name in ("OUTPUT", "RARITY") if outputs.wants(name)]
        require_apart(named, found)  # the folder's maps are inputs too
        outputs.group = tr("Richness")
        style = styles.ramp(SUITABILITY, 0.0)
        summary = richness(
            [*found, *inputs.rasters("INPUTS")],
            projection.main_raster(outputs, tr("Species richness"), style),
            rarity=outputs.raster("RARITY", tr("Range-weighted rarity"), styles.amount()),
            rule=[None, *ThresholdRule][inputs.integer("SUM_OF")],
            value=inputs.optional_number("VALUE"),
            min_auc=inputs.optional_number("MIN_AUC"),
            progress=progress,
        )
        outputs.table("SUMMARY", summary, tr("Maps summed"))
        outputs.value("N_MAPS", summary.columns["status"].count("summed"))
        outputs.value("N_LEFT_OUT", summary.columns["status"].count("left_out"))
