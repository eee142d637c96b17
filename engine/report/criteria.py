"""The report on an experiment that compares selection criteria."""

from collections.abc import Iterable, Mapping
from typing import Any

from nichetune.engine.core.experiment import Criterion
from nichetune.engine.core.files import PathLike
from nichetune.engine.core.progress import LOGGED, Progress
from nichetune.engine.core.text import listing, tr
from nichetune.engine.data.tables import Table
from nichetune.engine.report import criteria_figures as drawings
from nichetune.engine.report import page
from nichetune.engine.report.figures import embed
from nichetune.engine.simulation.findings import Comparison

_FEW_TRIALS = 30
_SMALLEST_P = 1e-5
_P_VALUES = ("p", "p_few", "p_many")
_SLOPES = ("slope", "slope_few", "slope_many")
_FORMATS = {
    **dict.fromkeys(_P_VALUES, ".2g"),
    **dict.fromkeys(_SLOPES, "+.2f"),
    **{criterion.value: ".2f" for criterion in Criterion},
    "extra_coefs": "+.1f",
    "chi_square": ".1f",
    "mean_few": "+.3f",
    "mean_many": "+.3f",
}


def write_comparison(comparison: Comparison, path: PathLike, progress: Progress = LOGGED) -> None:
    """Write the experiment's figures and tests as one self-contained HTML page."""
    title = tr("Selection criteria against a known truth: {subject}", subject=comparison.subject)
    blocks = [page.heading(title, 1)]
    sections = (_opening, _criteria, _friedman, _complexity, _outnumbered, _breadth, _method)
    for done, section in enumerate(sections):
        progress.advance(done / len(sections))
        blocks += section(comparison)
    page.write_page(path, title, *blocks)


def _table(rows: Iterable[Mapping[str, Any]], caption: str, **headers: str) -> page.Html:
    """A table that starts with the sample size. Slopes are shown in thousandths."""
    names = drawings.score_names()

    def shown(key: str, value: Any) -> Any:
        if key in ("score", "bias"):
            return names[value].replace(" ", "\N{NO-BREAK SPACE}")
        if key == "criterion":
            return Criterion(value).label
        if key in _P_VALUES and value < _SMALLEST_P:
            return f"< {_SMALLEST_P:.5f}"
        return 1000 * value if key in _SLOPES else value

    headers = {"n": tr("Records"), **headers}
    cells = ({key: shown(key, value) for key, value in row.items()} for row in rows)
    table = Table.from_rows("", list(headers), cells)
    return page.table(table, caption, headers=headers, formats=_FORMATS)


def _opening(comparison: Comparison) -> list[page.Html]:
    counts = tr(
        "Truths: {truths:,}. Flat truths left out: {flat:,}. Trials: {trials:,}. Fits: {fits:,}.",
        truths=comparison.trials.n_truths,
        flat=comparison.trials.flat_truths,
        trials=comparison.n_trials,
        fits=len(comparison.fits),
    )
    cautions = comparison.cautions()
    if (fewest := min(comparison.summary.columns["trials"])) < _FEW_TRIALS:
        cautions.append(
            tr(
                "There are few trials at each sample size ({count}), so small differences may be "
                "chance. See the Friedman test, and raise REPLICATES before you rely on them.",
                count=fewest,
            )
        )
    return [
        page.element("div", page.bullets(comparison.verdicts()), class_="lead"),
        page.paragraph(counts, " ", comparison.landscape),
        *(page.element("p", caution, class_="caution") for caution in cautions),
    ]


def _criteria(comparison: Comparison) -> list[page.Html]:
    names = drawings.score_names()
    return [
        page.heading(tr("Which criterion chooses best?")),
        embed(
            drawings.criteria_figure(comparison),
            tr(
                "The chosen models, as in Warren and Seifert's Figure 2. Panel A has their "
                "coefficients less the truth's. In the others, 0 is a trial's worst candidate and "
                "1 its best. Points are means, and bars run from the 10th to the 90th percentile."
            ),
            description=tr("Each criterion's scores at each sample size"),
        ),
        _table(
            comparison.summary.rows(),
            tr("Mean scores of the chosen models. I, RR and M are 1 for a perfect match."),
            criterion=tr("Criterion"),
            **{name: names[name] for name in (*comparison.scores, "extra_coefs")},
            trials=tr("Trials"),
        ),
    ]


def _friedman(comparison: Comparison) -> list[page.Html]:
    tests = list(comparison.friedman_tests())
    compared = [c for c in Criterion if any(c.value in test for test in tests)]
    return [
        page.heading(tr("Do the criteria differ? Friedman test")),
        _table(
            tests,
            tr(
                "The test of no difference, and each criterion's mean rank within trials, where 1 "
                "is best. Extra coefficients are ranked by their distance from 0. There is no "
                "test where the criteria tie in every trial."
            ),
            score=tr("Score"),
            chi_square="χ²",
            p=tr("P"),
            **{criterion.value: criterion.label for criterion in compared},
        ),
    ]


