"""Calling a sheet's rule, and checking its answers. A fault names the rule and the method."""

import math
from collections.abc import Callable, Mapping, Sequence
from typing import Any, Final, TypeAlias, TypeVar, final

from boardrules.core.errors import BoardRulesError, Violation
from boardrules.core.options import Option
from boardrules.core.reasons import in_english
from boardrules.core.validation import Problems, as_int, shown
from boardrules.qwixx._sheet.actions import COLOURS, Colour, Cross
from boardrules.qwixx._sheet.causes import QwixxCause, cause_in
from boardrules.qwixx._sheet.marks import Marks
from boardrules.qwixx._sheet.reasons import OfferReason
from boardrules.qwixx._sheet.rule import ExtraView, RuleDisplay, RuleHints, SheetRule, Turn
from boardrules.qwixx._sheet.store import POWERS, Store

_T = TypeVar("_T")
_Sheet: TypeAlias = Store["CheckedRule"]

_LONGEST_NAME: Final = 40
_ASKED: Final = ("offers", "second_crosses", "after_cross", "points")
_DICE_CODES: Final = ("not_white_sum", "not_colour_sum", "die_removed")


@final
class CheckedRule:
    """A rule as the turn calls it. ``is_printed`` says that it belongs to a built-in version."""

    def __init__(self, rule: SheetRule, *, is_printed: bool = False) -> None:
        self.rule, self.name, self.is_printed = rule, rule.name, is_printed
        self.display = self._made("display", rule.display, RuleDisplay)
        self.hints = self._made("hints", rule.hints, RuleHints)
        # Every move asks these, and most rules leave most of them as they are.
        self._own = {name for name in _ASKED if _is_overridden(rule, name)}
        self.only_scores = self._own <= {"points"}  # it changes no seat's choices or crosses

    def allowed(self, marks: _Sheet, rolled: int, turn: Turn) -> int:
        """The cells that the rule adds to a seat's choices, when the dice make ``rolled``."""
        cells = self.offers(marks, turn) if "offers" in self._own else 0
        cells = cells and marks.ready(cells)
        if "second_crosses" in self._own and (rolled_again := rolled & marks.crossed):
            cells |= rolled_again & self.second_crosses(marks)
        return cells

    def offers(self, marks: _Sheet, turn: Turn) -> int:
        """The cells that the rule offers, open or not."""
        try:
            cells = self.rule.offers(Marks(marks), turn)
            return 0 if cells == () else _as_bits(marks, cells)
        except Exception as error:
            raise self._fault("offers", error) from error

    def second_crosses(self, marks: _Sheet) -> int:
        """The crossed cells that may be crossed again."""
        try:
            given = self.rule.second_crosses(Marks(marks))
            cells = 0 if given == () else _as_bits(marks, given) & marks.crossed
        except Exception as error:
            raise self._fault("second_crosses", error) from error
        for line in marks.table.grid.locked_by(marks.crossed | marks.shut) if cells else ():
            cells &= ~line.mask
        return cells

    def cross(self, marks: _Sheet, cell: Cross, turn: Turn) -> _Sheet:
        """The marks after a seat's own cross, and all that follows from it."""
        if marks.events is not None:
            marks = self._announced(marks, cell, turn)
        crossed = marks.cross(cell)
        if "after_cross" not in self._own:
            return crossed
        try:
            after = self.rule.after_cross(given := Marks(crossed), cell, turn)
            return crossed if after is given else _following(crossed, after)
        except Exception as error:
            raise self._fault("after_cross", error) from error

    def choose(self, marks: _Sheet, row: Colour) -> _Sheet:
        """The marks after a seat has chosen a row."""
        chosen = Marks(marks).asking(()).telling("row_chosen", row=row)
        try:
            return _following(marks, self.rule.after_choice(chosen, row))
        except Exception as error:
            raise self._fault("after_choice", error) from error

    def points(self, marks: _Sheet) -> int:
        """What the rule adds to the score."""
        if "points" not in self._own:
            return 0
        try:
            given = self.rule.points(Marks(marks))
            points = int(given) if isinstance(given, bool) else as_int(given)
            if points is None or points.bit_length() > 53:
                raise _returned(given, "a whole number")
        except Exception as error:
            raise self._fault("points", error) from error
        return points

    def from_position(
        self, marks: _Sheet, note: int | None, name: str, problems: Problems
    ) -> _Sheet:
        """The marks that the part of a position with this name stands for."""
        try:
            return _following(marks, self.rule.from_position(Marks(marks), note))
        except Exception as error:
            if isinstance(error, BoardRulesError) or not isinstance(error, ValueError):
                raise self._fault("from_position", error) from error
            problems.add(cause_in(error, name))
            return marks

    def reworded(self, usual: Violation, marks: _Sheet, cell: Cross, turn: Turn) -> Violation:
        """A refusal in the rule's own words, or else with the cells that it offers."""
        try:
            if fact := self.display.refusal(Marks(marks), cell, turn, usual.code):
                code, details = fact
                return Violation(code, in_english(self.display.reasons[code], details), details)
        except Exception as error:
            raise self._fault("display().refusal", error) from error
        if usual.code in _DICE_CODES and (offered := marks.ready(self.offers(marks, turn))):
            cells = [*map(str, marks.table.grid.cells_in(offered))]
            return OfferReason.NOT_OFFERED(cell=str(cell), rule=self.name, offered=cells)
        return usual

    def signs(self, marks: _Sheet) -> tuple[ExtraView, ...]:
        """What the rule prints on the sheet."""
        try:
            signs = tuple(self.display.signs(Marks(marks)))
            for sign in signs:
                if not isinstance(sign, ExtraView) or not _can_be_drawn(marks, sign):
                    raise _returned(sign, "ExtraViews with cells like 'red 5' from this sheet")
        except Exception as error:
            raise self._fault("display().signs", error) from error
        return signs

    def outlook(self, marks: _Sheet) -> float:
        """What the rule has scored, and is still likely to bring."""
        try:
            if not math.isfinite(worth := self.hints.worth(Marks(marks))):
                raise _returned(worth, "a finite number")
        except Exception as error:
            raise self._fault("hints().worth", error) from error
        return worth + self.points(marks)

    def observe(self, marks: _Sheet) -> Mapping[str, Sequence[float]]:
        """The rule's blocks of an observation."""
        try:
            blocks = {
                name: [*map(float, b)] for name, b in self.hints.observe(Marks(marks)).items()
            }
            if not all(0 <= number <= 1 for block in blocks.values() for number in block):
                raise _returned(blocks, "numbers from 0 to 1")
        except Exception as error:
            raise self._fault("hints().observe", error) from error
        return blocks

    def _announced(self, marks: _Sheet, cell: Cross, turn: Turn) -> _Sheet:
        try:
            fact = self.display.announce(Marks(marks), cell, turn)
            return marks if fact is None else Marks(marks).telling(fact[0], **fact[1]).stored()
        except Exception as error:
            raise self._fault("display().announce", error) from error

    def _made(self, method: str, make: Callable[[], object], kind: type[_T]) -> _T:
        try:
            if not isinstance(made := make(), kind):
                raise _returned(made, f"a {kind.__name__}")
        except Exception as error:
            raise self._fault(method, error) from error
        return made

    def _fault(self, method: str, error: Exception) -> BoardRulesError:
        cause = error if isinstance(error, BoardRulesError) else f"it raised {error!r}"
        return BoardRulesError(f"the rule {self.name!r} failed in {method}: {cause}")


