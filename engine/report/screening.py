"""The page of a screening for collinearity: a heat map, and each predictor's result."""

import numpy as np
from matplotlib.axes import Axes

from nichetune.engine.core.arrays import Floats
from nichetune.engine.core.files import PathLike
from nichetune.engine.core.predictor_settings import Correlation
from nichetune.engine.core.text import listing, tr
from nichetune.engine.report import figures, page
from nichetune.engine.samples.collinearity import Screened

_MOST_WITH_NUMBERS = 25


def write_screening_page(screened: Screened, path: PathLike) -> None:
    """Write the page."""
    title, screening, selected = tr("Predictor screening"), screened.screening, screened.selected
    coefficient = tr("Pearson") if screening.correlation is Correlation.PEARSON else tr("Spearman")
    headers = {
        "predictor": tr("Predictor"),
        "vif": tr("VIF among all"),
        "vif_selected": tr("VIF among selected"),
        "closest": tr("Closest correlate"),
        "correlation": tr("Correlation"),
        "note": tr("Note"),
    }
    page.write_page(
        path,
        title,
        page.heading(title, 1),
        page.paragraph(
            tr(
                "{count} of {total} predictors are selected: {names}.",
                count=len(selected),
                total=len(screened.predictors),
                names=listing(selected, most=len(selected)),
            )
        ),
        page.paragraph(
            tr(
                "{coefficient} correlations on {cells:,} cells. Predictors were dropped one at a "
                "time while a correlation exceeded {r:g} in size or a variance inflation factor "
                "(VIF) exceeded {vif:g}.",
                coefficient=coefficient,
                cells=screened.n_cells,
                r=screening.max_correlation,
                vif=screening.max_vif,
            ),
            quiet=True,
        ),
        _heat_map(screened) if len(screened.correlations.names) > 1 else "",
        page.table(
            screened.results,
            tr("The selected predictors are highlighted."),
            headers=headers,
            formats={"vif": ".1f", "vif_selected": ".1f", "correlation": ".2f"},
            marked=[row for row, p in enumerate(screened.predictors) if p.name in selected],
        ),
    )


def _in_families(screened: Screened) -> list[str]:
    """Each selected predictor, followed by the dropped ones that resemble it most."""
    names, strengths = screened.correlations.names, np.abs(screened.correlations.matrix)
    is_dropped = np.array([name in screened.dropped for name in names])
    heads = np.where(is_dropped, (strengths - 2 * is_dropped).argmax(axis=1), np.arange(len(names)))
    likeness = strengths[np.arange(len(names)), heads]
    return [names[place] for place in np.lexsort((-likeness, is_dropped, heads))]


def _heat_map(screened: Screened) -> page.Html:
    names = _in_families(screened)
    matrix, count = screened.correlations.among(names).matrix, len(names)
    size = min(8.0, 330 / count)
    labels = list(map(figures.short_label, names))
    with figures.new_figure(height=min(6.8, 2.2 + 0.35 * count)) as drawing:
        axes = drawing.subplots()
        image = axes.imshow(matrix, cmap="RdBu_r", vmin=-1, vmax=1, interpolation="none")
        axes.set_xticks(range(count), labels, rotation=90, fontsize=size)
        axes.set_yticks(range(count), labels, fontsize=size)
        axes.tick_params(length=0)
        axes.spines[:].set_visible(False)
        for ticks in (axes.get_xticklabels(), axes.get_yticklabels()):
            for name, tick in zip(names, ticks, strict=True):
                if name not in screened.dropped:
                    tick.set(color=figures.INK, fontweight="bold")
        if count <= _MOST_WITH_NUMBERS:
            _write_numbers(axes, matrix)
        drawing.colorbar(image, shrink=0.6, label=tr("Correlation"), ticks=[-1, -0.5, 0, 0.5, 1])
    return figures.embed(
        drawing,
        tr("Each selected predictor, in bold, is followed by the dropped ones closest to it."),
        description=tr("Heat map of the correlations between predictors"),
    )


def _write_numbers(axes: Axes, matrix: Floats) -> None:
    for (row, column), r in np.ndenumerate(matrix):
        if row != column:
            axes.text(
                column,
                row,
                page.number(r, ".2f").replace("0.", "."),
                color="white" if abs(r) > 0.6 else figures.INK,
                fontsize=min(8.0, 120 / len(matrix)),
                ha="center",
                va="center",
                in_layout=False,
            )
