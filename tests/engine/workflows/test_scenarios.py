"""`scenarios` against its steps run one by one, and against cases worked out here."""

import shutil
from dataclasses import replace

import numpy as np
import pytest
from osgeo import gdal

import nichetune as nt
from nichetune.engine.core.errors import Cancelled, NicheTuneError
from nichetune.engine.maps.qml import write_styles
from nichetune.engine.maps.suitability import read_metadata
from nichetune.engine.raster.coverage import Coverage
from nichetune.engine.workflows.scenarios import scenarios
from tests.helpers import Log, read_tif, write_csv, write_tif
from tests.raster_files import area, box

HOT = "wc2.1_30s_bioc_HOT-ESM3_ssp585_2081-2100"
RADIUS = 6371.0088


@pytest.fixture
def today(example):
    return [example.climate, example.soil]


@pytest.fixture
def late(example):
    return sorted(example.futures.glob("*ssp585_2081*.tif"))


def translated(source, target, **options):
    target.parent.mkdir(exist_ok=True, parents=True)
    gdal.Translate(str(target), str(source), **options).Close()
    return target


def only(folders):
    (folder,) = folders.values()
    return folder


def stamps(folder):
    return {path: path.stat().st_mtime_ns for path in folder.glob("*/[!.]*/*.tif")}


@pytest.mark.parametrize(
    ("grid", "options", "hidden"),
    [
        ({}, {}, False),
        ({"width": 70, "height": 45}, {"average": nt.Average.EQUAL, "clamp": False}, False),
        ({"width": 400, "height": 300}, {"scale": nt.Scale.CUMULATIVE}, True),
        ({"srcWin": [-7, -5, 170, 120]}, {"study_area": area(box(-23, -23.5, -21, -22.6))}, False),
        ({"srcWin": [0, 0, 85, 100]}, {}, False),
    ],
)
def test_it_equals_its_steps(model, example, today, tmp_path, grid, options, hidden):
    model = model.without_records() if hidden else model
    future = translated(example.futures / f"{HOT}.tif", tmp_path / "future.tif", **grid)
    run = scenarios(model, today, future, tmp_path / "out", **options)

    nt.align_predictors(future, tmp_path / "aligned.tif", reference=example.climate)
    then = [tmp_path / "aligned.tif", example.soil]
    for name, rasters in (("now", today), ("suitability", then)):
        nt.predict(model, rasters, tmp_path / f"{name}.tif", **options)
    nt.novelty(model, then, tmp_path / "novelty.tif", study_area=options.get("study_area"))
    nt.threshold(tmp_path / "now.tif", tmp_path / "before.tif", model)
    nt.threshold(tmp_path / "suitability.tif", tmp_path / "range.tif", model)
    names = ("before", "range", "change", "novelty")
    before, after, output, mess = (tmp_path / f"{name}.tif" for name in names)
    change = nt.range_change(before, after, output, novelty=mess)

    for name in ("suitability.tif", "novelty.tif", "range.tif", "change.tif"):
        np.testing.assert_array_equal(read_tif(only(run.maps) / name), read_tif(tmp_path / name))
        assert read_metadata(only(run.maps) / name) == read_metadata(tmp_path / name)
    np.testing.assert_array_equal(read_tif(only(run.today) / "range.tif"), read_tif(before))
    row = run.summary.rows()[0]
    for name in ("lost", "kept", "gained"):
        assert row[f"{name}_km2"] == pytest.approx(getattr(change, name).area_km2, rel=1e-12)
    assert row["net_percent"] == pytest.approx(change.net_percent, rel=1e-12)
    assert row["novel_percent"] == pytest.approx(change.novel_percent, rel=1e-12)
    assert row["lost_km2"] > 0


def test_an_unchanged_climate_changes_nothing(model, example, today, tmp_path):
    same = [shutil.copy(example.climate, tmp_path / f"{m}_ssp126_2050.tif") for m in "ABC"]
    run = scenarios(
        model, today, same, tmp_path / "out", dispersal_distance=9000, progress=(log := Log())
    )
    assert len(run.summary) == 9
    for row in run.summary.rows():
        assert row["area_km2"] == row["area_now_km2"] == row["kept_km2"] > 0
        assert [row[k] for k in ("lost_km2", "gained_km2", "net_percent", "shift_km")] == [0] * 4
        assert row["bearing"] is None
    assert np.nanmax(read_tif(only(run.consensus) / "sd.tif")) == 0
    now = read_tif(only(run.today) / "suitability.tif")
    np.testing.assert_array_equal(read_tif(only(run.consensus) / "mean.tif"), now)
    assert "copies of one file" in log.text


