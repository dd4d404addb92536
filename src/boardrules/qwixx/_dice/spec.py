"""What the tools know of a version that plays the dice turn."""

from collections.abc import Callable, Sequence
from typing import Final

from boardrules.core.reasons import Reasons
from boardrules.core.spec import GameSpec
from boardrules.kit.options import Option
from boardrules.qwixx._dice.plain import rules_on
from boardrules.qwixx._dice.rules import DiceRules
from boardrules.qwixx._dice.view import View
from boardrules.qwixx._sheet.actions import Action, Bonus
from boardrules.qwixx._sheet.layout import Layout
from boardrules.qwixx._sheet.options import HOUSE_RULES, at_home, blank_sheets
from boardrules.qwixx._sheet.reasons import Reason
from boardrules.qwixx._sheet.wording import Wording, told_by

CLASSIC_SUMMARY: Final = (
    "Cross numbers in the rows, from left to right; a skipped number is lost. Everyone may "
    "cross the sum of the white dice. The player who rolled may then add a white die to a "
    "coloured one, and takes a penalty for crossing nothing. A row's last number needs five"
    " crosses before it, and locks the row. Two locked rows or four penalties end the game."
    " The more crosses in a row, the more each one scores."
)


def dice_spec(
    name: str,
    title: str,
    rules: Callable[..., DiceRules],
    wordings: Sequence[Wording],
    summary: str = CLASSIC_SUMMARY,
    options: Sequence[Option] = (),
    action_type: object = Action,
    solver: str | None = None,
) -> GameSpec:
    """The spec of a version whose ``rules`` take these options, and the house rules."""
    return GameSpec(
        name,
        title,
        range(1, 7),
        rules,
        default_players=2,
        options=(*options, *HOUSE_RULES),
        heuristic="boardrules.qwixx._dice.heuristic:choose",
        drawing="boardrules.qwixx._dice.drawing:svg",
        encoding="boardrules.qwixx._dice.encoding",
        terms="boardrules.qwixx._sheet.terms:TERMS",
        translations="boardrules.qwixx",
        _solver=solver,
        summary=summary,
        view_type=View,
        action_type=action_type,
        position_type="boardrules.qwixx._dice.position:Position",
        **told_by("boardrules.qwixx._dice", wordings),
    )


class Printed:
    """A version that differs from the classic game in its sheet alone. Called, it makes rules."""

    def __init__(
        self,
        name: str,
        title: str,
        layout: Layout,
        summary: str = CLASSIC_SUMMARY,
        reasons: tuple[type[Reasons], ...] = (Reason,),
    ) -> None:
        self.layout, twist = layout, layout.twist
        options = [twist.option] if twist.option else []
        actions = Action | Bonus if twist.answers("asks") else Action
        self.spec = dice_spec(
            name, title, self, (Wording(reasons), twist.wording), summary, options, actions
        )

    def __call__(
        self, *, players: int, penalty: int, locks_to_end: int, **printed: object
    ) -> DiceRules:
        grid, changed = at_home(self.layout, penalty=penalty, locks_to_end=locks_to_end)
        blanks, given = blank_sheets(grid, players, **printed)
        return rules_on(grid)(
            self.spec, self.spec.name, grid, players, given + changed, blanks=blanks
        )
