"""A published sheet with its rule, and giving each seat the rule that it plays by."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, Final, Literal, TypeAlias

import attrs

from boardrules.core.lazy import load
from boardrules.core.options import Option
from boardrules.core.validation import Problems
from boardrules.qwixx._sheet.causes import QwixxCause, cause_in
from boardrules.qwixx._sheet.checked_rule import CheckedRule
from boardrules.qwixx._sheet.layout import CLASSIC, Sheet, read_sheet
from boardrules.qwixx._sheet.options import HOUSE_RULES, Recorded
from boardrules.qwixx._sheet.rule import SheetRule
from boardrules.qwixx._sheet.wording import Wording, wording_of

Letter: TypeAlias = Literal["A", "B", "C", "D", "E"]
PlainName: TypeAlias = Literal["classic", "deluxe", "mixx_a", "mixx_b", "big_points"]  # no rule

LETTERS: Final = Option(
    "sheets",
    Sequence[Letter] | None,
    None,
    "Letters",
    "The letter of each seat's Connected sheet, if they do not go round from A",
    length=range(1, 7),
    seats="each",
)


def read_named_sheet(names: Sequence[str], value: object) -> str | Sheet:
    """The option ``sheet`` where it is a ``Sheet``, or one of these names of a printed one."""
    if isinstance(value, Sheet | Mapping):
        return read_sheet(value)
    problems = Problems()
    name = problems.choice(value, "sheet", tuple(names))
    problems.report()
    return name


@attrs.frozen(eq=False)
class PrintedSheet:
    """A sheet, and the class of its rule if it has one.

    Where the seats' sheets differ, ``option`` has a value per seat, which the rule's class takes.
    ``usual`` has those values for six seats. ``uses`` has the turn's messages that the rule needs.
    """

    sheet: Sheet = CLASSIC
    rule: Callable[..., SheetRule] | None = None
    option: Option | None = None
    usual: Sequence[object] = ()
    uses: tuple[Wording, ...] = ()

    @property
    def wordings(self) -> tuple[Wording, ...]:
        """The messages that this sheet adds to those of its turn."""
        if self.rule is None:
            return ()
        return *self.uses, wording_of(self.rule(*self.usual[:1]).display())

    def rules_for(
        self, own: Sequence[SheetRule | None], **options: Any
    ) -> tuple[list[CheckedRule | None], Recorded]:
        """Each seat's rule, and the ``options`` to record. ``own`` has a user's rule per seat."""
        problems, players = Problems(), len(own)
        house_rules = [option.name for option in HOUSE_RULES]
        given = {k: v for k, v in options.items() if v is not None and k not in house_rules}
        for name, value in given.items():
            if self.option is None or name != self.option.name:
                problems.add(QwixxCause.NOT_A_SHEET_OPTION(name=name), name)
            else:
                problems.items(value, name, players)
        if self.rule is not None:
            for name in dict.fromkeys(rule.name for rule in own if rule is not None):
                problems.add(QwixxCause.SECOND_RULE(rule=repr(name)), "rule")
        problems.report()
        if self.rule is None:
            return [None if rule is None else CheckedRule(rule) for rule in own], ()
        if self.option is None:
            return [CheckedRule(self.rule(), is_printed=True)] * players, ()
        rules: list[CheckedRule | None] = []
        for seat, value in enumerate(given.get(self.option.name, self.usual[:players])):
            try:
                rules.append(CheckedRule(self.rule(value), is_printed=True))
            except ValueError as error:
                name = f"{self.option.name}[{seat}]"
                problems.add(cause_in(error, name), name, "bad_value")
        problems.report()
        return rules, tuple(given.items())


def printed_sheet(sheet: str | Sheet) -> PrintedSheet:
    """What the option ``sheet`` stands for. Any name but ``classic`` is a version's package."""
    if isinstance(sheet, Sheet):
        return PrintedSheet(sheet)
    return PrintedSheet() if sheet == "classic" else load(f"boardrules.qwixx.{sheet}:PRINTED")
