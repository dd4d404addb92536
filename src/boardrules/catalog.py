"""The games by name, each imported on first use."""

import functools
import importlib
import inspect
import re
from collections.abc import Mapping
from types import MappingProxyType, ModuleType
from typing import Any, overload

import attrs

from boardrules.core.errors import InvalidSetup
from boardrules.core.match import Match, start
from boardrules.core.protocols import A, Rules, S, V
from boardrules.core.setup import ChanceMode
from boardrules.core.validation import Problems, shown, suggestion

NAMES = (
    "qwixx",
    "qwixx.deluxe",
    "qwixx.mixx_a",
    "qwixx.mixx_b",
    "qwixx.big_points",
    "qwixx.characters",
    "qwixx.cards",
    "qwixx.duel",
    "keezen",
    "qenj",
    "fwiip",
    "fwiip.mega",
)
_ALIASES = MappingProxyType({"qwixx.arc_en_ciel": "qwixx.mixx_a", "qwixx.bingo": "qwixx.mixx_b"})
_NOT_OPTIONS = ("seed", "chance", "position")


@attrs.frozen
class GameInfo:
    """One of the built-in games.

    ``options`` maps each option to its default; ``None`` means that it follows from the others.
    """

    name: str
    title: str
    players: range
    options: dict[str, Any] = attrs.field(hash=False)


def games() -> tuple[GameInfo, ...]:
    """Every built-in game.

    >>> games()[0]
    GameInfo(name='qwixx', title='Qwixx', players=range(1, 7), options={'players': 2, 'sheet': None})
    """  # noqa: E501
    return tuple(
        GameInfo(name, package(name).TITLE, package(name).PLAYERS, dict(defaults(name)))
        for name in NAMES
    )


def canonical_name(name: object) -> str:
    """The name under which a game is listed; raises ``InvalidSetup`` if there is none."""
    if not isinstance(name, str):
        raise InvalidSetup([f"a game is given by its name or its Rules, not {_as_rules(name)}"])
    if name in NAMES:
        return name
    key = re.sub(r"[- ]", "_", name.strip().lower())
    key = _ALIASES.get(key, key)
    if key not in NAMES:
        # A version is often asked for without its family.
        versions = [known for known in (*NAMES, *_ALIASES) if known.partition(".")[2] == key != ""]
        hint = suggestion(versions[0] if versions else key, (*NAMES, *_ALIASES))
        raise InvalidSetup([f"there is no game {shown(name)}; {hint}"])
    return key


def _as_rules(value: object) -> str:
    """``value`` for a message, with what it lacks if it seems to be meant as ``Rules``."""
    members = [name for name in vars(Rules) if not name.startswith("_")]
    missing = [name for name in members if not hasattr(value, name)]
    lacks = f", which lacks {', '.join(missing)}" if 0 < len(missing) < len(members) / 2 else ""
    return shown(value) + lacks


def is_rules(value: object) -> bool:
    """Whether ``value`` is an instance of ``Rules``, rather than a name, a class or a mistake."""
    return not isinstance(value, str | type) and isinstance(value, Rules)


@functools.cache
def package(name: str) -> ModuleType:
    """The package of the game with this canonical name."""
    return importlib.import_module(f"boardrules.{name}")


@functools.cache
def defaults(name: str) -> Mapping[str, object]:
    """The options of the game with this canonical name, each with its default."""
    parameters = inspect.signature(package(name).new).parameters.values()
    return {p.name: p.default for p in parameters if p.name not in _NOT_OPTIONS}


def start_named(
    name: object, options: Mapping[str, object], seed: object, chance: object, position: object
) -> Match:
    """A match of a built-in game."""
    name = canonical_name(name)
    known = defaults(name)
    unknown = [
        f"{name} has no option {shown(option)}; {suggestion(option, known)}"
        for option in options
        if option not in known
    ]
    if unknown:
        options = {option: value for option, value in options.items() if option in known}
    try:
        match: Match = package(name).new(seed=seed, chance=chance, position=position, **options)
    except InvalidSetup as error:
        raise InvalidSetup([*unknown, *error.problems]) from None
    if unknown:
        raise InvalidSetup(unknown)
    return match


@overload
def new(
    name: Rules[S, A, V],
    *,
    seed: int | None = None,
    chance: ChanceMode = "auto",
    position: Mapping[str, object] | None = None,
) -> Match[S, A, V]: ...
@overload
def new(
    name: str,
    *,
    seed: int | None = None,
    chance: ChanceMode = "auto",
    position: Mapping[str, object] | None = None,
    **options: object,
) -> Match: ...
def new(
    name: Any,
    *,
    seed: int | None = None,
    chance: ChanceMode = "auto",
    position: Mapping[str, object] | None = None,
    **options: object,
) -> Match:
    """Start a match of the game with this name, or of a ``Rules``.

    With ``chance="manual"`` the match waits for dice and cards to be entered. Raises
    ``InvalidSetup``. Each game's package has a ``new`` of its own, with typed options.

    >>> new("qwixx", players=3, seed=7).actors()
    (0, 1, 2)
    """
    if not is_rules(name):
        return start_named(name, options, seed, chance, position)
    problems = Problems()
    for option in options:
        problems.add(f"a Rules holds its own options, so {option!r} cannot be given with it")
    return start(name, problems, seed, chance, position)
