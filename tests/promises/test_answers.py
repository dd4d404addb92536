"""A stored record gives the views, actions, events and observations that its release gave."""

import gzip
import json

import pytest

from tests.promises.answers import RECORDS, answers_of, file_of


def differences(now, then, where=""):
    """Where today's data departs from the stored data. It may have gained fields."""
    if isinstance(then, dict) and isinstance(now, dict):
        for name, part in then.items():
            yield from differences(now.get(name, "is gone"), part, f"{where}/{name}")
    elif isinstance(then, list) and isinstance(now, list) and len(now) == len(then):
        for index, pair in enumerate(zip(now, then, strict=True) if now != then else ()):
            yield from differences(*pair, f"{where}/{index}")
    elif now != then:
        yield f"{where}: {now!r}, but was {then!r}"


@pytest.mark.parametrize("record", sorted(RECORDS.glob("*/*.json")), ids=lambda path: path.stem)
def test_a_record_gives_the_stored_answers(record):
    stored = json.loads(gzip.decompress(file_of(record).read_bytes()))
    assert list(differences(answers_of(record), stored)) == []


def test_only_a_new_field_goes_unnoticed():
    then = {"cells": [{"status": "open"}]}
    assert list(differences({"cells": [{"status": "open", "new": 1}]}, then)) == []
    for now in ({"cells": [{"status": "skipped"}]}, {"cells": [{}]}, {"cells": []}, {}):
        assert len(list(differences(now, then))) == 1
