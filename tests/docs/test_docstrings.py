"""Every public name has a full docstring, and its examples run.

They run in a fresh folder with the small example data as data/, and montana.nichetune.
"""

import dataclasses
import doctest
import inspect
import re
import shutil

import pytest

import nichetune as nt

FUNCTIONS = [name for name in dir(nt) if name.islower()]
CLASSES = [name for name in dir(nt) if not name.islower()]
RESULTS = ("Table", "TunedModel")  # users do not build these, so not every field is public


def sections(thing):
    """The text under each heading of a Google-style docstring."""
    return dict(re.findall(r"^(\w+):\n((?:(?: .*)?\n)+)", f"{inspect.getdoc(thing)}\n", re.M))


def entries(section):
    """The names that a section describes; a line may describe several, as `a, b: text`."""
    lines = re.findall(r"^ {4}([\w, *]+): +\S", section, re.M)
    return {name for line in lines for name in re.findall(r"\w+", line)}


def faults(function):
    found, signature = sections(function), inspect.signature(function)
    described, taken = entries(found.get("Args", "")), set(signature.parameters)
    missing = [f"Args lacks {name}" for name in sorted(taken - described)]
    missing += [f"Args has no such argument as {name}" for name in sorted(described - taken)]
    if signature.return_annotation not in (None, "None") and not {"Returns", "Yields"} & set(found):
        missing.append("no Returns")
    if f"nt.{function.__name__}(" not in found.get("Example", "").partition(">>>")[2]:
        missing.append("no Example that calls it")
    return missing


def failures(thing):
    """What doctest says of the examples that fail, those of a class's methods included."""
    said, runner = [], doctest.DocTestRunner(optionflags=doctest.ELLIPSIS)
    for test in doctest.DocTestFinder().find(thing, thing.__name__, globs={"nt": nt}):
        runner.run(test, out=said.append)
    return "".join(said)


@pytest.mark.parametrize("name", FUNCTIONS)
def test_a_function_describes_its_arguments_and_result_and_has_an_example(name):
    assert faults(getattr(nt, name)) == []


@pytest.mark.parametrize("name", CLASSES)
def test_a_class_describes_its_fields(name):
    thing = getattr(nt, name)
    assert vars(thing)["__doc__"]
    if dataclasses.is_dataclass(thing):
        described = entries(sections(thing).get("Attributes", ""))
        assert described, "no Attributes"
        if name not in RESULTS:
            assert {field.name for field in dataclasses.fields(thing)} - described == set()


@pytest.mark.parametrize("name", dir(nt))
def test_the_examples_run(name, example, model_file, tmp_path, monkeypatch):
    shutil.copytree(example.climate.parent, tmp_path / "data")
    shutil.copy(model_file, tmp_path / "montana.nichetune")
    monkeypatch.chdir(tmp_path)
    said = failures(getattr(nt, name))
    assert not said, said


def test_a_poor_docstring_is_noticed():
    def add(first, second) -> int:
        """Add.

        Args:
            first: A number.
            third: Another.

        Example:
            >>> 1 + 1
            3
        """

    assert faults(add) == [
        "Args lacks second",
        "Args has no such argument as third",
        "no Returns",
        "no Example that calls it",
    ]
    assert "Expected:\n    3" in failures(add)
