"""A user's program, written against release 0.3. Never edit it: it must keep working as it is."""

import boardrules
from boardrules import qwixx

COLOURS = ("red", "yellow", "green", "blue")


class Sevens(qwixx.SheetRule):
    """A 7 also crosses the next cell, and is worth a point. The note counts them."""

    name = "sevens"

    def offers(self, marks, turn):
        return [qwixx.Cross(colour, 7) for colour in COLOURS] if turn.white == 2 else []

    def after_cross(self, marks, cell, turn):
        if cell.number != 7:
            return marks
        following = marks.next_cell(marks.row_of(cell))
        return (marks if following is None else marks.cross(following)).noting(marks.note + 1)

    def points(self, marks):
        return marks.note


def no_yellow(view, action):
    return "Yellow is closed today." if str(action).startswith("yellow") else None


def doubled(view, scores):
    return [2 * score for score in scores]


def at_ten(view, scores):
    return max(scores) >= 10


RACE = boardrules.variant(
    "qwixx", "qwixx.race", title="Race", forbid=no_yellow, scores=doubled, ends=at_ten, penalty=3
)


def main():
    """What it prints."""
    game = boardrules.new("qwixx", rule=Sevens(), chance="manual")
    game = game.apply("roll w1 w1 r1 y1 g1 b1").apply("red 7", 0).apply("pass", 1)
    loaded = boardrules.from_json(game.to_json(), rules=game.rules)
    yield loaded.scores(), loaded.view(0).sheets[0].note, loaded.leave(1).result().reason

    race = boardrules.new(RACE, chance="manual").apply("roll w1 w1 r2 y1 g1 b1")
    yield race.check("yellow 2").code, str(race.check("yellow 2"))
    for move, seat in (("red 2", 0), ("pass", 1), ("red 3", 0)):
        race = race.apply(move, seat)
    yield race.scores(), race.stop().standings()
    race = race.apply("roll w2 w2 r1 y1 g1 b1").apply("red 4", 0).apply("pass", 1)
    race = boardrules.from_json(race.to_json(), game=RACE)
    yield race.scores(), race.result().winners, race.result().reason
