"""What a release answered about the stored records, at several points of each.

Run this module to add the answers of a new record. It never changes those that are stored.
"""

import gzip
import json
from pathlib import Path

import boardrules
from boardrules import to_data
from boardrules.adapters import Encoding

RECORDS = Path(__file__).parent / "records"
ANSWERS = Path(__file__).parent / "answers"
POINTS = 5


def file_of(record):
    return ANSWERS / f"{record.parent.name}-{record.name}.gz"


def without_wording(value):
    """The data of an event or a prompt. Its message may change between releases."""
    return {name: part for name, part in to_data(value).items() if name != "message"}


def answers_at(game, since):
    """What each seat and a spectator are given, with the events after so many moves."""
    encoding = Encoding(game.rules) if game.rules.spec.encoding else None
    found = {"position": game.position(), "scores": list(game.scores())}
    for seat in (None, *range(game.rules.players)):
        view, actions = game.view(seat), game.legal_actions(seat)
        named = [action for action in actions if "?" not in str(action)]  # others have no number
        found[str(seat)] = {
            "view": to_data(view),
            "actions": [str(action) for action in actions],
            "events": [without_wording(event) for event in game.events(seat, since)],
            "prompt": without_wording(game.prompt(seat)),
            "targets": [target.id for target in game.pick(seat).targets],
            "observation": encoding and encoding.observe(view),
            "numbers": encoding and [encoding.number(view, action) for action in named],
        }
    return found


def answers_of(record):
    """The answers after evenly spread numbers of moves, the last of which is the whole record."""
    game = boardrules.from_json(record.read_bytes(), seed=0)
    length = len(json.loads(record.read_bytes())["moves"])
    points = sorted({length * point // POINTS for point in range(1, POINTS + 1)})
    return {
        str(moves): answers_at(game.rewind(moves), since)
        for since, moves in zip([0, *points], points, strict=False)
    }


if __name__ == "__main__":
    ANSWERS.mkdir(exist_ok=True)
    for record in RECORDS.glob("*/*.json"):
        if not file_of(record).exists():
            text = json.dumps(answers_of(record))
            file_of(record).write_bytes(gzip.compress(text.encode(), mtime=0))
