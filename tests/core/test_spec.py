"""A game as a value: its options, its parts and its revisions."""

import importlib
import inspect
import json
import pickle
import subprocess
import sys
from collections.abc import Mapping, Sequence
from random import Random
from typing import Literal, get_args, get_type_hints

import attrs
import pytest
from jsonschema import Draft202012Validator

import boardrules
from boardrules import GameSpec, InvalidRecord, InvalidSetup, Option, bots, from_json
from boardrules.core.starting import start_game
from examples.pig import Pig, hold_at_20
from tests.support import GAMES, table
from tests.test_testing import Bids


def refusals(call, *arguments, **keywords):
    with pytest.raises(InvalidSetup) as error:
        call(*arguments, **keywords)
    return [(violation.details["field"], violation.message) for violation in error.value.violations]


def started(spec, **options):
    return start_game(spec, options, 1, "auto", None)


@pytest.mark.parametrize("name", GAMES)
def test_the_typed_new_agrees_with_the_spec(name):
    new = importlib.import_module(f"boardrules.{name}").new
    spec, hints = new().rules.spec, get_type_hints(new)
    parameters = inspect.signature(new).parameters
    if "options" in hints:  # the keywords that a game's versions share
        hints |= get_type_hints(*get_args(hints.pop("options")))
    if hints.get("lucky") == Sequence[Sequence[int]] | None:  # a form must know that they are pairs
        hints["lucky"] = Sequence[tuple[int, int]] | None
    for key in ("seed", "chance", "position", "return"):
        del hints[key]
    assert hints == {option.name: option.type for option in spec.options}
    for option in spec.options:
        assert option.name not in parameters or parameters[option.name].default == option.default
    assert spec.name == name
    assert new(seed=1) == boardrules.new(name, seed=1)
    for option in spec.options:  # each argument reaches its own option
        assert [field for field, _ in refusals(new, **{option.name: 1.5})] == [option.name]


@pytest.mark.parametrize("name", GAMES)
def test_an_options_schema_and_its_validation_agree(name):
    properties = boardrules.schema(name, "record")["properties"]["options"]
    values = [None, True, "x", [], {}, {"X": 100}, {"X": 101}, {"Y": 1}, [2] * 9, [2] * 8, [5] * 9]
    schema = Draft202012Validator(
        {**boardrules.schema(name, "record"), **properties, "required": []}
    )
    for option in table(name).rules.spec.options:
        ends = option.range or range(1)
        for value in (*values, ends[0] - 1, ends[0], ends[-1], ends[-1] + 1):
            if option.read is None:
                try:
                    table(name, **{option.name: value})
                    codes = set()
                except InvalidSetup as error:
                    codes = {v.code for v in error.violations if "must add up" not in v.message}
                    # How options go together is beyond a schema.
                    if "bad_value" not in codes or option.name in ("characters", "first"):
                        continue
                assert schema.is_valid({option.name: value}) == (not codes), (option.name, value)


def test_every_kind_of_option():
    given = {}
    spec = GameSpec(
        "pig",
        "Pig",
        range(2, 3),
        lambda **options: given.update(options) or Pig(),
        options=[
            Option("motto", str, "", "Motto"),
            Option("luck", int, 0, "Luck"),
            Option("mood", Literal["calm", "wild"] | None, None, "Mood"),
            Option("bets", Sequence[int], (), "Bets", range=range(3)),
            Option("odds", Mapping[str, bool], {}, "Odds"),
            Option("other", float, 0.5, "Other"),
        ],
    )
    sound = {"motto": "a", "luck": -7, "mood": "wild", "odds": {"a": True}, "other": 1.5}
    started(spec, bets=[0, 2], **sound)
    assert given == {**sound, "bets": (0, 2)}
    assert refusals(started, spec, motto=1, luck=1.0, mood="x", bets=[3], odds={"a": 1}) == [
        ("motto", "motto must be text, not 1"),
        ("luck", "luck must be a whole number, not 1.0"),
        ("mood", "mood must be 'calm', 'wild' or None, not 'x'"),
        ("bets", "bets[0] must be a whole number from 0 to 2, not 3"),
        ("odds", "odds['a'] must be true or false, not 1"),
    ]


