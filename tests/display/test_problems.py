"""Every problem of a set-up has a cause, which is told in each language."""

import re

import pytest

import boardrules
from boardrules import InvalidSetup, catalog, tell
from boardrules.core.causes import Advice, ArgumentCause, Cause
from boardrules.core.reasons import FIELD, messages_of
from boardrules.display.languages import LANGUAGES
from boardrules.display.speaker import Speaker, bare, templates

JUNK = [None, True, -1, 0, 3, 99, 1.5, "", "x", [], [0], ["x"], [[]], [99, 99], [None, None]]
JUNK += [[[0], [0]], [["x"], ["x"]], [{}, {}], [{"x": 1}] * 2, {}, {"x": 1}, {"1": 1}, {"Q": ["x"]}]


def told(name, **options):
    with pytest.raises(InvalidSetup) as error:
        boardrules.new(name, **options)
    return [tell(error.value.violations[0], name, language=each) for each in LANGUAGES]


def test_a_problem_begins_with_its_option_and_says_what_is_allowed():
    assert told("keezen", jokers=9) == [
        "Jokers: this must be a whole number from 0 to 6, not 9",
        "Jokers\xa0: ceci doit être un nombre entier de 0 à 6, et non 9",
        "Jokers: dit moet een geheel getal van 0 tot en met 6 zijn, niet 9",
        "Joker: dies muss eine ganze Zahl von 0 bis 6 sein, nicht 9",
    ]


@pytest.mark.parametrize(
    ("name", "options", "start", "facts"),
    [
        ("keezen", {"players": 3, "teams": True}, "Teams: ", "4 6 8"),
        ("keezen", {"teams": False, "swap": True}, "Exchange cards: ", ""),
        ("keezen", {"deals": [7, 7]}, "Deals: ", "56 54"),
        ("keezen", {"deals": []}, "Deals: this must be a list", "1"),
        ("keezen", {"lead": 1}, "The lead moves on: this must be After each deck or After", ""),
        ("keezen", {"must_play": 1}, "Must play: this must be true or false", ""),
        ("keezen", {"cards": {"Q": ["back 16"]}}, "Cards: ", "15"),
        ("keezen", {"position": 7}, "Position: this must be an object", "7"),
        ("fwiip", {"reward": True}, "Reward: ", "4 10"),
        ("fwiip", {"deck": {"1": 3}}, "Deck: ", "12 3"),
        ("qenj", {"players": 3}, "Players: this must be 2", "2"),
        ("qwixx.longo", {"lucky": [[None, 3], [4, 5]]}, "Lucky numbers: an entry must", "2 16"),
        ("qwixx.longo", {"lucky": [[3, 3], [4, 5]]}, "Lucky numbers: ", ""),
        ("qwixx.characters", {"players": 6}, "Characters: ", "5"),
    ],
)
def test_a_problem_has_its_numbers_in_every_language(name, options, start, facts):
    texts = told(name, **options)
    assert texts[0].startswith(start)
    assert len({text.partition(":")[2] for text in texts}) == len(LANGUAGES)
    assert all(set(facts.split()) <= set(re.findall("[0-9]+", text)) for text in texts)


def test_a_name_to_type_is_not_translated():
    assert all("'must_play'" in text for text in told("keezen", mustplay=True))
    assert all("king_moves, " in text for text in told("keezen", zzz=True))


@pytest.mark.parametrize("language", LANGUAGES[1:])
@pytest.mark.parametrize("name", catalog.BUILT_IN)
def test_every_cause_is_translated(name, language):
    spec = catalog.spec_named(name)
    speaker, english = Speaker(spec, language), Speaker(spec)
    for template in templates(spec, "cause").values():
        text, fields = bare(template)
        details = dict.fromkeys(fields, "?")
        if FIELD.sub("", text).strip():  # it has words of its own
            assert speaker.say(text, details) != english.say(text, details)


def test_no_two_shared_causes_have_one_code():
    groups = Cause, ArgumentCause, Advice
    assert len(messages_of(*groups)) == sum(len(group.__members__) for group in groups)


def problems_of(name, **options):
    try:
        boardrules.new(name, **options)
    except InvalidSetup as error:
        return error.violations
    return ()


@pytest.mark.parametrize("name", catalog.BUILT_IN)
def test_every_problem_of_a_built_in_game_has_a_cause_that_fits_its_details(name):
    spec = catalog.spec_named(name)
    options = [*(option.name for option in spec.options), "position", "chance", "seed"]
    found = [p for option in options for junk in JUNK for p in problems_of(name, **{option: junk})]
    # The advice on an unknown field lists the fields that a position has.
    unknown = problems_of(name, position={"zzzz": 0})
    fields = [field for problem in unknown for field in problem.details.get("known", ())]
    found += [p for f in fields for junk in JUNK for p in problems_of(name, position={f: junk})]
    assert len({problem.details["cause"] for problem in found}) > 3
    for problem in found:
        assert Speaker(spec).code("cause", problem.details["cause"], problem.details), problem
        assert len({Speaker(spec, each).problem(problem) for each in LANGUAGES}) == 4, problem
