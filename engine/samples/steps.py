"""The steps of a study, and the text in which an output carries those that made it.

The text holds fingerprints of the output's data, so that a later change is noticed. A model file
takes the steps alone, so a step must hold no path, no place and no name but a predictor's.
"""

import hashlib
import json
from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import asdict, dataclass, field
from enum import Enum
from typing import Any

from nichetune.engine.samples.tally import Reason, Tally

CHANGED = "changed"
"""The name of the step that stands for a history which no longer fits its data."""


class Subject(str, Enum):
    """What a step made. The values are stored in files."""

    RECORDS = "records"
    AREA = "area"
    PREDICTORS = "predictors"
    BACKGROUND = "background"
    RESULTS = "results"


@dataclass(frozen=True)
class Step:
    """One thing that was done. report/history_text.py has the words for each `name`."""

    name: str
    subject: Subject
    settings: Mapping[str, Any] = field(default_factory=dict)
    """Numbers, flags and the values of enums."""
    tallies: Mapping[str, Tally] = field(default_factory=dict)
    """The records that it read and dropped, by species; in a model, under "" alone."""
    predictors: tuple[str, ...] = ()
    """The predictors that came out of it."""

    @property
    def tally(self) -> Tally:
        """The counts of all its species together."""
        parts = self.tallies.values()
        dropped = sum((Counter(dict(part.dropped)) for part in parts), Counter[Reason]())
        return Tally(
            sum(part.read for part in parts), tuple(dropped.items()), sum(p.moved for p in parts)
        )


def to_text(steps: Iterable[Step], fingerprints: Iterable[str]) -> str:
    """The history of data that have any of these fingerprints."""
    plain = [asdict(step) for step in steps]
    return json.dumps({"steps": plain, "checksums": _checksums(plain, fingerprints)}, default=float)


def from_text(text: str, fingerprint: str) -> tuple[Step, ...] | None:
    """The steps of a history; None if it is not of these data, or was itself edited."""
    try:
        stored = json.loads(text)
        if _checksums(stored["steps"], [fingerprint])[0] in stored["checksums"]:
            return tuple(_step(**step) for step in stored["steps"])
    except (ValueError, TypeError, LookupError, RecursionError):
        pass
    return None


def _checksums(steps: object, fingerprints: Iterable[str]) -> list[str]:
    text = json.dumps(steps, default=float)
    return [hashlib.sha256(f"{each}{text}".encode()).hexdigest()[:16] for each in fingerprints]


def _step(name: str, subject: str, settings: Any, tallies: Any, predictors: Any) -> Step:
    counts = {
        species: Tally(own["read"], tuple((Reason(r), n) for r, n in own["dropped"]), own["moved"])
        for species, own in tallies.items()
    }
    return Step(name, Subject(subject), settings, counts, tuple(predictors))
