"""A policy for the card game: take, play and cross for the best outlook."""

from collections.abc import Sequence
from random import Random

from boardrules.qwixx._sheet.actions import COLOURS, Cross
from boardrules.qwixx._sheet.outlook import outlook
from boardrules.qwixx._sheet.pad import penalised
from boardrules.qwixx.cards.actions import Action, CrossSeveral, Play, Take
from boardrules.qwixx.cards.checks import crossings, with_crosses
from boardrules.qwixx.cards.rules import CardRules
from boardrules.qwixx.cards.state import GRID
from boardrules.qwixx.cards.view import View, pads_in


def choose(view: View, actions: Sequence[Action], rules: CardRules, rng: Random) -> Action:
    """The action with the best outlook, looking no further than this turn."""
    pad = pads_in(view)[view.seat or 0]
    safe = view.has_crossed or view.step == "shared"

    def worth(action: Action) -> float:
        match action:
            case Take(slot):  # the colour is unknown, so count on all four
                number = view.display[slot - 1] or 0
                cells = [Cross(c, number) for c in COLOURS if GRID.bit(c, number) & pad.open]
                return sum(max(worth(cell) - outlook(GRID, pad), 0.1) for cell in cells)
            case Play(cards):
                return max(map(worth, crossings(pad, cards)))
            case Cross() | CrossSeveral():
                return outlook(GRID, with_crosses(pad, action))
            case _:
                return outlook(GRID, pad if safe else penalised(pad))

    return max(actions, key=worth)
