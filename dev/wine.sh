#!/usr/bin/env bash
# `./run wine`: pytest in Windows Python. Wine refuses to replace an open file, as Windows does.
set -euo pipefail

prefix=$1
shift
[ $# -gt 0 ] || set -- tests/engine/core

export WINEPREFIX=$prefix/wine WINEDEBUG=-all LC_ALL=C.UTF-8
# No .NET or browser, which Wine would download, and no debugger to wait on a crash. The C library
# is Microsoft's, since numpy needs functions that Wine's lacks.
export WINEDLLOVERRIDES="mscoree,mshtml,winedbg.exe=;ucrtbase=n,b"
export PYTHONPATH=Z:$QGIS_PLUGINPATH
# Python cannot start under Wine with a file as a standard stream, so it gets pipes.
true | wine "$prefix/python.exe" -m pytest -p no:cacheprovider "$@" 2>&1 | cat
