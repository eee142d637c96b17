"""The words that a report's sections share."""

from collections.abc import Iterable, Sequence

from nichetune.engine.core.settings import Rule
from nichetune.engine.core.text import tr
from nichetune.engine.evaluation.outcomes import Outcome
from nichetune.engine.methods.base import Candidate
from nichetune.engine.report.page import number
from nichetune.engine.store.tuned_model import TunedModel

FORMATS = {"ncoef": ".0f", "aicc": ".1f", "delta_aicc": ".1f", "delta_bic": ".1f", "rm": "g"}
"""The formats of the scores that are not shown to three decimals."""


def prose(sentences: Iterable[str]) -> str:
    """Those sentences that are not empty, as one text."""
    return " ".join(filter(None, sentences))


def series(items: Sequence[str]) -> str:
    """A, B and C."""
    if len(items) < 2:
        return "".join(items)
    return tr("{items} and {last}", items=", ".join(items[:-1]), last=items[-1])


def shortened(name: str, most: int) -> str:
    """A name on one line, cut in the middle if a figure has no room for it."""
    name = " ".join(name.split())
    return name if len(name) <= most else f"{name[: most // 2]}…{name[-((most - 1) // 2) :]}"


def metric_title(name: str) -> str:
    """A score's title in a table or a figure."""
    return {
        "ncoef": tr("Coefficients"),
        "aicc": "AICc",
        "delta_aicc": "ΔAICc",
        "delta_bic": "ΔBIC",
        "gain": tr("Training gain"),
        "auc_train": tr("Training AUC"),
        "auc_val": tr("Validation AUC"),
        "auc_diff": tr("AUC difference"),
        "or_mtp": tr("Minimum-presence omission"),
        "or_10p": tr("10% omission"),
        "cbi_val": tr("Boyce index"),
    }[name.removesuffix("_avg")]


def score_text(outcome: Outcome, name: str) -> str:
    """A score, or a validation metric's mean ± its standard deviation over the folds."""
    scores = outcome.scores
    mean = number(scores.get(name, scores.get(f"{name}_avg")), FORMATS.get(name, ".3f"))
    return f"{mean} ± {scores[f'{name}_sd']:.3f}" if f"{name}_sd" in scores else mean


def is_envelope(model: TunedModel) -> bool:
    """Whether the model is a niche envelope, which has a score of its own and no clamping."""
    return model.settings.tuning.method == "elapid_envelope"


def percentile_range(candidate: Candidate) -> str:
    """The percentiles that an envelope spans, such as 5–95; "" for another kind of candidate."""
    kind, _, ends = candidate.settings.partition(".")
    return ends.replace("_", "–") if kind == "percentiles" else ""


def short_name(candidate: Candidate) -> str:
    """A candidate in a title or a table."""
    if ends := percentile_range(candidate):
        return tr("percentiles {ends}", ends=ends)
    if candidate.fc is None or candidate.rm is None:
        return candidate.settings
    return tr("{classes}, multiplier {rm:g}", classes=candidate.fc, rm=candidate.rm)


def class_names(letters: Iterable[str]) -> list[str]:
    """The names of feature classes."""
    names = {
        "L": tr("linear"),
        "Q": tr("quadratic"),
        "H": tr("hinge"),
        "P": tr("product"),
        "T": tr("threshold"),
    }
    return [names[letter] for letter in letters]


def long_name(candidate: Candidate) -> str:
    """A candidate in a sentence."""
    if candidate.fc is None or candidate.rm is None:
        return short_name(candidate)
    return tr(
        "{names} features ({classes}) with a regularisation multiplier of {rm:g}",
        names=series(class_names(candidate.fc)),
        classes=candidate.fc,
        rm=candidate.rm,
    )


def criterion(rule: Rule) -> str:
    """What a rule looks for, as it follows "the candidate with"."""
    return {
        Rule.AICC: tr("the lowest AICc"),
        Rule.BIC: tr("the lowest BIC"),
        Rule.AUC_VAL: tr("the highest mean validation AUC"),
        Rule.AUC_DIFF: tr("the lowest mean difference between training and validation AUC"),
        Rule.AUC_TRAIN: tr("the highest training AUC"),
        Rule.OMISSION_THEN_AUC: tr(
            "the lowest mean 10% omission rate and, among equals, the highest mean validation AUC"
        ),
        Rule.OMISSION_THEN_BOYCE: tr(
            "the lowest mean 10% omission rate and, among equals, the highest mean Boyce index"
        ),
        Rule.DEFAULT_SETTINGS: tr("the default settings"),
    }[rule]
