"""What later algorithms found about a model: an independent test, null models and scenarios."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from nichetune.engine.core import citations as cite
from nichetune.engine.core.errors import user_error
from nichetune.engine.core.labels import label
from nichetune.engine.core.map_settings import ThresholdRule
from nichetune.engine.core.prose import prose, series
from nichetune.engine.core.text import listing, tr
from nichetune.engine.data.tables import Table, plain_column
from nichetune.engine.evaluation.scoring import metric
from nichetune.engine.methods.base import Caution
from nichetune.engine.report.page import number
from nichetune.engine.report.scenario_results import COLUMNS, Row, novelty_caution
from nichetune.engine.samples.history import result_steps
from nichetune.engine.store.tuned_model import TunedModel

if TYPE_CHECKING:  # a species' cautions need this module, but not matplotlib
    from nichetune.engine.report.sheet import Sheet

_TEXTS = ("species", "settings", "metric", "note", "scenario", "gcm", "ssp", "period", "dispersal")
_WEAK_AUC, _SIGNIFICANT = 0.7, 0.05


@dataclass(frozen=True)
class Result:
    """One model's rows of a table of results, and the settings of the run that made it."""

    rows: Sequence[Row]
    settings: Mapping[str, Any]


@dataclass(frozen=True)
class Results:
    """The results that a report was given."""

    evaluation: Result | None = None
    null_models: Result | None = None
    scenarios: Result | None = None


NO_RESULTS = Results()


def result_of(table: Table, algorithm: str, *models: TunedModel) -> Result:
    """Read what an algorithm found about the selected candidate of one of a model's forms."""
    model = models[0]
    names = {"table": table.name, "algorithm": algorithm, "species": model.species}
    runs = [step.settings for step in result_steps(table) if step.name == algorithm]
    if not runs:
        raise user_error(
            "{table} is not the main table of “{algorithm}” as it was written, so its model "
            "cannot be told. Give that table whole and unedited, with any .history.json file "
            "beside it, or make it again.",
            **names,
        )
    run = next((run for run in runs if run["species"] == model.species), None)
    if run is None:
        raise user_error(
            "{table} holds results for {others}, not for {species}. Give those of this model.",
            others=listing(run["species"] for run in runs),
            **names,
        )
    if run["model"] not in (each.identity for each in models):
        raise user_error(
            "{table} is from another model of {species}. Run “{algorithm}” on this one. With "
            "hidden records, scenarios must come from the hidden model file.",
            **names,
        )
    if run["candidate"] != model.selection.settings:
        raise user_error(
            "{table} is about the candidate {other}, but {name} is selected. Run “{algorithm}” "
            "on the selected one, or select the other with nichetune:selectmodel.",
            other=run["candidate"],
            name=model.selection.settings,
            **names,
        )
    if algorithm == "scenarios":  # a shapefile cuts these names
        table.require(*COLUMNS)
    columns = {
        name: table.texts(name) if name in _TEXTS else plain_column(table.numbers(name))
        for name in table.columns
    }
    rows = Table("", columns).rows()
    return Result(
        rows if len(runs) == 1 else [r for r in rows if r["species"] == model.species], run
    )


def _test_metrics(test: Result) -> dict[str, float]:
    """Without thresholds and their areas, which are the scores and ranks of single records."""
    titles = {
        "auc": tr("AUC against background"),
        "auc_pa": tr("AUC against absences"),
        "cbi": tr("Boyce index"),
        "proc_ratio": tr("Partial ROC ratio"),
        "cor": tr("Correlation with presence"),
        "or_10p": tr("Omission at the 10% training threshold"),
        "or_mtp": tr("Omission at the minimum training presence"),
        "tss_mss": tr("TSS at the training threshold of most sensitivity plus specificity"),
    }
    row = test.rows[0]
    return {title: row[name] for name, title in titles.items() if row.get(name) is not None}


