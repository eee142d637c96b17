"""The lists that users type: feature classes and multipliers."""

from collections.abc import Iterable
from itertools import combinations

from nichetune.engine.core import limits
from nichetune.engine.core.errors import user_error
from nichetune.engine.core.numerals import NUMBER
from nichetune.engine.core.text import tr

FEATURE_LETTERS = "LQHPT"
CLASS_SETS = tuple(
    "".join(letters) for size in range(1, 6) for letters in combinations(FEATURE_LETTERS, size)
)
MIN_MULTIPLIER, MAX_MULTIPLIER = 0.001, 1000.0

_OTHER_KEYBOARDS = str.maketrans("，；．\u2212", ",;.-", "\ufeff\u200b")


def split_list(typed: str | Iterable[object]) -> list[str]:
    """Split at commas, or at semicolons when there is one, which frees the comma for decimals."""
    texts = [typed] if isinstance(typed, str) else [str(item) for item in typed]
    texts = [text.translate(_OTHER_KEYBOARDS) for text in texts]
    parts = (part for text in texts for part in text.split(";" if ";" in text else ","))
    return [part.strip() for part in parts if part.strip()]


def parse_class_sets(typed: str | Iterable[object]) -> tuple[str, ...]:
    """Read class sets in any case and order of letters, and drop repeats."""
    found = []
    for name in (word for part in split_list(typed) for word in part.split(",") if word.strip()):
        letters = name.strip().upper()
        canonical = "".join(letter for letter in FEATURE_LETTERS if letter in letters)
        if len(canonical) != len(letters):
            raise user_error(
                "Unknown feature class set “{name}”. Spell each set with the letters L, Q, H, "
                "P and T, once each, and put commas between sets: L,LQ,LQH.",
                name=name,
            )
        found.append(canonical)
    if not found:
        raise user_error("No feature classes are given. Give at least one set, such as LQ.")
    return tuple(dict.fromkeys(found))


def parse_numbers(typed: str | Iterable[object], what: str) -> tuple[float, ...]:
    """Read a list of numbers, in rising order and without repeats; `what` names it in errors."""
    parts = split_list(typed)
    if not parts:
        raise user_error("No {what} are given. Give at least one number.", what=what)
    limits.require_at_most(len(parts), limits.MAX_LISTED, what, tr("Give fewer of them."))
    for part in parts:
        if not NUMBER.fullmatch(part):
            raise user_error(
                "Cannot read “{text}” as one of the {what}. Write numbers like 0.5,1,2 or, "
                "with decimal commas, like 0,5; 1; 2.",
                text=part,
                what=what,
            )
    return tuple(sorted({float(part.replace(",", ".")) for part in parts}))


def parse_multipliers(typed: str | Iterable[object]) -> tuple[float, ...]:
    """Read regularisation multipliers."""
    multipliers = parse_numbers(typed, tr("multipliers"))
    for value in multipliers:
        if not MIN_MULTIPLIER <= value <= MAX_MULTIPLIER:
            raise user_error(
                "A multiplier of {value:g} cannot be used: each must be above 0, from {low:g} "
                "to {high:g}. Write them like 0.5,1,2 or, with decimal commas, like 0,5; 1; 2.",
                value=value,
                low=MIN_MULTIPLIER,
                high=MAX_MULTIPLIER,
            )
    return multipliers
