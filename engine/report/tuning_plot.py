"""Each metric over the candidates: Figure 3 of Muscarella et al. (2014), with the spread."""

from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.lines import Line2D
from matplotlib.ticker import MaxNLocator

from nichetune.engine.core.colours import DISTINCT
from nichetune.engine.core.prose import shortened
from nichetune.engine.core.text import tr
from nichetune.engine.evaluation.outcomes import Outcome
from nichetune.engine.evaluation.scoring import fold_metrics, mean_columns, metric
from nichetune.engine.report.choice import WELL_SUPPORTED, all_scores
from nichetune.engine.report.figures import INK, MUTED, PAGE_WIDTH, new_figure
from nichetune.engine.store.tuned_model import TunedModel

_COLOURS = DISTINCT[:6]
_MARKERS = "o^vD<>"
_SELECTED: dict[str, Any] = {"marker": "*", "ms": 12, "mfc": INK, "mec": "white", "mew": 0.6}
_DEFAULT: dict[str, Any] = {"marker": "s", "ms": 9, "mfc": "none", "mec": INK, "mew": 1.1}
_MOST_TICKS = 9
_WIDE_RANGE = 20
"""Values that span more than this factor are spaced by their logarithms."""

Scores = Mapping[Outcome, Mapping[str, float]]


def plotted_metrics(model: TunedModel) -> list[str]:
    """The metrics that some candidate of the grid has."""
    scores = all_scores(model)
    names = ["delta_aicc", "delta_bic", "ncoef", "auc_train", *mean_columns(fold_metrics())]
    return [name for name in names if any(name in scores[o] for o in model.outcomes)]


