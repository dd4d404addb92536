"""Spreading a job over local processes, each of which gets it once. Results come back in order.

A worker, and every process that its bots start, ends when the study or its process does.
"""

from __future__ import annotations

import contextlib
import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Generator, Sequence
from multiprocessing.connection import Connection, wait
from multiprocessing.process import BaseProcess
from typing import Final, TypeVar

from boardrules.simulation.sending import WHY_WORKERS_DIE, Job, Reply, run_batch, why_not_sendable
from boardrules.simulation.study import SimulationError

_T = TypeVar("_T")

_POLL_SECONDS: Final = 0.2  # how often to look whether a process is still alive
_MOST_WAITED: Final = 60  # Windows waits on at most 63 handles at once, some of them Python's own


def in_processes(job: Job[_T], batches: Sequence[range], workers: int) -> Generator[_T, None, None]:
    """Play the batches in processes of our own, which unlike a pool's can be stopped at once."""
    forked = multiprocessing.get_start_method() == "fork"
    if problem := why_not_sendable(job, fresh=not forked):
        raise SimulationError(problem)
    waiting = list(enumerate(batches))[::-1]
    done: dict[int, Reply[_T]] = {}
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
            yield from done.pop(index).unpacked()
    except (EOFError, ConnectionError):
        raise SimulationError(f"a worker process died; {WHY_WORKERS_DIE}") from None
    finally:
        for pipe, process in processes.items():
            process.kill()
            _kill_group(process.pid)
            process.join()
            pipe.close()


def _collect(
    processes: dict[Connection, multiprocessing.Process],
    waiting: list[tuple[int, range]],
    done: dict[int, Reply[_T]],
) -> None:
    """Wait for results, and give each worker that has sent one its next batch."""
    pipes = list(processes)
    groups = [pipes[at : at + _MOST_WAITED] for at in range(0, len(pipes), _MOST_WAITED)]
    patience = _POLL_SECONDS if len(groups) == 1 else 0.001  # a quiet group must not hold up others
    ready = [pipe for group in groups for pipe in wait(group, patience)]
    for pipe, process in processes.items():
        if pipe in ready:
            index, done[index] = pipe.recv()
            if waiting:
                pipe.send(waiting.pop())
        elif not process.is_alive():  # a process that its bot started holds the pipe open
            raise EOFError


def _serve(job: Job[_T], pipe: Connection, forked: bool) -> None:
    become_worker(forked)
    with contextlib.suppress(EOFError, ConnectionError):
        while True:
            index, batch = pipe.recv()
            try:
                pipe.send((index, run_batch(job, batch)))
            except Exception as error:  # the reply cannot be pickled
                pipe.send((index, Reply([], error)))
    _kill_group(os.getpid())  # the parent is gone


def become_worker(forked: bool) -> None:
    """The first thing that a worker does."""
    signal.signal(signal.SIGINT, lambda *_: None)  # the parent hears Ctrl-C, and stops us
    signal.signal(signal.SIGTERM, lambda *_: _end())
    if sys.platform != "win32":
        os.setpgid(0, 0)  # a group of our own, which the bots' processes join
        signal.signal(signal.SIGTTOU, signal.SIG_IGN)  # and which may still print
    # The parent takes us for a daemon, so as not to wait for us when it exits. Here, the flag
    # would only forbid a bot to start a process.
    multiprocessing.current_process().daemon = False
    if (parent := multiprocessing.parent_process()) is not None:
        starter = parent.pid if forked else os.getppid()
        threading.Thread(target=_watch, args=(parent, starter), daemon=True).start()


def _watch(parent: BaseProcess, starter: int | None) -> None:
    # A forked sibling keeps the parent's pipe open, and a fork server outlives the parent, so
    # neither sign is enough alone.
    while parent.is_alive() and os.getppid() == starter:
        parent.join(_POLL_SECONDS)
    _end()


def _end() -> None:
    _kill_group(os.getpid())
    os._exit(1)


def _kill_group(worker: int | None) -> None:
    """End every process in a worker's group, where the system has groups."""
    if sys.platform != "win32" and worker is not None:
        with contextlib.suppress(ProcessLookupError, PermissionError):  # nothing is left of it
            os.killpg(worker, signal.SIGKILL)
