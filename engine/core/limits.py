"""The largest inputs that NicheTune takes, set well above real use."""

from nichetune.engine.core.errors import NicheTuneError
from nichetune.engine.core.text import tr

MIN_RECORDS = 5
FEW_RECORDS = 25
"""Below this many records, jackknife folds make the best use of them."""

MAX_RECORDS = 200_000
MAX_BACKGROUND = 1_000_000
MAX_PREDICTORS = 200
MAX_CLASSES = 255
MAX_FITS = 200_000
MAX_TABLE_ROWS = 2_000_000
MAX_UNPACKED_BYTES = 2_000_000_000


def require_at_most(count: int, limit: int, what: str, remedy: str) -> None:
    """Refuse a count past its limit; `what` is a plural noun and `remedy` a sentence."""
    if count > limit:
        raise NicheTuneError(
            tr(
                "Too many {what}: {count:,}, and the limit is {limit:,}. {remedy}",
                what=what,
                count=count,
                limit=limit,
                remedy=remedy,
            )
        )
