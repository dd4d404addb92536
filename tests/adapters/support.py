"""Wrapped rules, and pairs of games that differ only in what one seat may not know."""

import attrs


@attrs.frozen
class Doubled:
    """Rules that wrap others, and double their scores."""

    inner: object

    def scores(self, state):
        return tuple(2 * score for score in self.inner.scores(state))

    def __getattr__(self, name):
        return getattr(object.__getattribute__(self, "inner"), name)


ROLL = "*: roll w1 w4 r2 y5 g3 b6"


def draws(*hands):
    return [f"*: draw {hand}" for hand in hands]


def cards(hand, colour):
    return draws("r2 r4 r6 g9", hand, f"{colour}10", f"{colour}11", "y4", "y5", "y6")


def keezen(hand, gift):
    dealt = draws("A 2 3 5 6", hand, "2 7 7 9 Q", "3 3 9 9 10")
    return [*dealt, "0: give 2", f"1: give {gift}", "2: give 2", "3: give 3"]


def fwiip(hand):
    dealt = draws("1 1 2 2 3 X", "5 5 6 6 7 7", hand, "1 3 4 5 6 7")
    return [*dealt, "0: 2", "1: 7+7", "2: out"]


# A game, its options, the seat that cannot tell, one that can, and the two ways that it went.
SECRETS = [
    ("qwixx", {}, 1, 0, [ROLL, "0: red 5"], [ROLL, "0: pass"]),
    ("qwixx.cards", {}, 0, 1, cards("b2 b3 b4 b5", "g"), cards("r5 y2 g3 g4", "b")),
    ("keezen", {}, 0, 1, keezen("4 5 6 8 8", "8"), keezen("J J Q K K", "J")),
    ("keezen", {}, 2, 1, keezen("4 5 6 8 8", "8")[:6], keezen("4 5 6 8 8", "4")[:6]),
    ("fwiip", {"players": 4}, 0, 1, fwiip("2 2 3 3 4 4"), fwiip("2 3 4 5 6 7")),
]
