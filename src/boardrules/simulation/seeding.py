"""Every stream of chance in a study follows from its seed, a game's number and a seat."""

import hashlib
from random import Random
from typing import Any


def seed_for(seed: int, game: int, use: int | str) -> int:
    """Hashed, so that a bot's generator tells nothing of the dice or of another bot."""
    text = f"{seed:x} {game} {use}"
    return int.from_bytes(hashlib.blake2b(text.encode(), digest_size=16).digest())


class _Unseeded(Random):
    """Turns into a plain, seeded ``Random`` as soon as anything is asked of it."""

    source: tuple[int, int, int]

    def __getattribute__(self, name: str) -> Any:
        self.__class__ = Random  # type: ignore[assignment]
        self.seed(seed_for(*self.source))
        del self.source
        return getattr(self, name)


def generator(seed: int, game: int, seat: int) -> Random:
    """A seat's generator. Seeding one takes as long as a move, and many bots never draw."""
    rng: Any = Random.__new__(_Unseeded)
    rng.source = (seed, game, seat)
    return rng  # type: ignore[no-any-return]
