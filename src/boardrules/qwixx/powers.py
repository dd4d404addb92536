"""A character: a small record that switches on steps of the dice turn."""

from typing import Final

import attrs


@attrs.frozen
class Power:
    """What a seat may do beyond the classic rules."""

    name: str | None = None
    rerolls: bool = False
    flips: bool = False
    fills_gaps: bool = False
    second_colour: bool = False
    rescues: bool = False


NO_POWER: Final = Power()
