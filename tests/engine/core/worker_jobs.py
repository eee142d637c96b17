"""Jobs for the tests of worker processes, which must be able to import them."""

import os
import sys
import time
from pathlib import Path

from nichetune.engine.core.progress import Progress
from nichetune.engine.core.text import tr


def elsewhere(job, run, folder, item, progress):
    """`job` in a worker. The run's own process gives None, once a worker has begun an item."""
    if os.getpid() != run:
        Path(folder, str(os.getpid())).touch()
        return job(item, progress)
    give_up = time.monotonic() + 60
    while not os.listdir(folder) and time.monotonic() < give_up:
        progress.check()
        time.sleep(0.01)
    return None


def then_here(job, in_a_worker, item, progress):
    return in_a_worker(item, progress) or job(item, progress)


def after_a_message(job, lines, item, progress):
    give_up = time.monotonic() + 60
    while not lines and time.monotonic() < give_up:
        time.sleep(0.01)
    return job(item, progress)


def square(item, progress):
    time.sleep(0.002)
    return item * item, os.getpid()


def speak(item, progress):
    progress.warn(tr("Lower N_BACKGROUND from {count:,}.", count=10_000))
    return [name for name in sys.modules if name.startswith(("qgis", "PyQt"))]


def never_end(item, progress):
    time.sleep(600)


def die(item, progress):
    os._exit(9)


def divide(item, progress):
    return item / 0


class Log(Progress):
    def __init__(self):
        self.lines = []
        self.info = self.warn = self.lines.append
