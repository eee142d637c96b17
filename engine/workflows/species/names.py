"""File names for species and scenarios."""

import hashlib
import re
import unicodedata

_LONGEST = 48
_WINDOWS_DEVICE = re.compile(r"con|prn|aux|nul|(com|lpt)\d")
# Each of these names can be told from its file name in any letter case, so none can collide.
_USUAL = re.compile(r"[A-Z][a-z]+( [a-z0-9]+)+|[a-z0-9]+")


def safe_name(name: str) -> str:
    """A folder name that is valid on Windows and no other name's, even where case is ignored.

    “Abies alba” becomes Abies_alba and a code such as awt01 stays; any other name also gets a
    fingerprint of its exact spelling. The result depends on this name alone.
    """
    if _USUAL.fullmatch(name) and len(name) <= _LONGEST and not _WINDOWS_DEVICE.fullmatch(name):
        return name.replace(" ", "_")
    mark = hashlib.sha256(name.encode("utf-8", "surrogatepass")).hexdigest()[:12]
    return f"{_plain_letters(name) or 'species'}-{mark}"


def projection_file(scenario: str) -> str:
    """The name of a scenario's map."""
    return f"projection_{_plain_letters(scenario)}.tif"


def _plain_letters(name: str) -> str:
    """The start of a name without accents, and with one underscore for any other signs."""
    bare = "".join(c for c in unicodedata.normalize("NFKD", name) if not unicodedata.combining(c))
    return "_".join(re.findall("[A-Za-z0-9]+", bare))[:_LONGEST]
