"""Pig: roll as often as you dare, but a 1 loses the turn's points. The first to the goal wins."""

from html import escape
from random import Random
from typing import Any

import attrs

import boardrules
from boardrules import CHANCE, Dice, Option, Result, Scene, Violation


@attrs.frozen
class State:
    scores: tuple[int, ...]
    turn: int = 0
    at_stake: int = 0
    rolling: bool = False


@attrs.frozen
class Pig(boardrules.OpenRules[State]):
    players: int = 2
    goal: int = 100
    name = "pig"

    def start(self) -> State:
        return State((0,) * self.players)

    def actors(self, state: State) -> tuple[int, ...]:
        return () if self.result(state) else (CHANCE if state.rolling else state.turn,)

    def chance(self, state: State) -> Dice:
        return Dice(("d",))

    def parse(self, text: str) -> str:
        if (word := text.strip().lower()) not in ("roll", "hold"):
            raise ValueError("write 'roll' or 'hold'")
        return word

    def check(self, state: State, action: str, seat: int) -> Violation | None:
        if action == "hold" and state.at_stake == 0:
            return Violation("nothing_at_stake", "there is nothing to hold yet; roll first")
        return None

    def legal_actions(self, state: State, seat: int) -> tuple[str, ...]:
        return tuple(a for a in ("roll", "hold") if self.check(state, a, seat) is None)

    def apply_unchecked(self, state: State, action: Any, seat: int) -> State:
        if action == "roll":
            return attrs.evolve(state, rolling=True)
        if seat == CHANCE and action.faces != (1,):
            return State(state.scores, state.turn, state.at_stake + action.faces[0])
        scores = list(state.scores)
        scores[state.turn] += state.at_stake if action == "hold" else 0
        return State(tuple(scores), (state.turn + 1) % self.players)

    def scores(self, state: State) -> tuple[int, ...]:
        return state.scores

    def result(self, state: State) -> Result | None:
        winners = tuple(seat for seat, score in enumerate(state.scores) if score >= self.goal)
        return Result(winners, "goal_reached") if winners else None


def hold_at_20(view: State, actions: tuple[str, ...], rules: Pig, rng: Random) -> str:
    return "hold" if view.at_stake >= 20 else "roll"


def draw(view: State, scene: Scene) -> str:
    """A bar for each player, with the points at stake in a lighter colour."""
    longest, rows = max(100, max(view.scores) + view.at_stake), []
    for seat, score in enumerate(view.scores):
        y, at_stake = 50 * seat, view.at_stake if seat == view.turn else 0
        words = f"{scene.names[seat]}: {score}" + (f" + {at_stake}" if at_stake else "")
        rows.append(f'<text x="10" y="{y + 20}" font-family="sans-serif">{escape(words)}</text>')
        for points, fill in (
            (longest, "silver"),
            (score + at_stake, "pink"),
            (score, "crimson"),
        ):
            width = 300 * points / longest
            rows.append(f'<rect x="10" y="{y + 28}" width="{width}" height="14" fill="{fill}"/>')
    size = f'width="320" height="{50 * len(view.scores)}"'
    return f'<svg xmlns="http://www.w3.org/2000/svg" {size}>{"".join(rows)}</svg>'


class Numbers:
    """Pig for the learning frameworks: two numbered actions, and what a player sees."""

    VERSION = 1
    ACTIONS = ("roll", "hold")

    def action_blocks(self, rules: Pig) -> dict[str, int]:
        return {"roll or hold": 2}

    def locate(self, rules: Pig, view: State, action: str) -> tuple[str, int]:
        return "roll or hold", self.ACTIONS.index(action)

    def spell(self, rules: Pig, view: State, block: str, index: int) -> str | None:
        return self.ACTIONS[index]

    def observe(self, rules: Pig, view: State) -> dict[str, list[float]]:
        scores = view.scores[view.turn :] + view.scores[: view.turn]
        return {
            "scores, from the player whose turn it is": [min(s / rules.goal, 1) for s in scores],
            "at stake": [min(view.at_stake / rules.goal, 1)],
        }

    def score_range(self, rules: Pig) -> tuple[int, int]:
        return 0, 10**6  # a turn has no limit


SPEC = boardrules.GameSpec(
    name="pig",
    title="Pig",
    players=range(2, 7),
    rules=Pig,
    heuristic=hold_at_20,
    drawing=draw,
    options=[Option("goal", int, 100, "Goal", "The score that wins", range=range(1, 1001))],
    reasons={"nothing_at_stake": "there is nothing to hold yet; roll first"},
    view_type=State,
    encoding=Numbers(),
)

if __name__ == "__main__":
    boardrules.testing.check_rules(Pig())
    print(boardrules.simulate(Pig(), bots=[hold_at_20, "random"], games=200, seed=1, rotate=True))
