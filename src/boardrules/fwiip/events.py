"""What happens in Fwiip."""

from collections.abc import Iterator
from typing import Any, Final

from boardrules.core.reasons import says
from boardrules.display.events import foreseen
from boardrules.display.told import Fact
from boardrules.fwiip import turn
from boardrules.fwiip.actions import Out, Pass, Play, UseRule
from boardrules.fwiip.checks import spent
from boardrules.fwiip.rules import FwiipRules
from boardrules.fwiip.state import Round, State

MESSAGES: Final = {
    "dealt": says("{seat:seat} is dealt {cards:and}", cards=list[str] | None),
    "dealt/cards": says(
        "{seat:seat} is dealt {count:d} card", "{seat:seat} is dealt {count:d} cards", by="count"
    ),
    "played": says("{seat:seat} plays {action}; the value is {value:d}", cards=list[str]),
    "passed": "{seat:seat} passes with an X",
    "rule_used": "{seat:seat} plays an X as the house rule {name:term}",
    "value_changed": says("The value is now {value:d}", setter=int | None),
    "hands_changed": "The hands now hold {sizes:counts} cards",
    "next_player": "The turn goes to {seat:seat}",
    "reversed": says("The direction of play is reversed", direction=int),
    "went_out": "{seat:seat} is out of this round",
    "rewarded": says("{seat:seat} gives {taker:seat} a card: {card}", card=str | None),
    "rewarded/card": "{seat:seat} gives {taker:seat} a card",
    "round_won": says(
        "{winners:seats} wins round {round:d}", "{winners:seats} win round {round:d}", by="winners"
    ),
}


def events(
    rules: FwiipRules, state: State, action: Any, seat: int, after: State, viewer: int | None
) -> Iterator[Fact]:
    """What a move has done."""
    old, new = state.round, after.round
    match action:
        case Out():
            yield from _went_out(rules, state, seat, viewer)
            return
        case Play():
            cards, value = spent(action)
            yield "played", {"seat": seat, "action": str(action), "cards": [*cards], "value": value}
        case Pass():
            yield "passed", {"seat": seat}
        case UseRule(name):
            yield "rule_used", {"seat": seat, "name": name}
            yield from _changed(turn.passed(state).round, new)
        case _:
            taker = rules.chance(state).seat
            seen = [*action.cards] if viewer == taker else None
            yield "dealt", {"seat": taker, "count": len(action.cards), "cards": seen}
    if new.direction != old.direction:
        yield "reversed", {"direction": new.direction}


def preview(rules: FwiipRules, state: State, action: object, seat: int) -> Iterator[Fact]:
    """What a move would do. A house rule sees every hand, so what it would do is not told."""
    if isinstance(action, UseRule):
        return iter([("rule_used", {"seat": seat, "name": action.name})])
    return foreseen(events, rules, state, action, seat)


def _went_out(rules: FwiipRules, state: State, seat: int, viewer: int | None) -> Iterator[Fact]:
    now, piles = turn.gone_out(state, rules.reward)  # the next round may have begun since
    yield "went_out", {"seat": seat}
    for reward in piles.rewards[len(state.piles.rewards) :]:
        card = reward.card if viewer in (seat, reward.taker) else None
        yield "rewarded", {"seat": seat, "taker": reward.taker, "card": card}
    if (winners := turn.round_winners(now, rules.teams)) is not None:
        yield "round_won", {"winners": [*winners], "round": state.number}


def _changed(passed: Round, made: Round) -> Iterator[Fact]:
    """What everyone can see of a house rule's effect, beyond that of a pass."""
    if (made.value, made.setter) != (passed.value, passed.setter):
        yield "value_changed", {"value": made.value, "setter": made.setter}
    if (sizes := [*map(len, made.hands)]) != [*map(len, passed.hands)]:
        yield "hands_changed", {"sizes": sizes}
    if made.turn != passed.turn:
        yield "next_player", {"seat": made.turn}
