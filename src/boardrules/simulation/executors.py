"""Doing a job on the caller's executor, without sending the bots along with every batch.

An executor does not say how many workers it has, nor which one gets a task. So a batch goes out
alone, and a worker that does not know the job hands it back. It then goes out again with the job,
which that worker keeps, and one more batch is kept under way, to find the next worker.
"""

import queue
import secrets
import threading
from collections.abc import Generator, Sequence
from concurrent.futures import Executor, Future
from concurrent.futures.process import BrokenProcessPool
from typing import Any, TypeVar

from boardrules.core.errors import BoardRulesError
from boardrules.simulation.sending import WHY_WORKERS_DIE, Job, Reply, run_batch, why_not_sendable
from boardrules.simulation.study import SimulationError

_T = TypeVar("_T")

_latest = threading.local()  # in a worker: the one job that it knows, under its token


def _work(token: str, batch: range, job: Job[_T] | None) -> Reply[_T] | None:
    if job is not None:
        _latest.jobs = {token: job}
    known: Job[_T] | None = getattr(_latest, "jobs", {}).get(token)
    return None if known is None else run_batch(known, batch)


def on_executor(
    job: Job[_T], batches: Sequence[range], executor: Executor
) -> Generator[_T, None, None]:
    """Each piece's result, in order. The executor stays open."""
    token, unsent = secrets.token_hex(16), iter(range(len(batches)))
    running: dict[int, Future[Any]] = {}
    finished: queue.SimpleQueue[int] = queue.SimpleQueue()
    done: dict[int, Reply[_T]] = {}

    def send(index: int | None, along: Job[_T] | None = None) -> None:
        if index is not None:
            running[index] = executor.submit(_work, token, batches[index], along)
            running[index].add_done_callback(lambda _: finished.put(index))

    try:
        send(next(unsent))
        for wanted in range(len(batches)):
            while wanted not in done:
                index = finished.get()
                if (result := running.pop(index).result()) is None:
                    send(index, job)
                else:
                    done[index] = result
                send(next(unsent, None))
            yield from done.pop(wanted).unpacked()
    except BoardRulesError:
        raise
    except Exception as error:
        # Some executors send more than pickle can, so this is only looked into after a failure.
        hint = why_not_sendable(job, fresh=isinstance(error, BrokenProcessPool))
        hint = hint or f"if a worker died, {WHY_WORKERS_DIE}"
        raise SimulationError(f"the executor failed with {error!r}; {hint}") from error
    finally:
        for future in running.values():
            future.cancel()
