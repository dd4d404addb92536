"""Narrow Keezen's legal moves click by click (card, pawn, target), and animate the one chosen."""

import boardrules
from boardrules import keezen


def clicks(action: keezen.Action) -> list[int | str]:
    """What a player clicks to make this move."""
    if isinstance(action, keezen.Fold):
        return ["fold"]
    if isinstance(action, keezen.Give):
        return [action.card]
    card = ["joker", action.stands_for] if action.card == "joker" else [action.card]
    match action:
        case keezen.Walk(legs=legs):
            return card + [field for leg in legs for field in (leg.start, leg.end)]
        case keezen.Swap(own=own, other=other):
            return [*card, own, other]
        case keezen.Enter():
            return [*card, "reserve"]


def clickable(game: boardrules.Game, clicked: list[int | str]) -> set[int | str]:
    """What to highlight after these clicks; nothing once they make a whole move."""
    ways = (clicks(action) for action in game.legal_actions())
    done = len(clicked)
    return {way[done] for way in ways if way[:done] == clicked and len(way) > done}


def main() -> None:
    position = {"pawns": [[5, 61], [8], [], []], "hands": [["A", "7", "J"], ["9"], [], []]}
    game = keezen.new(position=position)
    clicked: list[int | str] = []
    for click in ("7", 5, 8, 61, "h2"):
        print(f"Highlight {sorted(clickable(game, clicked), key=str)}; the player clicks {click}")
        clicked.append(click)
    (action,) = (action for action in game.legal_actions() if clicks(action) == clicked)
    for motion in keezen.preview(game, action):
        way = [motion.start, *motion.passed, motion.end]
        fields = ", ".join("reserve" if field is None else str(field) for field in way)
        print(f"Seat {motion.seat}'s pawn, {motion.kind}: {fields}")


if __name__ == "__main__":
    main()
