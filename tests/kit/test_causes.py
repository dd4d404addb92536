"""Every problem of a set-up of Keezen, Qenj and Fwiip has its cause."""

import pytest

import boardrules
from boardrules import fwiip, keezen, qenj

HOME = ["h1", "h2", "h3", "h4"]


def ring(**fields):
    return {"players": 2, "position": {"hands": [["A"], ["2"]], **fields}}


def board(*columns, **fields):
    return {"position": {"columns": [*columns, *[""] * (9 - len(columns))], **fields}}


def three(**fields):
    return {"players": 3, "rounds": 2, "position": {"hands": [["2"], ["3"], []], **fields}}


CAUSES = {
    keezen: {
        "no_teams": {"players": 3, "teams": True},
        "swap_needs_teams": {"teams": False, "swap": True},
        "king_has_uses": {"king_moves": False, "cards": {"K": ["enter"]}},
        "no_card_enters": {"cards": {"A": ["swap"], "K": ["swap"]}},
        "deals_too_large": {"players": 3, "deals": [7, 7]},
        "not_card_uses": {"cards": ["A"]},
        "not_a_rank": {"cards": {"Z": ["swap"]}},
        "rank_twice": {"cards": {"Q": ["swap"], "queen": ["swap"]}},
        "not_uses": {"cards": {"Q": []}},
        "empty_use": {"cards": {"Q": [""]}},
        "not_a_use": {"cards": {"Q": ["fly"]}},
        "wrong_steps": {"cards": {"Q": ["split 1"]}},
        "hand_too_large": ring(hands=[[*"234567"], []]),
        "pile_too_small": ring(played=[*"3456789"] * 2),
        "several_sides_home": ring(pawns=[HOME, HOME]),
        "no_exchange": ring(exchange=True),
        "mover_has_no_card": ring(hands=[[], ["2"]]),
        "leader_moves_first": {"position": {"leader": 1, "turn": 2}},
        "exchange_as_usual": {"position": {"exchange": False}},
        "too_many_pawns": ring(pawns=[[1, 2, 3, 4, 5], []]),
        "not_a_field": ring(pawns=[["h5"], []]),
        "two_on_a_field": ring(pawns=[[3], [3]]),
        "two_on_a_home_field": ring(pawns=[["h1", "H1"], []]),
    },
    qenj: {
        "wrong_total": {"heights": [1] * 9},
        "too_many_of_a_colour": board(*["rr"] * 4),
        "too_many_pieces": board(*["rgb"] * 7, won=[1, 0]),
        "both_have_won": board("r", won=[3, 3]),
        "no_side_yet": board("r", south=None, turn=1),
        "not_a_column": board("x"),
        "crowded_column": board("rrr"),
        "full_column": board("rrggbb"),
    },
    fwiip: {
        "deck_too_small": {"deck": {"2": 11}},
        "no_reward": {"reward": True},
        "no_teams": {"teams": True},
        "not_a_rule_name": {"house_rules": [lambda now: now]},
        "rule_twice": {"house_rules": ["skip", "skip"]},
        "rule_not_built_in": {"house_rules": ["jump"]},
        "rule_name_taken": {"house_rules": {"skip": lambda now: now}},
        "not_a_direction": three(direction=0),
        "dropped_but_in": three(dropped=[["4"], [], []]),
        "round_is_over": three(hands=[["2"], [], []], out=[1, 2]),
        "out_with_turn": three(out=[2], turn=2),
        "out_with_cards": three(out=[1]),
        "out_twice": three(out=[2, 2]),
        "too_many_wins": three(round=2, wins=[1, 1, 0]),
        "out_before_deal": {"players": 3, "position": {"out": [2]}},
        "too_few_to_deal": {"players": 7, "position": {"played": ["2"]}},
    },
}


@pytest.mark.parametrize("game", CAUSES, ids=lambda game: game.SPEC.name)
def test_each_cause_is_given_for_its_fault(game):
    assert CAUSES[game].keys() == game.SPEC.problems.keys() - {"out_of_reach"}  # a study gives it
    for cause, options in CAUSES[game].items():
        with pytest.raises(boardrules.InvalidSetup) as error:
            game.new(**options)
        assert [found.details["cause"] for found in error.value.violations] == [cause]
