"""A view of Qenj, as text and as a picture, with the north at the top."""

from typing import Final

from boardrules.display import parts
from boardrules.display.parts import called, status
from boardrules.display.pictures import Scene
from boardrules.display.svg import FAINT, INK, MUTED, SMALLEST, WHITE, Box, Canvas
from boardrules.qenj.columns import COLOURS, COLUMNS, FULL, MOST_LIFTED
from boardrules.qenj.view import View

_END: Final = 30  # the height of the place where pieces are put down
_PIECE: Final = 36


def _about(view: View, scene: Scene, seat: int) -> str:
    if view.directions[seat] > 0:
        return scene.say("won {pieces:d}, moves towards higher columns", pieces=view.won[seat])
    return scene.say("won {pieces:d}, moves towards lower columns", pieces=view.won[seat])


def _side(scene: Scene, side: str) -> str:
    return scene.term(side).capitalize()


def _choosing(view: View, scene: Scene) -> str:
    name, other = (called(scene, seat, view.seat) for seat in (0, 1))
    return scene.say("{name} chooses a side, and {other} takes the other", name=name, other=other)


def _taking(view: View, scene: Scene) -> list[str]:
    if view.full_column is None or scene.result:
        return []
    return [scene.say("Take a piece from column {column:d}", column=view.full_column)]


def text(view: View, scene: Scene) -> str:
    """The columns between the two seats."""
    north, south = _side(scene, "north"), _side(scene, "south")
    if view.south is None:
        south = f"{south}. {_choosing(view, scene)}"
    else:
        north, south = (
            f"{side}: {called(scene, seat, view.seat)}, {_about(view, scene, seat)}"
            for side, seat in ((north, 1 - view.south), (south, view.south))
        )
    levels = [
        "".join(f"{column[level : level + 1] or '.':>3}" for column in view.columns)
        for level in reversed(range(FULL))
    ]
    numbers = "".join(f"{number:>3}" for number in range(1, COLUMNS + 1))
    return "\n".join([status(scene), north, *levels, numbers, south, *_taking(view, scene)])


def svg(view: View, scene: Scene) -> str:
    """The columns between the two seats, each with a place at either end to put pieces down."""
    canvas, width = parts.canvas_for(scene, view.seat), parts.NARROW if scene.narrow else 504
    y = _draw_side(canvas, view, scene, "north", Box(0, 0, width, 0))
    step, height = width / COLUMNS, _PIECE * FULL + 8
    for index in range(COLUMNS):
        _draw_column(canvas, view, scene, index + 1, Box(step * index, y + _END, step, height))
    y = _draw_side(canvas, view, scene, "south", Box(0, y + height + 2 * _END + 24, width, 0))
    choosing = [_choosing(view, scene)] if view.south is None else []
    y = parts.notes(canvas, 0, y, width, [*choosing, *_taking(view, scene)])
    y = parts.last_move(canvas, scene, 0, y, width)
    y = parts.colour_key(canvas, scene, y, width, [*COLOURS.values()])
    return parts.framed(canvas, scene, view.seat, width, y)


def _draw_side(canvas: Canvas, view: View, scene: Scene, side: str, area: Box) -> float:
    if view.south is None:
        return parts.notes(canvas, 0, area.y, area.width, [_side(scene, side)])
    seat = view.south if side == "south" else 1 - view.south
    about = f"{_side(scene, side)}: {_about(view, scene, seat)}"
    panels, bottom = parts.seat_panels(canvas, scene, view.seat, {seat: about}, area)
    (x, y), way = parts.badge(panels[seat]), view.directions[seat]
    canvas.path(f"M{x - 9 * way} {y:.1f}h{18 * way}m{-7 * way} -7l{7 * way} 7l{-7 * way} 7", INK)
    return bottom


def _draw_column(canvas: Canvas, view: View, scene: Scene, number: int, box: Box) -> None:
    pieces, full, (x, middle) = view.columns[number - 1], number == view.full_column, box.middle
    south, lane = box.y + box.height, box.grown(-2)

    def level(place: float) -> float:
        return middle + _PIECE * ((len(pieces) + 1) / 2 - place)

    for side, top, way in (("north", box.y - _END, 1), ("south", south, -1)):
        end = Box(box.x, top, box.width, _END)
        with canvas.target(f"end:{number} {side}", end):
            canvas.box(end.grown(-2), WHITE, FAINT)
            canvas.path(
                f"M{x - 6:.1f} {end.middle[1] - 3 * way:.1f}l6 {6 * way}l6 {-6 * way}", MUTED
            )
    colours = [COLOURS[piece] for piece in pieces]
    held = (
        scene.say("from the south: {pieces:list}", pieces=colours) if pieces else scene.say("empty")
    )
    with canvas.target(None if full else f"column:{number}", box, state=held):
        parts.backdrop(canvas, lane, full)
        for place, piece in enumerate(pieces, 1):
            hit = Box.around(x, level(place), _PIECE)
            with canvas.target(
                f"piece:{place}" if full else None, hit, _PIECE / 2, scene.term(COLOURS[piece])
            ):
                canvas.piece(x, level(place), COLOURS[piece], 16)
        if view.step == "move" and view.seat in scene.actors:  # the order in which they are lifted
            for nth in range(1, min(len(pieces), MOST_LIFTED) + 1):
                y = level(nth if view.seat == view.south else len(pieces) + 1 - nth) - 10
                canvas.disc(x + 11, y, 7, WHITE, MUTED)
                canvas.label(x + 11, y, nth, SMALLEST)
    canvas.label(x, south + _END + 10, number, 13, MUTED)
    for lift in parts.happened(scene, "lifted"):
        if lift["end"] == number:
            highest = len(pieces) if lift["side"] == "north" else lift["count"]
            top = level(highest + 0.5)
            canvas.changed(Box(x - _PIECE / 2, top, _PIECE, _PIECE * lift["count"]), _PIECE / 2)
        elif lift["start"] == number:
            canvas.changed(Box.around(x, south + _END + 10, 20), 10)
    if any(won["column"] == number for won in parts.happened(scene, "piece_won")):
        canvas.changed(lane)
