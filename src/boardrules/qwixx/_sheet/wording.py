"""The codes that a version adds to those of its turn, with their English."""

from collections.abc import Iterable, Mapping
from typing import Any

import attrs

from boardrules.core.lazy import load
from boardrules.core.reasons import Reasons, messages_of


@attrs.frozen(eq=False)
class Wording:
    """``notes`` are those of prompts, ``targets`` what can be clicked, and ``actions`` moves."""

    reasons: tuple[type[Reasons], ...] = ()
    events: Mapping[str, str] = attrs.Factory(dict)
    prompts: Mapping[str, str] = attrs.Factory(dict)
    notes: Mapping[str, str] = attrs.Factory(dict)
    targets: Mapping[str, str] = attrs.Factory(dict)
    actions: Mapping[str, str] = attrs.Factory(dict)


class _Part:
    """A module that is loaded on use, with more entries in some of its tables."""

    def __init__(self, module: str, **more: list[Mapping[str, str]]) -> None:
        self._module, self._more = module, more

    def __getattr__(self, name: str) -> Any:
        if name.startswith("_"):  # as when it is unpickled
            raise AttributeError(name)
        if name not in self._more:
            return getattr(load(self._module), name)
        tables = [getattr(load(self._module), name, {}), *self._more[name]]
        return {code: text for table in tables for code, text in table.items()}


def told_by(package: str, wordings: Iterable[Wording]) -> dict[str, Any]:
    """The parts of a spec that tell a game: those of this turn's package, with these additions."""
    own = list(wordings)
    return {
        "reasons": messages_of(*(group for each in own for group in each.reasons)),
        "events": _Part(f"{package}.events", MESSAGES=[each.events for each in own]),
        "prompts": _Part(
            f"{package}.prompts",
            MESSAGES=[each.prompts for each in own],
            NOTES=[each.notes for each in own],
        ),
        "targets": _Part(
            f"{package}.targets",
            LABELS=[each.targets for each in own],
            MESSAGES=[each.actions for each in own],
        ),
    }
