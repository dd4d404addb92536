"""The rules of the card game."""

from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, ClassVar, Literal, TypeAlias

import attrs

from boardrules.core.spec import GameSpec
from boardrules.core.values import Result, leaders
from boardrules.kit.cards import Cards, Draw, make_cards
from boardrules.qwixx._sheet.options import Recorded
from boardrules.qwixx._sheet.seat import SeatSheet
from boardrules.qwixx._sheet.view import sheet_scores
from boardrules.qwixx.cards import actions, checks, deck, position, turn
from boardrules.qwixx.cards.state import DEALT, State
from boardrules.qwixx.cards.view import View, sample, view_of

if TYPE_CHECKING:
    from random import Random

Refill: TypeAlias = Literal["at_once", "after"]


@attrs.frozen
class CardRules:
    """Qwixx with cards in place of dice."""

    name: ClassVar[str] = "qwixx.cards"
    revision: ClassVar[int] = 1

    spec: GameSpec = attrs.field(eq=False, repr=False)
    blank: SeatSheet = attrs.field(repr=False)  # a seat's sheet before the game
    house_rules: Recorded
    players: int
    jokers: bool
    refill: Refill
    first: int

    @property
    def options(self) -> Mapping[str, object]:
        return {
            "players": self.players,
            "jokers": self.jokers,
            "refill": self.refill,
            **dict(self.house_rules),
        }

    @property
    def deck(self) -> tuple[str, ...]:
        return deck.WITH_JOKERS if self.jokers else deck.PLAIN

    def start(self) -> State:
        return turn.before_the_deal(self.deck, (self.blank,) * self.players, self.first)

    def from_position(self, data: object) -> State:
        return position.read(
            data, self.blank, self.players, self.deck, self.refill == "at_once", self.first
        )

    def actors(self, state: State) -> tuple[int, ...]:
        return state.actors

    def chance(self, state: State) -> Cards:
        if state.step == "deal":
            return make_cards(state.piles.pile, DEALT, state.piles.hands.index(()), False)
        return make_cards(state.piles.pile, 1, None, False)

    to_position = staticmethod(position.write)
    parse = staticmethod(actions.parse)
    legal_actions = staticmethod(checks.legal_actions)
    check = staticmethod(checks.why_not)

    def apply_unchecked(self, state: State, action: Any, seat: int) -> State:
        match state.step:
            case "shared":
                return turn.answered(state, action, seat)
            case "draw":
                return turn.drawn(state, action.cards[0])
            case "take":
                return turn.taken(state, action.slot, self.refill == "at_once")
            case "play":
                return turn.played(state, action.cards)
            case "cross":
                return turn.crossed(state, action)
            case _:
                return turn.dealt(state, action.cards)

    def scores(self, state: State) -> tuple[int, ...]:
        return sheet_scores(state.marks)

    def result(self, state: State) -> Result | None:
        reason = None if state.actors else turn.ending(state.marks)
        return None if reason is None else Result(leaders(self.scores(state)), reason)

    def view(self, state: State, seat: int | None) -> View:
        return view_of(state, seat, None if state.actors else self.result(state))

    def sample(self, view: View, rng: Random) -> State:
        return sample(self.blank, self.deck, view, rng)

    def redact(self, state: State, action: object, seat: int, viewer: int | None) -> str:
        if isinstance(action, Draw) and (viewer is None or viewer != self.chance(state).seat):
            return " ".join(("draw", *(f"?{number}" for number in deck.backs(action.cards))))
        return str(action)
