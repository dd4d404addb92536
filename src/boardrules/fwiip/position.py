"""Reading a position: the hands and the value in play, during the first round."""

from typing import Required, TypedDict

from boardrules.core.validation import Problems
from boardrules.fwiip.deck import HIGHEST_VALUE
from boardrules.fwiip.state import Piles, Round, State
from boardrules.kit.cards import read_hands


class Position(TypedDict, total=False):
    """The form of a position."""

    hands: Required[list[list[str | int]]]
    value: int
    setter: int | None
    turn: int


def read(data: object, players: int, deck: tuple[str, ...]) -> State:
    """The state of this position. Every seat is in, and play goes towards higher seats."""
    problems, nothing = Problems(), ((),) * players
    fields = problems.fields(data, "position", ("hands",), ("value", "setter", "turn"))
    hands, pile = read_hands(fields.get("hands", nothing), players, deck, problems)
    value = problems.integer(fields.get("value", 0), "value", 0, HIGHEST_VALUE)
    given = fields.get("setter")
    setter = None if given is None else problems.integer(given, "setter", 0, players - 1)
    turn = problems.integer(fields.get("turn", 0), "turn", 0, players - 1)
    problems.report()
    in_play = Round(hands, value, setter, turn, turn, 1, ())
    return State("play", in_play, Piles(pile, (), nothing, ()), 1, (0,) * players)
