"""NicheTune: tune, evaluate and map Maxent niche models, in QGIS or as `import nichetune as nt`.

`__init__.pyi` lists the public names. Each is imported on first use, so that QGIS starts quickly.
"""

from functools import cache


def classFactory(iface: object) -> object:
    """Return the plugin object; QGIS calls this."""
    from nichetune.engine.core.requirements import python_problem

    if python_problem():
        from nichetune.provider.unsupported import Unsupported

        return Unsupported()
    from nichetune.provider.plugin import Plugin

    return Plugin()


@cache
def _modules() -> dict[str, str]:
    import ast
    from pathlib import Path

    stub = ast.parse(Path(__file__).with_suffix(".pyi").read_bytes())
    imports = [node for node in stub.body if isinstance(node, ast.ImportFrom)]
    return {alias.name: node.module for node in imports for alias in node.names}


def __getattr__(name: str) -> object:
    if name.startswith("_") or name not in _modules():
        raise AttributeError(f"module 'nichetune' has no attribute {name!r}")
    try:
        # QGIS watches `__import__`, not importlib, for the modules to drop when it upgrades.
        return getattr(__import__(_modules()[name], fromlist=[name]), name)
    except ModuleNotFoundError as error:  # any other error than this one would break `help(nt)`
        raise AttributeError(f"nichetune.{name} needs the package {error.name}.") from error


def __dir__() -> list[str]:
    return sorted(_modules())
