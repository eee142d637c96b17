"""nichetune:tune."""

from nichetune.algorithms import Inputs, Outputs, Progress
from nichetune.algorithms.shared import parameters as p
from nichetune.algorithms.shared import projection, tuning, vocabulary
from nichetune.algorithms.shared.base import Algorithm, Group
from nichetune.engine.core.errors import user_error
from nichetune.engine.core.settings import Scale
from nichetune.engine.core.text import tr
from nichetune.engine.methods.registry import require_hideable


class Tune(Algorithm):
    """Tune one species, from records to map."""

    ID = "tune"
    GROUP = Group.TUNE
    TITLE = "Tune a niche model"
    KEYWORDS = "enmeval,aicc,cross-validation,species distribution,suitability,regularisation"
    HELP = (
        "Fits Maxent models over a grid of feature classes and multipliers, selects one, and "
        "maps it. It can also fit forests, boosted trees and ensembles.\n"
        "Use it when you have one species' records and predictor rasters on one grid. Maxent's "
        "default settings often overfit; this finds settings that suit your data, as R's "
        "ENMeval does.\n"
        "One record a cell is kept, and background is drawn from the valid cells of the study "
        "area. The log accounts for every record and compares the selected candidate with the "
        "default settings.\n"
        "Keep the model file: it holds every candidate, and later steps start from it."
    )

    def definitions(self) -> list[p.Definition]:
        return [
            *tuning.data_parameters(),
            *vocabulary.species_choice(),
            *p.advanced(tuning.use_absences()),
            *tuning.partition_parameters(),
            *tuning.grid_parameters(),
            *p.advanced(tuning.nested()),
            *p.advanced(vocabulary.scale(), vocabulary.clamp(), tuning.hide_records()),
            *vocabulary.table_format(),
            *p.advanced(vocabulary.seed(), vocabulary.threads()),
            p.table_output("RESULTS", "Results", "A row a candidate, with its metrics."),
            p.table_output(
                "FOLD_RESULTS",
                "Results by fold",
                "A row for each candidate and fold, with the fit's optimality.",
            ),
            p.raster_output(
                "SUITABILITY",
                "Suitability",
                "The selected candidate's map. It needs predictor rasters.",
            ),
            p.file_output(
                "MODEL",
                "Model file",
                "Every candidate, its scores and the training samples, for later steps.",
                vocabulary.model_filter(),
            ),
            p.page_output(
                "REPORT",
                "Report",
                "A page on what was selected and why, with figures and a methods paragraph.",
            ),
            *tuning.nested_outputs(),
            p.text_result("SELECTED", "Selected candidate"),
        ]

    def execute(self, inputs: Inputs, outputs: Outputs, progress: Progress) -> None:
        from dataclasses import replace

        from nichetune.algorithms.shared import styles, table_styles
        from nichetune.engine.maps.suitability import require_uncut
        from nichetune.engine.raster.bands import open_bands
        from nichetune.engine.raster.stack import raster_sources
        from nichetune.engine.samples.record_buffers import require_no_buffers
        from nichetune.engine.store.model_file import write_model
        from nichetune.engine.workflows.tune import map_selected, tune

        grid, study = tuning.read_nested_tuning(inputs, outputs), tuning.read_study(inputs)
        scale, clamp = inputs.choice("SCALE", Scale), inputs.flag("CLAMP")
        hides_records = inputs.flag("HIDE_RECORDS")
        if hides_records:
            require_hideable(grid)
        wants_map = outputs.wants("SUITABILITY")
        if wants_map and not (study.predictors or study.categorical_predictors):
            has_fields = study.predictor_fields or study.categorical_fields
            if has_fields and not outputs.is_temporary("SUITABILITY"):
                raise user_error(
                    "SUITABILITY needs predictor rasters. Leave it out, or give PREDICTORS."
                )
            wants_map = False
        hides_map = hides_records and (wants_map or outputs.wants("REPORT"))
        if hides_map:
            require_uncut(
                open_bands(raster_sources(study.predictors, study.categorical_predictors))
            )
        mapped = 0.8 if outputs.wants("REPORT") else 1.0
        share = 0.85 * mapped if wants_map else mapped
        partitioning, seed = tuning.read_partitioning(inputs), inputs.integer("SEED")
        model = tune(study, grid, partitioning, inputs.sampling(), seed, progress.part(0, share))
        model = replace(model, parameters=inputs.as_json())
        if hides_map and (stack := study.stack(progress.muted())):
            require_no_buffers(stack, [model.samples.records], progress.part(share, share))
        model = model.without_records() if hides_records else model

        settings = model.selection.settings
        outputs.are_of(model.species)
        outputs.value("SELECTED", settings)
        title = f"{tr('Suitability')} ({settings})"
        if wants_map and (path := outputs.raster("SUITABILITY", title, styles.suitability(scale))):
            map_selected(model, study, path, scale, clamp, progress.part(share, mapped))
        view = table_styles.ranked(model)
        outputs.table("RESULTS", model.results, tr("Results"), view=view)
        outputs.table("FOLD_RESULTS", model.fold_results, tr("Results by fold"), view=view)
        tuning.write_nested(model.nested, outputs)
        if path := outputs.file("MODEL"):
            write_model(model, path)
        if path := outputs.file("REPORT"):
            from nichetune.engine.maps.matching import as_trained
            from nichetune.engine.workflows.report import report

            rasters, own = projection.read_predictors(inputs), as_trained(model)
            report(model, path, rasters, matching=own, progress=progress.part(mapped, 1))