def test_options_that_are_not_described_follow_from_the_default_rules():
    spec = GameSpec(name="pig", title="Pig", players=range(2, 7), rules=Pig)
    assert [(o.name, o.default, o.title) for o in spec.options] == [
        ("players", 2, "Players"),
        ("goal", 100, "Goal"),
    ]
    assert started(spec, players=3, goal=9).rules == Pig(3, 9)
    assert refusals(started, spec, players=7, goal="x", gaol=1) == [
        ("gaol", "pig has no option 'gaol'; did you mean 'goal'?"),
        ("players", "players must be a whole number from 2 to 6, not 7"),
        ("goal", "goal must be a whole number, not 'x'"),
    ]


def test_rules_need_no_default_for_players_nor_take_it_at_a_fixed_table():
    spec = GameSpec("pig", "Pig", range(3, 5), lambda players, goal=9: Pig(players, goal))
    assert started(spec).rules == Pig(3, 9)
    assert started(GameSpec("bids", "Bids", range(2, 3), Bids), players=2).rules == Bids()


def test_rules_that_refuse_their_options_are_reported():
    def picky(players=2, goal=100):
        if goal < 0:
            raise ValueError("no such goal")
        return Pig(players, goal)

    assert refusals(started, GameSpec("pig", "Pig", range(2, 4), picky), goal=-1) == [
        (None, "pig refuses these options: no such goal")
    ]


def test_a_bad_spec():
    found = refusals(GameSpec, "", 1, [2, 3], None, options=[Option("seed", int, 0, "Seed"), "x"])
    assert [field for field, _ in found] == ["name", "title", "players", "rules", *["options"] * 2]
    ((field, _),) = refusals(GameSpec, "pig", "Pig", range(2, 4), Pig, default_players=4)
    assert field == "default_players"
    spec = GameSpec("pig", "Pig", range(2, 4), Pig, drawing="examples.pig:nothing")
    with pytest.raises(
        boardrules.BoardRulesError, match=r"pig cannot load 'examples\.pig:nothing'"
    ):
        spec.drawing(None, [])


def test_problems_name_their_field():
    found = refusals(boardrules.new, "keezen", players=3, teams=True, jokers=9, seed="x", chance=1)
    assert [field for field, _ in found] == ["jokers", "teams", "seed", "chance"]
    assert refusals(boardrules.new, "qwixx", position={"active": 2})[0][0] == "position"
    assert refusals(boardrules.new, "chess")[0][0] == "name"
    error = InvalidSetup(["a", boardrules.Violation("b", "c", {"field": "d"})])
    assert pickle.loads(pickle.dumps(error)).violations == error.violations


class Doubled:
    """Rules that change one thing, and hand on the rest."""

    def __init__(self, rules):
        self.inner = rules

    def __getattr__(self, name):
        return (
            getattr(vars(self)["inner"], name)
            if vars(self)
            else object.__getattribute__(self, name)
        )

    def scores(self, state):
        return tuple(2 * score for score in self.inner.scores(state))


@pytest.mark.parametrize("name", GAMES)
def test_a_wrapper_keeps_the_picture_the_heuristic_and_the_encoding(name):
    plain = boardrules.new(name, seed=1)
    games = plain, boardrules.new(Doubled(plain.rules), seed=1)
    assert isinstance(games[1].rules, Doubled)
    usual, wrapped = (
        (
            game.to_svg(0),
            bots.heuristic(
                game.view(game.actors()[0]), game.legal_actions(), game.rules, Random(0)
            ),
            boardrules.adapters.Encoding(game.rules).observe(game.view(0)),
        )
        for game in games
    )
    assert wrapped == usual


