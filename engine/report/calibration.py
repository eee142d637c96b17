"""The calibration plot of a model that was fitted to presences and absences."""

import numpy as np

from nichetune.engine.core.colours import DISTINCT
from nichetune.engine.core.text import tr
from nichetune.engine.evaluation.metrics import calibration
from nichetune.engine.report.explanation import has_records
from nichetune.engine.report.figures import MUTED, PAGE_WIDTH, new_figure
from nichetune.engine.report.sheet import Sheet
from nichetune.engine.store.tuned_model import TunedModel


def add_calibration(sheet: Sheet, model: TunedModel) -> None:
    """Observed against predicted shares of presences, at withheld and at training sites."""
    samples, folds = model.samples, model.selected.folds
    if not samples.has_absences or not has_records(model):
        return
    predicted = model.suitability([model.selected])(samples.columns().T)[0]
    observed = (np.arange(len(predicted)) < len(samples.records)) * 1.0
    curves = {tr("Training sites"): calibration(predicted, observed)}
    if folds and all(fold.calibration for fold in folds):
        curves[tr("Withheld sites")] = np.sum([fold.calibration for fold in folds], axis=0)
    with new_figure(PAGE_WIDTH, 3.2) as drawing:
        axes = drawing.add_subplot()
        axes.plot([0, 1], [0, 1], color=MUTED, ls=":", lw=1.1)
        for (label, bins), colour, marker in zip(curves.items(), DISTINCT, "o^", strict=False):
            count, expected, found = bins[bins[:, 0] > 0].T
            size = 10 + 150 * np.sqrt(count / count.max())
            axes.scatter(expected / count, found / count, size, colour, marker=marker, label=label)
        axes.set(xlabel=tr("Predicted probability"), ylabel=tr("Share of presences"), aspect=1)
        axes.legend(loc="upper left", bbox_to_anchor=(1, 1))
    sheet.section("calibration", tr("Calibration"))
    sheet.figure(
        "calibration",
        drawing,
        tr("Calibration"),
        tr(
            "Sites are grouped by tenths of predicted probability, and larger marks hold more "
            "sites. On the dotted line, the probabilities are right."
        ),
    )
