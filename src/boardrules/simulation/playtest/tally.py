"""Adding up a playtest's games, in a few bytes each."""

import math
from array import array
from collections import Counter, defaultdict
from collections.abc import Sequence

from boardrules.core.values import Estimate
from boardrules.simulation.playtest.report import Course, Figure, MoveCount, is_share
from boardrules.simulation.playtest.watching import STAGES, Watched
from boardrules.simulation.statistics import mean_of, paired_difference, rate_of


class Tally:
    """What the games under one set of rules have shown. ``columns`` has each figure by game."""

    def __init__(self, title: str, sides: Sequence[Sequence[int]]) -> None:
        self.title, self.sides = title, sides
        self.columns: dict[str, array[float]] = defaultdict(lambda: array("d"))
        self.shares = [array("d") for _ in sides]
        self.by_luck = defaultdict[str, float](float)
        self.legal, self.played, self.scores = Counter[str](), Counter[str](), Counter[int]()
        self.games = self.waived = self.unfinished = self._won = 0
        self._lead = [0.0] * (STAGES + 1)

    def add(self, game: Watched) -> None:
        for name, value in game.figures.items():
            self.columns[name].append(value)
        for column, share in zip(self.shares, game.shares, strict=True):
            column.append(share)
        for kind, times in game.by_luck.items():
            self.by_luck[kind] += times
        self.legal.update(game.legal)
        self.played.update(game.played)
        self.scores.update(game.scores)
        self.games += 1
        self.waived += game.is_waived
        self.unfinished += not game.is_finished
        if game.lead is not None:
            self._won += 1
            self._lead = [total + lead for total, lead in zip(self._lead, game.lead, strict=True)]

    def close(self, games: int) -> None:
        """Keep the figures of so many games, as Ctrl-C may have cut into the next one's.

        A figure that some game could not give is dropped.
        """
        self.games = games
        for column in (*self.columns.values(), *self.shares):
            del column[games:]
        self.columns = {
            name: column for name, column in self.columns.items() if not math.isnan(sum(column))
        }

    def estimate(self, name: str) -> Estimate:
        if is_share(name):
            return rate_of(self.columns[name])
        return mean_of(self.columns[name], least=-math.inf if name == "score" else 0.0)

    def moves(self) -> dict[str, MoveCount]:
        """Each kind of move, the most played first."""
        kinds = sorted(self.legal, key=lambda kind: (-self.played[kind], kind))
        return {kind: MoveCount(self.legal[kind], self.played[kind]) for kind in kinds}

    def course(self) -> Course:
        lengths = dict(sorted(Counter(map(int, self.columns["length"])).items()))
        lead = tuple(total / self._won for total in self._lead) if self._won else ()
        return Course(self.title, lengths, dict(sorted(self.scores.items())), lead)


def figures_of(ours: Tally, theirs: Tally | None) -> dict[str, Figure]:
    """Each figure. The games of two tallies are paired by their seeds, as ``compare`` does."""
    figures = {}
    for name, column in ours.columns.items():
        value, against, change = ours.estimate(name), None, None
        if theirs is not None and name == "habit":  # in its own game, it gets its share
            fair = 1 / len(ours.sides)
            against = Estimate(fair, fair, fair)
            change = Estimate(value.mean - fair, value.low - fair, value.high - fair)
        elif theirs is not None and name in theirs.columns:
            against, most = theirs.estimate(name), 1 if is_share(name) else math.inf
            change = paired_difference(column, theirs.columns[name], most)
        figures[name] = Figure(value, against, change)
    return figures
