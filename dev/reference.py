"""Generate the algorithm reference from the code: a page of the docs, and the one that Help opens.

Usage: ./run python -m dev.reference
"""

from collections.abc import Iterator
from html import escape
from pathlib import Path
from typing import Any

from qgis.core import Qgis, QgsApplication

import nichetune
from nichetune.algorithms.shared.base import Algorithm, Group
from nichetune.engine.core.parameter_names import KEYS, use_names

ROOT = Path(__file__).resolve().parents[1]
HEADER = ("Name", "Type", "Default", "Meaning")
INTRODUCTION = (
    "Generated from the code. Run an algorithm by its id from qgis_process or a script. A choice "
    "is given by its number. A headless call computes only the outputs that it names."
)
_TYPES = {
    "source": "layer or table",
    "multilayer": "rasters",
    "string": "text",
    "enum": "choice",
    "boolean": "true or false",
    "crs": "CRS",
    "sink": "output: layer or table",
    "rasterDestination": "output: raster",
    "fileDestination": "output: file",
    "folderDestination": "output: folder",
}
_STYLE = (
    "body{font:15px/1.5 system-ui,sans-serif;max-width:62em;margin:2em auto;padding:0 1em}"
    "table{border-collapse:collapse;width:100%}td:first-child{font-family:monospace}"
    "td,th{border-bottom:1px solid #ddd;padding:.3em .6em;text-align:left;vertical-align:top}"
)


def _rows(algorithm: Any) -> Iterator[tuple[str, str, str, str]]:
    for parameter in algorithm.parameterDefinitions():
        default, kind = parameter.defaultValue(), _TYPES.get(parameter.type(), parameter.type())
        meaning = f"{parameter.description()}. {parameter.help()}".strip()
        if parameter.type() == "enum" and parameter.usesStaticStrings():
            kind = "names"
        elif parameter.type() == "enum":
            options = (f"{index} {name}" for index, name in enumerate(parameter.options()))
            meaning += f" Choices: {'; '.join(options)}."
        if default is None:
            default = (
                "" if parameter.flags() & Qgis.ProcessingParameterFlag.Optional else "required"
            )
        elif isinstance(default, list):
            default = ",".join(map(str, default))
        elif isinstance(default, bool | float):
            default = str(default).lower().removesuffix(".0")
        yield parameter.name(), kind, str(default), meaning
    for output in algorithm.outputDefinitions():
        if algorithm.parameterDefinition(output.name()) is None:
            yield output.name(), "returned", "", f"{output.description()}."


@use_names(KEYS)
def pages(provider: Any) -> dict[Path, str]:
    """The text of both files, by path."""
    order = [group.value for group in Group]
    algorithms = sorted(
        provider.algorithms(),
        key=lambda each: (
            order.index(each.groupId()) if isinstance(each, Algorithm) else 99,
            each.name(),
        ),
    )
    markdown = ["# Algorithm reference", INTRODUCTION]
    html = [
        '<!doctype html>\n<html lang="en"><meta charset="utf-8"><title>NicheTune algorithms</title>'
    ]
    html += [f"<style>{_STYLE}</style>", "<h1>NicheTune algorithms</h1>", f"<p>{INTRODUCTION}</p>"]
    groups = dict.fromkeys(each.group() for each in algorithms)
    for group in groups:
        groups[group] = [each.name() for each in algorithms if each.group() == group]
    markdown.append(
        "\n".join(
            f"- {g}: " + ", ".join(f"[{n}](#{n})" for n in names) for g, names in groups.items()
        )
    )
    for algorithm in algorithms:
        name, rows = algorithm.name(), list(_rows(algorithm))
        text = algorithm.help_text()
        paragraphs = [f"{algorithm.displayName()} ({algorithm.id()}).", *text.split("\n")]
        lines = [HEADER, ("---",) * 4, *((f"`{first}`", *rest) for first, *rest in rows)]
        cells = ([escape(cell, quote=False).replace("|", "\\|") for cell in line] for line in lines)
        markdown += [f"## {name}", *(escape(each, quote=False) for each in paragraphs)]
        markdown.append("\n".join(f"| {' | '.join(line)} |" for line in cells))
        html += [f'<h2 id="{name}">{name}</h2>', *(f"<p>{escape(each)}</p>" for each in paragraphs)]
        html.append(f"<table><tr><th>{'<th>'.join(HEADER)}")
        html += [f"<tr><td>{'<td>'.join(map(escape, row))}" for row in rows] + ["</table>"]
    return {
        ROOT / "docs/algorithms.md": "\n\n".join(markdown) + "\n",
        ROOT / "resources/reference.html": "\n".join(html) + "\n",
    }


if __name__ == "__main__":
    application = QgsApplication([], False)
    application.initQgis()
    plugin = nichetune.classFactory(None)
    plugin.initProcessing()
    for path, content in pages(application.processingRegistry().providerById("nichetune")).items():
        path.write_text(content, encoding="utf-8")
    application.exitQgis()
