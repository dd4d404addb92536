"""The parts that a ``GameSpec`` may have, as the tools call them."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from typing import TYPE_CHECKING, Any, Protocol, TypeAlias

if TYPE_CHECKING:
    from random import Random

    from boardrules.display.pictures import Scene

Fact: TypeAlias = tuple[str, dict[str, Any]]
"""A code and its details, which a game gives for an event, a prompt or an action's label."""


class Policy(Protocol):
    """A game's own bot."""

    def __call__(self, view: Any, actions: Any, rules: Any, rng: Random, /) -> Any: ...


class Drawing(Protocol):
    """Draws a view, as SVG or as text."""

    def __call__(self, view: Any, scene: Scene, /) -> str: ...


class Say(Protocol):
    """Translates an English template and fills it in. The detail ``count`` chooses a plural."""

    def __call__(self, text: str, plural: str | None = None, /, **details: Any) -> str: ...


class Instructions(Protocol):
    """Says in a few sentences how a table with these rules plays."""

    def __call__(self, rules: Any, say: Say, /) -> Iterable[str]: ...


class Events(Protocol):
    """Says what a move has done, and what it would do."""

    MESSAGES: Mapping[str, str]

    def events(
        self, rules: Any, state: Any, action: Any, seat: int, after: Any, viewer: int | None, /
    ) -> Iterable[Fact]: ...

    def preview(self, rules: Any, state: Any, action: Any, seat: int, /) -> Iterable[Fact]: ...


class Prompts(Protocol):
    """Says what a seat is asked."""

    MESSAGES: Mapping[str, str]

    def prompt(self, rules: Any, view: Any, actions: Any, /) -> Fact: ...


class Targets(Protocol):
    """Says which clicks make an action, and what clicks and actions are called."""

    LABELS: Mapping[str, str]
    MESSAGES: Mapping[str, str]

    def clicks(self, rules: Any, view: Any, action: Any, /) -> Iterable[Sequence[str]]: ...

    def guess(self, rules: Any, view: Any, clicked: Sequence[str], /) -> str | Fact | None: ...

    def describe(self, action: Any, /) -> Fact: ...


class Numbering(Protocol):
    """Turns actions and views into numbers, for the learning frameworks."""

    VERSION: int

    def action_blocks(self, rules: Any, /) -> dict[str, int]: ...

    def locate(self, rules: Any, view: Any, action: Any, /) -> tuple[str, int]: ...

    def spell(self, rules: Any, view: Any, block: str, index: int, /) -> str | None: ...

    def observe(self, rules: Any, view: Any, /) -> Mapping[str, Sequence[float]]: ...

    def score_range(self, rules: Any, /) -> tuple[float, float]: ...
