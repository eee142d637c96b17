from dataclasses import replace

import numpy as np
import pytest

import nichetune as nt
from nichetune.engine.core.errors import NicheTuneError
from nichetune.engine.core.settings import Partitioning, Scheme, Tuning
from nichetune.engine.methods import joint_network
from nichetune.engine.report.command import repeat
from nichetune.engine.workflows.species import Batch, Products
from tests.engine.workflows.species.atlas import DONE, GRID, HEADER, Atlas, contents, stamps
from tests.helpers import Log, read_tif, write_csv

JOINT, POOLED = Tuning("joint"), Batch(target_group=True)
MONTANA = "Virtualis_montana/model.nichetune"


@pytest.fixture(scope="module", autouse=True)
def short_training():
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(joint_network, "STEPS", 20)
        yield


@pytest.fixture(scope="module")
def folder(atlas, tmp_path_factory, short_training):
    path = tmp_path_factory.mktemp("joint")
    atlas.run(path, tuning=JOINT, batch=POOLED)
    return path


def models(folder):
    return {p.parent.name: nt.read_model(p) for p in sorted(folder.glob("[!.]*/model.nichetune"))}


def on_fields(folder, records, fields=("heat", "rain"), **options):
    """Species a, b and c; a record is (species, x, y, fold, heat, rain)."""
    folder.mkdir()
    header = ["species", "lon", "lat", "fold", "heat", "rain"]
    sites = [["", *row[:2], "", *row[2:]] for row in np.random.default_rng(1).random((100, 4))]
    paths = (
        write_csv(folder / f"{n}.csv", header, rows) for n, rows in enumerate([records, sites])
    )
    study = nt.Study(next(paths), background=next(paths), predictor_fields=fields)
    Atlas(study).run(folder / "out", tuning=JOINT, **options)
    return models(folder / "out")


