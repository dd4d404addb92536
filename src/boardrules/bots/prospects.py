"""How a learnt bot chooses: it values the states that its moves lead to."""

from collections.abc import Iterable, Sequence
from typing import Any, Final, NamedTuple

import attrs

from boardrules.bots.inputs import Inputs
from boardrules.core.protocols import Rules
from boardrules.core.standings import sides_of
from boardrules.kit.effort import leads, wins
from boardrules.kit.features import Block

_MOST_PLANS: Final = 16  # of two moves in a row, beyond which only the first is looked at


class Outlook(NamedTuple):
    """A side's share of the win and its final lead, in units of ``Judge.lead_unit``."""

    win: float
    lead: float


@attrs.frozen
class Judge:
    """A state is worth its share of the win, plus ``lead_weight`` times its lead."""

    inputs: Inputs
    lead_unit: float
    lead_weight: float

    def ending(self, rules: Rules, state: object, seat: int) -> Outlook:
        """The outlook of a game that is over."""
        sides = sides_of(rules)
        lead = leads(rules, sides, state)[seat] / self.lead_unit
        return Outlook(wins(rules, sides, state)[seat], lead)

    def plans(self, rules: Rules, state: object, seat: int, actions: Sequence[Any]) -> "Plans":
        """The state after each action; or if the seat moves again, those after that move."""
        afters = [rules.apply_unchecked(state, action, seat) for action in actions]
        again = [rules.legal_actions(s, seat) if rules.actors(s) == (seat,) else () for s in afters]
        is_few, plans = sum(map(len, again)) <= _MOST_PLANS, Plans(self.lead_weight)
        for index, (after, following) in enumerate(zip(afters, again, strict=True)):
            ends = [rules.apply_unchecked(after, each, seat) for each in following if is_few]
            for end in ends or [after]:
                if rules.actors(end):
                    plans.open.append((index, self.inputs.of(rules, end, seat)))
                else:
                    plans.over.append((index, self.ending(rules, end, seat)))
        return plans


@attrs.define
class Plans:
    """Where a seat's actions lead, each after its action's index."""

    lead_weight: float
    open: list[tuple[int, Block]] = attrs.Factory(list)  # for the network to judge
    over: list[tuple[int, Outlook]] = attrs.Factory(list)

    def preferred(self, outlooks: Iterable[Sequence[float]], usual: int, margin: float) -> int:
        """The heuristic's action, unless another is worth more by over the margin."""
        worths: dict[int, float] = {}
        judged = zip([index for index, _ in self.open], outlooks, strict=True)
        for index, (win, lead) in (*judged, *self.over):
            worth = win + self.lead_weight * lead
            worths[index] = max(worth, worths.get(index, worth))
        best = max(worths, key=worths.__getitem__)
        return best if worths[best] - worths[usual] > margin else usual
