"""nichetune:tunespecies."""

from pathlib import Path
from typing import TYPE_CHECKING, Any

from qgis.core import QgsProcessingOutputHtml, QgsProcessingUtils

from nichetune.algorithms import Inputs, Outputs, Progress
from nichetune.algorithms.shared import parameters as p
from nichetune.algorithms.shared import projection, tuning, vocabulary
from nichetune.algorithms.shared.base import Algorithm, Group
from nichetune.engine.core.errors import user_error
from nichetune.engine.core.settings import Scale, Tuning
from nichetune.engine.core.text import tr
from nichetune.engine.methods.registry import method_named

if TYPE_CHECKING:
    from nichetune.engine.workflows.species import Batch

_OF_MATCHING = ("STATIC_PREDICTORS", "PREDICTOR_NAMES", "CLASS_CODES", "ACCEPT_UNITS")
_OF_BACKGROUND = ("POOL_BACKGROUND", "GROUP_FIELD", "KEEP_REPEATS", "BACKGROUND_DISTANCE")
_NO_PART_OF_A_MODEL = (
    *("JACKKNIFE_BELOW", "PROJECTIONS", *_OF_MATCHING),
    *("WRITE_REPORTS", "SCHEDULER", "THREADS"),
)


class TuneSpecies(Algorithm):
    """Tune every species in a table."""

    ID = "tunespecies"
    GROUP = Group.TUNE
    TITLE = "Tune many species"
    KEYWORDS = "enmeval,batch,atlas,multi-species,target group,dask,cluster,resume"
    HELP = (
        "Tunes a niche model for every species in the occurrences, each into its own folder, "
        "and sums them up in one table.\n"
        "Use it for an atlas or a conservation plan. Predictors are read once. The background "
        "is shared, or is the target group, or lies within a distance of each species' "
        "records.\n"
        "One species' failure never stops the others. Run it again on the same folder to go "
        "on after a cancel or a crash: finished species stay, those whose data or settings "
        "changed are redone, and those no longer in the occurrences are set aside.\n"
        "Species run on every core or, given a scheduler's address, on a Dask cluster."
    )

    def definitions(self) -> list[p.Definition]:
        occurrences, *data = tuning.data_parameters()
        folder = p.folder_output(
            "OUTPUT_FOLDER",
            "Output folder",
            "Gets a folder a species and an index page. Name it again to resume a run.",
            optional=True,
        )
        folder.setCreateByDefault(True)
        return [
            occurrences,
            vocabulary.species_field(),
            *data,
            p.flag(
                "POOL_BACKGROUND",
                "Use the sites of all species' records as the background",
                "A target group's sites share each species' sampling bias, and so offset it.",
                False,
            ),
            p.field(
                "GROUP_FIELD",
                "Target group field",
                "With POOL_BACKGROUND: a column that tells birds from plants, for example. "
                "Each species gets the sites of the species that share its value.",
            ),
            *p.advanced(
                p.flag(
                    "KEEP_REPEATS",
                    "Count a target group's site once for each record",
                    "With POOL_BACKGROUND: as in the ENMeval paper. By default each site "
                    "counts once, which predicts better.",
                    False,
                )
            ),
            p.number(
                "BACKGROUND_DISTANCE",
                "Background within this distance of each species (metres)",
                "Each species' study area is then what lies this close to its records, within "
                "any study area given, and its map covers that. With 0, all species share "
                "one background.",
                0.0,
            ),
            *p.advanced(tuning.use_absences()),
            *tuning.partition_parameters(),
            p.integer(
                "JACKKNIFE_BELOW",
                "Use jackknife folds below this many records",
                "25 is usual. With 0, every species gets the partition chosen above.",
                0,
                least=0,
            ),
            *tuning.grid_parameters(),
            p.rasters(
                "PROJECTIONS",
                "Scenarios to project to",
                "Each stack is a scenario, and so are the single layers of one folder. Every "
                "species gets a map of each. For range change, use nichetune:scenarios.",
                optional=True,
            ),
            p.flag(
                "WRITE_REPORTS",
                "Write a report for each species",
                "Adds report.html to each folder, which takes some seconds a species.",
                False,
            ),
            *(d for d in projection.predictor_parameters() if d.name() in _OF_MATCHING),
            *p.advanced(vocabulary.scale(), vocabulary.clamp(), tuning.hide_records()),
            *vocabulary.table_format(),
            *p.advanced(
                vocabulary.seed(),
                vocabulary.threads(),
                p.text(
                    "SCHEDULER",
                    "Dask scheduler",
                    "An address such as tcp://host:8786. Its workers must see the rasters and "
                    "the output folder under the same paths. Empty runs on this computer.",
                ),
            ),
            folder,
            p.table_output(
                "SUMMARY",
                "Summary",
                "A row a species: its status, and its selected and default candidates.",
            ),
            QgsProcessingOutputHtml("INDEX", tr("Index page")),
            p.number_result("N_DONE", "Species done"),
            p.number_result("N_SKIPPED", "Species skipped"),
            p.number_result("N_FAILED", "Species failed"),
        ]

    def execute(self, inputs: Inputs, outputs: Outputs, progress: Progress) -> None:
        from nichetune.engine.maps.scenario_files import find_scenarios
        from nichetune.engine.report.species_index import INDEX
        from nichetune.engine.workflows.species import Batch, Products, Status, tune_species

        grid, folder = tuning.read_tuning(inputs), _folder(outputs, progress)
        batch = Batch(
            target_group=inputs.flag("POOL_BACKGROUND"),
            background_distance=inputs.number("BACKGROUND_DISTANCE"),
            jackknife_below=inputs.integer("JACKKNIFE_BELOW"),
            group_field=inputs.text("GROUP_FIELD"),
            keep_repeats=inputs.flag("KEEP_REPEATS"),
        )
        rasters = inputs.rasters("PROJECTIONS")
        scenarios = find_scenarios(rasters, None, progress) if rasters else []
        products = Products(
            scale=inputs.choice("SCALE", Scale),
            clamp=inputs.flag("CLAMP"),
            hide_records=inputs.flag("HIDE_RECORDS"),
            report=inputs.flag("WRITE_REPORTS"),
            projections={scenario.name: scenario.rasters for scenario in scenarios},
            matching=projection.read_matching(inputs),
        )
        summary = tune_species(
            tuning.read_study(inputs),
            folder,
            grid,
            tuning.read_partitioning(inputs),
            inputs.sampling(),
            inputs.integer("SEED"),
            batch=batch,
            products=products,
            scheduler=inputs.text("SCHEDULER"),
            parameters=_repeating(inputs, batch, grid),
            progress=progress,
        )
        outputs.table("SUMMARY", summary, tr("Species summary"))
        outputs.value("INDEX", str(folder / INDEX))
        for status in Status:
            outputs.value(f"N_{status.name}", summary.columns["status"].count(status.value))


