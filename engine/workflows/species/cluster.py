"""The species on a dask.distributed cluster. Only the scheduler is ever contacted."""

import pkgutil
import time
from collections.abc import Generator, Iterator, Mapping
from contextlib import closing, contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np

from nichetune.engine.core.errors import NicheTuneError, user_error
from nichetune.engine.core.optional import require
from nichetune.engine.core.parameter_names import Names, names_in_use, use_names
from nichetune.engine.core.progress import LOGGED, Progress
from nichetune.engine.core.text import tr
from nichetune.engine.core.version import VERSION
from nichetune.engine.workflows.species.folder import RUNNING
from nichetune.engine.workflows.species.one_species import Result, tune_one
from nichetune.engine.workflows.species.plan import Job, Recipe, Status
from nichetune.engine.workflows.species.summary import row_of

_SECONDS_TO_CONNECT = 4
_SECONDS_BETWEEN_LOOKS = 0.05
_SECONDS_TO_FETCH = 1
_SECONDS_BETWEEN_CHECKS = 0.25  # each is a request to the shared storage
_SECONDS_BETWEEN_COUNTS = 5
_RECORDS_COMPARED = 3


@dataclass(frozen=True)
class Cluster:
    """A connection to a scheduler; `connect` makes one."""

    address: str
    client: Any
    distributed: Any

    def tune(
        self, recipe: Recipe, jobs: Mapping[Job, str], work: Path, progress: Progress
    ) -> Generator[Result, None, None]:
        """Yield the results of jobs, given with their fingerprints, as they finish."""
        if not jobs:
            return
        self._await_workers(progress)
        # A task, because scattered data would be lost with the workers that held it.
        shared = self.client.submit(_received, recipe, VERSION, names_in_use(), pure=False)
        futures = self.client.map(
            _on_worker, list(jobs), list(jobs.values()), shared=shared, work=work, pure=False
        )
        pending = dict(zip(jobs, futures, strict=True))
        next_count = time.monotonic() + _SECONDS_BETWEEN_COUNTS
        while pending:
            progress.check()
            self._require_connection()
            if time.monotonic() >= next_count:
                next_count = time.monotonic() + _SECONDS_BETWEEN_COUNTS
                if not self._count_workers():
                    self._await_workers(progress)
            for job in [job for job, future in pending.items() if future.done()]:
                progress.check()
                if result := self._fetch(job, pending[job]):
                    pending.pop(job).release()
                    yield result
            time.sleep(_SECONDS_BETWEEN_LOOKS)

    def _await_workers(self, progress: Progress) -> None:
        if not self._count_workers():
            progress.alert("The scheduler has no workers. The run waits for some.")
        while not (count := self._count_workers()):
            progress.check()
            time.sleep(_SECONDS_BETWEEN_CHECKS)
        # A worker dies of a task that it cannot import, so ask with a function that all have.
        try:
            self.client.run(pkgutil.resolve_name, f"{__name__}:VERSION")
        except OSError:
            pass  # a worker that is just leaving; Dask gives its tasks to the others
        except Exception as error:
            raise self._unfit(error) from error
        progress.tell("Workers at {address}: {count}.", address=self.address, count=count)

    def _count_workers(self) -> int:
        self._require_connection()
        try:
            return len(self.client.nthreads())
        except Exception as error:  # which one depends on how far the client has closed
            raise self._lost() from error

    def _fetch(self, job: Job, future: Any) -> Result | None:
        try:
            return future.result(timeout=_SECONDS_TO_FETCH)
        except self.distributed.TimeoutError:
            return None  # its worker has just died, and Dask is running it again
        except self.distributed.KilledWorker:
            reason = tr("Each worker that took this species died. Give the workers more memory.")
            return Result(row_of(job.species, Status.FAILED, job.records.tally, reason))
        except NicheTuneError:
            raise
        except (self.distributed.CancelledError, OSError) as error:
            raise self._lost() from error
        except Exception as error:
            self._require_connection()
            raise self._unfit(error) from error

    def _unfit(self, error: Exception) -> NicheTuneError:
        return user_error(
            "The cluster at {address} cannot run NicheTune ({reason}). The scheduler and the "
            "workers need the same versions of NicheTune, Python and Dask as here.",
            address=self.address,
            reason=repr(error),
        )

    def _require_connection(self) -> None:
        if self.client.status != "running":
            raise self._lost()

    def _lost(self) -> NicheTuneError:
        return user_error(
            "Lost the Dask scheduler at {address}. Finished species are kept: check that it "
            "is running, and run again to go on.",
            address=self.address,
        )


