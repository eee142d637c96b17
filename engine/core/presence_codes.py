"""How tables write presence and absence."""

import re
from collections import Counter

from nichetune.engine.core.column_names import bare

UNFIT = -1.0
"""The state of a value that is no code."""
_AMOUNT = re.compile(r"[<>~]?\d+([.,]\d+)?(-\d+|\+)?")
_CODES = tuple(
    (frozenset(present.split()), frozenset(absent.split()))
    for present, absent in (
        ("y yes s si sim o oui j ja tak да 是 有", "n no nao non nein nee nej nie нет 否 无 無"),
        ("t true v verdadero verdadeiro vrai wahr", "f false falso faux falsch"),
        (
            "p present presence presente presencia presenca presenza pres occurrence occ common "
            "rare irregular anwesend vorhanden aanwezig",
            "a absent absence ausente ausencia assente assenza abs pseudoabsence pseudoausencia "
            "trueabsence notpresent background bg abwesend nichtvorhanden afwezig",
        ),
        (
            "d detected detection detectado found seen observed occupied positive positivo pos "
            "recorded caught used",
            "nd notdetected nondetected nondetection undetected nodetectado notfound notseen "
            "notobserved unoccupied negative negativo neg notrecorded notcaught unused available",
        ),
        ("x +", "- 0"),
    )
)
"""Words for presence and for absence, in the sets that are used together."""
_UNKNOWN = frozenset(("?", "unknown", "uncertain", "doubtful", "notsurveyed", "nodata"))
_PLAIN = re.compile(r"(pseudo)?(pre|ab|au)sen(te?|ces?|cias?|cas?)|background")
"""One such word marks a column of few values, whatever the others are."""


def _code(text: str) -> str:
    return bare(text) if any(map(str.isalpha, text)) else text


def state_of(text: str, amounts: bool = False) -> float:
    """1 for a presence and 0 for an absence. Only `amounts` may have fractions."""
    if _AMOUNT.fullmatch(text) and (amounts or not re.search(r"[.,]\d*[1-9]", text)):
        return float(bool(re.search("[1-9]", text)))
    for present, absent in _CODES:
        if _code(text) in present | absent:
            return float(_code(text) in present)
    return UNFIT


def are_codes(values: Counter[str], amounts: bool = False) -> bool:
    """Whether values look like both presences and absences, allowing for a few slips."""
    values = Counter({text: n for text, n in values.items() if _code(text) not in _UNKNOWN})
    if 1 < len(values) < 6 and any(_PLAIN.fullmatch(_code(text)) for text in values):
        return len(set(map(state_of, values))) > 1
    if all(_AMOUNT.fullmatch(text) and state_of(text, amounts) != UNFIT for text in values):
        zeros = sum(count for text, count in values.items() if not state_of(text, amounts))
        small = sum(count for text, count in values.items() if len(text) == 1) - zeros
        digits = {re.sub(r"[.,]0+$", "", text).lstrip("0") for text in values}
        is_index = set(values) == set(map(str, range(len(values))))
        is_sparse = zeros == max(values.values(), default=0) and 5 * zeros >= values.total()
        are_counts = amounts or (is_sparse and 3 * small >= values.total() - zeros)
        are_counts &= zeros > 2 or (amounts and not is_index)
        return 0 < zeros < values.total() and (digits == {"", "1"} or are_counts)
    for sides in (({"1"}, {"0", "-1"}), *_CODES):
        counts = [sum(n for text, n in values.items() if _code(text) in side) for side in sides]
        if min(counts) and sum(counts) >= 0.9 * values.total():
            return True
    return False
