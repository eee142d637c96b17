"""Each page's Python blocks and qgis_process blocks run, in order, in a folder of its own.

The folder holds the example data as data/, with montana.nichetune and suitability.tif.
The examples of earlier releases run too.
"""

import os
import shlex
import shutil
import subprocess
import textwrap
from pathlib import Path

import psutil
import pytest
from qgis.core import QgsProcessingContext, QgsProcessingFeedback

from nichetune.engine.core.settings import Sampling
from nichetune.engine.store.model_file import write_model
from nichetune.engine.workflows.tune import map_selected, tune
from tests.docs.manual import BLOCK, PAGES, RELEASED, each


def examples(page):
    """Each block that can run, as its language and its code."""
    blocks = BLOCK.findall(page.read_text("utf-8"))
    return [
        (language, textwrap.dedent(code))
        for _, language, code in blocks
        if language == "python" or (language == "sh" and code.lstrip().startswith("qgis_process"))
    ]


def run_command(line, registry):
    """Do in this process what qgis_process would, since it takes seconds to start."""
    words = shlex.split(line, comments=True)
    if not words:
        return
    assert words[0] == "qgis_process", f"Give this line a block of its own: {line}"
    if "--" not in words:
        subprocess.run(words, check=True, capture_output=True)
        return
    cut = words.index("--")
    verb, name = (word for word in words[1:cut] if word != "--json")
    assert verb == "run"
    algorithm = registry.createAlgorithmById(name)
    assert algorithm, f"There is no algorithm {name}"
    parameters = {}
    for key, value in (word.split("=", 1) for word in words[cut + 1 :]):
        assert algorithm.parameterDefinition(key), f"{name} has no parameter {key}"
        parameters.setdefault(key, []).append(value)
    parameters = {key: given if given[1:] else given[0] for key, given in parameters.items()}
    context = QgsProcessingContext()
    accepted, why = algorithm.checkParameterValues(parameters, context)
    assert accepted, why
    _, succeeded = algorithm.run(parameters, context, QgsProcessingFeedback(), {}, False)
    assert succeeded, line
    for output in algorithm.destinationParameterDefinitions():
        if output.name() in parameters:
            assert Path(parameters[output.name()]).exists(), f"No {output.name()} from {line}"


@pytest.fixture(scope="session")
def starting_folder(tmp_path_factory, example, study):
    folder = tmp_path_factory.mktemp("manual")
    shutil.copytree(example.climate.parent, folder / "data")
    model = tune(study, sampling=Sampling(species="Virtualis montana"))
    write_model(model, folder / "montana.nichetune")
    map_selected(model, study, folder / "suitability.tif")
    return folder


@pytest.fixture
def moved_while_open(monkeypatch):
    """Open files that were renamed or deleted, or whose folder was. Windows refuses to do so."""
    found = []

    def watched(function):
        def call(*paths, **options):
            held = [Path(file.path) for file in psutil.Process().open_files()]
            for path in paths:
                found.extend(file for file in held if file.is_relative_to(Path(path).resolve()))
            return function(*paths, **options)

        return call

    for module, name in ((os, "replace"), (os, "rename"), (os, "unlink"), (shutil, "rmtree")):
        monkeypatch.setattr(module, name, watched(getattr(module, name)))
    return found


def distinct(pages):
    """The pages with examples. Of two with the same ones, the last."""
    return list({tuple(examples(page)): page for page in pages if examples(page)}.values())


@each(distinct([*RELEASED, *PAGES]))
def test_the_examples_run(page, starting_folder, registry, tmp_path, monkeypatch, moved_while_open):
    folder = shutil.copytree(starting_folder, tmp_path / "São João")
    monkeypatch.chdir(folder)
    names = {"__name__": "__main__"}
    for language, code in examples(page):
        if language == "python":
            exec(compile(code, f"<{page.name}>", "exec"), names)
        else:
            for line in code.replace("\\\n", " ").splitlines():
                run_command(line, registry)
    assert moved_while_open == []
    held = [Path(file.path) for file in psutil.Process().open_files()]
    assert [file for file in held if file.is_relative_to(folder)] == []


def test_a_file_moved_while_open_is_noticed(tmp_path, moved_while_open):
    with open(tmp_path / "map.tif", "wb"):
        os.replace(tmp_path / "map.tif", tmp_path / "other.tif")
    assert moved_while_open == [tmp_path / "map.tif"]


@pytest.mark.parametrize("arguments", ["MODLE=a OUTPUT=b", "MODEL=absent.nichetune OUTPUT=b"])
def test_a_wrong_command_fails(arguments, registry, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    with pytest.raises(Exception, match=r"MODLE|absent"):
        run_command(f"qgis_process run nichetune:selectmodel -- {arguments}", registry)
