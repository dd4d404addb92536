"""From a view to its picture, by the game's drawing or by a plain one."""

from collections.abc import Sequence

from boardrules.core.plugins import spec_of
from boardrules.core.protocols import Rules
from boardrules.core.validation import Problems
from boardrules.display import svg
from boardrules.display.wording import seat_names


def picture(rules: Rules, view: object, names: Sequence[str] | None) -> str:
    """The SVG of a view. A game without a drawing is drawn as the text of its view."""
    labels = seat_names(rules.players)
    if names is not None:
        problems = Problems()
        labels = [str(name) for name in problems.items(names, "names", rules.players)]
        problems.report()
    drawing = spec_of(rules).drawing
    return svg.of_text(str(view), labels) if drawing is None else str(drawing(view, labels))
