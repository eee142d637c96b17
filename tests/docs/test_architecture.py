"""docs/architecture.md against the source and the tests that follow its recipes."""

import re
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
PAGE = (ROOT / "docs" / "architecture.md").read_text(encoding="utf-8")


@pytest.mark.parametrize("heading", ["A method", "A metric", "A partition"])
def test_a_recipe_shows_the_lines_that_its_test_adds(heading):
    recipe = PAGE.split(f"\n### {heading}\n")[1].split("\n#")[0]
    (lines,) = re.findall(r"```text\n(.*?)```", recipe, re.DOTALL)
    (test,) = re.findall(r"`(tests/.*?)`", recipe)
    assert " ".join(lines.split()) in " ".join((ROOT / test).read_text(encoding="utf-8").split())


def test_the_table_lists_the_folders_of_the_engine():
    folders = {path.parent.name for path in ROOT.glob("engine/*/__init__.py")}
    assert set(re.findall(r"^\| `engine/(\w+)/`", PAGE, re.MULTILINE)) == folders


def test_every_module_that_it_names_exists():
    names = re.findall(r"`([\w/]+/\w+\.py)`", PAGE)
    assert len(names) > 10
    assert [n for n in names if not ((ROOT / n).exists() or (ROOT / "engine" / n).exists())] == []
