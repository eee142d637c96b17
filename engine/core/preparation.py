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
    """Which doubtful records `import_occurrences` drops. A filter without its column drops none.

    Attributes:
        fossils: Drop fossil specimens.
        captives: Drop living specimens, and managed, captive or cultivated records.
        zero_zero: Drop records at 0°, 0°.
        max_uncertainty: In metres; 0 keeps all. Records that state no uncertainty are kept.
    """

    fossils: bool = True
    captives: bool = True
    zero_zero: bool = True
    max_uncertainty: float = 10_000.0


USUAL_FILTERS = Filters()


class AreaShape(str, Enum):
    """How `study_area` draws an area around records.

    Attributes:
        POINTS: Everywhere within the buffer of a record.
        HULL: The buffered convex hull.
        BOX: The box of longitude and latitude that holds every record's buffer.
        REGIONS: Those of some polygons that hold records.
    """

    # The order is public: add members at the end.
    POINTS = "points"
    HULL = "hull"
    BOX = "box"
    REGIONS = "regions"
