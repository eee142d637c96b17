"""The report takes later results, but only those of its own model."""

from dataclasses import replace

import pytest

import nichetune as nt
from nichetune.engine.core.errors import NicheTuneError
from nichetune.engine.evaluation.selection import Selection
from nichetune.engine.workflows.scenarios import scenarios
from tests.engine.report.wording import SMALL, tuned
from tests.helpers import read_csv


@pytest.fixture(scope="module")
def small(study):
    return tuned(study)


@pytest.fixture(scope="module")
def results(small, example):
    evidence = nt.Evidence(example.survey, [example.climate, example.soil])
    test = nt.evaluate(small, evidence, sampling=nt.Sampling(small.species, n_background=500))
    return {"evaluation": test.results, "null_models": nt.null_models(small, iterations=5).summary}


def test_they_reach_the_page_the_methods_and_odmap_also_of_the_hidden_form(
    small, results, tmp_path
):
    files = {name: tmp_path / f"{name}.csv" for name in results}
    for name, path in files.items():
        nt.write_table(results[name], path)
    nt.report(small, tmp_path / "a.html", odmap=tmp_path / "o.csv", hide_records=True, **files)
    page = (tmp_path / "a.html").read_text(encoding="utf-8")
    odmap = {row["element"]: row["Value"] for row in read_csv(tmp_path / "o.csv")}
    (test,) = results["evaluation"].rows()
    null = next(row for row in results["null_models"].rows() if row["metric"] == "auc_val")
    for element, fact in (
        ("Test data", f"on {test['n_present']} presences, {test['n_absent']} absences and 500"),
        ("Performance on test data", f"AUC against absences {test['auc_pa']:.3f}"),
        ("Validation data", f"null mean of {null['null_mean']:.3f} (p = {null['p_value']:.2g})"),
    ):
        assert fact in page[page.index('id="methods"') :]
        assert fact in odmap[element]
    assert "doi:10.1111/jbi.13573" in page
    assert "not shown to beat null models" in page  # no p of five can be under 0.05


@pytest.mark.parametrize("name", ["evaluation", "null_models"])
def test_those_of_anything_else_are_refused(small, model, study, results, tmp_path, name):
    other = next(o for o in small.outcomes if o is not small.selected).candidate.settings
    table, swapped = results[name], next(t for n, t in results.items() if n != name)
    column = "auc" if name == "evaluation" else "p_value"
    for reported, given, said in (
        (tuned(study, "rara"), table, "for Virtualis montana, not for Virtualis rara"),
        (model, table, "another model of Virtualis montana"),
        (replace(small, selection=Selection(other, None, None)), table, f"but {other} is selected"),
        (small, table.with_columns({column: [0.001] * len(table)}), "unedited"),
        (small, swapped, "not the main table"),
    ):
        with pytest.raises(NicheTuneError, match=said):
            nt.report(reported, tmp_path / "a.html", **{name: given})
    assert not list(tmp_path.iterdir())


def test_scenarios_of_one_among_many_species(study, example, tmp_path):
    nt.tune_species(
        study,
        tmp_path / "all",
        replace(SMALL, multipliers=(1,)),
        sampling=nt.Sampling(n_background=300),
    )
    futures = sorted(example.climate.parent.glob("futures/*ssp585_2081*"))
    today = [example.climate, example.soil]
    summary = scenarios(tmp_path / "all", today, futures, tmp_path / "futures").summary
    nt.write_table(summary, path := tmp_path / "summary.csv")
    model = nt.read_model(next((tmp_path / "all").glob("*montana/*.nichetune")))
    nt.report(model, tmp_path / "a.html", odmap=tmp_path / "o.csv", scenario_summary=path)
    page = (tmp_path / "a.html").read_text(encoding="utf-8")
    odmap = {row["element"]: row["Value"] for row in read_csv(tmp_path / "o.csv")}
    own = [r for r in summary.rows() if (r["species"], r["dispersal"]) == (model.species, "none")]
    low, high = (abs(end(row["net_percent"] for row in own)) for end in (min, max))
    for element, fact in (
        ("Models and scenarios", "3 scenarios (climate models: HOT-ESM3, MID-CM2 and MILD-ESM1;"),
        ("Scenario uncertainty", f"by −{low:.1f}% to −{high:.1f}% with no dispersal"),
        ("Novel environments", f"to {max(row['novel_percent'] for row in own):.1f}% of"),
        ("Threshold selection", "10th percentile training presence"),
    ):
        assert fact in page[page.index('id="methods"') :]
        assert fact in odmap[element]
    with pytest.raises(NicheTuneError, match="must come from the hidden model"):
        nt.report(model, tmp_path / "b.html", hide_records=True, scenario_summary=path)
