"""A position: the cards and the value in play, before a move."""

from collections.abc import Mapping
from typing import TYPE_CHECKING, Literal, TypedDict

from boardrules.core.validation import Problems, as_int
from boardrules.fwiip import turn
from boardrules.fwiip.problems import Problem
from boardrules.fwiip.state import HIGHEST_VALUE, Hands, Piles, Round, State, Step
from boardrules.kit.cards import read_cards, read_hands, read_piles

if TYPE_CHECKING:
    from boardrules.fwiip.rules import FwiipRules


class Position(TypedDict, total=False):
    """The form of a position."""

    hands: list[list[str | int]]
    value: int
    setter: int | None
    turn: int
    direction: Literal[1, -1]
    out: list[int]
    played: list[str | int]
    dropped: list[list[str | int]]
    round: int
    wins: list[int]


def read(data: object, rules: "FwiipRules") -> State:
    """The state of this position. The pile is the rest of the deck. Without hands, it is dealt."""
    players, deck, rounds, teams = rules.players, rules.deck, rules.rounds, rules.teams
    problems, nothing = Problems(), ((),) * players
    fields = problems.fields(data, "position", (), [*Position.__annotations__])
    hands, left = read_hands(fields.get("hands", nothing), players, deck, problems)
    now, pile = _read_round(fields, hands or nothing, rules.first, problems), [*left]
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
    step: Step = "over" if is_over else "play"
    if "hands" not in fields:
        step = "deal"
        if now.out:
            problems.add(Problem.OUT_BEFORE_DEAL())
        if len(pile) < (needed := rules.hand_size * players):
            problems.add(Problem.TOO_FEW_TO_DEAL(needed=needed, left=len(pile)))
    problems.report()
    return State(step, now, played, Piles(tuple(pile), dropped, ()), number, wins)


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