def _is_overridden(rule: SheetRule, method: str) -> bool:
    return getattr(getattr(rule, method), "__func__", None) is not getattr(SheetRule, method)


def _returned(value: object, wanted: str) -> BoardRulesError:
    return BoardRulesError(f"it must return {wanted}, not {shown(value)}")


def _as_bits(marks: _Sheet, cells: Any) -> int:
    places = marks.table.grid.places
    try:
        each = iter(cells)
    except TypeError:
        raise _returned(cells, "a collection of cells") from None
    bits = 0
    for cell in each:
        if not isinstance(cell, Cross):
            raise _returned(cell, "cells that are each a Cross")
        if (numbers := places.get(cell.colour)) and (place := numbers.get(cell.number)):
            bits |= place.bit
    return bits


def _following(before: _Sheet, given: object) -> _Sheet:
    """The sheet of ``given``, which has to be made from ``before`` by the methods of ``Marks``."""
    if not isinstance(given, Marks) or (after := given.stored()).rule is not before.rule:
        raise _returned(given, "Marks")
    if before.crossed & ~after.crossed:
        raise _returned(given, "the marks that it was given, or ones made from those")
    if before.rule is not None and after.note not in before.rule.rule.note_range:
        raise _returned(given, f"marks with a note in {before.rule.rule.note_range}")
    return after


def _can_be_drawn(marks: _Sheet, sign: ExtraView) -> bool:
    return sign.colour in (None, *COLOURS) and marks.table.grid.names.issuperset(sign.cells)


def read_rule(given: object, name: str, problems: Problems) -> SheetRule | None:
    """A user's rule, or ``None`` after adding why it is not one."""
    if isinstance(given, str):
        problems.add(QwixxCause.RULE_IS_A_NAME(rule=shown(given)))
    elif isinstance(given, type) and issubclass(given, SheetRule):
        problems.add(QwixxCause.RULE_IS_A_CLASS(rule=given.__name__))
    elif not isinstance(given, SheetRule):
        problems.must_be(name, QwixxCause.NOT_A_SHEET_RULE, given)
    elif not _is_name(own := getattr(given, "name", None)):
        cause = QwixxCause.BAD_RULE_NAME(
            name=type(given).__name__, most=_LONGEST_NAME, given=shown(own)
        )
        problems.add(cause, name, "bad_value")
    else:
        return given
    return None


def _is_name(name: object) -> bool:
    is_text = isinstance(name, str) and name.isprintable() and name.strip() != ""
    return is_text and len(str(name)) <= _LONGEST_NAME and name not in POWERS


def _read_option(given: object) -> object:
    problems = Problems()
    if isinstance(given, list | tuple):
        items = problems.items(given, "rule", most=6)
        read: object = tuple(
            None if each is None else read_rule(each, f"rule[{seat}]", problems)
            for seat, each in enumerate(items)
        )
    else:
        read = read_rule(given, "rule", problems)
    problems.report()
    return read


RULE: Final = Option(
    "rule",
    SheetRule | Sequence[SheetRule | None] | None,
    None,
    "Rule",
    "A rule of your own for every seat's sheet, or one per seat",
    read=_read_option,
)
