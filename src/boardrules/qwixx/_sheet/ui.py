"""The events, prompts, clicks and words that every version of Qwixx has."""

from collections.abc import Iterator, Sequence
from typing import Any, Final

from boardrules.core.parts import Fact, Say
from boardrules.core.reasons import message
from boardrules.kit.dice import Dice, Roll
from boardrules.qwixx._sheet.actions import COLOURS, DIE_COLOURS, Bonus, Cross, Pass
from boardrules.qwixx._sheet.checks import with_move
from boardrules.qwixx._sheet.dice import dice_of
from boardrules.qwixx._sheet.options import Table
from boardrules.qwixx._sheet.rule import Turn
from boardrules.qwixx._sheet.seat import SeatSheet, score
from boardrules.qwixx._sheet.store import penalised

EVENT_MESSAGES: Final = {
    "crossed": message("{seat:seat} crosses {cell:term}", again=bool),
    "passed": "{seat:seat} passes",
    "penalty": message(
        "{seat:seat} takes a penalty of {points:d} point",
        "{seat:seat} takes a penalty of {points:d} points",
        by="points",
    ),
    "locked": "{seat:seat} locks the {row:term} row",
}
DICE_EVENT_MESSAGES: Final = {
    "rolled": "{seat:seat} rolls {dice:list}",
    "die_removed": "The {colour:term} die leaves the game",
}


def marked(
    seat: int, action: object, before: SeatSheet, after: SeatSheet, turn: Turn | None = None
) -> Iterator[Fact]:
    """What a seat's move has done to its sheet. A rule is run again, to collect its events."""
    if isinstance(action, Pass):
        yield "passed", {"seat": seat}
    if before.rule is None:
        for cell in before.table.grid.cells_in(after.crossed & ~before.crossed):
            yield "crossed", {"seat": seat, "cell": str(cell), "again": False}
    else:
        for code, details in with_move(before.changed(events=()), action, turn).events or ():
            yield code, {"seat": seat, **details}
    for line in before.table.grid.locked_by(after.crossed):
        if not before.crossed & line.locking:
            yield "locked", {"seat": seat, "row": line.padlock}
    for taken in range(before.penalties, after.penalties):
        yield "penalty", {"seat": seat, "points": penalty_cost(before.changed(penalties=taken))}
    for _ in range(after.penalties, before.penalties):
        yield "penalty_wiped", {"seat": seat}


def own_effect(
    seat: int, action: object, marks: SeatSheet, turn: Turn | None = None
) -> Iterator[Fact]:
    """What a sealed answer does, whatever the other answers are."""
    return marked(seat, action, marks, with_move(marks, action, turn), turn)


def penalty_cost(marks: SeatSheet) -> int:
    """What one more penalty takes off the score, which a sheet's rule can change."""
    return score(marks) - score(penalised(marks))


def rolled(seat: int, roll: Roll) -> Fact:
    """These dice have fallen."""
    return "rolled", {"seat": seat, "dice": [*map(str, dice_of(roll))]}


def dice_removed(before: Dice, after: Dice) -> Iterator[Fact]:
    """The dice that locks have taken."""
    for colour in COLOURS:
        if colour[0] in before.names and colour[0] not in after.names:
            yield "die_removed", {"colour": colour}


NOTES: Final = {
    "free": "Passing costs nothing.",
    "penalty_later": "If you cross nothing in this whole turn, you take a penalty.",
    "penalty": message(
        "Passing costs {cost:d} point.", "Passing costs {cost:d} points.", by="cost"
    ),
    "last_penalty": "That would end the game.",
}


def first_chance(is_active: bool) -> dict[str, Any]:
    """A prompt's details where passing is free, though the active seat must cross later."""
    return {"cost": 0, "notes": ["penalty_later" if is_active else "free"]}


def last_chance(
    table: Table, has_crossed: bool, penalties: int, cost: int | None = None
) -> dict[str, Any]:
    """A prompt's details where passing ends the turn. ``cost`` is that of a penalty."""
    if has_crossed:
        return {"cost": 0, "notes": ["free"]}
    fatal = ["last_penalty"] if table.ending(0, penalties + 1) else []
    return {"cost": table.penalty if cost is None else cost, "notes": ["penalty", *fatal]}


LABELS: Final = {"cell": "{cell:term}", "pass": "Pass"}
DICE_LABELS: Final = {**LABELS, "die": "Die: {die:term}"}
REFUSALS: Final = {"wrong_step": "that does not fit now; next: {step:term}"}
ACTION_MESSAGES: Final = {"cross": "Cross {cell:term}", "pass": "Pass"}