@pytest.fixture(scope="module")
def warm_loving(tmp_path_factory):
    """A model whose suitability rises with `temp`, trained from 0 to 10."""
    folder = tmp_path_factory.mktemp("warm")
    rows = {"records": np.linspace(7, 10, 30), "background": np.linspace(0, 10, 200)}
    for name, values in rows.items():
        write_csv(folder / f"{name}.csv", ["x", "y", "temp"], [[v, v, v] for v in values])
    study = nt.Study(
        folder / "records.csv", background=folder / "background.csv", predictor_fields=["temp"]
    )
    tuning = nt.Tuning(feature_classes=("L",), multipliers=(1,))
    return nt.tune(study, tuning, nt.Partitioning(nt.Scheme.NONE))


@pytest.mark.parametrize("west", [10, 170, -190])
def test_a_case_worked_out_by_hand(warm_loving, tmp_path, west):
    """Rows of one-degree cells from 61° N to 60° N; the range moves from columns 4-8 to 7-14."""
    now, then = np.ones((2, 3, 20))
    now[1, 4:9], then[1, 7:15], then[1, 14] = 9, 9, 11
    paths = [
        write_tif(tmp_path / f"{name}.tif", values, (west, 62), names=["temp"])
        for name, values in (("now", now), ("then", then))
    ]
    # At 60.5° N a degree of longitude is 54.95 km, so this reaches two columns and not three.
    run = scenarios(warm_loving, *paths, tmp_path / "out", dispersal_distance=160_000)

    a, e2, latitudes = 6378.137, 6.69437999014e-3, np.radians(np.linspace(60, 61, 2001))
    middles = (latitudes[1:] + latitudes[:-1]) / 2
    strips = a**2 * (1 - e2) * np.cos(middles) / (1 - e2 * np.sin(middles) ** 2) ** 2
    cell = strips.mean() * np.radians(1) ** 2

    def centre(columns):
        across = np.cos(np.radians(np.subtract(columns, np.mean(columns)))).mean()
        return np.arctan(np.tan(np.radians(60.5)) / across), np.radians(np.mean(columns))

    ranges = {"unlimited": range(7, 15), "none": range(7, 9), "limited": range(7, 11)}
    assert run.summary["dispersal"] == list(ranges)
    for row, columns in zip(run.summary.rows(), ranges.values(), strict=True):
        cells = [5, len(columns), 3, 2, len(columns) - 2]
        found = [row[f"{name}_km2"] for name in ("area_now", "area", "lost", "kept", "gained")]
        assert found == pytest.approx(np.multiply(cells, cell), rel=1e-8)
        assert row["net_percent"] == pytest.approx(20 * (len(columns) - 5))
        assert row["novel_percent"] == pytest.approx(100 / 11 if 14 in columns else 0)
        (p, start), (q, end) = centre(range(4, 9)), centre(columns)
        half = np.sin((q - p) / 2) ** 2 + np.cos(p) * np.cos(q) * np.sin((end - start) / 2) ** 2
        assert row["shift_km"] == pytest.approx(2 * RADIUS * np.arcsin(half**0.5), rel=1e-9)
        north = np.cos(p) * np.sin(q) - np.sin(p) * np.cos(q) * np.cos(end - start)
        bearing = np.degrees(np.arctan2(np.sin(end - start) * np.cos(q), north))
        assert row["bearing"] == pytest.approx(bearing, rel=1e-9)
    limited = read_tif(only(run.maps) / "change_limited.tif")[1]
    assert limited.tolist() == [0] * 4 + [1] * 3 + [2] * 2 + [3] * 2 + [0] * 9
    assert np.flatnonzero(read_tif(only(run.maps) / "range_none.tif")[1]).tolist() == [7, 8]


def test_a_world_scenario_is_put_on_a_grid_over_the_antimeridian(warm_loving, tmp_path):
    now, world = np.ones((3, 20)), np.ones((180, 360))
    now[1, 8:10], world[29, :2] = 9, 9  # 178 to 180, then -180 to -178
    today = write_tif(tmp_path / "now.tif", now, (170, 62), names=["temp"])
    then = write_tif(tmp_path / "then.tif", world, (-180, 90), names=["temp"])
    row = scenarios(warm_loving, today, then, tmp_path / "out").summary.rows()[0]
    assert (row["kept_km2"], row["net_percent"]) == (0, 0)
    assert row["shift_km"] == pytest.approx(RADIUS * np.radians(2) * np.cos(np.radians(60.5)), 1e-3)


