"""The benchmarks take an hour, so these only check that they can still run."""

import importlib

import pytest

from benchmarks.__main__ import PAGE, page
from benchmarks.calls import calls
from benchmarks.scripts import SCRIPTS
from tests.docs.manual import ROOT


@pytest.mark.parametrize("name", sorted(path.stem for path in ROOT.glob("benchmarks/[a-z]*.py")))
def test_a_benchmark_finds_what_it_imports(name):
    assert importlib.import_module(f"benchmarks.{name}").__doc__


def test_the_calls_cover_every_algorithm_with_its_own_parameters(registry, tmp_path):
    algorithms = {each.name(): each for each in registry.providerById("nichetune").algorithms()}
    called = calls(tmp_path, 60, 1)
    assert set(called) == set(algorithms) >= set(SCRIPTS)
    for name, parameters in called.items():
        assert [key for key in parameters if not algorithms[name].parameterDefinition(key)] == []


def test_the_speed_page_shows_the_recorded_results():
    assert PAGE.read_text("utf-8") == page()
