"""The report on a model, section by section."""

from pathlib import Path, PurePath

from nichetune.engine.core import citations
from nichetune.engine.core.progress import Progress
from nichetune.engine.core.prose import shortened
from nichetune.engine.core.text import listing, tr
from nichetune.engine.core.version import VERSION
from nichetune.engine.geo.crs import crs_name
from nichetune.engine.methods.base import Caution
from nichetune.engine.raster.stack import Stack
from nichetune.engine.report import choice, methods_text, page, tables
from nichetune.engine.report.cautions import cautions
from nichetune.engine.report.command import repeat
from nichetune.engine.report.explanation import explain, has_records
from nichetune.engine.report.history_text import add_tally
from nichetune.engine.report.importance_page import add_curves, add_importance
from nichetune.engine.report.map_plots import (
    MOST_DOTS_ON_FOLDS,
    can_map_folds,
    fold_map,
    has_many_records,
    record_map,
    suitability_maps,
)
from nichetune.engine.report.odmap import software
from nichetune.engine.report.results import Results, add_results
from nichetune.engine.report.sheet import Sheet
from nichetune.engine.report.thumbnails import thumbnails
from nichetune.engine.report.tuning_plot import plotted_metrics, tuning_plot
from nichetune.engine.report.validation_figures import add_calibration, add_distances
from nichetune.engine.report.words import has_spread
from nichetune.engine.store.tuned_model import TunedModel


def write_model_page(
    sheet: Sheet,
    model: TunedModel,
    stack: Stack | None,
    results: Results,
    path: Path,
    progress: Progress,
) -> None:
    """Fill a sheet with the report and write it. Maps need a stack of the model's predictors."""
    explanation = explain(model, model.selected, model.settings.seed, progress.part(0, 0.1))
    _add_maps(sheet, model, stack, progress.part(0.1, 0.35))
    if not model.design.n_records:
        add_curves(sheet, explanation)
        add_results(sheet, results)
        opening = [_imported(model)]
    else:
        found = cautions(model, results)
        _add_tuning(sheet, model)
        if model.method.members(model.default.candidate):
            tables.add_members(sheet, model)
        else:
            sheet.section("default", tr("Selected against default"))
            tables.add_comparison(sheet, model, stack, progress.part(0.5, 0.75))
        _add_folds(sheet, model)
        add_calibration(sheet, model)
        add_importance(sheet, explanation)
        add_curves(sheet, explanation)
        progress.advance(0.95)
        add_results(sheet, results)
        sheet.section("records", tr("Records"))
        add_tally(sheet, model)
        _add_cautions(sheet, found)
        _add_methods(sheet, model, results)
        _add_repeat(sheet, model)
        opening = [choice.lead(model, len(found)), choice.tiles(model)]
    hidden = tr("The records are hidden: none is shown.") if model.records_hidden else ""
    about = tr("Niche model report, made with NicheTune {version}.", version=VERSION)
    if model.samples.has_absences:
        about += " " + tr("On this page, the background is the survey’s absences.")
    sheet.write(
        path,
        tr("{species}: niche model report", species=model.species),
        page.heading(model.species, 1),
        page.paragraph(f"{about} {hidden}".strip(), quiet=True),
        *opening,
    )


def _imported(model: TunedModel) -> page.Html:
    what = tr(
        "This model was imported, not tuned here. Its predictors are {names}.",
        names=methods_text.predictor_names(model),
    )
    lacking = tr(
        "A lambdas file holds coefficients and ranges, but no records, background, folds or "
        "settings. So this report has no scores, tuning plots, importance, methods text or "
        "command. To score the model on records, use nichetune:evaluate."
    )
    return page.element("div", page.paragraph(what), page.paragraph(lacking), class_="lead")


