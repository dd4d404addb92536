"""Keezen, for two to six players: cards bring four pawns round the ring and home."""

from collections.abc import Mapping

from boardrules.core.match import Match, start
from boardrules.core.setup import ChanceMode
from boardrules.core.validation import Problems
from boardrules.keezen import options
from boardrules.keezen.actions import Action, Enter, Field, Fold, Give, Leg, Swap, Walk
from boardrules.keezen.deck import Card, Rank
from boardrules.keezen.motions import Motion, preview
from boardrules.keezen.options import PLAYERS as PLAYERS
from boardrules.keezen.rules import KeezenRules
from boardrules.keezen.state import Gift, State
from boardrules.keezen.view import View

__all__ = [
    "Action",
    "Card",
    "Enter",
    "Field",
    "Fold",
    "Gift",
    "Give",
    "Leg",
    "Motion",
    "Rank",
    "State",
    "Swap",
    "View",
    "Walk",
    "new",
    "preview",
]

TITLE = "Keezen"


def new(
    *,
    players: int = 4,
    teams: bool | None = None,
    swap: bool | None = None,
    jokers: int | None = None,
    king_moves: bool = True,
    jack_from_start: bool = False,
    quick_return: bool = False,
    seed: int | None = None,
    chance: ChanceMode = "auto",
    position: Mapping[str, object] | None = None,
) -> Match[State, Action, View]:
    """Start a game.

    Unless told otherwise, four and six play in ``teams``, teams ``swap`` cards, and there are two
    ``jokers``, or four with five or six players.
    """
    problems = Problems()
    table = options.read(
        problems, players, teams, swap, jokers, king_moves, jack_from_start, quick_return
    )
    return start(KeezenRules(table), problems, seed, chance, position)
