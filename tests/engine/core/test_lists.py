import pytest

from nichetune.engine.core.errors import NicheTuneError
from nichetune.engine.core.lists import parse_class_sets, parse_multipliers


@pytest.mark.parametrize(
    "typed", ["0.5,1", " 1 , .5 ,", "0,5; 1", "0,5;1;1,0\r\n", "0.5，1", "5e-1,\xa01", [0.5, "1"]]
)
def test_multipliers_however_typed(typed):
    assert parse_multipliers(typed) == (0.5, 1)


@pytest.mark.parametrize("typed", ["", "0,5", "1 2", "1-4", "nan", "1e999", "-1", "0.5,1;2"])
def test_unclear_multipliers_are_refused(typed):
    with pytest.raises(NicheTuneError, match="multiplier"):
        parse_multipliers(typed)


@pytest.mark.parametrize("typed", ["L,LQH", " l ; hql ;", "L,LQH;l", ["l", "QLH"]])
def test_class_sets_however_typed(typed):
    assert parse_class_sets(typed) == ("L", "LQH")


@pytest.mark.parametrize("typed", ["", "LL", "L Q", "0", "linear"])
def test_unclear_class_sets_are_refused(typed):
    with pytest.raises(NicheTuneError, match="feature class"):
        parse_class_sets(typed)
