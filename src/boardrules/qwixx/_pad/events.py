"""What is entered on the score pad."""

from collections.abc import Iterator
from typing import Final

from boardrules.display.events import foreseen
from boardrules.display.told import Fact
from boardrules.qwixx._pad.actions import Action, Close, End
from boardrules.qwixx._pad.rules import PadRules
from boardrules.qwixx._pad.state import State
from boardrules.qwixx._sheet import events as sheet

MESSAGES: Final = {
    **{code: sheet.MESSAGES[code] for code in ("crossed", "penalty", "locked")},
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
    yield from sheet.marked(rules.grid, seat, action, state.pad, after.pad)


def preview(rules: PadRules, state: State, action: object, seat: int) -> Iterator[Fact]:
    """What an entry would do."""
    return foreseen(events, rules, state, action, seat)
