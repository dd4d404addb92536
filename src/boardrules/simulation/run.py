"""``simulate``: from its arguments to a report."""

import contextlib
import secrets
from collections.abc import Callable, Mapping, Sequence
from concurrent.futures import Executor
from typing import Any, Final

from boardrules import catalog
from boardrules.bots.builtin import Bot, heuristic, no_heuristic, read_bot
from boardrules.core.errors import InvalidSetup
from boardrules.core.plugins import spec_of
from boardrules.core.protocols import Rules
from boardrules.core.setup import read_seed
from boardrules.core.validation import Problems, plain
from boardrules.simulation import workers as spread
from boardrules.simulation.report import Report, report_of
from boardrules.simulation.study import Outcomes, Study

_MOST_GAMES: Final = 10**9
_MOST_WORKERS: Final = 1024
_BATCHES: Final = 200  # enough to keep workers evenly busy and a progress bar moving


def simulate(
    name: str | Rules,
    *,
    bots: Sequence[str | Bot],
    games: int,
    seed: int | None = None,
    workers: int = 1,
    executor: Executor | None = None,
    rotate: bool = False,
    **options: object,
) -> Report:
    """Play ``games`` games between ``bots``, one per seat, and report how they did.

    One seed gives one result, whether the games run here, in ``workers`` local processes, or on
    an ``executor``. With ``rotate``, the bots move one seat up after each game. ``options`` are the
    game's, and may include a ``position``. Raises ``InvalidSetup`` or ``SimulationError``.

    >>> report = simulate("qwixx", bots=["heuristic", "random"], games=20, seed=1)
    >>> report.by_bot["heuristic"].win_rate.low > 0.5
    True
    """
    return run(name, bots, games, seed, workers, executor, rotate, options, lambda _: None)


def run(
    name: str | Rules,
    bots: object,
    games: object,
    seed: object,
    workers: object,
    executor: Executor | None,
    rotate: object,
    options: Mapping[str, object],
    on_progress: Callable[[int], None],
) -> Report:
    """``simulate``, telling ``on_progress`` how many games are done."""
    problems = Problems()
    count = problems.integer(games, "games", 1, _MOST_GAMES)
    processes = problems.integer(workers, "workers", 1, _MOST_WORKERS)
    if executor is not None and not callable(getattr(executor, "submit", None)):
        problems.must_be("executor", "a concurrent.futures.Executor", executor)
    if executor is not None and processes > 1:
        problems.add("give workers or an executor, not both")
    study = _study(name, bots, seed, rotate, options, problems)
    size = -(-count // max(_BATCHES, 8 * processes))
    batches = [range(first, min(first + size, count)) for first in range(0, count, size)]
    if executor is not None:
        results = spread.on_executor(study, batches, executor)
    elif processes > 1:
        results = spread.in_processes(study, batches, processes)
    else:
        results = spread.in_this_process(study, batches)
    outcomes = Outcomes()
    with contextlib.closing(results):
        for batch in results:
            outcomes.extend(batch)
            on_progress(len(outcomes.lengths))
    return report_of(study, outcomes)


def _study(
    name: str | Rules,
    given: object,
    seed: object,
    rotate: object,
    options: Mapping[str, Any],
    problems: Problems,
) -> Study:
    bots = tuple(read_bot(bot, problems) for bot in problems.items(given, "bots"))
    number, rotates = read_seed(seed, problems), problems.flag(rotate, "rotate")
    if "chance" in options:
        problems.add("a study rolls and deals by itself, so it takes no 'chance'")
    settings = {**options, "chance": "manual"}
    if not catalog.is_rules(name):
        settings.setdefault("players", len(bots))
    try:
        rules = catalog.new(name, **settings).rules
    except InvalidSetup as error:
        raise InvalidSetup([*problems.found, *error.violations]) from None
    if rules.players != len(bots):
        problems.add(f"there is one bot per seat, so {rules.players} are needed, not {len(bots)}")
    if any(bot is heuristic for bot in bots) and spec_of(rules).heuristic is None:
        problems.add(no_heuristic(rules), "bots")
    problems.report()
    position: Any = plain(options.get("position"), "position")
    number = secrets.randbits(48) if number is None else number
    return Study(rules, position, bots, _names(bots), number, rotates)


def _names(bots: Sequence[Bot]) -> tuple[str, ...]:
    """A name per bot. Different bots that have the same one are told apart by a number."""
    names: list[str] = []
    namesakes: dict[str, list[Bot]] = {}
    for bot in bots:
        name = str(getattr(bot, "name", None) or getattr(bot, "__name__", type(bot).__name__))
        known = namesakes.setdefault(name, [])
        if bot not in known:
            known.append(bot)
        names.append(name if known.index(bot) == 0 else f"{name} #{known.index(bot) + 1}")
    return tuple(names)
