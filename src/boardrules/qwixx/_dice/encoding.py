"""The games with dice, in numbers."""

from typing import Final, cast, get_args

from boardrules.display.parts import spaced
from boardrules.kit.features import Blocks, flags, from_viewer, joined, one_hot, seats_from, shares
from boardrules.qwixx._dice.actions import AnyAction, Flip, Keep, Reroll
from boardrules.qwixx._dice.rules import DiceRules
from boardrules.qwixx._dice.state import BONUS_STEPS, Step
from boardrules.qwixx._dice.view import View
from boardrules.qwixx._sheet import encoding as shared
from boardrules.qwixx._sheet.actions import COLOURS, DIE_COLOURS, Bonus, Colour, Die

VERSION: Final = 1

_STEPS: Final = tuple(step for step in get_args(Step) if step not in BONUS_STEPS)
_BONUS: Final = "take a bonus in r, y, g, b"
_KEEP: Final = "keep"
_FLIP: Final = "flip the 3, then the 4, of w, r, y, g, b"
_REROLL: Final = "reroll: 1 less than the sum of 1, 2, 4, 8, 16, 32 for low w, high w, r, y, g, b"


def action_blocks(rules: DiceRules) -> dict[str, int]:
    """The blocks of action numbers, each with its size."""
    powers = {_KEEP: 1, _FLIP: 10, _REROLL: 63} if rules.cast else {}
    bonus = {_BONUS: len(COLOURS)} if rules.asks_rows else {}
    return {shared.CROSS: len(rules.table.grid.cells), shared.PASSING: 1, **powers, **bonus}


def locate(rules: DiceRules, view: View, action: AnyAction) -> tuple[str, int]:
    """A legal action's block, and its index there."""
    match action:
        case Bonus(colour):
            return _BONUS, COLOURS.index(cast(Colour, colour))
        case Keep():
            return _KEEP, 0
        case Flip(die):
            return _FLIP, 2 * DIE_COLOURS.index(die.colour) + die.face - 3
        case Reroll(chosen):
            total = 0
            for die in chosen:
                bit = 2 << DIE_COLOURS.index(die.colour)
                if die.colour == "white" and not total & 1 and die.face == view.dice[0].face:
                    bit = 1  # of two equal white dice, one alone is the first
                total |= bit
            return _REROLL, total - 1
        case _:
            return shared.locate_cross(rules.table.grid, action)


def spell(rules: DiceRules, view: View, block: str, index: int) -> str | None:
    """The notation at an index of a block, if there is any now."""
    if block == _BONUS:
        return str(Bonus(COLOURS[index]))
    if block == _KEEP:
        return "keep"
    if block == _FLIP:
        return f"flip {Die(DIE_COLOURS[index // 2], 3 + index % 2)}"
    if block == _REROLL:
        slots = shared.dice_slots(view.dice)
        chosen = [die for slot, die in enumerate(slots) if index + 1 >> slot & 1]
        # Of two equal white dice, one alone is always the first.
        second_alone = (index + 1) % 4 == 2 and slots[0] == slots[1]
        return None if None in chosen or second_alone else f"reroll {spaced(chosen)}"
    return shared.spell_cross(rules.table.grid, block, index)


def observe(rules: DiceRules, view: View) -> Blocks:
    """What the viewer sees."""
    seats = seats_from(view.seat, rules.players)
    marks = from_viewer(view.marks_and_roll(rules.blanks)[0], view.seat)
    blocks: Blocks = {
        "step": one_hot(view.step, _STEPS),
        "active seat": one_hot(view.active, seats),
        "active seat has crossed": shares((view.has_crossed,), 1),
        **shared.observe_dice(rules.table.grid, view.dice),
        **shared.observe_sheets(marks),
        "seats that have answered": flags(view.answered, seats),
        "own sealed answer": shared.observe_cell(rules.table.grid, view.answer, or_pass=True),
        **shared.observe_rules(marks),
    }
    if rules.asks_rows:
        row = view.answer.colour if isinstance(view.answer, Bonus) else None
        blocks["bonus step, after white and after colour"] = one_hot(view.step, BONUS_STEPS)
        blocks["own sealed row"] = one_hot(row, COLOURS)
    if rules.cast:
        names = tuple([power.name for power in rules.cast])
        blocks["character, per seat"] = joined([one_hot(own.power.name, names) for own in marks])
    return blocks


def score_range(rules: DiceRules) -> tuple[float, float]:
    """The lowest and the highest score."""
    lows, highs = zip(*map(shared.sheet_score_range, rules.blanks), strict=True)
    return min(lows), max(highs)
