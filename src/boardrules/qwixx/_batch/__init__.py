"""Many dice games at once. This module imports without NumPy; the others here need it."""

from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, Final, Unpack, get_args

from boardrules.core.errors import BoardRulesError, InvalidSetup
from boardrules.core.lazy import load
from boardrules.core.match import Match
from boardrules.core.protocols import Rules
from boardrules.core.setup import read_seed
from boardrules.core.starting import start_game
from boardrules.core.validation import Problems, as_int, shown
from boardrules.qwixx import SPEC, Action, Sheet, State, View
from boardrules.qwixx._sheet.causes import QwixxCause
from boardrules.qwixx._sheet.printed import PlainName
from boardrules.qwixx._sheet.version import HouseRules

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import ArrayLike, NDArray

_MOST_GAMES: Final = 10_000_000
_PRINTED: Final = get_args(PlainName)


class Batch:
    """Many games of Qwixx, stepped at once, in the numbers of ``Encoding``. Needs NumPy.

    ``sheet`` is a ``Sheet`` or the name of a printed one. ``keep_moves`` makes ``match`` work.
    It refuses any ``rule``.
    A batch changes in place, but no array that it has handed out ever does.
    Raises ``InvalidSetup``, listing every problem.
    """

    def __init__(
        self,
        games: int,
        *,
        players: int = 2,
        sheet: Sheet | PlainName | None = None,
        rule: None = None,
        seed: int | None = None,
        keep_moves: bool = False,
        **house_rules: Unpack[HouseRules],
    ) -> None:
        try:
            import numpy  # noqa: F401
        except ImportError as error:
            raise ImportError(
                f'Batch needs the extra numpy: pip install "boardrules[numpy]" ({error})'
            ) from error
        from boardrules.qwixx._batch.games import Games

        problems = Problems()
        problems.fields(house_rules, "Batch", optional=[*HouseRules.__annotations__])
        count = problems.integer(games, "games", 1, _MOST_GAMES)
        number, keep = read_seed(seed, problems), problems.flag(keep_moves, "keep_moves")
        spec = SPEC
        options: dict[str, object] = {"players": players, **house_rules}
        if isinstance(sheet, Sheet | Mapping):
            options["sheet"] = sheet
        elif isinstance(sheet, str) and sheet in _PRINTED:
            spec = SPEC if sheet == "classic" else load(f"boardrules.qwixx.{sheet}:SPEC")
        elif sheet is not None:
            problems.must_be("sheet", QwixxCause.NOT_A_BATCH_SHEET, sheet, sheets=[*_PRINTED])
        try:
            self._opening: Match[State, Action, View] = start_game(
                spec, options, None, "manual", None
            )
        except InvalidSetup as error:
            problems.found += error.violations
        if rule is not None:
            name = shown(getattr(rule, "name", rule))
            problems.add(QwixxCause.RULE_IN_BATCH(rule=name), "rule")
        problems.report()
        rules: Any = self._opening.rules
        if (rules.table.grid.sheet.faces, rules.table.grid.sheet.locking_cells) != (6, 1):
            raise InvalidSetup([QwixxCause.UNUSUAL_BATCH_SHEET()])
        self._games = Games(rules.table, count, rules.players, number, keep)

    def __len__(self) -> int:
        return self._games.count

    def __repr__(self) -> str:
        games = f"{len(self):,} games of {self.rules.name}"
        return f"<Batch of {games}, players={self.rules.players}: {self.done.sum():,} over>"

    @property
    def rules(self) -> Rules:
        """The rules of every game, as ``Encoding`` takes them."""
        return self._opening.rules

    @property
    def seat(self) -> NDArray[np.intp]:
        """The seat that each game asks; in a game that is over, the last to have rolled."""
        return _read_only(self._games.seat)

    @property
    def done(self) -> NDArray[np.bool_]:
        """Whether each game is over."""
        return _read_only(self._games.done)

    @property
    def mask(self) -> NDArray[np.bool_]:
        """A row per game: which numbers its ``seat`` may play. A game that is over has none."""
        return _read_only(self._games.mask())

    @property
    def scores(self) -> NDArray[np.int64]:
        """A row per game: the score of each seat so far, from seat 0 up."""
        return _read_only(self._games.scores())

    def observe(self) -> NDArray[np.float32]:
        """A row per game: what its ``seat`` sees."""
        from boardrules.qwixx._batch.observation import observe

        return observe(self._games)

    def step(self, numbers: ArrayLike) -> None:
        """Play a number in each game, and roll where dice are due.

        The numbers of games that are over are ignored. An illegal one raises ``IllegalAction``,
        which names its game, and then no game changes.
        """
        from boardrules.qwixx._batch.referee import checked

        self._games.step(checked(self._games, self._opening, numbers))

    def restart(self) -> None:
        """Start a new game in place of each that is over."""
        self._games.restart()

    def match(self, game: int) -> Match[State, Action, View]:
        """The game at this index as a match with hand-entered chance. Needs ``keep_moves``."""
        from boardrules.qwixx._batch.referee import replayed

        if not self._games.keeps:
            raise BoardRulesError("this batch keeps no moves; make it with keep_moves=True")
        index = as_int(game)
        if index is None or not 0 <= index < len(self):
            wanted = f"a whole number from 0 to {len(self) - 1}"
            raise BoardRulesError(f"game must be {wanted}, not {shown(game)}")
        return replayed(self._games, self._opening, index)


def _read_only(array: NDArray[Any]) -> NDArray[Any]:
    view = array.view()
    view.flags.writeable = False
    return view
