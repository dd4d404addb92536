"""A position: the cards and the value in play, before a move."""

from collections.abc import Mapping
from typing import Literal, Required, TypedDict

from boardrules.core.validation import Problems, as_int
from boardrules.fwiip import turn
from boardrules.fwiip.problems import Problem
from boardrules.fwiip.state import HIGHEST_VALUE, Hands, Piles, Round, State
from boardrules.kit.cards import read_cards, read_hands, read_piles


class Position(TypedDict, total=False):
    """The form of a position."""

    hands: Required[list[list[str | int]]]
    value: int
    setter: int | None
    turn: int
    direction: Literal[1, -1]
    out: list[int]
    played: list[str | int]
    dropped: list[list[str | int]]
    round: int
    wins: list[int]


def read(
    data: object, players: int, deck: tuple[str, ...], rounds: int, teams: bool, first: int
) -> State:
    """The state of this position. The pile is the rest of the deck."""
    problems, nothing = Problems(), ((),) * players
    fields = problems.fields(data, "position", ("hands",), [*Position.__annotations__][1:])
    hands, left = read_hands(fields.get("hands", nothing), players, deck, problems)
    now, pile = _read_round(fields, hands or nothing, first, problems), [*left]
    played = read_cards(fields.get("played", ()), "played", deck, pile, problems)
    dropped = read_piles(fields.get("dropped", nothing), "dropped", players, deck, pile, problems)
    for seat, cards in enumerate(dropped):
        if cards and seat not in now.out:
            problems.add(Problem.DROPPED_BUT_IN(seat=seat))
    number = problems.integer(fields.get("round", 1), "round", 1, rounds)
    is_over = turn.round_winners(now, teams) is not None
    if is_over and number < rounds:
        problems.add(Problem.ROUND_IS_OVER())
    if now.turn in now.out:
        problems.add(Problem.OUT_WITH_TURN(seat=now.turn))
    wins = tuple(
        problems.integer(won, f"wins[{seat}]", 0, number - 1 + is_over)
        for seat, won in enumerate(
            problems.items(fields.get("wins", [0] * players), "wins", players)
        )
    )
    if sum(wins[:2] if teams else wins) > number - 1 + is_over:
        problems.add(Problem.TOO_MANY_WINS())
    problems.report()
    return State(
        "over" if is_over else "play", now, played, Piles(tuple(pile), dropped, ()), number, wins
    )


def _read_round(
    fields: Mapping[str, object], hands: Hands, first: int, problems: Problems
) -> Round:
    last = len(hands) - 1
    value = problems.integer(fields.get("value", 0), "value", 0, HIGHEST_VALUE)
    given = fields.get("setter")
    setter = None if given is None else problems.integer(given, "setter", 0, last)
    seat = problems.integer(fields.get("turn", first), "turn", 0, last)
    direction = as_int(fields.get("direction", 1))
    if direction not in (1, -1):
        problems.must_be("direction", Problem.NOT_A_DIRECTION, fields["direction"])
    listed = problems.items(fields.get("out", ()), "out", most=last)
    out = tuple(problems.integer(each, f"out[{n}]", 0, last) for n, each in enumerate(listed))
    for each in dict.fromkeys(out):
        if out.count(each) > 1:
            problems.add(Problem.OUT_TWICE(seat=each))
        if hands[each]:
            problems.add(Problem.OUT_WITH_CARDS(seat=each))
    return Round(hands, value, setter, seat, seat, direction or 1, tuple(dict.fromkeys(out)))


def write(state: State) -> dict[str, object] | None:
    """The position, unless a round is being dealt."""
    now, piles = state.round, state.piles
    if state.step == "deal":
        return None
    return {
        "hands": [[*hand] for hand in now.hands],
        "value": now.value,
        "setter": now.setter,
        "turn": now.turn,
        "direction": now.direction,
        "out": [*now.out],
        "played": [*state.played],
        "dropped": [[*cards] for cards in piles.dropped],
        "round": state.number,
        "wins": [*state.wins],
    }
