import dataclasses
import inspect
import re
import subprocess
import sys
import threading

import pytest

import nichetune as nt
from dev.translations import LANGUAGES, read_catalogue, source_texts
from nichetune.engine.core.parameter_names import KEYS, MENTION, PYTHON, renamed, use_names
from nichetune.engine.core.text import tr
from nichetune.engine.core.threads import all_at_once, ordered_map
from tests.helpers import Log

# Keys that are also words, and an output that no public function makes.
UNCHANGED = {"CRS", "ODMAP", "FIGURE"}


@pytest.fixture(autouse=True)
def python_names():
    with use_names(PYTHON):
        yield


@pytest.fixture
def algorithms(registry):
    return registry.providerById("nichetune").algorithms()


def mentions(text):
    """The keys, ids and numbered choices in a text."""
    found = MENTION.findall(text)
    return {key for key, _, _ in found} | {f"{key}={n}" for key, _, n in found if n}


def test_every_key_choice_and_id_in_the_engines_messages_has_a_python_name(algorithms):
    known = {algorithm.id() for algorithm in algorithms}
    for parameter in (p for algorithm in algorithms for p in algorithm.parameterDefinitions()):
        options = parameter.options() if parameter.type() == "enum" else ()
        known |= {parameter.name(), *(f"{parameter.name()}={n}" for n in range(len(options)))}
    used = set().union(*map(mentions, source_texts(["engine"]))) & known
    assert {"SPECIES", "PARTITION=5", "nichetune:tune"} <= used
    assert used - set(PYTHON) - UNCHANGED == set(), "Add these to core/parameter_names.py"


def test_every_python_name_is_real():
    real = {".background()", ".preview()", '"maxent"', '"ensemble"'}
    for name in dir(nt):
        thing = getattr(nt, name)
        real |= {f"nt.{name}", *(f"{name}.{member}" for member in dir(thing))}
        if inspect.isfunction(thing) or dataclasses.is_dataclass(thing):
            for argument in inspect.signature(thing).parameters.values():
                real.add(argument.name)
                if dataclasses.is_dataclass(argument.annotation):
                    fields = dataclasses.fields(argument.annotation)
                    real |= {f"{argument.name}.{field.name}" for field in fields}
        if dataclasses.is_dataclass(thing):
            real |= {f"{name.lower()}.{field.name}" for field in dataclasses.fields(thing)}
    assert {name.strip("`") for name in PYTHON.values()} - real == set()


def test_a_choice_has_the_number_of_its_member():
    choices = re.findall(r"=(\d+)': '`(\w+)\.(\w+)`", str(PYTHON))
    assert len(choices) >= 5
    for number, enum, member in choices:
        assert list(getattr(nt, enum))[int(number)].name == member


@pytest.mark.parametrize("language", LANGUAGES)
def test_translations_are_renamed_as_the_english_is(language):
    catalogue = read_catalogue(language)
    for text in filter(catalogue.get, source_texts(["engine"])):
        assert mentions(text) & set(PYTHON) <= mentions(catalogue[text]), text


@pytest.mark.parametrize(
    ("template", "shown"),
    [
        ("Set PARTITION to 5.", "Set `partitioning.scheme` to `Scheme.USER`."),
        ("Use SCALE=2 (raw).", "Use `scale=Scale.RAW` (raw)."),
        ("Leave FOLD_BUFFER at 0.", "Leave `partitioning.buffer` at 0."),
        ("SPECIES_FIELD, not SPECIES", "`sampling.species_field`, not `sampling.species`"),
        ("Run nichetune:tunespecies.", "Run `nt.tune_species`."),
        ("AUC of 5, PATH_TO_MODEL", "AUC of 5, PATH_TO_MODEL"),
    ],
)
def test_templates(template, shown):
    assert renamed(template) == shown
    with use_names(KEYS):
        assert renamed(template) == template


def test_a_dialogs_labels_serve_as_names():
    with use_names({"PARTITION": "“Folds”", "PARTITION=5": "“From a field”"}):
        assert renamed("Set PARTITION to 5 (SEED).") == "Set “Folds” to “From a field” (SEED)."


def test_the_users_text_is_not_rewritten(study):
    with pytest.raises(nt.NicheTuneError, match=r"STUDY_AREA to 5.*`sampling\.species`"):
        nt.tune(study, sampling=nt.Sampling(species="STUDY_AREA to 5"))


def test_a_function_with_its_own_argument_names_that(example):
    with pytest.raises(nt.NicheTuneError, match="`species`"):
        nt.study_area(example.occurrences, species="Absens")
    with pytest.raises(nt.NicheTuneError, match=r"^`buffer` is -1"):
        nt.study_area(example.occurrences, buffer=-1)
    with use_names(KEYS), pytest.raises(nt.NicheTuneError, match="Set SPECIES"):
        nt.study_area(example.occurrences, species="Absens")


@pytest.mark.parametrize("share", [ordered_map, all_at_once])
def test_worker_threads_use_the_callers_names(share):
    both = threading.Barrier(2, timeout=20)

    def work(_):
        both.wait()
        return tr("BIAS")

    with nt.use_threads(2), use_names({"BIAS": "Effort"}):
        assert list(share(work, range(2), Log())) == ["Effort", "Effort"]


def test_a_script_gets_python_names(example):
    code = "import sys, nichetune as nt; nt.tune(nt.Study(*sys.argv[1:]))"
    command = [sys.executable, "-c", code, example.occurrences, example.climate]
    last = subprocess.run(command, capture_output=True, text=True).stderr.splitlines()[-1]
    assert "`sampling.species`" in last
    assert "SPECIES" not in last


def test_processing_keeps_the_keys_in_a_session_that_also_runs_scripts(algorithms, example):
    from qgis.core import QgsProcessingContext, QgsProcessingFeedback

    for algorithm in algorithms:
        made = algorithm.create()
        texts = [made.shortHelpString(), made.shortDescription(), made.displayName()]
        texts += [p.help() + p.description() for p in made.parameterDefinitions()]
        assert [name for name in PYTHON.values() if name in " ".join(texts)] == [], made.id()
    (tune,) = (algorithm for algorithm in algorithms if algorithm.name() == "tune")
    given = {"OCCURRENCES": str(example.occurrences), "PREDICTORS": [str(example.climate)]}
    given["RESULTS"] = "TEMPORARY_OUTPUT"
    with pytest.raises(Exception, match="Set SPECIES to one of"):
        tune.create().run(given, QgsProcessingContext(), QgsProcessingFeedback(), {}, False)
