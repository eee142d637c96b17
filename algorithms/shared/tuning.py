"""The parameters of a tuning run, and the engine's settings that they make."""

from dataclasses import replace
from typing import TYPE_CHECKING

from nichetune.algorithms.shared import parameters as p
from nichetune.algorithms.shared import vocabulary
from nichetune.algorithms.shared.parameters import Parameter
from nichetune.algorithms.shared.vocabulary import block_size, n_folds
from nichetune.engine.core.lists import (
    CLASS_SETS,
    parse_class_sets,
    parse_multipliers,
    parse_numbers,
    split_list,
)
from nichetune.engine.core.settings import Likelihood, Orientation, Partitioning, Rule, Tuning
from nichetune.engine.core.text import tr
from nichetune.engine.methods.registry import listed_methods, possible_members
from nichetune.engine.partition.registry import declarations, dialog_schemes

if TYPE_CHECKING:
    from nichetune.algorithms.shared.inputs import Inputs
    from nichetune.algorithms.shared.outputs import Outputs
    from nichetune.engine.evaluation.nested import Nested
    from nichetune.engine.workflows.study import Study


def data_parameters() -> list[Parameter]:
    """The records, predictors and background."""
    return [
        vocabulary.occurrences(),
        vocabulary.predictors(),
        vocabulary.categorical_predictors(),
        *vocabulary.band_parameters(),
        vocabulary.study_area(),
        *p.advanced(
            vocabulary.background(),
            vocabulary.n_background(),
            vocabulary.bias(),
            vocabulary.snap_distance(),
            vocabulary.whole_raster(),
            p.field(
                "PREDICTOR_FIELDS",
                "Predictor fields (instead of rasters)",
                "Columns that hold predictor values in both the occurrences and the background.",
                several=True,
            ),
            p.field(
                "CATEGORICAL_FIELDS",
                "Categorical predictor fields",
                "Columns that hold classes in both the occurrences and the background.",
                several=True,
            ),
        ),
    ]


def partition_parameters() -> list[Parameter]:
    """The scheme of folds and its options."""
    return [
        p.option(
            "PARTITION",
            "Partition",
            "How records are split for cross-validation. Blocks test transfer to new "
            "conditions, checkerboards test within the region, distance-matched folds test "
            "the map as it will be made, and jackknife suits under 25 records.",
            [declarations()[scheme].title for scheme in dialog_schemes()],
            dialog_schemes().index(Partitioning.scheme),
        ),
        *p.advanced(
            vocabulary.orientation(),
            vocabulary.fine_factor(),
            vocabulary.coarse_factor(),
            n_folds(),
            block_size(),
            p.field(
                "FOLD_FIELD",
                "Fold field",
                "For your own folds: the column of labels, by default “fold”. Background with "
                "a label in the same column is withheld with that fold.",
            ),
            p.polygons(
                "FOLD_REGIONS",
                "Fold regions",
                "For your own folds: polygons with a “fold” column that label their points.",
                optional=True,
            ),
            p.number(
                "FOLD_BUFFER",
                "Buffer around withheld records (metres)",
                "Records and background this close to a withheld record do not train its fold.",
                Partitioning.buffer,
            ),
        ),
    ]


def grid_parameters() -> list[Parameter]:
    """The candidates, and how they are scored and selected."""
    return [
        p.names(
            "FEATURE_CLASSES",
            "Feature class sets",
            "The sets to try: L linear, Q quadratic, H hinge, P product, T threshold. In "
            "qgis_process and scripts, give names, not numbers: L,LQ,LQH.",
            CLASS_SETS,
            Tuning.feature_classes,
        ),
        p.text(
            "MULTIPLIERS",
            "Regularisation multipliers",
            "The multipliers to try; higher ones give simpler models. Commas separate them, "
            "unless there is a semicolon: 0.5,1 or 0,5; 1.",
            ",".join(f"{value:g}" for value in Tuning.multipliers),
        ),
        vocabulary.selection(),
        *p.advanced(
            p.option(
                "METHOD",
                "Method",
                "The kind of model to tune.",
                (title for title, _ in listed_methods().values()),
            ),
            p.names(
                "MEMBERS",
                "Ensemble members",
                "For an ensemble: two or more methods, by name. By default they are maxent and "
                "forest and, with a target group of many species, joint.",
                possible_members(),
                Tuning.members,
            ),
            p.text(
                "PERCENTILES",
                "Envelope percentiles",
                "For the niche envelope: the lower percentiles to try; 5 means from 5 to 95.",
                ",".join(f"{value:g}" for value in Tuning.percentiles),
            ),
            p.flag(
                "ADD_SAMPLES",
                "Add samples to the background",
                "Add records to the background where their values are new, as Maxent does.",
                Tuning.add_samples,
            ),
            p.flag(
                "FOLD_BACKGROUND",
                "Validate against each fold's own background",
                "With spatial folds, compute AUC within the fold, not on all background.",
                Tuning.fold_background,
            ),
            p.choice(
                "LIKELIHOOD",
                "Likelihood behind AICc and BIC",
                "By default cells count by the area and sampling effort that the fit corrects "
                "for. Equal cells repeat ENMeval's values.",
                Tuning.likelihood,
            ),
        ),
    ]


