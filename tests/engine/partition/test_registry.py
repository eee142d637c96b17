"""A partition added as docs/architecture.md says reaches every output."""

import subprocess
import sys

from nichetune.engine.core.settings import Scheme
from nichetune.engine.partition.registry import declarations, dialog_schemes
from tests.helpers import run_extended

FUNCTION = """
from nichetune.engine.partition.folds import Folds

def by_median(samples, options, seed):
    ours, theirs = samples.records.values[:, 0], samples.background.values[:, 0]
    median = sorted(ours)[len(ours) // 2]
    halves = (1 + (values >= median) for values in (ours, theirs))
    return Folds.numbered(options.scheme.value, 2, *halves), None
"""
DECLARATION = """
        Scheme.MEDIAN: Declaration(
            tr("At the median"),
            lambda options, count: tr("We cut {count} folds at the median.", count=count),
            "median.by_median",
        ),
    }


def dialog_schemes"""
STUDY = """
import sys
import nichetune as nt
from nichetune.engine.report.odmap import odmap_table

study, montana = nt.Study(*sys.argv[1:]), nt.Sampling("Virtualis montana", n_background=300)
one = nt.Tuning("maxent", ("L",), (1,))
model = nt.tune(study, one, nt.Partitioning(nt.Scheme.MEDIAN), montana)
nt.write_model(model, "m.nichetune")
saved = nt.read_model("m.nichetune")
assert saved.settings.partitioning.scheme is nt.Scheme.MEDIAN and saved.folds.scheme == "median"
low = saved.samples.records.values[saved.folds.records == 1, 0]
assert low.max() < saved.samples.records.values[saved.folds.records == 2, 0].min()
assert saved.fold_results.texts("fold") == ["1", "2"]
nt.report("m.nichetune", "report.html")
nt.write_table(odmap_table(saved), "odmap.csv")
"""


def test_the_public_indices_stay_and_clusters_take_none():
    names = ["block", "checkerboard1", "checkerboard2", "random", "jackknife", "user", "none"]
    names += ["knndm", "sizedblocks", "environment"]
    assert [scheme.value for scheme in dialog_schemes()] == names
    assert set(declarations()) == set(Scheme)


def test_the_declarations_load_without_numpy():
    code = """
import sys
from nichetune.engine.partition.registry import dialog_schemes
assert dialog_schemes() and "numpy" not in sys.modules
"""
    subprocess.run([sys.executable, "-c", code], check=True)


def test_a_new_partition_reaches_the_results_model_file_report_and_odmap(example, tmp_path):
    edits = [
        ("core/settings.py", "    CLUSTERS = ", '    MEDIAN = "median"\n    CLUSTERS = '),
        ("partition/registry.py", "\n    }\n\n\ndef dialog_schemes", DECLARATION),
    ]
    run_extended(tmp_path, example, STUDY, {"partition/median.py": FUNCTION}, edits)

    page = (tmp_path / "report.html").read_text("utf-8")
    assert "We cut 2 folds at the median." in page
    assert "PARTITION=10" in page
    assert "The folds are not spatial" not in page
    assert "We cut 2 folds at the median." in (tmp_path / "odmap.csv").read_text("utf-8")
