"""The clicks and the labels of Qenj: a column, then the end of another."""

from collections.abc import Sequence
from typing import Final

from boardrules.core.data import to_data, type_tag
from boardrules.core.reasons import says
from boardrules.display.told import Fact
from boardrules.qenj.actions import Action, Lift, Take
from boardrules.qenj.columns import in_play, target
from boardrules.qenj.rules import QenjRules
from boardrules.qenj.view import View

LABELS: Final = {
    "sit": "Sit at the {side:term} side",
    "column": "Column {column:d}",
    "end": "Column {column:d}, {side:term} end",
    "piece": "Piece {piece:d}, counting from the south",
    "pass": "Pass",
}
MESSAGES: Final = {
    "sit": LABELS["sit"],
    "lift": says(
        "Move {pieces:d} piece from column {column:d} to the {end:term} end of another",
        "Move {pieces:d} pieces from column {column:d} to the {end:term} end of another",
        by="pieces",
    ),
    "take": "Take piece {piece:d}, counting from the south",
    "pass": LABELS["pass"],
}


def clicks(rules: QenjRules, view: View, action: Action) -> list[tuple[str, ...]]:
    """How far the pieces go says how many they are."""
    if isinstance(action, Lift):
        goal = target(view.columns, action, view.directions[view.actors[0]]) + 1
        return [(f"column:{action.column}", f"end:{goal} {action.end}")]
    return [(f"piece:{action.piece}" if isinstance(action, Take) else f"button:{action}",)]


def guess(rules: QenjRules, view: View, clicked: Sequence[str]) -> str | None:
    """The move that a wrong click was meant as. A column alone is tried with one piece."""
    kind, name = clicked[0].split(":")
    if kind != "column":
        return {"piece": f"take {name}", "button": name}.get(kind)
    if len(clicked) == 1:
        return f"1 from {name} north"
    kind, goal = clicked[1].split(":")
    counted = [index + 1 for index in in_play(view.columns)]
    ahead = counted.index(int(goal.split()[0])) - counted.index(int(name))
    pieces = ahead * view.directions[view.actors[0]] % len(counted) or len(counted)
    return f"{pieces} from {name} north" if kind in ("end", "column") else None


def describe(action: Action) -> Fact:
    """An action's label."""
    return type_tag(type(action)), to_data(action)
