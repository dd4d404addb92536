"""``hint``, in ``boardrules play``."""

import math
import re
from typing import Final

from boardrules.bots.builtin import Bot, choose
from boardrules.cli.voice import Voice
from boardrules.core.errors import BoardRulesError
from boardrules.core.match import Match
from boardrules.core.values import CHANCE
from boardrules.simulation.advice import Solver, analyse
from boardrules.simulation.statistics import Estimate, aligned, interval

_REQUEST: Final = re.compile(r"hint(?:\s+([0-9]{1,7}))?", re.IGNORECASE)
_SECONDS: Final = 1.5  # with the expert's move, about as long as a player will wait
_MOST: Final = 200  # play-outs of each move
_SHOWN: Final = 8


def is_asked(line: str, game: Match, seat: int) -> bool:
    """Whether this line asks for a hint. A game may have a move of that name, which comes first."""
    return _REQUEST.fullmatch(line.strip()) is not None and game.check(line, seat) is not None


def answer(line: str, game: Match, seat: int, voice: Voice, coach: str | Bot | Solver) -> str:
    """The best move, and what it and the next best are worth."""
    if seat == CHANCE:
        raise BoardRulesError(voice.say("there is no hint for dice or cards", {}))
    asked = line.split()[1:]
    rollouts, seconds = (int(asked[0]), None) if asked else (_MOST, _SECONDS)
    # A seed of its own: a hint changes neither the bots' moves nor the dice, and foresees neither.
    ranked = analyse(game, seat, rollouts=rollouts, seconds=seconds, bot=coach, seed=0)
    # Unless the scores are exact, a few play-outs judge worse than the expert does.
    is_exact = hasattr(coach, "values")
    best = ranked[0].action if is_exact else choose(game, seat, "expert", seed=0)
    heads = [voice.say("Move", {}), voice.say("Chance to win", {}), voice.say("Final score", {})]
    rows = [heads] + [
        [str(one.action), worded(one.win_rate, ".0%"), worded(one.score, ".1f")]
        for one in sorted(ranked, key=lambda one: one.action != best)[:_SHOWN]
    ]
    lines = aligned([row[::2] if game.rules.players == 1 else row for row in rows])
    if not is_exact:
        lines.append(
            voice.say(
                "The expert plays {move}. Each range is {sure} sure.", {"move": best, "sure": "95%"}
            )
        )
    return "\n".join(lines)


def worded(estimate: Estimate, style: str) -> str:
    """An estimate in any language, without its interval where that is a point."""
    if estimate.high == math.inf:  # there was no time to try the move
        return "?"
    if estimate.low == estimate.high:
        return format(estimate.mean, style)
    return interval(estimate, f"z{style}").replace(" to ", " .. ")
