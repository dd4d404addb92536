"""What a study found."""

from array import array
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from fractions import Fraction
from statistics import fmean
from typing import Any, Final

import attrs

from boardrules.core.match import Match
from boardrules.core.plugins import spec_of
from boardrules.core.reasons import listed
from boardrules.core.standings import sides_of
from boardrules.core.validation import Problems
from boardrules.simulation.statistics import Estimate, aligned, interval, mean_of, rate_of
from boardrules.simulation.study import Outcomes, Study

COLUMNS: Final = ("game", "seat", "bot", "score", "won", "length", "ending")


@attrs.frozen
class Standing:
    """How a seat or a bot did. A bot in several seats counts as the mean of those seats.

    ``win_rate`` splits a win between its winners. ``among_winners`` counts it whole for each.
    """

    win_rate: Estimate
    score: Estimate
    among_winners: Estimate


@attrs.frozen(repr=False)
class Report:
    """The result of ``simulate``. It prints as a table.

    ``length`` counts the seats' decisions per game, and ``endings`` the games by their reason.
    ``by_role`` has each role of the study's ``roles``, over the games in which it appeared.
    ``partial`` says that the study stopped early, and that these are its first ``games`` games.
    """

    game: str
    options: dict[str, Any]
    games: int
    seed: int
    by_seat: tuple[Standing, ...]
    by_bot: dict[str, Standing]
    length: Estimate
    endings: dict[str, int]
    measures: dict[str, Estimate]
    by_role: dict[str, Standing]
    partial: bool
    _study: Study = attrs.field(eq=False)
    _outcomes: Outcomes

    def rows(self) -> Iterator[dict[str, Any]]:
        """A dict per game and seat.

        It has ``game``, ``seat``, ``bot``, ``score``, ``won``, ``length``, ``ending``, each
        measure, and with roles ``role``.
        ``won`` is the seat's share of the win: 1 alone, 0.5 with one other, 0 for a loss
        or draw.
        """
        study, outcomes, columns = self._study, self._outcomes, self.columns()
        for game in range(self.games):
            shared = {name: column[game] for name, column in columns.items()}
            for seat, bot in enumerate(study.seating(game)):
                index = game * len(self.by_seat) + seat
                place = {"game": game, "seat": seat, "bot": study.entrants[bot].name}
                place |= {"role": outcomes.roles[index]} if outcomes.roles else {}
                yield {
                    **place,
                    "score": outcomes.scores[index],
                    "won": outcomes.shares[index],
                    **shared,
                }

    def columns(self) -> dict[str, Sequence[Any]]:
        """Each game's ``length``, ``ending`` and measures, in the order of the games.

        :meta private:
        """
        outcomes = self._outcomes
        measured = _measured(self._study, outcomes)
        return {"length": outcomes.lengths[:], "ending": outcomes.endings[:], **measured}

    def bots(self) -> list[str]:
        """The bots' names, one per seat, in the order in which they were given.

        :meta private:
        """
        return [entrant.name for entrant in self._study.entrants]

    def results_of(self, who: int | str) -> tuple[Sequence[float], ...]:
        """The figures of a seat's or a bot's ``Standing`` in each game.

        :meta private:
        """
        outcomes, players, names = self._outcomes, len(self.by_seat), self.bots()
        if isinstance(who, int):
            own = outcomes.shares[who::players]
            return own, outcomes.scores[who::players], array("b", map(bool, own))
        shares, scores, wins = array("d"), array("d"), array("d")
        for game in range(self.games):
            seating = enumerate(self._study.seating(game), game * players)
            entries = [entry for entry, bot in seating if names[bot] == who]
            shares.append(fmean(outcomes.shares[entry] for entry in entries))
            scores.append(fmean(outcomes.scores[entry] for entry in entries))
            wins.append(fmean(outcomes.shares[entry] > 0 for entry in entries))
        return shares, scores, wins

    def match(self, number: int) -> Match:
        """The game with this number, counting from 0, played again by the bots as they were."""
        problems = Problems()
        number = problems.integer(number, "the game's number", 0, self.games - 1)
        problems.report()
        return self._study.play(number)[0]

    def __repr__(self) -> str:
        study, players = self._study, len(self.by_seat)
        fixed = len(study.seatings) == 1
        moved = ", bots rotated" if len(study.seatings) <= players else ", in every seating"
        moved = "" if fixed else moved if study.seatings else ", in random seatings"
        options = spec_of(study.opening.rules).options
        kept = [
            each.name for each in options if each.seats == "each" and self.options.get(each.name)
        ]
        moved += f"; the seats keep their {' and '.join(kept)}" if moved and kept else ""
        by_bot = self.by_bot if len(self.by_bot) > 1 else {}  # a lone bot only beats itself
        groups = [[*each.items()] for each in (by_bot, self.by_role) if each]
        seats = [
            (
                f"seat {seat}" + (f" ({entrant.name})" if fixed or not by_bot else ""),
                self.by_seat[seat],
            )
            for seat, entrant in enumerate(study.entrants)
        ]
        teams = len(sides_of(study.opening.rules)) < players
        endings = (f"{why} {count / self.games:.1%}" for why, count in self.endings.items())
        return "\n".join(
            [
                f"{title_of(self.game, self.games, self.partial)}, seed {self.seed}{moved}",
                *standings_table([seats, *groups], teams=teams),
                *(
                    f"{listed(names, 'and')} win and lose together, as partners. To tell them "
                    "apart, give each its own team."
                    for names in _inseparable(study)
                ),
                "",
                f"Decisions per game: {interval(self.length, '.1f')}",
                f"Endings: {', '.join(endings)}",
                *(f"{name}: {interval(value, '.2f')}" for name, value in self.measures.items()),
            ]
        )


