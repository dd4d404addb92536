"""Keezen, for two to six players: cards bring four pawns round the ring and home."""

from collections.abc import Mapping

from boardrules.core.match import Match, start
from boardrules.core.setup import ChanceMode
from boardrules.core.validation import Problems
from boardrules.keezen.actions import Action, Enter, Field, Fold, Give, Leg, Swap, Walk
from boardrules.keezen.cards import Card, Rank
from boardrules.keezen.motions import Motion, preview
from boardrules.keezen.options import Table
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
PLAYERS = range(2, 7)

_TEAM_TABLES = (4, 6)
_MOST_JOKERS = 6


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
    seats = problems.integer(players, "players", PLAYERS[0], PLAYERS[-1])
    seats_are_known = not problems.found
    in_teams = seats in _TEAM_TABLES if teams is None else problems.flag(teams, "teams")
    swaps = in_teams if swap is None else problems.flag(swap, "swap")
    if seats_are_known and in_teams and seats not in _TEAM_TABLES:
        problems.add(f"teams need 4 or 6 players, not {seats}")
    if seats_are_known and swaps and not in_teams:
        problems.add("swap needs teams: the cards go to a partner")
    if jokers is None:
        jokers = 2 if seats < 5 else 4
    table = Table(
        seats,
        in_teams,
        swaps,
        problems.integer(jokers, "jokers", 0, _MOST_JOKERS),
        problems.flag(king_moves, "king_moves"),
        problems.flag(jack_from_start, "jack_from_start"),
        problems.flag(quick_return, "quick_return"),
    )
    return start(KeezenRules(table), problems, seed, chance, position)
