"""What happens in Qenj."""

from collections.abc import Iterator
from typing import Any, Final

from boardrules.core.reasons import says
from boardrules.display.events import foreseen
from boardrules.display.told import Fact
from boardrules.qenj.actions import SIDES, Lift, Pass, Sit, Take
from boardrules.qenj.columns import COLOURS, full_column, split, target
from boardrules.qenj.rules import QenjRules
from boardrules.qenj.state import State

MESSAGES: Final = {
    "laid_out": says("The pieces are laid out", columns=list[str]),
    "seated": "{seat:seat} sits at the {side:term} side",
    "lifted": says(
        "{seat:seat} moves {count:d} piece from column {start:d} "
        "to the {side:term} end of column {end:d}",
        "{seat:seat} moves {count:d} pieces from column {start:d} "
        "to the {side:term} end of column {end:d}",
        by="count",
        pieces=str,
    ),
    "column_full": "Column {column:d} holds six pieces",
    "piece_won": says("{seat:seat} wins a {colour:term} piece from column {column:d}", piece=int),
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


def preview(rules: QenjRules, state: State, action: object, seat: int) -> Iterator[Fact]:
    """What a move would do."""
    return foreseen(events, rules, state, action, seat)
