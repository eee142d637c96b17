"""A long download read, cleaned, written and read back, beside pandas with pyogrio."""

import csv
from collections.abc import Iterator
from pathlib import Path

import geopandas as gpd
import numpy as np
import pandas as pd
import pyogrio

import nichetune as nt
from benchmarks.timing import Row, side_by_side, within

NEEDS_REAL_DATA = False
ROWS = 200_000


def write_download(folder: Path, count: int = ROWS) -> Path:
    """The example's GBIF rows, drawn again with their own identifiers, places and dates."""
    nt.example_data(folder / "example", size=60)
    dialect = {"sep": "\t", "quoting": csv.QUOTE_NONE}
    rows = pd.read_csv(folder / "example/gbif_download.csv", dtype=str, na_filter=False, **dialect)
    rng = np.random.default_rng(1)
    rows = rows.sample(count, replace=True, random_state=rng)
    for name in ("decimalLatitude", "decimalLongitude"):
        moved = pd.to_numeric(rows[name]) + rng.uniform(-0.1, 0.1, count)
        rows[name] = moved.round(6)
    rows["gbifID"] = 10**9 + np.arange(count)
    rows["occurrenceID"] = [f"urn:catalog:example:{number}" for number in range(count)]
    days = np.datetime64("1990-01-01") + rng.integers(0, 12_000, count)
    rows["eventDate"] = days.astype(str)
    rows.to_csv(folder / "download.csv", index=False, **dialect)
    return folder / "download.csv"


def cleaned_by_pandas(path: Path) -> gpd.GeoDataFrame:
    """The usual filters, as a user would write them."""
    rows = pd.read_csv(path, sep="\t", quoting=csv.QUOTE_NONE, low_memory=False)
    x, y = rows["decimalLongitude"], rows["decimalLatitude"]
    is_kept = x.between(-180, 180) & y.between(-90, 90) & ((x != 0) | (y != 0))
    is_kept &= ~rows["basisOfRecord"].isin(["FOSSIL_SPECIMEN", "LIVING_SPECIMEN"])
    is_kept &= rows["occurrenceStatus"] != "ABSENT"
    is_kept &= ~(rows["coordinateUncertaintyInMeters"] > 10_000)
    rows = rows[is_kept].drop_duplicates(["species", x.name, y.name])
    return gpd.GeoDataFrame(rows, geometry=gpd.points_from_xy(rows[x.name], rows[y.name]), crs=4326)


def measure(folder: Path) -> Iterator[Row]:
    """Each of the three steps, through the Python API."""
    download, ours, theirs = write_download(folder), folder / "ours.gpkg", folder / "theirs.gpkg"
    table, frame = nt.import_occurrences(download).kept, cleaned_by_pandas(download)

    def write_frame() -> None:
        theirs.unlink(missing_ok=True)
        pyogrio.write_dataframe(frame, theirs)

    steps = {
        "read and clean": (
            lambda: nt.import_occurrences(download).kept,
            lambda: cleaned_by_pandas(download),
        ),
        "write a GeoPackage": (lambda: nt.write_table(table, ours), write_frame),
        "read it back": (lambda: nt.read_table(ours), lambda: pyogrio.read_dataframe(ours)),
    }
    for step, works in steps.items():
        time, peer = side_by_side(*works)
        work = f"A download of {ROWS:,} rows: {step}"
        yield within(work, time, "pandas with pyogrio", peer.seconds, 1.2)
