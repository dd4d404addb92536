"""The base of the built-in views."""

from typing import ClassVar

from boardrules.core.lazy import load


class BaseView:
    """A view whose ``str()`` is a readable board, written by the function that ``_text`` names."""

    __slots__ = ()

    _text: ClassVar[str]

    def __str__(self) -> str:
        return str(load(self._text)(self))
