"""Each check of check_rules fails on a small game that is broken in just that way."""

import dataclasses
import subprocess
import sys
from fractions import Fraction

import attrs
import pytest

import boardrules
from boardrules import CHANCE, Cards, Dice, Result, Violation
from boardrules.testing import ConformanceError, check_rules
from examples.pig import Pig


@attrs.frozen
class State:
    die: int = 0
    bids: tuple = (None, None)


@attrs.frozen
class Bids:
    """A die is rolled, which seat 0 alone sees. Both seats then bid 1 or 2, sealed."""

    name = "bids"
    revision = 1
    players = 2

    @property
    def options(self):
        return {}

    def start(self):
        return State()

    def actors(self, state):
        return tuple(s for s in (0, 1) if state.bids[s] is None) if state.die else (CHANCE,)

    def chance(self, state):
        return Dice(("d",))

    def legal_actions(self, state, seat):
        return ("bid 1", "bid 2")

    def check(self, state, action, seat):
        return None if action in ("bid 1", "bid 2") else Violation("bad_bid", "bid 1 or 2")

    def apply_unchecked(self, state, action, seat):
        if seat == CHANCE:
            return type(state)(action.faces[0])
        return type(state)(state.die, tuple(action if s == seat else state.bids[s] for s in (0, 1)))

    def parse(self, text):
        return " ".join(text.lower().split())

    def scores(self, state):
        return (0, 0)

    def result(self, state):
        return None if self.actors(state) else Result((0,), "done")

    def view(self, state, seat):
        bids = tuple(bid if s == seat else bid and "?" for s, bid in enumerate(state.bids))
        return (state.die if seat == 0 else min(state.die, 1), bids, seat)

    def sample(self, view, rng):
        die, bids, seat = view
        guessed = tuple("bid 1" if bid == "?" else bid for bid in bids)
        return self.start().__class__(die if seat == 0 or not die else rng.randint(1, 6), guessed)

    def redact(self, state, action, seat, viewer):
        return "roll d?" if seat == CHANCE and viewer != 0 else str(action)


SOUND = Bids()


def broken(**members):
    return type("Broken", (Bids,), members)()


class ByIdentity(State):
    __eq__, __hash__ = object.__eq__, object.__hash__


class HashByIdentity(State):
    __hash__ = object.__hash__


class Unpicklable(State):
    def __reduce__(self):
        raise TypeError("no pickling")


def die_with(**members):
    event = type("Loaded", (Dice,), members)(("d",))
    return broken(chance=lambda self, state: event)


def first_bid_counts(self, state, action, seat):
    new = SOUND.apply_unchecked(state, action, seat)
    return State(1 + seat, new.bids) if seat != CHANCE and state.bids == (None, None) else new


def high_bid_needs_a_high_die(self, state, action, seat):
    return SOUND.check(state, action if state.die > 3 or action != "bid 2" else "", seat)


def never_ending(self, state, action, seat):
    new = SOUND.apply_unchecked(state, action, seat)
    return new if None in new.bids else State()


