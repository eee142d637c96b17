"""The methods text. Each function gives the sentences on one step, or "" if it had no part."""

from nichetune.engine.core import citations as cite
from nichetune.engine.core.prose import prose, series
from nichetune.engine.core.settings import Likelihood, Rule
from nichetune.engine.core.text import tr
from nichetune.engine.evaluation.cross_fit import N_PARTS
from nichetune.engine.evaluation.scoring import fold_metrics, metric
from nichetune.engine.evaluation.selection import eligible
from nichetune.engine.geo.crs import crs_name, is_geographic, is_on_earth, spatial_reference
from nichetune.engine.geo.grid import Grid
from nichetune.engine.methods.registry import members_of, method_named
from nichetune.engine.partition.registry import declarations
from nichetune.engine.report import history_text as history
from nichetune.engine.report.explanation import has_records
from nichetune.engine.report.results import NO_RESULTS, Results, results_text
from nichetune.engine.report.words import criterion, has_spread, score_text
from nichetune.engine.samples.steps import Step, Subject
from nichetune.engine.samples.tally import Reason, Tally
from nichetune.engine.store.tuned_model import TunedModel


def methods_paragraphs(model: TunedModel, results: Results = NO_RESULTS) -> list[str]:
    """What was done, in the words of a paper: the data, the models, and any later results."""
    inputs = (data, cleaning, area, predictors, background, history.unknown)
    models = (fitting, grid, partition, metrics, criteria, selection, performance)
    parts = (inputs, (*models, nested, importance, replicates))
    paragraphs = [prose(step(model) for step in steps) for steps in parts]
    return list(filter(None, [*paragraphs, results_text(results)]))


def resolution(cells: Grid) -> str:
    """The size of a cell, with its unit."""
    size = f"{cells.cell_width:.4g} × {cells.cell_height:.4g}"
    if is_geographic(cells.crs):
        return tr("{size} degrees", size=size)
    size = f"{cells.cell_width:.6g} × {cells.cell_height:.6g}"
    if not is_on_earth(cells.crs):
        return tr("{size} map units", size=size)
    reference = spatial_reference(cells.crs)
    return f"{size} {'m' if reference.GetLinearUnits() == 1 else reference.GetLinearUnitsName()}"


def predictor_names(model: TunedModel) -> str:
    """Every predictor, with the categorical ones marked."""
    return series(
        [
            tr("{name} (categorical)", name=predictor.name)
            if predictor.categorical
            else predictor.name
            for predictor in model.samples.predictors
        ]
    )


def data(model: TunedModel) -> str:
    """The species, its records and the predictors."""
    samples = model.samples
    opening = tr(
        "We modelled habitat suitability for {species} from {count:,} occurrence records, as a "
        "function of {names}.",
        species=model.species,
        count=model.design.n_records,
        names=predictor_names(model),
    )
    if samples.grid is None:
        source = tr("Predictor values were supplied with the points, not read from rasters.")
    else:
        source = tr(
            "Predictor values came from rasters with cells of {size} ({crs}).",
            size=resolution(samples.grid),
            crs=crs_name(samples.grid.crs),
        )
    return prose([opening, source])


def cleaning(model: TunedModel) -> str:
    """The records that were dropped or moved, from the first known step on."""
    tally = history.own_tally(model)
    moves = history.moved(tally, model.settings.sampling.snap_distance)
    if model.samples.has_absences:
        dropped = dict(tally.dropped)
        tally = Tally(tally.read - dropped.pop(Reason.ABSENCE, 0), tuple(dropped.items()))
    counts = {"count": tally.read, "reasons": history.removed(tally)}
    if not history.steps_of(model, Subject.RECORDS):
        last = tr("Of {count:,} initial records we removed {reasons}.", **counts)
        return prose([moves, last if tally.dropped else ""])
    first = tr("We started from {count:,} records.", count=history.whole_tally(model).read)
    last = tr("Of the {count:,} that were left we removed {reasons}.", **counts)
    earlier = history.sentences(model, Subject.RECORDS)
    return prose([first, earlier, moves, last if tally.dropped else ""])


def area(model: TunedModel) -> str:
    """How the study area was drawn."""
    return history.sentences(model, Subject.AREA)


def predictors(model: TunedModel) -> str:
    """How the predictors were prepared."""
    return history.sentences(model, Subject.PREDICTORS)


def takes_every_cell(model: TunedModel) -> bool:
    """Whether fewer cells could be drawn as background than were asked for."""
    return (
        model.design.is_drawn and model.design.n_background < model.settings.sampling.n_background
    )