def tuning_plot(model: TunedModel) -> Figure:
    """A panel a metric and against the method's last parameter; its others make the lines."""
    scores, metrics = all_scores(model), plotted_metrics(model)
    declared, lines = model.method.parameters(), dict[str, list[Outcome]]()
    axis = next(reversed(declared), "")
    for outcome in model.outcomes:
        lines.setdefault(_line_of(model, outcome), []).append(outcome)
    ticks, places = _places(model, axis, list(lines))
    first, last = min(places.values()), max(places.values())
    margin = 0.06 * (last - first) if len(ticks) > 1 else 0.5
    n_rows, n_columns = -(-len(metrics) // 3), min(len(metrics), 3)
    legend_height = 0.1 + 0.2 * -(-(len(lines) + 2) // 8)
    height = 1.85 * n_rows + legend_height + (0.2 if axis else 0.55)
    joined = {"ls": "-" if axis else ""}
    with new_figure(PAGE_WIDTH, height, arranged=False) as drawing:
        cells = drawing.add_gridspec(
            n_rows,
            n_columns,
            left=0.065,
            right=0.99,
            top=1 - (legend_height + 0.25) / height,
            bottom=(0.45 if axis else 0.8) / height,
            wspace=0.25,
            hspace=0.38,
        )
        for index, name in enumerate(metrics):
            axes = drawing.add_subplot(cells[divmod(index, n_columns)])
            for number, outcomes in enumerate(lines.values()):
                _line(axes, name, outcomes, scores, places, _look(number) | joined)
            for outcome, look in ((model.default, _DEFAULT), (model.selected, _SELECTED)):
                if name in scores[outcome]:
                    axes.plot(
                        places[outcome], scores[outcome][name], zorder=5, clip_on=False, **look
                    )
            _vertical_axis(axes, name)
            axes.set_xlim(first - margin, last + margin)
            is_lowest = index + n_columns >= len(metrics)
            if axis:
                axes.set_xticks(list(ticks), list(ticks.values()))
                axes.set_xlabel(declared[axis].title if is_lowest else "")
            else:
                names = list(ticks.values()) if is_lowest else []
                axes.set_xticks(list(ticks), names, rotation=40, ha="right")
        keys = [Line2D([], [], label=name, **_look(i)) for i, name in enumerate(lines) if name]
        keys.append(Line2D([], [], ls="", label=tr("Selected"), **_SELECTED))
        keys.append(Line2D([], [], ls="", label=tr("Default"), **_DEFAULT))
        drawing.legend(handles=keys, loc="upper center", ncols=8, columnspacing=1.3, borderpad=0)
    return drawing


def _look(number: int) -> dict[str, Any]:
    """Colour and shape both tell lines apart, so that they survive a grey print."""
    lap, place = divmod(number, len(_COLOURS))
    return {"color": _COLOURS[place], "marker": _MARKERS[(place + lap) % len(_MARKERS)], "ms": 3}


def _line_of(model: TunedModel, outcome: Outcome) -> str:
    return " ".join(
        str(outcome.candidate.parameters[key]) for key in [*model.method.parameters()][:-1]
    )


def _places(
    model: TunedModel, axis: str, lines: Sequence[str]
) -> tuple[dict[float, str], dict[Outcome, float]]:
    """The ticks, and each candidate's place, nudged so that the bars do not hide each other."""
    outcomes = dict.fromkeys((*model.outcomes, model.default))
    if not axis:
        places = {outcome: float(place) for place, outcome in enumerate(outcomes)}
        ticks = {
            x: shortened(model.method.short_name(o.candidate).split(" (")[0], 16)
            for o, x in places.items()
        }
    else:
        values = sorted({o.candidate.parameters[axis] for o in outcomes})
        is_wide = values[-1] > _WIDE_RANGE * values[0] > 0
        at = {value: float(np.log(value)) if is_wide else value for value in values}
        ticks = {x: f"{value:g}" for value, x in at.items()}
        gap = min(np.diff(list(ticks)), default=1.0) * 0.45 / max(len(lines), 5)
        nudges = {line: (i - (len(lines) - 1) / 2) * gap for i, line in enumerate(lines)}
        places = {
            o: at[o.candidate.parameters[axis]] + nudges.get(_line_of(model, o), 0.0)
            for o in outcomes
        }
    room, kept = (max(ticks) - min(ticks)) / _MOST_TICKS, [min(ticks)]
    for place in ticks:
        if place > kept[-1] + room:
            kept.append(place)
    return {place: ticks[place] for place in kept}, places


def _line(
    axes: Axes,
    name: str,
    outcomes: Sequence[Outcome],
    scores: Scores,
    places: Mapping[Outcome, float],
    look: Mapping[str, Any],
) -> None:
    x = np.array([places[outcome] for outcome in outcomes])
    y = np.array([scores[outcome].get(name, np.nan) for outcome in outcomes])
    axes.plot(x, y, lw=1.1, zorder=3, **look)
    if name.endswith("_avg"):
        spread = np.array([scores[o].get(f"{name[:-4]}_sd", np.nan) for o in outcomes])
        ends = np.clip([y - spread, y + spread], *metric(name).span)
        breaks = np.vstack([ends, np.full(len(x), np.nan)]).T.ravel()
        axes.plot(x.repeat(3), breaks, color=look["color"], lw=0.7, alpha=0.4)


def _vertical_axis(axes: Axes, name: str) -> None:
    axes.set_title(metric(name).title, y=1.0)
    axes.grid(axis="y")
    if not name.startswith("delta"):
        axes.yaxis.set_major_locator(MaxNLocator(4, integer=name == "ncoef", steps=[1, 2, 5, 10]))
        return
    # The differences that matter are near 0, and the worst candidate may be hundreds away.
    top = max(1.3 * axes.dataLim.y1, 2 * WELL_SUPPORTED)
    axes.set_yscale("function", functions=(np.arcsinh, np.sinh))
    ticks = [tick for tick in (0, 2, 10, 100, 1000, 10_000) if tick <= top]
    axes.set_yticks(ticks, [str(tick) for tick in ticks])
    axes.set_ylim(-0.4, top)
    if name == "delta_aicc":
        axes.axhline(WELL_SUPPORTED, color=MUTED, ls=":", lw=1.1)
