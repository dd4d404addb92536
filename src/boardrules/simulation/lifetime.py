"""A worker, and whatever its bots start, ends when the study or its process does."""

import contextlib
import multiprocessing
import os
import signal
import sys
import threading
from multiprocessing.process import BaseProcess
from typing import Final

PATIENCE: Final = 0.2  # seconds between looks at a process whose pipe another may hold open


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
        parent.join(PATIENCE)
    _end()


def _end() -> None:
    kill_group(os.getpid())
    os._exit(1)


def kill_group(worker: int | None) -> None:
    """End every process in a worker's group, where the system has groups."""
    if sys.platform != "win32" and worker is not None:
        with contextlib.suppress(ProcessLookupError, PermissionError):  # nothing is left of it
            os.killpg(worker, signal.SIGKILL)
