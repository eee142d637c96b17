import subprocess
import sys

import pytest

from dev.reference import pages
from nichetune.provider.chains import descriptions

IDS = """exampledata importoccurrences thinoccurrences studyarea samplebackground alignpredictors
screenpredictors partitionblock partitioncheckerboard partitionrandom partitionjackknife
selectpredictors partitiondistance partitionsizedblocks partitionenvironment
partitionclusters tune tunespecies selectmodel evaluate nullmodels importance nicheoverlap report
scenarios predict novelty threshold rangechange rangestatistics richness
simulateoccurrences comparecriteria
bootstrap importlambdas exportlambdas compareniches downloadtomap comparefolds futurerange"""

LOADED = """
import os, sys
from qgis.core import QgsApplication, QgsProcessingContext, QgsProcessingFeedback
application = QgsApplication([], False)
application.initQgis()
before = set(sys.modules)
import nichetune
plugin = nichetune.classFactory(None)
plugin.initProcessing()
heavy = {"osgeo", "scipy", "pandas", "matplotlib", "elapid", "distributed"} - before
print(sorted(heavy & set(sys.modules)))
names = ("OCCURRENCES", "PREDICTORS", "SUITABILITY", "RESULTS")
parameters = dict(zip(names, sys.argv[1:]), SPECIES="Virtualis rara", MULTIPLIERS="1")
tune = application.processingRegistry().createAlgorithmById("nichetune:tune")
print(tune.run(parameters, QgsProcessingContext(), QgsProcessingFeedback())[1])
print(sorted(heavy & set(sys.modules)), flush=True)
os._exit(0)
"""


def test_the_promised_ids_survive_a_refresh(registry):
    provider = registry.providerById("nichetune")
    for _ in range(2):
        assert {algorithm.name() for algorithm in provider.algorithms()} == set(IDS.split())
        provider.refreshAlgorithms()


def test_the_reference_is_current_and_each_help_button_finds_its_entry(registry):
    provider = registry.providerById("nichetune")
    for path, text in pages(provider).items():
        assert path.read_text(encoding="utf-8") == text, "run: ./run python -m dev.reference"
    for algorithm in provider.algorithms():
        assert algorithm.helpUrl().endswith(f"/resources/{path.name}#{algorithm.name()}")
        assert f'id="{algorithm.name()}"' in text


def test_loading_imports_nothing_heavy_and_tuning_only_gdal_and_pandas(example, tmp_path):
    files = [example.occurrences, example.climate, tmp_path / "map.tif", tmp_path / "r.csv"]
    done = subprocess.run([sys.executable, "-c", LOADED, *files], capture_output=True, text=True)
    assert done.stdout.splitlines() == ["[]", "True", "['osgeo', 'pandas']"], done.stderr


@pytest.mark.parametrize("name", descriptions())
def test_a_listed_chain_describes_the_one_that_runs(registry, name):
    listed = registry.algorithmById(f"nichetune:{name}")
    whole = listed.create()
    assert whole.childAlgorithms()

    def described(chain):
        parameters = [(type(d), d.toVariantMap()) for d in chain.parameterDefinitions()]
        outputs = [(d.name(), d.type(), d.description()) for d in chain.outputDefinitions()]
        return parameters, outputs, chain.flags()

    assert described(listed) == described(whole), "run: ./run python -m dev.chains"
