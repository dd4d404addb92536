"""The details of playing by taps, in Chromium."""

import json
import re

import pytest

from tests.examples.pages import READY, ROLL, SIZES, at_rest, click, target
from tests.examples.web import arrange, legal, moves, new_table, play

pytestmark = pytest.mark.integration
BOTH_SIZES = pytest.mark.parametrize("size", SIZES)


def keezen(server, hand, pawns=((5, 14), (8, 16)), **options):
    link, *_ = new_table(server, "keezen", *[None] * len(pawns))
    position = {"pawns": pawns, "hands": [hand.split(), *[["9"]] * (len(pawns) - 1)]}
    arrange(server, "keezen", options={"players": len(pawns), **options}, position=position)
    return link


def is_in_sight(page, locator):
    """Whether all of these lie on the screen, and above the dock."""
    floor = page.locator("#dock").bounding_box()["y"]
    boxes = locator.evaluate_all(
        "(all) => all.map((each) => each.getBoundingClientRect().toJSON())"
    )
    return bool(boxes) and all(box["top"] >= 0 and box["bottom"] <= floor for box in boxes)


@BOTH_SIZES
def test_the_entry_that_ends_a_pad_is_taken_back_and_no_button_moves(server, visit, expect, size):
    page = visit(new_table(server, "qwixx.pad", None)[0], size)
    expect(target(page, "button:end")).to_be_enabled()

    def places():
        return [button.bounding_box() for button in page.locator("#actions button").all()]

    before = places()
    for name in ("button:close red", "button:close blue"):
        click(page, name)
        expect(target(page, name)).to_be_disabled()
        assert places() == before
    expect(page.locator("body.over")).to_be_visible()
    page.reload()
    for name in ("button:close blue", "button:close red"):
        expect(target(page, name)).to_be_disabled()
        assert places() == before
        page.wait_for_timeout(550)  # a repeat of the same tap would be held
        click(page, "page:retract")
        expect(target(page, name)).to_be_enabled()
    assert places() == before


def test_two_quick_crosses_on_a_pad_both_count_but_a_repeat_does_not(server, visit, expect):
    (link,) = new_table(server, "qwixx.pad", None)
    page = visit(link, "phone", hurry=False)
    at_rest(page, server)
    page.evaluate(
        """(ids) => ids.forEach((id) => document.querySelector(`[data-target="${id}"]`)
            .dispatchEvent(new MouseEvent("click", { bubbles: true })))""",
        ["cell:red 3", "cell:blue 9", "button:penalty", "button:penalty", "cell:red 4"],
    )
    expect(page.locator("#feed")).to_contain_text("red 4")
    assert moves(server, link) == ["0: red 3", "0: blue 9", "0: penalty", "0: red 4"]


def test_a_penalty_box_takes_the_penalty_and_a_pad_has_no_turn(server, visit, expect):
    page = visit(new_table(server, "qwixx.pad", None)[0], "phone")
    boxes = page.locator('#picture [data-target="button:penalty"]')
    expect(boxes).to_have_count(4)
    boxes.first.tap()
    expect(boxes).to_have_count(3)
    expect(page.locator("#feed")).to_contain_text("takes a penalty")
    expect(page.get_by_text("Your turn")).to_have_count(0)
    expect(page.get_by_role("button", name=re.compile("Resign|Leave|Stop"))).to_have_count(0)


def test_a_second_tap_puts_a_card_back_and_its_twin_makes_the_pair(server, visit, expect):
    link, _ = new_table(server, "fwiip", None, None)
    arrange(server, "fwiip", "*: draw 2 2 3 3 4 4", "*: draw 5 5 6 6 7 7")
    page = visit(link)
    for picked in (1, 0, 1):
        click(page, "card:3")
        expect(page.locator(".picked")).to_have_count(picked)
    page.locator('body:not(.held) [data-target="card:3"]').last.click()
    expect(page.locator("#feed")).to_contain_text("P0 plays 3+3")


def test_each_tap_of_a_move_says_what_comes_next(server, visit, expect):
    page = visit(keezen(server, "7"))
    for name, asked in (
        ("card:7", "pawn to move"),
        ("field:5", "stops"),
        ("field:11", "remaining"),
    ):
        click(page, name)
        expect(page.locator("#asked")).to_contain_text(asked)
    click(page, "page:cancel")
    expect(page.locator("#asked")).to_contain_text("Play a card")


