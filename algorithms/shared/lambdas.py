"""What the two algorithms for lambdas files share."""

from nichetune.engine.core.text import tr


def lambdas_filter() -> str:
    """The file filter of lambdas files."""
    return tr("Maxent lambdas files") + " (*.lambdas)"
