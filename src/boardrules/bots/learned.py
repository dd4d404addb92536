"""A bot that ``learn`` has made. It plays without NumPy."""

import itertools
import math
import operator
import os
from collections.abc import Sequence
from random import Random
from typing import Any, Self, TypeAlias, TypeVar

import attrs

from boardrules.bots import storage
from boardrules.bots.inputs import Inputs, blocks_of
from boardrules.bots.prospects import Judge
from boardrules.core.data import to_data
from boardrules.core.errors import BoardRulesError
from boardrules.core.protocols import Rules
from boardrules.core.standings import sides_of
from boardrules.core.validation import shown
from boardrules.core.values import Estimate
from boardrules.kit.adapting import heuristic_of
from boardrules.kit.effort import seat_of
from boardrules.kit.lookahead import guessed, meant, offers

_A = TypeVar("_A")

Layer: TypeAlias = tuple[tuple[float, ...], ...]
"""A row of weights for each input, and a last row with the biases."""


@attrs.frozen
class Network:
    """Layers of rectified units, from a seat's inputs to its outlook."""

    layers: tuple[Layer, ...]
    _columns: list[Layer] = attrs.field(init=False, eq=False)

    @_columns.default
    def _later_layers_by_unit(self) -> list[Layer]:
        return [tuple(zip(*layer, strict=True)) for layer in self.layers[1:]]

    def outlooks(self, inputs: Sequence[Sequence[float]]) -> list[tuple[float, float]]:
        """Most inputs are 0, or as they were in the state before, so only changes are added."""
        *rows, sums = self.layers[0]
        found, before = [], [0.0] * len(rows)
        for numbers in inputs:
            changes = [
                row if (step := now - then) == 1 else [step * weight for weight in row]
                for now, then, row in zip(numbers, before, rows, strict=True)
                if now != then
            ]
            flow = sums = tuple(map(sum, zip(sums, *changes, strict=True)))
            for columns in self._columns:
                units = [unit if unit > 0 else 0.0 for unit in (*flow, 1.0)]
                flow = tuple([sum(map(operator.mul, units, column)) for column in columns])
            found.append((0.5 + 0.5 * math.tanh(flow[0] / 2), flow[1]))
            before = [*numbers]
        return found


@attrs.frozen(repr=False)
class Learned:
    """A bot from ``learn`` or ``bots.load``. It sees only its seat's view.

    It has learnt from ``games`` games of ``game`` with these ``options``. ``strength`` is the share
    of the wins that one side got with it against the heuristic, in games that had no part in
    learning. It makes the heuristic's move unless another seems better by more than ``margin``.
    """

    game: str
    options: dict[str, Any] = attrs.field(hash=False)
    sides: tuple[tuple[int, ...], ...]
    games: int
    strength: Estimate
    margin: float
    judge: Judge
    network: Network = attrs.field(hash=False)
    _read: list[Rules] = attrs.field(factory=list, init=False, eq=False)  # the latest that it took

    name = "learned"

    def __call__(self, view: Any, actions: Sequence[_A], rules: Rules, rng: Random) -> _A:
        if self._read != [rules]:
            if why := self.why_not(rules):
                raise BoardRulesError(why)
            self._read[:] = [rules]
        if len(actions) == 1:
            return actions[0]
        policy = heuristic_of(rules)
        usual: _A = meant(policy(view, actions, rules, rng), actions, rules)
        if self.margin == math.inf:
            return usual
        seat = seat_of(view, actions, rules, rng)
        if not offers(state := guessed(view, seat, rules, rng, policy), seat, actions, rules):
            return usual
        plans = self.judge.plans(rules, state, seat, actions)
        outlooks = self.network.outlooks([numbers for _, numbers in plans.open])
        return actions[plans.preferred(outlooks, actions.index(usual), self.margin)]

    def why_not(self, rules: Rules) -> str | None:
        """Why it cannot read a table with these rules, or ``None`` if it can."""
        players, learnt = self.judge.inputs.players, f"this bot has learnt {self.game}"
        if rules.name != self.game:
            return f"{learnt}, not {rules.name}"
        if rules.players != players:
            return f"{learnt} with players={players}, not {rules.players}"
        if sides_of(rules) != self.sides:
            return f"{learnt} with the sides {self.sides}, not {sides_of(rules)}"
        for ours, theirs in itertools.zip_longest(self.judge.inputs.blocks, blocks_of(rules)):
            if ours != theirs:
                block = shown((ours or theirs)[0])
                return f"{learnt} with other options or another encoding: {block} reads otherwise"
        return None

    def save(self, path: str | os.PathLike[str]) -> None:
        """Write a file for ``bots.load``, whole or not at all. It holds data, and no code."""
        about = {name: getattr(self, name) for name in ("game", "options", "sides", "games")}
        margin = None if self.margin == math.inf else self.margin
        numbers = {"strength": attrs.astuple(self.strength), "margin": margin}
        storage.write(
            path, {**about, **numbers, **to_data(self.judge), "layers": self.network.layers}
        )

    def __repr__(self) -> str:
        share = self.strength
        wins = f"{share.mean:.1%} ({share.low:.1%} to {share.high:.1%})"
        return f"<a bot for {self.game} from {self.games:,} games; it wins {wins}>"

    def __reduce__(self) -> tuple[object, ...]:
        """Without the rules that it last read, which may hold a lambda."""
        return Learned, attrs.astuple(self, recurse=False, filter=lambda field, _: field.init)

    def __deepcopy__(self, _: object) -> Self:
        return self


def load(path: str | os.PathLike[str]) -> Learned:
    """The bot that ``save`` wrote to a file; raises ``BoardRulesError`` for any other file."""
    fields, number = storage.read(path), storage.number
    try:
        given, margin = fields["inputs"], fields["margin"]
        blocks = tuple((str(name), int(size)) for name, size in given["blocks"])
        inputs = Inputs(int(given["players"]), blocks, tuple(map(str, given["fields"])))
        layers = tuple(tuple(tuple(map(number, row)) for row in each) for each in fields["layers"])
        units = [inputs.size, *(len(layer) - 1 for layer in layers[1:]), 2]
        shapes = [(len(layer) - 1, *{*map(len, layer)}) for layer in layers]
        if shapes != [*itertools.pairwise(units)] or number(fields["lead_unit"]) <= 0:
            raise ValueError("its numbers do not fit together")
        if (inputs.blocks and inputs.fields) or not fields["game"].isprintable():
            raise ValueError("its game or its inputs are not as they were saved")
        return Learned(
            fields["game"],
            dict(fields["options"]),
            tuple(tuple(map(int, side)) for side in fields["sides"]),
            int(fields["games"]),
            Estimate(*map(number, fields["strength"])),
            math.inf if margin is None else number(margin),
            Judge(inputs, number(fields["lead_unit"]), number(fields["lead_weight"])),
            Network(layers),
        )
    except (AttributeError, LookupError, TypeError, ValueError, OverflowError) as error:
        raise storage.damaged(path, shown(error)) from None
