"""A metric added as docs/architecture.md says reaches every output."""

import pytest

from tests.helpers import column, read_csv, run_extended

METRIC = """
        "or_half": Metric(
            tr("Median omission"),
            LOW,
            lambda s: omission(s.withheld, np.median(s.training)),
            on_folds=True,
            phrase=tr("the omission at the median"),
        ),
    }


def metric("""
STUDY = """
import sys
import nichetune as nt

study, montana = nt.Study(*sys.argv[1:]), nt.Sampling("Virtualis montana", n_background=300)
nt.tune(study, nt.Tuning("maxent", ("L",), (1, 2)), sampling=montana).save("m.nichetune")
saved = nt.read_model("m.nichetune")
nt.write_table(saved.results, "results.csv")
nt.write_table(saved.fold_results, "folds.csv")
nt.write_table(nt.null_models(saved, iterations=2).summary, "null.csv")
nt.report("m.nichetune", "report.html", odmap="odmap.csv")
"""


def test_a_new_metric_reaches_the_results_model_file_report_and_odmap(example, tmp_path):
    edits = [("evaluation/scoring.py", "\n    }\n\n\ndef metric(", METRIC)]
    run_extended(tmp_path, example, STUDY, {}, edits)

    results, folds = read_csv(tmp_path / "results.csv"), read_csv(tmp_path / "folds.csv")
    means = column(folds, "or_half").reshape(2, 4).mean(axis=1)
    assert column(results, "or_half_avg") == pytest.approx(means)
    assert (means > column(results, "or_10p_avg")).all()
    assert "or_half" in [row["metric"] for row in read_csv(tmp_path / "null.csv")]
    for name in ("report.html", "odmap.csv"):
        text = (tmp_path / name).read_text("utf-8")
        assert "Median omission" in text
        assert "the omission at the median" in text
