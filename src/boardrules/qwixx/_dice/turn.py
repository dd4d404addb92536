"""The dice turn: how each move leads from one step to the next."""

from typing import Final, TypeAlias

from boardrules.core.values import CHANCE
from boardrules.kit.dice import Dice, Roll
from boardrules.kit.frozen import fast_constructor, put, without
from boardrules.qwixx._dice import powers
from boardrules.qwixx._dice.actions import Flip, Keep, Reroll
from boardrules.qwixx._dice.state import State, Step, turn_in
from boardrules.qwixx._sheet.actions import Action, Bonus, Cross
from boardrules.qwixx._sheet.checks import with_move
from boardrules.qwixx._sheet.dice import NO_ROLL, dice_left, still_in_play
from boardrules.qwixx._sheet.seat import SeatSheet
from boardrules.qwixx._sheet.store import Power, penalised, with_locks, with_power

_Sheets: TypeAlias = tuple[SeatSheet, ...]
_Answers: TypeAlias = tuple[Action | Bonus | None, ...]

_BY_CHANCE: Final = (CHANCE,)
# By the number of seats: the actors of a white step, and their answers before any is given.
_EVERYONE: Final = [(tuple(range(players)), (None,) * players) for players in range(7)]
_state: Final = fast_constructor(State)


def ending(marks: _Sheets) -> str | None:
    """Why the game is over, if it is. All seats' locks count together."""
    return marks[0].table.ending(crossed_by_any(marks), max([own.penalties for own in marks]))


def with_rows_shut(marks: _Sheets) -> tuple[_Sheets, Dice]:
    """The marks and the dice in play, once every row that a seat has locked is shut for all."""
    crossed = crossed_by_any(marks)
    shut = tuple([with_locks(own, crossed) for own in marks])
    return shut, dice_left(marks[0].table.grid, crossed)


def opening(marks: _Sheets, active: int, deals: bool) -> State:
    """The state at the start of a turn. Where chance ``deals`` the characters, that comes first."""
    marks, dice = with_rows_shut(marks)
    if ending(marks):
        return _game_over(active, marks, dice)
    if deals and any(own.power.name is None for own in marks):
        return _state("deal", _BY_CHANCE, active, marks, dice, NO_ROLL, 0, (), False)
    return _new_turn(active, marks, dice)


def next_to_deal(state: State) -> int:
    """The first seat without a character."""
    return [own.power.name for own in state.marks].index(None)


def dealt(state: State, power: Power) -> State:
    """After a character is dealt."""
    seat = next_to_deal(state)
    marks = put(state.marks, seat, with_power(state.marks[seat], power))
    return opening(marks, state.active, deals=True)


def rolled(state: State, roll: Roll) -> State:
    """After the roll that begins a turn. Two characters may change the dice first."""
    power = state.marks[state.active].power
    if power.rerolls or power.flips:
        return _active_step("adjust", state, state.marks, state.dice, roll, has_crossed=False)
    return white_step(state, roll)


def adjusted(state: State, action: Keep | Reroll | Flip) -> State:
    """After the active seat has kept or changed the dice."""
    if isinstance(action, Reroll):
        return _rerolling(state, kept=powers.kept(state.roll, action.dice))
    roll = powers.flipped(state.roll, action.die) if isinstance(action, Flip) else state.roll
    return white_step(state, roll)


def white_step(state: State, roll: Roll) -> State:
    """Every seat is asked about the white sum of these dice."""
    marks, faces = state.marks, roll.faces
    seats, answers = _EVERYONE[len(marks)]
    cells = marks[0].table.grid.numbered[faces[0] + faces[1]]
    return _state("white", seats, state.active, marks, state.dice, roll, cells, answers, False)


def answered(state: State, action: Action | Bonus, seat: int) -> State:
    """After a seat's answer in the white step or in a bonus step. The last one opens them all."""
    answers = [*state.answers] or [None] * len(state.marks)
    answers[seat] = action
    if len(actors := state.actors) > 1:
        awaited = actors[1:] if seat == actors[0] else without(actors, (seat,))
        return _awaiting(state, awaited, tuple(answers))
    marks = [*state.marks]
    for mover, answer in enumerate(answers):
        if type(answer) is Cross:
            own, rule = marks[mover], marks[mover].rule
            marks[mover] = (
                rule.cross(own, answer, turn_in(state, mover)) if rule else own.cross(answer)
            )
        elif type(answer) is Bonus:
            marks[mover] = with_move(marks[mover], answer)
    following: Step = "roll" if state.step == "colour_bonus" else "colour"
    has_crossed = state.has_crossed or type(answers[state.active]) is Cross
    return _after_crosses(state, tuple(marks), following, has_crossed)


