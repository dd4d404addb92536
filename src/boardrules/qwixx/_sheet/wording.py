"""The codes that a version adds to those of its turn, with their English."""

from collections.abc import Iterable, Mapping
from typing import Any, Final

import attrs

from boardrules.core.lazy import load
from boardrules.core.reasons import message, messages_of
from boardrules.qwixx._sheet.reasons import ChoiceReason, OfferReason
from boardrules.qwixx._sheet.rule import RuleDisplay


@attrs.frozen(eq=False, kw_only=True)
class Wording:
    """Messages by their codes. ``labels`` are those of clicks, and ``actions`` those of moves."""

    reasons: Mapping[str, str] = attrs.Factory(dict)
    events: Mapping[str, str] = attrs.Factory(dict)
    prompts: Mapping[str, str] = attrs.Factory(dict)
    refusals: Mapping[str, str] = attrs.Factory(dict)  # of clicks
    notes: Mapping[str, str] = attrs.Factory(dict)
    labels: Mapping[str, str] = attrs.Factory(dict)
    actions: Mapping[str, str] = attrs.Factory(dict)


# What the turn itself says when a rule uses one of these means.
OFFERS: Final = Wording(
    reasons=messages_of(OfferReason), notes={"offered": "The rule {rule} also offers {offered:or}."}
)
NEXT_CELLS: Final = Wording(
    events={
        "lapsed": "{seat:seat} loses a bonus cross: the next cell of the {row:term} row is not open"
    }
)
SECOND_CROSSES: Final = Wording(
    events={
        "crossed/again": message("{seat:seat} crosses {cell:term} once more", again=bool),
        "crossed_twice": "{seat:seat} has crossed {cell:term} twice",
    }
)
ROW_CHOICE: Final = Wording(
    reasons=messages_of(ChoiceReason),
    events={"row_chosen": "{seat:seat} takes the bonus in the {row:term} row"},
    prompts={"bonus": RuleDisplay.choice},
    labels={"bonus": "Take the bonus in the {row:term} row"},
    actions={"bonus": "Take the bonus in the {row:term} row"},
)
WIPING: Final = Wording(events={"penalty_wiped": "{seat:seat} wipes out a penalty"})
ANY_RULE: Final = (OFFERS, NEXT_CELLS, SECOND_CROSSES, ROW_CHOICE, WIPING)


def asking(text: str) -> str:
    """The message of a prompt that has the details ``cost`` and ``notes``, about passing."""
    return message(text, cost=int, notes=list[str])


def wording_of(display: RuleDisplay) -> Wording:
    """A rule's own messages."""
    prompts = {} if display.choice == RuleDisplay.choice else {"bonus": display.choice}
    return Wording(
        reasons=dict(display.reasons),
        events={code: _with_seat(text) for code, text in display.events.items()},
        notes=dict(display.notes),
        prompts=prompts,
    )


def _with_seat(text: str) -> str:
    """Every event of a rule has the detail ``seat``, whether or not its message shows it."""
    plural, by = getattr(text, "plural", None), getattr(text, "by", None)
    return message(text, plural, by=by, **{"seat": int, **getattr(text, "extra", {})})


class _Extended:
    """A part of a spec that is imported on first use, with more entries in some of its tables."""

    def __init__(self, reference: str, **more: list[Mapping[str, str]]) -> None:
        self._reference, self._more = reference, more

    def __getattr__(self, name: str) -> Any:
        if name.startswith("_"):  # as when it is unpickled
            raise AttributeError(name)
        value = getattr(load(self._reference), name)
        if name not in self._more:
            return value
        return {code: text for table in (value, *self._more[name]) for code, text in table.items()}


def ui_parts(module: str, wordings: Iterable[Wording]) -> dict[str, Any]:
    """A spec's ``reasons``, and the parts of this ``ui`` module with these further messages."""
    own = list(wordings)
    return {
        "reasons": {code: text for each in own for code, text in each.reasons.items()},
        "events": _Extended(f"{module}:EVENTS", MESSAGES=[each.events for each in own]),
        "prompts": _Extended(
            f"{module}:PROMPTS",
            MESSAGES=[each.prompts for each in own],
            NOTES=[each.notes for each in own],
        ),
        "targets": _Extended(
            f"{module}:TARGETS",
            REFUSALS=[each.refusals for each in own],
            LABELS=[each.labels for each in own],
            MESSAGES=[each.actions for each in own],
        ),
    }
