"""What the tools know of a version that plays the dice turn."""

from collections.abc import Sequence
from typing import Any, Final

from boardrules.core.options import Option
from boardrules.core.reasons import Reasons, Verbatim, messages_of
from boardrules.core.spec import GameSpec
from boardrules.core.validation import Problems
from boardrules.qwixx._dice.rules import DiceRules
from boardrules.qwixx._dice.view import View
from boardrules.qwixx._sheet.actions import Action, Bonus
from boardrules.qwixx._sheet.checked_rule import RULE, CheckedRule
from boardrules.qwixx._sheet.likeness import Likeness
from boardrules.qwixx._sheet.options import FIRST, HOUSE_RULES, Recorded, recorded_first, table_with
from boardrules.qwixx._sheet.printed import PrintedSheet
from boardrules.qwixx._sheet.reasons import DiceReason, Reason
from boardrules.qwixx._sheet.rule import SheetRule
from boardrules.qwixx._sheet.seat import blank
from boardrules.qwixx._sheet.store import NO_POWER, Power
from boardrules.qwixx._sheet.version import parts_in
from boardrules.qwixx._sheet.wording import ANY_RULE, ROW_CHOICE, Wording, ui_parts, wording_of

_UI: Final = "boardrules.qwixx._dice.ui"

CLASSIC_SUMMARY: Final = (
    "Cross numbers in the rows, from left to right; a skipped number is lost. Everyone may "
    "cross the sum of the white dice. The player who rolled may then add a white die to a "
    "coloured one, and takes a penalty for crossing nothing. A row's last number needs five"
    " crosses before it, and locks the row. Two locked rows or four penalties end the game."
    " The more crosses in a row, the more each one scores."
)
OTHERWISE_CLASSIC: Final = (
    "Otherwise it is Qwixx: cross numbers from left to right; everyone may use the white sum, and "
    "the player who rolled a white and a coloured die. Two locked rows or four penalties end the "
    "game."
)


class SheetVersion:
    """A version that plays the dice turn on a printed sheet. ``spec`` describes it."""

    def __init__(
        self,
        name: str,
        title: str,
        printed: PrintedSheet,
        summary: str = CLASSIC_SUMMARY,
        reasons: tuple[type[Reasons], ...] = (),
        *,
        options: Sequence[Option] | None = None,
        wordings: Sequence[Wording] = (),
        action_type: Any = Action,
        **parts: Any,
    ) -> None:
        self.printed = printed
        own = printed.wordings or ANY_RULE
        self._wordings = (
            Wording(reasons=messages_of(Reason, DiceReason, *reasons)),
            *own,
            *wordings,
        )
        if options is None:
            options = [RULE] if printed.option is None else [printed.option, RULE]
        self.spec = GameSpec(
            name,
            title,
            range(1, 7),
            self.rules,
            default_players=2,
            options=(*options, *HOUSE_RULES, FIRST),
            oversight=0.13,
            summary=summary,
            view_type=View,
            action_type=action_type | Bonus if ROW_CHOICE in printed.uses else action_type,
            **parts_in("boardrules.qwixx._dice") | ui_parts(_UI, self._wordings) | parts,
        )

    def rules(self, *, players: int, rule: Any, **options: Any) -> DiceRules:
        """The rules with these options, which the spec has checked one by one."""
        own, recorded = rule_per_seat(rule, players)
        return self.rules_on(self.printed, own, recorded, **options)

    def rules_on(
        self,
        printed: PrintedSheet,
        own: Sequence[SheetRule | None],
        recorded: Recorded,
        *,
        powers: Sequence[Power] = (),
        cast: tuple[Power, ...] = (),
        first: int,
        **options: Any,
    ) -> DiceRules:
        """The rules on a sheet. ``own`` has a user's rule, or ``None``, for each seat.

        With a ``cast`` of characters, chance deals them unless ``powers`` has each seat's.
        """
        table = table_with(printed.sheet, options)
        seat_rules, given = printed.rules_for(own, **options)
        seats = zip(powers or [NO_POWER] * len(own), seat_rules, strict=True)
        blanks = tuple([blank(table, power, rule) for power, rule in seats])
        users = [rule for rule in seat_rules if rule and not rule.is_printed]
        return DiceRules(
            self.spec,
            self.spec.name,
            (*recorded, *given, *table.recorded, *recorded_first(first, len(own))),
            blanks,
            cast,
            deals=bool(cast) and not powers,
            first=first,
            players=len(own),
            asks_rows=bool(users) or ROW_CHOICE in printed.uses,
            own_rules=Likeness(tuple(own)),
            own_parts=self._parts_with(users) if users else {},
        )

    def _parts_with(self, users: Sequence[CheckedRule]) -> dict[str, Any]:
        """The fields of the spec that a user's rules change: their words, and a choice of row."""
        wordings = [*self._wordings, *(wording_of(rule.display) for rule in users)]
        terms = {**(self.spec.terms or {}), **{rule.name: Verbatim(rule.name) for rule in users}}
        actions: Any = self.spec.action_type
        return {"terms": terms, "action_type": actions | Bonus, **ui_parts(_UI, wordings)}


def rule_per_seat(given: Any, players: int) -> tuple[Sequence[SheetRule | None], Recorded]:
    """From the option ``rule``: each seat's rule, and the names that a record holds."""
    if given is None:
        return [None] * players, ()
    if isinstance(given, SheetRule):
        return [given] * players, (("rule", given.name),)
    problems = Problems()
    problems.items(given, "rule", players)
    problems.report()
    return given, (("rule", tuple([None if rule is None else rule.name for rule in given])),)
