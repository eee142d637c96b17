from concurrent.futures import ThreadPoolExecutor
from xml.etree import ElementTree

import matplotlib as mpl
import pytest

from nichetune.engine.core.errors import NicheTuneError
from nichetune.engine.report import figures

HOSTILE = '<script>"x" & $\\frac{$</script>'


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
