"""How Qenj is told to a UI: its events, prompts, clicks and words."""

import functools
from collections.abc import Iterator, Sequence
from typing import Any, Final

from boardrules.core.data import to_data, type_tag
from boardrules.core.parts import Fact, Say
from boardrules.core.reasons import message
from boardrules.display.events import foreseen
from boardrules.display.ui import EventsPart, PromptsPart, TargetsPart
from boardrules.qenj.actions import SIDES, Action, Lift, Pass, Sit, Take
from boardrules.qenj.columns import COLOURS, MOST_LIFTED, full_column, in_play, split, target
from boardrules.qenj.rules import QenjRules
from boardrules.qenj.state import State
from boardrules.qenj.view import View, state_of

_EVENT_MESSAGES: Final = {
    "laid_out": message("The pieces are laid out", columns=list[str]),
    "seated": "{seat:seat} sits at the {side:term} side",
    "lifted": message(
        "{seat:seat} moves {count:d} piece from column {start:d} "
        "to the {side:term} end of column {end:d}",
        "{seat:seat} moves {count:d} pieces from column {start:d} "
        "to the {side:term} end of column {end:d}",
        by="count",
        pieces=str,
    ),
    "column_full": "Column {column:d} holds six pieces",
    "piece_won": message(
        "{seat:seat} wins a {colour:term} piece from column {column:d}", piece=int
    ),
    "passed": "{seat:seat} cannot move, and passes",
}


def events(
    rules: QenjRules, state: State, action: Any, seat: int, after: State, viewer: int | None
) -> Iterator[Fact]:
    """What a move has done."""
    match action:
        case Sit():
            for each in (seat, 1 - seat):
                yield "seated", {"seat": each, "side": SIDES[each != after.south]}
        case Lift(count, start, side):
            from_south = seat == state.south
            end = target(state.columns, action, rules.table.direction(from_south)) + 1
            pieces = split(state.columns[start - 1], count, from_south)[0]
            way = {"start": start, "end": end, "side": side}
            yield "lifted", {"seat": seat, "count": count, "pieces": pieces, **way}
            if after.step == "take":
                yield "column_full", {"column": end}
        case Take(piece):
            index = full_column(state.columns) or 0
            colour = COLOURS[state.columns[index][piece - 1]]
            yield "piece_won", {"seat": seat, "column": index + 1, "piece": piece, "colour": colour}
        case Pass():
            yield "passed", {"seat": seat}
        case _:
            yield "laid_out", {"columns": [*after.columns]}


_PROMPT_MESSAGES: Final = {
    "sit": "Choose your side of the board. Your opponent then moves first.",
    "move": "Choose a column. Its one, two or three nearest pieces move as many columns on.",
    "choose_end": (
        "Choose an arrow above or below column {columns:numbers}. "
        "Each column further on lifts one more piece, in this order: {pieces:list}."
    ),
    "take": "You have made six in column {column:d}: take one of its pieces.",
    "pass": message("You have no move, so you must pass.", notes=list[str]),
}
_NOTES: Final = {"draw": "That ends the game in a draw."}


def prompt(rules: QenjRules, view: View, actions: Sequence[Action]) -> Fact:
    """What the viewer, who is to act, is asked."""
    if isinstance(actions[0], Pass):
        goes_on = rules.apply_unchecked(state_of(view), actions[0], view.actors[0]).actors
        return "pass", {"notes": [] if goes_on else ["draw"]}
    return view.step, {"column": view.full_column} if view.step == "take" else {}


def next_click(
    rules: QenjRules, view: View, clicked: Sequence[str], following: Sequence[str]
) -> Fact:
    """Where the pieces of the chosen column can go, and which they are."""
    column = view.columns[int(clicked[0].removeprefix("column:")) - 1]
    nearest = (column if view.actors[0] == view.south else column[::-1])[:MOST_LIFTED]
    goals = dict.fromkeys(int(end.removeprefix("end:").split()[0]) for end in following)
    return "choose_end", {"columns": [*goals], "pieces": [COLOURS[piece] for piece in nearest]}


_REFUSALS: Final = {
    "wrong_step": "that does not fit now; next: {step:term}",
    "column_first": "first choose the column whose pieces you want to move",
    "must_move": "you cannot pass while a move is possible",
}
_LABELS: Final = {
    "sit": "Sit at the {side:term} side",
    "column": "Column {column:d}",
    "end": "Column {column:d}, {side:term} end",
    "piece": "Piece {piece:d}, counting from the south",
    "pass": "Pass",
}
_ACTION_MESSAGES: Final = {
    "sit": _LABELS["sit"],
    "lift": message(
        "Move {pieces:d} piece from column {column:d} one column on, to the {end:term} end",
        "Move {pieces:d} pieces from column {column:d} as many columns on, to the {end:term} end",
        by="pieces",
    ),
    "take": "Take piece {piece:d}, counting from the south",
    "pass": _LABELS["pass"],
}


def clicks(rules: QenjRules, view: View, action: Action) -> list[tuple[str, ...]]:
    """How far the pieces go says how many they are."""
    if isinstance(action, Lift):
        goal = target(view.columns, action, view.directions[view.actors[0]]) + 1
        return [(f"column:{action.column}", f"end:{goal} {action.end}")]
    return [(f"piece:{action.piece}" if isinstance(action, Take) else f"button:{action}",)]


def guess(rules: QenjRules, view: View, clicked: Sequence[str]) -> str | Fact | None:
    """The move that a wrong click was meant as. A column alone is tried with one piece."""
    kind, name = clicked[0].split(":")
    if kind == "end":
        return ("column_first", {}) if view.step == "move" else "1 from 1 north"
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


def instructions(rules: QenjRules, say: Say) -> Iterator[str]:
    """How this table plays."""
    yield say(rules.spec.summary)
    yield say(
        "After {count:d} turn in which no piece is taken, the game is a draw.",
        "After {count:d} turns in which no piece is taken, the game is a draw.",
        count=rules.table.draw_after,
    )


TERMS: Final = {
    "shared": "The same way",
    "opposed": "Opposite ways",
    "step/sit": "choose a side",
    "step/move": "move pieces",
    "step/take": "take a piece of the full column",
    "three_pieces": "a player has won three pieces",
    "two_passes": "neither player can move",
    "no_progress": "no piece has been won for too long",
    **{
        text: text
        for text in (
            *("red", "green", "blue", "south", "north"),
            *("pass", "sit south", "sit north"),
            *("a move like 2 from 3 north", "take and a piece from 1 to 6"),
            "write '{form}' with r, g or b for each piece",
        )
    },
}


EVENTS: Final = EventsPart(_EVENT_MESSAGES, events, functools.partial(foreseen, events))
PROMPTS: Final = PromptsPart(_PROMPT_MESSAGES, _NOTES, prompt, next_click)
TARGETS: Final = TargetsPart(_LABELS, _ACTION_MESSAGES, clicks, guess, describe, _REFUSALS)
