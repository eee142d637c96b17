import os
import subprocess

import pytest
from qgis.core import QgsProcessingContext, QgsProcessingFeedback, QgsProject


class Feedback(QgsProcessingFeedback):
    def __init__(self):
        super().__init__(False)
        self.infos, self.warnings = [], []

    def pushInfo(self, text):
        self.infos.append(text)

    def pushWarning(self, text):
        self.warnings.append(text)


class Run(dict):
    """An algorithm's results, with its `log`, `warnings` and `context`."""

    def layer(self, name):
        from qgis.core import QgsProcessingUtils

        return QgsProcessingUtils.mapLayerFromString(self[name], self.context)


def _plain(value):
    if isinstance(value, list | tuple):
        return [_plain(item) for item in value]
    return os.fspath(value) if isinstance(value, os.PathLike) else value


@pytest.fixture
def process(registry):
    """Run an algorithm by id in this process; a failure raises QgsProcessingException."""

    def run(name, **parameters):
        parameters = {key: _plain(value) for key, value in parameters.items()}
        algorithm = registry.createAlgorithmById(f"nichetune:{name}")
        context, feedback = QgsProcessingContext(), Feedback()
        context.setProject(QgsProject.instance())
        accepted, why = algorithm.checkParameterValues(parameters, context)
        assert accepted, why
        results, succeeded = algorithm.run(parameters, context, feedback, {}, False)
        assert succeeded
        result = Run(results)
        result.context, result.warnings = context, feedback.warnings
        result.log = "\n".join(feedback.infos + feedback.warnings)
        return result

    yield run
    QgsProject.instance().clear()


@pytest.fixture(scope="session")
def cli():
    """Run an algorithm through the qgis_process program, which takes seconds to start."""

    def run(name, *options, env=None, **parameters):
        command = ["qgis_process", *options, "run", f"nichetune:{name}", "--"]
        for key, value in parameters.items():
            command += [f"{key}={item}" for item in (value if isinstance(value, list) else [value])]
        return subprocess.run(command, capture_output=True, text=True, env=os.environ | (env or {}))

    return run
