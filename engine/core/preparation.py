"""What users choose when they prepare records, a study area and background.

Nothing here imports numpy, since QGIS loads this module at every start.
"""

from dataclasses import dataclass
from enum import Enum

DEFAULT_THINNING = 10_000.0
DEFAULT_BUFFER = 100_000.0
MAX_DISTANCE = 5_000_000.0
"""The greatest buffer, or distance of thinning, smoothing or snapping. All are in metres."""


@dataclass(frozen=True)
class Filters:
    """Which doubtful records to drop. A filter whose column is absent drops nothing."""

    fossils: bool = True
    captives: bool = True
    zero_zero: bool = True
    max_uncertainty: float = 10_000.0
    """In metres; 0 keeps all. Records that state no uncertainty are kept."""


class AreaShape(str, Enum):
    """How a study area is drawn around records. The order is public: add members at the end."""

    POINTS = "points"
    HULL = "hull"
    BOX = "box"
    REGIONS = "regions"