HALF = {"d1": Fraction(1, 2)}
BROKEN = [
    ("actors", "ascending seats", broken(actors=lambda _, s: SOUND.actors(s)[::-1])),
    ("actors", "a result exactly at the end", broken(result=lambda *_: None)),
    ("actors", "has no legal action", broken(legal_actions=lambda *_: ())),
    ("values", "compare by value", broken(start=lambda _: ByIdentity())),
    ("values", "hash by value", broken(start=lambda _: HashByIdentity())),
    ("values", "no pickling", broken(start=lambda _: Unpicklable())),
    ("values", "one int per seat", broken(scores=lambda *_: (0.5, 0))),
    ("notation", "listed once", broken(legal_actions=lambda *_: ("bid 1", "bid 1"))),
    ("notation", "must parse back", broken(parse=lambda *_: "bid 1")),
    ("notation", "must mean", broken(parse=lambda _, text: text if text.islower() else "bid 1")),
    ("legality", "stable order", broken(legal_actions=lambda *_: ["bid 1", "bid 2"])),
    ("legality", "which is not listed", broken(check=lambda *_: None)),
    ("legality", "a Violation or None", broken(check=lambda _, *a: SOUND.check(*a) and "no")),
    ("chance", "sum to one", die_with(odds=lambda _, parts=(): {} if parts else HALF)),
    ("chance", "above zero", die_with(odds=lambda _, p=(): {} if p else {"d1": 1, "d2": 0})),
    ("chance", "must parse back", die_with(parse=lambda *_: Dice(("d",)).pick(0))),
    ("sealed", "must not matter", broken(apply_unchecked=first_bid_counts)),
    ("sealed", "must be hidden", broken(view=lambda _, s, seat: (s.die, s.bids, 0))),
    ("views", "the same view", broken(sample=lambda *_: State())),
    ("views", "the same actors", broken(view=lambda *_: 0, sample=lambda *_: State())),
    (
        "views",
        "actions leak a secret",
        broken(
            legal_actions=lambda _, state, seat: ("bid 1", "bid 2")[: 1 + (state.die > 3)],
            check=high_bid_needs_a_high_die,
        ),
    ),
    (
        "views",
        "the refusal of",
        broken(
            check=lambda _, s, *a: SOUND.check(s, *a) and Violation("no", f"the die is {s.die}")
        ),
    ),
    ("logs", "but its view does not", broken(redact=lambda _, s, action, *a: str(action))),
    ("ending", "must end", broken(apply_unchecked=never_ending)),
    (
        "ending",
        "winners are seats",
        broken(result=lambda _, s: SOUND.result(s) and Result((2,), "")),
    ),
    ("records", "not JSON serializable", broken(options={"colours": {"red"}})),
    ("records", "redact must give text", broken(redact=lambda *_: None)),
]


def test_sound_games_pass():
    assert check_rules(SOUND, games=20) is check_rules(Pig(3, goal=30)) is None


@pytest.mark.parametrize(("check", "words", "rules"), BROKEN, ids=[row[1] for row in BROKEN])
def test_a_broken_game_fails_its_check(check, words, rules):
    with pytest.raises(ConformanceError, match=words) as error:
        check_rules(rules, games=20, max_moves=30)
    assert error.value.check == check


def test_a_listed_action_that_check_refuses():
    with pytest.raises(ConformanceError, match=r"check refuses the listed|bid 1 or 2"):
        check_rules(broken(legal_actions=lambda *_: ("bid 1", "bid 3")))


def test_a_game_that_remembers_outside_its_state_cannot_be_loaded():
    calls = []

    def forgetful(self, state, action, seat):
        calls.append(seat)
        new = SOUND.apply_unchecked(state, action, seat)
        return State(7, new.bids) if seat == CHANCE and len(calls) > 1 else new

    with pytest.raises(ConformanceError, match="a record must load the same game"):
        check_rules(broken(apply_unchecked=forgetful), games=1)


def test_a_failure_comes_with_the_game_so_far():
    rules = broken(check=lambda *_: None)
    with pytest.raises(
        ConformanceError, match=r"^bids fails the check of legality after 1 "
    ) as error:
        check_rules(rules)
    assert boardrules.from_json(error.value.record, rules=rules).actors() == (0, 1)


@attrs.frozen
class Table:
    hands: tuple = ()
    shown: int = 0


