"""What a study found."""

import math
from collections.abc import Iterator, Sequence
from typing import Any

import attrs

from boardrules.core.errors import BoardRulesError
from boardrules.core.match import Match
from boardrules.core.validation import Problems
from boardrules.simulation.statistics import Estimate, mean_of, rate_of
from boardrules.simulation.study import Outcomes, Study


@attrs.frozen
class Standing:
    """How a seat or a bot did. A bot in several seats counts as the mean of those seats."""

    win_rate: Estimate
    score: Estimate


@attrs.frozen(repr=False)
class Report:
    """The result of ``simulate``. It prints as a table.

    ``length`` counts the seats' decisions per game, and ``endings`` the games by their reason.
    """

    game: str
    options: dict[str, Any]
    games: int
    seed: int
    by_seat: tuple[Standing, ...]
    by_bot: dict[str, Standing]
    length: Estimate
    endings: dict[str, int]
    _study: Study = attrs.field(eq=False)
    _outcomes: Outcomes

    def rows(self) -> Iterator[dict[str, Any]]:
        """A dict per game and seat: ``game``, ``seat``, ``bot``, ``score``, and ``won``.

        ``won`` is the seat's share of the win: 1 alone, 0.5 with one other, 0 for a loss or draw.
        """
        study, outcomes = self._study, self._outcomes
        for index, (score, share) in enumerate(zip(outcomes.scores, outcomes.shares, strict=True)):
            game, seat = divmod(index, len(study.bots))
            bot = study.names[study.bot_at(game, seat)]
            yield {"game": game, "seat": seat, "bot": bot, "score": score, "won": share}

    def match(self, number: int) -> Match:
        """The game with this number, counting from 0, played again."""
        problems = Problems()
        game = problems.integer(number, "the game's number", 0, self.games - 1)
        if problems.found:
            raise BoardRulesError(problems.found[0].message)
        return self._study.play(game)[0]

    def __repr__(self) -> str:
        study = self._study
        seats = [
            f"seat {seat}" + ("" if study.rotate else f" ({name})")
            for seat, name in enumerate(study.names)
        ]
        standings = [*zip(seats, self.by_seat, strict=True), *self.by_bot.items()]
        width = max(len(label) for label, _ in standings)
        lines = [
            f"{label:<{width}}  {_written(s.win_rate, '.1%')}  {_written(s.score, '.2f')}"
            for label, s in standings
        ]
        endings = ", ".join(
            f"{why} {count / self.games:.1%}" for why, count in self.endings.items()
        )
        return "\n".join(
            line.rstrip()
            for line in [
                f"{self.game}: {self.games:,} games, seed {self.seed}"
                + (", bots rotated" if study.rotate else ""),
                f"{'':<{width}}  {'win rate':>8} {'95% interval':<18}  {'score':>8} 95% interval",
                *lines[: len(seats)],
                "",
                *lines[len(seats) :],
                "",
                f"Decisions per game: {_written(self.length, '.1f').strip()}",
                f"Endings: {endings}",
            ]
        )


def _written(estimate: Estimate, style: str) -> str:
    interval = f"({estimate.low:{style}} to {estimate.high:{style}})"
    return f"{estimate.mean:>8{style}} {interval if math.isfinite(estimate.low) else '':<18}"


def report_of(study: Study, outcomes: Outcomes) -> Report:
    """The statistics of these outcomes."""
    players, games = len(study.bots), len(outcomes.lengths)

    def standing(seats_by_game: Sequence[Sequence[int]]) -> Standing:
        """Of whoever has these seats in the first games; the pattern then repeats."""

        def means(values: Sequence[float]) -> Iterator[float]:
            stride = players * len(seats_by_game)
            for game, seats in enumerate(seats_by_game):
                columns = [values[game * players + seat :: stride] for seat in seats]
                yield from (total / len(seats) for total in map(sum, zip(*columns, strict=True)))

        return Standing(rate_of(means(outcomes.shares)), mean_of(means(outcomes.scores)))

    def seats_of(name: str, game: int) -> list[int]:
        return [seat for seat in range(players) if study.names[study.bot_at(game, seat)] == name]

    return Report(
        study.rules.name,
        dict(study.rules.options),
        games,
        study.seed,
        tuple(standing([[seat]]) for seat in range(players)),
        {
            name: standing([seats_of(name, game) for game in range(players)])
            for name in dict.fromkeys(study.names)
        },
        mean_of(outcomes.lengths),
        dict(sorted(outcomes.endings.items(), key=lambda item: (-item[1], item[0]))),
        study,
        outcomes,
    )
