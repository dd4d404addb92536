"""House rules: extra uses of the X, each a pure function on the round."""

import re
from collections.abc import Callable, Mapping
from typing import Final, TypeAlias

import attrs

from boardrules.core.errors import BoardRulesError
from boardrules.core.validation import Problems, as_int, shown
from boardrules.fwiip.actions import RULE_NAME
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
            wanted = "a lower-case word other than 'pass' (give a lambda one: {'name': rule})"
            problems.must_be("a house rule's name", wanted, name)
        elif name in rules:
            problems.add(f"the house rule {name!r} is given twice")
        elif name in BUILT_IN and isinstance(rule, str) and rule == name:
            rules[name] = BUILT_IN[name]
        elif not callable(rule):
            problems.add(
                f"the house rule {name!r} is not built in, as 'skip' and 'reverse' are: give its "
                "function, or to load a record, give from_json the rules= of a match that has it"
            )
        elif name in BUILT_IN:
            problems.add(f"{name!r} is a built-in house rule; give yours another name")
        else:
            rules[name] = rule
    problems.report()
    return tuple(rules.items())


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
        problems.add("the hands must keep all their cards between them")
    if any(hand for seat, hand in enumerate(hands) if seat in passed.out):
        problems.add("a seat that is out cannot hold cards")
    if (made.out, made.mover) != (passed.out, passed.mover):
        problems.add("out and mover cannot be changed")
    turn = as_int(made.turn)
    if turn not in range(players) or turn in passed.out:
        problems.must_be("turn", "a seat that is still in", made.turn)
    direction = as_int(made.direction)
    if direction not in (1, -1):
        problems.must_be("direction", "1 or -1", made.direction)
    value = problems.integer(made.value, "value", 0, HIGHEST_VALUE)
    setter = (
        None if made.setter is None else problems.integer(made.setter, "setter", 0, players - 1)
    )
    return Round(hands, value, setter, passed.mover, turn or 0, direction or 0, passed.out)
