"""``compare``: what differs between two studies."""

from collections.abc import Sequence

import attrs

from boardrules.core.causes import ArgumentCause
from boardrules.core.errors import BoardRulesError
from boardrules.core.validation import Problems
from boardrules.simulation.report import Report, Standing, standings_table
from boardrules.simulation.statistics import Estimate, difference, interval, paired_difference


@attrs.frozen(repr=False)
class Comparison:
    """One report's figures less another's. It prints as a table.

    ``measures`` has those of both reports. ``paired`` says that they were compared game by game.
    """

    by_seat: tuple[Standing, ...]
    length: Estimate
    measures: dict[str, Estimate]
    paired: bool

    def __repr__(self) -> str:
        seats = [(f"seat {seat}", standing) for seat, standing in enumerate(self.by_seat)]
        figures = {"Decisions per game": self.length, **self.measures}
        return "\n".join(
            [
                "The first study less the second, " + ("paired" if self.paired else "not paired"),
                *standings_table([seats], sign="+"),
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
    names = [name for name in a.measures if name in b.measures]
    if (a.seed, a.games) != (b.seed, b.games):
        by_seat = tuple(
            Standing(*map(difference, *(attrs.astuple(one, recurse=False) for one in pair)))
            for pair in zip(a.by_seat, b.by_seat, strict=True)
        )
        measures = {name: difference(a.measures[name], b.measures[name]) for name in names}
        return Comparison(by_seat, difference(a.length, b.length), measures, False)
    first, second = a.columns(), b.columns()
    return Comparison(
        tuple(_paired(a.seat_columns(s), b.seat_columns(s)) for s in range(len(a.by_seat))),
        paired_difference(first["length"], second["length"]),
        {name: paired_difference(first[name], second[name]) for name in names},
        True,
    )


def _paired(a: Sequence[Sequence[float]], b: Sequence[Sequence[float]]) -> Standing:
    (shares_a, scores_a), (shares_b, scores_b) = a, b
    return Standing(
        paired_difference(shares_a, shares_b, most=1),
        paired_difference(scores_a, scores_b),
        paired_difference(map(bool, shares_a), map(bool, shares_b), most=1),
    )
