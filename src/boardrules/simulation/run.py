"""``simulate``: from its arguments to a report."""

from collections.abc import Mapping, Sequence
from concurrent.futures import Executor
from typing import Literal

from boardrules.bots.builtin import Bot
from boardrules.core.causes import ArgumentCause
from boardrules.core.match import Match
from boardrules.core.protocols import Rules
from boardrules.core.spec import GameSpec
from boardrules.core.standings import sides_of
from boardrules.core.validation import Problems, shown
from boardrules.simulation.arguments import read_opening, seed_or_new
from boardrules.simulation.entrants import read_entrants
from boardrules.simulation.jobs import MOST_GAMES, Progress, WorkerPool
from boardrules.simulation.report import COLUMNS, Report, report_of
from boardrules.simulation.seating import Seating, every_seating, rotations
from boardrules.simulation.study import Measure, Opening, Outcomes, Roles, Study, keeping


def simulate(
    name: str | GameSpec | Rules | Match,
    *,
    bots: Sequence[str | Bot] | Mapping[str, str | Bot],
    games: int,
    seed: int | None = None,
    workers: int = 1,
    executor: Executor | None = None,
    rotate: bool | Literal["all"] | None = None,
    measures: Mapping[str, Measure] | None = None,
    roles: Roles | None = None,
    progress: Progress = False,
    **options: object,
) -> Report:
    """Play ``games`` games between ``bots``, one per seat, and report how they did.

    Given a ``Match``, every game goes on from it with fresh chance. One seed gives one result,
    whether the games run here, in ``workers`` local processes, or on an ``executor``. With
    ``rotate``, the bots move one seat up after each game, and partners stay together; ``"all"``
    takes every seating in turn. By default they rotate if they differ, but not from a ``Match``.
    ``measures`` are functions from a finished match to a number. ``roles(match, seat)`` names a
    seat's role in a finished game, for ``by_role``. ``progress`` is ``True`` for a
    bar, or a function that gets the number of games done. ``options`` are the game's, and may
    include a ``position``. Raises ``InvalidSetup`` or ``SimulationError``.

    >>> report = simulate("qwixx", bots=["heuristic", "random"], games=20, seed=1)
    >>> report.by_bot["heuristic"].win_rate.low > 0.5
    True
    """
    problems = Problems()
    count = problems.integer(games, "games", 1, MOST_GAMES)
    pool = WorkerPool.read(workers, executor, progress, problems)
    entrants = read_entrants(bots, problems)
    number = seed_or_new(seed, problems)
    if not (isinstance(rotate, bool | None) or (isinstance(rotate, str) and rotate == "all")):
        problems.must_be("rotate", ArgumentCause.NOT_A_ROTATION, rotate)
    functions = _read_measures(measures, problems)
    if roles is not None and not callable(roles):
        problems.must_be("roles", ArgumentCause.NOT_A_SEAT_FUNCTION, roles)
    if roles is not None and "role" in functions:
        problems.add(ArgumentCause.COLUMN_TAKEN(given=shown("role")), "measures")
    opening = read_opening(name, options, len(entrants), problems)
    if (players := opening.rules.players) != len(entrants):
        problems.add(ArgumentCause.BOT_PER_SEAT(needed=players, given=len(entrants)))
    problems.report()
    seatings = _seatings(opening, [entrant.name for entrant in entrants], rotate)
    study, outcomes = Study(opening, entrants, seatings, number, functions, roles), Outcomes()

    def so_far() -> Report | None:
        outcomes.drop_unfinished(players, len(functions))
        return report_of(study, outcomes, partial=True) if outcomes.lengths else None

    with keeping(so_far):
        pool.run(study.run, count, outcomes.add)
    return report_of(study, outcomes)


def _seatings(opening: Opening, names: Sequence[str], rotate: object) -> tuple[Seating, ...]:
    if rotate is None:
        rotate = opening.match is None and len(set(names)) > 1
    if rotate == "all":
        return every_seating(len(names))
    return rotations(sides_of(opening.rules), names) if rotate else (tuple(range(len(names))),)


def _read_measures(given: object, problems: Problems) -> dict[str, Measure]:
    if not isinstance(given, Mapping):
        if given is not None:
            problems.must_be("measures", ArgumentCause.NOT_MEASURES, given)
        return {}
    for name, measure in given.items():
        if not isinstance(name, str) or not name.strip():
            problems.must_be("measures", ArgumentCause.BLANK_NAME, name)
        elif name in COLUMNS:
            problems.add(ArgumentCause.COLUMN_TAKEN(given=shown(name)), "measures")
        elif not callable(measure):
            problems.must_be("measures", ArgumentCause.NOT_A_MEASURE, measure, measure=shown(name))
    return dict(given)
