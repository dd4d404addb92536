"""Keeping the games of a study that stops early."""

import contextlib
from collections.abc import Callable, Iterator
from typing import TYPE_CHECKING, TypeVar

from boardrules.simulation.study import SimulationError

if TYPE_CHECKING:
    from boardrules.simulation.report import Report
    from boardrules.simulation.tournaments import Tournament

_R = TypeVar("_R", "Report", "Tournament")


@contextlib.contextmanager
def kept(
    so_far: Callable[[], _R | None], on_partial: Callable[[_R], object] | None
) -> Iterator[None]:
    """If the games stop, hand the result so far to a ``SimulationError`` and to ``on_partial``."""
    try:
        yield
    except (Exception, KeyboardInterrupt) as stop:
        if isinstance(stop, SimulationError):
            stop.report = so_far()
        if on_partial is not None and (result := so_far()) is not None:
            on_partial(result)
        raise
