"""The distances of a cross-validation beside those of the map's task."""

import numpy as np
from matplotlib.figure import Figure

from nichetune.engine.core.colours import DISTINCT
from nichetune.engine.core.text import tr
from nichetune.engine.partition.difficulty import Distances
from nichetune.engine.report.figures import MUTED, PAGE_WIDTH, new_figure
from nichetune.engine.report.sheet import Sheet


def add_distances(sheet: Sheet, distances: Distances | None) -> None:
    """The sentence and, unless the records are hidden, the figure."""
    if distances is None:
        return
    sheet.say(str(distances))
    if distances.withheld:
        sheet.figure(
            "distances",
            distance_figure(distances),
            tr("The test's distances and the map's"),
            tr("Where the test's curve lies left of the other, the test is the easier task."),
            tr("Dots mark the medians."),
        )


def distance_figure(distances: Distances) -> Figure:
    """Both cumulative distributions."""
    mapped = (
        tr("The map: cells to the nearest record")
        if distances.of_cells
        else tr("Background to the nearest record")
    )
    curves = {
        tr("The test: withheld to the nearest training record"): distances.withheld,
        mapped: distances.mapped,
    }
    with new_figure(PAGE_WIDTH, 2.7) as drawing:
        axes = drawing.subplots()
        for (label, metres), colour, line in zip(
            curves.items(), (DISTINCT[0], MUTED), ("-", "--"), strict=True
        ):
            km = np.array(metres) / 1000
            axes.plot(km, range(101), f"o{line}", markevery=[50], color=colour, label=label)
        axes.set(xlabel=tr("Distance (km)"), ylabel=tr("Within this distance (%)"), ylim=(0, 102))
        axes.set_xlim(left=0)
        axes.grid()
        drawing.legend(loc="outside upper left", ncols=2)
    return drawing