def _add_maps(sheet: Sheet, model: TunedModel, stack: Stack | None, progress: Progress) -> None:
    sheet.section("maps", tr("Maps"))
    if stack is None:
        sheet.say(tr("To add maps, give PREDICTORS to nichetune:report."), quiet=True)
        return
    outcomes = tables.compared(model)
    names = [shortened(model.method.short_name(outcome.candidate), 30) for outcome in outcomes]
    titles = [tr("Selected: {name}", name=names[0]) if model.design.n_records else ""]
    titles += [tr("Default: {name}", name=name) for name in names[1:]]
    maps = thumbnails(model, outcomes, stack, progress)
    are_many = has_many_records(model)
    files = dict.fromkeys(PurePath(band.source.path).name for band in stack.bands)
    sheet.figure(
        "maps",
        suitability_maps(model, maps, titles),
        tr("Predicted suitability"),
        model.scale_sentence(),
        tr("Predictions are clamped.") if model.method.extrapolates else "",
        tr(
            "The predictors are from {files} ({crs}).",
            files=listing(files, most=4),
            crs=crs_name(stack.grid.crs),
        )
        if not model.records_hidden
        else "",
        tr("The maps cover the model's study area.") if stack.study_area is not None else "",
        tr("White dots are the records.") if has_records(model) and not are_many else "",
        tr("Any study area is hidden with the records, so the whole rasters are shown.")
        if model.records_hidden
        else "",
        tr("A pixel shows one cell in {step} × {step}.", step=maps.step) if maps.step > 1 else "",
    )
    if are_many:
        sheet.figure(
            "records",
            record_map(model, maps),
            tr("Where the records are"),
            tr(
                "As dots, the {count:,} records would hide the maps above. Grey has none.",
                count=model.design.n_records,
            ),
        )


def _add_tuning(sheet: Sheet, model: TunedModel) -> None:
    metrics = plotted_metrics(model)
    if len(model.outcomes) < 2 or not metrics:
        return
    sheet.section("tuning", tr("Tuning"))
    has_deltas = "delta_aicc" in metrics
    sheet.figure(
        "tuning",
        tuning_plot(model),
        tr("Every candidate's scores"),
        *(parameter.reading for parameter in model.method.parameters().values()),
        tr("Bars span one standard deviation over the folds on each side of the mean.")
        if has_spread(*model.outcomes)
        else "",
        tr(
            "Candidates below the dotted line, at ΔAICc = 2, have substantial support; the axes "
            "of differences are stretched near 0."
        )
        if has_deltas
        else "",
        tr("The default settings are not in the grid, so they have no ΔAICc.")
        if has_deltas and model.default not in model.outcomes
        else "",
        tr("Higher is better for the validation AUC and Boyce index, and lower for omission.")
        if "auc_val_avg" in metrics
        else "",
    )
    tables.add_leaders(sheet, model)


def _add_folds(sheet: Sheet, model: TunedModel) -> None:
    sheet.section("folds", tr("Folds"))
    sheet.say(methods_text.partition(model))
    if can_map_folds(model):
        sheet.figure(
            "folds",
            fold_map(model),
            tr("The folds"),
            tr("Dots are records, and the paler points are background."),
            tr("A random {count:,} of the records are drawn.", count=MOST_DOTS_ON_FOLDS)
            if model.design.n_records > MOST_DOTS_ON_FOLDS
            else "",
            tr("Background has the colour of the fold that withholds it.")
            if model.design.divides_background
            else tr("The background belongs to no fold."),
        )
    add_distances(sheet, model.folds.distances)
    tables.add_folds(sheet, model)


def _add_cautions(sheet: Sheet, found: list[Caution]) -> None:
    sheet.section("cautions", tr("Cautions"))
    if not found:
        sheet.say(tr("None of the checks on the grid, scores, folds and data raised a caution."))
        return
    items = (page.join(page.strong(headline), " ", text) for headline, text in found)
    sheet.add(page.element("div", page.bullets(items), class_="caution"))


def _add_methods(sheet: Sheet, model: TunedModel, results: Results) -> None:
    paragraphs = methods_text.methods_paragraphs(model, results)
    sheet.section("methods", tr("Methods"))
    sheet.say(
        tr("To adapt for a paper. Add the sources of the records and predictors."), quiet=True
    )
    sheet.add(*map(page.paragraph, paragraphs))
    overlap = str(citations.OVERLAP) if len(tables.compared(model)) == 2 else ""
    references = (
        page.join(work.reference, " ", page.link(f"https://doi.org/{work.doi}", f"doi:{work.doi}"))
        for work in citations.cited_in(" ".join([*paragraphs, overlap]))
    )
    sheet.add(
        page.heading(tr("References"), 3),
        page.element("div", page.bullets(references), class_="references"),
    )


def _add_repeat(sheet: Sheet, model: TunedModel) -> None:
    again = repeat(model)
    sheet.section("repeat", tr("Repeat this run"))
    sheet.say(tr("The model was made with {software}.", software=software(model)))
    sheet.add(*map(page.code, again.commands))
    if again.notes:
        sheet.add(page.bullets(again.notes))