@attrs.frozen
class HighCard(Bids):
    """Each seat is dealt two of six cards, and then both bid in turn."""

    careless: bool = False
    deck_each: bool = False

    def start(self):
        return Table()

    def actors(self, state):
        return (CHANCE,) if len(state.hands) < 2 else (state.shown,)[: 2 - state.shown]

    def left(self, hands):
        return tuple(c for c in "123456" if self.deck_each or int(c) not in sum(hands, ()))

    def chance(self, state):
        return Cards(self.left(state.hands), 2, len(state.hands))

    def apply_unchecked(self, state, action, seat):
        if seat == CHANCE:
            return Table((*state.hands, tuple(map(int, action.cards))))
        return Table(state.hands, state.shown + 1)

    def view(self, state, seat):
        return tuple(hand if s == seat else () for s, hand in enumerate(state.hands)), state.shown

    def sample(self, view, rng):
        hands = list(view[0])
        for seat, hand in enumerate(hands):
            pile = self.left(() if self.careless else hands)
            hands[seat] = hand or tuple(sorted(map(int, rng.sample(pile, 2))))
        return Table(tuple(hands), view[1])

    def redact(self, state, action, seat, viewer):
        return "draw ? ?" if seat == CHANCE and viewer != len(state.hands) else str(action)


@pytest.mark.parametrize("seed", range(5))
def test_a_sample_that_deals_a_card_twice(seed):
    check_rules(HighCard(), seed=seed)
    check_rules(HighCard(deck_each=True), seed=seed)
    with pytest.raises(ConformanceError, match=r"has more of \[.*\] than the deck does") as error:
        check_rules(HighCard(careless=True), seed=seed)
    assert error.value.check == "cards"


class Wrapped:
    def __init__(self, rules, **members):
        vars(self).update(members, inner=rules)

    def __getattr__(self, name):
        return getattr(self.inner, name)


@pytest.mark.parametrize("name", ["keezen", "fwiip", "qwixx.cards"])
@pytest.mark.slow
def test_a_card_game_whose_log_shows_every_draw(name):
    rules = Wrapped(boardrules.new(name).rules, redact=lambda state, action, *_: str(action))
    with pytest.raises(ConformanceError, match="the log of None tells 'draw"):
        check_rules(rules)


@pytest.mark.slow
def test_a_log_that_shows_a_card_passed_face_down():
    real = boardrules.new("keezen", players=4).rules

    def redact(state, action, seat, viewer):
        return real.redact(state, action, seat, viewer) if seat == CHANCE else str(action)

    with pytest.raises(ConformanceError, match="the log of None tells 'give"):
        check_rules(Wrapped(real, redact=redact), games=1)


def test_a_sample_that_is_no_possible_position():
    real = boardrules.new("fwiip", players=3).rules

    def sample(view, rng):
        state = real.sample(view, rng)
        hands = (h if s == view.seat else ("1",) * len(h) for s, h in enumerate(state.round.hands))
        return attrs.evolve(state, round=attrs.evolve(state.round, hands=tuple(hands)))

    with pytest.raises(ConformanceError, match="must be a possible position"):
        check_rules(Wrapped(real, sample=sample))


def test_bad_arguments():
    with pytest.raises(boardrules.InvalidSetup, match=r"games must be .*; max_moves must be"):
        check_rules("qwixx", games=0, max_moves=None)
    with pytest.raises(boardrules.InvalidSetup, match="seed must be a whole number"):
        check_rules("qwixx", seed="x")


def test_it_needs_neither_pytest_nor_assert_statements():
    code = (
        "import sys; sys.modules['pytest'] = sys.modules['hypothesis'] = None\n"
        "import boardrules; boardrules.testing.check_rules('qenj', max_moves=3)"
    )
    run = subprocess.run([sys.executable, "-O", "-c", code], capture_output=True, text=True)
    assert "ConformanceError: qenj fails the check of ending" in run.stderr


def test_open_rules_take_their_options_from_their_fields():
    @dataclasses.dataclass(frozen=True)
    class Fields(boardrules.OpenRules):
        name: str = "fields"
        revision: int = 2
        goal: int = 5

    assert Pig(3, 50).options == {"players": 3, "goal": 50}
    assert (Fields(goal=7).options, Fields().revision) == ({"goal": 7}, 2)
    assert (boardrules.OpenRules().options, Pig().revision) == ({}, 1)