def clicks(rules: object, view: object, action: object) -> list[tuple[str, ...]]:
    """A cell, or a button that has the action's notation."""
    return [(f"{'cell' if isinstance(action, Cross) else 'button'}:{action}",)]


def guess(rules: object, view: object, clicked: Sequence[str]) -> str | None:
    """The move that a wrong click was meant as."""
    kind, _, name = clicked[-1].partition(":")
    return name if kind in ("cell", "button") else None


def describe(action: object) -> Fact:
    """An action's label."""
    if isinstance(action, Bonus):
        return "bonus", {"row": action.colour}
    return ("cross", {"cell": str(action)}) if isinstance(action, Cross) else (str(action), {})


def scoring(table: Table, say: Say) -> Iterator[str]:
    """How rows are locked and scored, for ``how_to_play``."""
    sheet = table.grid.sheet
    yield say(
        "A row's last number needs {crosses:word} crosses before it, and locks the row."
        if sheet.locking_cells == 1
        else "A row's last numbers need {crosses:word} crosses before them, and lock the row.",
        crosses=sheet.crosses_to_lock,
    )
    yield say("The more crosses in a row, the more each one scores.")
    if sheet.max_crosses is not None:
        yield say("At most {most:d} crosses score in a row.", most=sheet.max_crosses)
    yield penalty_in_words(table, say)


def penalty_in_words(table: Table, say: Say) -> str:
    """What a penalty costs, for ``how_to_play``."""
    return say(
        "A penalty costs {count:d} point.", "A penalty costs {count:d} points.", count=table.penalty
    )


def last_penalty(table: Table, say: Say) -> str:
    """The penalties that end the game, as a part of a sentence."""
    return say("{count:word} penalty", "{count:word} penalties", count=table.penalties_to_end)


TERMS: Final = {
    **{colour[0]: colour for colour in DIE_COLOURS},
    "j": "joker",
    "step/deal": "dealing",
    "step/roll": "the roll",
    "step/adjust": "keep or change the dice",
    "step/reroll": "the second roll",
    "step/white": "the white sum",
    "step/colour": "a white and a coloured die",
    "step/second_colour": "a second coloured sum",
    "step/rescue": "a free cross or a penalty",
    "step/bonus": "a row for the bonus",
    "step/colour_bonus": "a row for the bonus",
    "step/draw": "turn up a card",
    "step/take": "take cards",
    "step/shared": "the number on the pile",
    "step/play": "play cards",
    "step/cross": "cross the numbers played",
    "power/reroll": "reroll",
    "power/flip": "flip",
    "double-dutch": "Double Dutch",
    "tina-turner": "Tina Turner",
    "magic-mike": "Magic Mike",
    "chris-cross": "Chris Cross",
    "miss-take": "Miss Take",
    "classic": "Classic",
    "mixx_a": "Arc-en-ciel",
    "mixx_b": "Bingo",
    "big_points": "Big Points",
    "longo": "Longo",
    "bonus_a": "Bonus A",
    "bonus_b": "Bonus B",
    "connected_a": "Connected A",
    "connected_b": "Connected B",
    "double_a": "Double A",
    "double_b": "Double B",
    "x_change": "X-Change",
    "rows": "Rows, from the top",
    "cells": "Cells, from the left",
    "padlock": "Padlock",
    "max_crosses": "Most crosses that count in a row",
    "faces": "Faces of the dice",
    "crosses_to_lock": "Crosses before a row's last cell",
    "locking_cells": "Cells that lock a row",
    "lucky": "Lucky numbers",
    "box": "Boxed cells",
    "bar": "Bonus bar",
    "frame": "Framed cells",
    "chain": "Chains",
    "second_cross": "Crossed twice",
    "double": "Double cells",
    "swap": "Swaps",
    "two_crosses": "two crosses in an emptiest row",
    "every_row": "a cross in every row",
    "double_row": "the row with the fewest crosses scores twice",
    "thirteen": "13 points",
    "no_penalties": "penalties cost nothing",
    "at_once": "After each card",
    "after": "Once the hand is full",
    "two_locks": "enough rows are locked",
    "four_penalties": "a player has too many penalties",
    "four_misses": "there are too many penalties in all",
    "ended": "another player has ended the game",
    "deluxe": "Deluxe",
    "supply_empty": "a player has no tokens left",
    **{
        text: text
        for text in (
            *DIE_COLOURS,
            *("red-yellow", "green-blue"),
            *("pass", "keep", "bonus", "bonus and a colour", "enter"),
            *("a cell", "one cell", "reroll and the dice", "flip and a die"),
            *("take and a slot", "play and the cards", "a colour and its numbers"),
            "write a cell, like 'red 5', or 'pass'",
        )
    },
}
