"""The manual's pages, and their fenced blocks."""

import re
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[2]
BLOCK = re.compile(r"^( *)```(\w*)\n(.*?)^\1```$", re.MULTILINE | re.DOTALL)
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
RELEASED = sorted(Path(__file__).with_name("released").glob("*.md"))
"""The examples and Python names of the manual of 0.1.0, which must keep working as they are."""


def each(pages):
    """Run a test once for each of these pages."""
    return pytest.mark.parametrize(
        "page", pages, ids=lambda page: page.relative_to(ROOT).as_posix()
    )


def documented_names(page=ROOT / "docs/scripting.md"):
    """The module, within nichetune.engine, of each name in the first column of a page's tables."""
    rows = re.findall(
        r"^\| ([^|]+) \|.* `(\w+\.[\w.]+)` \|$", page.read_text("utf-8"), re.MULTILINE
    )
    return {name: module for cell, module in rows for name in re.findall(r"`(\w+)", cell)}