def independent_data(test: Result | None) -> str:
    """The sites of the independent test."""
    if test is None:
        return ""
    row, shared = test.rows[0], test.settings["n_training_sites"]
    counts = {
        "n_present": tr("{n_present:,.0f} presences", **row),
        "n_absent": tr("{n_absent:,.0f} absences", **row),
        "n_backgr": tr("{n_backgr:,.0f} background points", **row),
    }
    sites = series([words for name, words in counts.items() if row[name]])
    if shared is None:
        overlap = tr("Whether any test site was also a training site is unknown.")
    elif shared:
        overlap = tr("Of the test sites, {count:,} were also training sites.", count=shared)
    else:
        overlap = tr("No test site was a training site.")
    return prose([tr("We tested the final model on {sites}.", sites=sites), overlap])


def independent_scores(test: Result | None) -> str:
    """Its metrics, as a list."""
    found = _test_metrics(test) if test else {}
    return "; ".join(f"{title} {number(value)}" for title, value in found.items())


def _tested(nulls: Result) -> dict[str, Mapping[str, Any]]:
    return {row["metric"]: row for row in nulls.rows if row["p_value"] is not None}


def _main_null(nulls: Result | None) -> Mapping[str, Any] | None:
    tested = _tested(nulls) if nulls else {}
    return tested.get("auc_val") or tested.get("auc_train")


def null_test(nulls: Result | None) -> str:
    """The null models, and how the AUC compares with theirs."""
    if nulls is None:
        return ""
    text = tr(
        "We compared the final settings with {iterations:,} null models, fitted to random points "
        "in place of the records ({source}).",
        source=cite.NULL_MODELS,
        **nulls.settings,
    )
    if (row := _main_null(nulls)) is None:
        return text
    found = tr(
        "{title} was {observed:.3f}, against a null mean of {null_mean:.3f} (p = {p_value:.2g}).",
        title=metric(row["metric"]).title,
        **row,
    )
    return prose([text, found])


def distinct(result: Result | None, column: str) -> list[str]:
    """The values in a column of text."""
    return list(dict.fromkeys(row[column] for row in result.rows if row[column])) if result else []


def scenario_list(scenarios: Result | None) -> str:
    """The scenarios, by climate model, pathway and period where these are known."""
    if scenarios is None:
        return ""
    titles = {"gcm": tr("climate models"), "ssp": tr("pathways"), "period": tr("periods")}
    parts = [
        f"{title}: {series(v)}" for c, title in titles.items() if (v := distinct(scenarios, c))
    ]
    names = distinct(scenarios, "scenario")
    if others := {row["scenario"]: 0 for row in scenarios.rows if not any(map(row.get, titles))}:
        parts.append(listing(others))
    if len(names) == 1:
        return tr("We projected the model to one scenario ({kinds}).", kinds="; ".join(parts))
    return tr(
        "We projected the model to {count} scenarios ({kinds}).",
        count=len(names),
        kinds="; ".join(parts),
    )


def projected_area(scenarios: Result | None) -> str:
    """Where the ranges were measured."""
    return {
        "rasters": tr("The projections covered the whole rasters."),
        "calibration": tr("The projections covered only an area drawn around the records."),
        "given": tr("The projections covered an area that we chose."),
    }.get(scenarios.settings.get("area", "") if scenarios else "", "")


def threshold(scenarios: Result | None) -> str:
    """What made suitability into ranges."""
    rule = scenarios.settings.get("threshold") if scenarios else None
    if rule is None:
        return ""
    words = f"“{label(ThresholdRule(rule))}”" if isinstance(rule, str) else f"{rule:g}"
    return tr("One threshold, {rule}, gave today's range and each scenario's.", rule=words)


def clamping(scenarios: Result | None) -> str:
    """Whether the projections extrapolate."""
    if scenarios is None or "clamp" not in scenarios.settings:
        return ""
    if scenarios.settings["clamp"]:
        return tr("Projections were clamped to the training range.")
    return tr("Projections were not clamped.")


def _dispersal(scenarios: Result, name: str) -> str:
    if name == "limited" and (distance := scenarios.settings.get("dispersal_distance")):
        return tr("dispersal up to {distance:,.10g} m", distance=distance)
    words = {"unlimited": tr("unlimited dispersal"), "none": tr("no dispersal")}
    return words.get(name, tr("limited dispersal"))


