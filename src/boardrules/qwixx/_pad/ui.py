"""How the score pad is told to a UI: its events, prompts, clicks and words."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import Final

from boardrules.core.parts import Fact
from boardrules.display.events import foreseen
from boardrules.display.ui import EventsPart, PromptsPart, TargetsPart
from boardrules.qwixx._pad.actions import Action, Close, End
from boardrules.qwixx._pad.rules import PadRules, State, View, turn_of
from boardrules.qwixx._sheet import ui as sheet
from boardrules.qwixx._sheet.actions import Bonus

_EVENT_MESSAGES: Final = {
    **{code: sheet.EVENT_MESSAGES[code] for code in ("crossed", "penalty", "locked")},
    "closed": "Another player has locked the {row:term} row",
    "ended": "Another player has ended the game",
    "game_over/winners": "The sheet is finished: {reason:term}",
}


def events(
    rules: PadRules, state: State, action: Action, seat: int, after: State, viewer: int | None
) -> Iterator[Fact]:
    """What an entry has done."""
    if isinstance(action, Close):
        yield "closed", {"row": action.colour}
    if isinstance(action, End):
        yield "ended", {}
    yield from sheet.marked(seat, action, state.marks, after.marks, turn_of(state.marks, action))


_PROMPT_MESSAGES: Final = {
    "enter": (
        "Enter your cross or your penalty. "
        "When another player locks a row, enter your own cross of that roll first, "
        "then close the row."
    ),
    "over/winners": _EVENT_MESSAGES["game_over/winners"],
}


def prompt(rules: PadRules, view: View, actions: Sequence[object]) -> Fact:
    """What a pad asks."""
    return "bonus" if isinstance(actions[0], Bonus) else "enter", {}


_BUTTONS: Final = {
    "penalty": "Take a penalty",
    "close": "Close the {row:term} row",
    "end": "End the game",
}
_LABELS: Final = {"cell": sheet.LABELS["cell"], **_BUTTONS}
_ACTION_MESSAGES: Final = {"cross": sheet.ACTION_MESSAGES["cross"], **_BUTTONS}


def describe(action: Action) -> Fact:
    """An action's label."""
    return (
        ("close", {"row": action.colour}) if isinstance(action, Close) else sheet.describe(action)
    )


EVENTS: Final = EventsPart(_EVENT_MESSAGES, events, partial(foreseen, events))
PROMPTS: Final = PromptsPart(_PROMPT_MESSAGES, {}, prompt)
TARGETS: Final = TargetsPart(
    _LABELS, _ACTION_MESSAGES, sheet.clicks, sheet.guess, describe, sheet.REFUSALS
)
