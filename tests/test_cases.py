"""Positions with known answers, from tests/cases.

Those in peers.json restate what other engines test or got wrong. The others are model-labelled
from the rules. A case makes the moves in "play", and then names what must hold.
"""

import json

import pytest

from tests.support import ROOT, legal, table, verdict

CASES = [
    pytest.param(case, id=f"{file.stem}: {case['name']}")
    for file in sorted(ROOT.glob("tests/cases/*.json"))
    for case in json.loads(file.read_text("utf-8"))
]


def found(game, claim, expected):
    """What the match says about one claim of a case, in the form of the claim."""
    match claim:
        case "allowed" | "refused":
            return [m for m in expected if (verdict(game, m) is None) == (claim == "allowed")]
        case "legal":
            return {s: moves for s, moves in expected.items() if legal(game, int(s)) == {*moves}}
        case "pawns":
            return [list(own) for own in game.view(None).pawns]
    answers = {"scores": list(game.scores()), "over": game.is_terminal()}
    return list(game.result().winners) if claim == "winners" else answers[claim]


@pytest.mark.parametrize("case", CASES)
def test_a_case_holds(case):
    game = table(case["game"], *case["play"], **case["options"])
    claims = {key: case[key] for key in case.keys() - {"name", "game", "options", "play"}}
    assert {claim: found(game, claim, value) for claim, value in claims.items()} == claims != {}
