"""Doing a study's work in batches: where they run, and showing how far they have got."""

import contextlib
import math
import multiprocessing
import sys
import time
from collections.abc import Callable, Iterator
from concurrent.futures import Executor, ProcessPoolExecutor
from typing import Any, Final, Self, TypeAlias, TypeVar

import attrs

from boardrules.core.causes import ArgumentCause
from boardrules.core.validation import Problems, is_positive
from boardrules.simulation import executors, workers
from boardrules.simulation.sending import Job

Progress: TypeAlias = bool | Callable[[int], object] | None

_BAR_WIDTH: Final = 30
_T = TypeVar("_T")

MOST_GAMES: Final = 10**9
_MOST_WORKERS: Final = 1024
_BATCHES: Final = 200  # enough to keep workers evenly busy and a progress bar moving
_LARGEST_BATCH: Final = 10_000  # its results wait in memory


@attrs.frozen
class Budget:
    """So many ``games``, or else ``seconds`` from when it ``began``."""

    seconds: float
    games: int | None
    began: float = attrs.Factory(time.time)

    @classmethod
    def read(cls, seconds: Any, games: object, usual: float, problems: Problems) -> Self:
        if seconds is not None and games is not None:
            problems.add(ArgumentCause.SECONDS_AND_GAMES())
        elif games is not None:
            return cls(math.inf, problems.integer(games, "games", 1, MOST_GAMES))
        elif seconds is not None and not (is_positive(seconds) and seconds < math.inf):
            problems.must_be("seconds", ArgumentCause.NOT_A_LIMIT, seconds)
        return cls(usual if seconds is None else seconds, None)

    def spent(self, played: int) -> float:
        """The share that is gone after so many games."""
        return played / self.games if self.games else (time.time() - self.began) / self.seconds

    def deadline(self, share: float) -> float:
        """When that share is gone, by the wall clock."""
        return self.began + share * self.seconds

    def games_within(self, share: float, played: int, wanted: int) -> int:
        """How many of the wanted games can be begun before that share is gone."""
        if self.games:
            return max(min(wanted, math.ceil(share * self.games) - played), 0)
        return wanted if self.spent(played) < share else 0


@attrs.frozen
class WorkerPool:
    """Where a job runs, and how its progress is shown."""

    processes: int
    executor: Executor | None
    progress: Progress

    @classmethod
    def read(
        cls, workers: object, executor: Executor | None, progress: Any, problems: Problems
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

    @contextlib.contextmanager
    def kept(self) -> Iterator["WorkerPool"]:
        """A quiet pool for one job after another, whose processes keep their caches."""
        if self.processes == 1 or multiprocessing.current_process().daemon:
            yield WorkerPool(1, self.executor, False)
            return
        forked = multiprocessing.get_start_method() == "fork"
        executor = ProcessPoolExecutor(self.processes, None, workers.become_worker, (forked,))
        try:
            yield WorkerPool(1, executor, False)
        finally:
            executor.shutdown(wait=False, cancel_futures=True)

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
        with progress_shown(self.progress, count) as show, contextlib.closing(results):
            for done, result in enumerate(results, 1):
                take(result)
                if done % size == 0 or done == count:
                    show(done)


@contextlib.contextmanager
def progress_shown(progress: Progress, total: int | None) -> Iterator[Callable[[int], object]]:
    """The function to call with the number done: the caller's, or one that draws a bar."""
    if callable(progress):
        yield progress
    elif not progress or sys.stderr is None:
        yield lambda _: None
    else:

        def draw(done: int) -> None:
            filled = "#" * (_BAR_WIDTH * done // total) if total else ""
            bar = f"[{filled:<{_BAR_WIDTH}}] {done:,} of {total:,}" if total else f"game {done:,}"
            sys.stderr.write(f"\rPlaying {bar}")
            sys.stderr.flush()

        try:
            yield draw
        finally:
            sys.stderr.write("\n")
