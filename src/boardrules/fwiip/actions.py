"""The actions of Fwiip, and their notation."""

import functools
import re
from typing import Final, TypeAlias

import attrs

from boardrules.core.referee import unreadable
from boardrules.core.values import CanonicalAction
from boardrules.kit.notation import several, tidy, whole, word

RULE_NAME: Final = r"[a-z][a-z0-9_]{0,39}"

_FACE: Final = r"(?:x ?)?[0-9]+"
_HINT: Final = "write a move like '5', '3+4', 'X5', '3+X4', 'X pass' or 'out'"


@attrs.frozen
class Face:
    """A card as it is played: its ``value``, and whether it is an X that stands for that."""

    value: int = attrs.field(converter=whole)
    is_x: bool = attrs.field(default=False, converter=bool)

    def __str__(self) -> str:
        return f"X{self.value}" if self.is_x else str(self.value)


def _in_order(faces: tuple[Face, ...]) -> tuple[Face, ...]:
    return several(faces, key=lambda face: (face.is_x, face.value))


def _name(name: str) -> str:
    return word(name)


@attrs.frozen
class Play(CanonicalAction):
    """Play one card, or a fusion of two: ``5``, ``3+X4``. A lone ``1`` is the reset."""

    faces: tuple[Face, ...] = attrs.field(converter=_in_order)

    def __str__(self) -> str:
        return "+".join(map(str, self.faces))


@attrs.frozen
class Pass(CanonicalAction):
    """Spend an X to let the turn go: ``X pass``."""

    def __str__(self) -> str:
        return "X pass"


@attrs.frozen
class UseRule(CanonicalAction):
    """Spend an X on the house rule with this name: ``X skip``."""

    name: str = attrs.field(converter=_name)

    def __str__(self) -> str:
        return f"X {self.name}"


@attrs.frozen
class Out(CanonicalAction):
    """Leave the round, when nothing else is possible: ``out``."""

    def __str__(self) -> str:
        return "out"


Action: TypeAlias = Play | Pass | UseRule | Out


@functools.lru_cache(maxsize=1 << 12)  # a server reads the same moves at every load
def parse(text: str) -> Action:
    """Any action of Fwiip."""
    line = tidy(text)
    if line == "out":
        return Out()
    if line == "x pass":
        return Pass()
    if re.fullmatch(f"x {RULE_NAME}", line):
        return UseRule(line[2:])
    if re.fullmatch(rf"{_FACE}([+ ]{_FACE})*", line):
        faces = (Face(int(part.lstrip("x ")), part[0] == "x") for part in re.findall(_FACE, line))
        return Play(tuple(faces))
    raise unreadable(text, _HINT)
