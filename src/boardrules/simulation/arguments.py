"""Reading the arguments that studies share."""

import secrets
from collections.abc import Mapping
from typing import Any

from boardrules import catalog
from boardrules.core.causes import ArgumentCause
from boardrules.core.errors import InvalidSetup, Violation
from boardrules.core.match import Match, first_unseen, with_chance
from boardrules.core.protocols import Rules, holds_unseen
from boardrules.core.setup import read_seed
from boardrules.core.spec import GameSpec
from boardrules.core.validation import Problems, plain, shown
from boardrules.simulation.study import Opening


def seed_or_new(given: object, problems: Problems) -> int:
    """The seed that was given, or one that is short enough to type again."""
    seed = read_seed(given, problems)
    return secrets.randbits(48) if seed is None else seed


def read_opening(
    game: str | GameSpec | Rules | Match,
    options: Mapping[str, Any],
    players: int | None,
    problems: Problems,
    may_be_endless: bool = False,
) -> Opening:
    """Where the games start. ``players`` counts where neither the game nor its options say."""
    if "chance" in options:
        problems.add(ArgumentCause.CHANCE_IN_STUDY())
    if isinstance(game, Match):
        opening = _after(game, options, problems)
    else:
        settings = {**options, "chance": "manual"}
        if players is not None and not catalog.is_rules(game):
            settings.setdefault("players", players)
        try:
            rules = catalog.new(game, **settings).rules
        except InvalidSetup as error:
            raise InvalidSetup([*problems.found, *error.violations]) from None
        position: Any = plain(options.get("position"), "position")
        opening = Opening(rules, position)
        why = rules.why_endless() if hasattr(rules, "why_endless") else None
        if why and position is None and not may_be_endless:
            problems.add(why if isinstance(why, Violation) else ArgumentCause.ENDLESS(why=str(why)))
        try:
            opening.start(0)  # a position with unseen cards suits manual chance alone
        except InvalidSetup as error:
            problems.take(error, "position")
    return opening


def _after(match: Match, options: Mapping[str, object], problems: Problems) -> Opening:
    for name in options:
        if name != "chance":
            problems.add(ArgumentCause.OPTION_WITH_MATCH(given=shown(name)), name)
    if match.is_terminal():
        problems.add(ArgumentCause.MATCH_OVER())
    elif holds_unseen(match.rules, match.state):
        problems.add(ArgumentCause.UNSEEN_IN_MATCH())
    # The match's secret key is dropped, since a worker does not need it.
    return Opening(match.rules, None, with_chance(match, None), first_unseen(match) is not None)
