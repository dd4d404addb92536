"""``GameSpec``: all that the tools know of a game beyond its rules."""

import functools
from collections.abc import Callable, Iterable, Mapping, Sequence
from os import PathLike
from typing import Any, cast

import attrs

from boardrules.core.causes import Cause
from boardrules.core.errors import BoardRulesError
from boardrules.core.lazy import load
from boardrules.core.options import Option, plain_option
from boardrules.core.parts import Drawing, Events, Instructions, Numbering, Policy, Prompts, Targets
from boardrules.core.protocols import Rules
from boardrules.core.validation import Problems

_RESERVED = ("name", "players", "seed", "chance", "position")


def _part() -> Any:
    return attrs.field(default=None, kw_only=True, repr=False)


@attrs.frozen(eq=False)
class GameSpec:
    """A game as a value. ``rules`` is called with the options as keywords, and gives a ``Rules``.

    ``players`` is one of those keywords, unless there is only one size of table. Everything after
    ``rules`` is optional. A part that is read back as a property may be given as
    ``"package.module:attribute"``, and is then imported when it is first used.

    ``default_players`` is the size of table that is not asked for, ``reasons`` maps each code of
    the game's refusals to its message, and ``problems`` each cause of a refused set-up.
    ``revisions`` maps each earlier revision to what stands in for ``rules`` when a record of it is
    loaded. ``summary`` says in a few sentences how to play.
    ``translations`` is a folder of ``.po`` files, or the name of a package that has one called
    ``locales``. ``oversight`` is how often the bot ``"easy"`` overlooks the heuristic's move.
    ``played_for_score`` says that the highest score wins, so that the adapters pay it by default.
    """

    name: str
    title: str
    players: range
    rules: Callable[..., Rules] = attrs.field(repr=False)
    _heuristic: Callable[..., object] | str | None = _part()
    _expert: Callable[..., object] | str | None = _part()
    _drawing: Callable[..., str] | str | None = _part()
    _text: Callable[..., str] | str | None = _part()
    _instructions: Callable[..., Iterable[str]] | str | None = _part()
    _encoding: object = _part()
    _view_type: object = _part()
    _action_type: object = _part()
    _position_type: object = _part()
    _options: Sequence[Option] | None = _part()
    _events: object = _part()
    _prompts: object = _part()
    _targets: object = _part()
    _terms: Mapping[str, str] | str | None = _part()
    _solver: object = _part()
    fixed: tuple[Option, ...] = attrs.field(default=(), kw_only=True, repr=False)  # by a variant
    translations: PathLike[str] | str | None = _part()
    summary: str = attrs.field(default="", kw_only=True, repr=False)
    default_players: int | None = _part()
    oversight: float = attrs.field(default=0.2, kw_only=True, repr=False)
    played_for_score: bool = attrs.field(default=False, kw_only=True, repr=False)
    reasons: Mapping[str, str] = attrs.field(factory=dict, kw_only=True, repr=False)
    problems: Mapping[str, str] = attrs.field(factory=dict, kw_only=True, repr=False)
    revisions: Mapping[int, Callable[..., Rules]] = attrs.field(
        factory=dict, kw_only=True, repr=False
    )

    def __attrs_post_init__(self) -> None:
        problems, seats = Problems(), self.players
        for field in ("name", "title"):
            if not isinstance(text := getattr(self, field), str) or not text.strip():
                problems.must_be(field, Cause.NOT_TEXT, text)
        if not isinstance(seats, range) or not seats or seats.start < 1 or seats.step != 1:
            problems.must_be("players", Cause.NOT_TABLE_SIZES, seats)
        elif self.default_players not in (None, *seats):
            problems.integer(self.default_players, "default_players", seats[0], seats[-1])
        if not isinstance(self.oversight, int | float) or not 0 <= self.oversight <= 1:
            problems.must_be("oversight", Cause.NOT_A_SHARE, self.oversight)
        if not isinstance(self.played_for_score, bool):
            problems.must_be("played_for_score", Cause.NOT_A_FLAG, self.played_for_score)
        if not callable(self.rules):
            problems.must_be("rules", Cause.NOT_A_FUNCTION, self.rules)
        for option in problems.items(self._options or (), "options"):
            if not isinstance(option, Option) or option.name in _RESERVED:
                problems.must_be("options", Cause.NOT_OPTIONS, option, reserved=str(_RESERVED))
        problems.report()

    @property
    def options(self) -> tuple[Option, ...]:
        """Every option, ``players`` first. Undescribed ones follow from the default rules."""
        return self._all_options

    @property
    def heuristic(self) -> Policy | None:
        """The bot that plays under the name ``"heuristic"``, or ``None``."""
        return cast("Policy | None", self._loaded(self._heuristic))

    @property
    def expert(self) -> Policy | None:
        """The bot that plays under the name ``"expert"``, or ``None`` for the search ``"mcts"``."""
        return cast("Policy | None", self._loaded(self._expert))

    @property
    def drawing(self) -> Drawing | None:
        """The function that draws a view in SVG, or ``None``."""
        return cast("Drawing | None", self._loaded(self._drawing))

    @property
    def text(self) -> Drawing | None:
        """The function that writes a view for a terminal, or ``None``."""
        return cast("Drawing | None", self._loaded(self._text))

    @property
    def instructions(self) -> Instructions | None:
        """The function that gives ``how_to_play`` its sentences, or ``None`` for the summary."""
        return cast("Instructions | None", self._loaded(self._instructions))

    @property
    def encoding(self) -> Numbering | None:
        """What numbers the actions and observations for the adapters, or ``None``."""
        return cast("Numbering | None", self._loaded(self._encoding))

    @property
    def events(self) -> Events | None:
        """What tells and previews a move, or ``None``."""
        return cast("Events | None", self._loaded(self._events))

    @property
    def prompts(self) -> Prompts | None:
        """What says what a seat is asked, or ``None``."""
        return cast("Prompts | None", self._loaded(self._prompts))

    @property
    def targets(self) -> Targets | None:
        """What gives an action's clicks and its label, or ``None``."""
        return cast("Targets | None", self._loaded(self._targets))

    @property
    def terms(self) -> Mapping[str, str] | None:
        """The English words for values such as cards and endings, or ``None``."""
        return cast("Mapping[str, str] | None", self._loaded(self._terms))

    @property
    def solver(self) -> Any:
        """For a lone player: a module with ``solve(progress=)`` and ``Solution.load(path)``."""
        return self._loaded(self._solver)

    def part(self, name: str) -> Any:
        """A part as it was given, which for a reference imports nothing."""
        return getattr(self, f"_{name}")

    @property
    def view_type(self) -> object:
        """The type of a view, for its schema, or ``None``."""
        return self._loaded(self._view_type)

    @property
    def action_type(self) -> object:
        """The type of a seat's action, for its schema, or ``None``."""
        return self._loaded(self._action_type)

    @property
    def position_type(self) -> object:
        """The ``TypedDict`` of a position, for its schema, or ``None``."""
        return self._loaded(self._position_type)

    @functools.cached_property
    def _all_options(self) -> tuple[Option, ...]:
        seats, others = self.default_players, self._options
        if others is None:
            usual = _default_rules(self)
            seats = usual.players
            others = [plain_option(*pair) for pair in usual.options.items() if pair[0] != "players"]
        about = "The number of seats at the table"
        default = seats or self.players[0]
        return Option("players", int, default, "Players", about, range=self.players), *others

    def _loaded(self, part: object) -> Any:
        try:
            return load(part) if isinstance(part, str) else part
        except Exception as error:
            raise BoardRulesError(f"{self.name} cannot load {part!r}: {error!r}") from error


def _default_rules(spec: GameSpec) -> Rules:
    if spec.default_players is None:
        try:
            return spec.rules()
        except TypeError:  # `players` has no default
            pass
    return spec.rules(**keywords(spec, {"players": spec.default_players or spec.players[0]}))


def keywords(spec: GameSpec, options: dict[str, object]) -> dict[str, object]:
    """These options as ``spec.rules`` takes them."""
    if len(spec.players) > 1:
        return options
    return {name: value for name, value in options.items() if name != "players"}
