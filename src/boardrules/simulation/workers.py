"""Spreading a study's games over processes or an executor. Results come back in order."""

from __future__ import annotations

import contextlib
import multiprocessing
import pickle
import signal
from collections.abc import Generator, Sequence
from concurrent.futures import Executor, Future
from multiprocessing.connection import Connection, wait

from boardrules.core.errors import BoardRulesError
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
        hint = _unpicklable(study) or "a worker may have died"
        raise SimulationError(f"the executor failed with {error!r}; {hint}") from error
    finally:
        for future in futures:
            future.cancel()


def in_processes(
    study: Study, batches: Sequence[range], workers: int
) -> Generator[Outcomes, None, None]:
    """Play the batches in processes of our own, which unlike a pool's can be stopped at once."""
    if problem := _unpicklable(study):
        raise SimulationError(problem)
    waiting = list(enumerate(batches))[::-1]
    done: dict[int, Outcomes | Exception] = {}
    processes: dict[Connection, multiprocessing.Process] = {}
    try:
        for _ in range(min(workers, len(batches))):
            ours, theirs = multiprocessing.Pipe()
            process = multiprocessing.Process(
                target=_serve, args=(study, theirs, ours), daemon=True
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
            "or a script lacks its `if __name__ == '__main__':`"
        ) from None
    finally:
        for pipe, process in processes.items():
            process.kill()
            process.join()
            pipe.close()


def _collect(
    processes: dict[Connection, multiprocessing.Process],
    waiting: list[tuple[int, range]],
    done: dict[int, Outcomes | Exception],
) -> None:
    """Wait for results, and give each worker that has sent one its next batch."""
    ready = wait(list(processes))
    for pipe in processes:
        if pipe in ready:
            index, done[index] = pipe.recv()
            if waiting:
                pipe.send(waiting.pop())


def _serve(study: Study, pipe: Connection, parents_end: Connection) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the parent hears Ctrl-C, and stops us
    parents_end.close()  # or we would never notice if the parent died
    with contextlib.suppress(EOFError, ConnectionError):
        while True:
            index, batch = pipe.recv()
            try:
                pipe.send((index, study.play_all(batch)))
            except Exception as error:
                pipe.send((index, error))


def _unpicklable(study: Study) -> str | None:
    """What cannot be sent to another process, if anything."""
    parts = {f"the bot {name!r}": bot for name, bot in zip(study.names, study.bots, strict=True)}
    for name, part in {**parts, "the rules": study.rules}.items():
        try:
            pickle.dumps(part)
        except Exception as error:
            return (
                f"{name} cannot be pickled for another process ({error}); "
                "define it at the top level of a module, or use workers=1"
            )
    return None
