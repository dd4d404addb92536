"""A heuristic for a game that was changed, or that has none.

No one cheap way to play suits every change: where the lowest score wins, looking one move ahead
beats the old heuristic, and in a race it loses. So a few ways meet in a short seeded trial, and the
old heuristic stays until another clearly beats it.
"""

import functools
import math
from collections import Counter
from collections.abc import Iterator, Sequence
from random import Random
from typing import Any, Final

import attrs

from boardrules.core.parts import Policy
from boardrules.core.plugins import spec_of
from boardrules.core.protocols import Rules
from boardrules.core.standings import rank_of, sides_of
from boardrules.core.values import CHANCE
from boardrules.kit.effort import leads, seat_of, wins
from boardrules.kit.lookahead import among, by_chance, guessed, kind_of, meant, offers

_WORK: Final = 70_000  # moves made or looked at, in the whole trial; a count keeps it repeatable
_OVERTIME: Final = 35_000  # more, for a challenger that has won all its games
_LONGEST: Final = 1500  # moves of a game in the trial, after which whoever leads has won
_ALWAYS: Final = 1e6  # outweighs any points, and a win outweighs that
_MOST_KINDS: Final = 4
# In standard errors of a challenger's wins: what makes it the champion, and what ends its try.
_CLEAR: Final = 2.6
_HOPELESS: Final = -1.4


def at_random(view: object, actions: Sequence[Any], rules: Rules, rng: Random) -> Any:
    """Any of these actions."""
    return rng.choice(actions)


@attrs.frozen
class Adapted:
    """The heuristic that starts from ``usual``, or from nothing.

    ``new_goal`` says that ``usual`` knows nothing of the game's scores or of how it ends.
    """

    usual: Policy | None = attrs.field(hash=False)
    new_goal: bool = True

    def __call__(self, view: Any, actions: Sequence[Any], rules: Rules, rng: Random) -> Any:
        return self.style_for(rules)(view, actions, rules, rng)

    def style_for(self, rules: Rules) -> "Style":
        """The winner of the trial, which takes a few seconds the first time."""
        return _champion(_Table(self, rules.name, rules))


@attrs.frozen
class Style:
    """A way to play. Each move is worth points, and it makes the one that is worth most.

    The move that ``usual`` likes best, or least if it is ``contrary``, is worth ``trust``. So is
    ``greed`` times the lead after a move, and a ``liked`` kind of move its ``liking``. A style that
    ``looks`` ahead takes a win and avoids a loss.
    """

    usual: Policy | None
    looks: bool
    contrary: bool = False
    trust: float = 0.01
    greed: int = 0
    liked: str | None = None
    liking: float = 0.0

    def __call__(self, view: Any, actions: Sequence[Any], rules: Rules, rng: Random) -> Any:
        if len(actions) == 1:
            return actions[0]
        policy = self.usual or at_random
        first = (self._least if self.contrary else policy)(view, actions, rules, rng)
        if not self.looks and self.liked is None:
            return first
        first = meant(first, actions, rules)
        worths = [self.trust * (action is first) for action in actions]
        if self.liked:
            for index, action in enumerate(actions):
                worths[index] += self.liking * (kind_of(rules, view, action) == self.liked)
        if self.looks:
            seat, sides = seat_of(view, actions, rules, rng), sides_of(rules)
            state = guessed(view, seat, rules, rng, policy)
            for index, action in enumerate(actions) if offers(state, seat, actions, rules) else ():
                after = rules.apply_unchecked(state, action, seat)
                if not rules.actors(after) and len(sides) > 1:
                    worths[index] += _ALWAYS**2 * (wins(rules, sides, after)[seat] - 1 / len(sides))
                if self.greed:
                    worths[index] += self.greed * leads(rules, sides, after)[seat]
        most = max(worths)
        best = [action for action, worth in zip(actions, worths, strict=True) if worth == most]
        return meant(policy(view, tuple(best), rules, rng), best, rules) if best[1:] else best[0]

    def _least(self, view: Any, actions: Sequence[Any], rules: Rules, rng: Random) -> Any:
        """The move that ``usual`` turns down beside each other one."""
        least, policy = actions[0], self.usual or at_random
        for action in actions[1:]:
            if meant(policy(view, (least, action), rules, rng), (least, action), rules) is least:
                least = action
        return least


def heuristic_of(rules: Rules) -> Policy:
    """The game's heuristic, or the general one if it has none."""
    return spec_of(rules).heuristic or _GENERAL


_GENERAL: Final = Adapted(None)


@attrs.frozen(unsafe_hash=False)
class _Table:
    """What a trial's winner is cached by."""

    adapted: Adapted
    name: str
    rules: Rules

    def __hash__(self) -> int:
        try:
            return hash(self.rules)
        except TypeError:  # a user's rules need not hash
            return hash(self.name)


@functools.lru_cache(maxsize=1024)  # a server whose tables take turns must not repeat their trials
def _champion(table: _Table) -> Style:
    trial, champion = _Trial(table.rules), Style(table.adapted.usual, table.adapted.new_goal)
    while better := trial.better(champion, table.adapted.new_goal):
        champion = better
    return champion


