"""What a worker is sent and sends back, and why a job may not get there."""

import io
import os
import pickle
import sys
from collections.abc import Iterator
from types import FunctionType
from typing import Generic, Protocol, TypeVar

import attrs

_T = TypeVar("_T")
_T_co = TypeVar("_T_co", covariant=True)


class Job(Protocol[_T_co]):
    """Numbered pieces of work. Each depends only on the job and its own number."""

    def run(self, number: int, /) -> _T_co:
        """The result of one piece."""

    def parts(self) -> dict[str, object]:
        """The user's objects in this job, each under its name for an error message."""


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
            results.append(job.run(number))
    except Exception as error:
        return Reply(results, error)
    return Reply(results)


class _Pickler(pickle.Pickler):
    """A pickler that notes whether it meets a function or a class of ``__main__``."""

    needs_main = False

    def persistent_id(self, obj: object) -> None:
        if isinstance(obj, type | FunctionType) and obj.__module__ == "__main__":
            self.needs_main = True


def why_not_sendable(job: Job[object], *, fresh: bool) -> str | None:
    """Why a job cannot go to another process. A ``fresh`` one knows only what it can import."""
    if fresh and (problem := _why_no_fresh_worker()):
        return problem
    for name, part in job.parts().items():
        pickler = _Pickler(io.BytesIO())
        try:
            pickler.dump(part)
        except Exception as error:
            return (
                f"{name} cannot be pickled for another process ({error}); "
                "define it at the top level of a module, or use workers=1"
            )
        if fresh and pickler.needs_main and (place := _unimportable_main()):
            return (
                f"the code of {name} is defined in {place}, which a worker process cannot "
                "import; move it to a module and import it, or use workers=1"
            )
    return None


def _why_no_fresh_worker() -> str | None:
    """Why a process that starts afresh would fail: it first runs the main script's file again."""
    if _is_frozen() or _main_module() is not None:
        return None
    script = _main_script()
    if script is None or os.path.isfile(script):
        return None
    place = "was read from standard input" if script == "<stdin>" else f"{script!r} is not a file"
    return (
        f"the script {place}, so a worker process cannot run it again, as it must to start; "
        "run it from a file, or use workers=1"
    )


def _unimportable_main() -> str | None:
    """What ``__main__`` is, if a fresh worker goes without its definitions."""
    if _is_frozen():
        return None
    if (module := _main_module()) is not None:
        return "a package's __main__.py" if module.rpartition(".")[2] == "__main__" else None
    return "a notebook or an interactive session" if _main_script() is None else None


def _main_module() -> str | None:
    return getattr(getattr(sys.modules["__main__"], "__spec__", None), "name", None)


def _main_script() -> str | None:
    return getattr(sys.modules["__main__"], "__file__", None)


def _is_frozen() -> bool:
    """Whether the script is inside the executable, which a worker runs too."""
    return bool(getattr(sys, "frozen", False))