def background(model: TunedModel) -> str:
    """Where the background came from."""
    if model.samples.has_absences:
        return tr(
            "In place of background we used {count:,} surveyed sites where the species was not "
            "found. Every site counted once, and each model was fitted to give the probability of "
            "presence (for Maxent's features and penalties, by the plain logistic loss).",
            count=model.design.n_background,
        )
    count, points = model.design.n_background, model.samples.background
    if steps := history.steps_of(model, Subject.BACKGROUND):
        sentences = [_made_before(model, steps[-1])]
    elif not model.design.is_drawn:
        sentences = [tr("The background was {count:,} points that we supplied.", count=count)]
        if model.design.is_weighted:
            sentences.append(tr("Each point counted by the weight that we supplied with it."))
    else:
        region = tr("the study area") if model.design.has_area else tr("the rasters")
        effort = tr("a raster of sampling effort") if points.by_bias else ""
        sentences = [_drawn(model, count, region, effort, takes_every_cell(model))]
    sentences.append(bias_correction(model))
    if model.settings.tuning.add_samples:
        sentences.append(
            tr("Each fit added its training records to the background where their values were new.")
        )
    return prose(sentences)


def bias_correction(model: TunedModel) -> str:
    """How the background was given the records' sampling bias, if it was."""
    if model.samples.background.by_bias and model.design.is_weighted:
        return history.by_effort()
    return history.sentences(model, Subject.BACKGROUND)


def _drawn(model: TunedModel, count: int, region: str, effort: str, is_every_cell: bool) -> str:
    weight = tr("their area times {effort}", effort=effort) if effort else tr("their area")
    if is_every_cell and effort:
        text = tr(
            "The background was all {count:,} valid cells of {region} that had any sampling "
            "effort.",
            count=count,
            region=region,
        )
    elif is_every_cell:
        text = tr(
            "The background was all {count:,} valid cells of {region}.", count=count, region=region
        )
    else:
        text = tr(
            "The background was {count:,} valid cells of {region}, drawn at random without "
            "replacement, in proportion to {weight}.",
            count=count,
            region=region,
            weight=weight,
        )
    if not model.design.is_weighted:
        return prose([text, tr("The points carried no weights.") if effort else ""])
    weighting = tr(
        "In every fit, metric and threshold, these cells were weighted by {weight}, divided by "
        "their chance of being drawn.",
        weight=weight,
    )
    return prose([text, weighting])


def _made_before(model: TunedModel, step: Step) -> str:
    """The background of `samplebackground`, or the pooled records of `tunespecies`."""
    used, made = model.design.n_background, step.settings
    if step.name == "pool":
        whose = tr("the species of its group") if made["by_group"] else tr("all species")
        if made["joint_on_all"]:
            whose = tr("the species of its group (for joint Maxent, of all species)")
        if made["keep_repeats"]:
            return tr("The background was {count:,} records of {whose}.", count=used, whose=whose)
        return tr(
            "The background was the {count:,} sites with records of {whose}.",
            count=used,
            whose=whose,
        )
    region = history.region(step, model)
    if step.name == "draw":
        effort = tr("a raster of sampling effort") if made["by_bias"] else ""
        text = _drawn(model, made["count"], region, effort, made["is_every_cell"])
    elif made["smoothing"]:
        effort = tr(
            "the density of {n_records:,} records of a target group (a Gaussian kernel with an SD "
            "of {smoothing:,.10g} m)",
            **made,
        )
        text = _drawn(model, made["count"], region, effort, made["is_every_cell"])
    elif made["count"] == made["n_records"]:
        text = tr(
            "The background was all {count:,} records of a target group within {region}.",
            region=region,
            **made,
        )
    else:
        text = tr(
            "The background was {count:,} of the {n_records:,} records of a target group within "
            "{region}.",
            region=region,
            **made,
        )
    fewer = tr("Of these points, {count:,} could be used in tuning.", count=used)
    return prose([text, fewer if used < made["count"] else ""])


def fitting(model: TunedModel) -> str:
    """The method, any members, and the software."""
    program = prose(["NicheTune", model.versions.get("NicheTune", "")])
    sentences: list[str] = []
    for method in (model.method, *map(method_named, members_of(model.settings.tuning))):
        sentences.append(method.sentence("NicheTune" if sentences else program))
        sentences.append("" if model.samples.has_absences else method.background_sentence())
    if model.selected.cross_fitted is not None:
        sentences.append(
            tr(
                "Thresholds for ranges came from the records' scores in trees that were refitted "
                "without them, in {count} random parts.",
                count=N_PARTS,
            )
        )
    return prose(sentences)


def grid(model: TunedModel) -> str:
    """The candidates."""
    candidates = [outcome.candidate for outcome in model.outcomes]
    if len(candidates) > 1:
        return model.method.grid_sentence(candidates)
    return tr("We tried a single candidate: {name}.", name=model.method.long_name(candidates[0]))


def partition(model: TunedModel) -> str:
    """The folds, and what each left out of training."""
    tested = model.design.n_tested
    if not model.design.n_folds:
        return tr("The models were not cross-validated.")
    if not tested:
        return tr("No fold left enough data to train on, so the models were not cross-validated.")
    options = model.settings.partitioning
    declared = declarations()[options.scheme]
    sentences = [declared.sentence(options, model.design.n_folds)]
    sentences.append(declared.finding(model.folds.found))
    if model.samples.has_absences:
        sentences.append(tr("The absences were divided and withheld with the records."))
    elif model.design.divides_background:
        sentences.append(tr("Each fold's background was withheld from training with its records."))
    if buffer := model.folds.buffer:
        sentences.append(
            tr(
                "Records and background within {distance:,.10g} m of a withheld record were also "
                "left out of training.",
                distance=buffer,
            )
        )
    if tested < model.design.n_folds:
        sentences.append(
            tr(
                "Only {tested} of the {count} folds could be tested; the rest held no records or "
                "left too little to train on.",
                tested=tested,
                count=model.design.n_folds,
            )
        )
    return prose(sentences)


