"""The house rules, and tables of seven and eight."""

from random import Random

import pytest

import boardrules
from boardrules import bots
from tests.keezen.support import H, at, dealt
from tests.support import after, legal, playout, problems, refusal, table, verdict

FOLDED = ["*: draw 2 2 3 3 5", "*: draw 5 6 6 8 8", "0: fold", "1: fold"]
SECOND = ["*: draw 9 9 10 10", "*: draw J J Q Q"]


def test_who_leads():
    assert table("keezen", *FOLDED, *SECOND, players=2).actors() == (0,)
    assert table("keezen", *FOLDED, *SECOND, players=2, lead="every_deal").actors() == (1,)
    assert table("keezen", *FOLDED[:2], players=2, first=1).actors() == (1,)
    assert table("keezen", players=2, first=1, position={"hands": [["2"], ["2"]]}).actors() == (1,)


@pytest.mark.parametrize(("lead", "leaders"), [("every_deck", "220011"), ("every_deal", "201201")])
def test_the_lead_over_three_decks(lead, leaders):
    game, led = table("keezen", players=3, first=2, lead=lead, deals=(1, 1)), ""
    for card in "23" * 3:
        game = after(game, *[f"*: draw {card}"] * 3)
        led += str(game.actors()[0])
        game = game.apply("fold").apply("fold").apply("fold")
    assert led == leaders


def test_other_sizes_of_deal():
    game = table("keezen", *FOLDED, *SECOND, "0: fold", "1: fold", players=2, deals=[5, 4, 5])
    assert verdict(game, "*: draw A 4 7 K joker") is None
    assert verdict(game, "*: draw A 4 7 K") == "wrong_card_count"


def test_landing():
    own = [[9, 10], [], [12], []]
    assert legal(at(own, "A 2", land_on="not_own")) == {"A enter", "A 10>11", "2 9>11", "2 10>12"}
    assert legal(at([[10], [13], [12], []], "2 3", land_on="not_team")) == {"3 10>13"}
    for pawns, move, codes in [
        (own, "A 9>10", [None, "lands_on_own", "lands_on_own"]),
        (own, "2 10>12", [None, None, "lands_on_partner"]),
        ([[], [], [0], []], "K enter", [None, None, "lands_on_partner"]),
        ([[3, 6], [], [], []], "7 6>10 3>6", [None, None, None]),
        ([[3, 6, 20], [], [], []], "7 3>6 20>24", [None, "lands_on_own", "lands_on_own"]),
        ([[3, 8], [], [], []], "7 8>9 3>9", [None, "lands_on_own", "lands_on_own"]),
        ([H, [], [40, 42], []], "2 40>42", [None, "lands_on_own", "lands_on_own"]),
    ]:
        games = [at(pawns, move[0], land_on=way) for way in ("anyone", "not_own", "not_team")]
        assert [verdict(game, f"0: {move}") for game in games] == codes, move
    alone = at(own, "A 2", land_on="not_team", teams=False)
    assert (verdict(alone, "0: 2 10>12"), verdict(alone, "0: A 9>10")) == (None, "lands_on_own")
    assert legal(at([[9, "h4"], [], [12], []], "3", land_on="not_team")) == {"fold"}


def test_a_jack_that_spares_the_partner():
    pawns = [[10], [20], [40], []]
    game = at(pawns, "J", jack_with_partner=False)
    assert legal(game) == {"J 10<>20"}
    assert refusal(game, "0: J 10<>40") == (
        "swap_with_partner: in this game nobody swaps with the partner's pawn, as on 40"
    )
    assert verdict(at(pawns, "J", jack_with_partner=False, teams=False), "0: J 10<>40") is None


def test_folding_by_choice():
    game = at([[10], [], [], []], "4", must_play=False)
    assert legal(game) == {"4 10>6", "fold"}
    assert game.prompt(0).details["notes"] == ["may_fold"]
    for pawns, move in [([[10], [], [], []], "2 10>12"), ([[10], [], [12], []], "fold")]:
        game = at(pawns, "2", must_play=False)
        assert (
            str(bots.heuristic(game.view(0), game.legal_actions(), game.rules, Random(0))) == move
        )


def test_seven_and_eight():
    assert legal(at([*[[]] * 7, [110]], "3", turn=7)) == {"3 110>h2"}
    assert table("keezen", players=8).teams() == ((0, 4), (1, 5), (2, 6), (3, 7))
    assert len(table("keezen", players=7).teams()) == 7
    assert table("keezen", players=7).view(0).pile == 7 * 13 + 4
    game = dealt("2 2 2 2 2 2 2", *["3 4 5 6 7 8 9"] * 7, deals=[7])
    encoding = boardrules.adapters.Encoding(game.rules)
    assert max(encoding.observe(game.view(0))) == 1


def test_every_legal_action_has_its_number_under_house_rules():
    options = {"players": 8, "land_on": "not_team", "must_play": False, "deals": (7, 6)}
    games = list(playout(boardrules.new("keezen", seed=1, **options), purpose=0.9))[:-1]
    encoding = boardrules.adapters.Encoding(games[0].rules)
    for game in games[::25]:
        view = game.view(game.actors()[0])
        assert all(0 <= value <= 1 for value in encoding.observe(view))
        for action in game.legal_actions():
            assert encoding.action(view, encoding.number(view, action)) == action


def test_bad_house_rules():
    assert problems("keezen", players=3, first=3, deals=(7, 7), lead="never", land_on=None) == [
        "lead must be 'every_deck' or 'every_deal', not 'never'",
        "land_on must be 'anyone', 'not_own' or 'not_team', not None",
        "first must be a whole number from 0 to 2, not 3",
        "these deals need 42 cards, but the deck has 41",
    ]
    assert problems("keezen", deals=(0, 8)) == [
        "deals[0] must be a whole number from 1 to 7, not 0",
        "deals[1] must be a whole number from 1 to 7, not 8",
    ]
    assert problems("keezen", deals=()) == ["deals must be a list of at least 1 entries, not ()"]


def test_a_position_in_a_later_deal():
    position = {
        "hands": [["2"] * 2, ["3"] * 2],
        "deal": 2,
        "leader": 1,
        "played": ["A"],
        "folded": [["4"], []],
    }
    view = table("keezen", players=2, position=position).view(0)
    assert (view.deal, view.actors, view.played, view.folded, view.pile) == (
        2,
        (1,),
        ("A",),
        ("4",),
        22,
    )
    late = {
        "hands": [["2", "3", "4", "5", "6"], []],
        "deal": 2,
        "exchange": True,
        "played": ["2"] * 2,
        "folded": [["?"] * 16, []],
    }
    assert problems("keezen", players=2, chance="manual", position=late) == [
        "played holds one 2 too many for the deck",
        "hands[0] has 5 cards, but a deal gives 4 at most",
        "the pile is left with 6 cards, too few for the deals to come",
        "exchange needs swap, a card in every hand, and the leader to move after it",
    ]


def test_a_refused_landing_names_its_field():
    game = at([[9, 10], [], [12, 0], []], "A 2", land_on="not_team")
    assert [game.check(move).details for move in ("A 9>10", "2 10>12", "A enter")] == [
        {"field": field} for field in (10, 12, 0)
    ]
