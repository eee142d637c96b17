import numpy as np
import pytest

from nichetune.engine.core.errors import NicheTuneError
from nichetune.engine.data.tables import Table
from nichetune.engine.samples.field_values import read_field

DEGREES = np.linspace(5, 25, 50)


def read(records, background):
    return read_field("t", False, [Table("a", {"t": v.tolist()}) for v in (records, background)])


@pytest.mark.parametrize(("factor", "shift"), [(10, 0), (1, 273.15)])
def test_records_and_background_in_other_units_are_refused(factor, shift):
    for sides in (
        (DEGREES[20:40] * factor + shift, DEGREES),
        (DEGREES[20:40], DEGREES * factor + shift),
    ):
        with pytest.raises(NicheTuneError, match="other units"):
            read(*sides)


def test_records_that_merely_lie_outside_the_background_are_read():
    assert read(DEGREES + 60, DEGREES)[1][0].min() == 65
