"""The apostrophe that keeps text in a CSV file from running as a formula in a spreadsheet."""

import re

# A spreadsheet that expects semicolons or tabs starts a new cell at each, even in quoted text.
_CELL_START = r"(?:^|(?<=[;\t\r\n]))"
_NUMBER = r"[\d.,]+(?:[eE][-+]?\d+)? *(?:[;\t\r\n]|\Z)"
_FORMULA = rf"""(?=[\s"']{{0,99}}(?:[=@＝＠＋－]|[-+](?!{_NUMBER})))"""
_UNGUARDED = re.compile(_CELL_START + _FORMULA)
_GUARD = re.compile(_CELL_START + "'" + _FORMULA)
_SIGN = re.compile("[-+=@＝＠＋－]")


def guarded(text: str) -> str:
    """Text with an apostrophe wherever a formula would start. Signed numbers are left alone."""
    return _UNGUARDED.sub("'", text) if _SIGN.search(text) else text


def all_guarded(texts: list[str | None]) -> list[str | None]:
    """`guarded` of each text. One search clears them all, as it usually does."""
    if not _SIGN.search("".join(filter(None, texts))):
        return texts
    return [text and guarded(text) for text in texts]


def unguarded(text: str) -> str:
    """The inverse of `guarded`."""
    return _GUARD.sub("", text) if "'" in text else text
