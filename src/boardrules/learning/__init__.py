"""``learn``: a bot for any game, from its rules alone. It needs NumPy, and the bot does not."""

import importlib.util
import sys
from collections.abc import Callable
from concurrent.futures import Executor
from typing import Final

from boardrules.bots.learned import Learned
from boardrules.core.causes import ArgumentCause
from boardrules.core.errors import BoardRulesError
from boardrules.core.protocols import Rules
from boardrules.core.spec import GameSpec
from boardrules.core.validation import Problems
from boardrules.simulation.arguments import read_opening, seed_or_new
from boardrules.simulation.jobs import Budget, WorkerPool
from boardrules.simulation.statistics import interval

_SECONDS: Final = 60


def learn(
    game: str | GameSpec | Rules,
    *,
    seconds: float | None = None,
    games: int | None = None,
    seed: int | None = None,
    resume: Learned | None = None,
    workers: int = 1,
    executor: Executor | None = None,
    progress: bool | Callable[[Learned], object] | None = False,
    **options: object,
) -> Learned:
    """Learn to play a table by playing it, starting from its heuristic or from ``resume``.

    The budget is ``seconds``, 60 by default, or a number of ``games``, and covers the test of
    strength. With ``games``, a seed fixes the bot on one machine, however the work is spread.
    ``progress`` is ``True`` to print how the strength grows, or a function that gets the bot so
    far. The other arguments are those of ``simulate``. Ctrl-C's exception has that bot as ``bot``.
    """
    problems = Problems()
    budget = Budget.read(seconds, games, _SECONDS, problems)
    pool = WorkerPool.read(workers, executor, progress, problems)
    number = seed_or_new(seed, problems)
    if resume is not None and not isinstance(resume, Learned):
        problems.must_be("resume", ArgumentCause.WRONG_CLASS, resume, wanted="bots.Learned")
        problems.report()
    opening = read_opening(game, options, resume.judge.inputs.players if resume else None, problems)
    problems.report()
    if resume and (why := resume.why_not(opening.rules)):
        raise BoardRulesError(f"cannot resume: {why}")
    if importlib.util.find_spec("numpy") is None:
        raise BoardRulesError("learning needs NumPy: pip install 'boardrules[numpy]'")
    from boardrules.learning.learner import Learner

    learner = None
    try:
        learner = Learner(opening, budget, number, resume)
        return learner.run(pool, progress if callable(progress) else _print if progress else None)
    except KeyboardInterrupt as stop:
        vars(stop)["bot"] = learner.bot() if learner and learner.learnt else resume
        raise


def _print(bot: Learned) -> None:
    wins = interval(bot.strength, ".0%")
    print(f"{bot.games:,} games: it wins {wins} against the heuristic", file=sys.stderr)
