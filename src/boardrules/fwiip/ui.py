"""How Fwiip is told to a UI: its events, prompts, clicks and words."""

from collections.abc import Iterator, Sequence
from itertools import permutations
from typing import Any, Final, assert_never

from boardrules.core.parts import Fact, Say
from boardrules.core.reasons import message
from boardrules.display.events import foreseen
from boardrules.display.ui import DONE, EventsPart, PromptsPart, TargetsPart
from boardrules.fwiip import turn
from boardrules.fwiip.actions import Action, Face, Out, Pass, Play, UseRule
from boardrules.fwiip.checks import spent
from boardrules.fwiip.rules import FwiipRules
from boardrules.fwiip.state import X_VALUES, Round, State
from boardrules.fwiip.view import View

_EVENT_MESSAGES: Final = {
    "dealt": message("{seat:seat} is dealt {cards:and}", cards=list[str] | None),
    "dealt/cards": message(
        "{seat:seat} is dealt {count:d} card", "{seat:seat} is dealt {count:d} cards", by="count"
    ),
    "played": message("{seat:seat} plays {action}; the value is {value:d}", cards=list[str]),
    "passed": "{seat:seat} passes with an X",
    "rule_used": "{seat:seat} plays an X as the house rule {name:term}",
    "value_changed": message("The value is now {value:d}", setter=int | None),
    "hands_changed": "The hands now hold {sizes:counts} cards",
    "next_player": "The turn goes to {seat:seat}",
    "reversed": message("The direction of play is reversed", direction=int),
    "went_out": "{seat:seat} is out of this round",
    "rewarded": message("{seat:seat} gives {taker:seat} a card: {card}", card=str | None),
    "rewarded/card": "{seat:seat} gives {taker:seat} a card",
    "round_won": message(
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


_PROMPT_MESSAGES: Final = {
    "open": "Open the round with one card, or with two added together.",
    "play": (
        "Reach {value:d} or more with one card or two. "
        "A lone 1 resets the value, and an X can pass."
    ),
    "name_x": "Choose what the X stands for.",
    "second_card": "Choose a second card, to reach {value:d}.",
    "second_card_or_done": "Choose a second card to add, or choose Done.",
    "out": message("You cannot reach {value:d}, so you are out of this round.", notes=list[str]),
}
_NOTES: Final = {"reward": "Your highest card goes to whoever set the value, if they are still in."}


def prompt(rules: FwiipRules, view: View, actions: Sequence[Action]) -> Fact:
    """What the viewer, who is to act, is asked."""
    if isinstance(actions[0], Out):
        notes = ["reward"] if rules.reward and view.hand else []
        return "out", {"value": view.value, "notes": notes}
    return ("play", {"value": view.value}) if view.value else ("open", {})


def next_click(
    rules: FwiipRules, view: View, clicked: Sequence[str], following: Sequence[str]
) -> Fact:
    """What to click next, in a move that has begun."""
    if clicked[-1] == "card:X":
        return "name_x", {}
    if DONE in following:
        return "second_card_or_done", {}
    return "second_card", {"value": view.value}


_REFUSALS: Final = {
    "card_first": "first choose a card",
    "x_first": "choose your X first",
    "name_x_first": "first say what the X stands for",
    "too_low": "that makes {total:d}; play {value:d} or more, a lone 1, or an X as a pass",
    "must_play": "you cannot go out while you can play",
    "no_such_rule": "this game has no house rule {name}",
}
_LABELS: Final = {
    "card": "Card: {card}",
    "as": "As {value:d}",
    "pass": "Pass with an X",
    "rule": "House rule: {name:term}",
    "out": "Go out",
}
_ACTION_MESSAGES: Final = {
    "play": "Play {action}",
    "fuse": "Play {action}, which makes {value:d}",
    **{code: _LABELS[code] for code in ("pass", "rule", "out")},
}


def clicks(rules: FwiipRules, view: View, action: Action) -> list[tuple[str, ...]]:
    """The cards of a fusion are clicked in either order."""
    match action:
        case Play(faces):
            return [sum(map(_clicks_of, order), ()) for order in permutations(faces)]
        case Pass():
            return [("card:X", "button:pass")]
        case UseRule(name):
            return [("card:X", f"button:rule {name}")]
        case Out():
            return [("button:out",)]
        case _:
            assert_never(action)


def _clicks_of(face: Face) -> tuple[str, ...]:
    return ("card:X", f"button:as {face.value}") if face.is_x else (f"card:{face.value}",)


def guess(rules: FwiipRules, view: View, clicked: Sequence[str]) -> str | Fact | None:
    """The move that a wrong click was meant as. An X counts as its highest until it is named."""
    if clicked[0] == DONE:
        return "card_first", {}
    if clicked[0].startswith(("button:as ", "button:pass", "button:rule ")) and "X" in view.hand:
        return "x_first", {}
    if "card:X" in clicked[-2:-1] and clicked[-1].startswith(("card:", DONE)):
        return "name_x_first", {}
    faces = []
    for click in clicked:
        kind, _, name = click.partition(":")
        if kind == "card":
            faces.append(f"X{X_VALUES[-1]}" if name == "X" else name)
        elif name.startswith("as ") and faces[-1].startswith("X"):
            faces[-1] = f"X{name.removeprefix('as ')}"
        elif kind != "button":
            return None
        elif name != "done":
            return name if name == "out" else f"X {name.removeprefix('rule ')}"
    return "+".join(faces)


def describe(action: Action) -> Fact:
    """An action's label."""
    if isinstance(action, Play):
        code = "play" if len(action.faces) == 1 else "fuse"
        return code, {"action": str(action), "value": spent(action)[1]}
    if isinstance(action, UseRule):
        return "rule", {"name": action.name}
    return "out" if isinstance(action, Out) else "pass", {}


_HOUSE_RULES: Final = {
    "skip": "An X may also pass and skip the next player.",
    "reverse": "An X may also pass and reverse the direction.",
}


def instructions(rules: FwiipRules, say: Say) -> Iterator[str]:
    """How this table plays."""
    yield say(rules.spec.summary)
    yield from (say(_HOUSE_RULES[name]) for name in rules.rule_names if name in _HOUSE_RULES)
    if rules.reward:
        yield say("A player who goes out gives their highest card to whoever set the value.")
    if rules.teams:
        yield say("Every other seat is on your team, and a team wins a round together.")
    if rules.rounds > 1:
        yield say("Whoever wins most of the {rounds:d} rounds wins the game.", rounds=rules.rounds)


TERMS: Final = {
    "most_rounds": "the last round has been played",
    "name/skip": "skip",
    "name/reverse": "reverse",
    "house_rules/skip": "skip",
    "house_rules/reverse": "reverse",
}


EVENTS: Final = EventsPart(_EVENT_MESSAGES, events, preview)
PROMPTS: Final = PromptsPart(_PROMPT_MESSAGES, _NOTES, prompt, next_click)
TARGETS: Final = TargetsPart(_LABELS, _ACTION_MESSAGES, clicks, guess, describe, _REFUSALS)


def move_kind(rules: FwiipRules, view: View, action: Action) -> str:
    """What a move does, whatever its numbers."""
    if not isinstance(action, Play):
        return str(action)
    if len(action.faces) > 1:
        return "a fusion"
    return "an X as a number" if action.faces[0].is_x else "one card"
