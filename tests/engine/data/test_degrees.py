import numpy as np
import pytest

from nichetune.engine.core.errors import NicheTuneError
from nichetune.engine.data.table_reader import read_table

SOUTH = -(20 + 55 / 60 + 3.3 / 3600)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("20°55'03.3\"S", SOUTH),
        ("20º 55′ 03,3″ s", SOUTH),
        ("S 20° 55’ 3.3''", SOUTH),
        ("-20:55:03.3", SOUTH),
        ("- 20 55 03.3", SOUTH),
        ("20d55m03.3s S", SOUTH),
        ("20\ufffd55'03.3\"S", SOUTH),
        ("20d55m03.3s", -SOUTH),
        ("20 54.5 S", -(20 + 54.5 / 60)),
        ("2°30", 2.5),
        ("\u22120°30'", -0.5),
        ("-20.5 S", -20.5),
        ("20,500°N", 20.5),
        ("- 20.917574", -20.917574),
    ],
)
def test_a_typed_latitude(text, expected):
    found = read_table({"lat": [text, "", "NA", "-1.5"]}).degrees("lat", "NS")
    assert found == pytest.approx([expected, np.nan, np.nan, -1.5], abs=1e-12, nan_ok=True)


def test_random_longitudes_come_back():
    seconds = np.random.default_rng(0).integers(-648_000, 648_000, 500)
    texts = [
        f"{abs(s) // 3600}°{abs(s) // 60 % 60}'{abs(s) % 60}\"{'EW'[int(s < 0)]}" for s in seconds
    ]
    table = read_table({"x": texts, "y": ["1.5"] * 500})
    assert table.degrees("x", "EW") == pytest.approx(seconds / 3600, abs=1e-12)
    assert (table.is_in_degrees("x"), table.is_in_degrees("y")) == (True, False)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("47°30'W", "N or S"),
        ("N 20 S", "N or S"),
        ("20 O", "some languages"),
        ("-20°30'N", "disagree"),
        ("+20 S", "disagree"),
        ("20°60'S", "below 60"),
        ("20.5°30'S", "below 60"),
        ("91 S", "below 60"),
        ("-20 54", "below 60"),
        ("20°30'", "no hemisphere letter"),
        ("20.5", "no hemisphere letter"),
        ('20°30"S', "not a number"),
        ("20d55m03S", "not a number"),
        ("\ufffd20°30'", "set ENCODING"),
    ],
)
def test_an_unclear_latitude_is_refused_by_row_and_column(text, cause):
    with pytest.raises(NicheTuneError, match=f"row 2, column lat: .*{cause}"):
        read_table({"lat": ["10°15'S", text]}).degrees("lat", "NS")
