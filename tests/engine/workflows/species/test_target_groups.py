import numpy as np
import pytest

import nichetune as nt
from nichetune.engine.core.errors import NicheTuneError
from nichetune.engine.core.settings import Partitioning, Scheme
from nichetune.engine.workflows.species import Batch
from tests.engine.workflows.species.atlas import Atlas, stamps
from tests.helpers import write_csv, write_tif

HEAT = np.random.default_rng(0).random((1, 30)).astype("f4")
CELLS = {"owl": range(8), "jay": range(4, 12), "oak": range(10, 20), "elm": range(16, 22)}
GROUPS = {"owl": "bird", "jay": " Bird", "oak": "plant", "elm": "plant"}
BY_GROUP = Batch(target_group=True, group_field="kind")


def run(folder, batch, groups=GROUPS, with_rasters=True):
    """Each species' background, as cells. With rasters, species differ within a cell."""
    rows = [
        [name, cell + 0.5, 0.5 + with_rasters * n / 10, groups[name], HEAT[0, cell]]
        for n, (name, cells) in enumerate(CELLS.items())
        for cell in cells
    ]
    rows[1][3] = ""  # the species' other rows give its group
    table = write_csv(folder / "records.csv", ["species", "lon", "lat", "kind", "heat"], rows)
    study = nt.Study(table, predictor_fields=["heat"])
    if with_rasters:
        study = nt.Study(table, write_tif(folder / "heat.tif", HEAT, (0, 1)))
    summary = Atlas(study).run(folder / "out", batch=batch, partitioning=Partitioning(Scheme.NONE))
    found = {}
    for name in (name for name, row in summary.items() if row["status"] == "done"):
        background = nt.read_model(folder / "out" / name / "model.nichetune").samples.background
        assert background.tally.kept == len(background) == summary[name]["n_background"]
        found[name] = sorted(background.x.astype(int).tolist())
    return found, summary


@pytest.mark.parametrize("with_rasters", [True, False])
@pytest.mark.parametrize("keep_repeats", [True, False])
@pytest.mark.parametrize("field", ["", "kind"])
def test_the_background_is_the_groups_sites(tmp_path, field, keep_repeats, with_rasters):
    batch = Batch(True, group_field=field, keep_repeats=keep_repeats)
    found, _ = run(tmp_path, batch, with_rasters=with_rasters)
    for group in [("owl", "jay"), ("oak", "elm")] if field else [CELLS]:
        cells = [cell for name in group for cell in CELLS[name]]
        assert all(found[name] == sorted(cells if keep_repeats else set(cells)) for name in group)


def test_a_change_of_group_is_redone_and_a_species_alone_in_one_fails(tmp_path):
    run(tmp_path, BY_GROUP)
    before = stamps(tmp_path / "out")
    run(tmp_path, BY_GROUP)
    assert stamps(tmp_path / "out") == before
    found, summary = run(tmp_path, BY_GROUP, GROUPS | {"oak": "bird"})
    assert found == {name: list(range(20)) for name in ("jay", "oak", "owl")}
    assert "alone in its group" in summary["elm"]["reason"]


def test_a_species_needs_exactly_one_group(tmp_path):
    with pytest.raises(NicheTuneError, match="oak has 0"):
        run(tmp_path, BY_GROUP, GROUPS | {"oak": ""})
    with pytest.raises(NicheTuneError, match="elm has 6"):
        run(tmp_path, Batch(True, group_field="lon"))
    with pytest.raises(NicheTuneError, match="no column named taxa"):
        run(tmp_path, Batch(True, group_field="taxa"))


@pytest.mark.parametrize("batch", [Batch(group_field="kind"), Batch(keep_repeats=True)])
def test_the_options_need_a_target_group(tmp_path, batch):
    with pytest.raises(NicheTuneError, match="need POOL_BACKGROUND"):
        run(tmp_path, batch)
