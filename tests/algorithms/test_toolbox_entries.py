"""What every algorithm shows in the toolbox and in its dialog."""

from collections import defaultdict

import pytest

# QGIS's own names for whatever an algorithm mainly reads and writes.
GENERIC = {"INPUT", "OUTPUT"}


@pytest.fixture
def algorithms(registry):
    found = registry.providerById("nichetune").algorithms()
    assert {"tune", "partitionblock", "downloadtomap"} <= {each.name() for each in found}
    return found


def test_each_has_an_icon_tags_and_help_on_when_to_use_it(algorithms):
    for algorithm in algorithms:
        assert not algorithm.icon().isNull(), algorithm.id()
        assert len(set(algorithm.tags()) - {"maxent", "sdm", ""}) >= 2, algorithm.id()
        assert "\nUse " in algorithm.shortHelpString(), algorithm.id()


def test_each_parameter_has_a_tooltip(algorithms):
    bare = [
        (algorithm.name(), parameter.name())
        for algorithm in algorithms
        for parameter in algorithm.parameterDefinitions()
        if not parameter.help().strip()
    ]
    assert bare == []


def kind(parameter):
    """What a script passes: a column, or an option that goes by name, is a text."""
    by_name = parameter.type() == "enum" and parameter.usesStaticStrings()
    if by_name or parameter.type() == "field":
        return "string"
    return parameter.type().replace("fileDestination", "file")


def test_a_name_has_one_type_everywhere(algorithms):
    kinds = defaultdict(set)
    for algorithm in algorithms:
        for parameter in algorithm.parameterDefinitions():
            kinds[parameter.name()].add(kind(parameter))
    assert {name for name in kinds if len(kinds[name]) > 1} <= GENERIC


def test_a_styled_map_comes_with_its_style_and_no_statistics_file(process, example, tmp_path):
    process("alignpredictors", PREDICTORS=[example.climate], OUTPUT=tmp_path / "stack.tif")
    assert sorted(path.name for path in tmp_path.iterdir()) == ["stack.qml", "stack.tif"]
