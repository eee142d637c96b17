"""The Processing algorithms, one a file, in a folder for each toolbox group."""

from typing import TYPE_CHECKING, Any

# The types of `execute`'s arguments. To import them when QGIS starts would load numpy and GDAL.
if TYPE_CHECKING:
    from nichetune.algorithms.shared.inputs import Inputs as Inputs
    from nichetune.algorithms.shared.outputs import Outputs as Outputs
    from nichetune.engine.core.progress import Progress as Progress
else:
    Inputs = Outputs = Progress = Any
