"""The dice turn on arrays. This is the batched twin of ``_dice.turn``; a test ties the two."""

import numpy as np

from boardrules.core.seeds import key_from
from boardrules.qwixx._batch.tables import FACES, SIDES, Array, tables_of
from boardrules.qwixx._sheet.dice import NAMES
from boardrules.qwixx._sheet.options import Table


class Games:
    """The state of many games. It trusts its input.

    A pad's index is ``game * players + seat``. ``seat``, ``done`` and ``mask`` are handed out, so
    they are replaced and never written to.
    """

    def __init__(
        self, table: Table, count: int, players: int, seed: int | None, keep: bool
    ) -> None:
        self.tables = tables = tables_of(table)
        self.count, self.players = count, players
        self.rng = np.random.default_rng(int.from_bytes(key_from(seed)))
        pads, rows, actions = count * players, len(table.grid.lines), tables.passing + 1
        self.first_pad = np.arange(0, pads, players)

        self.crossed = np.zeros((pads, actions), bool)
        self.open = np.zeros((pads, actions), bool)
        self.forms = np.zeros((pads, rows), np.uint16)
        self.crosses = np.zeros((pads, rows), np.uint8)  # those that score, by row
        self.penalties = np.zeros(pads, np.uint8)
        self.answers = np.full(pads, tables.passing, np.uint8)  # sealed; the pass if there is none

        self.locked = np.zeros(count, np.uint8)  # a bit per row
        self.dice = np.zeros((count, len(NAMES)), np.uint8)
        self.active = np.zeros(count, np.intp)
        self.in_colour_step = np.zeros(count, bool)
        self.has_crossed = np.zeros(count, bool)
        self.seat: Array = np.zeros(count, np.intp)
        self.done: Array = np.ones(count, bool)
        self._mask: Array | None = None
        self._scores: Array | None = None

        # Each turn costs its seat a cell or a penalty, which bounds the length of a game.
        turns = players * (tables.passing + tables.ends.shape[1]) if keep else 0
        self.rolls = np.zeros((count, turns, len(NAMES)), np.uint8)
        self.moves = np.zeros((count, turns * (players + 1)), np.uint8)
        self.moves_made = np.zeros(count, np.intp)
        self.keeps = keep
        self.restart()

    def pads_of(self, games: Array) -> Array:
        """These games' pads: a row of seats per game."""
        pads: Array = games[:, None] * self.players + np.arange(self.players)
        return pads

    def restart(self) -> None:
        """New games where they are over."""
        games = np.flatnonzero(self.done)
        if not len(games):
            return
        pads = self.pads_of(games)
        self.crossed[pads] = self.crosses[pads] = self.penalties[pads] = 0
        self.open[pads], self.forms[pads] = self.tables.blank_open, self.tables.blank_forms
        self.locked[games] = self.active[games] = self.moves_made[games] = 0
        self._roll(games)
        self.seat, self.done = np.where(self.done, 0, self.seat), np.zeros_like(self.done)
        self._mask = self._scores = None

    def step(self, numbers: Array) -> None:
        """A legal number per game, which is the pass in those that are over."""
        tables, live, colour = self.tables, ~self.done, self.in_colour_step
        if self.keeps:
            games = np.flatnonzero(live)
            self.moves[games, self.moves_made[games]] = numbers[games]
            self.moves_made += live
        self.answers[self.first_pad + self.seat] = numbers
        # The last answer of a white step opens them all, and a colour step has only one.
        opens = live & (colour | (self.seat == self.players - 1))
        active_pad = self.first_pad + self.active
        self.has_crossed |= opens & (self.answers[active_pad] != tables.passing)
        self._cross(np.flatnonzero(opens.repeat(self.players) & (self.answers != tables.passing)))
        self.penalties[active_pad[colour & ~self.has_crossed]] += 1

        done = tables.ends[self.locked, self.penalties[active_pad]]
        self.dice[np.flatnonzero(done)] = 0
        next_turn = np.flatnonzero(colour & ~done)
        self.active[next_turn] = (self.active[next_turn] + 1) % self.players
        self._roll(next_turn)
        self.in_colour_step = opens & ~colour & ~done
        self.has_crossed &= self.in_colour_step
        self.seat = np.where(self.in_colour_step | done, self.active, (self.seat + 1) * ~opens)
        self.done, self._mask, self._scores = done, None, None

    def _cross(self, pads: Array) -> None:
        """Open these pads' answers."""
        tables, cells = self.tables, self.answers[pads].astype(np.intp)
        self.answers[pads] = tables.passing
        self.crossed[pads, cells] = True
        self.crosses[pads] = self.crosses.take(pads, 0) + tables.crosses.take(cells, 0)
        rows = tables.row[cells]
        forms = self.forms[pads, rows] = tables.after[self.forms[pads, rows], cells]
        elsewhere = self.open.take(pads, 0) & tables.other_rows.take(cells, 0)
        self.open[pads] = elsewhere | tables.open.take(forms, 0)

        locking = np.flatnonzero(tables.locks[cells])
        if len(locking):
            games = pads[locking] // self.players
            np.bitwise_or.at(self.locked, games, tables.locks[cells[locking]])
            self.open[self.pads_of(games)] &= tables.unlocked[self.locked[games], None]
            self.dice[games] *= tables.in_play[self.locked[games]]

    def _roll(self, games: Array) -> None:
        dice = self.rng.integers(1, SIDES + 1, (len(games), len(NAMES)), np.uint8)
        dice[:, 0], dice[:, 1] = np.minimum(*dice.T[:2]), np.maximum(*dice.T[:2])
        dice *= self.tables.in_play.take(self.locked[games], 0)
        self.dice[games] = dice
        if self.keeps:
            self.rolls[games, self.moves_made[games] // (self.players + 1)] = dice

    def mask(self) -> Array:
        """The legal numbers of each game's ``seat``."""
        if self._mask is None:
            tables, pads, dice = self.tables, self.first_pad + self.seat, self.dice
            white, red_yellow, green_blue = (dice[:, ::2] * FACES + dice[:, 1::2]).T.astype(np.intp)
            # Index 0 of each table is no dice, which offer nothing.
            offered = tables.white.take(white * ~self.in_colour_step, 0)
            with_white = white * self.in_colour_step * FACES**2
            offered |= tables.red_yellow.take(with_white + red_yellow, 0)
            offered |= tables.green_blue.take(with_white + green_blue, 0)
            if len(tables.bonus):
                offered[:, tables.bonus] = self.bonus_beside(offered & self.crossed.take(pads, 0))
            offered &= self.open.take(pads, 0)
            self._mask = offered
        return self._mask

    def bonus_beside(self, cells: Array) -> Array:
        """For each bonus cell, whether it has a neighbour among these."""
        above, below = self.tables.beside
        beside: Array = cells[:, above] | cells[:, below]
        return beside

    def scores(self) -> Array:
        """A row of scores per game."""
        if self._scores is None:
            total = -self.tables.table.penalty * self.penalties.astype(np.int64)
            for crosses in self.crosses.T:
                total += self.tables.points.take(crosses)
            self._scores = total.reshape(self.count, self.players)
        return self._scores