def chose(state: State, action: Action) -> State:
    """After the active seat's cross or pass in a colour step, or in place of a penalty."""
    active, marks = state.active, state.marks
    own = marks[active]
    if type(action) is Cross:
        again = own.power.second_colour and state.step == "colour"
        rule = own.rule
        crossed = rule.cross(own, action, turn_in(state, active)) if rule else own.cross(action)
        marks = put(marks, active, crossed)
        return _after_crosses(state, marks, "second_colour" if again else "roll", True)
    if not state.has_crossed:
        if own.power.rescues and state.step != "rescue":
            return _active_step("rescue", state, marks, state.dice, state.roll, has_crossed=False)
        marks = put(marks, active, penalised(own))
        if marks[active].penalties == own.table.penalties_to_end:
            return _game_over(active, marks, state.dice)
    return _new_turn((active + 1) % len(marks), marks, state.dice)


def _after_crosses(state: State, marks: _Sheets, following: Step, has_crossed: bool) -> State:
    """Bonuses are placed first. A new lock takes its die; it or a penalty may end the game."""
    dice, roll, grid, crossed = state.dice, state.roll, marks[0].table.grid, 0
    is_last_penalty = False
    for own in marks:
        if own.choices:
            step: Step = "bonus" if following == "colour" else "colour_bonus"
            return _choosing_rows(step, state, marks, has_crossed)
        crossed |= own.crossed
        if own.penalties == own.table.penalties_to_end:  # which the seat's rule has given
            is_last_penalty = True
    if is_last_penalty or (crossed & grid.locking and dice_left(grid, crossed).names != dice.names):
        marks, dice = with_rows_shut(marks)
        if ending(marks):
            return _game_over(state.active, marks, dice)
        roll = still_in_play(roll, dice)
    if following == "roll":
        return _new_turn((state.active + 1) % len(marks), marks, dice)
    return _active_step(following, state, marks, dice, roll, has_crossed)


def crossed_by_any(marks: _Sheets) -> int:
    """The cells that any seat has crossed."""
    crossed = 0
    for own in marks:
        crossed |= own.crossed
    return crossed


def _new_turn(active: int, marks: _Sheets, dice: Dice) -> State:
    """This seat is to roll."""
    return _state("roll", _BY_CHANCE, active, marks, dice, NO_ROLL, 0, (), False)


def _rerolling(state: State, kept: Roll) -> State:
    """The dice that are not ``kept`` are to be rolled again."""
    return _state("reroll", _BY_CHANCE, state.active, state.marks, state.dice, kept, 0, (), False)


def _awaiting(state: State, seats: tuple[int, ...], answers: _Answers) -> State:
    """The same sealed step, in which these seats have yet to answer."""
    return _state(
        state.step,
        seats,
        state.active,
        state.marks,
        state.dice,
        state.roll,
        state.rolled,
        answers,
        state.has_crossed,
    )


def _active_step(
    step: Step, state: State, marks: _Sheets, dice: Dice, roll: Roll, has_crossed: bool
) -> State:
    """The active seat alone is to act."""
    active = state.active
    cells = 0 if step in {"adjust", "rescue"} else marks[active].table.grid.colour_cells(roll)
    return _state(step, (active,), active, marks, dice, roll, cells, (), has_crossed)


def _choosing_rows(step: Step, state: State, marks: _Sheets, has_crossed: bool) -> State:
    """Seats say in which row their bonus goes. If there are several, their answers are sealed."""
    seats = tuple([seat for seat, own in enumerate(marks) if own.choices])
    answers = (None,) * len(marks) if len(seats) > 1 else ()
    return _state(step, seats, state.active, marks, state.dice, state.roll, 0, answers, has_crossed)


def _game_over(active: int, marks: _Sheets, dice: Dice) -> State:
    return _state("over", (), active, marks, dice, NO_ROLL, 0, (), False)
