"""A server, a browser, and people who visit the one with the other."""

import contextlib
import shutil

import pytest

from tests.examples.pages import SIZES
from tests.examples.web import serving

CHROMIUMS = ("chromium-headless-shell", "chromium", "chromium-browser")  # the quickest first
QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync"]
# The pause between moves and the hold on input go.
HURRY = """{
    const wait = setTimeout;
    setTimeout = (job, ms) => wait(job, ms === 800 ? 50 : ms < 2000 ? 0 : ms);
}"""


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with serving(tmp_path_factory.mktemp("web") / "tables.sqlite3") as client:
        yield client


@pytest.fixture(scope="module")
def browser():
    from playwright.sync_api import sync_playwright

    chromium = next(filter(None, map(shutil.which, CHROMIUMS)), None)
    assert chromium, "these tests need Chromium on PATH"
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium, args=QUIET)


@pytest.fixture
def expect():
    from playwright.sync_api import expect

    expect.set_options(timeout=15_000)
    return expect


@pytest.fixture
def visit(browser, server):
    """Opens a link as a person of their own. A script's error or a breach of the CSP fails."""
    faults = []
    with contextlib.ExitStack() as people:

        def visit(link, size="desktop", hurry=True, locale="en-GB"):
            person = browser.new_context(
                viewport=SIZES[size], has_touch=size == "phone", locale=locale
            )
            page = people.enter_context(person).new_page()
            page.set_default_timeout(15_000)
            page.asked = []
            page.on("request", lambda sent: "known=" in sent.url and page.asked.append(sent.url))
            page.on("pageerror", faults.append)
            page.on("console", lambda said: "Security Policy" in said.text and faults.append(said))
            if hurry:
                page.add_init_script(HURRY)
            page.goto(str(server.base_url.join(link.removeprefix("/api"))))
            return page

        yield visit
    assert faults == []
