import itertools

import pytest
from hypothesis import HealthCheck, settings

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
