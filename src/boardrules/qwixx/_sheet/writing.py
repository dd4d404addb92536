"""Sheets and dice as text, and the phrases about a turn, for every version."""

from collections.abc import Sequence
from itertools import groupby

from boardrules.display.parts import called, score_of, spaced
from boardrules.display.pictures import Scene
from boardrules.qwixx._sheet.actions import Die
from boardrules.qwixx._sheet.rule import ExtraView
from boardrules.qwixx._sheet.view import RowView, SheetView


def legend(scene: Scene) -> str:
    """What the marks in the text of a sheet mean."""
    return scene.say("[5] crossed, (5) not yet, -- skipped")


def turn_notes(scene: Scene, active: int, step: str, answer: object = None) -> list[str]:
    """Whose turn it is, how far it has come, and what the viewer has chosen in it."""
    if scene.result:
        return []
    notes = [
        scene.say("{seat:seat} is active", seat=active),
        scene.say("next: {step:term}", step=step),
    ]
    return notes if answer is None else [*notes, scene.say("you chose {move:term}", move=answer)]


def dice_text(scene: Scene, dice: Sequence[Die]) -> str:
    """The dice as they are typed."""
    return scene.say("dice {dice}", dice=spaced(dice))


def sheet_text(scene: Scene, sheet: SheetView, seat: int, viewer: int | None) -> list[str]:
    """A sheet as lines of text."""
    name = called(scene, seat, viewer)
    if sheet.character is not None:
        name = scene.say("{name} as {character:term}", name=name, character=sheet.character)
    heading = scene.say(
        "{name}: score {score:d}, penalties {penalties:d}",
        name=name,
        score=score_of(scene, seat, sheet.score),
        penalties=sheet.penalties,
    )
    titles = [scene.term(row.padlock or row.cells[0].colour) for row in sheet.rows]
    width = max(10, *map(len, titles))
    rows = zip(titles, sheet.rows, strict=True)
    return [
        heading,
        *(f"  {title:<{width}}{_row_text(scene, row)}" for title, row in rows),
        *(
            f"  {scene.term(kind)}: {' '.join(map(_extra_text, extras))}"
            for kind, extras in groupby(sheet.extras, lambda extra: extra.kind)
        ),
    ]


def _extra_text(extra: ExtraView) -> str:
    cells = "-".join([cell[0] + cell.split()[1] for cell in extra.cells])
    name = cells or (extra.colour or "")[:1] or "/".join(map(str, extra.numbers))
    return {"crossed": f"[{name}]", "skipped": "--"}.get(extra.status, name)


def _row_text(scene: Scene, row: RowView) -> str:
    mixed = len({cell.colour for cell in row.cells}) > 1
    cells = ""
    for cell in row.cells:
        name = f"{cell.colour[0] if mixed else ''}{cell.number}"
        shown = {"crossed": f"[{name}]", "waiting": f"({name})", "skipped": "-- "}
        cells += shown.get(cell.status, f"{name} ").rjust(5)
    if row.padlock is None:
        return cells
    lock = scene.say("padlock") if row.padlock_crossed else scene.say("locked") * row.locked
    return f"{cells} {row.score:>4} {lock}".rstrip()