def _span(rows: Sequence[Mapping[str, Any]], column: str, spec: str) -> str:
    values = [row[column] for row in rows if row[column] is not None]
    low, high = (f"{number(end(values, default=None), spec)}%" for end in (min, max))
    return low if low == high else tr("{low} to {high}", low=low, high=high)


def range_changes(scenarios: Result | None) -> str:
    """The span of the net changes under each assumption."""
    if scenarios is None or not (rows := [r for r in scenarios.rows if r["area_now_km2"]]):
        return ""
    changes = [
        tr(
            "by {span} with {dispersal}",
            span=_span([row for row in rows if row["dispersal"] == name], "net_percent", "+.1f"),
            dispersal=_dispersal(scenarios, name),
        )
        for name in dict.fromkeys(row["dispersal"] for row in rows)
    ]
    return tr("The range changed {changes}.", changes=series(changes))


def novelty(scenarios: Result | None) -> str:
    """How much of the ranges rests on extrapolation."""
    if scenarios is None or all(row["novel_percent"] is None for row in scenarios.rows):
        return ""
    return tr(
        "Conditions were novel (MESS below 0) in {span} of today's and the projected range.",
        span=_span(scenarios.rows, "novel_percent", ".1f"),
    )


def results_text(results: Results) -> str:
    """The methods text on all of them."""
    scores = independent_scores(results.evaluation)
    steps = (scenario_list, projected_area, clamping, threshold, range_changes, novelty)
    return prose(
        [
            null_test(results.null_models),
            independent_data(results.evaluation),
            tr("The test gave: {scores}.", scores=scores) if scores else "",
            *(step(results.scenarios) for step in steps),
        ]
    )


def result_cautions(results: Results) -> Iterator[Caution]:
    """What in them should give a reader pause."""
    if (row := _main_null(results.null_models)) and row["p_value"] > _SIGNIFICANT:
        yield (
            tr("The model is not shown to beat null models."),
            tr("Its AUC has p = {p_value:.2g} against {n_null:,.0f} of them.", **row),
        )
    if test := results.evaluation:
        aucs = [auc for auc in map(test.rows[0].get, ("auc_pa", "auc")) if auc is not None]
        if aucs and aucs[0] < _WEAK_AUC:
            yield (
                tr("The model does poorly on the test sites."),
                tr("Its AUC there is {auc:.2f}, where chance gives 0.5.", auc=aucs[0]),
            )
        if count := test.settings["n_training_sites"]:
            yield (
                tr("The test is not independent."),
                tr("Of the test sites, {count:,} were also training sites.", count=count),
            )
    if caution := novelty_caution(results.scenarios.rows if results.scenarios else ()):
        yield tr("Some projections rest on novel conditions."), caution


def add_results(sheet: "Sheet", results: Results) -> None:
    """A section for each result."""
    if nulls := results.null_models:
        sheet.section("nulls", tr("Null models"))
        sheet.say(null_test(nulls))
        headers = {"metric": "", "observed": tr("Model"), "null_mean": tr("Null mean")}
        headers |= {"null_sd": tr("Null SD"), "p_value": "p"}
        rows = ({**row, "metric": metric(name).title} for name, row in _tested(nulls).items())
        title = tr("The selected settings against null models")
        sheet.table(Table.from_rows(title, list(headers), rows), headers=headers)
    if test := results.evaluation:
        sheet.section("test", tr("Test"))
        sheet.say(independent_data(test))
        scores = _test_metrics(test)
        columns = {"": list(scores), tr("Value"): list(scores.values())}
        sheet.table(Table(tr("Scores on the test sites"), columns))  # type: ignore[arg-type]
    if scenarios := results.scenarios:
        _add_scenarios(sheet, scenarios)


def _add_scenarios(sheet: "Sheet", scenarios: Result) -> None:
    from nichetune.engine.report.scenario_page import add_change_plot, add_means, by_group

    sheet.section("scenarios", tr("Scenarios"))
    sheet.say(*(step(scenarios) for step in (projected_area, threshold, range_changes, novelty)))
    add_change_plot(sheet, by_group(scenarios.rows), "change")
    add_means(sheet, scenarios.rows)
