"""Spreading a job over local processes, each of which gets it once. Results come back in order."""

from __future__ import annotations

import contextlib
import multiprocessing
import os
from collections.abc import Generator, Sequence
from multiprocessing.connection import Connection, wait
from typing import TypeVar

from boardrules.simulation import lifetime
from boardrules.simulation.sending import Job, obstacle
from boardrules.simulation.study import SimulationError

_T = TypeVar("_T")


def in_this_process(job: Job[_T], batches: Sequence[range]) -> Generator[_T, None, None]:
    """Play the batches here."""
    yield from map(job.run, batches)


def in_processes(job: Job[_T], batches: Sequence[range], workers: int) -> Generator[_T, None, None]:
    """Play the batches in processes of our own, which unlike a pool's can be stopped at once."""
    if multiprocessing.current_process().daemon:  # a pool's task, which may start no process
        yield from in_this_process(job, batches)
        return
    forked = multiprocessing.get_start_method() == "fork"
    if problem := obstacle(job, fresh=not forked):
        raise SimulationError(problem)
    waiting = list(enumerate(batches))[::-1]
    done: dict[int, _T | Exception] = {}
    processes: dict[Connection, multiprocessing.Process] = {}
    try:
        for _ in range(min(workers, len(batches))):
            ours, theirs = multiprocessing.Pipe()
            process = multiprocessing.Process(
                target=_serve, args=(job, theirs, forked), daemon=True
            )
            process.start()
            processes[ours] = process
            theirs.close()
            ours.send(waiting.pop())
        for index in range(len(batches)):
            while index not in done:
                _collect(processes, waiting, done)
            result = done.pop(index)
            if isinstance(result, Exception):
                raise result
            yield result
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
    done: dict[int, _T | Exception],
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


def _serve(job: Job[_T], pipe: Connection, forked: bool) -> None:
    lifetime.become_worker(forked)
    with contextlib.suppress(EOFError, ConnectionError):
        while True:
            index, batch = pipe.recv()
            try:
                pipe.send((index, job.run(batch)))
            except Exception as error:
                pipe.send((index, error))
    lifetime.kill_group(os.getpid())  # the parent is gone
