"""Every method and background on the NCEAS surveys, which writes the table in docs/accuracy.md."""

import re
import sys
import time
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
import pandas as pd
from scipy.stats import mannwhitneyu

import nichetune as nt
from benchmarks.species import CATEGORICAL, region_study
from benchmarks.timing import SHARED, Row, Timing, cpu_seconds

NEEDS_REAL_DATA = True
PAGE = Path(__file__).resolve().parents[1] / "docs/accuracy.md"
DATA = SHARED / "data/nceas"

GROUP, SITES, RANDOM = "The group's sites", "All sites", "Random"
BACKGROUNDS = {
    GROUP: nt.Batch(target_group=True, group_field="group"),
    SITES: nt.Batch(target_group=True),
    "All records, repeats kept": nt.Batch(target_group=True, keep_repeats=True),
    RANDOM: nt.Batch(),
}
ENSEMBLE, PAIR = "Default ensemble", "Ensemble of Maxent and joint Maxent"
# For each METHOD, the candidates to score: "" is the selected one, and None the default settings.
MODELS = {
    "ensemble": {ENSEMBLE: "", "Mean of Maxent's candidates": "maxent", "Random forest": "forest"},
    "joint": {"Joint Maxent": ""},
    "maxent": {"Maxent, lowest AICc": "", "Maxent, default settings": None},
    "boosted": {"Boosted trees": None},
    "elapid_maxent": {"elapid's Maxent, default settings": None},
    "elapid_envelope": {"Niche envelope": None},
}
TARGETS = {GROUP: 0.787, RANDOM: 0.764}


def study_for(region: str, batch: nt.Batch) -> nt.Study:
    """A region's records, with their groups where it has several."""
    study = region_study(region, Path())
    if batch.group_field:
        records = pd.read_csv(study.occurrences).merge(pd.read_csv(DATA / f"{region}_groups.csv"))
        study = replace(study, occurrences=records)
    return replace(study, background=None) if batch.target_group else study


def region_scores(region: str, batch: nt.Batch, folder: Path) -> dict[str, float]:
    """Each model's mean AUC over a region's species."""
    study, survey = study_for(region, batch), pd.read_csv(DATA / f"{region}_survey.csv")
    sites = nt.read_table(survey[list(study.predictor_fields)])
    aucs: dict[str, list[float]] = {}
    for method, candidates in MODELS.items():
        if method == "elapid_maxent" and (batch.keep_repeats or not batch.target_group):
            continue  # too slow on these larger backgrounds
        no_folds, path = nt.Partitioning(nt.Scheme.NONE), folder / method
        # elapid's grid would take hours. The default settings are fitted beside any grid.
        grid = nt.Tuning(method, ("L",), (1,)) if method == "elapid_maxent" else nt.Tuning(method)
        summary = nt.tune_species(study, path, grid, no_folds, batch=batch)
        if set(summary["status"]) != {"done"}:
            raise RuntimeError(f"{method} left species of {region} undone")
        for species in summary["species"]:
            model = nt.read_model(path / species / "model.nichetune")

            def predict(name: str | None, model: nt.TunedModel = model) -> np.ndarray:
                name = model.default.candidate.settings if name is None else name
                return np.array(nt.predict_points(model, sites, candidate=name)["suitability"])

            found = {title: predict(name) for title, name in candidates.items()}
            if method == "ensemble" and batch.target_group:
                found[PAIR] = (found["Mean of Maxent's candidates"] + predict("joint")) / 2
            for title, scores in found.items():
                present, absent = (scores[survey[species] == code] for code in (1, 0))
                wins = mannwhitneyu(present, absent, method="asymptotic").statistic
                aucs.setdefault(title, []).append(wins / len(present) / len(absent))
    return {title: float(np.mean(values)) for title, values in aucs.items()}


def joint_speed(background: str, folder: Path) -> Row:
    """Joint Maxent on all of New Zealand's species against tuning ten, both with block folds."""
    batch = BACKGROUNDS[background]
    study, ten = study_for("nz", batch), region_study("nz", folder / "ten", first=10)
    if batch.target_group:
        ten = replace(ten, background=pd.read_csv(study.occurrences).drop_duplicates(["x", "y"]))
    peer = cpu_seconds(lambda: nt.tune_species(ten, folder / "ten"))
    joint = nt.Tuning("joint")
    ours = cpu_seconds(lambda: nt.tune_species(study, folder / "all", joint, batch=batch))
    work = f"Joint Maxent, 52 species with folds, CPU time; background: {background.lower()}"
    result = f"{ours / peer:.2f}× as long"
    return Row(work, Timing(ours), f"tuning 10: {peer:.1f} s", result, "under 1×", ours < peer)


def measure(folder: Path) -> Iterator[Row]:
    """Score everything, and time joint Maxent."""
    scores: dict[str, dict[str, dict[str, float]]] = {}
    for background, batch in BACKGROUNDS.items():
        start, scores[background] = time.process_time(), {}
        for region in CATEGORICAL:
            # With one group, the group's sites are all sites.
            has_groups = (DATA / f"{region}_groups.csv").exists()
            if background == SITES and not has_groups:
                scores[background][region] = scores[GROUP][region]
                continue
            with TemporaryDirectory(dir=folder) as work:
                own = batch if has_groups else replace(batch, group_field="")
                scores[background][region] = found = region_scores(region, own, Path(work))
            print(background, region, found, file=sys.stderr, flush=True)
        if target := TARGETS.get(background):
            mean = np.mean([found[ENSEMBLE] for found in scores[background].values()])
            work = f"Every method on 152 species, CPU time; background: {background.lower()}"
            took, result = Timing(time.process_time() - start), f"ensemble's AUC {mean:.4f}"
            yield Row(work, took, "", result, str(target), bool(mean >= target))
    text = PAGE.read_text(encoding="utf-8")
    PAGE.write_text(
        re.sub(r"(?m)^\| Background \| Model.*\n(\|.*\n)*", table(scores), text), "utf-8"
    )
    for background in (SITES, RANDOM):
        with TemporaryDirectory(dir=folder) as work:
            yield joint_speed(background, Path(work))


def table(scores: dict[str, dict[str, dict[str, float]]]) -> str:
    """A row for each background and model, the best first."""
    lines = [f"| Background | Model | {' | '.join(CATEGORICAL).upper()} | Mean |", "|---" * 7 + "|"]
    for background, regions in scores.items():
        frame = pd.DataFrame(regions)
        frame = frame.assign(mean=frame.mean(axis=1)).sort_values("mean", ascending=False)
        for title, row in frame.iterrows():
            lines.append(f"| {background} | {title} | {' | '.join(f'{x:.3f}' for x in row)} |")
    return "\n".join([*lines, ""])
