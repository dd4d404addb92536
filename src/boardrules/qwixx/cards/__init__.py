"""The Qwixx card game: numbers are public, colours are secret."""

from collections.abc import Mapping

from boardrules.core.match import Match, start
from boardrules.core.setup import ChanceMode
from boardrules.core.validation import Problems
from boardrules.qwixx.actions import Cross, Pass
from boardrules.qwixx.cards.actions import Action, CrossSeveral, Play, Take
from boardrules.qwixx.cards.rules import REFILLS, CardRules, Refill
from boardrules.qwixx.cards.state import State
from boardrules.qwixx.cards.view import View
from boardrules.qwixx.rules import PLAYERS as PLAYERS
from boardrules.qwixx.rules import read_players

__all__ = ["Action", "Cross", "CrossSeveral", "Pass", "Play", "State", "Take", "View", "new"]

TITLE = "Qwixx, the card game"


def new(
    *,
    players: int = 2,
    jokers: bool = False,
    refill: Refill = "at_once",
    seed: int | None = None,
    chance: ChanceMode = "auto",
    position: Mapping[str, object] | None = None,
) -> Match[State, Action, View]:
    """Start a game. ``refill`` says when the display is filled; there is no form of position."""
    problems = Problems()
    rules = CardRules(
        read_players(players, problems),
        problems.flag(jokers, "jokers"),
        problems.choice(refill, "refill", REFILLS),
    )
    return start(rules, problems, seed, chance, position)
