"""``hint``, in ``boardrules play``."""

import re
import time
from typing import Final

from boardrules.bots.builtin import Bot
from boardrules.cli.voice import Voice
from boardrules.core.errors import BoardRulesError
from boardrules.core.match import Match
from boardrules.core.values import CHANCE
from boardrules.simulation.advice import Solver, analyse
from boardrules.simulation.statistics import Estimate, aligned, interval

_REQUEST: Final = re.compile(r"hint(?:\s+([0-9]{1,7}))?", re.IGNORECASE)
_SECONDS: Final = 2.0  # about how long a player will wait
_TRIAL, _FEWEST, _MOST = 2, 10, 200  # play-outs of each move
_SHOWN: Final = 8


def is_asked(line: str, game: Match, seat: int) -> bool:
    """Whether this line asks for a hint. A game may have a move of that name, which comes first."""
    return _REQUEST.fullmatch(line.strip()) is not None and game.check(line, seat) is not None


def answer(line: str, game: Match, seat: int, voice: Voice, coach: str | Bot | Solver) -> str:
    """The seat's best moves, with what each is worth."""
    if seat == CHANCE:
        raise BoardRulesError(voice.say("there is no hint for dice or cards", {}))
    asked = line.split()[1:]
    rollouts = int(asked[0]) if asked else _affordable(game, seat, coach)
    # A seed of its own: a hint changes neither the bots' moves nor the dice, and foresees neither.
    ranked = analyse(game, seat, rollouts=rollouts, bot=coach, seed=0)
    alone = game.rules.players == 1
    heads = [voice.say("Move", {}), voice.say("Chance to win", {}), voice.say("Final score", {})]
    rows = [heads] + [
        [str(one.action), worded(one.win_rate, ".0%"), worded(one.score, ".1f")]
        for one in ranked[:_SHOWN]
    ]
    lines = aligned([row[::2] if alone else row for row in rows])
    if not hasattr(coach, "values"):
        lines.append(
            voice.say(
                "Play-outs of each move: {n}. Each range is {sure} sure.",
                {"n": rollouts, "sure": "95%"},
            )
        )
    return "\n".join(lines)


def worded(estimate: Estimate, style: str) -> str:
    """An estimate in any language, without its interval where that is a point."""
    if estimate.low == estimate.high:
        return format(estimate.mean, style)
    return interval(estimate, f"z{style}").replace(" to ", " .. ")


def _affordable(game: Match, seat: int, coach: str | Bot | Solver) -> int:
    analyse(game, seat, rollouts=1, bot=coach, seed=0)  # loads the bot, and fills its tables
    began = time.perf_counter()
    analyse(game, seat, rollouts=_TRIAL, bot=coach, seed=1)
    each = max(time.perf_counter() - began, 1e-9) / _TRIAL
    return min(max(int(_SECONDS / each), _FEWEST), _MOST)