@pytest.fixture
def records():
    values = np.random.default_rng(0).random((90, 4)).tolist()
    return [["abc"[n // 30], *row[:2], 1 + n % 3, *row[2:]] for n, row in enumerate(values)]


def test_no_withheld_record_of_any_species_trains_a_fold(records, tmp_path):
    def scores_of_a(name, records):
        found = on_fields(tmp_path / name, records, partitioning=Partitioning(Scheme.USER))
        return [fold.scores for fold in found["a"].selected.folds]

    # The other species' records in fold 2 move far away, and one of them goes.
    moved = [[*r[:4], r[4] + 3, -r[5]] if r[0] != "a" and r[3] == 2 else r for r in records]
    assert moved.pop(31)[3] == 2
    before, after = scores_of_a("before", records), scores_of_a("after", moved)
    assert [old == new for old, new in zip(before, after, strict=True)] == [False, True, False]


def test_a_buffer_keeps_out_what_is_near_any_species_withheld_records(records, tmp_path):
    found = on_fields(tmp_path / "run", records, partitioning=Partitioning(buffer=9000))
    x, y, folds = np.hstack(
        [[m.samples.records.x, m.samples.records.y, m.folds.records] for m in found.values()]
    )
    samples = found["b"].samples
    points = np.hstack([[p.x, p.y] for p in (samples.records, samples.background)])
    metres = np.hypot(111_320 * (points[0, :, None] - x), 110_574 * (points[1, :, None] - y))
    for fold in range(1, 5):
        near = metres[:, folds == fold].min(axis=1) <= 9000
        assert found["b"].folds.in_buffer(fold).tolist() == near.tolist()


@pytest.mark.parametrize("scheme", [Scheme.BLOCK, Scheme.RANDOM])
def test_a_site_is_in_one_fold_for_all_its_species(records, tmp_path, scheme):
    shared = [[name, *row[1:]] for name in "abc" for row in records[:21]]
    found = on_fields(tmp_path / "run", shared[:-4], partitioning=Partitioning(scheme))
    a, b, c = (model.folds.records.tolist() for model in found.values())
    assert (b, c) == (a, a[:17])
    assert np.ptp(found["a"].folds.record_counts) <= 1


def test_the_order_of_predictors_changes_nothing(records, tmp_path):
    one = on_fields(tmp_path / "one", records)["a"]
    other = on_fields(tmp_path / "other", records, ("rain", "heat"))["a"]
    assert one.results.rows() == other.results.rows()


def test_threads_change_nothing_and_the_seed_does(atlas, folder, tmp_path):
    atlas.run(tmp_path / "three", threads=3, tuning=JOINT, batch=POOLED)
    assert contents(tmp_path / "three") == contents(folder)
    atlas.run(tmp_path / "seed", tuning=JOINT, batch=POOLED, seed=2)
    maps = (read_tif(f / "Virtualis_rara/suitability.tif") for f in (folder, tmp_path / "seed"))
    assert not np.array_equal(*maps, equal_nan=True)


def test_a_lost_species_comes_back_alone_and_a_changed_one_outdates_all(atlas, tmp_path):
    out, options = tmp_path / "out", {"tuning": JOINT, "partitioning": Partitioning(Scheme.NONE)}
    given = atlas.but(background=atlas.study.occurrences)
    given.run(out, **options)
    files, before = contents(out), stamps(out)
    (out / MONTANA).unlink()
    given.run(out, **options)
    assert contents(out) == files
    assert [name for name in before if stamps(out)[name] != before[name]] == ["Virtualis_montana"]
    given.with_records(tmp_path / "fewer.csv", atlas.records[1:]).run(out, **options)
    assert all(contents(out)[name] != files[name] for name in files if name.endswith(".tif"))


@pytest.mark.parametrize("pooled", [False, True])
def test_each_species_can_have_a_background_of_its_own(atlas, tmp_path, pooled):
    batch = Batch(pooled, background_distance=40_000)
    rows = atlas.run(tmp_path / "joint", tuning=JOINT, batch=batch)
    atlas.run(tmp_path / "alone", batch=batch)
    assert [name for name, row in rows.items() if row["status"] == "done"] == DONE
    alone = models(tmp_path / "alone")
    for name, model in models(tmp_path / "joint").items():
        background, folds = model.samples.background, model.folds.background
        assert np.array_equal(background.values, alone[name].samples.background.values)
        assert background.y[folds <= 2].max(initial=-90) <= background.y[folds > 2].min(initial=90)


def test_later_steps_work_or_say_why_not(atlas, folder, example, tmp_path):
    model, rasters, log = nt.read_model(folder / MONTANA), [example.climate, example.soil], Log()
    nt.predict(model, rasters, tmp_path / "map.tif")
    written = read_tif(folder / "Virtualis_montana/suitability.tif")
    np.testing.assert_array_equal(read_tif(tmp_path / "map.tif"), written)
    found = nt.importance(model, progress=log)
    assert sum(found.table["importance"]) == pytest.approx(100)
    assert any("jackknife is left out" in warning for warning in log.warnings)
    nt.report(model, tmp_path / "report.html", rasters, odmap=tmp_path / "odmap.csv")
    for name in ("report.html", "odmap.csv"):
        assert "shared by all species" in (tmp_path / name).read_text("utf-8")
    assert "nichetune:tunespecies" in repeat(model).commands[0]
    for step in (lambda: nt.null_models(model), lambda: nt.tune(atlas.study, JOINT)):
        with pytest.raises(NicheTuneError, match="all species at once"):
            step()


def test_a_hidden_model_holds_no_value_of_any_site(atlas, folder, example, tmp_path):
    atlas.run(tmp_path, tuning=JOINT, batch=POOLED, products=Products(hide_records=True))
    full, hidden = (nt.read_model(path / MONTANA) for path in (folder, tmp_path))
    values = full.samples.background.values
    secrets = [repr(value) for value in values[values != values.round(3)].tolist()]
    for model, expected in ((full, True), (hidden, False)):
        state = repr(model.method.dump(model.selected.model))
        assert any(secret in state for secret in secrets) == expected
    before, after = (m.suitability([m.selected])(values) for m in (full, hidden))
    np.testing.assert_allclose(after, before, atol=1e-4)


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ({"partitioning": Partitioning(Scheme.JACKKNIFE)}, "cannot use jackknife"),
        ({"batch": Batch(jackknife_below=25)}, "cannot use jackknife"),
        ({"tuning": replace(JOINT, add_samples=False)}, "always adds the records"),
    ],
)
def test_what_it_cannot_do_is_refused_before_any_work(atlas, tmp_path, options, words):
    with pytest.raises(NicheTuneError, match=words):
        atlas.run(tmp_path / "out", **{"tuning": JOINT} | options)
    assert not (tmp_path / "out").exists()


def test_the_ensemble_of_a_target_group_holds_the_very_joint_model(atlas, folder, tmp_path):
    atlas.run(tmp_path, tuning=replace(GRID, method="ensemble"), batch=POOLED)
    ensemble, alone = (nt.read_model(path / MONTANA) for path in (tmp_path, folder))
    assert ensemble.results["settings"] == ["ensemble", "maxent", "forest", "joint"]
    whole, *members = ensemble.suitability(ensemble.outcomes)(alone.samples.background.values)
    np.testing.assert_allclose(whole, np.mean(members, axis=0))
    expected = alone.suitability([alone.selected])(alone.samples.background.values)[0]
    np.testing.assert_allclose(members[-1], expected)
    aucs = [model.outcome("joint").scores["auc_val_avg"] for model in (ensemble, alone)]
    assert aucs[0] == pytest.approx(aucs[1])


def test_it_learns_from_the_groups_sites_alone_and_from_all_in_an_ensemble(atlas, tmp_path):
    rows = [[*row, "herb" if row[0] < "Virtualis p" else "tree"] for row in atlas.records]
    grouped = atlas.with_records(tmp_path / "groups.csv", rows, [*HEADER, "kind"])

    def weights(tuning, field):
        out, batch = tmp_path / tuning.method / (field or "all"), replace(POOLED, group_field=field)
        grouped.run(out, tuning=tuning, batch=batch, partitioning=Partitioning(Scheme.NONE))
        fitted = nt.read_model(out / MONTANA).outcome("joint").model
        fitted = fitted.members[0].models[0] if tuning.members else fitted
        return fitted.networks.members[0].output.tolist()

    pair = replace(GRID, method="ensemble", members=("maxent", "joint"))
    assert weights(pair, "kind") == weights(JOINT, "") != weights(JOINT, "kind")
