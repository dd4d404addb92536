"""``boardrules play``: the conversation with the people at the terminal."""

import errno
import itertools
import os
import re
import shlex
import signal
import sys
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Final

import attrs

from boardrules.bots.builtin import Bot, choose
from boardrules.cli import files, hint, signals, streams
from boardrules.cli.voice import Voice
from boardrules.core import records
from boardrules.core.data import to_data
from boardrules.core.errors import BoardRulesError, IllegalAction
from boardrules.core.match import Match
from boardrules.core.values import CHANCE
from boardrules.simulation.advice import Solver

_CLEAR: Final = "\x1b[H\x1b[2J\x1b[3J"  # the screen, and what has scrolled off it
_COMMANDS: Final = ("help", "?", "rules", "undo", "save", "quit")
_RECENT: Final = 30  # the moves that a first look at a game goes back
_SIGHUP: Final = 1


class _Leaving(Exception):
    pass


def _ask(prompt: str) -> str:
    sys.stdout.flush()  # `input` would hide that nobody can see the table
    if not sys.stdin:
        raise EOFError
    return input(prompt)


@attrs.define
class Sitting:
    """One sitting at a game. Seats without a bot are people, who share the terminal."""

    game: Match
    bots: Mapping[int, Bot]
    seed: int | None  # of the bots
    path: Path | None  # the file that this game came from, or was last saved in
    resume_with: Sequence[str]  # flags
    voice: Voice
    coach: str | Bot | Solver = "heuristic"  # who gives the hints
    _saved: Match = attrs.field(init=False, default=attrs.Factory(lambda self: self.game, True))
    _reader: int | None = attrs.field(init=False, default=None)  # whose secrets are on the screen
    _offered: bool = attrs.field(init=False, default=False)  # the game is over, and shown to be
    _told: dict[int | None, int] = attrs.field(init=False, factory=dict)  # moves, by viewer

    @property
    def people(self) -> list[int]:
        return [seat for seat in range(self.game.rules.players) if seat not in self.bots]

    def run(self) -> int:
        """Play on, and give the exit status. However play is cut short, the game is saved."""
        with signals.caught() as stop:
            failure: BaseException | None = None
            try:
                try:
                    stop.armed = True
                    if stop.number is None:
                        self._play()
                finally:
                    stop.armed = False
            except (_Leaving, EOFError):
                pass
            except (Exception, KeyboardInterrupt) as error:
                failure = error
            # Whoever leaves a finished game has chosen not to save it, unless the terminal went.
            if self._offered and self.people:
                failure = failure or streams.try_print("\n", sys.stdout)
            declined = failure is None or isinstance(failure, KeyboardInterrupt)
            if self._offered and declined and stop.number in (None, signal.SIGINT):
                return 0
            words = self._rescue()
            stop.saved = True
            print_error = self._say_last(words)
        failure = failure or print_error
        if stop.number is not None or isinstance(failure, KeyboardInterrupt):
            return 128 + (stop.number or signal.SIGINT)
        if isinstance(failure, OSError) and failure.errno == errno.EIO:  # the terminal is gone
            return 128 + _SIGHUP
        if failure is not None:
            raise failure
        return 0

    def _play(self) -> None:
        while not self._offered:
            while not self.game.is_terminal():
                self._turn()
            self._check_length()
            self._hide()
            self._show(self._onlooker())
            print(self.voice.standing(self.game))
            self._offered = True
            if self.people:
                self._epilogue()

    def _epilogue(self) -> None:
        """A finished game can still be saved, or its last move taken back."""
        question = self.voice.say(
            "Type {save} or {undo}, or press Enter to leave", {"save": "save", "undo": "undo"}
        )
        while self._offered:
            line = _ask(f"{question}> ")
            if not line.strip().lower().startswith(("save", "undo")):
                return
            self._obey(line, CHANCE)
            self._offered = self.game.is_terminal()

    def _check_length(self) -> None:
        """Bots' moves are only measured before anyone sees them, since each time takes longer."""
        if not files.fits(self.game):
            raise BoardRulesError(files.TOO_LONG)

    def _onlooker(self) -> int | None:
        """Whose view the whole table may see."""
        return self.people[0] if len(self.people) == 1 else None

    def _turn(self) -> None:
        game = self.game
        # Bots answer a sealed choice first, so that undo stops at a person's move.
        seat = min(game.actors(), key=lambda actor: actor not in self.bots)
        if seat in self.bots:
            try:
                self.game = game.apply(choose(game, seat, self.bots[seat], self.seed), seat)
            except Exception as error:
                fault = error if isinstance(error, BoardRulesError) else repr(error)
                raise BoardRulesError(f"the bot in seat {seat} failed: {fault}") from error
            if self.game.prompt_number > records.MAX_MOVES:
                self._check_length()
            return
        self._check_length()
        typed = self._hand_over(seat)
        # Whoever typed a command may not be this seat.
        if typed.lower().startswith(_COMMANDS) or hint.is_asked(typed, game, seat):
            self._obey(typed, seat)
            return
        self._reader = seat
        self._offer(seat)
        while self.game is game:
            self._obey(typed or _ask(f"{self.voice.name(seat)}> "), seat)
            typed = ""

    def _hand_over(self, seat: int) -> str:
        """With several people, clear the screen and wait until the right one is looking."""
        if len(self.people) > 1 and seat != self._reader:
            self._hide()
            if seat != CHANCE and self._has_secrets(seat):
                request = self.voice.say(
                    "Pass the terminal to {name}, then press Enter", {"name": self.voice.name(seat)}
                )
                return _ask(f"{request}> ").strip()
        return ""

    def _has_secrets(self, seat: int) -> bool:
        """Whether this seat's view shows more than a spectator's does."""
        own, public = (to_data(self.game.view(viewer)) for viewer in (seat, None))
        if isinstance(own, dict) and "seat" in own:
            own["seat"] = None
        return bool(own != public)

    def _hide(self) -> None:
        if len(self.people) > 1 and self._reader is not None:
            print(_CLEAR, end="")
        self._reader = None

    def _show(self, viewer: int | None) -> None:
        moves = len(self.game.history)
        since = self._told.get(viewer, max(moves - _RECENT, 0))
        self._told[viewer] = moves
        if news := self.voice.news(self.game, viewer, since):
            print("", *news, sep="\n")
        print(f"\n{self.voice.board(self.game, viewer)}\n")

    def _offer(self, seat: int) -> None:
        self._show(self._onlooker() if seat == CHANCE else seat)
        print(self.voice.tell(self.game.prompt(seat)))
        if seat != CHANCE:
            print(self.voice.menu(self.game.legal_actions(seat)))

    def _obey(self, line: str, seat: int) -> None:
        """Carry out a command, or the move of ``seat``."""
        word, _, rest = line.strip().partition(" ")
        try:
            match word.lower():
                case "quit":
                    raise _Leaving
                case "save":
                    self._save(_unquoted(rest.strip()))
                case "undo":
                    self._undo()
                case "rules":
                    print(self.voice.rules(self.game))
                case "help" | "?" | "":
                    print(self.voice.help())
                    if seat == self._reader:
                        self._offer(seat)
                case "hint" if hint.is_asked(line, self.game, seat):
                    if seat == self._reader:
                        print(hint.answer(line, self.game, seat, self.voice, self.coach))
                case _:
                    game = self.game.apply(self._meant(line.strip(), seat), seat)
                    if not files.fits(game):
                        raise BoardRulesError(f"{files.TOO_LONG}; undo, save or quit")
                    self.game = game
        except BoardRulesError as error:
            reason = self.voice.tell(error.violation) if isinstance(error, IllegalAction) else error
            print(self.voice.say("Refused: {reason}", {"reason": reason}))

    def _meant(self, text: str, seat: int) -> object:
        """The listed action that a number picks; or the text, where it is notation."""
        actions, number = self.game.legal_actions(seat), text.removeprefix("#")
        violation = self.game.check(text, seat)
        is_notation = violation is None or violation.code != "bad_notation"
        if is_notation or not actions or not re.fullmatch("[0-9]{1,6}", number):
            return text
        if not 1 <= int(number) <= len(actions):
            raise BoardRulesError(
                self.voice.say("the moves are numbered 1 to {last}", {"last": len(actions)})
            )
        return actions[int(number) - 1]

    def _undo(self) -> None:
        game, mover = self.game, None
        while mover is None or mover in self.bots:
            try:
                earlier = game.undo()
            except BoardRulesError:
                raise BoardRulesError(self.voice.say("there is no move to undo", {})) from None
            game, mover = earlier, game.history[len(earlier.history)].seat
        self.game, kept = game, len(game.history)
        self._told = {viewer: min(moves, kept) for viewer, moves in self._told.items()}

    def _save(self, name: str) -> None:
        path = Path(os.path.expanduser(name)) if name else self.path
        if path is None:
            path = self._save_anew(Path())
        elif not files.write(path, self.game.to_json(), replace=path == self.path):
            question = self.voice.say("{file} exists. Replace it?", {"file": path})
            if _ask(f"{question} [y/N] ").strip().lower() not in ("y", "yes"):
                print(self.voice.say("The game was not saved.", {}))
                return
            files.write(path, self.game.to_json(), replace=True)
        self.path, self._saved = path, self.game
        print(self._way_back(path))

    def _save_anew(self, folder: Path) -> Path:
        name = re.sub(r"[^\w.]+", "-", self.game.rules.name)  # a variant's name is any text
        paths = (folder / f"{name}-{n}.json" for n in itertools.count(1))
        return next(path for path in paths if files.write(path, self.game.to_json(), replace=False))

    def _way_back(self, path: Path) -> str:
        command = shlex.join(["boardrules", "play", "--resume", str(path), *self.resume_with])
        return self.voice.say("Saved. To go on: {command}", {"command": command})

    def _say_last(self, words: str) -> OSError | None:
        """Printing may fail or block, so it follows the save. Gives the error if it fails."""
        clear = _CLEAR if len(self.people) > 1 and self._reader is not None else ""
        if failure := streams.try_print(f"{clear}\n{words}", sys.stdout):
            streams.try_print(words, sys.stderr)
        return failure

    def _rescue(self) -> str:
        """Keep the moves that were not saved, wherever that is possible, and say where."""
        self.game = files.cut_to_fit(self.game)
        if self.game == self._saved:
            return ""
        try:
            if self.path is None:
                return self._way_back(self._save_anew(Path())) + "\n"
            files.write(self.path, self.game.to_json(), replace=True)
            return self._way_back(self.path) + "\n"
        except BoardRulesError as error:
            try:  # there may be no screen left to copy the record from
                words = self._way_back(self._save_anew(Path(os.path.expanduser("~"))))
            except BoardRulesError:
                advice = self.voice.say(
                    "Keep this record in a file, to go on with {flag}:", {"flag": "--resume"}
                )
                words = f"{advice}\n{self.game.to_json()}"
            streams.try_print(f"{error}\n", sys.stderr)
            return words + "\n"


def _unquoted(name: str) -> str:
    """Unlike a shell, this leaves the backslashes of a Windows path and a lone apostrophe."""
    return name[1:-1] if re.fullmatch(r"""(["']).*\1""", name) else name
