"""The sections on importance and response curves, which two pages share."""

from dataclasses import replace
from pathlib import Path

from nichetune.engine.core.text import tr
from nichetune.engine.evaluation.importance import REFIT_SCORES, Refits
from nichetune.engine.evaluation.scoring import metric
from nichetune.engine.report import page
from nichetune.engine.report.explanation import Explanation, has_records
from nichetune.engine.report.importance_plots import (
    CURVES_IN_FIGURE,
    MOST_BARS,
    curve_panels,
    importance_bars,
    refit_dots,
)
from nichetune.engine.report.sheet import Sheet


def write_importance_page(sheet: Sheet, explanation: Explanation, path: Path | None) -> None:
    """Fill a sheet with all that is known of the predictors, and write it if there is a path."""
    add_importance(sheet, explanation)
    if explanation.refits:
        _add_refits(sheet, explanation, explanation.refits)
    add_curves(sheet, explanation, len(explanation.curves))
    if path:
        species = explanation.model.species
        name = explanation.model.method.long_name(explanation.outcome.candidate)
        sheet.write(
            path,
            tr("{species}: importance and response curves", species=species),
            page.heading(species, 1),
            page.paragraph(tr("Importance and response curves for {name}.", name=name), quiet=True),
        )


def add_importance(sheet: Sheet, explanation: Explanation) -> None:
    """Permutation importance, or why there is none."""
    sheet.section("importance", tr("Importance"))
    if explanation.drops is None:
        sheet.say(
            tr("Importance needs the training records, which are hidden or not in the model.")
        )
    elif not explanation.percentages.any():
        sheet.say(tr("Shuffling a predictor never lowers the training AUC, so none is important."))
    else:
        sheet.figure(
            "importance",
            importance_bars(explanation),
            tr("Permutation importance"),
            tr(
                "The drop in training AUC when a predictor's values are shuffled among the records "
                "and the background, as a percentage of the sum of all drops. It shows what this "
                "model relies on, which need not be what limits the species."
            ),
            _left_out(len(explanation.curves), MOST_BARS),
        )


def _left_out(count: int, most: int) -> str:
    if count <= most:
        return ""
    return tr(
        "The first {most} of {count} predictors are shown; nichetune:importance lists them all.",
        most=most,
        count=count,
    )


def _add_refits(sheet: Sheet, explanation: Explanation, refits: Refits) -> None:
    sheet.section("refits", tr("Each predictor alone and left out"))
    sheet.figure(
        "jackknife",
        refit_dots(explanation, refits),
        tr("The same settings, refitted"),
        tr(
            "A predictor that scores well alone is informative by itself. One whose removal lowers "
            "the score holds information that no other has. Gain is the records' mean log "
            "likelihood above that of a flat model, without the penalty."
        ),
        _left_out(len(explanation.curves), MOST_BARS),
    )
    headers = {"predictor": tr("Predictor"), "importance": tr("Importance (%)")}
    for name in filter(refits.whole.__contains__, REFIT_SCORES):
        headers[f"{name}_alone"] = tr("{metric}, alone", metric=metric(name).title)
        headers[f"{name}_without"] = tr("{metric}, left out", metric=metric(name).title)
    whole = (f"{metric(name).title} {page.number(value)}" for name, value in refits.whole.items())
    sheet.table(
        replace(explanation.table, name=tr("Importance and refits")),
        tr("With all predictors: {scores}.", scores="; ".join(whole)),
        headers=headers,
        formats={"importance": ".1f"},
    )


def add_curves(sheet: Sheet, explanation: Explanation, most: int = CURVES_IN_FIGURE) -> None:
    """The response curves of the `most` most important predictors."""
    sheet.section("curves", tr("Response curves"))
    order = explanation.order[:most]
    for start in range(0, len(order), CURVES_IN_FIGURE):
        drawing = curve_panels(explanation, order[start : start + CURVES_IN_FIGURE])
        if start:
            name = f"curves_{1 + start // CURVES_IN_FIGURE}"
            sheet.figure(name, drawing, tr("Response curves, continued"))
            continue
        sheet.figure(
            "curves",
            drawing,
            tr("Response curves"),
            _how_drawn(explanation),
            explanation.model.scale_sentence(),
            tr(
                "In the grey margins the solid line is what the model predicts with clamping, and "
                "the dashed line without."
            )
            if explanation.model.method.extrapolates
            else "",
            _bands(explanation),
            _left_out(len(explanation.curves), most),
        )


def _bands(explanation: Explanation) -> str:
    replicates = explanation.model.replicates
    if replicates is None or explanation.curves[0].band is None:
        return ""
    return tr(
        "Bands are the 95% percentile interval of {count:,} bootstrap replicates, at each value.",
        count=len(replicates.fits),
    )


def _how_drawn(explanation: Explanation) -> str:
    if has_records(explanation.model):
        return tr(
            "Suitability along each predictor's training range, with the others at the "
            "records' mean or commonest class. Titles give permutation importance. Ticks mark the "
            "records, and numbers under bars count them."
        )
    if explanation.model.records_hidden:
        return tr(
            "Suitability along each predictor's training range, with the others at typical "
            "values. Both are rounded, since the records are hidden."
        )
    return tr(
        "Suitability along each predictor's training range, with the others at the middle "
        "of their range or their first class, since the model holds no samples."
    )
