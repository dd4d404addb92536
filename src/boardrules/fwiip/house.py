"""House rules: extra uses of the X, each a pure function on the round."""

import re
from collections.abc import Callable, Mapping
from typing import Final, TypeAlias

import attrs

from boardrules.core.errors import BoardRulesError
from boardrules.core.reasons import Reasons
from boardrules.core.validation import Problems, as_int, shown
from boardrules.fwiip.actions import RULE_NAME
from boardrules.fwiip.problems import Problem
from boardrules.fwiip.state import HIGHEST_VALUE, Round, next_in
from boardrules.kit.cards import read_hands

HouseRule: TypeAlias = Callable[[Round], Round]
"""Gets the round as ``X pass`` would leave it, and returns the round to go on with."""


def _skip(passed: Round) -> Round:
    return attrs.evolve(passed, turn=passed.after(passed.turn))


def _reverse(passed: Round) -> Round:
    direction = -passed.direction
    turn = next_in(passed.mover, direction, passed.out, len(passed.hands))
    return attrs.evolve(passed, direction=direction, turn=turn)


BUILT_IN: Final[Mapping[str, HouseRule]] = {"skip": _skip, "reverse": _reverse}


def read(given: object) -> tuple[tuple[str, HouseRule], ...]:
    """The ``house_rules`` option: names and functions in a list, or functions by name."""
    problems = Problems()
    if isinstance(given, Mapping):
        named = list(given.items())
    else:
        items = problems.items(given, "house_rules")
        named = [(getattr(item, "__name__", item), item) for item in items]
    rules: dict[str, HouseRule] = {}
    for name, rule in named:
        if not isinstance(name, str) or not re.fullmatch(RULE_NAME, name) or name == "pass":
            problems.must_be("house_rules", Problem.NOT_A_RULE_NAME, name, example="{'name': rule}")
        elif name in rules:
            problems.add(Problem.RULE_TWICE(rule=shown(name)))
        elif name in BUILT_IN and isinstance(rule, str) and rule == name:
            rules[name] = BUILT_IN[name]
        elif not callable(rule):
            problems.add(Problem.RULE_NOT_BUILT_IN(rule=shown(name)))
        elif name in BUILT_IN:
            problems.add(Problem.RULE_NAME_TAKEN(rule=shown(name)))
        else:
            rules[name] = rule
    problems.report()
    return tuple(rules.items())


class _Impossible(Reasons):
    """What the author of a house rule is told about a round that it returned."""

    CARDS_LOST = "the hands must keep all their cards between them"
    OUT_WITH_CARDS = "a seat that is out cannot hold cards"
    PAST_CHANGED = "out and mover cannot be changed"
    NOT_STILL_IN = "{name} must be a seat that is still in, not {given}"


def use(name: str, rule: HouseRule, passed: Round) -> Round:
    """The round that a house rule makes, if that round is possible."""
    try:
        made = rule(passed)
    except Exception as error:
        raise BoardRulesError(f"the house rule {name!r} raised {error!r}") from error
    if not isinstance(made, Round):
        raise BoardRulesError(f"the house rule {name!r} must return a Round, not {shown(made)}")
    problems = Problems()
    checked = _checked(made, passed, problems)
    if problems.found:
        reasons = "; ".join(map(str, problems.found))
        raise BoardRulesError(f"the house rule {name!r} returned an impossible round: {reasons}")
    return checked


def _checked(made: Round, passed: Round, problems: Problems) -> Round:
    players = len(passed.hands)
    held = tuple(sorted(card for hand in passed.hands for card in hand))
    hands, left = read_hands(made.hands, players, held, problems)
    if left:
        problems.add(_Impossible.CARDS_LOST())
    if any(hand for seat, hand in enumerate(hands) if seat in passed.out):
        problems.add(_Impossible.OUT_WITH_CARDS())
    if (made.out, made.mover) != (passed.out, passed.mover):
        problems.add(_Impossible.PAST_CHANGED())
    turn = as_int(made.turn)
    if turn not in range(players) or turn in passed.out:
        problems.must_be("turn", _Impossible.NOT_STILL_IN, made.turn)
    direction = as_int(made.direction)
    if direction not in (1, -1):
        problems.must_be("direction", Problem.NOT_A_DIRECTION, made.direction)
    value = problems.integer(made.value, "value", 0, HIGHEST_VALUE)
    setter = (
        None if made.setter is None else problems.integer(made.setter, "setter", 0, players - 1)
    )
    return Round(hands, value, setter, passed.mover, turn or 0, direction or 0, passed.out)
