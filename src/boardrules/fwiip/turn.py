"""The course of a round: how each move leads to the next turn."""

from collections.abc import Sequence

import attrs

from boardrules.fwiip.state import (
    Piles,
    Reward,
    Round,
    State,
    X,
    make_piles,
    make_round,
    make_state,
    next_in,
)
from boardrules.kit.frozen import put, without


def new_round(deck: tuple[str, ...], opener: int, number: int, wins: tuple[int, ...]) -> State:
    """The state before a round is dealt."""
    nothing = ((),) * len(wins)
    fresh = make_round(nothing, 0, None, opener, opener, 1, ())
    return make_state("deal", fresh, (), make_piles(deck, nothing, ()), number, wins)


def dealt(state: State, cards: tuple[str, ...]) -> State:
    """After a seat has been dealt its cards."""
    old, piles = state.round, state.piles
    hands = put(old.hands, old.hands.index(()), cards)
    return make_state(
        "deal" if () in hands else "play",
        make_round(hands, old.value, old.setter, old.mover, old.turn, old.direction, ()),
        state.played,
        make_piles(without(piles.pile, cards), piles.dropped, ()),
        state.number,
        state.wins,
    )


def played(state: State, cards: tuple[str, ...], value: int | None) -> State:
    """After the seat to move has played cards that set ``value``, or an X that sets none."""
    old, piles, seat = state.round, state.piles, state.round.turn
    setter: int | None
    direction = -old.direction if value == old.value else old.direction
    hands, hand = [*old.hands], [*old.hands[seat]]
    for card in cards:
        hand.remove(card)
    hands[seat] = tuple(hand)
    turn, setter = (seat + direction) % len(hands), seat
    if turn in old.out:
        turn = next_in(turn, direction, old.out, len(hands))
    if value is None:
        value, setter = old.value, old.setter
    new = make_round(tuple(hands), value, setter, seat, turn, direction, old.out)
    if piles.rewards and (rewards := _let_go(piles.rewards, seat, cards)) is not piles.rewards:
        piles = make_piles(piles.pile, piles.dropped, rewards)
    return make_state("play", new, state.played + cards, piles, state.number, state.wins)


def passed(state: State) -> State:
    """After the seat to move has spent an X on a pass."""
    return played(state, (X,), None)


def with_round(state: State, new: Round) -> State:
    """The state with the round that a house rule made."""
    piles = state.piles
    if new.hands != state.round.hands:  # nobody can tell any longer where a reward is
        piles = attrs.evolve(piles, rewards=tuple(map(_not_held, piles.rewards)))
    return attrs.evolve(state, round=new, piles=piles)


def gone_out(state: State, reward: bool) -> tuple[Round, Piles]:
    """The round and the cards once the seat to move is out."""
    old, piles, seat = state.round, state.piles, state.round.turn
    hands, left, setter = old.hands, old.hands[seat], old.setter
    out, rewards = (*old.out, seat), piles.rewards and _let_go(piles.rewards, seat, left)
    if reward and left and setter is not None and setter not in out:
        highest, left = left[-1], left[:-1]
        hands = put(hands, setter, tuple(sorted((*hands[setter], highest))))
        rewards += (Reward(seat, setter, highest, True),)
    turn = next_in(seat, old.direction, out, len(hands))
    return (
        make_round(put(hands, seat, ()), old.value, setter, seat, turn, old.direction, out),
        make_piles(piles.pile, put(piles.dropped, seat, left), rewards),
    )


def round_winners(now: Round, teams: bool) -> Sequence[int] | None:
    """Who has won the round, once a single seat or team is left in it."""
    players = len(now.hands)
    if not teams and len(now.out) < players - 1:
        return None
    standing = without(range(players), now.out)
    winners = range(standing[0] % 2, players, 2) if teams else standing[:1]
    return winners if set(standing).issubset(winners) else None


def _not_held(reward: Reward) -> Reward:
    return Reward(reward.giver, reward.taker, reward.card, False)


def _let_go(rewards: tuple[Reward, ...], taker: int, cards: tuple[str, ...]) -> tuple[Reward, ...]:
    """The rewards once ``taker`` has parted with these cards."""
    for index, reward in enumerate(rewards):
        if reward.taker == taker and reward.card in cards:
            rewards = put(rewards, index, _not_held(reward))
    return rewards