def test_without_a_crs_cells_are_counted(warm_loving, tmp_path):
    paths = [
        write_tif(tmp_path / f"{n}.tif", np.array([values]), (500, 900), 10, "", names=["temp"])
        for n, values in (("now", [9.0, 9, 1, 1]), ("then", [1.0, 9, 9, 9]))
    ]
    run = scenarios(warm_loving, *paths, tmp_path / "out", report=tmp_path / "report.html")
    row = run.summary.rows()[0]
    assert (row["net_percent"], row["area_km2"], row["shift_km"]) == (50, None, None)
    with pytest.raises(NicheTuneError, match="DISPERSAL_DISTANCE is in metres"):
        scenarios(warm_loving, *paths, tmp_path / "out", dispersal_distance=5)


def test_the_consensus_and_the_report(model, today, late, tmp_path):
    run = scenarios(model, today, late, tmp_path, report=tmp_path / "r.html", figures=tmp_path)
    assert run.summary["gcm"][::2] == ["HOT-ESM3", "MID-CM2", "MILD-ESM1"]
    folder = run.consensus["Virtualis montana", "ssp585 2081-2100"]
    suitability, change, mess = (
        np.array([read_tif(each / f"{name}.tif") for each in run.maps.values()])
        for name in ("suitability", "change", "novelty")
    )
    for name, expected in (("mean", suitability.mean(axis=0)), ("sd", suitability.std(axis=0))):
        np.testing.assert_allclose(read_tif(folder / f"{name}.tif"), expected, 1e-6, 1e-12)
    land = ~np.isnan(change[0])
    counts = [
        (each).sum(axis=0)[land] for each in (change == 1, change == 2, change == 3, mess < 0)
    ]
    for band, expected in enumerate(counts, start=1):
        np.testing.assert_array_equal(read_tif(folder / "counts.tif", band)[land], expected)
    lowest, highest = change.min(axis=0), change.max(axis=0)
    agreement = np.where(lowest == highest, lowest, np.where(highest == 2, 4, 5))
    np.testing.assert_array_equal(read_tif(folder / "agreement.tif")[land], agreement[land])
    assert {4, 5} <= set(agreement[land])

    net, text = run.summary["net_percent"][::2], (tmp_path / "r.html").read_text(encoding="utf-8")
    assert f"{np.mean(net):+.0f} ({min(net):+.0f} to {max(net):+.0f})".replace("-", "−") in text
    assert "The area projected is the whole of today" in text
    assert (tmp_path / "agreement.png").is_file()


def test_the_calibration_area_is_not_the_area_projected(example, study, today, tmp_path):
    small = area(box(-22.4, -23.5, -21.6, -22.7))
    sampling = nt.Sampling(species="Virtualis montana", n_background=300)
    tuning = nt.Tuning(feature_classes=("LQ",), multipliers=(1,))
    model = nt.tune(replace(study, study_area=small), tuning, sampling=sampling)
    run = scenarios(model, today, example.future_climate, tmp_path, progress=(log := Log()))
    land = ~np.isnan(read_tif(example.climate))
    np.testing.assert_array_equal(~np.isnan(read_tif(only(run.maps) / "change.tif")), land)
    assert f"{land.sum():,} cells" in log.text


def test_an_area_around_records_is_named_or_refused(model, example, today, tmp_path):
    around = area(box(-22.4, -23.5, -21.6, -22.7)).with_columns({"buffer_m": [1]})
    given = (today, example.future_climate, tmp_path)
    scenarios(model, *given, study_area=around, progress=(log := Log()))
    assert "no gain beyond it is counted" in log.text
    with pytest.raises(NicheTuneError, match="drawn around records"):
        scenarios(model.without_records(), *given, study_area=around)
    nt.align_predictors(example.future_climate, tmp_path / "cut.tif", study_area=around)
    with pytest.raises(NicheTuneError, match=r"cut\.tif was cut to an area drawn around records"):
        scenarios(model.without_records(), today, tmp_path / "cut.tif", tmp_path)


