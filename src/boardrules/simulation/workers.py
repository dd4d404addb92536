"""Spreading a study's games over processes or an executor. Results come back in order."""

from __future__ import annotations

import contextlib
import multiprocessing
import os
from collections.abc import Generator, Sequence
from concurrent.futures import Executor, Future
from concurrent.futures.process import BrokenProcessPool
from multiprocessing.connection import Connection, wait

from boardrules.core.errors import BoardRulesError
from boardrules.simulation import lifetime
from boardrules.simulation.sending import obstacle
from boardrules.simulation.study import Outcomes, SimulationError, Study


def in_this_process(study: Study, batches: Sequence[range]) -> Generator[Outcomes, None, None]:
    """Play the batches here."""
    yield from map(study.play_all, batches)


def on_executor(
    study: Study, batches: Sequence[range], executor: Executor
) -> Generator[Outcomes, None, None]:
    """Play the batches on the caller's executor, which stays open."""
    futures: list[Future[Outcomes]] = []
    try:
        futures.extend(executor.submit(study.play_all, batch) for batch in batches)
        futures.reverse()
        while futures:
            outcomes = futures[-1].result()
            futures.pop()
            yield outcomes
    except BoardRulesError:
        raise
    except Exception as error:
        # Some executors send more than pickle can, so this is only looked into after a failure.
        fresh = isinstance(error, BrokenProcessPool)
        hint = "a worker may have died"
        if problem := obstacle(study, fresh=False):
            hint = problem
        elif fresh and (problem := obstacle(study, fresh=True)):
            hint += f", or else {problem}"
        raise SimulationError(f"the executor failed with {error!r}; {hint}") from error
    finally:
        for future in futures:
            future.cancel()


def in_processes(
    study: Study, batches: Sequence[range], workers: int
) -> Generator[Outcomes, None, None]:
    """Play the batches in processes of our own, which unlike a pool's can be stopped at once."""
    if multiprocessing.current_process().daemon:  # a pool's task, which may start no process
        yield from in_this_process(study, batches)
        return
    forked = multiprocessing.get_start_method() == "fork"
    if problem := obstacle(study, fresh=not forked):
        raise SimulationError(problem)
    waiting = list(enumerate(batches))[::-1]
    done: dict[int, Outcomes | Exception] = {}
    processes: dict[Connection, multiprocessing.Process] = {}
    try:
        for _ in range(min(workers, len(batches))):
            ours, theirs = multiprocessing.Pipe()
            process = multiprocessing.Process(
                target=_serve, args=(study, theirs, forked), daemon=True
            )
            process.start()
            processes[ours] = process
            theirs.close()
            ours.send(waiting.pop())
        for index in range(len(batches)):
            while index not in done:
                _collect(processes, waiting, done)
            outcomes = done.pop(index)
            if isinstance(outcomes, Exception):
                raise outcomes
            yield outcomes
    except (EOFError, ConnectionError):
        raise SimulationError(
            "a worker process died; a bot may have crashed or run out of memory, "
            "or a script lacks its `if __name__ == '__main__':`, or defines a bot under that line"
        ) from None
    finally:
        for pipe, process in processes.items():
            process.kill()
            lifetime.kill_group(process.pid)
            process.join()
            pipe.close()


def _collect(
    processes: dict[Connection, multiprocessing.Process],
    waiting: list[tuple[int, range]],
    done: dict[int, Outcomes | Exception],
) -> None:
    """Wait for results, and give each worker that has sent one its next batch."""
    ready = wait(list(processes), lifetime.PATIENCE)
    for pipe, process in processes.items():
        if pipe in ready:
            index, done[index] = pipe.recv()
            if waiting:
                pipe.send(waiting.pop())
        elif not process.is_alive():  # a process that its bot started holds the pipe open
            raise EOFError


def _serve(study: Study, pipe: Connection, forked: bool) -> None:
    lifetime.become_worker(forked)
    with contextlib.suppress(EOFError, ConnectionError):
        while True:
            index, batch = pipe.recv()
            try:
                pipe.send((index, study.play_all(batch)))
            except Exception as error:
                pipe.send((index, error))
    lifetime.kill_group(os.getpid())  # the parent is gone
