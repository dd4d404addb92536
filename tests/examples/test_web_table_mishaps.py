"""What the web table's pages must not lose: a tap without a connection, and the focus."""

import pytest

from tests.examples.pages import READY, ROLL, at_rest, click, target
from tests.examples.web import arrange, moves, new_table

pytestmark = pytest.mark.integration
NOT_MADE = "did not count"


def two_at_qwixx(server):
    link, _ = new_table(server, "qwixx", None, None)
    arrange(server, "qwixx", ROLL)
    return link


def test_a_tap_while_the_server_is_away_is_said_not_to_count(server, visit, expect):
    link = two_at_qwixx(server)
    page = visit(link, "phone")
    page.wait_for_selector(READY)
    with server.stopped():
        click(page, "button:pass")
        expect(page.locator("#offline")).to_be_visible()
        expect(page.locator("#message")).to_contain_text("not been confirmed")
    expect(page.locator("#offline")).to_be_hidden()
    expect(page.locator("#message")).to_contain_text(NOT_MADE)
    assert moves(server, link) == [ROLL]
    click(page, "button:pass")
    expect(target(page, "page:retract")).to_be_visible()
    expect(page.locator("#message")).to_be_hidden()
    assert moves(server, link) == [ROLL, "0: pass"]


@pytest.mark.parametrize(
    ("button", "path"), [("Pass", "/pick"), ("Pass", ""), ("Hint", "/hint"), ("Stop", "/stop")]
)
def test_the_banner_does_not_wait_for_news_when_only_a_tap_is_lost(
    server, visit, expect, button, path
):
    link = two_at_qwixx(server)
    page = visit(link)
    page.wait_for_selector(READY)
    at_rest(page, server)  # its request for news now stays open for longer than `expect` waits
    page.on("dialog", lambda dialog: dialog.accept())
    page.route(lambda url: f"{link}{path}?" in url and "known=" not in url, lambda to: to.abort())
    page.get_by_role("button", name=button).click()
    expect(page.locator("#message")).to_contain_text(NOT_MADE)
    expect(page.locator("#offline")).to_be_hidden()
    assert moves(server, link) == [ROLL]


def test_a_move_whose_reply_is_lost_counts_once_and_is_not_denied(server, visit, expect):
    (link,) = new_table(server, "qwixx.pad", None)
    page = visit(link)
    page.route(
        lambda url: f"{link}?" in url and "known=" not in url, lambda to: (to.fetch(), to.abort())
    )
    click(page, "button:penalty")
    expect(page.locator("#feed")).to_contain_text("takes a penalty")
    expect(page.locator("#message")).to_be_hidden()
    assert moves(server, link) == ["0: penalty"]


def test_the_focus_outlasts_a_hint_a_stop_and_both_ends_of_the_replay(server, visit, expect):
    link, _ = new_table(server, "qwixx", None, None)
    arrange(server, "qwixx", ROLL, "0: pass", "1: pass")
    page = visit(link)
    page.on("dialog", lambda dialog: dialog.accept())
    page.wait_for_selector(READY)  # a key does not wait for its button to be shown
    page.locator("#hint").press("Enter")
    expect(page.locator("#advice")).to_contain_text("Hint: ")
    expect(page.locator("#hint")).to_be_focused()
    page.locator("#stop").press("Enter")
    expect(page.locator("#prompt")).to_be_focused()
    for name, move in (("#previous", 0), ("#next", 2)):
        page.locator(name).focus()
        for _ in range(3):
            page.keyboard.press("Enter")
        expect(page.locator("#moment")).to_have_text(f"Move {move} of 2")
        expect(page.locator(name)).to_be_disabled()
        expect(page.locator(name)).to_be_focused()


def test_a_hinted_button_shows_the_focus(server, visit, expect):
    link, _ = new_table(server, "qwixx", None, None)
    arrange(server, "qwixx", "*: roll w6 w6 r1 y1 g6 b6", "1: pass")
    page = visit(link)
    button = target(page, "button:pass")
    page.wait_for_selector(READY)
    button.evaluate("(button) => button.classList.add('hinted')")
    expect(button).not_to_have_css("box-shadow", "none")
    expect(button).to_have_css("outline-style", "none")
    button.press("Shift")
    expect(button).to_have_css("outline-style", "solid")


def test_a_button_of_a_pad_or_the_lobby_keeps_the_focus_when_it_goes_off(server, visit, expect):
    pad, lobby = visit(new_table(server, "qwixx.pad", None)[0]), visit("/")
    lobby.locator("#game").select_option("keezen")
    lobby.get_by_text("Options").click()
    lobby.get_by_role("group", name="Cards", exact=True).get_by_role("checkbox").uncheck()
    ace = lobby.get_by_role("group", name="Ace", exact=True)
    ace.get_by_label("Add").click()
    for button in (target(pad, "button:close red"), ace.get_by_label("Remove")):
        button.press("Enter")
        expect(button).to_be_disabled()
        button.press("Enter")
        expect(button).to_be_focused()
    expect(ace.get_by_role("textbox")).to_have_count(1)
    expect(pad.locator("#message")).to_be_hidden()
