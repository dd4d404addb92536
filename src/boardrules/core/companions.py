"""Finding a game's drawing, encoding and heuristic, which its rules never import."""

import importlib
from collections.abc import Sequence
from types import ModuleType

from boardrules.core.protocols import Rules
from boardrules.core.validation import Problems
from boardrules.core.wording import seat_names


def companion(value: object, job: str) -> ModuleType | None:
    """The module ``job`` beside the one that defines ``value``; ``None`` for a user's game."""
    package = type(value).__module__.rpartition(".")[0]
    if not package.startswith("boardrules."):
        return None
    return importlib.import_module(f"{package}.{job}")


class BaseView:
    """Base class of the built-in views, whose ``str()`` is a readable board."""

    __slots__ = ()

    def __str__(self) -> str:
        drawing = companion(self, "drawing")
        return repr(self) if drawing is None else str(drawing.text(self))


def picture(rules: Rules, view: object, names: Sequence[str] | None) -> str:
    """The SVG of a view. A user's game is drawn as the text of its view."""
    from boardrules.core import svg  # only pictures need it

    labels = seat_names(rules.players)
    if names is not None:
        problems = Problems()
        labels = [str(name) for name in problems.items(names, "names", rules.players)]
        problems.report()
    drawing = companion(rules, "drawing")
    return svg.of_text(str(view), labels) if drawing is None else str(drawing.svg(view, labels))
