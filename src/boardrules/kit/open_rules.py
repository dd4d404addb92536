"""The part of ``Rules`` that is the same in every game without secrets."""

import dataclasses
from random import Random
from typing import Generic

import attrs

from boardrules.core.data import field_names
from boardrules.core.protocols import S


class OpenRules(Generic[S]):
    """A base for the rules of a game without secrets.

    It gives ``revision``, ``options``, ``view``, ``sample`` and ``redact``. Write the other members
    of ``Rules`` yourself. The type parameter is the state.
    """

    __slots__ = ()

    revision: int = 1

    @property
    def options(self) -> dict[str, object]:
        """The attrs or dataclass fields of these rules, other than ``name`` and ``revision``."""
        has_fields = attrs.has(type(self)) or dataclasses.is_dataclass(self)
        names = field_names(type(self)) if has_fields else ()
        return {name: getattr(self, name) for name in names if name not in ("name", "revision")}

    def view(self, state: S, seat: int | None, /) -> S:
        """Every seat sees the whole state."""
        return state

    def sample(self, view: S, rng: Random, /) -> S:
        """A view leaves nothing to guess."""
        return view

    def redact(self, state: S, action: object, seat: int, viewer: int | None, /) -> str:
        """Every log shows the whole move."""
        return str(action)
