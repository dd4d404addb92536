"""Small games whose truth is known."""

import attrs

import boardrules
from boardrules import CHANCE, Dice, Result


@attrs.frozen
class State:
    scores: tuple[int, ...]
    turns: int = 0
    rolling: bool = False


@attrs.frozen
class Toy(boardrules.OpenRules[State]):
    """Each seat has so many turns, and the highest score wins.

    ``left`` and ``right`` both roll a die for points, ``take 3`` takes three, and ``rest`` nothing.
    """

    players: int = 2
    moves: tuple[str, ...] = ("left", "right")
    turns: int = 2
    head_start: tuple[int, ...] = ()
    name = "toy"

    def start(self):
        return State((*self.head_start, *[0] * self.players)[: self.players])

    def actors(self, state):
        if self.result(state):
            return ()
        return (CHANCE if state.rolling else state.turns % self.players,)

    def chance(self, state):
        return Dice(("d",))

    def parse(self, text):
        if text not in self.moves:
            raise ValueError("no such move")
        return text

    def check(self, state, action, seat):
        return None

    def legal_actions(self, state, seat):
        return self.moves

    def apply_unchecked(self, state, action, seat):
        if seat == CHANCE:
            points = action.faces[0]
        elif action == "rest" or action.startswith("take"):
            points = int(action[5:] or 0)
        else:
            return attrs.evolve(state, rolling=True)
        scores = list(state.scores)
        scores[state.turns % self.players] += points
        return State(tuple(scores), state.turns + 1)

    def scores(self, state):
        return state.scores

    def result(self, state):
        if state.turns != self.turns * self.players:
            return None
        best = max(state.scores)
        return Result(tuple(s for s, score in enumerate(state.scores) if score == best), "end")


def first(view, actions, rules, rng):
    return actions[0]


def any_move(view, actions, rules, rng):
    return rng.choice(actions)


def never(view, scores):
    return False


def same(view, scores):
    return scores
