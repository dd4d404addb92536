import pytest
from hypothesis import given
from hypothesis import strategies as st

import boardrules
from examples.pig import Pig
from tests.support import EVERY_INFO, GAMES, problems, table


def test_the_games_in_their_order_and_their_players():
    listing = {game.name: (game.players[0], game.players[-1]) for game in boardrules.games()}
    versions = ["", ".deluxe", ".mixx_a", ".mixx_b", ".big_points", ".characters", ".cards"]
    later = [
        "longo",
        "bonus_a",
        "bonus_b",
        "connected_a",
        "connected_b",
        "double_a",
        "x_change",
        "double_b",
    ]
    expected = {
        **{f"qwixx{version}": (1, 6) for version in versions},
        "qwixx.duel": (2, 2),
        "keezen": (2, 8),
        "qenj": (2, 2),
        "fwiip": (2, 7),
        "fwiip.mega": (8, 14),
        **{f"qwixx.{version}": (1, 6) for version in later},
    }
    assert [*listing.items()] == [*expected.items()]
    (cards,) = (game for game in boardrules.games() if game.name == "qwixx.cards")
    assert cards.title == "Qwixx, the card game"
    assert cards.options == {
        "players": 2,
        "jokers": False,
        "refill": "at_once",
        "penalty": 5,
        "locks_to_end": 2,
        "penalties_to_end": 4,
        "first": 0,
    }


@pytest.mark.parametrize("game", boardrules.games(), ids=GAMES)
def test_every_game_takes_players_seed_chance_and_position(game):
    low, high = game.players[0], game.players[-1]
    wanted = low if low == high else f"a whole number from {low} to {high}"
    for bad in (low - 1, high + 1, True, 2.0, "2", None):
        assert problems(game.name, players=bad) == [f"players must be {wanted}, not {bad!r}"]
    assert boardrules.new(game.name, **game.options, seed=1) == boardrules.new(game.name, seed=1)
    assert boardrules.new(game.name).actors() != (boardrules.CHANCE,)
    assert table(game.name).actors() == (boardrules.CHANCE,)
    assert len(problems(game.name, position=7)) == 1


@pytest.mark.parametrize(
    ("given", "name"),
    [
        (" QWIXX ", "qwixx"),
        ("Qwixx.Big Points", "qwixx.big_points"),
        ("qwixx.mixx-b", "qwixx.mixx_b"),
        ("qwixx.arc-en-ciel", "qwixx.mixx_a"),
        ("qwixx.bingo", "qwixx.mixx_b"),
    ],
)
def test_names_and_aliases(given, name):
    assert boardrules.new(given).rules.name == name


def test_an_unknown_name_gets_the_nearest_one():
    assert problems("Kezen") == ["there is no game 'Kezen'; did you mean 'keezen'?"]
    assert problems("duel") == ["there is no game 'duel'; did you mean 'qwixx.duel'?"]
    assert problems("")[0].startswith("there is no game ''; choose from qwixx, qwixx.deluxe, ")
    assert problems("chess")[0].endswith("double_b, qwixx.pad, qwixx.arc_en_ciel and qwixx.bingo")
    assert problems(7) == ["a game is given by its name or its Rules, not 7"]


def test_every_problem_is_listed():
    assert problems("qwixx.cards", JOKER=1, players=9, refill="late", seed=1.5, chance=None) == [
        "qwixx.cards has no option 'JOKER'; did you mean 'jokers'?",
        "players must be a whole number from 1 to 6, not 9",
        "refill must be 'at_once' or 'after', not 'late'",
        "seed must be a whole number, not 1.5",
        "chance must be 'auto' or 'manual', not None",
    ]
    assert problems("qwixx", colour=1) == [
        "qwixx has no option 'colour'; choose from players, sheet, rule, penalty, "
        "locks_to_end, penalties_to_end and first"
    ]
    assert problems("qwixx", seed=True, position={"active": 2}) == [
        "seed must be a whole number, not True",
        "active must be a whole number from 0 to 1, not 2",
    ]
    assert len(problems("qwixx", player=3, seed="x", position={"active": 2})) == 3


def test_a_position_is_not_judged_against_bad_options():
    assert len(problems("qwixx", players=7, position={"sheets": [{}] * 7})) == 1


def test_a_match_starts_from_rules_too():
    rules = table("qwixx", players=3).rules
    assert boardrules.new(rules, seed=5) == boardrules.new("qwixx", players=3, seed=5)
    assert boardrules.new(rules, chance="manual", position={"active": 2}).view(0).active == 2
    assert problems(rules, players=2) == [
        "a Rules holds its own options, so 'players' cannot be given with it"
    ]
    assert "given by its name or its Rules" in problems(type(rules))[0]


def test_rules_that_lack_a_member_are_told_which():
    members = {name: 1 for name in vars(boardrules.Rules) if not name.startswith("_")}
    del members["sample"], members["redact"]
    assert problems(type("Mine", (), members)())[0].endswith(", which lacks sample, redact")


