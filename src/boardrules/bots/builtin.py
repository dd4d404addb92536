"""The bots that have a name, and finding a bot by its name."""

import re
from collections.abc import Callable, Sequence
from random import Random
from typing import Any, TypeAlias, TypeVar

from boardrules.bots.easy import overlooking
from boardrules.bots.search import MCTS
from boardrules.core.causes import ArgumentCause
from boardrules.core.errors import BoardRulesError, IllegalAction
from boardrules.core.match import Match
from boardrules.core.plugins import spec_of
from boardrules.core.protocols import Rules
from boardrules.core.referee import acting_seat, legal_action, unknown_seat
from boardrules.core.seeds import seed_for
from boardrules.core.setup import read_seed
from boardrules.core.validation import Problems, shown, suggesting
from boardrules.core.values import CHANCE
from boardrules.kit.adapting import heuristic_of

_A = TypeVar("_A")

Bot: TypeAlias = Callable[[Any, Any, Any, Random], object]
"""Called as ``bot(view, actions, rules, rng)``; returns an action, its notation or its data.

One whose ``needs_view`` is false may get ``None`` for its view, which saves building it.
"""


def random(view: object, actions: Sequence[_A], rules: Rules, rng: Random) -> _A:
    """Any legal action, each as likely as the others."""
    return rng.choice(actions)


random.needs_view = False  # type: ignore[attr-defined]


def heuristic(view: object, actions: Sequence[_A], rules: Rules, rng: Random) -> _A:
    """The choice of a fast policy, which plays for the result of any game, changed or not."""
    action: _A = heuristic_of(rules)(view, actions, rules, rng)
    return action


def easy(view: object, actions: Sequence[_A], rules: Rules, rng: Random) -> _A:
    """The choice of a beginner, who now and then overlooks the heuristic's move."""
    return overlooking(heuristic_of(rules), spec_of(rules).oversight, view, actions, rules, rng)


def expert(view: object, actions: Sequence[_A], rules: Rules, rng: Random) -> _A:
    """The choice of the game's strongest player, or of the search where its spec names none."""
    action: _A = (spec_of(rules).expert or MCTS())(view, actions, rules, rng)
    return action


def read_bot(given: object, problems: Problems) -> Bot:
    """A bot, or the one with this name: ``easy``, ``expert``, ``mcts:500`` and so on."""
    if isinstance(given, type):
        problems.add(ArgumentCause.BOT_IS_A_CLASS(given=given.__name__))
    elif callable(given):
        return given
    elif not isinstance(given, str):
        problems.add(ArgumentCause.NOT_A_BOT(given=shown(given)), code="bad_value")
    elif budget := re.fullmatch(r"mcts:([1-9][0-9]{0,6})", given.lower()):
        return MCTS(int(budget[1]))
    else:
        named: dict[str, Bot] = {
            "random": random,
            "easy": easy,
            "heuristic": heuristic,
            "expert": expert,
            "mcts": MCTS(),
        }
        if given.lower() in named:
            return named[given.lower()]
        problems.add(suggesting(ArgumentCause.UNKNOWN_BOT(given=shown(given)), given, named))
    return random


def choose(
    match: Match[Any, _A, Any], seat: int, bot: str | Bot = "heuristic", seed: int | None = None
) -> _A:
    """A bot's action for a seat that is to act. The bot gets that seat's view, and no secret.

    With a ``seed``, the same match always gives the same action. Raises ``IllegalAction`` if it
    is not the seat's turn.

    >>> import boardrules
    >>> game = boardrules.new("qwixx", chance="manual").apply("roll w1 w1 r1 y1 g1 b1")
    >>> print(choose(game, 1))
    red 2
    """
    problems = Problems()
    if not isinstance(match, Match):
        problems.must_be("match", ArgumentCause.WRONG_CLASS, match, wanted="Match")
    player, number = read_bot(bot, problems), read_seed(seed, problems)
    problems.report()
    rules = match.rules
    if (mover := acting_seat(seat, rules.players, match.actors())) == CHANCE:
        raise unknown_seat(seat, rules.players)
    rng = Random(None if number is None else seed_for(number, match.prompt_number, mover))
    view = match.view(mover) if getattr(player, "needs_view", True) else None
    answer = player(view, match.legal_actions(mover), rules, rng)
    try:
        action: _A = legal_action(rules, match.state, answer, mover)
    except IllegalAction as error:
        raise BoardRulesError(
            f"the bot returned {shown(answer)}, which is refused: {error}"
        ) from None
    return action
