"""Bring i18n/*.ts up to date with the source, and compile them.

Usage: ./run python -m dev.translations

New texts are added as unfinished, for Qt Linguist or an editor; texts that are gone are removed.
"""

import ast
import subprocess
import xml.etree.ElementTree as ET
from collections.abc import Sequence
from pathlib import Path

from nichetune.engine.core.text import singulars

ROOT = Path(__file__).resolve().parents[1]
LANGUAGES = ("es", "pt")
CONTEXT = "NicheTune"


def source_texts(
    packages: Sequence[str] = ("provider", "panel", "algorithms", "engine"),
) -> list[str]:
    """Every text for users, once each, in the order of the source and with its singulars."""
    texts = {}
    for package in packages:
        for path in sorted((ROOT / package).rglob("*.py")):
            nodes = ast.walk(ast.parse(path.read_text(encoding="utf-8")))
            found = (text for node in nodes for text in _texts_in(node))
            for text in sorted(found, key=lambda text: (text.lineno, text.col_offset)):
                if isinstance(text, ast.Constant):
                    texts |= dict.fromkeys([text.value, *singulars().get(text.value, ())])
                elif path.name not in ("errors.py", "progress.py", "text.py"):
                    raise ValueError(f"{path}:{text.lineno}: only a literal text can be translated")
    return list(texts)


def _texts_in(node: ast.AST) -> list[ast.expr]:
    """A message, a parameter's label and help, or an algorithm's own words."""
    match node:
        case ast.Call(func=ast.Name("tr" | "user_error"), args=[text, *_]):
            return [text]
        case ast.Call(func=ast.Name("caution"), args=[headline, text]):
            return [headline, text]
        case ast.Call(func=ast.Attribute(attr="tell" | "alert"), args=[text, *_]):
            return [text]
        case ast.Call(func=ast.Attribute(ast.Name("p")), args=[_, *rest]):
            return [text for text in rest[:2] if isinstance(text, ast.Constant)]
        case ast.Assign(targets=[ast.Name("TITLE" | "KEYWORDS" | "HELP")], value=text):
            return [text]
    return []


def catalogue_path(language: str) -> Path:
    """Where a language's translations are edited."""
    return ROOT / "i18n" / f"nichetune_{language}.ts"


def read_catalogue(language: str) -> dict[str, str]:
    """Each text's translation, "" if it has none."""
    messages = ET.parse(catalogue_path(language)).iter("message")
    return {each.findtext("source"): each.findtext("translation") for each in messages}


def write_catalogue(language: str, translations: dict[str, str]) -> None:
    """Write an entry for each text of the source, and compile them."""
    document = ET.Element("TS", version="2.1", language=language, sourcelanguage="en")
    ET.SubElement(
        document, "extra-note"
    ).text = "Model-translated; not checked by a native speaker."
    context = ET.SubElement(document, "context")
    ET.SubElement(context, "name").text = CONTEXT
    for text in source_texts():
        message = ET.SubElement(context, "message")
        ET.SubElement(message, "source").text = text
        state = {} if translations.get(text) else {"type": "unfinished"}
        ET.SubElement(message, "translation", state).text = translations.get(text)
    ET.indent(document)
    path = catalogue_path(language)
    head = '<?xml version="1.0" encoding="utf-8"?>\n<!DOCTYPE TS>\n'
    path.write_text(f"{head}{ET.tostring(document, 'unicode')}\n", encoding="utf-8")
    subprocess.run(["lrelease", str(path)], check=True)


if __name__ == "__main__":
    for each in LANGUAGES:
        write_catalogue(each, read_catalogue(each))
