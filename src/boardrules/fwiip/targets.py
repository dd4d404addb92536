"""The clicks and the labels of Fwiip: one card or two, and after an X what it is for."""

from collections.abc import Sequence
from itertools import permutations
from typing import Final, assert_never

from boardrules.display.told import Fact
from boardrules.fwiip.actions import Action, Face, Out, Pass, Play, UseRule
from boardrules.fwiip.checks import spent
from boardrules.fwiip.deck import X_VALUES
from boardrules.fwiip.rules import FwiipRules
from boardrules.fwiip.view import View

LABELS: Final = {
    "card": "Card: {card}",
    "as": "As {value:d}",
    "pass": "Pass with an X",
    "rule": "House rule: {name:term}",
    "out": "Go out",
}
MESSAGES: Final = {
    "play": "Play {action}",
    "fuse": "Play {action}, which makes {value:d}",
    **{code: LABELS[code] for code in ("pass", "rule", "out")},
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


def guess(rules: FwiipRules, view: View, clicked: Sequence[str]) -> str | None:
    """The move that a wrong click was meant as. An X counts as its highest until it is named."""
    faces = []
    for click in clicked:
        kind, _, name = click.partition(":")
        if kind == "card":
            faces.append(f"X{X_VALUES[-1]}" if name == "X" else name)
        elif name.startswith("as ") and faces[-1].startswith("X"):
            faces[-1] = f"X{name.removeprefix('as ')}"
        elif name != "done":
            return (
                name
                if name == "out"
                else f"X {name.removeprefix('rule ')}"
                if kind == "button"
                else None
            )
    return "+".join(faces)


def describe(action: Action) -> Fact:
    """An action's label."""
    if isinstance(action, Play):
        code = "play" if len(action.faces) == 1 else "fuse"
        return code, {"action": str(action), "value": spent(action)[1]}
    if isinstance(action, UseRule):
        return "rule", {"name": action.name}
    return "out" if isinstance(action, Out) else "pass", {}
