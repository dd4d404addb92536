"""The stream of chance: outcome *n* is a keyed hash of *n*, the same on every Python."""

import hashlib

_BLOCK_BYTES = 16
_BLOCK = 1 << 8 * _BLOCK_BYTES
_as_number = int.from_bytes


def key_from(seed: int | None) -> bytes:
    """The key for a seed, or a fresh secret one."""
    if seed is None:
        import secrets  # slow to import, and seeded play does without it

        return secrets.token_bytes(32)
    return hashlib.blake2b(format(seed, "x").encode(), digest_size=32).digest()


class Stream:
    """The outcomes under one key.

    ``known`` has the outcomes that a match had before it got this key, as a loaded record has.
    Each comes with the state in which it was due.
    """

    __slots__ = ("_keyed", "key", "known")

    def __init__(self, key: bytes, known: tuple[tuple[object, object], ...] = ()) -> None:
        self.key, self.known = key, known
        self._keyed = hashlib.blake2b(key=key, digest_size=_BLOCK_BYTES)

    def __reduce__(self) -> tuple[object, ...]:
        return Stream, (self.key, self.known)

    def case(self, outcome: int, cases: int) -> int:
        """Which of ``cases`` equally likely cases the outcome with this number is."""
        block = self._keyed.copy()
        block.update(outcome.to_bytes(8))
        number = _as_number(block.digest())
        span = _BLOCK
        # Above the last whole multiple of `cases`, a remainder would favour the low cases.
        # What is left there is still uniform, so keep it and extend it with another block.
        while number >= span - span % cases:
            block.update(b"\0")
            number = number % cases * _BLOCK + _as_number(block.digest())
            span = span % cases * _BLOCK
        return number % cases


def seed_for(seed: int, game: int, use: int | str) -> int:
    """The seed of one game's dice, or of one seat's bot. None gives away another."""
    text = f"{seed:x} {game} {use}"
    return int.from_bytes(hashlib.blake2b(text.encode(), digest_size=16).digest())
