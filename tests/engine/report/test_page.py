import numpy as np
import pytest

from nichetune.engine.data.tables import Table
from nichetune.engine.report import page

HOSTILE = '<script>"x" & $\\frac{$</script>'


def test_text_is_escaped_wherever_it_goes(tmp_path):
    page.write_page(
        tmp_path / "a.html",
        HOSTILE,
        HOSTILE,
        page.heading(HOSTILE, anchor=HOSTILE),
        page.paragraph(page.strong(HOSTILE), page.link(HOSTILE, HOSTILE)),
        page.bullets([HOSTILE]),
        page.code(HOSTILE),
        page.figure("data:,", HOSTILE, HOSTILE),
        page.table(Table("t", {HOSTILE: [HOSTILE]}), HOSTILE),
    )
    text = (tmp_path / "a.html").read_text(encoding="utf-8")
    assert "<script" not in text
    assert text.count("&lt;script&gt;&quot;x&quot; &amp;") == 14


@pytest.mark.parametrize(
    ("value", "spec", "shown"),
    [
        (None, "", "–"),
        (float("nan"), ".1f", "–"),
        (np.int64(1200), "", "1200"),
        (-0.5, "", "−0.500"),
        (-0.0001, "", "0.000"),
        (2.25, "+.2f", "+2.25"),
        ("a-b", ".1f", "a-b"),
    ],
)
def test_numbers(value, spec, shown):
    assert page.number(value, spec) == shown
