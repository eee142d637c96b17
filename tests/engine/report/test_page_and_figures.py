from concurrent.futures import ThreadPoolExecutor
from xml.etree import ElementTree

import matplotlib as mpl
import numpy as np
import pytest

from nichetune.engine.core.errors import NicheTuneError
from nichetune.engine.data.tables import Table
from nichetune.engine.report import figures, page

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


def drawn(kind):
    with figures.new_figure(3, 2) as drawing:
        axes = drawing.subplots()
        axes.plot([0, 1], [1, 3])
        axes.set_title(HOSTILE)
    first = figures.figure_bytes(drawing, kind)
    assert figures.figure_bytes(drawing, kind) == first
    return first


@pytest.mark.parametrize("kind", ["svg", "png"])
def test_figures_are_the_same_from_any_thread_and_under_any_settings(kind):
    expected = drawn(kind)
    with mpl.rc_context({"font.size": 30, "axes.facecolor": "red"}):
        before = dict.copy(mpl.rcParams)
        with ThreadPoolExecutor(3) as pool:
            assert list(pool.map(drawn, [kind] * 3)) == [expected] * 3
        assert dict.copy(mpl.rcParams) == before


def test_text_in_a_figure_stays_text():
    assert HOSTILE in list(ElementTree.fromstring(drawn("svg")).itertext())


def test_a_figure_is_saved_as_its_name_says(tmp_path):
    with figures.new_figure(1, 1) as drawing:
        drawing.subplots()
    figures.save_figure(drawing, tmp_path / "a.PNG")
    assert (tmp_path / "a.PNG").read_bytes().startswith(b"\x89PNG")
    with pytest.raises(NicheTuneError, match=r"\.svg or \.png"):
        figures.save_figure(drawing, tmp_path / "a.bmp")
