"""Damaged input to every parser gives one of our own errors, or is taken whole.

The tests are a seeded, quick form. For longer: `python -m tests.test_fuzz SECONDS [PARSER ...]`.
"""

import contextlib
import functools
import json
import sys
import tempfile
import time
from pathlib import Path
from random import Random

import pytest

import boardrules
from boardrules.qwixx._solver import storage
from tests.qwixx.rules import CountedSevens
from tests.support import ROOT

RECORDS = [p.read_text("utf-8") for p in sorted(ROOT.glob("tests/promises/records/*/*.json"))]
SIGNS = [*" -_:=<>?*#.,/+0179xXrw\n\t\0\"'{[ü²٣\N{NO-BREAK SPACE}\N{COMBINING DIAERESIS}\ud800"]
SIGNS += [
    "9" * 30,
    "9" * 5000,
    "-1",
    "h1",
    "joker",
    "pass",
    "bonus ",
    "roll ",
    "draw ",
    "(resigned)",
    "(left)",
    "(stopped)",
]
VALUES = [None, True, False, 0, 1, -1, 2, 7, 13, 2.0, 0.5, 10**30, float("nan"), float("inf")]
VALUES += ["", "?", "A", "red 5", "h1", "\ud800", [], {}, [[]], [None], {"": 1}, [0] * 200]


def damaged_text(text, rng):
    for _ in range(rng.choice((1, 1, 2, 4))):
        start = rng.randint(0, len(text))
        end = start + rng.choice((0, 0, 1, 1, 2, 6))
        text = text[:start] + rng.choice(["", text[start:end] * 2, rng.choice(SIGNS)]) + text[end:]
    return rng.choice([text, text, text.upper()])


def damaged(value, rng):
    """A copy of some JSON data with one change."""
    if isinstance(value, dict) and value and rng.random() < 0.93:
        key, roll = rng.choice([*value]), rng.random()
        rest = {name: each for name, each in value.items() if name != key}
        if roll < 0.15:
            return rest | ({damaged_text(key, rng): value[key]} if roll < 0.05 else {})
        return rest | {key: damaged(value[key], rng)}
    if isinstance(value, list) and value and rng.random() < 0.93:
        at = rng.randrange(len(value))
        changed = [damaged(value[at], rng)]
        middle = rng.choice([[], [value[at]] * 2, [rng.choice(value)], changed, changed, changed])
        return [*value[:at], *middle, *value[at + 1 :]]
    if isinstance(value, str) and rng.random() < 0.7:
        return damaged_text(value, rng)
    return rng.choice(VALUES)


@functools.cache
def loaded(record):
    return boardrules.from_json(record)


def moment(rng):
    """A match in the middle of a stored game, and the move that came next."""
    game = loaded(rng.choice(RECORDS))
    number = rng.randrange(min(len(game.history), 80))
    return game.rewind(number), game.history[number]


def notation(rng):
    game, move = moment(rng)
    for _ in range(10):
        text = damaged_text(str(move.action), rng)
        action = text if rng.random() < 0.8 else damaged(boardrules.to_data(move.action), rng)
        with contextlib.suppress(boardrules.BoardRulesError):
            if violation := game.check(action, move.seat):
                assert boardrules.tell(violation, game, language=rng.choice(["fr", "nl", "de"]))
            else:
                assert len(game.apply(action, move.seat).history) > len(game.history)


def records(rng):
    data = json.loads(rng.choice(RECORDS))
    data["moves"] = data["moves"][:30]
    whole = rng.random() < 0.2
    text = damaged_text(json.dumps(data), rng) if whole else json.dumps(damaged(data, rng))
    with contextlib.suppress(boardrules.BoardRulesError):
        game = boardrules.from_json(text)
        return takes_whole(game)


def positions(rng):
    game, _ = moment(rng)
    with contextlib.suppress(boardrules.BoardRulesError):
        position = damaged(game.position(), rng)
        return takes_whole(boardrules.new(game.rules, position=position, seed=1))


def tags(rng):
    game, _ = moment(rng)
    given = damaged({"names": ["Ada"] * game.rules.players, "event": {"round": [1, "a"]}}, rng)
    with contextlib.suppress(boardrules.BoardRulesError):
        return takes_whole(game.tagged(**given if isinstance(given, dict) else {"names": given}))


def picks(rng):
    game, move = moment(rng)
    seat, clicks = max(move.seat, 0), []
    while (targets := game.pick(seat, clicks).targets) and len(clicks) < 6:
        clicks.append(rng.choice(targets).id)
    for _ in range(5):
        with contextlib.suppress(boardrules.BoardRulesError):
            step = game.pick(seat, damaged(clicks, rng))
            assert step.action is None or step.action in game.legal_actions(seat)


