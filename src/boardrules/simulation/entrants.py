"""A study's bots: their names, and copies that keep them as they were given."""

import copy
from collections.abc import Mapping, Sequence

import attrs

from boardrules.bots.builtin import Bot, heuristic, read_bot
from boardrules.core.causes import ArgumentCause
from boardrules.core.protocols import Rules
from boardrules.core.validation import Problems, shown
from boardrules.kit.adapting import heuristic_of


@attrs.frozen
class Entrant:
    """A bot with its name. Copies of it play, unless it is ``shared`` by its own wish."""

    name: str
    bot: Bot
    shared: bool

    def for_game(self, rules: Rules) -> Bot:
        """The bot for one seat of one game. It is a copy, so it remembers no earlier game."""
        if self.bot is heuristic:  # which would look the game's policy up at every decision
            return heuristic_of(rules)
        return self.bot if self.shared else copy.deepcopy(self.bot)


def read_entrants(given: object, problems: Problems) -> tuple[Entrant, ...]:
    """The bots of a list, or of a mapping from their names."""
    if isinstance(given, Mapping):
        names, bots = list(given), [read_bot(bot, problems) for bot in given.values()]
        for name in names:
            if not isinstance(name, str) or not name.strip():
                problems.must_be("bots", ArgumentCause.BLANK_NAME, name)
    else:
        bots = [read_bot(bot, problems) for bot in problems.items(given, "bots")]
        names = _names(bots)
    entrants: list[Entrant] = []
    for name, bot in zip(names, bots, strict=True):
        # A bot that is given for several seats is copied, or refused, only once.
        same = [each for each, other in zip(entrants, bots, strict=False) if other is bot]
        entrants.append(attrs.evolve(same[0], name=name) if same else _entrant(name, bot, problems))
    return tuple(entrants)


def _entrant(name: str, bot: Bot, problems: Problems) -> Entrant:
    try:
        twin = copy.deepcopy(bot)
    except Exception as error:  # it holds a lock, a socket or the like
        problems.add(ArgumentCause.BOT_HAS_NO_COPY(given=shown(name), why=shown(error)), "bots")
        twin = bot
    return Entrant(name, twin, twin is bot)


def _names(bots: Sequence[Bot]) -> list[str]:
    """A name per bot. Different bots that have the same one are told apart by a number."""
    names: list[str] = []
    namesakes: dict[str, list[Bot]] = {}
    for bot in bots:
        name = str(getattr(bot, "name", None) or getattr(bot, "__name__", type(bot).__name__))
        known = namesakes.setdefault(name, [])
        index = next((i for i, other in enumerate(known) if _alike(bot, other)), len(known))
        if index == len(known):
            known.append(bot)
        names.append(f"{name} #{index + 1}" if index else name)
    return names


def _alike(bot: Bot, other: Bot) -> bool:
    try:
        return bot is other or bool(bot == other)
    except Exception:  # arrays of weights have no single truth value
        return False
