"""Bots that other processes can import."""

import multiprocessing
import os
import time
from pathlib import Path


def passer(view, actions, rules, rng):
    return "pass"


def cheater(view, actions, rules, rng):
    return "red 13" if view.dice[0].face == 6 else "pass"


def crasher(view, actions, rules, rng):
    return {}["oops"]


def killer(view, actions, rules, rng):
    os._exit(9)


def sleeper(view, actions, rules, rng):
    Path(f"{os.getpid()}.pid").touch()
    time.sleep(600)


def _nap():
    sleeper(None, None, None, None)


def parent_of_a_sleeper(view, actions, rules, rng):
    multiprocessing.Process(target=_nap).start()
    _nap()


def deserter(view, actions, rules, rng):
    multiprocessing.Process(target=time.sleep, args=(600,)).start()
    os._exit(9)


def delegator(view, actions, rules, rng):
    helper = multiprocessing.Process(target=abs, args=(1,))
    helper.start()
    helper.join()
    return actions[helper.exitcode]


class Counting:
    """Remembers its moves, so it would carry one game over into the next."""

    def __init__(self):
        self.moves = 0

    def __call__(self, view, actions, rules, rng):
        self.moves += 1
        return actions[self.moves % len(actions)]


class Travelling:
    """Counts how often its kind is pickled in this process."""

    sent = 0

    def __reduce__(self):
        Travelling.sent += 1
        return Travelling, ()

    def __deepcopy__(self, memo):
        return self

    def __call__(self, view, actions, rules, rng):
        return actions[0]


def first_score(game):
    return game.scores()[0]


def unlucky(view, actions, rules, rng):
    """Fails now and then, at a move that the study's seed fixes."""
    if rng.random() < 0.004:
        raise RuntimeError("bad luck")
    return actions[0]
