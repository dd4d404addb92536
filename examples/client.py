"""A whole client for any game, in any language: python examples/client.py keezen nl"""

import sys
from functools import partial

import boardrules


def ask(game: boardrules.Match, seat: int, language: str) -> object:
    """Take one move, click by click. A real UI sends the id of what was tapped."""
    tell, picked = partial(boardrules.tell, game=game, language=language), []
    print(tell(game.prompt(seat)))
    while (pick := game.pick(seat, picked)).action is None:
        if pick.violation:
            print(tell(pick.violation))
            picked.pop()
            continue
        if pick.prompt:
            print(tell(pick.prompt))
        ids = {str(number): target.id for number, target in enumerate(pick.targets, 1)}
        print(*(f"[{n}] {tell(target)}" for n, target in enumerate(pick.targets, 1)), sep="  ")
        typed = input("> ").strip()
        picked = [*picked, ids.get(typed, typed)] if typed else picked[:-1]  # Enter goes back
    return pick.action


def play(name: str = "qwixx", language: str = "en") -> None:
    """You are seat 0, against the game's own heuristic."""
    game, seen = boardrules.new(name), 0
    while True:
        for event in game.events(0, since=seen):
            print(" ", boardrules.tell(event, game, language=language))
        seen = len(game.history)
        if game.is_terminal():
            return
        if (seat := game.actors()[0]) == 0:
            print(game.view(0))  # or draw game.to_svg(0, language=language)
            action = ask(game, 0, language)
        else:
            action = boardrules.bots.choose(game, seat)
        game = game.apply(action, seat)


if __name__ == "__main__":
    play(*sys.argv[1:])
