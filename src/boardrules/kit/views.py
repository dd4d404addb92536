"""The base of the built-in views."""

from typing import Any, ClassVar, Self

import attrs

from boardrules.core.lazy import load
from boardrules.core.values import Result


class BaseView:
    """A view whose ``str()`` is a readable board, written by the function that ``_text`` names."""

    __slots__ = ()

    _text: ClassVar[str]

    def __str__(self) -> str:
        return text_of(self, load("boardrules.display.pictures:plain_scene")(self))

    def with_result(self, result: Result) -> Self:
        """This view of a game that has ended by a resignation, which its state knows nothing of."""
        view: Any = self
        sealed = {"answered": (), "answer": None} if hasattr(view, "answered") else {}
        ended: Self = attrs.evolve(view, step="over", actors=(), result=result, **sealed)
        return ended


def text_of(view: object, scene: object) -> str:
    """A built-in view in the words of a scene, and any other as its ``str()``."""
    return str(load(view._text)(view, scene) if isinstance(view, BaseView) else view)
