"""The web table's pages, played in Chromium."""

import re
from itertools import cycle
from random import Random

import pytest

from tests.examples.pages import READY, ROLL, SIZES, at_rest, click, target
from tests.examples.web import OFFERED, against_bots, arrange, moves, new_table, play
from tests.support import KINDS

pytestmark = pytest.mark.integration
NAME = '<b>&"Zoë'
# The middle of one of the things that the page offers, if it offers any.
AIM = """async (luck) => {
    while (document.body.matches(".held")) await new Promise((resume) => setTimeout(resume));
    const buttons = "button[data-target^='button:']:not([aria-disabled=true])";
    const offers = document.querySelectorAll(`.legal:not(.picked), ${buttons}`);
    const offer = offers[Math.floor(luck * offers.length)];
    offer?.scrollIntoView({ block: "nearest" });
    const box = (offer?.querySelector(".hit") ?? offer)?.getBoundingClientRect();
    return box && [box.x + box.width / 2, box.y + box.height / 2];
}"""
MOST_CLICKS = 1000


# The other versions of Qwixx are clicked as these are. Every game is also played by notation.
@pytest.mark.parametrize("name", [*KINDS, "qwixx.characters", "qwixx.double_b", "qwixx.pad"])
def test_two_people_play_a_whole_game_by_clicks_through_a_restart(server, visit, expect, name):
    """One has a phone and one a desktop. A score pad has one seat, which is open on both."""
    players = 2 if 2 in OFFERED[name].players else OFFERED[name].players[0]
    bots = [None, None, *["heuristic"] * players][:players]
    links = [link for link in new_table(server, name, *bots) if link]
    arrange(server, name, options={"players": players})
    phone, desktop = visit(links[0], "phone"), visit(links[-1])
    # The luck leans to the last offer, which is the pass, since that keeps a game short.
    rng, clicks, idle = Random(1), {phone: 0, desktop: 0}, 0
    for page, tap in cycle([(phone, phone.touchscreen.tap), (desktop, desktop.mouse.click)]):
        idle += 1
        at_rest(page, server)
        while spot := page.evaluate(AIM, rng.random() ** 0.2):
            with page.expect_response("**/pick?*") as reply:
                tap(*spot)
            assert reply.value.ok, reply.value.text()
            clicks[page], idle = clicks[page] + 1, 0
            assert clicks[page] < MOST_CLICKS
            if sum(clicks.values()) == 2:
                page.evaluate(AIM, 0)
                with server.stopped():
                    expect(phone.locator("#offline")).to_be_visible()
                expect(page.locator("#offline")).to_be_hidden()
            if players == 1:
                page.wait_for_timeout(550)  # a repeat of the same tap would be held
                break
        if idle == 2:
            break
    assert min(clicks.values()) > 0
    assert sum(clicks.values()) > 2, "the restart must fall in mid-game"
    for page, size in ((phone, "phone"), (desktop, "desktop")):
        expect(page.locator(".over #standings")).to_contain_text("1. P")
        expect(page.locator("#offline")).to_be_hidden()
        assert page.evaluate("document.documentElement.scrollWidth") <= SIZES[size]["width"]
    picture = phone.locator("#picture > svg")
    assert picture.bounding_box()["width"] >= 0.85 * float(picture.get_attribute("width"))


