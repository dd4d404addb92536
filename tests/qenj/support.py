"""Positions in few words."""

from tests.support import table

LAYOUT = "*: layout rg rgb bb rr ggb rb gg rbb rg"


def at(columns, *moves, south=0, turn=0, won=(0, 0), **options):
    """A board written as 'rg - b', where - is an empty column, as are all those left out."""
    given = [column.strip("-") for column in columns.split()]
    position = {
        "columns": given + [""] * (9 - len(given)),
        "south": south,
        "turn": turn,
        "won": won,
    }
    return table("qenj", *moves, position=position, **options)


def board(game):
    return " ".join(column or "-" for column in game.view(None).columns).rstrip(" -")
