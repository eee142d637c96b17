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