class _Trial:
    """Games in which one side plays a challenger's way, and the others the champion's."""

    def __init__(self, rules: Rules) -> None:
        self.rules, self.sides, self.work = rules, sides_of(rules), 0
        self.deal = 0  # seeds the next game; games with the same one have the same dice
        self.fair = 1 / max(len(self.sides), 2)
        self.prize = 0.0  # the largest share of a win so far; it is small where most sides win

    def better(self, champion: Style, new_goal: bool) -> Style | None:
        """A challenger that clearly beats the champion. The most promising one plays next."""
        challengers = [*self._challengers(champion, new_goal)]
        tallies: dict[int, list[float]] = {index: [] for index in range(len(challengers))}
        while playing := [index for index, gains in tallies.items() if self._goes_on(gains)]:
            index = max(playing, key=lambda each: self._promise(tallies[each]))
            gains = tallies[index]
            self.deal += 1
            for _ in range(2):
                side = self.sides[len(gains) % len(self.sides)]
                gains.append(self._share(challengers[index], champion, side) - self.fair)
            evidence = sum(gains) / math.sqrt(len(gains)) / self._spread()
            # The longer a try goes on, the more often luck could pass for a gain.
            if evidence > max(_CLEAR, 1.2 + 0.35 * math.log(len(gains))):
                return challengers[index]
            if evidence < _HOPELESS and len(gains) > 2:
                del tallies[index]
        return None

    def _goes_on(self, gains: list[float]) -> bool:
        return self.work < _WORK + _OVERTIME * (min(gains, default=0) > 0)

    def _spread(self) -> float:
        """The standard deviation of a side's share of one game, at most, between equal players."""
        return math.sqrt(self.fair * ((self.prize if self.prize > self.fair else 1) - self.fair))

    def _promise(self, gains: list[float]) -> float:
        """A hopeful guess at a challenger's gain, so that one with few games gets more."""
        if not gains:
            return math.inf
        if self.work >= _WORK:  # there is time to prove only one
            return sum(gains)
        return sum(gains) / len(gains) + 1.4 * self._spread() / math.sqrt(len(gains))

    def _challengers(self, champion: Style, new_goal: bool) -> Iterator[Style]:
        """The styles that differ from the champion's in one way."""
        step, kinds = self._survey(champion)
        changes: list[dict[str, Any]] = [{"liked": kind, "liking": _ALWAYS} for kind in kinds]
        if champion.greed or not champion.usual:  # such as rolling on until the gain is worth it
            greedy = {"greed": champion.greed or 1}
            changes += [
                {**greedy, "liked": kind, "liking": n * step} for kind in kinds for n in (1, 3)
            ]
        changes += [{"looks": True, "greed": greed, "trust": 0.01} for greed in (1, -1)]
        if champion.usual:
            changes += [
                {"contrary": not champion.contrary, "greed": greed} for greed in {0, champion.greed}
            ]
        if champion.usual and new_goal:
            changes += [{"greed": champion.greed or 1, "trust": times * step} for times in (1, 2)]
        styles = (attrs.evolve(champion, **change) for change in changes)
        return (style for style in styles if style != champion)

    def _survey(self, champion: Style) -> tuple[float, list[str]]:
        """How far a score usually moves, and the kinds of move that the champion passes up most."""
        rules, steps, passed_up, played = self.rules, [], Counter[str](), Counter[str]()
        scores, enough = rules.scores(rules.start()), self.work + _WORK // 50
        while self.work < enough:
            self.deal += 1
            for state, view, actions, action in self._game([champion] * rules.players):
                before, scores = scores, rules.scores(state)
                steps += [b - a for a, b in zip(before, scores, strict=True) if b > a]
                if len(actions) > 1:
                    passed_up.update(
                        dict.fromkeys([kind_of(rules, view, each) for each in actions], 1)
                    )
                    played[kind_of(rules, view, action)] += 1
        # A heuristic knows the moves that it makes. One that it never makes may be new to it.
        kinds = [kind for kind in passed_up if not champion.usual or not played[kind]]
        kinds.sort(key=lambda kind: played[kind] - passed_up[kind])
        return sum(steps) / len(steps) if steps else 1.0, kinds[:_MOST_KINDS]

    def _share(self, challenger: Style, champion: Style, side: tuple[int, ...]) -> float:
        """The challenger's share of the win. Alone, it has to beat the champion's score."""
        rules = self.rules
        end = self._end([challenger if s in side else champion for s in range(rules.players)])
        if len(self.sides) > 1 and not rules.actors(end):
            shares = wins(rules, self.sides, end)
            self.prize = max(self.prize, *shares)
            return shares[side[0]]
        self.prize = 1.0
        others = [rank_of(rules, end, other) for other in self.sides if other != side]
        theirs = max(others or [rank_of(rules, self._end([champion] * rules.players), side)])
        self.deal += not others
        ours = rank_of(rules, end, side)
        return 1.0 if ours > theirs else self.fair * (ours == theirs)

    def _end(self, styles: Sequence[Style]) -> object:
        *_, (state, *_) = self._game(styles)
        return state

    def _game(self, styles: Sequence[Style]) -> Iterator[tuple[object, Any, Any, Any]]:
        """The first state, and then each move's state with the view, actions and action."""
        rules, dice, rng = self.rules, Random(2 * self.deal), Random(2 * self.deal + 1)
        self.work += 1
        yield (state := rules.start()), None, (), None
        for _ in range(_LONGEST):
            if not (actors := rules.actors(state)):
                return
            view, actions = None, tuple[Any, ...]()
            if (seat := actors[0]) == CHANCE:
                action = by_chance(state, rules, dice)
            else:
                style, actions = styles[seat], rules.legal_actions(state, seat)
                answer = style(view := rules.view(state, seat), actions, rules, rng)
                action = among(actions, answer, state, seat, rules)
                self.work += len(actions) * (style.looks + style.contrary)
            self.work += 1
            yield (state := rules.apply_unchecked(state, action, seat)), view, actions, action
