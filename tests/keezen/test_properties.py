"""Keezen beside a plain model that walks each pawn field by field."""

import itertools
from collections import Counter
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from boardrules import CHANCE
from boardrules.keezen import preview
from tests.keezen.support import H, at, pawns_of
from tests.support import legal, playout, table

RANKS = ["A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K"]
USUAL = {
    **{rank: [f"forward {number}"] for number, rank in enumerate(RANKS, 1)},
    **{"A": ["enter", "forward 1"], "4": ["back 4"], "7": ["split 7"], "J": ["swap"]},
}
OTHER_CARDS = [
    {"A": ["enter", "forward 1", "forward 11"], "Q": ["forward 14"], "10": ["push 10"]},
    {"4": ["back 4", "forward 4"], "7": ["forward 7"], "9": ["split 9", "split 2", "forward 9"]},
    {"J": ["forward 11"], "8": ["swap", "back 15", "push 1", "push 15"], "Q": ["enter", "swap"]},
]


class Model:
    """A board as a set of fields per seat."""

    def __init__(self, options, seat):
        self.options, self.seat, self.players = options, seat, options["players"]

    def colour(self, pawns):
        finished = self.options["teams"] and pawns[self.seat] == set(H)
        return (self.seat + self.players // 2) % self.players if finished else self.seat

    def destination(self, pawns, colour, field, steps):
        ring = 16 * self.players
        for _ in range(abs(steps)):
            if field in H:
                if steps < 0 or field == "h4":
                    return None
                field = H[H.index(field) + 1]
            elif steps > 0 and (field + 1) % ring == 16 * colour:
                field = "h1"
            else:
                field = (field + (1 if steps > 0 else -1)) % ring
            if field in H and field in pawns[colour]:
                return None
            if any(field == 16 * seat and field in own for seat, own in enumerate(pawns)):
                return None
        return field

    def landed(self, pawns, colour, start, end):
        new = [set(own) for own in pawns]
        captured = [seat for seat, own in enumerate(pawns) if end in own and end not in H]
        for seat in captured:
            new[seat].remove(end)
        new[colour] = new[colour] - {start} | {end}
        for seat in captured:
            if self.options["quick_return"] and not any(16 * seat in own for own in new):
                new[seat].add(16 * seat)
        return new

    def legs(self, pawns, steps, colour=None):
        colour = self.colour(pawns) if colour is None else colour
        for start in pawns[colour]:
            if (end := self.destination(pawns, colour, start, steps)) is not None:
                yield start, end, self.landed(pawns, colour, start, end)

    def pushes(self, pawns, steps):
        team = {self.seat, (self.seat + self.players // 2 * self.options["teams"]) % self.players}
        for colour in set(range(self.players)) - team:
            for start, end, new in self.legs(pawns, steps, colour):
                if start != 16 * colour and end not in H:
                    yield f"{start}>{end}", new

    def swaps(self, pawns):
        colour = self.colour(pawns)
        sheltered = set() if self.options["jack_from_start"] else {16 * colour}
        for own in pawns[colour] - set(H) - sheltered:
            for seat in set(range(self.players)) - {colour}:
                for other in pawns[seat] - {*H, 16 * seat}:
                    new = [
                        p ^ {own, other} if s in (colour, seat) else p for s, p in enumerate(pawns)
                    ]
                    yield f"{own}<>{other}", new

    def uses(self, pawns, rank):
        king = ["enter", *["forward 13"] * self.options["king_moves"]]
        for use in {**USUAL, "K": king, **self.options.get("cards", {})}[rank]:
            kind, _, number = use.partition(" ")
            yield from self.use(pawns, kind, int(number or 0))

    def use(self, pawns, kind, total):
        colour = self.colour(pawns)
        if kind == "enter" and len(pawns[colour]) < 4 and 16 * colour not in pawns[colour]:
            yield "enter", self.landed(pawns, colour, None, 16 * colour)
        if kind == "swap":
            yield from self.swaps(pawns)
        if kind == "push":
            yield from self.pushes(pawns, total)
        if kind in ("forward", "split", "back"):
            for start, end, new in self.legs(pawns, -total if kind == "back" else total):
                yield f"{start}>{end}", new
        for steps in range(1, total) if kind == "split" else ():
            for start, end, between in self.legs(pawns, steps):
                for second, goal, new in self.legs(between, total - steps):
                    if (self.colour(between), second) != (colour, end):
                        yield f"{start}>{end} {second}>{goal}", new

    def outcomes(self, pawns, hand):
        """The pawns after each legal move, by its notation."""
        found = {
            f"{'joker=' * (card == 'joker')}{rank} {use}": new
            for card in hand
            for rank in (RANKS if card == "joker" else [card])
            for use, new in self.uses(pawns, rank)
        }
        return found or {"fold": pawns}


def animated(pawns, motions):
    pawns = [Counter(own) for own in pawns]
    for motion in motions:
        pawns[motion.seat].subtract([motion.start])
        pawns[motion.seat].update([motion.end])
    return [set(+own) - {None} for own in pawns]


@st.composite
def crowded(draw):
    """A late position: pawns at home, on start fields, and close together before one home."""
    rng = Random(draw(st.integers(0, 10**6)))
    players = rng.choice([2, 3, 4, 4, 5, 6])
    ring, turn = 16 * players, rng.randrange(players)
    options = {
        flag: rng.random() < 0.5 for flag in ("king_moves", "jack_from_start", "quick_return")
    }
    options["teams"] = players in (4, 6) and rng.random() < 0.8
    options["cards"] = rng.choice([None, None, *OTHER_CARDS])
    gates = [turn, (turn + players // 2) % players, rng.randrange(players)]
    near = {(16 * seat + offset) % ring for seat in gates for offset in range(-6, 4)}
    free, pawns = rng.sample(sorted(near), len(near)), []
    for seat in range(players):
        home = rng.choice([0, 1, 2, 3, 3, 4 if seat == turn and options["teams"] else 2])
        own = H[4 - home :] if rng.random() < 0.6 else rng.sample(H, home)
        if home < 4 and 16 * seat in free and rng.random() < 0.4:
            own.append(free.pop(free.index(16 * seat)))
        own += [free.pop() for _ in range(min(len(free), rng.randint(3 - len(own), 4 - len(own))))]
        pawns.append(own)
    return at(
        pawns, " ".join(["7", *rng.sample([*RANKS, *["joker"] * 2], 3)]), turn=turn, **options
    )


def near_misses(game, model):
    """Moves of the right form from the mover's pawns, most of them illegal."""
    pawns, ring = pawns_of(game), 16 * model.players
    standing = sorted(set().union(*pawns), key=str)

    def legs(starts, steps):
        for start in starts:
            along = [] if start in H else [(start + steps) % ring]
            yield from (f"{start}>{end}" for end in along + H)

    own = sorted(pawns[model.colour(pawns)], key=str)
    for number, rank in enumerate(RANKS, 1):
        for use in ("enter", *legs(own, -4 if rank == "4" else number)):
            yield from (f"{rank} {use}", f"joker={rank} {use}")
    for rank in ("J", "8"):
        yield from (f"{rank} {one}<>{other}" for one in own for other in standing)
    for rank, steps in (("10", 10), ("8", 1), ("8", 15), ("8", -15), ("A", 11), ("4", 4)):
        yield from (f"joker={rank} {leg}" for leg in legs(standing, steps))
    for steps in (1, 3, 6):
        for first, second in itertools.product(legs(own, steps), legs(standing[::3], 7 - steps)):
            yield f"7 {first} {second}"


@settings(max_examples=150)
@given(game=crowded())
def test_crowded_positions_follow_the_model(game):
    seat, pawns = game.actors()[0], pawns_of(game)
    expected = Model(game.rules.options, seat).outcomes(pawns, game.view(seat).hand)
    assert legal(game) == set(expected)
    for notation, new in expected.items():
        assert pawns_of(game.apply(notation)) == new == animated(pawns, preview(game, notation))


@settings(max_examples=25)
@given(game=crowded())
def test_check_allows_nothing_that_is_not_listed(game):
    listed = legal(game)
    for notation in near_misses(game, Model(game.rules.options, game.actors()[0])):
        assert (game.check(notation) is None) == (notation in listed), notation


def every_card(state):
    piles = state.piles
    return Counter(itertools.chain(*piles.hands, *piles.folded, piles.pile, piles.played))


@pytest.mark.parametrize(
    "options",
    [
        {"players": 2, "jokers": 6},
        {"players": 3, "quick_return": True},
        {"players": 4},
        {"players": 4, "jokers": 0, "king_moves": False, "swap": False},
        {"players": 5, "jack_from_start": True},
        {"players": 6},
        *({"players": 2 + index, "cards": cards} for index, cards in enumerate(OTHER_CARDS)),
    ],
    ids=str,
)
def test_played_games_follow_the_model(options):
    rng, first = Random(0), table("keezen", **options)
    rules, players = first.rules, options["players"]
    deck = Counter(RANKS * players + ["joker"] * rules.options["jokers"])
    expected, before, rounds = None, first.view(None), 0
    for game in playout(first, seed=1, purpose=0.8):
        view, pawns = game.view(None), pawns_of(game)
        assert pawns == (
            expected[str(game.history[-1].action)] if expected else [set(p) for p in before.pawns]
        )
        assert [len(own) + left for own, left in zip(pawns, view.reserves, strict=True)] == [
            4
        ] * players
        on_ring = [field for own in view.pawns for field in own if field not in H]
        assert len(set(on_ring)) == len(on_ring)
        at_home = [len(own & set(H)) for own in pawns]
        assert list(game.scores()) == at_home
        assert all(
            len(set(old) & set(H)) <= now for old, now in zip(before.pawns, at_home, strict=True)
        )
        sampled = rules.sample(game.view(rng.randrange(players)), rng)
        assert every_card(game.state) == every_card(sampled) == deck
        rounds += view.deal < before.deal
        assert view.leader == rounds % players
        assert view.deal == before.deal or view.step == "deal"
        assert (view.step == "deal") == (game.actors() == (CHANCE,))
        if view.step == "play" and before.step != "play":
            assert game.actors() == (view.leader,)
        elif view.step == "play":
            order = [(before.actors[0] + n) % players for n in range(1, players + 1)]
            assert game.actors() == (next(seat for seat in order if view.hand_sizes[seat]),)
        expected, before = None, view
        if view.step == "play":
            seat = game.actors()[0]
            expected = Model(rules.options, seat).outcomes(pawns, game.view(seat).hand)
            assert legal(game) == set(expected)
    assert [at_home[seat] for seat in game.result().winners] == [4] * (1 + rules.options["teams"])
