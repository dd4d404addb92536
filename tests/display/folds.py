"""What a spectator can keep track of from the events alone, and the same read off the view."""

from collections import Counter, defaultdict

from tests.qwixx.support import marks_of


class Sheets:
    """Every version of Qwixx. A cross is a token that is never beaten."""

    def __init__(self, view):
        seats = range(len(getattr(view, "sheets", None) or view.supplies))
        self.tokens = [Counter() for _ in seats]
        self.padlocks = [set() for _ in seats]
        self.penalties = [0 for _ in seats]
        self.characters = [None for _ in seats]
        self.backs = [[] for _ in seats]
        self.dice, self.kept, self.played = [], [], []
        self.display, self.top = [None] * 4, None

    def hear(self, code, seat=None, **d):
        match code:
            case "crossed":
                self.tokens[seat][d["cell"]] += 1
            case "beaten":
                del self.tokens[seat][d["cell"]]
            case "stacked":
                assert self.tokens[seat][d["cell"]] == d["tokens"]
            case "locked":
                self.padlocks[seat].add(d["row"])
            case "penalty":
                self.penalties[seat] += 1
            case "character_dealt":
                self.characters[seat] = d["character"]
            case "rolled":
                self.dice, self.kept = self.kept + d["dice"], []
            case "picked_up":
                self.kept = [*(Counter(self.dice) - Counter(d["dice"])).elements()]
            case "flipped":
                self.dice[self.dice.index(d["die"])] = d["result"]
            case "die_removed":
                self.dice = [die for die in self.dice if die[0] != d["colour"][0]]
            case "dealt":
                self.backs[seat] += d["numbers"]
            case "turned_up":
                self.top = d["number"]
            case "slot_filled":
                self.display[d["slot"] - 1], self.top = d["number"], None
            case "took":
                self.display[d["slot"] - 1] = None
                self.backs[seat].append(d["number"])
            case "played":
                self.played += d["cards"]
                for card in d["cards"]:
                    self.backs[seat].remove(int(card[1:]))
            case "reshuffled":
                self.played = []

    def pairs(self, view):
        if hasattr(view, "dice") and view.step not in ("roll", "reroll", "deal", "over"):
            yield sorted(self.dice), sorted(map(str, view.dice))
        if hasattr(view, "supplies"):
            for seat in (0, 1):
                held = [cell for row in view.rows for cell in row.cells if cell.holder == seat]
                yield self.tokens[seat], {f"{c.colour} {c.number}": c.tokens for c in held}
                yield (
                    self.padlocks[seat],
                    {r.padlock for r in view.rows if r.padlock_holder == seat},
                )
            yield self.penalties, list(view.misses)
            return
        for seat, sheet in enumerate(view.sheets):
            again = [extra.cells[0] for extra in sheet.extras if extra.kind == "second_cross"]
            yield self.tokens[seat], Counter([*marks_of(sheet), *again])
            yield self.padlocks[seat], {row.padlock for row in sheet.rows if row.padlock_crossed}
            yield (self.penalties[seat], self.characters[seat]), (sheet.penalties, sheet.character)
        if hasattr(view, "backs"):
            yield [*map(sorted, self.backs)], [*map(list, view.backs)]
            yield (self.display, self.top, self.played), ([*view.display], view.top, [*view.played])


class Ring:
    def __init__(self, view):
        self.pawns = [[None] * 4 for _ in view.pawns]
        self.hands, self.played = [0 for _ in view.pawns], []
        self.deal, self.leader = 1, view.leader

    def hear(self, code, seat=None, **d):
        match code:
            case "pawn_moved" | "captured":
                self.pawns[seat][self.pawns[seat].index(d["start"])] = d["end"]
            case "dealt":
                self.hands[seat] += d["count"]
            case "folded":
                self.hands[seat] -= d["count"]
            case "played":
                self.hands[seat] -= 1
                self.played.append(d["card"])
            case "gathered":
                self.played = []
            case "new_deal":
                self.deal, self.leader = d["deal"], d["leader"]
            case "all_home":
                assert set(self.pawns[seat]) == {"h1", "h2", "h3", "h4"}

    def pairs(self, view):
        for own, seen, reserve in zip(self.pawns, view.pawns, view.reserves, strict=True):
            yield Counter(own), Counter([*seen, *[None] * reserve])
        yield (self.hands, self.played), ([*view.hand_sizes], [*view.played])
        yield (self.deal, self.leader), (view.deal, view.leader)


class Columns:
    def __init__(self, view):
        self.columns, self.south, self.won = [""] * 9, None, [0, 0]

    def hear(self, code, seat=None, **d):
        match code:
            case "laid_out":
                self.columns = d["columns"]
            case "seated" if d["side"] == "south":
                self.south = seat
            case "lifted":
                start, end, pieces = d["start"] - 1, d["end"] - 1, d["pieces"]
                old, goal = self.columns[start], self.columns[end]
                self.columns[start] = (
                    old[d["count"] :] if seat == self.south else old[: -d["count"]]
                )
                self.columns[end] = pieces + goal if d["side"] == "south" else goal + pieces
            case "piece_won":
                pieces = [*self.columns[d["column"] - 1]]
                assert pieces.pop(d["piece"] - 1) == d["colour"][0]
                self.columns[d["column"] - 1] = "".join(pieces)
                self.won[seat] += 1

    def pairs(self, view):
        yield (self.columns, self.south, self.won), ([*view.columns], view.south, [*view.won])


class Climb:
    def __init__(self, view):
        self.wins = [0 for _ in view.wins]
        self.begin()

    def begin(self):
        self.hands, self.played, self.out = defaultdict(int), [], []
        self.value, self.setter, self.direction = 0, None, 1

    def hear(self, code, seat=None, **d):
        match code:
            case "dealt":
                self.hands[seat] = d["count"]
            case "played" | "passed" | "rule_used":
                cards = d.get("cards", ["X"])
                self.hands[seat] -= len(cards)
                self.played += cards
                if code == "played":
                    self.value, self.setter = d["value"], seat
            case "reversed":
                self.direction = d["direction"]
            case "went_out":
                self.hands[seat] = 0
                self.out.append(seat)
            case "rewarded":
                self.hands[d["taker"]] += 1
            case "round_won":
                self.wins = [won + (seat in d["winners"]) for seat, won in enumerate(self.wins)]
                self.begin()

    def pairs(self, view):
        yield self.wins, [*view.wins]
        if view.step != "over":
            yield [self.hands[seat] for seat in range(len(self.wins))], [*view.hand_sizes]
            yield (self.played, self.out), ([*view.played], [*view.out])
            yield (
                (self.value, self.setter, self.direction),
                (view.value, view.setter, view.direction),
            )


FOLDS = {"qwixx": Sheets, "keezen": Ring, "qenj": Columns, "fwiip": Climb}
