"""What the page is sent: the library's screen of a seat, and what is the table's own."""

import bisect
import hashlib
from typing import Any

import boardrules
from examples.web_table import seating
from examples.web_table.store import Place

RECENT = 30  # moves in the feed
GAMES = {game.name for game in boardrules.games()}  # the others are aids, such as a score pad


class Screen:
    """A seat's game in one language, for a phone if ``narrow``. Only its latest moves are read."""

    def __init__(self, place: Place, language: str, narrow: bool = False) -> None:
        self.place, self.seat, self.language, self.narrow = place, place.seat, language, narrow
        self.names = [seat["name"] for seat in place.seats]
        # Asked of the store's match, which keeps the answers, and not of the copy with names.
        self.moves, self.prompt_id = len(place.game.history), place.game.prompt(None).id
        self.game = place.game.tagged(names=self.names)
        self.again = place.again and f"/seat/{place.again}"

    def of(self, game: boardrules.Match, seat: int | None) -> boardrules.Screen:
        return boardrules.Screen(game, seat, language=self.language, narrow=self.narrow)

    def tell(self, value: object) -> str:
        return boardrules.tell(value, self.game, language=self.language)

    def version(self) -> str:
        """Changes with the screen. A count of moves would miss an answer that is taken back."""
        log = self.game.log(self.seat, max(0, self.moves - RECENT))
        shown = (self.prompt_id, log, self.again, self.language, self.narrow)
        return hashlib.sha256(ascii((shown, self.place.stuck)).encode()).hexdigest()[:16]

    def frame(self, moves: int) -> dict[str, Any]:
        """The game as this seat saw it after so many moves."""
        then = self.game if moves == self.moves else self.game.rewind(moves)
        earlier = bisect.bisect_right(self.place.stops, moves) - 2
        before = self.place.stops[earlier] if earlier >= 0 else 0
        seen = self.of(then, self.seat).parts(["events"], max(0, moves - RECENT))
        past = moves < self.moves
        return {
            "moves": moves,
            "picture": then.to_svg(
                self.seat, language=self.language, narrow=self.narrow, past=past
            ),
            "asked": self.of(then, None).parts(["prompt"])["prompt"]["message"],
            "feed": [
                {"text": event["message"], "latest": event["move"] >= before}
                for event in seen["events"]
                if event["code"] not in ("answered", "game_over")  # the prompt says these
            ],
        }

    def now(self) -> dict[str, Any]:
        """The latest frame, with what the seat can do about it."""
        game, has_left = self.game, self.seat in self.game.left
        is_aid = game.rules.name not in GAMES
        parts = ["rules", "prompt", "targets", "house_rules", "places"]
        seen = self.of(game, None if has_left else self.seat).parts(parts)
        return (
            self.frame(self.moves)
            | self.summary()
            | {
                "version": self.version(),
                "about": seen["rules"],
                "house_rules": seen["house_rules"],
                "prompt": seen["prompt_number"],
                "asked": seen["prompt"]["message"],
                "cost": seen["prompt"]["details"].get("cost", 0),
                "targets": seen["targets"],
                "aid": is_aid,
                "buttons": self._first_buttons() if is_aid else [],
                "made": sum(move.seat == self.seat for move in game.history),
                "retractable": None if has_left else self._retractable(),
                "left": has_left,
                "stuck": self.place.stuck,
                "people": seating.bots(self.place).count(None),
                "stops": self.place.stops,
                "places": seen["places"],
            }
        )

    def summary(self) -> dict[str, Any]:
        """What a list of tables shows."""
        return {
            "game": self.game.rules.name,
            "name": self.names[self.seat],
            "names": self.names,
            "over": self.game.is_terminal(),
            "again": self.again,
        }

    def hint(self, action: object, chance: float | None) -> dict[str, Any]:
        clicks = self.game.clicks(action, self.seat)
        return {"move": str(action), "text": self.tell(action), "clicks": clicks, "chance": chance}

    def _first_buttons(self) -> list[dict[str, str]]:
        """The buttons of an empty score pad, which keep their places to the end."""
        targets = self.of(self.game.rewind(0), self.seat).parts(["targets"])["targets"]
        return [target for target in targets if target["id"].startswith("button:")]

    def _retractable(self) -> str | None:
        """The seat's own answer, for as long as it can be taken back."""
        try:
            seating.taken_back(self.place)
        except boardrules.IllegalAction:
            return None
        own = next(m.action for m in reversed(self.game.history) if m.seat == self.seat)
        return self.tell(own)