def test_a_static_predictor_under_another_name(model, example, today, tmp_path):
    sand = write_tif(tmp_path / "ground.tif", read_tif(example.soil), (-24, -22), 0.024)
    given = (model, today, {"later": [example.future_climate, sand]}, tmp_path / "out")
    with pytest.raises(NicheTuneError, match="soil=ground"):
        scenarios(*given)
    unlike = {"later": [example.future_climate, example.elevation]}
    scenarios(model, today, unlike, tmp_path / "out", progress=(log := Log()))
    assert "not used, while soil come from today: elevation" in log.text
    told = nt.Matching({"soil": "ground"}, classes={"soil": {1: 2, 2: 1}})
    run = scenarios(*given, matching=told)
    nt.predict(model, today, tmp_path / "now.tif")
    nt.predict(model, given[2]["later"], tmp_path / "then.tif", matching=told)
    for folder, name in ((run.today, "now.tif"), (run.maps, "then.tif")):
        found = read_tif(only(folder) / "suitability.tif")
        np.testing.assert_array_equal(found, read_tif(tmp_path / name))


def test_a_hidden_model_replaces_results_that_were_not_hidden(model, today, late, tmp_path):
    exact = scenarios(model, today, late[:2], tmp_path)
    cut = read_metadata(only(exact.today) / "range.tif")["NICHETUNE_THRESHOLD"].encode()
    hidden = model.without_records()
    scenarios(
        hidden, today, late[:1], tmp_path, report=tmp_path / "r.html", progress=(log := Log())
    )
    holders = {p.parent for p in tmp_path.rglob("*") if p.is_file() and cut in p.read_bytes()}
    assert [path.parent.name for path in holders] == [".left-out"]
    assert f"without hiding the records: .left-out/{holders.pop().name}" in log.text


def test_it_resumes_and_redoes_only_what_changed(model, example, today, late, tmp_path):
    futures, out = [shutil.copy(path, tmp_path) for path in late], tmp_path / "out"

    class Cancelling(Log):
        def is_cancelled(self):
            return len(list(out.glob("*/Scenario*"))) == 2

    with pytest.raises(Cancelled):
        scenarios(model, today, futures, out, progress=Cancelling())
    half = stamps(out)
    first = scenarios(model, today, futures, out)
    whole = stamps(out)
    assert len(half) == 14
    assert half.items() < whole.items()
    assert first.summary.rows() == scenarios(model, today, late, tmp_path / "new").summary.rows()

    shutil.copy(example.future_climate, futures[0])
    again = scenarios(model, today, futures, out)
    changed = {path.parent.name for path, _ in stamps(out).items() - whole.items()}
    assert changed == {"Scenario_hot_esm3_ssp585_2081_2100", "Consensus_ssp585_2081_2100"}
    assert again.summary["area_km2"][0] != first.summary["area_km2"][0]

    other = scenarios(model, today, futures, out, rule=nt.ThresholdRule.MINIMUM_PRESENCE)
    assert all(np.greater(other.summary["area_km2"], again.summary["area_km2"]))


def test_a_small_part_of_a_large_file_resumes_by_its_values(model, example, today, tmp_path):
    small, future = area(box(-22.1, -23.2, -21.9, -23)), tmp_path / "future.tif"
    nets = []
    for source in (example.climate, example.climate, example.futures / f"{HOT}.tif"):
        shutil.copy(source, future)
        run = scenarios(
            model, today, future, tmp_path / "out", study_area=small, progress=(log := Log())
        )
        nets.append((run.summary["net_percent"][0] < 0, "kept from an earlier" in log.text))
    assert nets == [(False, False), (False, True), (True, False)]


@pytest.mark.parametrize(
    ("name", "fault", "words"),
    [
        ("NEW_ssp585_2081-2100", {"bandList": [1, 2, 4]}, "not given: bio12"),
        ("copy_HOT-ESM3_ssp585_2081-2100", {}, "the same scenario"),
        ("NEW_ssp585_2081-2100", {"scaleParams": [[0, 1, 0, 10]]}, "other units"),
        ("NEW_ssp585_2081-2100", {"outputBounds": [10, 50, 13.6, 47.6]}, "has no values"),
    ],
)
def test_a_bad_scenario_stops_the_run_and_loses_nothing(
    model, today, late, tmp_path, name, fault, words
):
    out, bad = tmp_path / "out", translated(late[0], tmp_path / f"{name}.tif", **fault)
    scenarios(model, today, late[:1], out)
    before = stamps(out)
    with pytest.raises(NicheTuneError, match=words) as raised:
        scenarios(model, today, [late[0], bad], out)
    assert str(bad) in str(raised.value)
    assert stamps(out) == before


