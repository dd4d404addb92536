"""Numbered pieces of work, and the arguments that say where they are done."""

import contextlib
from collections.abc import Callable
from concurrent.futures import Executor
from typing import Final, Self, TypeVar

import attrs

from boardrules.core.validation import Problems
from boardrules.simulation import executors, workers
from boardrules.simulation.progress import Progress, shown_by
from boardrules.simulation.sending import Job

_T = TypeVar("_T")

_MOST_WORKERS: Final = 1024
_BATCHES: Final = 200  # enough to keep workers evenly busy and a progress bar moving
_UNWATCHED: Final = 32  # the smallest batch where neither matters, as each has a cost


@attrs.frozen
class Crew:
    """Who does a job, and who hears how it goes."""

    processes: int
    executor: Executor | None
    progress: Progress

    @classmethod
    def read(
        cls, workers: object, executor: Executor | None, progress: Progress, problems: Problems
    ) -> Self:
        processes = problems.integer(workers, "workers", 1, _MOST_WORKERS)
        if executor is not None and not callable(getattr(executor, "submit", None)):
            problems.must_be("executor", "a concurrent.futures.Executor", executor)
        if executor is not None and processes > 1:
            problems.add("give workers or an executor, not both")
        if not (progress is None or isinstance(progress, bool) or callable(progress)):
            problems.must_be("progress", "true, false or a function", progress)
        return cls(processes, executor, progress)

    def do(self, job: Job[_T], count: int, take: Callable[[_T], object]) -> None:
        """Do the first ``count`` pieces, and hand each batch's result to ``take``, in order."""
        if not count:
            return
        size = -(-count // max(_BATCHES, 8 * self.processes))
        if self.executor is None and self.processes == 1 and not self.progress:
            size = max(size, _UNWATCHED)
        batches = [range(first, min(first + size, count)) for first in range(0, count, size)]
        if self.executor is not None:
            results = executors.on_executor(job, batches, self.executor)
        elif self.processes > 1:
            results = workers.in_processes(job, batches, self.processes)
        else:
            results = workers.in_this_process(job, batches)
        with shown_by(self.progress, count) as show, contextlib.closing(results):
            for batch, result in zip(batches, results, strict=True):
                take(result)
                show(batch.stop)
