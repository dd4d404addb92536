"""What stays the same throughout a match: its rules, position and source of chance."""

from collections.abc import Callable, Mapping
from typing import Literal, TypeAlias

import attrs

from boardrules.core.errors import InvalidSetup
from boardrules.core.protocols import Rules, holds_unseen
from boardrules.core.reasons import SharedReason
from boardrules.core.seeds import Stream, key_from
from boardrules.core.spec import GameSpec, keywords, known_options
from boardrules.core.validation import (
    Problems,
    as_int,
    is_null,
    plain,
    shown,
    suggestion,
    unknown_among,
)
from boardrules.kit.frozen import fast_step
from boardrules.kit.options import read_option

ChanceMode: TypeAlias = Literal["auto", "manual"]
CHANCE_MODES: tuple[ChanceMode, ...] = ("auto", "manual")


@attrs.frozen
class Setup:
    """Two set-ups are equal whatever their keys, as a match is to its own loaded record."""

    rules: Rules
    position: object = attrs.field(hash=False)  # a copy in plain data, which is never handed out
    chance: ChanceMode
    stream: Stream | None = attrs.field(eq=False, repr=False)
    tags: str = "{}"  # as JSON, which cannot change under us

    def first_state(self) -> object:
        if self.position is None:
            return self.rules.start()
        from_position = getattr(self.rules, "from_position", None)
        if from_position is None:
            raise InvalidSetup([f"{self.rules.name} cannot start from a position"])
        return from_position(plain(self.position, "position"))


_make_setup: Callable[..., Setup] = fast_step(Setup, tags="{}")


def read_seed(seed: object, problems: Problems) -> int | None:
    """The seed as an int, or ``None`` where there is none."""
    if is_null(seed):
        return None
    number = as_int(seed)
    if number is None:
        problems.must_be("seed", "a whole number", seed)
    return number


def make_rules(
    spec: GameSpec, make: Callable[..., Rules], given: Mapping[str, object], problems: Problems
) -> Rules | None:
    """A game's rules with these options, or ``None`` if they make none."""
    known = known_options(spec)
    values = {name: option.default for name, option in known.items()}
    for name in unknown_among(given, known):
        message = f"{spec.name} has no option {shown(name)}; {suggestion(name, known)}"
        problems.add(message, name, "unknown_option")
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
        # A bad option has its default here, and nobody has asked about that.
        problems.found += [v for v in error.violations if v.details.get("field") not in bad]
        return None
    except (TypeError, ValueError) as error:
        problems.add(f"{spec.name} refuses these options: {error}")
        return None
    return None if bad else rules


def prepare(
    rules: Rules | None, problems: Problems, seed: object, chance: object, position: object
) -> tuple[Setup, object]:
    """A set-up and its first state. ``problems`` holds what was wrong with the options."""
    number = seed if type(seed) is int else read_seed(seed, problems)
    mode = "auto" if chance is CHANCE_MODES[0] else problems.choice(chance, "chance", CHANCE_MODES)
    try:
        data = None if position is None or is_null(position) else plain(position, "position")
        if rules is not None:  # a position can only be judged against sound options
            setup = _make_setup(
                rules, data, mode, Stream(key_from(number)) if mode == "auto" else None
            )
            state = setup.first_state()
            if data is not None and mode == "auto" and holds_unseen(rules, state):
                problems.add(str(SharedReason.UNSEEN_NEEDS_MANUAL()), "position")
    except InvalidSetup as error:
        if position is None:
            raise
        problems.take(error, "position")
    problems.report()
    return setup, state
