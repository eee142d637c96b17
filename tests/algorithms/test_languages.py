import re
from string import Formatter

import pytest

from dev.translations import LANGUAGES, read_catalogue, source_texts
from nichetune.engine.core.text import tr
from nichetune.provider.chains import Chain, descriptions, future_predictors
from nichetune.provider.language import use_language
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
