"""The apostrophe that keeps text in a CSV file from running as a formula in a spreadsheet."""

import re

from nichetune.engine.core.numerals import NUMBER

# A spreadsheet that expects semicolons or tabs starts a new cell at each, even in quoted text.
_CELL_START = r"(?:^|(?<=[;\t\r\n]))"
_FORMULA = rf"""(?=[\s"']{{0,99}}(?:[=@＝＠＋－]|(?!{NUMBER.pattern} *(?:[;\t\r\n]|\Z))[-+]))"""
_UNGUARDED = re.compile(_CELL_START + _FORMULA)
_GUARD = re.compile(_CELL_START + "'" + _FORMULA)
_SIGN = re.compile("[-+=@＝＠＋－]")


def guarded(text: str) -> str:
    """Text with an apostrophe wherever a formula would start. Signed numbers are left alone."""
    return _UNGUARDED.sub("'", text) if _SIGN.search(text) else text


def unguarded(text: str) -> str:
    """The inverse of `guarded`."""
    return _GUARD.sub("", text)
