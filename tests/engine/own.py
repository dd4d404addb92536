"""A user's noisy module."""

import os
import sys

from boardrules import variant

print("imported" * 20_000)
print("imported" * 20_000, file=sys.stderr)


def noisy(view, actions, rules, rng):
    print("é" * 100_000, flush=True)
    for descriptor in (1, 2):
        os.write(descriptor, b"x" * 100_000)
    sys.stdin.read()
    return actions[-1]


def leaving(view, actions, rules, rng):
    sys.exit(3)


BROKEN = variant(
    "qwixx", "broken", forbid=lambda view, action: 1 / 0 if str(action) == "red 3" else None
)
