"""The base of the built-in views."""

from typing import ClassVar

from boardrules.core.lazy import load


class BaseView:
    """A view whose ``str()`` is a readable board, written by the function that ``_text`` names."""

    __slots__ = ()

    _text: ClassVar[str]

    def __str__(self) -> str:
        return text_of(self, load("boardrules.display.pictures:plain_scene")(self))


def text_of(view: object, scene: object) -> str:
    """A built-in view in the words of a scene, and any other as its ``str()``."""
    return str(load(view._text)(view, scene) if isinstance(view, BaseView) else view)
