"""A game in numbers: one interface over the encoding in each game's spec."""

import contextlib
import itertools
from collections.abc import Iterable
from typing import Any

from boardrules.catalog import is_rules
from boardrules.core.errors import BoardRulesError
from boardrules.core.plugins import spec_of
from boardrules.core.protocols import Rules
from boardrules.core.referee import unreadable
from boardrules.core.validation import as_int, shown
from boardrules.kit.features import joined


class Encoding:
    """The fixed numbering of actions and the fixed-size observation of a game's rules.

    ``action_layout`` and ``observation_layout`` give each block's description and size, in order;
    ``actions`` and ``size`` are their totals. ``version`` changes if a layout ever does. No score
    lies outside ``score_range``.

    >>> import boardrules
    >>> game = boardrules.new("qwixx", seed=1)
    >>> encoding = Encoding(game.rules)
    >>> encoding.number(game.view(0), boardrules.qwixx.Pass())
    44
    >>> len(encoding.observe(game.view(0))) == encoding.size
    True
    """

    version: int
    action_layout: dict[str, int]
    observation_layout: dict[str, int]
    actions: int
    size: int
    score_range: tuple[float, float]

    def __init__(self, rules: Rules) -> None:
        module = spec_of(rules).encoding if is_rules(rules) else None
        if module is None:
            raise BoardRulesError(
                f"{shown(rules)} has no encoding; a game gives one in its GameSpec"
            )
        self._rules, self._module = rules, module
        self.version = module.VERSION
        self.action_layout = module.action_blocks(rules)
        blocks = module.observe(rules, rules.view(rules.start(), 0))
        self.observation_layout = {name: len(b) for name, b in blocks.items()}
        self.actions = sum(self.action_layout.values())
        self.size = sum(self.observation_layout.values())
        self.score_range = module.score_range(rules)
        firsts = itertools.accumulate(self.action_layout.values(), initial=0)
        self._first = dict(zip(self.action_layout, firsts, strict=False))

    def __reduce__(self) -> tuple[object, ...]:
        return Encoding, (self._rules,)

    def __deepcopy__(self, _: object) -> "Encoding":
        return self

    def number(self, view: object, action: object) -> int:
        """The number of a legal action, or of its notation, for the seat whose view this is."""
        meant = self._rules.parse(str(action))
        # The games number only what is legal; whatever else gets a number does not come back.
        with contextlib.suppress(ValueError, LookupError):
            (number,) = self.numbered(view, [meant])
            if self.action(view, number) == meant:
                return number
        raise BoardRulesError(f"'{meant}' has no number here, since it is not legal")

    def action(self, view: object, number: int) -> Any:
        """The action that a number stands for, legal or not; ``IllegalAction`` if there is none."""
        index = as_int(number)
        if index is None or not 0 <= index < self.actions:
            raise unreadable(number, f"an action's number is from 0 to {self.actions - 1}")
        block = [name for name, first in self._first.items() if first <= index][-1]
        notation = self._module.spell(self._rules, view, block, index - self._first[block])
        if notation is None:
            raise unreadable(index, f"it is in the block '{block}', but stands for nothing now")
        return self._rules.parse(notation)

    def observe(self, view: object) -> list[float]:
        """A view as ``size`` numbers from 0 to 1."""
        return list(itertools.chain(*self._module.observe(self._rules, view).values()))

    def numbered(self, view: object, actions: Iterable[object]) -> dict[int, Any]:
        """Actions that are known to be legal, by their numbers. They are not checked.

        :meta private:
        """
        found = {}
        for action in actions:
            block, index = self._module.locate(self._rules, view, action)
            found[self._first[block] + index] = action
        return found

    def observe_bytes(self, view: object) -> bytes:
        """An observation as a buffer of doubles, which NumPy reads much faster than a list.

        :meta private:
        """
        return joined(self._module.observe(self._rules, view).values()).tobytes()
