"""Keezen, for two to eight players: cards bring four pawns round the ring and home."""

from collections.abc import Mapping
from typing import Unpack

from boardrules.core.match import Match
from boardrules.core.setup import ChanceMode
from boardrules.core.starting import start_game
from boardrules.keezen.actions import Action, Enter, Field, Fold, Give, Leg, Swap, Walk
from boardrules.keezen.deck import Card, Rank
from boardrules.keezen.options import Options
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
    seed: int | None = None,
    chance: ChanceMode = "auto",
    position: Mapping[str, object] | None = None,
    **options: Unpack[Options],
) -> Match[State, Action, View]:
    """Start a game.

    Unless told otherwise, four, six and eight play in ``teams``, teams ``swap`` cards, and there
    are two ``jokers``, or four with five or more players. ``cards`` gives cards other uses, as in
    ``{"A": ["enter", "forward 1", "forward 11"]}``.
    """
    return start_game(SPEC, options, seed, chance, position)