def test_rules_with_a_spec_of_their_own_and_with_something_else_by_that_name():
    spec = GameSpec(
        "pig", "Pig", range(2, 7), Pig, heuristic=hold_at_20, drawing=lambda *_: "<svg/>"
    )
    game = boardrules.new(type("Own", (Pig,), {"spec": spec})())
    assert game.to_svg() == "<svg/>"
    assert bots.heuristic(game.view(0), game.legal_actions(), game.rules, Random(0)) == "roll"
    assert "at stake" in boardrules.new(type("Other", (Pig,), {"spec": "v1"})()).to_svg()


def test_a_built_in_game_loads_its_parts_on_use_and_scans_no_entry_points():
    code = (
        "import sys, importlib.metadata as m, boardrules; m.distributions = m.entry_points = None\n"
        "game = boardrules.new(' Qwixx.Bingo').apply('pass')\n"
        "print(*sys.modules); game.to_svg(); boardrules.from_json(game.to_json())\n"
        "boardrules.simulate('keezen', bots=['heuristic'] * 2, games=1)"
    )
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert not [
        name for name in loaded if name.endswith((".drawing", "_dice.encoding", ".heuristic"))
    ]


@attrs.frozen
class Generous(Pig):
    """Revision 2: holding earns a point more."""

    revision = 2

    def apply_unchecked(self, state, action, seat):
        return Pig.apply_unchecked(
            self, attrs.evolve(state, at_stake=state.at_stake + (action == "hold")), action, seat
        )


TWO_REVISIONS = GameSpec("pig", "Pig", range(2, 7), Generous, revisions={1: Pig})
ONE_REVISION = GameSpec("pig", "Pig", range(2, 7), Generous)


def record(revision):
    moves = ["0: roll", "*: roll d5", "0: hold"]
    fields = {"game": "pig", "revision": revision, "options": {"goal": 50}, "chance": "manual"}
    return json.dumps({"format": 1, **fields, "moves": moves})


def test_a_record_is_loaded_under_its_own_revision(offer):
    offer(pig=f"{__name__}:TWO_REVISIONS")
    old, new = from_json(record(1)), from_json(record(2))
    assert (old.scores(), new.scores()) == ((5, 0), (6, 0))
    assert from_json(record(1), rules=Generous(goal=50)) == old
    played_on = from_json(old.apply("roll").apply("roll d2").apply("hold").to_json())
    assert (played_on.scores(), played_on.rules) == ((5, 2), Pig(goal=50))
    assert boardrules.new("pig").rules == Generous()
    with pytest.raises(InvalidRecord, match="revision 3 of pig is newer"):
        from_json(record(3))


def test_a_revision_that_the_game_has_dropped_is_refused(offer):
    offer(pig=f"{__name__}:ONE_REVISION")
    with pytest.raises(InvalidRecord, match="revision 1 of pig is older than these rules"):
        from_json(record(1))


class Asking(Bids):
    def legal_actions(self, state, seat):
        return ("high?", "low?")

    def check(self, state, action, seat):
        return None


def test_a_sealed_answer_is_hidden_whatever_its_notation():
    def seen(rules):
        return boardrules.new(rules, seed=1).apply("high?", 0).log(1)[-1].action

    def blanking(write):
        return type(
            "Blanking", (Asking,), {"redact": lambda _, s, action, *__: write(str(action))}
        )()

    assert seen(Asking()) == "?"
    assert seen(blanking(lambda text: "ask ?")) == "ask ?"
    assert seen(blanking(lambda text: f"{text[0]}?")) == "?"


def test_a_bot_says_whether_it_needs_a_view():
    views = []

    def bot(view, actions, rules, rng):
        views.append(view)
        return rng.choice(actions)

    boardrules.simulate("fwiip", bots=[bot, "random"], games=1, seed=1)
    assert views
    assert None not in views
    bot.needs_view = False
    views.clear()
    boardrules.simulate("fwiip", bots=[bot, "random"], games=1, seed=1)
    assert set(views) == {None}
