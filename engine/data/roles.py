"""What each column of a table of records means."""

import re
import unicodedata


def label_key(label: str) -> str:
    """The form in which class labels are compared: without case, spaces or Unicode variants."""
    words = unicodedata.normalize("NFKC", unicodedata.normalize("NFKC", label).casefold()).split()
    return re.sub(r"(?<!\d) | (?!\d)", "", " ".join(words))  # "1 2" is not "12"
