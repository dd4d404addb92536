"""What a learnt bot's network is told of a state: one seat's view, in numbers."""

from collections import Counter
from collections.abc import Iterable, Iterator
from typing import Final

import attrs

from boardrules.catalog.variant_rules import changes_of
from boardrules.core.data import to_data
from boardrules.core.plugins import spec_of
from boardrules.core.protocols import Rules
from boardrules.core.values import CHANCE
from boardrules.kit.features import Block, joined, zeros

MOST_FIELDS: Final = 1000


@attrs.frozen
class Inputs:
    """The ``blocks`` of the game's encoding with their sizes, or else ``fields`` of a view's data.

    After those come, for each seat from the viewer on, its score and whether it is to act; then
    whether chance is, and which seat the viewer has.
    """

    players: int
    blocks: tuple[tuple[str, int], ...]
    fields: tuple[str, ...]
    _places: dict[str, int] = attrs.field(init=False, eq=False, repr=False)

    @_places.default
    def _number_fields(self) -> dict[str, int]:
        return {field: place for place, field in enumerate(self.fields)}

    @property
    def size(self) -> int:
        return sum(size for _, size in self.blocks) + len(self.fields) + 3 * self.players + 1

    @property
    def scores(self) -> slice:
        """Where the scores are."""
        return slice(-3 * self.players - 1, -2 * self.players - 1)

    def of(self, rules: Rules, state: object, seat: int) -> Block:
        """The numbers for this seat. Scores and actors are no secret, and are the variant's."""
        plain, players = changes_of(rules).unchanged, self.players
        view = plain.view(state, seat)
        if self.blocks and (encoding := spec_of(plain).encoding):
            numbers = joined(encoding.observe(plain, view).values())
        else:
            numbers = zeros(len(self.fields))
            for field, value in _fields(to_data(view), "", seat, players):
                if field in self._places:
                    numbers[self._places[field]] += value
        scores, actors = rules.scores(state), rules.actors(state)
        seats = [*range(seat, players), *range(seat)]
        numbers.fromlist([scores[each] for each in seats])
        numbers.fromlist([each in actors for each in (*seats, CHANCE)])
        numbers.fromlist([each == seat for each in range(players)])
        return numbers


def blocks_of(rules: Rules) -> tuple[tuple[str, int], ...]:
    """The blocks of the game's observation with their sizes, or none if it has no encoding."""
    rules = changes_of(rules).unchanged
    if (encoding := spec_of(rules).encoding) is None:
        return ()
    blocks = encoding.observe(rules, rules.view(rules.start(), 0))
    return tuple((name, len(block)) for name, block in blocks.items())


def inputs_for(rules: Rules, states: Iterable[object]) -> Inputs:
    """The inputs of a game. Without an encoding, they are the fields most seen in these states."""
    if blocks := blocks_of(rules):
        return Inputs(rules.players, blocks, ())
    seen = Counter(
        field
        for state in states
        for seat in range(rules.players)
        for field, _ in _fields(to_data(rules.view(state, seat)), "", seat, rules.players)
    )
    return Inputs(rules.players, (), tuple(sorted(dict(seen.most_common(MOST_FIELDS)))))


def _fields(data: object, path: str, seat: int, players: int) -> Iterator[tuple[str, float]]:
    """A number counts as itself, and any value as 1 under its own name."""
    if isinstance(data, dict):
        for key, value in data.items():
            yield from _fields(value, f"{path}.{key}", seat, players)
    elif isinstance(data, list):
        yield f"{path}#", len(data)
        first = seat if len(data) == players else 0  # such a list mostly has an entry per seat
        for index, item in enumerate(data):
            yield from _fields(item, f"{path}[{(index - first) % len(data)}]", seat, players)
            if isinstance(item, str | int):  # as in a hand, where the order says little
                yield f"{path} has {item}", 1
    else:
        if type(data) in (int, float):
            yield path, data  # type: ignore[misc]
        if not isinstance(data, float):
            yield f"{path}={data}"[:80], 1
