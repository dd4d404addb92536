"""What the tools know of Fwiip: its options, which Méga shares, and its parts."""

from collections.abc import Mapping, Sequence
from typing import Any, Final, Literal, TypeAlias, TypedDict

from boardrules.core.options import Option, first_option
from boardrules.core.reasons import messages_of
from boardrules.core.spec import GameSpec
from boardrules.core.validation import Problems
from boardrules.fwiip import house
from boardrules.fwiip.actions import Action
from boardrules.fwiip.checks import Reason
from boardrules.fwiip.house import HouseRule
from boardrules.fwiip.problems import Problem
from boardrules.fwiip.rules import FwiipRules
from boardrules.fwiip.state import BOX, CARDS, USUAL_HAND
from boardrules.fwiip.view import View

HouseRules: TypeAlias = (
    Sequence[Literal["skip", "reverse"] | str | HouseRule] | Mapping[str, HouseRule]
)


class Options(TypedDict, total=False):
    """The options, as ``new`` takes them."""

    players: int
    deck: Mapping[str, int] | None
    reward: bool | None
    teams: bool
    rounds: int
    house_rules: HouseRules
    hand_size: int
    first: int


OPTIONS: Final = (
    Option(
        "deck",
        Mapping[str, int] | None,
        None,
        "Deck",
        "How many of each card one box has. Usually five of each number and seven X",
        range=range(101),
        keys=CARDS,
    ),
    Option(
        "reward",
        bool | None,
        None,
        "Reward",
        "A player who goes out gives their highest card to whoever set the value. "
        "Usual with four to ten players",
    ),
    Option(
        "teams", bool, False, "Teams", "Even seats against odd seats, with 10, 12 or 14 players"
    ),
    Option("rounds", int, 1, "Rounds", "The rounds in the match", range=range(1, 1001)),
    Option(
        "house_rules",
        HouseRules,
        (),
        "House rules",
        "Extra uses of the X: skip, reverse",
        read=house.read,
    ),
    Option(
        "hand_size",
        int,
        USUAL_HAND,
        "Hand size",
        "The cards that each player is dealt",
        range=range(1, 22),
    ),
)

_REWARD_TABLES: Final = range(4, 11)
_TEAM_TABLES: Final = (10, 12, 14)


def rules_for(
    spec: GameSpec,
    boxes: int,
    *,
    players: int,
    deck: Mapping[str, int] | None,
    reward: bool | None,
    house_rules: Sequence[tuple[str, HouseRule]],
    **others: Any,
) -> FwiipRules:
    """The rules for so many boxes, with options each of which is sound by itself."""
    problems = Problems()
    box = BOX if deck is None else tuple(deck.get(card, 0) for card in CARDS)
    reward = players in _REWARD_TABLES if reward is None else reward
    names, functions = zip(*house_rules, strict=True) if house_rules else ((), ())
    rules = FwiipRules(spec, spec.name, players, box, boxes, reward, names, functions, **others)
    if (size := len(rules.deck)) < (needed := rules.hand_size * players):
        at_fault = "hand_size" if size >= USUAL_HAND * players else "deck"
        problems.add(Problem.DECK_TOO_SMALL(players=players, needed=needed, size=size), at_fault)
    if reward and players not in _REWARD_TABLES:
        problems.add(Problem.NO_REWARD(players=players), "reward")
    if rules.teams and players not in _TEAM_TABLES:
        problems.add(Problem.NO_TEAMS(players=players), "teams")
    problems.integer(rules.first, "first", 0, players - 1)
    problems.report()
    return rules


def _rules(**options: Any) -> FwiipRules:
    return rules_for(SPEC, 1, **options)


SPEC: Final = GameSpec(
    "fwiip",
    "Fwiip",
    range(2, 8),
    _rules,
    options=(*OPTIONS, first_option(7)),
    reasons=messages_of(Reason),
    problems=messages_of(Problem),
    heuristic="boardrules.fwiip.heuristic:choose",
    move_kind="boardrules.fwiip.ui:move_kind",
    oversight=0.55,
    drawing="boardrules.fwiip.drawing:svg",
    text="boardrules.fwiip.drawing:text",
    instructions="boardrules.fwiip.ui:instructions",
    encoding="boardrules.fwiip.encoding",
    events="boardrules.fwiip.ui:EVENTS",
    prompts="boardrules.fwiip.ui:PROMPTS",
    targets="boardrules.fwiip.ui:TARGETS",
    terms="boardrules.fwiip.ui:TERMS",
    translations="boardrules.fwiip",
    summary=(
        "In turn, match or beat the value in play with one card, or with two added together. "
        "Matching it exactly reverses the direction. A lone 1 resets the value, and an X is any"
        " number from 2 to 7, or a pass. Whoever cannot play is out, and the last player left "
        "wins the round."
    ),
    view_type=View,
    action_type=Action,
    position_type="boardrules.fwiip.position:Position",
)