def use_absences() -> Parameter:
    """USE_ABSENCES."""
    return p.flag(
        "USE_ABSENCES",
        "Fit to the absences in the occurrences",
        "For surveys that also record where the species was not found. The absences take the "
        "place of background, and maps show the probability of presence.",
        False,
    )


def nested() -> Parameter:
    """NESTED."""
    tip = tr(
        "Repeat the whole choice without each fold, and score it on that fold. This score is not "
        "flattered by the choice. It needs at least three folds."
    )
    return p.flag("NESTED", "Nested validation", tip, False)


def nested_outputs() -> list[p.Definition]:
    """NESTED_RESULTS and NESTED_AUC."""
    tip = tr("A row a fold: what was chosen without it, and the metrics on it.")
    return [
        p.table_output("NESTED_RESULTS", "Nested validation", tip, ticked=False),
        p.number_result("NESTED_AUC", "Nested validation AUC"),
    ]


def read_nested_tuning(inputs: "Inputs", outputs: "Outputs") -> Tuning:
    """The grid, nested if that or its table is asked for."""
    is_nested = inputs.flag("NESTED") or outputs.wants("NESTED_RESULTS")
    return replace(read_tuning(inputs), nested=is_nested)


def write_nested(found: "Nested | None", outputs: "Outputs") -> None:
    """Hand over any nested validation."""
    if found:
        outputs.table("NESTED_RESULTS", found.table, tr("Nested validation"))
        outputs.value("NESTED_AUC", found.scores.get("auc_val_avg"))


def hide_records() -> Parameter:
    """HIDE_RECORDS."""
    return p.flag(
        "HIDE_RECORDS",
        "Leave the records out of the model file",
        "For sensitive species: the model file and figures hold no record's coordinates or "
        "predictor values, and no study area. Steps that need the records cannot use the file.",
        False,
    )


def read_study(inputs: "Inputs") -> "Study":
    """The data that the parameters name."""
    from nichetune.engine.workflows.study import Study

    return Study(
        occurrences=inputs.table("OCCURRENCES"),
        predictors=inputs.rasters("PREDICTORS"),
        categorical_predictors=inputs.rasters("CATEGORICAL_PREDICTORS"),
        background=inputs.optional_table("BACKGROUND"),
        study_area=inputs.optional_table("STUDY_AREA"),
        bias=inputs.raster("BIAS"),
        predictor_fields=inputs.fields("PREDICTOR_FIELDS"),
        categorical_fields=inputs.fields("CATEGORICAL_FIELDS"),
        fold_regions=inputs.optional_table("FOLD_REGIONS"),
        table_format=inputs.table_format(),
    )


def read_partitioning(inputs: "Inputs") -> Partitioning:
    """The scheme of folds that the parameters choose."""
    return Partitioning(
        scheme=dialog_schemes()[inputs.integer("PARTITION")],
        orientation=inputs.choice("ORIENTATION", Orientation),
        fine_factor=inputs.integer("FINE_FACTOR"),
        coarse_factor=inputs.integer("COARSE_FACTOR"),
        k=inputs.integer("K"),
        fold_field=inputs.text("FOLD_FIELD"),
        buffer=inputs.number("FOLD_BUFFER"),
        block_size=inputs.number("BLOCK_SIZE"),
    )


def read_tuning(inputs: "Inputs") -> Tuning:
    """The grid that the parameters choose."""
    return Tuning(
        method=list(listed_methods())[inputs.integer("METHOD")],
        feature_classes=parse_class_sets(inputs.typed("FEATURE_CLASSES")),
        multipliers=parse_multipliers(inputs.typed("MULTIPLIERS")),
        percentiles=parse_numbers(inputs.typed("PERCENTILES"), tr("percentiles")),
        members=tuple(split_list(inputs.typed("MEMBERS"))),
        add_samples=inputs.flag("ADD_SAMPLES"),
        fold_background=inputs.flag("FOLD_BACKGROUND"),
        rule=inputs.choice("SELECTION", Rule),
        likelihood=inputs.choice("LIKELIHOOD", Likelihood),
        use_absences=inputs.flag("USE_ABSENCES"),
    )
