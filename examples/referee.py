"""Referee a game of Qwixx that is played with real dice: every roll and cross is checked."""

import boardrules

TABLE_TALK = [
    (boardrules.CHANCE, "roll w1 w4 r2 y5 g3 b6"),
    (1, "yellow 5"),
    (0, "red 5"),
    (0, "red 3"),  # left of the cross that was just made
    (0, "red 6"),
    (boardrules.CHANCE, "roll w6 w6 r1 y1 g5"),  # the blue die was forgotten
    (boardrules.CHANCE, "roll w6 w6 r1 y1 g5 b2"),
    (0, "red 12"),  # too early to lock
    (0, "blue 12"),
    (1, "green 12"),
    (1, "green 11"),
]


def main() -> None:
    game = boardrules.qwixx.new(players=2, chance="manual")
    for seat, move in TABLE_TALK:
        if violation := game.check(move, seat):
            print(f"Not {move}: {violation}")
        else:
            game = game.apply(move, seat)
    print(game.view(None))
    print(game.to_json())


if __name__ == "__main__":
    main()
