#!/usr/bin/env bash
# Everything that `./run test` checks. Run it through `./run`, from the checkout's root.
set -euo pipefail

ruff check .
ruff format --check --quiet .
# QGS1: imports that bypass qgis.PyQt, and exec_. QGS4: what else Qt6 and QGIS 4 no longer accept.
flake8 --select=QGS1,QGS4 __init__.py provider panel algorithms
# mypy and import-linter must meet the package under its own name, which the link gives it.
(cd "$QGIS_PLUGINPATH" && mypy --config-file nichetune/pyproject.toml -p nichetune)
lint-imports --no-cache
pytest --numprocesses=auto --maxprocesses=4