def test_giving_up_a_playable_hand_asks_first(server, visit, expect):
    link = keezen(server, "3 5", must_play=False)
    page = visit(link)
    for answer, made in (("dismiss", 0), ("accept", 1)):
        page.once("dialog", lambda dialog, answer=answer: getattr(dialog, answer)())
        click(page, "button:fold")
        page.wait_for_selector("body:not(.held)")
        assert server.get(link).json()["moves"] == made


def test_one_leaves_the_others_play_on_and_stop_and_all_see_the_places(server, visit, expect):
    links = new_table(server, "qwixx", None, None, None)
    arrange(server, "qwixx", ROLL, options={"players": 3})
    gone, one, two = visit(links[0]), visit(links[1], "phone"), visit(links[2])
    for page in (gone, one):
        page.on("dialog", lambda dialog: dialog.accept())
    gone.get_by_role("button", name="Leave the table").click()
    expect(gone.locator("#name")).to_have_text("P0 (has left)")
    for page, name in ((one, "cell:red 7"), (two, "button:pass")):
        at_rest(page, server)
        click(page, name)
    expect(one.locator("#feed")).to_contain_text("P1 rolls")
    one.get_by_role("button", name="Stop the game").click()
    for page in (gone, one, two):
        rows = ["1. P1has stopped the game★ wins1", "2. P20", re.compile("3. P0has left")]
        expect(page.locator("#standings tr")).to_have_text(rows)
    expect(gone.get_by_role("button", name="Play again")).to_have_count(0)
    assert server.post(f"{links[0]}/again").json()["code"] == "has_left"
    click(one, "page:again")
    two.get_by_role("button", name="Join the next game").click()
    for page in (one, two):
        page.wait_for_selector("body.turn")
        click(page, "button:pass")
    expect(one.locator("#feed")).to_contain_text(re.compile(r"P0 \(bot\) rolls.*P1 rolls"))


@BOTH_SIZES
def test_a_guest_has_the_house_rules_in_sight_until_their_first_move(server, visit, expect, size):
    link = new_table(server, "keezen", None, None, jokers=0, first=1)[1]
    page = visit(link, size)
    page.wait_for_selector(READY)
    expect(page.locator("#rules li")).to_have_text(["Jokers: 0", "First to lead: P1"])
    expect(page.locator("#rules")).to_be_in_viewport(ratio=1)
    play(server, link, legal(server, link)[0])
    expect(page.locator("#house")).to_be_hidden()
    page.get_by_text("How to play").click()
    expect(page.locator("#about")).to_contain_text(re.compile("Jokers: 0\nFirst to lead: P1"))


@pytest.mark.parametrize(
    ("game", "option", "field", "typed", "expected"),
    [
        ("keezen", "Cards", "Queen 1", "back 2", {"Q": ["back 2"]}),
        ("fwiip", "Deck", "X", "9", {**dict.fromkeys("1234567", 5), "X": 9}),
    ],
)
def test_one_card_is_changed_in_the_lobby_and_the_others_stay_as_usual(
    visit, expect, game, option, field, typed, expected
):
    page = visit("/", "phone")
    page.locator("#game").select_option(game)
    page.get_by_text("Options").click()
    group = page.get_by_role("group", name=option, exact=True)
    group.get_by_role("checkbox").uncheck()
    group.get_by_label(field, exact=True).fill(typed)
    with page.expect_request("**/api/tables?*") as sent:
        page.get_by_role("button", name="Start").click()
    assert json.loads(sent.value.post_data)["options"][option.lower()] == expected
    page.wait_for_selector(READY)


def test_a_seat_can_be_an_easy_a_usual_or_an_expert_bot(server, visit, expect):
    page = visit("/")
    page.locator("#game").select_option("keezen")
    for seat, kind in enumerate(("Easy bot", "Usual bot", "Expert bot"), 2):
        page.get_by_label(f"Played by {seat}").select_option(kind)
    with page.expect_request("**/api/tables?*") as sent:
        page.get_by_role("button", name="Start").click()
    bots = [seat["bot"] for seat in json.loads(sent.value.post_data)["seats"]]
    assert bots == [None, "easy", "heuristic", "expert"]
    page.wait_for_selector(READY)
    page.locator(".legal").first.click()
    expect(page.locator("#feed")).to_contain_text("Bot 4 gives")