def title_of(game: str, games: int, partial: bool) -> str:
    """How the first line of a result begins."""
    return f"{game}: {'partial, the first ' if partial else ''}{games:,} games"


def _inseparable(study: Study) -> list[list[str]]:
    """The groups of bots that are spread alike over the teams in every seating."""
    sides, names = sides_of(study.opening.rules), [entrant.name for entrant in study.entrants]
    if len(sides) == 1 or not study.seatings:
        return []
    groups = defaultdict[tuple[Fraction, ...], list[str]](list)
    for name in dict.fromkeys(names):
        spread: list[Fraction] = []
        for seating in study.seatings:
            counts = [sum(names[seating[seat]] == name for seat in side) for side in sides]
            spread += (Fraction(count, sum(counts)) for count in counts)
        groups[tuple(spread)].append(name)
    return [group for group in groups.values() if len(group) > 1]


def _measured(study: Study, outcomes: Outcomes) -> dict[str, Sequence[float]]:
    step = len(study.measures)
    return {name: outcomes.measured[first::step] for first, name in enumerate(study.measures)}


class _Tally:
    """Counts the results of one seat, or of the seats that one bot has, averaged in each game."""

    def __init__(self, outcomes: Outcomes, sides: Sequence[Sequence[int]]) -> None:
        self.outcomes, self.sides = outcomes, sides
        self.shares, self.scores, self.wins = Counter[float](), Counter[float](), Counter[float]()
        self.most = 0.0

    def add(self, seats: Sequence[int], first: int, stride: int) -> None:
        """Count these seats in the games whose entries start at ``first``, ``stride`` apart."""
        shares = [self.outcomes.shares[first + seat :: stride] for seat in seats]
        scores = [self.outcomes.scores[first + seat :: stride] for seat in seats]
        wins = [map(bool, column) for column in shares]
        for tally, columns in ((self.shares, shares), (self.scores, scores), (self.wins, wins)):
            means = (sum(game) / len(seats) for game in zip(*columns, strict=True))
            tally.update(columns[0] if len(seats) == 1 else means)
        # Partners win together, so the most that these seats can take is their part of one side.
        parts = (sum(seat in seats for seat in side) / len(side) for side in self.sides)
        self.most = max(self.most, max(parts) / len(seats))

    def standing(self) -> Standing:
        return Standing(rate_of(self.shares, self.most), mean_of(self.scores), rate_of(self.wins))


def report_of(study: Study, outcomes: Outcomes, *, partial: bool = False) -> Report:
    """The statistics of these outcomes."""
    rules, games = study.opening.rules, len(outcomes.lengths)
    players, sides = rules.players, sides_of(rules)
    by_seat = [_Tally(outcomes, sides) for _ in range(players)]
    for seat, tally in enumerate(by_seat):
        tally.add([seat], 0, players)
    by_bot = {entrant.name: _Tally(outcomes, sides) for entrant in study.entrants}
    period = min(len(study.seatings) or games, games)
    for game in range(period):
        names = [study.entrants[bot].name for bot in study.seating(game)]
        for name, tally in by_bot.items():
            seats = [seat for seat in range(players) if names[seat] == name]
            tally.add(seats, game * players, period * players)
    return Report(
        rules.name,
        dict(rules.options),
        games,
        study.seed,
        tuple(tally.standing() for tally in by_seat),
        {name: tally.standing() for name, tally in by_bot.items()},
        mean_of(outcomes.lengths, least=0.0),
        dict(sorted(Counter(outcomes.endings).items(), key=lambda item: (-item[1], item[0]))),
        {name: mean_of(column) for name, column in _measured(study, outcomes).items()},
        _by_role(outcomes, sides),
        partial,
        study,
        outcomes,
    )


def _by_role(outcomes: Outcomes, sides: Sequence[Sequence[int]]) -> dict[str, Standing]:
    """A role in several seats counts once per game, as the mean of those seats."""
    players, tallies = sum(map(len, sides)), dict[str, _Tally]()
    for first in range(0, len(outcomes.roles), players):
        roles = outcomes.roles[first : first + players]
        for role in dict.fromkeys(roles):
            seats = [seat for seat in range(players) if roles[seat] == role]
            tallies.setdefault(role, _Tally(outcomes, sides)).add(seats, first, len(outcomes.roles))
    return {role: tallies[role].standing() for role in sorted(tallies)}


def standings_table(
    groups: Sequence[Sequence[tuple[str, Standing]]], *, teams: bool = False, sign: str = ""
) -> list[str]:
    """A line per standing, with a blank one between groups."""
    heads = ["", "win rate 95% interval".ljust(27), "   score 95% interval"]
    rows = [[*heads, "among winners 95% interval"] if teams else heads]
    for group in groups:
        for label, one in group:
            cells = [interval(one.win_rate, f"{sign}.1%", 8), interval(one.score, f"{sign}.2f", 8)]
            among = [interval(one.among_winners, f"{sign}.1%", 13)] if teams else []
            rows.append([label, *cells, *among])
        rows.append([])
    return aligned(rows[:-1])
