"""The index page of a run of many species."""

import base64
import hashlib
import re
from pathlib import Path
from typing import Any
from urllib.parse import quote

from nichetune.engine.core.text import tr
from nichetune.engine.data.tables import Table
from nichetune.engine.report import page

INDEX = "index.html"

_MARK = "nichetune-species-index"
_PAIRED = ("settings", "auc_val_avg", "auc_diff_avg", "or_mtp_avg", "or_10p_avg", "delta_aicc")
_SCRIPT = """
for (const button of document.querySelectorAll("th button")) button.onclick = () => {
  const head = button.parentNode, body = head.closest("table").tBodies[0];
  const sign = head.getAttribute("aria-sort") == "ascending" ? -1 : 1;
  for (const other of head.parentNode.cells) other.removeAttribute("aria-sort");
  head.setAttribute("aria-sort", sign > 0 ? "ascending" : "descending");
  const rank = row => row.cells[head.cellIndex].dataset.rank;
  for (const row of [...body.rows].sort((a, b) => sign * (rank(a) - rank(b)))) body.append(row);
};
"""
# Only that script may run. Thumbnails are files, which load as they come into view.
_POLICY = (
    "default-src 'none'; img-src 'self' file:; style-src 'unsafe-inline'; script-src "
    f"'sha256-{base64.b64encode(hashlib.sha256(_SCRIPT.encode()).digest()).decode()}'"
)


def is_index(path: Path) -> bool:
    """Whether a file is an index page, which a later run may replace."""
    return f'id="{_MARK}"'.encode() in path.read_bytes()


def write_index(folder: Path, summary: Table) -> None:
    """Write the page that accounts for every species and links its files."""
    rows = summary.rows()
    done = [row for row in rows if row["status"] == "done"]
    left = [row for row in rows if row["status"] != "done"]
    words = {"done": tr("done"), "skipped": tr("skipped"), "failed": tr("failed")}
    counts = {word: summary.columns["status"].count(status) for status, word in words.items()}
    counts[tr("weak (validation AUC under 0.7)")] = summary.columns["weak"].count(1)
    tiles = (page.element("div", page.strong(str(n)), word) for word, n in counts.items())
    title = tr("Niche models by species")
    blocks = [page.heading(title, 1, _MARK), page.element("div", *tiles, class_="tiles")]
    if left:
        listed = [
            row | {"species": row["species"] or tr("(no name)"), "status": words[row["status"]]}
            for row in left
        ]
        headers = {"species": tr("Species"), "status": tr("Status"), "reason": tr("Reason")}
        cells = Table.from_rows("", list(headers), listed)
        blocks += [page.heading(tr("Not tuned")), page.table(cells, headers=headers)]
    if done:
        blocks.append(page.heading(tr("Tuned")))
        shared = [h for h in _headlines(done[0]) if all(h in _headlines(row) for row in done)]
        if shared:
            words_of_all = page.strong(tr("Cautions for every species:")), " ", " ".join(shared)
            blocks.append(page.element("p", *words_of_all, class_="caution"))
        blocks += [_comparison(folder, done, shared), page.element("script", page.Html(_SCRIPT))]
    page.write_page(folder / INDEX, title, *blocks, policy=_POLICY)


def _headlines(row: dict[str, Any]) -> list[str]:
    return re.split(r"(?<=\.) ", row["cautions"]) if row["cautions"] else []


def _comparison(folder: Path, done: list[dict[str, Any]], shared: list[str]) -> page.Html:
    """A row a species, the weakest first. Each cell holds its rank, which the script sorts by."""
    titles = {
        "thumbnail": tr("Map"),
        "species": tr("Species"),
        "n_cautions": tr("Cautions"),
        "auc_val_avg": tr("Validation AUC"),
        "area_km2": tr("Range (km²)"),
        "n_records": tr("Records"),
        "settings": tr("Candidate"),
        "auc_diff_avg": tr("AUC difference"),
        "or_mtp_avg": tr("MTP omission"),
        "or_10p_avg": tr("10% omission"),
        "delta_aicc": "ΔAICc",
        "schoener_d": "D",
    }
    if not any(row["thumbnail"] for row in done):
        del titles["thumbnail"], titles["area_km2"]
    ranks = {name: _ranks([row[name] for row in done]) for name in titles}

    def head(name: str, title: str) -> page.Html:
        order = {"aria-sort": "ascending"} if name == "auc_val_avg" else {}
        shown = title if name == "thumbnail" else page.element("button", title)
        return page.element("th", shown, scope="col", class_=_kind(name), **order)

    def line(row: dict[str, Any]) -> page.Html:
        cells = (
            page.element(
                "td",
                *_cell(folder, row, name, shared),
                class_=_kind(name),
                **{"data-rank": str(ranks[name][row[name]])},
            )
            for name in titles
        )
        return page.element("tr", *cells, class_="weak" if row["weak"] else "")

    caption = tr(
        "Each species' selected candidate, above the default settings in grey. Weak models are "
        "shaded and come first; click a heading to sort. Maps run from dark (unsuitable) to "
        "yellow, and ranges end at the 10th percentile training presence. D is Schoener's overlap "
        "of the two candidates, from 0 (none) to 1 (the same)."
    )
    done = sorted(done, key=lambda row: ranks["auc_val_avg"][row["auc_val_avg"]])
    table = page.element(
        "table",
        page.element("caption", caption),
        page.element("thead", page.element("tr", *map(head, titles, titles.values()))),
        page.element("tbody", *map(line, done)),
    )
    return page.element("div", table, class_="table atlas")


def _ranks(cells: list[Any]) -> dict[Any, int]:
    """Empty cells come first: a model that was never validated is as doubtful as a weak one."""
    return {cell: rank for rank, cell in enumerate([None, *sorted(set(cells) - {None})])}


def _kind(column: str) -> str:
    return column if column in ("thumbnail", "species", "n_cautions", "settings") else "number"


def _cell(folder: Path, row: dict[str, Any], name: str, shared: list[str]) -> list[page.Content]:
    if name == "thumbnail" and row[name]:
        image = page.element("img", src=quote(row[name]), alt=row["species"], loading="lazy")
        return [page.Html(image.markup.removesuffix("</img>"))]
    if name == "species":
        return [page.strong(row[name]), _links(folder / row["folder"])]
    if name == "n_cautions":
        return [page.element("div", each) for each in _headlines(row) if each not in shared]
    if name == "area_km2":
        return [page.number(row[name], ",.0f" if (row[name] or 0) >= 100 else ".2f")]
    if name not in _PAIRED:
        return [page.number(row[name])]
    spec = ".1f" if name == "delta_aicc" else ".3f"
    own, default = (page.number(row[key], spec) for key in (name, f"default_{name}"))
    return [page.element("div", own), page.element("div", default, class_="quiet")]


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
