import gc
import itertools

import pytest
from hypothesis import HealthCheck, settings

from tests.support import GAMES, KINDS

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=40,
    suppress_health_check=list(HealthCheck),
)
settings.register_profile("thorough", database=None, deadline=None, max_examples=2000)
settings.load_profile("seeded")
gc.set_threshold(
    100_000
)  # the tests keep whole games, which the collector would walk over and over


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """Where a test of shared code runs for every game, one game of each kind is quick."""
    for item in items:
        given = getattr(item, "callspec", None)
        names = [v for v in given.params.values() if isinstance(v, str)] if given else []
        if item.path.parent.name not in ("qwixx", "promises") and {*names} & ({*GAMES} - {*KINDS}):
            item.add_marker(pytest.mark.slow)


@pytest.fixture
def offer(tmp_path, monkeypatch):
    """Puts a distribution on the path that offers these games."""
    numbers = itertools.count()

    def install(**games):
        site = tmp_path / f"site{next(numbers)}"
        folder = site / f"{site.name}-1.dist-info"
        folder.mkdir(parents=True)
        (folder / "METADATA").write_text(f"Name: {site.name}\nVersion: 1\n")
        lines = [f"{name} = {reference}" for name, reference in games.items()]
        (folder / "entry_points.txt").write_text("\n".join(["[boardrules.games]", *lines]))
        monkeypatch.syspath_prepend(site)
        return site

    return install
