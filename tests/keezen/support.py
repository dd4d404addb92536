"""Positions in few words."""

from tests.support import after, table

H = ["h1", "h2", "h3", "h4"]


def at(pawns, hand, *moves, turn=0, **options):
    """The seat to move holds ``hand``, and each of the others a 9."""
    hands = [hand.split() if seat == turn else ["9"] for seat in range(len(pawns))]
    position = {"pawns": pawns, "hands": hands, "turn": turn}
    return after(table("keezen", players=len(pawns), position=position, **options), *moves)


def pawns_of(game):
    return [set(own) for own in game.view(None).pawns]


def dealt(*hands, **options):
    return table("keezen", *(f"*: draw {hand}" for hand in hands), players=len(hands), **options)
