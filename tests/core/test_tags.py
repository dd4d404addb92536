"""What an app keeps with a match."""

import pickle

import pytest

import boardrules
from boardrules import InvalidRecord, InvalidSetup, from_json
from examples.pig import Pig
from tests.support import table


def test_tags_are_added_kept_and_left_alone_by_undo():
    plain = boardrules.new(Pig(), seed=1).apply("roll")
    game = plain.tagged(names=("Ada", "Bo"), self=1).tagged(self={"odds": [0.5, None]})
    assert game.tags == {"names": ["Ada", "Bo"], "self": {"odds": [0.5, None]}}
    assert (plain.tags, game.state, game != plain) == ({}, plain.state, True)
    assert game.undo().tags == game.apply("roll").tags == game.tags
    assert from_json(game.to_json(), rules=Pig()) == pickle.loads(pickle.dumps(game)) == game


def test_tags_cannot_be_changed_from_outside():
    given = {"list": [1]}
    game = table("qwixx").tagged(**given)
    given["list"].append(2)
    game.tags["list"].append(3)
    assert game.tags == {"list": [1]}


def test_pictures_use_the_names():
    game = table("qenj").tagged(names=["Ada", "Bo"])
    assert (
        game.to_svg() == table("qenj").to_svg(names=["Ada", "Bo"]) != game.to_svg(names=["C", "D"])
    )


def nested(depth):
    return [nested(depth - 1)] if depth else 0


@pytest.mark.parametrize(
    ("tags", "problem"),
    [
        ({"names": ["Ada"]}, "names must have 2 entries, not 1"),
        ({"names": ["Ada", 7]}, "names[1] must be text, not 7"),
        ({"when": {1, 2}}, "the tag 'when' holds {1, 2}, which is not plain JSON data"),
        ({"deep": nested(15)}, "the tag 'deep' is nested too deeply"),
        ({"a": "x" * 65_528}, "tags can have at most 64 kB as JSON"),
    ],
    ids=range(5),
)
def test_bad_tags(tags, problem):
    with pytest.raises(InvalidSetup) as error:
        table("qwixx").tagged(**tags)
    assert error.value.problems == (problem,)


def test_the_largest_tags_load_and_bad_ones_in_a_record_are_refused():
    for tags in ({"a": "x" * 65_527}, {"deep": nested(14)}):
        assert from_json(table("qwixx").tagged(**tags).to_json()).tags == tags
    with pytest.raises(InvalidRecord, match="names must be a list"):
        from_json('{"format": 2, "game": "qwixx", "tags": {"names": "Ada"}, "moves": []}')


def test_a_bad_name_is_a_bad_value_of_that_field():
    with pytest.raises(InvalidSetup) as error:
        table("qenj").tagged(names=["Ada", 7])
    assert [(v.code, v.details["field"]) for v in error.value.violations] == [
        ("bad_value", "names")
    ]
