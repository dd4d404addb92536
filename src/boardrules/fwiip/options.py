"""Reading the options of Fwiip and of Fwiip Méga."""

from typing import Final

from boardrules.core.validation import Problems
from boardrules.fwiip import house
from boardrules.fwiip.deck import BOX, CARDS, HAND, deck_of
from boardrules.fwiip.rules import FwiipRules

_REWARD_TABLES: Final = range(4, 11)
_TEAM_TABLES: Final = (10, 12, 14)
_MOST_ROUNDS: Final = 1000
_MOST_COPIES: Final = 100


def read(
    problems: Problems,
    name: str,
    boxes: int,
    table_sizes: range,
    players: object,
    deck: object,
    reward: object,
    teams: object,
    rounds: object,
    house_rules: object,
) -> FwiipRules:
    """The rules with these options, for a game played with so many boxes."""
    seats = problems.integer(players, "players", table_sizes[0], table_sizes[-1])
    box = BOX if deck is None else _read_box(deck, problems)
    rewards = seats in _REWARD_TABLES if reward is None else problems.flag(reward, "reward")
    in_teams = problems.flag(teams, "teams")
    cards = deck_of(box, boxes)
    if not problems.found:  # otherwise these would speak of stand-ins
        if len(cards) < HAND * seats:
            problems.add(
                f"{seats} players need {HAND * seats} cards, but the deck has {len(cards)}"
            )
        if rewards and seats not in _REWARD_TABLES:
            problems.add(f"reward needs 4 to 10 players, not {seats}")
        if in_teams and seats not in _TEAM_TABLES:
            problems.add(f"teams need 10, 12 or 14 players, not {seats}")
    length = problems.integer(rounds, "rounds", 1, _MOST_ROUNDS)
    extra = house.read(house_rules, problems)
    return FwiipRules(
        name, seats, box, rewards, in_teams, length, tuple(extra), tuple(extra.values()), cards
    )


def _read_box(deck: object, problems: Problems) -> tuple[int, ...]:
    counts = problems.fields(deck, "deck", optional=CARDS)
    return tuple(
        problems.integer(counts.get(card, 0), f"deck[{card!r}]", 0, _MOST_COPIES) for card in CARDS
    )
