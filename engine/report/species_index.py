"""The index page of a run of many species."""

from pathlib import Path
from typing import Any
from urllib.parse import quote

from nichetune.engine.core.text import tr
from nichetune.engine.data.tables import Table
from nichetune.engine.report import page

INDEX = "index.html"

_MARK = "nichetune-species-index"
_PAIRED = ("settings", "auc_val_avg", "auc_diff_avg", "or_mtp_avg", "or_10p_avg", "delta_aicc")


def is_index(path: Path) -> bool:
    """Whether a file is an index page, which a later run may replace."""
    return f'id="{_MARK}"'.encode() in path.read_bytes()


def write_index(folder: Path, summary: Table) -> None:
    """Write the page that accounts for every species and links its files."""
    rows = summary.rows()
    done = [row for row in rows if row["status"] == "done"]
    left = [row for row in rows if row["status"] != "done"]
    words = {"done": tr("done"), "skipped": tr("skipped"), "failed": tr("failed")}
    tiles = (
        page.element("div", page.strong(str(summary.columns["status"].count(status))), word)
        for status, word in words.items()
    )
    title = tr("Niche models by species")
    blocks = [page.heading(title, 1, _MARK), page.element("div", *tiles, class_="tiles")]
    if left:
        listed = [
            row | {"species": row["species"] or tr("(no name)"), "status": words[row["status"]]}
            for row in left
        ]
        headers = {"species": tr("Species"), "status": tr("Status"), "reason": tr("Reason")}
        blocks += [page.heading(tr("Not tuned")), _table(listed, headers)]
    if done:
        blocks += [page.heading(tr("Tuned")), _comparison(folder, done)]
    page.write_page(folder / INDEX, title, *blocks)


def _comparison(folder: Path, done: list[dict[str, Any]]) -> page.Html:
    rows = []
    for row in done:
        default = {name: row[f"default_{name}"] for name in _PAIRED}
        name = page.join(page.strong(row["species"]), _links(folder / row["folder"]))
        both = {
            key: page.join(
                page.element("div", page.number(row[key], _spec(key))),
                page.element("div", page.number(default[key], _spec(key)), class_="quiet"),
            )
            for key in _PAIRED
        }
        rows.append(row | both | {"species": name})
    headers = {
        "species": tr("Species"),
        "n_records": tr("Records"),
        "settings": tr("Candidate"),
        "auc_val_avg": tr("Validation AUC"),
        "auc_diff_avg": tr("AUC difference"),
        "or_mtp_avg": tr("MTP omission"),
        "or_10p_avg": tr("10% omission"),
        "delta_aicc": "ΔAICc",
        "schoener_d": "D",
    }
    caption = tr(
        "Each species' selected candidate, above the default settings in grey. D is Schoener's "
        "overlap of their predictions, from 0 (none) to 1 (the same)."
    )
    return _table(rows, headers, caption)


def _spec(column: str) -> str:
    return ".1f" if column == "delta_aicc" else ".3f"


def _table(rows: list[dict[str, Any]], headers: dict[str, str], *caption: str) -> page.Html:
    formats = {name: _spec(name) for name in _PAIRED[1:]}
    cells = Table.from_rows("", list(headers), rows)
    return page.table(cells, *caption, headers=headers, formats=formats)


def _links(folder: Path) -> page.Html:
    titles = {"report.html": tr("report"), "suitability.tif": tr("map")}
    projections = sorted(folder.glob("projection_*.tif"))
    titles |= {path.name: path.stem.partition("_")[2] for path in projections}
    titles |= {"results.csv": tr("results"), "fold_results.csv": tr("folds")}
    titles |= {"model.nichetune": tr("model"), "log.txt": tr("log")}
    links = (
        page.join(page.link(quote(f"{folder.name}/{name}"), title), " ")
        for name, title in titles.items()
        if (folder / name).exists()
    )
    return page.element("div", *links, class_="quiet")
