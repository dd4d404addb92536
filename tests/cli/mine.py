"""A game designer's module, which the tests copy to the folder that the command runs in."""

import attrs

from boardrules import qwixx, variant


class Sevens(qwixx.SheetRule):
    name = "sevens"

    def points(self, marks):
        return 10 * sum(marks.has(qwixx.Cross(colour, 7)) for colour in ("red", "yellow"))


class Pardon(qwixx.SheetRule):
    """A lock wipes out a penalty."""

    name = "pardon"

    def after_cross(self, marks, cell, turn):
        locks = cell.number == (12 if cell.colour in ("red", "yellow") else 2)
        return marks.with_penalties(marks.penalties - 1) if locks and marks.penalties else marks


def halve(passed):
    return attrs.evolve(passed, value=passed.value // 2, setter=passed.mover)


def two_crosses(players):
    return {"sheets": [{"marks": ["red 2", "blue 12"]}] * players}


SEVENS = Sevens()
RULES = qwixx.new(rule=SEVENS, players=3).rules
RACE = variant("qwixx", "qwixx.race", ends=lambda view, scores: max(scores) >= 20)
AHEAD = variant("qwixx", "qwixx.ahead", start=two_crosses)
LONG = variant("qwixx", "qwixx.long", penalties_to_end=5)
PARDON = variant("qwixx", "qwixx.pardon", rule=Pardon())
QUICK = variant(
    "keezen", "keezen.quick", start=lambda players: {"pawns": [[16 * n] for n in range(players)]}
)
TWO_HOME = variant(
    "keezen", "keezen.two", ends=lambda view, scores: [n for n, s in enumerate(scores) if s >= 2]
)
SEVEN_CARDS = variant("fwiip", "fwiip.seven", hand_size=7)
SINGLES = variant(
    "fwiip", "fwiip.singles", forbid=lambda view, action: "No." if "+" in str(action) else None
)
