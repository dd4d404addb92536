"""The three parts of a spec that serve a UI, as the built-in games make them."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Final

import attrs

from boardrules.core.parts import Fact

DONE: Final = "button:done"  # ends a move that could also go on


@attrs.frozen
class EventsPart:
    """A spec's ``events``."""

    MESSAGES: Mapping[str, str]
    events: Callable[..., Iterable[Fact]]
    preview: Callable[..., Iterable[Fact]]


@attrs.frozen
class PromptsPart:
    """A spec's ``prompts``. ``NOTES`` has the sentences that the detail ``notes`` can add."""

    MESSAGES: Mapping[str, str]
    NOTES: Mapping[str, str]
    prompt: Callable[..., Fact]
    next_click: Callable[..., Fact] | None = None


@attrs.frozen
class TargetsPart:
    """A spec's ``targets``. ``REFUSALS`` words those whose message would tell how to type."""

    LABELS: Mapping[str, str]
    MESSAGES: Mapping[str, str]
    clicks: Callable[..., Iterable[Sequence[str]]]
    guess: Callable[..., str | Fact | None]
    describe: Callable[..., Fact]
    REFUSALS: Mapping[str, str] = attrs.Factory(dict)