def _complexity(comparison: Comparison) -> list[page.Html]:
    return [
        page.heading(tr("Too few coefficients, or too many?")),
        embed(
            drawings.complexity_figure(comparison),
            tr(
                "Every fit's scores, as in Warren and Seifert's Figure 1. Darker is better, on "
                "each panel's own scale. Fits above the dashed line have more coefficients than "
                "their truth. Fits at one point are averaged."
            ),
            description=tr("Scores against the true and the fitted number of coefficients"),
        ),
        _table(
            comparison.slopes(),
            tr(
                "The change in a score, in thousandths, with each missing and each extra "
                "coefficient. The last P tests that the two slopes are equal (analysis of "
                "covariance). Truths with more coefficients than training records are left out. "
                "Fits of one trial share their records, so these P values are too small."
            ),
            score=tr("Score"),
            fits_few=tr("Fits with too few"),
            slope_few=tr("Slope"),
            p_few=tr("P"),
            fits_many=tr("Fits with too many"),
            slope_many=tr("Slope"),
            p_many=tr("P"),
            p=tr("P of equal slopes"),
        ),
    ]


def _outnumbered(comparison: Comparison) -> list[page.Html]:
    heading = page.heading(tr("Truths with more coefficients than records"))
    if not (rows := list(comparison.outnumbered_truths())):
        return [
            heading,
            page.paragraph(tr("No truth has more coefficients than a fit has records.")),
        ]
    return [
        heading,
        _table(
            rows,
            tr(
                "Mean scores of fits that are simpler than such a truth, and of the others. The "
                "slope is the change, in thousandths, with each further coefficient of the fit: "
                "it is negative if simpler fits do better."
            ),
            score=tr("Score"),
            trials=tr("Trials"),
            simpler=tr("Simpler fits"),
            mean_simpler=tr("Mean"),
            others=tr("Other fits"),
            mean_others=tr("Mean"),
            slope=tr("Slope"),
            p=tr("P"),
        ),
    ]


def _breadth(comparison: Comparison) -> list[page.Html]:
    return [
        page.heading(tr("Bias in niche breadth")),
        embed(
            drawings.breadth_figure(comparison),
            tr(
                "Each fit's Levins' breadth less its truth's. Above 0, the fit spreads suitability "
                "too widely. Any orange points have truths with more coefficients than records."
            ),
            description=tr("The bias in breadth against extra coefficients"),
        ),
        _table(
            comparison.breadth_trends(),
            tr(
                "The mean bias of fits with too few and too many coefficients, and its change, in "
                "thousandths, with each further coefficient. Truths with more coefficients than "
                "training records are left out."
            ),
            bias=tr("Bias in"),
            mean_few=tr("Too few"),
            mean_many=tr("Too many"),
            slope=tr("Slope"),
            p=tr("P"),
        ),
    ]


def _method(comparison: Comparison) -> list[page.Html]:
    design, usual = comparison.experiment, tr("Maxent's default for the number of records")

    def numbers(values: Iterable[float]) -> str:
        return listing((f"{value:g}" for value in values), most=50)

    facts = [
        tr(
            "Truths are Maxent fits to the real records at multipliers {multipliers} (classes: "
            "{classes}).",
            multipliers=numbers(design.truth_multipliers),
            classes=listing(design.truth_classes) or usual,
        ),
        tr(
            "A trial draws records from one truth, with replacement, in proportion to its raw "
            "output (sizes: {sizes}; replicates: {replicates}), and withholds {percent:g}%.",
            sizes=numbers(design.sample_sizes),
            replicates=design.replicates,
            percent=design.test_percent,
        ),
        tr(
            "Candidates are fitted at multipliers {multipliers} (classes: {classes}) against up "
            "to {count:,} random cells, with samples not added to the background. The likelihood "
            "uses training and test records. Fits without coefficients are left out.",
            multipliers=numbers(design.multipliers),
            classes=listing(design.feature_classes) or usual,
            count=design.n_background,
        ),
        tr(
            "I is Warren's overlap of a fit's raw output with the truth's. RR is the chance that "
            "both rank two cells alike. M is 1 less half the summed differences in their shares "
            "of permutation importance. Predictions are clamped."
        ),
        tr(
            "Every truth is a Maxent model and is sampled without bias, which real species are "
            "not. The experiment shows what the criteria can do at best."
        ),
    ]
    if design.block_folds:
        facts.append(
            tr("Block criteria cross-validate on four blocks of all of a trial's records.")
        )
    if len(drawn := drawings.drawn_sizes(comparison)) < len(comparison.sizes):
        facts.append(tr("The figures show only these sizes: {sizes}.", sizes=numbers(drawn)))
    source = (
        "Warren, D. L. and Seifert, S. N. (2011). Ecological niche modeling in Maxent: the "
        "importance of model complexity and the performance of model selection criteria. "
        "Ecological Applications 21: 335–342."
    )
    return [page.heading(tr("Method")), page.bullets(facts), page.paragraph(source, quiet=True)]
