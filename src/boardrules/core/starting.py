"""Starting a match, from rules or from a spec and its options."""

from __future__ import annotations

import contextlib
import functools
from collections.abc import Mapping

from boardrules.core.errors import InvalidSetup
from boardrules.core.match import Match, first_match
from boardrules.core.protocols import A, Rules, S, V
from boardrules.core.setup import make_rules, prepare
from boardrules.core.spec import GameSpec
from boardrules.core.validation import Problems

_SCALARS = frozenset((int, bool, type(None)))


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
    problems, rules = Problems(), None
    if all(map(_is_small, options.values())):
        with contextlib.suppress(InvalidSetup):  # it is reported below, with the other problems
            rules = _cached_rules(spec, **options)
    rules = rules or make_rules(spec, spec.rules, options, problems)
    return start(rules, problems, seed, chance, position)


def _is_small(value: object) -> bool:
    return type(value) in _SCALARS or (type(value) is str and len(value) < 100)


@functools.lru_cache(maxsize=256, typed=True)  # making the rules takes as long as a short game
def _cached_rules(spec: GameSpec, /, **options: object) -> Rules | None:
    """The rules with these options. Options that are refused raise, so they are not kept."""
    problems = Problems()
    rules = make_rules(spec, spec.rules, options, problems)
    problems.report()
    return rules if hasattr(rules, "spec") else None  # or else it depends on what is installed
