"""Huge input gives a short error, is not read to its end, and is not kept."""

import gc
import tracemalloc

import pytest

import boardrules
from boardrules import BoardRulesError, InvalidSetup, qwixx

HUGE = "x" * 10**6


class Counted(list):
    """A long list that notes how many of its entries were read."""

    read = 0

    def __iter__(self):
        for item in super().__iter__():
            self.read += 1
            yield item


def kept_by(action):
    """The bytes that are still held after twenty runs, each with a huge text of its own."""
    action("warm-up")
    gc.collect()
    tracemalloc.start()
    try:
        for number in range(20):
            action(f"{number}{HUGE[:50_000]}")
        gc.collect()
        return tracemalloc.get_traced_memory()[0]
    finally:
        tracemalloc.stop()


def test_tags_over_the_limit_are_not_copied():
    entries = Counted([0] * 10**5)
    with pytest.raises(InvalidSetup, match="at most 64 kB"):
        boardrules.new("qenj").tagged(notes={"deep": [entries]})
    assert entries.read == 0


@pytest.mark.parametrize(
    "attempt",
    [
        lambda: boardrules.new(
            "fwiip", house_rules=[f"rule{'s' * (n % 9)}" for n in range(20_000)]
        ),
        lambda: boardrules.new("fwiip", house_rules=[HUGE]),
        lambda: boardrules.new("qwixx", **{HUGE: 1}),
        lambda: boardrules.new(boardrules.new("qwixx").rules, **{HUGE: 1}),
        lambda: boardrules.new("qwixx", position={"sheets": [{"marks": [HUGE] * 40}] * 2}),
        lambda: boardrules.new("keezen", cards={HUGE: [HUGE]}),
        lambda: boardrules.simulate("qenj", bots=[HUGE] * 20_000, games=1),
        lambda: boardrules.from_json(f'{{"format": 1, "game": "{HUGE}", "moves": []}}'),
        lambda: boardrules.new(boardrules.variant("qenj", "q", ends=lambda *_: {}[HUGE])),
        lambda: qwixx.Sheet([qwixx.Row([HUGE] * 16, "red")] * 6),
    ],
)
def test_an_error_is_short(attempt):
    with pytest.raises(BoardRulesError) as error:
        attempt()
    assert len(str(error.value)) <= 4000
    assert len(repr(getattr(error.value, "violations", ()))) < 60_000


def test_a_refused_option_is_not_kept():
    def refused(text):
        for options in ({"arrows": text}, {text: 1}):
            with pytest.raises(InvalidSetup):
                boardrules.new("qenj", **options)

    assert kept_by(refused) < 100_000


def test_a_name_in_a_picture_is_not_kept():
    game = boardrules.new("keezen", players=2, seed=1)
    assert kept_by(lambda name: game.to_svg(0, names=[name, name[::-1]])) < 100_000


def test_a_prompts_id_and_the_history_look_at_each_move_once():
    real, seen = boardrules.new("keezen", players=8).rules, []

    class Counting:
        def __getattr__(self, name):
            return getattr(real, name)

        def redact(self, *arguments):
            seen.append(arguments)
            return real.redact(*arguments)

    game = boardrules.new(Counting(), seed=1)
    for _ in range(200):
        game = game.apply(game.legal_actions()[0], at=game.prompt(None).id)
    assert 150 < len(seen) <= len(game.history)
    assert game.history is game.history
