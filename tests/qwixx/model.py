"""The seven later sheets, played the plainest way: with lists of cells, and no shared code."""

from collections import Counter

from tests.qwixx.support import COLOURS


def named(text):
    return [(next(c for c in COLOURS if c[0] == w[0]), int(w[1:])) for w in text.split()]


LUCKY = [(5, 8), (6, 11), (7, 12), (10, 13), (5, 10), (8, 13)]
BOXED = named("r3 r6 r9 y5 y8 y11 g11 g7 g4 b10 b8 b5")
BAR = [colour for colour, _ in named("r0 y0 g0 b0 g0 r0 b0 y0 r0 y0 b0 g0")]
PAIRS = {
    "two_crosses": named("y11 g9"),
    "every_row": named("y7 b7"),
    "double_row": named("r8 b10"),
    "thirteen": named("r6 b4"),
    "no_penalties": named("y3 g5"),
}
FRAMES = [
    named("y2 g11 b10 g9 y6 r7 y8 g5 b4 g3 y12"),
    named("b12 g11 y4 r5 y6 g7 b6 g5 y10 r11 y12"),
    named("g12 b11 g10 y5 r6 y7 g6 b5 g4 y11 r12"),
    named("y2 r3 y4 g9 b8 g7 y8 r9 y10 g3 b2"),
    named("r2 y3 g10 b9 g8 y7 r8 y9 g4 b3 g2"),
]
CHAINS = [
    named("r6 y6 r11 y11 y3 g11 y8 g6 g9 b9 g4 b4"),
    named("r4 y4 r9 y9 y6 g8 y11 g3 g11 b11 g6 b6"),
    named("r3 y3 r8 y8 y6 g8 y11 g3 g10 b10 g5 b5"),
    named("r5 y5 r10 y10 y3 g11 y8 g6 g8 b8 g3 b3"),
    named("r6 y6 r9 y9 y3 g11 y11 g3 g9 b9 g6 b6"),
]
DOUBLE = named("r3 r5 r9 r11 y3 y5 y9 y11 g10 g8 g6 g4 b10 b8 b6 b4")
SWAPS = [{8, 5}, {9, 7}, {11, 3}, {7, 4}, {10, 3}, {8, 6}, {10, 5}, {11, 9}, {6, 4}]


def triangle(crosses):
    return sum(range(crosses + 1))


class Seat:
    def __init__(self, table, seat):
        self.table, self.version, self.seat, self.note = table, table.version, seat, table.seen.add
        self.marks, self.penalties = [], 0
        self.behind, self.earned, self.owed = 0, [], False

    def row(self, colour):
        numbers = range(2, 17 if self.version == "longo" else 13)
        return [(colour, n) for n in (numbers if colour in COLOURS[:2] else reversed(numbers))]

    def last(self, colour):
        return self.row(colour)[-2 if self.version == "longo" else -1 :]

    def count(self, colour):
        return sum(cell[0] == colour for cell in self.marks)

    def has_locked(self, colour):
        return any(cell in self.marks for cell in self.last(colour))

    def is_locked(self, colour):
        return colour in self.table.locked or self.has_locked(colour)

    def ahead(self, colour):
        row = self.row(colour)
        return row[max([row.index(c) + 1 for c in self.marks if c in row], default=0) :]

    def is_open(self, cell):
        colour, row = cell[0], self.row(cell[0])
        if self.is_locked(colour) or cell not in row:
            return False
        if cell in self.last(colour):
            return self.count(colour) >= {"longo": 6, "double_a": 7, "double_b": 7}.get(
                self.version, 5
            )
        if self.version == "double_a" and self.marks.count(cell) == 1:
            return self.ahead(colour) == row[row.index(cell) + 1 :]
        return cell in self.ahead(colour)

    def emptiest(self):
        rows = [colour for colour in COLOURS if not self.is_locked(colour)]
        return [colour for colour in rows if self.count(colour) == min(map(self.count, rows))]

    def for_white(self, white):
        numbers = {white}
        if self.version == "x_change":
            numbers = numbers.union(*(swap for swap in SWAPS[self.behind :] if white in swap))
        cells = [(colour, number) for colour in COLOURS for number in numbers]
        if self.version == "longo" and white in LUCKY[self.seat]:
            cells += [self.ahead(colour)[0] for colour in self.emptiest()]
        return cells

    def cross(self, cell, white):
        self.note("second cross" if cell in self.marks else "cross")
        self.marks.append(cell)
        if white not in (None, cell[1]):
            self.note("another number")
            if self.version == "x_change":
                self.behind = SWAPS.index({white, cell[1]}) + 1
        if self.version == "double_b" and cell in DOUBLE:
            self.note("double cell")
            self.marks.append(cell)
        if self.version == "bonus_a":
            self.use_bar(cell, 0)
        if self.version == "bonus_b":
            self.reward(0)
        if self.version == "connected_b" and cell in (chain := CHAINS[self.seat % 5]):
            partner = chain[chain.index(cell) ^ 1]
            self.note("partner" if partner in self.ahead(partner[0]) else "passed partner")
            self.note("locked partner" if self.is_locked(partner[0]) else "partner")
            self.marks.append(partner)

    def free_cross(self, colour):
        cell = next(iter(self.ahead(colour)), None)
        if cell is None or not self.is_open(cell):
            return self.note("lapsed")
        self.marks.append(cell)
        self.note("bonus lock" if cell in self.last(colour) else "bonus cross")
        return cell

    def use_bar(self, cell, depth):
        for index in range(self.behind, 12) if cell in BOXED else ():
            if not self.is_locked(BAR[index]):
                self.behind = index + 1
                self.note("chain of bonuses" if depth else "bonus cross")
                return self.use_bar(self.free_cross(BAR[index]), depth + 1)
            self.note("struck")
        return None

    def reward(self, depth):
        for bonus, pair in PAIRS.items():
            if bonus in self.earned or not all(cell in self.marks for cell in pair):
                continue
            self.earned.append(bonus)
            self.note(bonus)
            if bonus in ("two_crosses", "every_row"):
                self.note("chain of bonuses" if depth else bonus)
                rows = COLOURS if bonus == "every_row" else self.emptiest() * 2
                self.owed = self.owed or (bonus == "two_crosses" and len(rows) > 2)
                if bonus == "every_row" or not self.owed:
                    self.give(rows, depth)

    def give(self, rows, depth):
        for colour in rows:
            self.free_cross(colour)
        self.reward(depth + 1)

    def score(self):
        counts = [self.count(colour) + self.has_locked(colour) for colour in COLOURS]
        total = sum(
            triangle(min(n, 16) if self.version.startswith("double") else n) for n in counts
        )
        total += 13 * ("thirteen" in self.earned)
        total += triangle(min(counts)) * ("double_row" in self.earned)
        if self.version == "connected_a":
            total += triangle(sum(cell in self.marks for cell in FRAMES[self.seat % 5]))
        return total - 5 * self.penalties * ("no_penalties" not in self.earned)


