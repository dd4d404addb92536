"""Keezen, for two to eight players: cards bring four pawns round the ring and home."""

from collections.abc import Mapping, Sequence

from boardrules.core.match import Match
from boardrules.core.setup import ChanceMode
from boardrules.core.starting import start_game
from boardrules.keezen.actions import Action, Enter, Field, Fold, Give, Leg, Swap, Walk
from boardrules.keezen.deck import Card, Rank
from boardrules.keezen.options import LandOn, Lead
from boardrules.keezen.previews import Motion, preview
from boardrules.keezen.spec import SPEC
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


def new(
    *,
    players: int = 4,
    teams: bool | None = None,
    swap: bool | None = None,
    jokers: int | None = None,
    king_moves: bool = True,
    jack_from_start: bool = False,
    quick_return: bool = False,
    first: int = 0,
    lead: Lead = "every_deck",
    deals: Sequence[int] = (5, 4, 4),
    land_on: LandOn = "anyone",
    jack_with_partner: bool = True,
    must_play: bool = True,
    cards: Mapping[str, Sequence[str]] | None = None,
    seed: int | None = None,
    chance: ChanceMode = "auto",
    position: Mapping[str, object] | None = None,
) -> Match[State, Action, View]:
    """Start a game.

    Unless told otherwise, four, six and eight play in ``teams``, teams ``swap`` cards, and there
    are two ``jokers``, or four with five or more players. ``cards`` gives cards other uses, as in
    ``{"A": ["enter", "forward 1", "forward 11"]}``.
    """
    options = {
        "players": players,
        "teams": teams,
        "swap": swap,
        "jokers": jokers,
        "king_moves": king_moves,
        "jack_from_start": jack_from_start,
        "quick_return": quick_return,
        "first": first,
        "lead": lead,
        "deals": deals,
        "land_on": land_on,
        "jack_with_partner": jack_with_partner,
        "must_play": must_play,
        "cards": cards,
    }
    return start_game(SPEC, options, seed, chance, position)
