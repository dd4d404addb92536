"""Every game passes check_rules, at every table size and with every option."""

import pytest

import boardrules
from boardrules.testing import check_rules
from tests.support import KINDS

CAST = ["double-dutch", "tina-turner", "magic-mike", "chris-cross", "miss-take"]
SLOW = [pytest.mark.slow]
TABLES = [
    pytest.param(
        game.name,
        {"players": players},
        marks=[] if game.name in KINDS and players == game.options["players"] else SLOW,
    )
    for game in boardrules.games()
    for players in game.players
    if (game.name, players) != ("qwixx.characters", 6)
    # The versions with dice share one turn, which the classic game tries at every size.
    if players in (1, 2, 5) or game.name in KINDS or game.players != range(1, 7)
]
OPTIONS = [
    ("qwixx.characters", {"players": 6, "characters": [*CAST, None]}),
    *(("qwixx.characters", {"players": 5, "sheet": s}) for s in ("mixx_a", "mixx_b", "big_points")),
    ("qwixx.cards", {"jokers": True}),
    ("qwixx.cards", {"refill": "after"}),
    ("qwixx.cards", {"players": 6, "jokers": True, "refill": "after"}),
    ("keezen", {"teams": False}),
    ("keezen", {"swap": False, "jokers": 0, "king_moves": False}),
    ("keezen", {"players": 2, "jokers": 6, "jack_from_start": True}),
    ("keezen", {"players": 3, "quick_return": True}),
    ("keezen", {"players": 6, "teams": False}),
    ("keezen", {"first": 3, "lead": "every_deal", "deals": (7, 1, 5), "land_on": "not_team"}),
    ("keezen", {"players": 2, "land_on": "not_own", "must_play": False, "quick_return": True}),
    ("keezen", {"jack_with_partner": False, "deals": (2,)}),
    ("keezen", {"players": 3, "cards": {"8": ["swap", "back 3", "push 8"], "9": ["split 9"]}}),
    ("qenj", {"arrows": "opposed"}),
    ("qenj", {"heights": (2,) * 9, "draw_after": 3}),
    ("qenj", {"heights": (4, 4, 4, 4, 4, 4, 1, 1, 1)}),
    ("fwiip", {"players": 4, "reward": False, "rounds": 3}),
    ("fwiip", {"players": 5, "house_rules": ["skip", "reverse"], "rounds": 2}),
    ("fwiip", {"players": 4, "deck": {"2": 12, "7": 11, "X": 1}}),
    *(("fwiip.mega", {"players": players, "teams": True}) for players in (10, 12, 14)),
]


@pytest.mark.parametrize(
    ("name", "options"), [*TABLES, *(pytest.param(*each, marks=SLOW) for each in OPTIONS)], ids=str
)
def test_check_rules(name, options):
    check_rules(name, games=1, **options)  # raises at the first fault


@pytest.mark.parametrize("name", [game.name for game in boardrules.games()])
def test_a_state_prints_alike_in_every_process(name):
    assert " at 0x" not in repr(boardrules.new(name, seed=1).state)  # OpenSpiel compares the texts
