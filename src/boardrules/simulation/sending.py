"""What a worker is sent, and why it may not get there."""

import io
import os
import pickle
import sys
from types import FunctionType
from typing import Protocol, TypeVar

_T_co = TypeVar("_T_co", covariant=True)


class Job(Protocol[_T_co]):
    """Numbered pieces of work. Each depends only on the job and its own number."""

    def run(self, numbers: range, /) -> _T_co:
        """The result of these pieces; never ``None``."""

    def parts(self) -> dict[str, object]:
        """The user's objects in this job, each under its name for an error message."""


class _Pickler(pickle.Pickler):
    """A pickler that notes whether it meets a function or a class of ``__main__``."""

    needs_main = False

    def persistent_id(self, obj: object) -> None:
        if isinstance(obj, type | FunctionType) and obj.__module__ == "__main__":
            self.needs_main = True


def why_not_sendable(job: Job[object], *, fresh: bool) -> str | None:
    """Why a job cannot go to another process. A ``fresh`` one knows only what it can import."""
    for name, part in job.parts().items():
        pickler = _Pickler(io.BytesIO())
        try:
            pickler.dump(part)
        except Exception as error:
            return (
                f"{name} cannot be pickled for another process ({error}); "
                "define it at the top level of a module, or use workers=1"
            )
        if fresh and pickler.needs_main and _is_interactive():
            return (
                f"the code of {name} is defined in a notebook or an interactive session, which a "
                "worker process cannot import; move it to a module and import it, or use workers=1"
            )
    return None


def _is_interactive() -> bool:
    if getattr(
        sys, "frozen", False
    ):  # the script is inside the executable, which a worker runs too
        return False
    main = sys.modules["__main__"]
    script = getattr(main, "__file__", None) or ""
    return getattr(main, "__spec__", None) is None and not os.path.isfile(script)