def test_two_people_from_the_lobby_to_the_next_game(visit, expect):
    lobby = visit("/")
    lobby.get_by_label("Name 1").fill(NAME)
    lobby.get_by_label("Played by 2").select_option("Person")
    for name, refusal in ((" ", "needs a name"), (NAME.upper(), "the same name"), ("Bo", "")):
        lobby.get_by_label("Name 2").fill(name)
        lobby.get_by_role("button", name="Start").click()
        expect(lobby.locator("#message")).to_contain_text(refusal)
    expect(lobby.locator("#links a")).to_have_text([NAME, "Bo"])
    lobby.reload()
    links = [lobby.get_by_role("link", name=name).get_attribute("href") for name in (NAME, "Bo")]
    zoe, bo = visit(links[0], "phone"), visit(links[1])

    expect(bo).to_have_title("● Your turn · Qwixx")
    bo.wait_for_selector(READY)
    bo.locator(".legal, #actions button").first.click()
    expect(bo).to_have_title("Qwixx")
    expect(bo.locator("#asked")).to_contain_text(NAME)
    click(bo, "page:retract")
    for turn in range(7):  # the first seat takes its fourth penalty in the seventh
        order = (bo, zoe, zoe) if turn % 2 == 0 else (zoe, bo, bo)
        for page, label in zip(order, ("Pass", "Pass", "Pass (−5)"), strict=True):  # noqa: RUF001
            expect(page.locator(".turn:not(.held) #actions button")).to_have_text(label)
            with page.expect_response(lambda reply: '"move"' in (reply.request.post_data or "")):
                click(page, "button:pass")
    for page in (zoe, bo):
        expect(page.locator("#asked")).to_contain_text(re.compile("penalties.*Bo wins"))
        rows = [re.compile("1. Bo.*wins-15"), f"2. {NAME}-20"]
        expect(page.locator("#standings tr")).to_have_text(rows)
        expect(page.locator("#feed")).to_contain_text(f"{NAME} takes a penalty")
        expect(page.locator("b")).to_have_count(0)

    end = bo.locator("#picture").inner_html()
    bo.get_by_label("Replay").press("Home")
    expect(bo.locator("#feed li")).to_have_count(1)  # the first roll
    assert bo.locator("#picture").inner_html() != end
    click(zoe, "page:again")
    bo.get_by_role("button", name="Join the next game").click()
    for page, name in ((zoe, NAME), (bo, "Bo")):
        expect(page.locator(".turn #name")).to_have_text(name)
    bo.get_by_role("button", name="Leave").click()  # and does not confirm
    zoe.once("dialog", lambda dialog: dialog.accept())
    zoe.get_by_role("button", name="Leave").click()
    expect(bo.locator("#asked")).to_contain_text(re.compile("have left.*Bo wins"))


def test_the_lobby_offers_what_starts_in_a_form_from_the_schema(visit, expect):
    page = visit("/")
    start, seats = page.get_by_role("button", name="Start"), page.locator("#players option")
    for name in OFFERED:
        with page.expect_response("**/api/setups?*") as verdict:
            page.locator("#game").select_option(name)
        assert verdict.value.json()["problem"] is None, name
        expect(start).to_be_enabled()
    page.locator("#game").select_option("qwixx.characters")
    expect(seats).to_have_text(["1", "2", "3", "4", "5"])
    page.locator("#game").select_option("fwiip")
    page.get_by_text("Options").click()
    page.get_by_label("Rounds").fill("0")
    expect(page.locator("#message")).to_have_text(re.compile("^Rounds.* from 1 to 1000"))
    expect(start).to_be_disabled()
    expect(page.locator("#players")).to_be_visible()
    page.get_by_label("Rounds").fill("2")
    page.get_by_role("group", name="Deck").get_by_label("As usual").uncheck()
    for card in "1234567":
        expect(page.get_by_label(card, exact=True)).to_have_value("5")
        page.get_by_label(card, exact=True).fill("")
    page.get_by_label("X", exact=True).fill("12")
    start.click()  # the only person goes straight to their seat
    expect(page.locator('[data-target="card:X"]')).to_have_count(6)


def test_a_wrong_tap_is_explained_and_a_half_made_move_is_cancelled(server, visit, expect):
    link, _ = new_table(server, "keezen", None, None)
    position = {"pawns": [[5, 14], [8, 16]], "hands": [["3", "5", "7"], ["9"]]}
    arrange(server, "keezen", options={"players": 2}, position=position)
    page = visit(link, "phone")
    click(page, "card:5")
    expect(page.locator(".legal")).to_have_count(1)
    expect(page.locator(".legal")).to_have_attribute("data-target", "field:5")
    click(page, "field:14")
    expect(page.locator("#message")).to_contain_text("16")  # the start field that blocks it
    click(page, "page:cancel")
    expect(page.locator(".picked")).to_have_count(0)
    for name in ("card:7", "card:3", "field:5"):  # another card replaces the first
        click(page, name)
    expect(page.locator("#latest")).to_contain_text("P0 captures the pawn of P1 on 8")