def _folder(outputs: Outputs, progress: Progress) -> Path:
    """The output folder; for the summary alone, one that QGIS deletes when it ends."""
    is_wanted = outputs.wants("OUTPUT_FOLDER")
    if not is_wanted and not outputs.wants("SUMMARY"):
        raise user_error("No output is asked for. Name OUTPUT_FOLDER, SUMMARY or both.")
    if not is_wanted or outputs.is_temporary("OUTPUT_FOLDER"):
        progress.alert(
            "The models and maps go to a temporary folder, which is deleted when QGIS ends. "
            "To keep them, and to be able to resume, name OUTPUT_FOLDER."
        )
    if is_wanted:
        return outputs.folder("OUTPUT_FOLDER")
    return Path(QgsProcessingUtils.generateTempFilename("species"))


def _repeating(inputs: Inputs, batch: "Batch", grid: Tuning) -> dict[str, Any]:
    """The parameters with which nichetune:tune repeats one species or, if it cannot, this does."""
    given = {k: v for k, v in inputs.as_json().items() if k not in _NO_PART_OF_A_MODEL}
    has_own_table = not batch.target_group or (batch.keep_repeats and not batch.group_field)
    if not has_own_table or method_named(grid.method).is_joint(grid):
        return given | {"ALGORITHM": TuneSpecies.ID}
    given = {k: v for k, v in given.items() if k not in _OF_BACKGROUND}
    if batch.target_group:
        given["BACKGROUND"] = given["OCCURRENCES"]
    if batch.background_distance:
        given["STUDY_AREA"] = "memory://"  # no file of its own holds it
    elif not inputs.is_set("STUDY_AREA"):
        given["WHOLE_RASTER"] = True  # the extent was judged on all species together
    return given
