"""The values in which a match is told to a UI."""

from typing import Any, Generic

import attrs
from typing_extensions import TypeVar

from boardrules.core.errors import Violation

_A = TypeVar("_A", default=Any)


@attrs.frozen
class Event:
    """Something that happened, made known by the move at index ``move`` of the history.

    ``code`` is stable, ``details`` are JSON-ready, and ``message`` is English, without names.
    """

    code: str
    message: str
    details: dict[str, Any] = attrs.field(hash=False)
    move: int

    def __str__(self) -> str:
        return self.message


@attrs.frozen
class Prompt:
    """What a seat is asked now. ``id`` names this moment of the match, for ``at=``."""

    code: str
    message: str
    details: dict[str, Any] = attrs.field(hash=False)
    id: str

    def __str__(self) -> str:
        return self.message


@attrs.frozen
class Target:
    """Something to click: a ``button:``, or what has ``id`` as its ``data-target`` in a picture."""

    id: str
    label: str

    def __str__(self) -> str:
        return self.label


@attrs.frozen
class Pick(Generic[_A]):
    """Where some clicks lead: to further ``targets``, to an ``action``, or to a ``violation``.

    While ``targets`` follow at least one click, ``prompt`` says what to click next.
    """

    targets: tuple[Target, ...]
    action: _A | None
    violation: Violation | None
    prompt: Prompt | None
