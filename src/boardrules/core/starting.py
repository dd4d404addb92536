"""Starting a match, from rules or from a spec and its options."""

from __future__ import annotations

import functools
from collections.abc import Mapping

from boardrules.core.match import Match, first_match
from boardrules.core.protocols import A, Rules, S, V
from boardrules.core.setup import make_rules, prepare
from boardrules.core.spec import GameSpec
from boardrules.core.validation import Problems

_SCALARS = frozenset((int, bool, str, type(None)))


def start(
    rules: Rules[S, A, V] | None, problems: Problems, seed: object, chance: object, position: object
) -> Match[S, A, V]:
    """A new match. ``problems`` holds what was wrong with the options, to report with the rest."""
    setup, state = prepare(rules, problems, seed, chance, position)
    match: Match[S, A, V] = first_match(setup, state)
    return match


def start_game(
    spec: GameSpec, options: Mapping[str, object], seed: object, chance: object, position: object
) -> Match:
    """A new match of the game that ``spec`` describes."""
    problems = Problems()
    can_be_cached = _SCALARS.issuperset(map(type, options.values()))
    rules = can_be_cached and _cached_rules(spec, **options)
    return start(
        rules or make_rules(spec, spec.rules, options, problems), problems, seed, chance, position
    )


@functools.lru_cache(maxsize=256, typed=True)  # making the rules takes as long as a short game
def _cached_rules(spec: GameSpec, /, **options: object) -> Rules | None:
    problems = Problems()
    rules = make_rules(spec, spec.rules, options, problems)
    return None if problems.found else rules
