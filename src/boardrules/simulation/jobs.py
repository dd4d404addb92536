"""Doing a study's work in batches: where they run, and showing how far they have got."""

import contextlib
import multiprocessing
import sys
from collections.abc import Callable, Iterator
from concurrent.futures import Executor
from typing import Final, Self, TypeAlias, TypeVar

import attrs

from boardrules.core.causes import ArgumentCause
from boardrules.core.validation import Problems
from boardrules.simulation import executors, workers
from boardrules.simulation.sending import Job

Progress: TypeAlias = bool | Callable[[int], object] | None

_BAR_WIDTH: Final = 30
_T = TypeVar("_T")

_MOST_WORKERS: Final = 1024
_BATCHES: Final = 200  # enough to keep workers evenly busy and a progress bar moving
_LARGEST_BATCH: Final = 10_000  # its results wait in memory


@attrs.frozen
class WorkerPool:
    """Where a job runs, and how its progress is shown."""

    processes: int
    executor: Executor | None
    progress: Progress

    @classmethod
    def read(
        cls, workers: object, executor: Executor | None, progress: Progress, problems: Problems
    ) -> Self:
        processes = problems.integer(workers, "workers", 1, _MOST_WORKERS)
        if executor is not None and not callable(getattr(executor, "submit", None)):
            problems.must_be(
                "executor",
                ArgumentCause.WRONG_CLASS,
                executor,
                wanted="concurrent.futures.Executor",
            )
        if executor is not None and processes > 1:
            problems.add(ArgumentCause.WORKERS_AND_EXECUTOR())
        if not (progress is None or isinstance(progress, bool) or callable(progress)):
            problems.must_be("progress", ArgumentCause.NOT_A_FLAG_OR_FUNCTION, progress)
        return cls(processes, executor, progress)

    def run(self, job: Job[_T], count: int, take: Callable[[_T], object]) -> None:
        """Do the first ``count`` pieces, and hand each one's result to ``take``, in order."""
        if not count:
            return
        size = min(-(-count // max(_BATCHES, 8 * self.processes)), _LARGEST_BATCH)
        batches = [range(first, min(first + size, count)) for first in range(0, count, size)]
        if self.executor is not None:
            results = executors.on_executor(job, batches, self.executor)
        elif self.processes > 1 and not multiprocessing.current_process().daemon:
            results = workers.in_processes(job, batches, self.processes)
        else:  # a daemon, such as a pool's task, may start no process
            results = (job(number) for number in range(count))
        with _progress_shown(self.progress, count) as show, contextlib.closing(results):
            for done, result in enumerate(results, 1):
                take(result)
                if done % size == 0 or done == count:
                    show(done)


@contextlib.contextmanager
def _progress_shown(progress: Progress, total: int) -> Iterator[Callable[[int], object]]:
    """The function to call with the number done: the caller's, or one that draws a bar."""
    if callable(progress):
        yield progress
    elif not progress or sys.stderr is None:
        yield lambda _: None
    else:

        def draw(done: int) -> None:
            filled = "#" * (_BAR_WIDTH * done // total)
            sys.stderr.write(f"\rPlaying [{filled:<{_BAR_WIDTH}}] {done:,} of {total:,}")
            sys.stderr.flush()

        try:
            yield draw
        finally:
            sys.stderr.write("\n")