def metrics(model: TunedModel) -> str:
    """The validation metrics that some candidate has."""
    known = {name for outcome in (*model.outcomes, model.default) for name in outcome.scores}
    phrases = {name: metric(name).phrase for name in fold_metrics()}
    if model.settings.tuning.fold_background and model.design.divides_background:
        phrases["auc_val"] = tr("the AUC against the fold's own background")
    if model.samples.has_absences:
        phrases["auc_val"] = tr("the AUC against the withheld absences")
    used = [phrase for name, phrase in phrases.items() if phrase and f"{name}_avg" in known]
    if not used:
        return ""
    if not model.method.extrapolates:
        return tr("On the withheld records we measured {metrics}.", metrics=series(used))
    return tr(
        "On the withheld records, with predictions clamped to the training range, we measured "
        "{metrics}.",
        metrics=series(used),
    )


def criteria(model: TunedModel) -> str:
    """How the information criteria were computed."""
    known = {name for outcome in model.outcomes for name in outcome.scores}
    names = [title for name, title in (("aicc", "AICc"), ("bic", "BIC")) if name in known]
    if not names:
        return ""
    if model.samples.has_absences:
        return tr(
            "We computed {criteria} from the Bernoulli likelihood of the models fitted to all "
            "sites, with non-zero coefficients counted as parameters.",
            criteria=series(names),
        )
    return tr(
        "We computed {criteria} from the models fitted to all records, with raw output scaled to "
        "sum to 1 over {domain} and non-zero coefficients counted as parameters ({source}).",
        criteria=series(names),
        domain=_likelihood_domain(model),
        source=cite.CRITERIA,
    )


def _likelihood_domain(model: TunedModel) -> str:
    if model.samples.grid and model.settings.tuning.likelihood is Likelihood.EQUAL_CELLS:
        return tr("all valid cells, each counted equally,")
    if not model.design.is_drawn:
        return tr("the weighted background") if model.design.is_weighted else tr("the background")
    if model.samples.background.by_bias:
        return tr("all valid cells, each weighted by its area and sampling effort,")
    return tr("all valid cells, each weighted by its area,")


def selection(model: TunedModel) -> str:
    """The rule, any fallback, and what was selected."""
    asked, used = model.selection.asked, model.selection.used
    name = model.method.long_name(model.selected.candidate)
    sentences = []
    if asked and model.selection.fallback:
        sentences.append(
            tr(
                "We meant to select the candidate with {criterion}, but none was eligible.",
                criterion=criterion(asked),
            )
        )
    if used is None:
        sentences.append(tr("We chose the final settings ourselves: {name}.", name=name))
    elif used is Rule.DEFAULT_SETTINGS and model.method.members(model.selected.candidate):
        sentences.append(tr("The final model is {name}.", name=name))
    elif used is Rule.DEFAULT_SETTINGS:
        sentences.append(tr("We kept the default settings: {name}.", name=name))
    else:
        count = len(eligible(used, model.outcomes))
        if count < len(model.outcomes):
            sentences.append(tr("Of the candidates, {count} could be ranked.", count=count))
        sentences.append(
            tr(
                "We selected the candidate with {criterion}: {name}.",
                criterion=criterion(used),
                name=name,
            )
        )
    if model.selected not in model.outcomes:
        sentences.append(tr("These settings were fitted in addition to the grid."))
    return prose(sentences)


def performance(model: TunedModel) -> str:
    """The final model's main scores."""
    outcome = model.selected
    phrases = {
        "auc_train": tr("a training AUC of {value}", value=score_text(outcome, "auc_train")),
        "auc_val_avg": tr("a validation AUC of {value}", value=score_text(outcome, "auc_val")),
        "or_10p_avg": tr("a 10% omission rate of {value}", value=score_text(outcome, "or_10p")),
    }
    scores = series([phrase for name, phrase in phrases.items() if name in outcome.scores])
    if has_spread(outcome):
        scores = tr("{scores} (mean ± SD over folds)", scores=scores)
    return tr(
        "These settings gave {scores}, and the final model was fitted to all records.",
        scores=scores,
    )


def nested(model: TunedModel) -> str:
    """The result of any nested validation."""
    return model.nested.sentence(model.selected.scores) if model.nested else ""


def replicates(model: TunedModel) -> str:
    """Any bootstrap of the selected candidate."""
    if not model.replicates or model.replicates.candidate != model.selection.settings:
        return ""
    return tr(
        "To measure uncertainty, we refitted the final settings to {count:,} bootstrap samples.",
        count=len(model.replicates.fits),
    )


def importance(model: TunedModel) -> str:
    """How importance was measured, if the report shows it."""
    if not has_records(model):
        return ""
    return tr(
        "We measured each predictor's importance as the drop in training AUC when its values were "
        "permuted among records and background, as a percentage of all such drops."
    )