def test_leaving_out_the_sea_changes_nothing(model, today, late, tmp_path, monkeypatch):
    wide = {"srcWin": [-450, -460, 900, 900], "creationOptions": ["TILED=YES"]}
    today = [translated(path, tmp_path / path.name, **wide) for path in today]
    options = {"study_area": area(box(-31, -33, -15, -14)), "dispersal_distance": 5000}
    trimmed = scenarios(model, today, late[:2], tmp_path / "trimmed", **options)
    monkeypatch.setattr(Coverage, "tiles", lambda self, *shape: self.extent.tiles(*shape))
    whole = scenarios(model, today, late[:2], tmp_path / "whole", **options)

    for name in ("area_km2", "novel_percent", "shift_km"):
        assert trimmed.summary[name] == pytest.approx(whole.summary[name], rel=1e-9)
    paths = stamps(tmp_path / "whole")
    assert len(paths) == 23
    for path in paths:
        other = tmp_path / "trimmed" / path.relative_to(tmp_path / "whole")
        np.testing.assert_array_equal(read_tif(other), read_tif(path))
    styles = {path: path.read_bytes() for path in only(trimmed.consensus).glob("*.qml")}
    write_styles(only(trimmed.consensus), nt.Scale.CLOGLOG)  # from the maps themselves
    assert len(styles) == 4
    assert all(path.read_bytes() == style for path, style in styles.items())


@pytest.mark.parametrize("spread", [0, 0.4])
def test_anomalies_stop_the_run_unless_accepted(model, today, late, tmp_path, spread):
    bad = translated(late[0], tmp_path / "anomalies.tif")
    with gdal.Open(str(bad), gdal.GA_Update) as dataset:
        band = dataset.GetRasterBand(1)
        band.WriteArray(np.random.default_rng(1).normal(2.5, spread, (band.YSize, band.XSize)))
    with pytest.raises(NicheTuneError, match=r"anomalies\.tif.*anomalies.*“bio1” spans"):
        scenarios(model, today, bad, tmp_path / "out")
    run = scenarios(model, today, bad, tmp_path / "out", matching=nt.Matching(accept_units=True))
    assert (only(run.maps) / "suitability.tif").is_file()


def test_only_static_predictors_carry_over(example, tmp_path):
    other = translated(example.climate, tmp_path / "ndvi.tif", bandList=[3])
    with gdal.Open(str(other), gdal.GA_Update) as dataset:
        dataset.GetRasterBand(1).SetDescription("ndvi")
    stack = tmp_path / "stack.tif"
    nt.align_predictors([example.climate, example.elevation, example.soil, other], stack)
    model = nt.tune(
        nt.Study(example.occurrences, stack),
        nt.Tuning(feature_classes=("L",), multipliers=(1,)),
        sampling=nt.Sampling(species="Virtualis montana", n_background=300),
    )
    out, future = tmp_path / "out", example.future_climate
    with pytest.raises(NicheTuneError, match=r"not given: ndvi\..*STATIC_PREDICTORS"):
        scenarios(model, stack, future, out)
    scenarios(
        model, stack, future, out, matching=nt.Matching(static=other), progress=(log := Log())
    )
    assert "Carried over from today: elevation, soil, ndvi." in log.text

    short, told = (
        translated(future, tmp_path / "short.tif", bandList=[1, 2, 4]),
        nt.Matching(static=stack),
    )
    with pytest.raises(NicheTuneError, match=r"short\.tif lacks bio12, which other scenarios"):
        scenarios(model, stack, [future, short], out, matching=told)
    scenarios(model, stack, short, out, matching=told, progress=(log := Log()))
    assert "keep today's values, since they are in STATIC_PREDICTORS: bio12." in log.text


def test_single_layers_give_what_their_stack_gives(model, today, late, tmp_path):
    for path in late[:2]:
        for band, number in enumerate((1, 7, 12, 15), start=1):
            name = f"CHELSA_bio{number}_2081-2100_{path.stem.split('_')[3]}_ssp585_V.2.1.tif"
            translated(path, tmp_path / name, bandList=[band])
    stacks = scenarios(model, today, late[:2], tmp_path / "a")
    layers = scenarios(model, today, tmp_path, tmp_path / "b")  # with the first run's maps in it
    assert layers.summary["scenario"][0] == "HOT-ESM3_ssp585_2081-2100"
    assert {**layers.summary.columns, "scenario": 0} == {**stacks.summary.columns, "scenario": 0}