class Table:
    """``seen`` gathers what has happened."""

    def __init__(self, version, players, seen):
        self.version, self.seen, self.locked = version, seen, set()
        self.seats = [Seat(self, seat) for seat in range(players)]
        self.active, self.step, self.waiting, self.answers = 0, "roll", [], {}
        self.whites, self.coloured, self.crossed, self.choosing = [], {}, False, False

    def legal(self, seat):
        own = self.seats[seat]
        if self.choosing:
            return {f"bonus {colour}" for colour in own.emptiest()}
        cells = [(c, face + white) for c, face in self.coloured.items() for white in self.whites]
        cells = own.for_white(sum(self.whites)) if self.step == "white" else cells
        return {"pass", *(f"{cell[0]} {cell[1]}" for cell in cells if own.is_open(cell))}

    def roll(self, text):
        dice = text.split()[1:]
        self.whites = [int(die[1:]) for die in dice[:2]]
        self.coloured = dict(named(" ".join(dice[2:])))
        assert set(self.coloured) == set(COLOURS) - self.locked
        self.step, self.waiting, self.crossed = "white", [*range(len(self.seats))], False

    def move(self, text, seat):
        self.answers[seat] = text
        self.waiting.remove(seat)
        if self.waiting:
            return
        for seat, (first, *rest) in ((s, text.split()) for s, text in self.answers.items()):
            own = self.seats[seat]
            if first == "bonus":
                own.owed = False
                own.give(rest * 2, 0)
            elif first != "pass":
                own.cross((first, int(rest[0])), sum(self.whites) if self.step == "white" else None)
                self.crossed |= seat == self.active
        self.answers, self.waiting = {}, [own.seat for own in self.seats if own.owed]
        self.choosing = bool(self.waiting)
        if self.choosing:
            self.seen.add(f"choice after {self.step}")
        else:
            self.end_step()

    def end_step(self):
        self.locked = {c for c in COLOURS if any(own.has_locked(c) for own in self.seats)}
        self.seats[self.active].penalties += self.step == "colour" and not self.crossed
        if len(self.locked) >= 2 or self.seats[self.active].penalties == 4:
            self.step = "two_locks" if len(self.locked) >= 2 else "four_penalties"
            self.seen.add(self.step)
        elif self.step == "white":
            self.step, self.waiting = "colour", [self.active]
        else:
            self.step, self.active = "roll", (self.active + 1) % len(self.seats)

    def marks(self, seat):
        return Counter(f"{colour} {number}" for colour, number in self.seats[seat].marks)
