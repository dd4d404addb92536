"""What the tests of the web table's pages share."""

from urllib.parse import parse_qsl, urlsplit

ROLL = "*: roll w3 w4 r1 y2 g5 b6"
SIZES = {"phone": {"width": 390, "height": 760}, "desktop": {"width": 1280, "height": 800}}
READY = "body.turn:not(.held), body.over:not(.held)"


def target(page, name):
    return page.locator(f'[data-target="{name}"]').first


def click(page, name):
    page.wait_for_selector(f'body:not(.held) [data-target="{name}"]')
    target(page, name).click()


def at_rest(page, server):
    """Waits until the page has shown all news, and so asks for more."""
    for _ in range(3000):
        if page.asked:
            url = urlsplit(page.asked[-1])
            if server.get(url.path, params=dict(parse_qsl(url.query), wait=0)).json() is None:
                return
        page.wait_for_timeout(5)
    raise AssertionError("the page does not come to rest")
