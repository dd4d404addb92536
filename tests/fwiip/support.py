"""Positions in few words."""

from tests.support import table


def at(hands, *moves, value=0, setter=None, turn=0, **options):
    """Hands written as '2 X | 7'. Eight or more of them play Méga."""
    held = [hand.split() for hand in hands.split("|")]
    position = {"hands": held, "value": value, "setter": setter, "turn": turn}
    name = "fwiip" if len(held) < 8 else "fwiip.mega"
    return table(name, *moves, players=len(held), position=position, **options)
