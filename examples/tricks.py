"""Tricks: two players get three of the cards 1 to 9. The higher card takes a trick, and leads."""

from collections.abc import Iterator
from random import Random
from typing import Any

import attrs

import boardrules
from boardrules import CHANCE, Cards, Result, Violation, message

DECK = tuple("123456789")
Hand = tuple[str, ...]
Fact = tuple[str, dict[str, Any]]


@attrs.frozen
class State:
    hands: tuple[Hand, ...] = ()  # of the seats that have been dealt
    played: Hand = ()
    turn: int = 0
    tricks: tuple[int, ...] = (0, 0)


@attrs.frozen
class View:
    seat: int | None
    hand: Hand
    hand_sizes: tuple[int, ...]
    played: Hand
    turn: int
    tricks: tuple[int, ...]


def rest_of_deck(*taken: Hand) -> Hand:
    return tuple(card for card in DECK if not any(card in cards for cards in taken))


@attrs.frozen
class Tricks:
    name = "tricks"
    revision = 1
    players = 2

    @property
    def options(self) -> dict[str, int]:
        return {}

    def start(self) -> State:
        return State()

    def actors(self, state: State) -> tuple[int, ...]:
        if len(state.hands) < 2:
            return (CHANCE,)
        return (state.turn,) if any(state.hands) else ()

    def chance(self, state: State) -> Cards:
        return Cards(rest_of_deck(*state.hands), count=3, seat=len(state.hands))

    def parse(self, text: str) -> str:
        if (card := text.strip()) not in DECK:
            raise ValueError("write a card from 1 to 9")
        return card

    def legal_actions(self, state: State, seat: int) -> Hand:
        return state.hands[seat]

    def check(self, state: State, action: str, seat: int) -> Violation | None:
        return (
            None if action in state.hands[seat] else Violation("not_held", "you have no such card")
        )

    def apply_unchecked(self, state: State, action: Any, seat: int) -> State:
        if seat == CHANCE:
            return State((*state.hands, action.cards))
        hands = tuple(tuple(card for card in hand if card != action) for hand in state.hands)
        played = (*state.played, action)
        if len(played) % 2:
            return State(hands, played, 1 - seat, state.tricks)
        winner = seat if action > played[-2] else 1 - seat
        tricks = tuple(count + (each == winner) for each, count in enumerate(state.tricks))
        return State(hands, played, winner, tricks)

    def scores(self, state: State) -> tuple[int, ...]:
        return state.tricks

    def result(self, state: State) -> Result | None:
        winner = state.tricks.index(max(state.tricks))
        return None if self.actors(state) else Result((winner,), "most_tricks")

    # The secrets: a view leaves them out, a sample guesses them, and a log blanks them.
    def view(self, state: State, seat: int | None) -> View:
        hand = state.hands[seat] if seat is not None and seat < len(state.hands) else ()
        sizes = tuple(map(len, state.hands))
        return View(seat, hand, sizes, state.played, state.turn, state.tricks)

    def sample(self, view: View, rng: Random) -> State:
        unknown = list(rest_of_deck(view.hand, view.played))
        rng.shuffle(unknown)
        hands = tuple(
            view.hand if seat == view.seat else tuple(sorted(unknown.pop() for _ in range(size)))
            for seat, size in enumerate(view.hand_sizes)
        )
        return State(hands, view.played, view.turn, view.tricks)

    def redact(self, state: State, action: Any, seat: int, viewer: int | None) -> str:
        is_secret = seat == CHANCE and viewer != len(state.hands)
        return "draw ? ? ?" if is_secret else str(action)


class Events:
    MESSAGES = {  # noqa: RUF012
        "dealt": "{seat:seat} is dealt {cards:and}",
        "dealt/cards": "{seat:seat} is dealt three cards",  # for when `cards` is None
        "played": "{seat:seat} plays {card}",
        "trick": message(
            "{seat:seat} has {count:d} trick", "{seat:seat} has {count:d} tricks", by="count"
        ),
    }

    def events(
        self, rules: Tricks, state: State, action: Any, seat: int, after: State, viewer: int | None
    ) -> Iterator[Fact]:
        if seat == CHANCE:
            taker = len(state.hands)
            yield "dealt", {"seat": taker, "cards": [*action.cards] if viewer == taker else None}
            return
        yield "played", {"seat": seat, "card": action}
        if after.tricks != state.tricks:
            yield "trick", {"seat": after.turn, "count": after.tricks[after.turn]}

    def preview(self, rules: Tricks, state: State, action: str, seat: int) -> Iterator[Fact]:
        after = rules.apply_unchecked(state, action, seat)
        return self.events(rules, state, action, seat, after, seat)


SPEC = boardrules.GameSpec(
    "tricks",
    "Tricks",
    range(2, 3),
    Tricks,
    events=Events(),
    terms={"most_tricks": "all tricks have been played"},
    view_type=View,
)

if __name__ == "__main__":
    boardrules.testing.check_rules(SPEC)
    game = boardrules.new(SPEC, chance="manual").apply("draw 2 5 9").apply("draw 1 6 7")
    print(*game.apply("5").apply("6").events(0), sep="\n")
