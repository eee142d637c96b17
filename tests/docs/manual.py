"""The manual's pages, and their fenced blocks."""

import re
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[2]
BLOCK = re.compile(r"^( *)```(\w*)\n(.*?)^\1```$", re.MULTILINE | re.DOTALL)
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def each(pages):
    """Run a test once for each of these pages."""
    return pytest.mark.parametrize("page", pages, ids=lambda page: page.name)


def documented_names(page=ROOT / "docs/scripting.md"):
    """The module, within nichetune.engine, of each Python name in a page's tables."""
    row = r"^\| `([a-z_.]+\.[a-z_]+)` \| ([^|]+) \|"
    rows = re.findall(row, page.read_text("utf-8"), re.MULTILINE)
    return {name: module for module, cell in rows for name in re.findall(r"`(\w+)", cell)}
