"""The long matrix products of fits and predictions, with or without BLAS.

Some Windows builds of numpy have no BLAS. Their `dot` is a plain loop, at half `einsum`'s speed.
"""

import numpy as np

from nichetune.engine.core.arrays import Floats

# numpy describes its build from version 1.26, and leaves out whatever is false.
_BUILD = getattr(np.__config__, "CONFIG", {}).get("Build Dependencies", {})
_HAS_BLAS = not _BUILD or "found" in _BUILD.get("blas", {})
_KERNEL_ROWS = 4


def product(a: Floats, b: Floats) -> Floats:
    """`a @ b`, for vectors and matrices."""
    if not _HAS_BLAS:
        return np.einsum(f"{'ik'[-a.ndim :]},{'kj'[: b.ndim]}", a, b)
    # `dot` copies a slice of columns, and `@` holds Python's lock if the result is small.
    return a.dot(b) if b.flags.forc else a @ b


def gram(values: Floats, scale: Floats | float = 1.0) -> Floats:
    """The product of every two rows, once each column is multiplied by its scale."""
    count = len(values)
    # BLAS is quicker with rows of zeros that fill its last kernel.
    scaled = np.empty((count + -count % _KERNEL_ROWS, values.shape[1]))
    np.multiply(values, scale, out=scaled[:count])
    if _HAS_BLAS:
        scaled[count:] = 0.0
        return scaled.dot(scaled.T)[:count, :count]
    result = np.empty((count, count))
    for row in range(count):
        result[row, row:] = result[row:, row] = product(scaled[row:count], scaled[row])
    return result
