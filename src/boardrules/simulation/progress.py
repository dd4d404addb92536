"""Showing how far a study has got."""

import contextlib
import importlib.util
import sys
from collections.abc import Callable, Iterator
from typing import Final, TypeAlias

Progress: TypeAlias = bool | Callable[[int], object] | None

_WIDTH: Final = 30


@contextlib.contextmanager
def shown_by(progress: Progress, total: int) -> Iterator[Callable[[int], object]]:
    """A function to tell how much is done: the caller's, or one that draws on standard error."""
    if callable(progress):
        yield progress
    elif not progress or sys.stderr is None:
        yield lambda _: None
    elif sys.stderr.isatty() and importlib.util.find_spec("rich") is not None:
        from rich import console
        from rich import progress as bars

        # Without refreshes of its own it starts no thread, which forking the workers must not meet.
        screen = console.Console(stderr=True)
        with bars.Progress(console=screen, transient=True, auto_refresh=False) as bar:
            task = bar.add_task("Playing", total=total)
            yield lambda done: bar.update(task, completed=done, refresh=True)
    else:

        def draw(done: int) -> None:
            filled = "#" * (_WIDTH * done // total)
            sys.stderr.write(f"\rPlaying [{filled:<{_WIDTH}}] {done:,} of {total:,}")
            sys.stderr.flush()

        try:
            yield draw
        finally:
            sys.stderr.write("\n")
