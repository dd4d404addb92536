"""A solver's file of format 1 keeps opening, with each value in its place.

A real file has 22 MB, so this one is built from the format's description and not by ``save``.
Each value in it is its own index.
"""

import hashlib
import struct
from random import Random

import pytest

from boardrules import qwixx

pytestmark = pytest.mark.integration  # it needs NumPy

UP, DOWN = range(2, 13), range(12, 1, -1)
ROWS = {"red": UP, "yellow": UP, "green": DOWN, "blue": DOWN}
# A row's form is its count of crosses and its last cell, from 1. All locked rows are one.
OPEN = [(0, 0), *((crosses, last) for crosses in range(1, 11) for last in range(crosses, 11))]
LOCKED = (6, 11)
FORMS = sorted([*OPEN, LOCKED])
POSITIONS = 5_468_124


def pair(a, b):
    """The number of two things in either order."""
    return max(a, b) * (max(a, b) + 1) // 2 + min(a, b)


@pytest.fixture(scope="module")
def solution(tmp_path_factory):
    import numpy as np

    values = np.arange(POSITIONS, dtype="<f4").tobytes()
    header = b"boardrules qwixx solution\n" + struct.pack("<HH", 1, 1)  # format, rules' revision
    path = tmp_path_factory.mktemp("solver") / "qwixx.bin"
    path.write_bytes(header + hashlib.sha256(values).digest() + values)
    return qwixx.Solution.load(path)


@pytest.mark.parametrize("colour", ROWS)
def test_every_form_of_a_row_is_read_from_its_place(solution, colour):
    rng = Random(colour)
    for form in FORMS:
        forms = {each: rng.choice(OPEN) for each in ROWS} | {colour: form}
        penalties = rng.randrange(4)
        marks, score = [], -5 * penalties
        for each, (crosses, last) in forms.items():
            cells = [*sorted(rng.sample(range(1, last), crosses - 1)), last] if crosses else []
            marks += [f"{each} {ROWS[each][cell - 1]}" for cell in cells]
            score += sum(range(crosses + 1 + ((crosses, last) == LOCKED)))  # the lock is a cross
        red, yellow, green, blue = (FORMS.index(forms[each]) for each in ROWS)
        index = 4 * pair(pair(red, yellow), pair(green, blue)) + penalties
        position = {"sheets": [{"marks": marks, "penalties": penalties}]}
        assert solution.value(position) == score + index, position
