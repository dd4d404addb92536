"""Every stream of chance in a study follows from its seed, a game's number and a seat."""

import functools
import hashlib
from random import Random
from typing import Any, Final

_seed: Final[Any] = vars(Random.__mro__[1])["seed"]  # `Random.seed` without its checks


def seed_for(seed: int, game: int, use: int | str) -> int:
    """Hashed, so that a bot's generator tells nothing of the dice or of another bot."""
    hashed = _begun(seed).copy()  # a copy is quicker than a new one
    hashed.update(f"{game} {use}".encode())
    return int.from_bytes(hashed.digest())


@functools.lru_cache(maxsize=16)
def _begun(seed: int) -> Any:
    return hashlib.blake2b(f"{seed:x} ".encode(), digest_size=16)


class _Unseeded(Random):
    """Turns into a plain, seeded ``Random`` as soon as anything is asked of it."""

    source: tuple[int, int, int]

    def __getattribute__(self, name: str) -> Any:
        self.__class__ = Random  # type: ignore[assignment]
        _seed(self, seed_for(*self.source))
        self.gauss_next = None
        del self.source
        return getattr(self, name)


def generator(seed: int, game: int, seat: int) -> Random:
    """A seat's generator. Seeding one takes as long as a move, and many bots never draw."""
    rng: Any = Random.__new__(_Unseeded)
    rng.source = (seed, game, seat)
    return rng  # type: ignore[no-any-return]


def seeded(seed: int, game: int, seat: int) -> Random:
    """The same generator, for a bot that is likely to draw: putting that off costs time too."""
    rng: Any = Random.__new__(Random)
    _seed(rng, seed_for(seed, game, seat))
    rng.gauss_next = None
    return rng  # type: ignore[no-any-return]