def test_a_position_must_be_plain_data():
    deep = []
    for _ in range(15):
        deep = [deep]
    assert problems("qwixx", position={"sheets": deep}) == ["position is nested too deeply"]
    assert "nested" not in str(problems("qwixx", position={"sheets": deep[0]}))
    for bad in ({1}, float("inf"), {1: 2}, 2**64):
        assert problems("qwixx", position={"active": [bad]}) == [
            f"position holds {bad!r}, which is not plain JSON data"
        ]
    for wrong in (1.0, 2**64 - 1, True, None):
        assert problems("qwixx", position={"active": wrong}) == [
            f"active must be a whole number from 0 to 1, not {wrong!r}"
        ]
    assert problems(Pig(), position={}) == ["pig cannot start from a position"]


def test_a_match_keeps_its_own_copy_of_the_position():
    position = {"sheets": ({"marks": ["red 2"]}, {}), "active": 1}
    game = table("qwixx", position=position)
    position["sheets"][0]["marks"].append("red 3")
    assert game == table("qwixx", position={"active": 1, "sheets": [{"marks": ["red 2"]}, {}]})


def test_a_package_has_no_other_attributes():
    with pytest.raises(AttributeError, match=r"^module 'boardrules' has no attribute 'chess'$"):
        _ = boardrules.chess
    assert boardrules.qwixx.__getattr__("duel").__name__ == "boardrules.qwixx.duel"
    assert boardrules.simulate.__name__ == "simulate"


KEYS = "sheets marks penalties active pawns hands turn columns south won value setter rows cells"
JUNK = st.recursive(
    st.none()
    | st.booleans()
    | st.integers(-1, 5)
    | st.floats()
    | st.text(max_size=3)
    | st.sampled_from(["red 5", "red 12", "h1", "7", "X", "rg", "skip"]),
    lambda inner: (
        st.lists(inner, max_size=4) | st.dictionaries(st.sampled_from(KEYS.split()), inner)
    ),
    max_leaves=12,
)


@pytest.mark.parametrize("game", EVERY_INFO, ids=GAMES)
@given(data=st.data())
def test_any_option_or_position_starts_a_game_or_is_an_invalid_setup(game, data):
    options = data.draw(
        st.dictionaries(st.sampled_from([*game.options, "position"]), JUNK, max_size=2)
    )
    try:
        match = boardrules.new(game.name, **options)
    except boardrules.InvalidSetup as error:
        found = error.problems
    else:
        found = boardrules.from_json(match.to_json()) == match
    assert found


POSITIONS = {
    "qwixx": {"sheets": [{"marks": ["red 2"], "penalties": 1}, {}], "active": 0},
    "keezen": {"pawns": [[0, "h4"], [], [40], []], "hands": [["7"], ["9"], [], []], "turn": 0},
    "qenj": {"columns": ["rg", "b", *[""] * 7], "south": 0, "turn": 1, "won": [0, 1]},
    "fwiip": {"hands": [["2", "X"], ["7"]], "value": 5, "setter": 1, "turn": 0},
}


def with_junk(value, data):
    """A copy of ``value`` with one part, at any depth, replaced."""
    if not isinstance(value, list | dict) or not value or data.draw(st.integers(0, 4)) == 4:
        return data.draw(JUNK)
    key = data.draw(st.sampled_from(list(value) if isinstance(value, dict) else range(len(value))))
    changed = value.copy()
    changed[key] = with_junk(value[key], data)
    return changed


@pytest.mark.parametrize("name", POSITIONS)
@given(data=st.data())
def test_a_damaged_position_plays_or_is_an_invalid_setup(name, data):
    try:
        game = boardrules.new(name, position=with_junk(POSITIONS[name], data))
    except boardrules.InvalidSetup as error:
        found = error.problems
    else:
        found = game.is_terminal() or game.apply(game.legal_actions()[0]).view(0)
    assert found


class Unread(dict):
    def __iter__(self):
        raise AssertionError("this should not have been read")


def test_a_size_is_checked_before_the_content():
    with pytest.raises(boardrules.InvalidSetup) as error:
        boardrules.qwixx.Sheet([Unread()] * 20_000)
    assert error.value.problems == ("rows can have at most 6 entries, not 20000",)
    many = ["nothing"] * 20_000
    rows = [{"cells": many, "padlock": colour} for colour in ("red", "blue")]
    for name, options in [
        ("qwixx", {"sheet": {"rows": rows}}),
        ("qwixx", {"position": {"sheets": [{"marks": many}, {}]}}),
        ("qwixx", {"position": dict.fromkeys(map(str, range(20_000)))}),
        ("qwixx", dict.fromkeys(map(str, range(20_000)))),
        ("qwixx.characters", {"characters": many}),
        ("keezen", {"players": 2, "position": {"hands": [many, []], "pawns": [many, []]}}),
        ("fwiip", {"position": {"hands": [many, []]}}),
    ]:
        assert 0 < len(problems(name, **options)) < 40
