"""``GameSpec``: all that the tools know of a game beyond its rules."""

import functools
from collections.abc import Callable, Iterable, Mapping, Sequence
from os import PathLike
from typing import Any, Generic, TypeVar, cast

import attrs

from boardrules.core.causes import Cause
from boardrules.core.errors import BoardRulesError
from boardrules.core.lazy import load
from boardrules.core.options import Option, plain_option
from boardrules.core.parts import Drawing, Events, Instructions, Numbering, Policy, Prompts, Targets
from boardrules.core.protocols import Rules
from boardrules.core.validation import Problems

_T = TypeVar("_T")

_RESERVED = ("name", "players", "seed", "chance", "position")


def _part() -> Any:
    return attrs.field(default=None, kw_only=True, repr=False)


class _Part(property, Generic[_T]):
    """Reads a part of a spec, importing it if it is a reference. A missing part is ``None``."""

    def __init__(self, about: str) -> None:
        self.__doc__ = about

    def __set_name__(self, owner: type, name: str) -> None:
        self._name = name

    def __get__(self, spec: Any, owner: type | None = None) -> _T | None:  # type: ignore[override]
        part: Any = self if spec is None else spec.part(self._name)
        try:
            return cast("_T | None", load(part) if isinstance(part, str) else part)
        except Exception as error:
            raise BoardRulesError(f"{spec.name} cannot load {part!r}: {error!r}") from error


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
    _move_kind: Callable[..., str] | str | None = _part()
    _solver: object = _part()
    # Of a variant: the game that it changes, and the options that it has fixed.
    base: "GameSpec | None" = _part()
    fixed: tuple[Option, ...] = attrs.field(default=(), kw_only=True, repr=False)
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

    heuristic = _Part[Policy]('The bot that plays under the name ``"heuristic"``.')
    expert = _Part[Policy]('The bot that plays under the name ``"expert"``.')
    drawing = _Part[Drawing]("The function that draws a view in SVG.")
    text = _Part[Drawing]("The function that writes a view for a terminal.")
    instructions = _Part[Instructions]("The function that gives ``how_to_play`` its sentences.")
    encoding = _Part[Numbering]("What numbers the actions and observations for the adapters.")
    events = _Part[Events]("What tells and previews a move.")
    prompts = _Part[Prompts]("What says what a seat is asked.")
    targets = _Part[Targets]("What gives an action's clicks and its label.")
    terms = _Part[Mapping[str, str]]("The English words for values such as cards and endings.")
    move_kind = _Part[Callable[..., str]]("The function that names the kind of a legal action.")
    solver = _Part[Any]("A module with ``solve`` and ``Solution.load``, for a lone player.")
    view_type = _Part[object]("The type of a view, for its schema.")
    action_type = _Part[object]("The type of a seat's action, for its schema.")
    position_type = _Part[object]("The ``TypedDict`` of a position, for its schema.")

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

    def part(self, name: str) -> Any:
        """A part as it was given, which for a reference imports nothing."""
        return getattr(self, f"_{name}")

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
