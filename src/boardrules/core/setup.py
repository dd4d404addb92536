"""What a move leaves as it is: a match's rules, position, source of chance and tags."""

import contextlib
from collections.abc import Callable, Mapping
from typing import Any, Final, Literal, TypeAlias, cast

import attrs

from boardrules.core.causes import Cause
from boardrules.core.data import to_data
from boardrules.core.errors import BoardRulesError, InvalidSetup, Violation, setup_problem
from boardrules.core.options import Option, read_option
from boardrules.core.plugins import is_installed, spec_of
from boardrules.core.protocols import Rules, holds_unseen
from boardrules.core.seeds import Stream, key_from
from boardrules.core.spec import GameSpec, keywords
from boardrules.core.validation import (
    MAX_DEPTH,
    Problems,
    as_int,
    is_longer_than,
    is_null,
    plain,
    shown,
    suggesting,
    unknown_among,
)

ChanceMode: TypeAlias = Literal["auto", "manual"]
CHANCE_MODES: tuple[ChanceMode, ...] = ("auto", "manual")
MAX_TAG_BYTES: Final = 64 * 1024
MAX_PART_BYTES: Final = 256 * 1024  # of a position, of the options, and of any other field


@attrs.frozen
class Setup:
    """The secret key is left out of ``==``, so that a match equals its own loaded record."""

    rules: Rules
    position: object = attrs.field(hash=False)  # a copy in plain data, which is never handed out
    chance: ChanceMode
    stream: Stream | None = attrs.field(eq=False, repr=False)
    tags: str = "{}"  # as JSON, so that no caller can change them
    left: tuple[int, ...] = ()  # follows from the history, but changes too rarely to be copied

    def first_state(self) -> object:
        if self.position is None:
            return self.rules.start()
        from_position = getattr(self.rules, "from_position", None)
        if from_position is None:
            raise InvalidSetup([Cause.NO_POSITIONS(game=self.rules.name)])
        return from_position(plain(self.position, "position"))


class WithSpec:
    """Rules that were made from a ``GameSpec``, which they would not find by themselves."""

    def __init__(self, base: Rules, spec: GameSpec) -> None:
        self.inner, self.spec = base, spec

    def __getattr__(self, name: str) -> Any:
        if name.startswith("__") or name == "inner":  # as when it is unpickled
            raise AttributeError(name)
        if callable(member := getattr(self.inner, name)):  # the next call finds it at once
            setattr(self, name, member)
        return member

    def __reduce__(self) -> tuple[object, ...]:
        return WithSpec, (self.inner, self.spec)

    def __eq__(self, other: object) -> bool:
        return self.inner == (other.inner if type(other) is WithSpec else other)

    def __hash__(self) -> int:
        return hash(self.inner)

    def __repr__(self) -> str:
        return repr(self.inner)


def read_seed(seed: object, problems: Problems) -> int | None:
    """The seed as an int, or ``None`` where there is none."""
    if is_null(seed):
        return None
    number = as_int(seed)
    if number is None:
        problems.must_be("seed", Cause.NOT_A_NUMBER, seed)
    return number


def make_rules(
    spec: GameSpec, make: Callable[..., Rules], given: Mapping[str, object], problems: Problems
) -> Rules | None:
    """A game's rules with these options, or ``None`` after adding their ``problems``."""
    known = {option.name: option for option in spec.options}
    values = {name: option.default for name, option in known.items()}
    for name in unknown_among(given, [*known, *(option.name for option in spec.fixed)]):
        unknown = Cause.UNKNOWN_OPTION(game=spec.name, given=shown(name))
        problems.add(suggesting(unknown, name, known), name, "unknown_option")
    bad = set()
    for name in filter(given.__contains__, known):
        try:
            values[name] = read_option(known[name], given[name])
        except InvalidSetup as error:
            problems.take(error, name)
            bad.add(name)
    if "players" in bad and len(spec.players) > 1:  # how options go together depends on it
        return None
    try:
        rules = make(**keywords(spec, values))
    except InvalidSetup as error:
        # A bad option was replaced by its default, so complaints about that are left out.
        problems.found += [v for v in error.violations if v.details.get("field") not in bad]
        return None
    except (TypeError, ValueError) as error:
        problems.add(Cause.REFUSED_OPTIONS(game=spec.name, error=str(error)))
        return None
    for option in spec.fixed:
        if option.name in given:
            _check_fixed(rules, option, given[option.name], problems)
    if parts := getattr(rules, "own_parts", None):  # such as the words of a user's rule
        spec = attrs.evolve(spec, **parts)
    if not (rules.spec is spec if hasattr(rules, "spec") else is_installed(spec)):
        rules = cast(Rules, WithSpec(rules, spec))
    return None if bad else rules


