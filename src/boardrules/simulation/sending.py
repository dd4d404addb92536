"""What a worker is sent and sends back, and why a job may not get there."""

import pickle
import sys
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Final, Generic, TypeAlias, TypeVar

import attrs

_T = TypeVar("_T")

Job: TypeAlias = Callable[[int], _T]
"""Gives the result of a numbered piece of work, which depends on nothing but that number."""

WHY_WORKERS_DIE: Final = (
    "a bot may have crashed or run out of memory, "
    "or a script lacks its `if __name__ == '__main__':`, or defines a bot under that line"
)


@attrs.frozen
class Reply(Generic[_T]):
    """The results of a batch, up to the piece that failed if one did."""

    results: list[_T]
    failure: Exception | None = None

    def unpacked(self) -> Iterator[_T]:
        """Yield the results, and then raise the failure."""
        yield from self.results
        if self.failure is not None:
            raise self.failure


def run_batch(job: Job[_T], batch: range) -> Reply[_T]:
    """Do these pieces in a worker."""
    results: list[_T] = []
    try:
        for number in batch:
            results.append(job(number))
    except Exception as error:
        return Reply(results, error)
    return Reply(results)


def why_not_sendable(job: Job[object], *, fresh: bool) -> str | None:
    """Why a job cannot go to another process. A ``fresh`` one knows only what it can import."""
    try:
        needs_main = b"__main__" in pickle.dumps(job)
    except Exception as error:
        return (
            f"a bot, a function or a rule cannot be pickled for another process ({error}); "
            "define it at the top level of a module, or use workers=1"
        )
    if not fresh or getattr(sys, "frozen", False):  # an executable holds its script
        return None
    script = getattr(sys.modules["__main__"], "__file__", None)
    if script == "<stdin>":
        return (
            "the script is read from standard input, so a worker process cannot run it again, "
            "as it must to start; run it from a file, or use workers=1"
        )
    if needs_main and (script is None or Path(script).name == "__main__.py"):
        place = "a package's __main__.py" if script else "a notebook or an interactive session"
        return (
            f"a bot, a function or a rule is defined in {place}, which a worker process cannot "
            "import; move it to a module and import it, or use workers=1"
        )
    return None