@contextmanager
def connect(address: str) -> Iterator[Cluster]:
    """Connect within seconds, or say why not. TLS is set in Dask's own configuration."""
    distributed = require("distributed", tr("Running on a Dask cluster"))
    # A client that fails to start must be closed here. Left to the garbage collector, it may be
    # closed while the next one starts, and the two then wait for one lock for ever.
    client = distributed.Client.__new__(distributed.Client)
    try:
        client.__init__(
            address, timeout=_SECONDS_TO_CONNECT, set_as_default=False, direct_to_workers=False
        )
    except Exception as error:  # Dask has no one family for bad addresses, sockets and TLS
        with suppress(Exception):  # it may be only half made
            client.close()
        raise user_error(
            "Cannot reach a Dask scheduler at {address} ({reason}). Check that “dask "
            "scheduler” is running and that the address is like tcp://host:8786, or leave "
            "SCHEDULER empty to run on this computer. A tls:// address needs Dask's TLS "
            "settings.",
            address=address,
            reason=str(error) or repr(error),
        ) from error
    with closing(client):
        yield Cluster(address, client, distributed)


def _received(*shared: Any) -> tuple[Any, ...]:
    return shared


def _on_worker(job: Job, fingerprint: str, shared: tuple[Recipe, str, Names], work: Path) -> Result:
    recipe, version, names = shared
    with use_names(names):
        return _checked_job(job, fingerprint, recipe, version, work)


def _checked_job(job: Job, fingerprint: str, recipe: Recipe, version: str, work: Path) -> Result:
    if version != VERSION:
        raise user_error(
            "A worker has NicheTune {theirs}, and this is {ours}. Install the same on both.",
            theirs=VERSION,
            ours=version,
        )
    if not (work / RUNNING).exists():
        raise user_error(
            "A worker cannot see {path}. Put OUTPUT_FOLDER on storage that the workers share, "
            "under the same path.",
            path=work.parents[2],
        )
    _require_same_rasters(recipe, job)
    return tune_one(recipe, job, fingerprint, work, _Watch(work / RUNNING).has_gone)


def _require_same_rasters(recipe: Recipe, job: Job) -> None:
    """A worker's own, older copy under the same path would give wrong numbers unseen."""
    stack, records, few = recipe.shared.stack, job.records, slice(_RECORDS_COMPARED)
    if stack is None:
        return
    advice = tr("Put the rasters on storage that the workers share, under the same paths.")
    try:
        values, _ = stack.extract(stack.grid.cells(records.x[few], records.y[few]), LOGGED)
    except NicheTuneError as error:
        raise NicheTuneError(f"{error} {advice}") from error
    if not np.allclose(values, records.values[few], rtol=1e-12, atol=0):
        finding = tr("A worker reads other values from the rasters than this computer did.")
        raise NicheTuneError(f"{finding} {advice}")


class _Watch:
    """Dask cannot stop a task that has started, so the task looks whether its run has ended."""

    def __init__(self, path: Path) -> None:
        self._path, self._next_look, self._is_gone = path, 0.0, False

    def has_gone(self) -> bool:
        if time.monotonic() >= self._next_look:
            self._next_look = time.monotonic() + _SECONDS_BETWEEN_CHECKS
            self._is_gone = not self._path.exists()
        return self._is_gone
