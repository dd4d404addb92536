"""The network while it learns, in NumPy: from a seat's inputs to its chance to win and its lead."""

import itertools
from typing import Any, Final, TypeAlias

import numpy as np
from numpy.typing import NDArray

Array: TypeAlias = NDArray[Any]

# What follows an example in its seat's game: the next example, the end, or nothing to learn from.
GOES_ON, ENDS, BREAKS_OFF = range(3)

_UNITS: Final = (96, 32, 2)
_NUMBERS: Final = 25_000_000  # that the examples may hold, so memory stays at 100 MB
_MOST_EXAMPLES: Final = 80_000
_ONE_THREAD: Final = 250_000  # multiplications
_NEAR: Final = 4  # inputs on either side
_BATCH: Final = 128
_REUSE: Final = 6  # how often an example is learnt from
_RATE: Final = 3e-4
# Weights decay, or they would fit the luck of the first games. With more games they need it less.
_DECAY: Final = 1.0
_FEW_GAMES: Final = 1600
_LAMBDA: Final = 0.7  # how much a target goes by what came later, rather than by the next value
_FORESIGHT: Final = 16  # examples, beyond which that share is as good as 0
_ERROR_WEIGHTS: Final = np.array([1, 0.5], np.float32) / _BATCH


def _product(left: Array, right: Array) -> Array:
    """``left @ right``, in pieces that are too small for BLAS to share out among its threads.

    Where the other cores are busy, waiting for those makes learning ten times as slow.
    """
    rows = max(_ONE_THREAD // right.size, 2)
    pieces = [left[first : first + rows] @ right for first in range(0, len(left) or 1, rows)]
    return np.concatenate(pieces)


def forward(layers: list[Array], inputs: Array) -> list[Array]:
    """What each layer gets, and last the outlooks. A layer's last row has its biases."""
    flows = [inputs]
    for layer in layers:
        flow = _product(flows[-1], layer[:-1]) + layer[-1]
        flows.append(flow if layer is layers[-1] else np.maximum(flow, 0))
    flows[-1][:, 0] = 0.5 + 0.5 * np.tanh(flows[-1][:, 0] / 2)
    return flows


def _spread_out(rows: Array) -> Array:
    """Each row as the mean of itself and its neighbours."""
    sums = np.cumsum(np.pad(rows, ((_NEAR + 1, _NEAR), (0, 0))), 0)
    means: Array = (sums[2 * _NEAR + 1 :] - sums[: len(rows)]) / (2 * _NEAR + 1)
    return means


class Trainer:
    """TD(lambda) with Adam, on the latest examples.

    An example is a row of inputs, then the outlook at its game's end, then what follows it.
    """

    def __init__(self, first: Array, scores: slice, seed: int, layers: list[Array] | None) -> None:
        inputs, self._rng = first[:, :-3], np.random.default_rng(seed)
        # Scores are scaled up, or hundreds of flags would drown what says most.
        is_flag = np.isin(inputs, (0, 1)).all(0)
        self._mean, self._flags = inputs.mean(0), np.flatnonzero(is_flag)
        self._spread = np.where(is_flag, 2, np.maximum(2 * inputs.std(0), 0.1)).astype(np.float32)
        self._spread[scores] /= 4
        self._layers = self._scaled(layers) if layers else self._fresh(inputs.shape[1])
        self._smooth = [layer.copy() for layer in self._layers]  # a running mean, which plays
        self._pace = [np.zeros_like(layer) for layer in self._layers]
        self._size = [np.zeros_like(layer) for layer in self._layers]
        self.room = min(_NUMBERS // first.shape[1], _MOST_EXAMPLES)
        self._examples = np.full((self.room, first.shape[1]), BREAKS_OFF, np.float32)
        self._seen = self._steps = 0

    def layers(self) -> list[Array]:
        """The network so far, for inputs as the game gives them."""
        first = self._smooth[0][:-1] / self._spread[:, None]
        return [
            np.vstack([first, self._smooth[0][-1] - (self._mean * first.T).sum(1)]),
            *self._smooth[1:],
        ]

    def learn(self, examples: Array, games: int, done: float) -> None:
        """Take the latest of so many games in. The steps shrink as the share ``done`` nears 1."""
        examples = examples[-self.room :]
        places = np.arange(self._seen, self._seen + len(examples)) % self.room
        self._examples[places] = examples
        self._examples[places, :-3] = (examples[:, :-3] - self._mean) / self._spread
        self._seen += len(examples)
        kept = self._examples[: self._seen]
        targets = self._targets(kept)
        rate, decay = _RATE * (1 - 0.9 * min(done, 1)), _DECAY * min(_FEW_GAMES / games, 1)
        for _ in range(len(examples) * _REUSE // _BATCH + 1):
            chosen = self._rng.integers(len(kept), size=_BATCH)
            self._step(kept[chosen, :-3], targets[chosen], rate, decay)

    def _targets(self, examples: Array) -> Array:
        """What each example turned out to be worth, by today's network."""
        values, follows = forward(self._smooth, examples[:, :-3])[-1], examples[:, -1:]
        last = np.where(follows == ENDS, examples[:, -3:-1], values)
        targets, next_values = values, (1 - _LAMBDA) * np.roll(values, -1, 0)
        for _ in range(_FORESIGHT):
            later = _LAMBDA * np.roll(targets, -1, 0) + next_values
            targets = np.where(follows == GOES_ON, later, last)
        return targets

    def _step(self, inputs: Array, targets: Array, rate: float, decay: float) -> None:
        flows = forward(self._layers, inputs)
        slope = (flows[-1] - targets) * _ERROR_WEIGHTS
        self._steps += 1
        for index in reversed(range(len(self._layers))):
            layer, pace, size = self._layers[index], self._pace[index], self._size[index]
            step = np.vstack([_product(flows[index].T, slope), slope.sum(0)])
            if index:
                slope = _product(slope, layer[:-1].T) * (flows[index] > 0)
            pace += 0.1 * (step - pace)
            size += max(0.002, 1 / self._steps) * (step**2 - size)
            change = pace / (np.sqrt(size) + 1e-7)
            if index == 0:  # flags side by side mostly mean much the same, as fields of a track do
                own = change[self._flags]
                change[self._flags] = 0.3 * own + 4 * _spread_out(_spread_out(own))
            layer -= rate * (change + decay * layer)
            self._smooth[index] += (layer - self._smooth[index]) / min(1 + self._steps / 20, 2000)

    def _fresh(self, inputs: int) -> list[Array]:
        shapes = zip(itertools.pairwise((inputs, *_UNITS)), (0.3, 1, 0.1), strict=True)
        return [
            np.vstack([self._rng.normal(0, gain / n**0.5, (n, m)), np.zeros(m)]).astype(np.float32)
            for (n, m), gain in shapes
        ]

    def _scaled(self, layers: list[Array]) -> list[Array]:
        """The inverse of ``layers``."""
        first, *rest = (layer.copy() for layer in layers)
        biases = first[-1] + self._mean @ first[:-1]
        return [np.vstack([first[:-1] * self._spread[:, None], biases]), *rest]
