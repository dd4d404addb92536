"""Everything that is ever sent about a game, made only from what one seat may know."""

import functools
import hashlib
import time
from typing import Any

import boardrules
from examples.web_table.seating import taken_back
from examples.web_table.store import Place

RECENT = 30  # moves in the feed and the log
THINKING, FEW = 1.5, 3  # a hint's seconds, and the play-outs that show how many more will fit
GAMES = {game.name for game in boardrules.games()}  # a score pad has nothing to advise on


class Screen:
    """A seat's game in one language, for a phone if ``narrow``."""

    def __init__(self, place: Place, language: str, narrow: bool = False) -> None:
        self.names = [seat["name"] for seat in place.seats]
        self.game, self.seat = place.game.tagged(names=self.names), place.seat
        self.again = place.again and f"/seat/{place.again}"
        self.language, self.narrow = language, narrow
        self.log = self.game.log(self.seat)

    def tell(self, value: object) -> str:
        return boardrules.tell(value, self.game, language=self.language)

    def version(self) -> str:
        """Changes with the screen. A count of moves would miss an answer that is taken back."""
        shown = (self.log, self.again, self.language, self.narrow)
        return hashlib.sha256(ascii(shown).encode()).hexdigest()[:16]

    def frame(self, moves: int) -> dict[str, Any]:
        """The game as this seat saw it after so many moves."""
        then = self.game.rewind(moves)
        before = [0, 0, *(stop for stop in self.stops if stop <= moves)][-2]
        return {
            "moves": moves,
            "picture": then.to_svg(self.seat, language=self.language, narrow=self.narrow),
            "asked": self.tell(then.prompt(None)),
            "feed": [
                {"text": self.tell(event), "latest": event.move >= before}
                for event in then.events(self.seat, max(0, moves - RECENT))
                if event.code not in ("answered", "game_over")  # the prompt says these
            ],
        }

    def now(self) -> dict[str, Any]:
        """The latest frame, with what the seat can do about it."""
        game, seat = self.game, self.seat
        prompt = game.prompt(seat)
        return self.frame(len(self.log)) | {
            "version": self.version(),
            "game": game.rules.name,
            "name": self.names[seat],
            "prompt": game.prompt_number,
            "asked": self.tell(prompt),
            "cost": prompt.details.get("cost", 0),
            "targets": self.targets(game.pick(seat)),
            "hints": game.rules.name in GAMES,
            "retractable": self._retractable(),
            "stops": self.stops,
            "over": game.is_terminal(),
            "standings": self._standings(),
            "again": self.again,
            # For a client that speaks notation.
            "actions": [str(action) for action in game.legal_actions(seat)],
            "log": [
                f"{'Chance' if m.seat == boardrules.CHANCE else self.names[m.seat]}: {m.action}"
                for m in self.log[-RECENT:]
            ],
        }

    def hint(self) -> dict[str, Any]:
        """The best move found in about ``THINKING`` seconds, from what the seat sees."""
        started = time.monotonic()
        advice = boardrules.analyse(self.game, self.seat, rollouts=FEW)
        rollouts = min(int(FEW * THINKING / (time.monotonic() - started + 0.001)), 1000)
        if rollouts > 2 * FEW:
            advice = boardrules.analyse(self.game, self.seat, rollouts=rollouts)
        return {"move": str(advice[0].action), "text": self.tell(advice[0].action)}

    def targets(self, pick: boardrules.Pick) -> list[dict[str, str]]:
        return [{"id": target.id, "label": self.tell(target)} for target in pick.targets]

    def _retractable(self) -> str | None:
        """The seat's own answer, for as long as it can be taken back."""
        try:
            taken_back(self.game, self.seat)
        except boardrules.IllegalAction:
            return None
        return self.tell(next(m.action for m in reversed(self.log) if m.seat == self.seat))

    @functools.cached_property
    def stops(self) -> list[int]:
        """The frames worth showing: something has happened, and no dice or cards are due."""
        told = {event.move + 1 for event in self.game.events(self.seat) if event.code != "answered"}
        return [
            moves
            for moves in sorted({0, *told})
            if moves == len(self.log) or self.log[moves].seat != boardrules.CHANCE
        ]

    def _standings(self) -> list[dict[str, Any]]:
        """Each side at the end, the winners first."""
        if (result := self.game.result()) is None:
            return []
        scores = self.game.scores()
        sides = [
            {
                "names": [self.names[seat] for seat in side],
                "scores": [scores[seat] for seat in side],
                "won": side[0] in result.winners,
            }
            for side in self.game.teams()
        ]
        return sorted(sides, key=lambda side: (side["won"], sum(side["scores"])), reverse=True)
