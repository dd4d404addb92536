"""What stays the same throughout a match: its rules, position and source of chance."""

import json
from typing import Literal, TypeAlias

import attrs

from boardrules.core.errors import InvalidSetup
from boardrules.core.protocols import Rules
from boardrules.core.seeds import Stream, key_from
from boardrules.core.validation import Problems, as_int, plain
from boardrules.core.values import fast_constructor

ChanceMode: TypeAlias = Literal["auto", "manual"]
CHANCE_MODES: tuple[ChanceMode, ...] = ("auto", "manual")


@attrs.frozen
class Setup:
    """Two set-ups are equal whatever their keys, as a match is to its own loaded record."""

    rules: Rules
    position: str | None  # as JSON, which cannot change under us
    chance: ChanceMode
    stream: Stream | None = attrs.field(eq=False, repr=False)

    def first_state(self) -> object:
        if self.position is None:
            return self.rules.start()
        from_position = getattr(self.rules, "from_position", None)
        if from_position is None:
            raise InvalidSetup([f"{self.rules.name} cannot start from a position"])
        return from_position(json.loads(self.position))


_make_setup = fast_constructor(Setup)


def read_seed(seed: object, problems: Problems) -> int | None:
    """The seed as an int, or ``None`` where there is none."""
    if seed is None:
        return None
    number = as_int(seed)
    if number is None:
        problems.must_be("seed", "a whole number", seed)
    return number


def prepare(
    rules: Rules, problems: Problems, seed: object, chance: object, position: object
) -> tuple[Setup, object]:
    """A set-up and its first state. ``problems`` holds what was wrong with the options."""
    # A position can only be judged against sound options.
    options_are_sound = not problems.found
    number = read_seed(seed, problems)
    mode = problems.choice(chance, "chance", CHANCE_MODES)
    stream = Stream(key_from(number)) if mode == "auto" else None
    try:
        text = None if position is None else json.dumps(plain(position, "position"), sort_keys=True)
        setup = _make_setup(rules, text, mode, stream)
        state = setup.first_state() if options_are_sound else None
    except InvalidSetup as error:
        raise InvalidSetup([*problems.found, *error.problems]) from None
    problems.report()
    return setup, state
