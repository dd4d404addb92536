"""``compare``: what differs between two studies."""

from collections import Counter

import attrs

from boardrules.core.causes import ArgumentCause
from boardrules.core.errors import BoardRulesError
from boardrules.core.validation import Problems
from boardrules.simulation.report import Report, Standing, standings_table
from boardrules.simulation.statistics import Estimate, difference, interval, paired_difference


@attrs.frozen(repr=False)
class Comparison:
    """One report's figures less another's. It prints as a table.

    ``by_bot`` compares a bot with itself. One that only one report has is compared with the bot
    that was given in its place, under a key such as ``"new less old"``. ``measures`` has those of
    both reports. ``paired`` says that they were compared game by game.
    """

    by_seat: tuple[Standing, ...]
    by_bot: dict[str, Standing]
    length: Estimate
    measures: dict[str, Estimate]
    paired: bool

    def __repr__(self) -> str:
        seats = [(f"seat {seat}", standing) for seat, standing in enumerate(self.by_seat)]
        groups = [seats, [*self.by_bot.items()]] if len(self.by_bot) > 1 else [seats]
        figures = {"Decisions per game": self.length, **self.measures}
        return "\n".join(
            [
                "The first study less the second, " + ("paired" if self.paired else "not paired"),
                *standings_table(groups, sign="+"),
                "",
                *(f"{name}: {interval(value, '+.2f')}" for name, value in figures.items()),
            ]
        )


def compare(a: Report, b: Report) -> Comparison:
    """The differences between two reports, ``a`` less ``b``, with 95% intervals.

    Studies with the same seed and number of games are paired game by game, which takes out the
    luck that they share.

    >>> from boardrules import simulate
    >>> study = {"bots": ["random"], "games": 50, "seed": 1}
    >>> harsh, usual = simulate("qwixx", **study, penalty=10), simulate("qwixx", **study)
    >>> compare(harsh, usual).by_seat[0].score.high < 0
    True
    """
    problems = Problems()
    for name, report in (("a", a), ("b", b)):
        if not isinstance(report, Report):
            problems.must_be(name, ArgumentCause.NOT_A_REPORT, report)
    problems.report()
    if len(a.by_seat) != len(b.by_seat):
        raise BoardRulesError(
            "reports are compared seat by seat, "
            f"but these have {len(a.by_seat)} and {len(b.by_seat)} seats"
        )
    paired = (a.seed, a.games) == (b.seed, b.games)

    def change(ours: int | str, theirs: int | str) -> Standing:
        return _paired(a, ours, b, theirs) if paired else _apart(a, ours, b, theirs)

    by_seat = tuple(change(seat, seat) for seat in range(len(a.by_seat)))
    by_bot = {
        ours if ours == theirs else f"{ours} less {theirs}": change(ours, theirs)
        for ours, theirs in _counterparts(a.bots(), b.bots())
    }
    names = [name for name in a.measures if name in b.measures]
    if paired:
        first, second = a.columns(), b.columns()
        length = paired_difference(first["length"], second["length"])
        measures = {name: paired_difference(first[name], second[name]) for name in names}
    else:
        length = difference(a.length, b.length)
        measures = {name: difference(a.measures[name], b.measures[name]) for name in names}
    return Comparison(by_seat, by_bot, length, measures, paired)


def _counterparts(ours: list[str], theirs: list[str]) -> list[tuple[str, str]]:
    """Each bot that both studies have with itself, and each other with the one that it replaces."""
    came, went = Counter(ours) - Counter(theirs), Counter(theirs) - Counter(ours)
    swaps = zip(came.elements(), went.elements(), strict=True)
    pairs = [(new, old) for new, old in swaps if new not in theirs or old not in ours]
    return [*dict.fromkeys(pairs + [(name, name) for name in ours if name in theirs])]


def _paired(a: Report, ours: int | str, b: Report, theirs: int | str) -> Standing:
    shares, scores, wins = zip(a.results_of(ours), b.results_of(theirs), strict=True)
    return Standing(
        paired_difference(*shares, most=1),
        paired_difference(*scores),
        paired_difference(*wins, most=1),
    )


def _apart(a: Report, ours: int | str, b: Report, theirs: int | str) -> Standing:
    first, second = (
        report.by_seat[who] if isinstance(who, int) else report.by_bot[who]
        for report, who in ((a, ours), (b, theirs))
    )
    return Standing(
        difference(first.win_rate, second.win_rate),
        difference(first.score, second.score),
        difference(first.among_winners, second.among_winners),
    )
