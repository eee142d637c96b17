"""A method added as docs/architecture.md says reaches every output."""

import numpy as np

from tests.helpers import column, read_csv, read_tif, run_extended

METHOD = """
import numpy as np
from nichetune.engine.core.scales import OwnScale
from nichetune.engine.methods.base import Candidate, Fit, Method, Parameter

def log_raw(model, values):
    return -(((values[:, 0] - model["centre"]) / model["width"]) ** 2) - np.log(model["total"])

class Bell(Method):
    technique = "bell curve"

    def parameters(self):
        return {"width": Parameter("Width of the bell", "bellWidth")}

    def candidates(self, tuning):
        return [Candidate(f"width.{width:g}", {"width": width}) for width in (3.0, 6.0)]

    def default_candidate(self, n_records):
        return self.candidates(None)[0]

    def fit(self, training, candidates, progress):
        values = training.rows.values
        for candidate in candidates:
            centre = float(np.average(values[:, 0], weights=training.presences))
            model = {"centre": centre, "total": 1.0, **candidate.parameters}
            model["total"] = float(np.exp(log_raw(model, values)) @ training.background)
            yield candidate, Fit(model, log_raw(model, values))

    def batch_predictor(self, models, clamp):
        return lambda values: np.array([log_raw(model, values) for model in models])

    def scale(self, model):
        return OwnScale(model["total"])

    def dump(self, model):
        return model

    def load(self, state, n_predictors):
        return {name: float(state[name]) for name in ("centre", "width", "total")}

    def sentence(self, program):
        return f"We drew bell curves with {program}."
"""
STUDY = """
import sys
import nichetune as nt

study, montana = nt.Study(*sys.argv[1:]), nt.Sampling("Virtualis montana", n_background=300)
nt.tune(study, nt.Tuning("bell"), sampling=montana).save("m.nichetune")
saved = nt.read_model("m.nichetune")
nt.write_table(saved.results, "results.csv")
nt.write_table(nt.read_table({"centre": [saved.selected.model["centre"]]}), "centre.csv")
saved.predict(sys.argv[2], "map.tif")
nt.report("m.nichetune", "report.html", sys.argv[2], odmap="odmap.csv")
"""


def test_a_new_method_reaches_the_results_model_file_map_report_and_odmap(example, tmp_path):
    line = '\n        "bell": (tr("Bell curve"), "bell.Bell"),\n    }\n'
    edits = [("methods/registry.py", "\n    }\n", line)]
    run_extended(tmp_path, example, STUDY, {"methods/bell.py": METHOD}, edits)

    results = read_csv(tmp_path / "results.csv")
    assert column(results, "width").tolist() == [3, 6]
    assert column(results, "auc_val_avg").min() > 0.8
    (width,) = column(results, "width")[column(results, "selected") == 1]
    (centre,) = column(read_csv(tmp_path / "centre.csv"), "centre")
    expected = np.exp(-(((read_tif(example.climate) - centre) / width) ** 2))
    np.testing.assert_allclose(read_tif(tmp_path / "map.tif"), expected, atol=1e-6)
    page, odmap = ((tmp_path / name).read_text("utf-8") for name in ("report.html", "odmap.csv"))
    assert "We drew bell curves with NicheTune" in page
    assert "clamped" not in page.partition('id="methods"')[2]
    assert f"bell curve: bellWidth ({width:g})" in odmap
    assert "We drew bell curves" in odmap
