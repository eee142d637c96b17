from tests.helpers import read_csv


def test_a_text_table_leaves_no_false_errors_in_the_log(cli, example, tmp_path):
    rows = read_csv(example.occurrences)[:30]
    lines = [f'"Aus bus"\t{row["longitude"]}\t{row["latitude"]}' for row in rows]
    (tmp_path / "occ.txt").write_text("\n".join(['"species"\t"x"\t"y"', *lines]))
    run = cli(
        "tune",
        OCCURRENCES=tmp_path / "occ.txt",
        PREDICTORS=example.climate,
        FEATURE_CLASSES="L",
        MULTIPLIERS="1",
        WHOLE_RASTER="true",
    )
    assert run.returncode == 0, run.stderr
    assert "ERROR" not in run.stdout + run.stderr
    assert "Ignoring" not in run.stdout + run.stderr
