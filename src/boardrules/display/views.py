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
        from boardrules.display.pictures import plain_scene  # plain play does without it

        return str(load(self._text)(self, plain_scene(self)))

    def with_result(self, result: Result) -> Self:
        """This view once the game has ended with ``result``, which its state does not know of."""
        view: Any = self
        sealed = {"answered": (), "answer": None} if hasattr(view, "answered") else {}
        ended: Self = attrs.evolve(view, step="over", actors=(), result=result, **sealed)
        return ended

    def without_others_answers(self) -> Self:
        """This view before the other seats gave their sealed answers."""
        view: Any = self
        others = {*getattr(view, "answered", ())} - {view.seat}
        if not others:
            return self
        own = tuple(seat for seat in view.answered if seat not in others)
        before: Self = attrs.evolve(view, actors=(*sorted({*view.actors, *others}),), answered=own)
        return before
