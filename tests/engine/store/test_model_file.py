import contextlib
import json
import random
import zipfile

import numpy as np
import pytest

from nichetune.engine.core import limits
from nichetune.engine.core.errors import NicheTuneError
from nichetune.engine.core.settings import Scale
from nichetune.engine.store.model_file import read_model, write_model


def members(path):
    with zipfile.ZipFile(path) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def rewritten(contents, path, document):
    with zipfile.ZipFile(path, "w") as archive:
        for name, content in (contents | {"model.json": json.dumps(document)}).items():
            archive.writestr(name, content)
    return path


def test_a_saved_model_comes_back_whole(model, model_file, tmp_path):
    loaded = read_model(model_file)
    assert loaded.results.rows() == model.results.rows()
    assert loaded.fold_results.rows() == model.fold_results.rows()
    assert (loaded.identity, loaded.settings, loaded.seen) == (
        model.identity,
        model.settings,
        model.seen,
    )
    assert loaded.samples.predictors == model.samples.predictors
    assert loaded.samples.records.tally == model.samples.records.tally
    values = model.samples.background.values * 1.2
    for scale in Scale:
        assert np.array_equal(*(m.suitability(m.outcomes, scale)(values) for m in (loaded, model)))
    write_model(loaded, tmp_path / "again")
    assert members(tmp_path / "again").keys() == members(model_file).keys()
    assert json.loads(members(tmp_path / "again")["model.json"]) == json.loads(
        members(model_file)["model.json"]
    )


@pytest.mark.parametrize("name", ["fc.LQ_rm.3", "LQ 3", "ql_3.0", "lq3"])
def test_candidates_are_found_by_name(model, name):
    assert model.outcome(name).candidate.settings == "fc.LQ_rm.3"


def test_an_unknown_candidate_is_refused_with_the_list(model):
    with pytest.raises(NicheTuneError, match=r"Its candidates are: fc\.L_rm\.1, "):
        model.outcome("LQ 2")


def test_truncated_foreign_missing_newer_and_huge_files_are_refused(
    model_file, example, tmp_path, monkeypatch
):
    (tmp_path / "short").write_bytes(model_file.read_bytes()[:-40])
    for path in (tmp_path / "short", example.climate, tmp_path):
        with pytest.raises(NicheTuneError, match="not a NicheTune model file"):
            read_model(path)
    with pytest.raises(NicheTuneError, match="There is no model file"):
        read_model(tmp_path / "none")
    newer = rewritten({}, tmp_path / "newer", {"format": "nichetune-model", "version": 3})
    with pytest.raises(NicheTuneError, match="newer NicheTune"):
        read_model(newer)
    monkeypatch.setattr(limits, "MAX_UNPACKED_BYTES", 10_000)
    with pytest.raises(NicheTuneError, match="the limit is 10,000"):
        read_model(model_file)


def use(path):
    """Open a file and do what later steps do; says whether it was accepted."""
    with contextlib.suppress(NicheTuneError), np.errstate(all="ignore"):
        model = read_model(path)
        model.results.rows(), model.fold_results.rows(), list(model.folds.splits()), model.identity
        model.suitability([model.selected], Scale.CUMULATIVE)(model.samples.background.values[:5])
        return True
    return False


def test_damaged_bytes_give_only_our_errors(model_file, tmp_path):
    whole, rng = model_file.read_bytes(), random.Random(1)
    accepted = 0
    for _ in range(150):
        damaged = bytearray(whole)
        # The headers at both ends are where a zip reader has choices to make.
        place = rng.choice([rng.randrange(60), -rng.randrange(1, 700), rng.randrange(len(whole))])
        damaged[place] ^= rng.randrange(1, 256)
        (tmp_path / "m").write_bytes(damaged)
        accepted += use(tmp_path / "m")
    assert 0 < accepted < 150


def test_altered_documents_give_only_our_errors(model_file, tmp_path):
    contents, rng = members(model_file), random.Random(2)
    strange = [
        None,
        True,
        -1,
        10**30,
        1e308,
        float("nan"),
        "",
        "text",
        [],
        [[]],
        [1, 2],
        {},
        {"a": 1},
    ]
    accepted = 0
    for _ in range(500):
        document = parent = json.loads(contents["model.json"])
        key = "model"
        while isinstance(parent[key], dict | list) and parent[key] and rng.random() < 0.88:
            parent = parent[key]
            key = rng.choice(list(parent) if isinstance(parent, dict) else range(len(parent)))
        if rng.random() < 0.2:
            del parent[key]
        else:
            parent[key] = rng.choice(strange)
        accepted += use(rewritten(contents, tmp_path / "m", document))
    assert 0 < accepted < 250