def all_options(rules: Rules) -> dict[str, Any]:
    """Every option as a record holds it, also one that the rules leave out at its default."""
    spec, options = spec_of(rules), dict(rules.options)
    for option in (*spec.options[1:], *spec.fixed):
        with contextlib.suppress(BoardRulesError):  # a default such as a function is no data
            options.setdefault(option.name, to_data(option.default))
    return options


def _check_fixed(rules: Rules, option: Option, given: object, problems: Problems) -> None:
    value = to_data(rules.options.get(option.name, option.default))
    try:
        is_same = plain(given, option.name) == value
    except InvalidSetup:
        is_same = False
    if not is_same:
        fixed = Cause.FIXED_OPTION(game=rules.name, name=option.name, value=shown(value))
        problems.add(fixed, option.name, "bad_value")


def prepare(
    rules: Rules | None, problems: Problems, seed: object, chance: object, position: object
) -> tuple[Setup, object]:
    """A set-up and its first state. ``problems`` holds what was wrong with the options."""
    number = seed if type(seed) is int else read_seed(seed, problems)
    mode = problems.choice(chance, "chance", CHANCE_MODES)
    try:
        data = None if position is None or is_null(position) else read_position(position)
        if rules is not None:  # a position can only be judged against sound options
            setup = Setup(rules, data, mode, Stream(key_from(number)) if mode == "auto" else None)
            state = setup.first_state()
            if mode == "auto" and holds_unseen(rules, state):
                problems.add(Cause.UNSEEN_CARDS(), "position")
    except InvalidSetup as error:
        if position is None:
            raise
        problems.take(error, "position")
    problems.report()
    return setup, state


def read_position(position: object) -> object:
    """A copy in plain data; raises ``InvalidSetup`` for one that a record could not hold."""
    if is_longer_than(MAX_PART_BYTES, position):
        raise InvalidSetup([setup_problem(too_large("position"), "position")])
    return plain(position, "position")


def too_large(part: str, most: int = MAX_PART_BYTES) -> Violation:
    """What to say of a part of a record that is past its limit."""
    return Cause.TOO_LARGE(name=part, kilobytes=most >> 10)


def tags_as_json(tags: Mapping[str, object], players: int) -> str:
    """The tags as JSON; raises ``InvalidSetup`` for those that a record could not hold."""
    import json  # plain play does without it

    problems, data = Problems(), {}
    if is_longer_than(MAX_TAG_BYTES, tags):
        raise InvalidSetup([setup_problem(too_large("tags", MAX_TAG_BYTES), "tags")])
    for name in sorted(tags):
        try:
            data[name] = plain(tags[name], f"the tag {shown(name)}", MAX_DEPTH - 1)
        except InvalidSetup as error:
            problems.take(error, name)
    if data.get("names") is not None:
        for seat, given in enumerate(problems.items(data["names"], "names", players)):
            if not isinstance(given, str):
                not_text = Cause.NOT_TEXT(name=f"names[{seat}]", given=shown(given))
                problems.add(not_text, "names", "bad_value")
    text = json.dumps(data)
    if len(text) > MAX_TAG_BYTES:
        problems.add(too_large("tags", MAX_TAG_BYTES), "tags")
    problems.report()
    return text