@pytest.mark.parametrize("second", ["at once", "as the next prompt appears"])
def test_a_double_click_makes_one_move(server, visit, expect, second):
    link, _ = new_table(server, "qwixx", None, "random")
    page = visit(link, hurry=False)
    page.wait_for_selector(READY)
    if second == "at once":
        target(page, "button:pass").dblclick()
    else:
        page.evaluate("""() => new MutationObserver(
            () => setTimeout(() => document.querySelector(".costly")?.click(), 200)
        ).observe(document.getElementById("actions"), { childList: true })""")
        target(page, "button:pass").click()
    expect(page.locator(".turn:not(.held) .costly")).to_be_visible()
    assert moves(server, link).count("0: pass") == 1


def test_the_moves_of_bots_are_shown_one_by_one(server, visit, expect):
    link, *_ = new_table(server, "keezen", None, "random", "random")
    position = {"pawns": [[5], [20], [36]], "hands": [["2", "3"], ["5"], ["6"]]}
    arrange(server, "keezen", options={"players": 3}, position=position)
    page = visit(link, hurry=False)
    page.wait_for_selector(READY)
    page.evaluate("""() => {
        window.seen = [];
        const latest = document.getElementById("latest");
        new MutationObserver(() => seen.push([latest.textContent, performance.now()]))
            .observe(latest, { childList: true });
    }""")
    play(server, link, "2 5>7")
    expect(page.locator("#latest")).to_contain_text("P2 plays")
    texts, times = zip(*page.evaluate("seen"), strict=True)
    assert [text[:8] for text in texts] == ["P0 plays", "P1 plays", "P2 plays"]
    assert min(times[1] - times[0], times[2] - times[1]) >= 1000


def test_the_keyboard_plays_and_the_focus_outlasts_an_update(server, visit, expect):
    link, other, _ = new_table(server, "qwixx", None, None, None)
    arrange(server, "qwixx", ROLL, options={"players": 3})
    page = visit(link)
    page.wait_for_selector(READY)
    for key in ("Tab", "Tab", "ArrowRight", "Enter"):  # past the link to the lobby
        page.keyboard.press(key)
    expect(page.locator("#message")).to_contain_text("7")
    expect(target(page, "cell:red 8")).to_be_focused()
    page.keyboard.press("ArrowLeft")
    with page.expect_response(lambda reply: "known=" in reply.url and reply.json() is not None):
        play(server, other, "pass")
    page.wait_for_selector(READY)
    expect(target(page, "cell:red 7")).to_be_focused()
    page.keyboard.press("Space")
    expect(target(page, "page:retract")).to_have_text("Take back: Cross red 7")
    expect(target(page, "cell:red 7")).to_be_focused()


@pytest.mark.parametrize(
    ("locale", "turn", "dice"),
    [("fr-BE", "À vous", "dés"), ("nl", "Jouw beurt", "dobbelstenen"), ("de", "dran", "Würfel")],
)
def test_the_page_and_the_game_speak_the_browsers_language(
    server, visit, expect, locale, turn, dice
):
    page = visit(against_bots(server, "qwixx"), locale=locale)
    expect(page.locator("#turn")).to_contain_text(turn)
    expect(page.locator("#asked")).to_contain_text(dice)
    assert "Cross numbers" not in page.locator("#about").text_content()


def test_a_hint_is_shown_until_the_next_prompt(visit, server, expect):
    link, _ = new_table(server, "qwixx", None, None)
    arrange(server, "qwixx", ROLL)
    page = visit(link)
    page.locator("#hint").click()
    expect(page.locator("#advice")).to_have_text(re.compile("Hint: (Cross .* 7|Pass)"))
    play(server, link, "pass")
    expect(page.locator("#advice")).to_be_hidden()