def solutions(rng):
    """A small file is refused, unless the damage has left it as it was."""
    values = rng.randbytes(4 * (count := rng.randint(1, 20)))
    with tempfile.TemporaryDirectory() as folder:
        storage.write(path := Path(folder, "solution"), values)
        good = path.read_bytes()
        text = damaged_text(good.decode("latin-1"), rng)
        path.write_bytes(bad := text.encode("latin-1", "replace")[: rng.choice([999, 999, 61, 9])])
        try:
            assert (storage.read(path, count), bad) == (values, good)
        except boardrules.BoardRulesError:
            assert bad != good


def takes_whole(game):
    """What is accepted can be shown, played on, saved and loaded, with no error at all."""
    try:
        game.to_svg(0)
        for seat in game.actors():
            for action in game.legal_actions(seat)[:2] if seat != boardrules.CHANCE else ():
                game.apply(action, seat)
        again = boardrules.from_json(game.to_json()).rewind(len(game.history))
        assert (again.state, again.tags) == (game.state, game.tags)
    except boardrules.BoardRulesError as error:
        raise AssertionError(game.to_json()) from error


def cards(rng):
    uses = {"A": ["enter", "forward 11"], "9": ["split 9", "swap"], "10": ["push 10", "back 3"]}
    with contextlib.suppress(boardrules.BoardRulesError):
        game = boardrules.new("keezen", cards=damaged(uses, rng), seed=rng.getrandbits(32))
        game = played_on(game, 25, rng)
        return takes_whole(game) and boardrules.how_to_play(game, "nl")


def notes(rng):
    """Those of a user's rule, and those that the printed sheets keep."""
    name = rng.choice(["qwixx", "qwixx", "qwixx.x_change", "qwixx.bonus_a"])
    note = {"qwixx": "note", "qwixx.x_change": "swaps", "qwixx.bonus_a": "bar"}[name]
    sheet = {
        "marks": ["red 3", "red 7"],
        note: rng.choice([1, 2, damaged(1, rng), 2**63, -(2**63)]),
    }
    position = {"sheets": [rng.choice([sheet, sheet, damaged(sheet, rng)]), {}]}
    own = {"rule": CountedSevens()} if name == "qwixx" else {}
    with contextlib.suppress(boardrules.BoardRulesError):
        game = played_on(boardrules.new(name, position=position, seed=1, **own), 6, rng)
        assert boardrules.from_json(game.to_json(), rules=game.rules) == game
        return game.to_svg(0), boardrules.adapters.Encoding(game.rules).observe(game.view(0))


def interruptions(rng):
    """Leavings, stops and resignations, anywhere in a record of format 3."""
    data = json.loads(rng.choice(RECORDS))
    moves = data["moves"][: rng.randrange(25)]
    for _ in range(rng.randint(1, 3)):
        move = f"{rng.choice('001123*')}: ({rng.choice(['left'] * 4 + ['stopped', 'resigned'])})"
        moves.insert(rng.randint(0, len(moves)), move if rng.random() < 0.9 else damaged(move, rng))
    with contextlib.suppress(boardrules.BoardRulesError):
        game = boardrules.from_json(json.dumps({**data, "format": 3, "moves": moves}))
        assert sorted(sum(game.standings(), ())) == [*range(game.rules.players)]
        return takes_whole(game)


def played_on(game, moves, rng):
    for _ in range(moves):
        game = game if game.is_terminal() else game.apply(rng.choice(game.legal_actions()))
    return game


PARSERS = [notation, records, positions, tags, picks, solutions, cards, notes, interruptions]


@pytest.mark.parametrize("parser", PARSERS)
def test_only_our_own_errors_come_out(parser):
    for seed in range(100):
        parser(Random(seed))


if __name__ == "__main__":
    for parser in [each for each in PARSERS if each.__name__ in sys.argv] or PARSERS:
        seed, faults, end = 0, set(), time.process_time() + float(sys.argv[1])
        while time.process_time() < end:
            try:
                parser(Random(seed := seed + 1))
            except Exception as error:
                if (fault := f"{error!a}"[:60]) not in faults:
                    print(f"{parser.__name__}(Random({seed})): {error!a}"[:400], flush=True)
                faults.add(fault)
        print(f"{parser.__name__}: {seed} rounds, {len(faults)} faults", flush=True)
