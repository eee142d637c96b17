import re
from string import Formatter

import numpy as np
import pytest
from qgis.core import QgsApplication

from dev.translations import LANGUAGES, read_catalogue, source_texts
from nichetune.engine.core.errors import user_error
from nichetune.engine.core.text import placeholders, singulars, tr
from nichetune.provider.chains import Chain, descriptions, future_predictors
from nichetune.provider.language import qgis_language, use_language
from tests.helpers import read_csv


@pytest.fixture
def speak(registry):
    yield use_language
    use_language("en")


def fixed_parts(text):
    """What a translation must keep: placeholders, parameter names and ids."""
    fields = {(name, spec) for _, name, spec, _ in Formatter().parse(text) if name is not None}
    return fields, set(re.findall(r"\b[A-Z]+_[A-Z_0-9]+\b|nichetune:\w+", text))


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_text_has_a_translation_that_resolves(speak, language):
    catalogue = read_catalogue(language)
    assert set(catalogue) == set(source_texts()), "run: ./run python -m dev.translations"
    speak(language)
    for text, translation in catalogue.items():
        assert translation, text
        assert tr(text) == translation
        assert fixed_parts(translation) == fixed_parts(text)


@pytest.mark.parametrize(("locale", "word"), [("pt_BR", "Ocorrências"), ("de", "Occurrences")])
def test_a_locale_finds_its_language_or_english(speak, locale, word):
    speak(locale)
    assert tr("Occurrences") == word


def test_the_language_given_to_the_desktop_outranks_the_systems(registry):
    QgsApplication.setTranslation("pt_BR")  # as `qgis --lang` does
    try:
        assert qgis_language() == "pt_BR"
    finally:
        QgsApplication.setTranslation("")
    assert qgis_language() == QgsApplication.locale()


@pytest.mark.parametrize("name", descriptions())
def test_a_chain_asks_in_the_translated_words_of_its_steps(speak, name):
    """If this fails after a change of words, run: ./run python -m dev.chains"""
    speak("es")
    chain = Chain(name)
    steps = list(chain.childAlgorithms().values())
    known = [d for step in steps for d in step.algorithm().parameterDefinitions()]
    known += future_predictors().values()
    words = {(d.name(), d.description(), d.help()) for d in known}
    asked = [d for d in chain.parameterDefinitions() if not d.isDestination()]
    assert {(d.name(), d.description(), d.help()) for d in asked} <= words
    assert all(d.help() in read_catalogue("es").values() for d in chain.parameterDefinitions())


def test_files_do_not_change_with_the_locale(cli, example, model, tmp_path):
    spanish = {"LANG": "es_ES.UTF-8", "LC_ALL": "es_ES.UTF-8", "LANGUAGE": "es"}
    grid = {"FEATURE_CLASSES": "L,LQ,LQHP", "MULTIPLIERS": "1,3", "N_BACKGROUND": 2000}
    data = {"OCCURRENCES": example.occurrences, "PREDICTORS": [example.climate, example.soil]}
    outputs = {"RESULTS": tmp_path / "r.csv", "REPORT": tmp_path / "r.html"}
    done = cli("tune", env=spanish, **data, SPECIES=model.species, **grid, **outputs)
    assert (
        read_catalogue("es")["{count} kept"].format(count=len(model.samples.records)) in done.stdout
    )
    expected = [{key: str(cell) for key, cell in row.items()} for row in model.results.rows()]
    assert read_csv(tmp_path / "r.csv") == expected
    assert read_catalogue("es")["Response curves"] in (tmp_path / "r.html").read_text(
        encoding="utf-8"
    )


@pytest.mark.parametrize(("locale", "shown"), [("en", "10,000"), ("es", "10\u202f000")])
def test_thousands_cannot_be_read_as_decimals(speak, locale, shown):
    speak(locale)
    assert tr("{count:,}", count=10_000) == shown


# Placeholders that hold words or measures. Any other counts things, if a plural follows it.
NO_COUNTS = """
    coefficient criteria crs domain file folder id index layer name names output parameter path
    purpose regions row scale second species table what
"""
BEFORE_PLURAL = re.compile(
    r"""
    \{ (\w+) (?: :,?(?:\.0f)? )? \}  # a placeholder that may be a whole number
    (?! \s k?m\b ) (?: \s [A-Za-z-]+ ){0,2}
    \s (?! (?:as|has|is|its|this|was)\b ) (?: [a-z]+s | are | were ) \b
    """,
    re.VERBOSE,
)


def has_count(text):
    """Whether a number in the text governs a word. In Spanish it may where English does not."""
    names = set(BEFORE_PLURAL.findall(text)) - set(NO_COUNTS.split())
    return bool(names or re.search(r"\{count[^}]*\} [a-z]", text))


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("{hives:,} wild colonies", True),
        ("{count} dropped", True),
        ("{species} records", False),
        ("Colonies: {count}.", False),
    ],
)
def test_counts_are_told_from_other_placeholders(text, expected):
    assert has_count(text) is expected


def test_every_text_with_a_count_has_its_singulars():
    texts = set(source_texts())
    forms = {form for listed in singulars().values() for form in listed}
    lacking = {text for text in texts - forms - set(singulars()) if has_count(text)}
    assert not lacking, "add these to resources/singulars.toml"
    assert not set(singulars()) - texts, "these are in resources/singulars.toml, but not in use"


def test_each_singular_is_taken_for_its_own_counts_alone():
    for text, forms in singulars().items():
        for form in (text, *forms):
            assert fixed_parts(form)[0] <= fixed_parts(text)[0]
            assert fixed_parts(form)[1] == fixed_parts(text)[1]
            values = dict.fromkeys(placeholders(text), 1) | dict.fromkeys(placeholders(form), 2)
            assert tr(text, **values) == tr(form).format(**values)


@pytest.mark.parametrize(
    ("locale", "count", "cells", "expected"),
    [
        ("en", 1, 1, "Drew 1 record in 1 cell."),
        ("en", 21, np.int64(1), "Drew 21 records in 1 cell."),
        ("en", 0, 0, "Drew 0 records in 0 cells."),
        ("es", 1, 1, "Se extrajo 1 registro en 1 celda."),
        ("pt", 1, 1.0, "Foi sorteado 1 registro em 1 célula."),
        ("pt", 2, 2, "Foram sorteados 2 registros em 2 células."),
    ],
)
def test_a_count_of_one_takes_the_singular(speak, locale, count, cells, expected):
    speak(locale)
    error = user_error("Drew {count} records in {cells} cells.", count=count, cells=cells)
    assert str(error) == expected