def test_a_hint_is_within_reach_and_marks_its_targets_beside_the_dice(server, visit, expect):
    link, *_ = new_table(server, "qwixx", *[None] * 4)
    arrange(server, "qwixx", "*: roll w1 w1 r6 y6 g1 b1", options={"players": 4})
    page = visit(link, "phone")
    page.wait_for_selector(READY)
    expect(page.locator("#hint")).to_be_in_viewport(ratio=1)
    page.locator("#hint").tap()
    expect(page.locator(".hinted")).to_have_attribute("data-target", re.compile("(red|yellow) 2"))
    assert is_in_sight(page, page.locator('.hinted, [data-target^="die:"]'))


@pytest.mark.parametrize("players", [2, 3, 4, 5])
def test_a_phone_shows_the_hand_and_the_whole_board_together(server, visit, players):
    page = visit(keezen(server, "3 5 7 J K", [[5], *[[]] * (players - 1)]), "phone")
    page.wait_for_selector(READY)
    assert is_in_sight(page, page.locator("#picture [data-target]"))
    click(page, "card:5")
    page.wait_for_selector(".picked")
    assert is_in_sight(page, page.locator("#picture [data-target]"))


def test_the_replay_has_previous_and_next_and_a_move_number(server, visit, expect):
    link, _ = new_table(server, "fwiip", None, None)
    arrange(server, "fwiip", "*: draw 2 2 3 3 4 4", "*: draw 5 5 6 6 7 7", "0: 2", "1: 5")
    server.post(f"{link}/stop")
    page = visit(link, "phone")
    expect(page.locator("#moment")).to_have_text("Move 3 of 3")
    expect(page.get_by_label("Next move")).to_be_disabled()
    for button, move, latest in (
        ("Previous", 2, "plays 5"),
        ("Previous", 1, "plays 2"),
        ("Next", 2, "plays 5"),
    ):
        page.get_by_label(f"{button} move").click()
        expect(page.locator("#moment")).to_have_text(f"Move {move} of 3")
        expect(page.locator("#latest")).to_contain_text(latest)


def test_your_tables_lists_a_rematch_with_the_players_and_what_is_over(server, visit, expect):
    link, other = new_table(server, "qenj", None, None)
    page = visit(link)
    page.wait_for_selector(READY)
    server.post(f"{other}/resign")
    server.post(f"{other}/again")
    page.get_by_role("link", name="A new table").click()
    listed = [re.compile("P0, P1 · In progress"), re.compile("P0, P1 · Game over")]
    expect(page.locator("#links small")).to_have_text(listed)
    again = server.get(link).json()["again"]
    expect(page.locator("#links a").first).to_have_attribute("href", again)


def test_the_form_has_a_field_per_seat_and_only_the_options_that_apply(visit, expect):
    page = visit("/", "phone")
    page.get_by_label("Name 1").fill("Ada")
    page.locator("#game").select_option("qwixx.longo")
    page.get_by_text("Options").click()
    lucky = page.get_by_role("group", name="Lucky numbers")
    lucky.get_by_label("As usual").uncheck()
    expect(page.locator("#message")).to_have_text(re.compile("^Lucky numbers.* from 2 to 16"))
    expect(lucky.locator(".seats > .row > span")).to_have_text(["1. Ada", "2. Bot 2"])
    for field, number in zip(lucky.get_by_role("spinbutton").all(), "3579", strict=True):
        field.fill(number)
    expect(page.get_by_role("button", name="Start")).to_be_enabled()
    expect(page.get_by_label("First player").locator("option")).to_have_text(["1. Ada", "2. Bot 2"])

    page.locator("#game").select_option("qwixx.characters")
    page.get_by_role("group", name="Characters").get_by_label("As usual").uncheck()
    page.locator("#players").select_option("3")
    page.get_by_label("Characters, Player 3").select_option("Magic Mike")
    expect(page.get_by_role("group", name="Letters")).to_be_hidden()
    page.get_by_label("Sheet", exact=True).select_option("Connected A")
    expect(page.get_by_role("group", name="Letters")).to_be_visible()

    page.locator("#game").select_option("keezen")
    expect(page.get_by_role("group", name="Jack with the partner")).to_be_visible()
    page.locator("#players").select_option("3")
    for name in ("Teams", "Exchange cards", "Jack with the partner"):
        expect(page.get_by_role("group", name=name)).to_be_hidden()
