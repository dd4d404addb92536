"""A match in the words of the people at a terminal."""

import re
import shutil
import textwrap
from collections.abc import Sequence
from typing import Final

from boardrules.core.match import Match
from boardrules.core.plugins import spec_of
from boardrules.display import parts, pictures
from boardrules.display.languages import language_of
from boardrules.display.speaker import Speaker
from boardrules.display.telling import how_to_play, tell

# Control characters, line breaks, what turns the direction of writing, and lone surrogates, which
# the output would pass on as raw bytes.
_UNSAFE: Final = re.compile(
    r"[\x00-\x1f\x7f-\x9f\u061c\u200e\u200f\u2028-\u202e\u2066-\u2069\ud800-\udfff]"
)
# The board or the standing says these, right below the news.
_UNTOLD: Final = ("answered", "game_over")
_GAP: Final = 3


def printable(text: str) -> str:
    """Text from a file, without what a terminal would obey."""
    return _UNSAFE.sub("?", text)


class Voice(Speaker):
    """Speaks of one match and those that follow from it, with names that are safe to print."""

    def __init__(self, game: Match, language: str) -> None:
        super().__init__(spec_of(game.rules), language_of(language))
        given = game.tags.get("names") or [""] * game.rules.players
        self.names = [printable(name).strip() or self.name(seat) for seat, name in enumerate(given)]
        self._rules = game.rules

    def tell(self, value: object) -> str:
        """A violation, event, prompt or action."""
        return tell(value, self._rules, language=self.language, names=self.names)

    def news(self, game: Match, viewer: int | None, since: int) -> list[str]:
        """What happened after the first ``since`` moves, a line for each event."""
        return [self.tell(one) for one in game.events(viewer, since) if one.code not in _UNTOLD]

    def board(self, game: Match, viewer: int | None) -> str:
        """The table as ``viewer`` sees it."""
        scene = pictures.scene_of(game, (), self.names, self.language, False)
        return pictures.board(game, viewer, scene)

    def standing(self, game: Match) -> str:
        """Who is to act or who won, the scores, who has left, and at the end the places."""
        scores = ", ".join(f"{self.name(seat)}: {n}" for seat, n in enumerate(game.scores()))
        line = self.say("Scores: {scores}", {"scores": scores})
        scene = pictures.scene_of(game, (), self.names, self.language, False)
        return "\n".join([self.tell(game.prompt(None)), line, *parts.footer(scene)])

    def menu(self, actions: Sequence[object]) -> str:
        """Each move's number, notation and label, in as many columns as the terminal holds."""
        heads = [f"#{n} {action}" for n, action in enumerate(actions, 1)]
        indent = max(map(len, heads)) + 2
        choices = [
            head if (label := self.tell(action)) == str(action) else head.ljust(indent) + label
            for head, action in zip(heads, actions, strict=True)
        ]
        width = max(map(len, choices)) + _GAP
        across = max((shutil.get_terminal_size().columns + _GAP) // width, 1)
        return "\n".join(
            "".join(choice.ljust(width) for choice in choices[first : first + across]).rstrip()
            for first in range(0, len(choices), across)
        )

    def rules(self, game: Match) -> str:
        """How this table plays, in lines that the terminal holds."""
        width, lines = shutil.get_terminal_size().columns, how_to_play(game, self.language)
        return "\n".join(textwrap.fill(printable(line), width) for line in lines.splitlines())

    def help(self) -> str:
        """What can be typed. The commands are English in every language."""
        commands = {
            "hint [N]": self.say("Show what your moves are worth, from N play-outs of each.", {}),
            "rules": self.say("Show how this game is played.", {}),
            "undo": self.say("Take back the last move that was typed.", {}),
            "save [FILE]": self.say("Save the game.", {}),
            "quit": self.say("Leave. A game that is not over is saved first.", {}),
            "help": self.say("Show this, and the table again.", {}),
        }
        moves = self.say(
            "Type a move's notation, or its number: 3, or #3 where a move could be a number too.",
            {},
        )
        return "\n".join([moves, *(f"  {word:<13}{use}" for word, use in commands.items())])
