"""What tuning will need in memory, estimated before it starts."""

from collections.abc import Sequence
from typing import Any

from nichetune.engine.core import limits
from nichetune.engine.core.text import tr
from nichetune.engine.core.threads import thread_count
from nichetune.engine.methods.base import Candidate, Method
from nichetune.engine.samples.samples import Samples

_MEGABYTES_FOR_THREADS = 8_000
_COPIES_OF_VALUES = 10
_COPIES_OF_FEATURES = 2


def threads_that_fit(method: Method[Any], candidates: Sequence[Candidate], samples: Samples) -> int:
    """How many fits to run at once. Refuses a job of which even one would not fit."""
    remedy = tr("Use fewer feature classes or multipliers.")
    limits.require_at_most(len(candidates), limits.MAX_CANDIDATES, tr("candidates"), remedy)
    n_records, width = len(samples.records), len(samples.predictors)
    features = method.values_per_point(candidates, width)
    a_point = _COPIES_OF_VALUES * width + _COPIES_OF_FEATURES * features
    values = a_point * (n_records + len(samples.background)) + len(candidates) * n_records
    megabytes = int(8 * values / 1e6) + 1
    limits.require_at_most(
        megabytes,
        limits.MAX_FIT_MEGABYTES,
        tr("megabytes of memory for a fit, by estimate"),
        tr("Use fewer background points, predictors or feature classes."),
    )
    return max(1, min(thread_count(), _MEGABYTES_FOR_THREADS // megabytes))
