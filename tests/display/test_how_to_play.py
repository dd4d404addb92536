"""``how_to_play`` is true of the table that it is asked about."""

import pytest

import boardrules
from boardrules import how_to_play, new, qwixx
from tests.support import GAMES


@pytest.mark.parametrize("name", [*GAMES, "qwixx.pad"])
def test_the_usual_table_has_one_paragraph_in_each_language(name):
    texts = [how_to_play(name, language) for language in ("en", "fr", "nl", "de")]
    assert not any("\n" in text or "{" in text for text in texts)
    english = {*texts[0].split(". ")}
    assert not any(english & {*text.split(". ")} for text in texts[1:])
    assert how_to_play(new(name)) == how_to_play(new(name).rules) == texts[0]


@pytest.mark.parametrize(
    ("name", "options", "said", "unsaid"),
    [
        ("keezen", {}, "you win together", "The first to bring"),
        ("keezen", {"players": 3}, "The first to bring", "artner"),
        ("keezen", {"jokers": 0}, "\nJokers: 0", "A joker stands"),
        ("keezen", {"players": 5, "jokers": 4}, "A joker stands", "\n"),
        ("keezen", {"king_moves": False}, "King: enter a pawn.", "13 forward"),
        ("keezen", {"must_play": False}, "\nMust play: no", "Whoever can play must"),
        ("keezen", {"cards": {"4": ["forward 4"]}}, "\nCards: 4 (4 forward)", "back"),
        ("keezen", {"first": 2}, "\nFirst to lead: Player 3", "\nJokers"),
        ("qwixx", {"locks_to_end": 3}, "three locked rows", "two locked rows"),
        ("qwixx.cards", {"penalty": 1}, "costs 1 point.", "joker"),
        ("qwixx.duel", {"locks_to_end": 1}, "one locked row,", "two locked"),
        ("qwixx.double_b", {}, "needs seven crosses", "five"),
        ("qwixx.characters", {"characters": ["magic-mike", None]}, "Magic Mike may", "Tina"),
        ("qwixx.characters", {"sheet": "x_change"}, "nine swaps", "bonus"),
        ("fwiip", {"players": 4}, "gives their highest card", "\n"),
        ("fwiip", {"house_rules": ["skip"]}, "\nHouse rules: skip", "highest card"),
        ("qenj", {"arrows": "opposed"}, "\nArrows: Opposite ways", "Heights"),
    ],
)
def test_the_text_follows_the_options(name, options, said, unsaid):
    text = how_to_play(new(name, **options))
    assert said in text
    assert unsaid not in text


def test_a_users_words_and_names_stay_as_given():
    class Display(qwixx.RuleDisplay):
        about = "Nothing {else} changes."

    class Rule(qwixx.SheetRule):
        name = "red"

        def display(self):
            return Display()

    game = qwixx.new(rule=Rule(), first=1).tagged(names=["Ann", "{Bo}"])
    text = how_to_play(game, "de")
    assert " Nothing {else} changes. " in text
    assert [line.partition(": ")[2] for line in text.splitlines()[1:]] == ["red", "{Bo}"]


def test_a_mistake_is_named():
    with pytest.raises(boardrules.BoardRulesError, match="there is no game 'chess'"):
        how_to_play("chess")
