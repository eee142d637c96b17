"""Whether a cross-validation is easier or harder than the map's task, judged by distance."""

from dataclasses import dataclass, replace
from enum import Enum

from nichetune.engine.core.text import length, tr

_ALIKE = 1.5
"""Medians within this factor of each other count as alike."""


class Difficulty(str, Enum):
    """The test, compared with the map's task."""

    EASIER = "easier"
    ALIKE = "alike"
    HARDER = "harder"


@dataclass(frozen=True)
class Distances:
    """Two distributions of distances in metres, each as its percentiles from 0 to 100."""

    difficulty: Difficulty
    of_cells: bool
    """Whether `mapped` is of the map's cells; without rasters it is of the background."""
    withheld: tuple[float, ...] = ()
    """From each withheld record to the nearest record that trains its fold."""
    mapped: tuple[float, ...] = ()
    """From each cell to the nearest record."""

    @classmethod
    def of(cls, withheld: list[float], mapped: list[float], of_cells: bool) -> "Distances":
        """Judge two lists of percentiles by their medians."""
        difficulty = Difficulty.ALIKE
        if withheld[50] * _ALIKE < mapped[50]:
            difficulty = Difficulty.EASIER
        elif withheld[50] > mapped[50] * _ALIKE:
            difficulty = Difficulty.HARDER
        return cls(difficulty, of_cells, tuple(withheld), tuple(mapped))

    def hidden(self) -> "Distances":
        """The verdict alone: with the rasters, the distances would help to place the records."""
        return replace(self, withheld=(), mapped=())

    def __str__(self) -> str:
        verdict = {
            Difficulty.EASIER: tr(
                "By distance, this test is easier than the map's task, so its scores may be too "
                "high."
            ),
            Difficulty.ALIKE: tr("By distance, this test is about as hard as the map's task."),
            Difficulty.HARDER: tr(
                "By distance, this test is harder than the map's task, so its scores may be too "
                "low."
            ),
        }[self.difficulty]
        sentences = [verdict]
        if self.withheld:
            tested = tr(
                "Withheld records lie a median of {distance} from the nearest training record.",
                distance=length(self.withheld[50]),
            )
            median = length(self.mapped[50])
            mapped = (
                tr("The map's cells lie {distance} from the nearest record.", distance=median)
                if self.of_cells
                else tr("The background lies {distance} from the nearest record.", distance=median)
            )
            sentences = [tested, mapped, verdict]
        if not self.of_cells:
            sentences.append(
                tr(
                    "Without rasters the background stands for the map, which holds only if it "
                    "covers the map evenly: a target group does not."
                )
            )
        return " ".join(sentences)
