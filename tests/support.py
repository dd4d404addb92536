"""What the tests share: making moves in record notation, and playing games."""

from pathlib import Path
from random import Random

import pytest

import boardrules
from boardrules import CHANCE, bots
from boardrules.catalog.variant_rules import changes_of
from boardrules.core.plugins import spec_of
from boardrules.fwiip import heuristic as fwiip_policy
from boardrules.kit.lookahead import meant
from boardrules.qwixx._dice import heuristic as dice_policy

ROOT = Path(__file__).parent.parent
GAMES = [game.name for game in boardrules.games()]
# For a long test of every game: in a quick run, these stand for the others.
KINDS = ["qwixx", "qwixx.bonus_b", "qwixx.cards", "qwixx.duel", "keezen", "qenj", "fwiip"]


def per_game(*values, name):
    return pytest.param(*values, marks=[] if name in KINDS else [pytest.mark.slow])


EVERY_GAME = [per_game(name, name=name) for name in GAMES]
EVERY_INFO = [per_game(info, name=info.name) for info in boardrules.games()]


def split(move):
    """'0: red 5' as the arguments of apply."""
    label, notation = move.split(": ")
    return notation, CHANCE if label == "*" else int(label)


def after(game, *moves):
    for move in moves:
        game = game.apply(*split(move))
    return game


def table(name, *moves, **options):
    """A match with hand-entered chance, after these moves."""
    return after(boardrules.new(name, chance="manual", **options), *moves)


def legal(game, seat=...):
    notations = [str(action) for action in game.legal_actions(seat)]
    assert len(set(notations)) == len(notations)
    return set(notations)


def verdict(game, move):
    """The code of a refusal, or None; either way it must agree with legal_actions."""
    notation, seat = split(move)
    violation = game.check(notation, seat)
    if seat != CHANCE:
        assert (violation is None) == (notation in legal(game, seat))
    return violation and violation.code


def allowed(game, notations, seat=...):
    """Those of these moves that ``check`` allows. Notation is judged by the rules, not the list."""
    return {notation for notation in notations if game.check(notation, seat) is None}


def refusal(game, move):
    """A refusal as 'code: message'."""
    return f"{verdict(game, move)}: {game.check(*split(move))}"


def problems(name, **options):
    with pytest.raises(boardrules.InvalidSetup) as error:
        boardrules.new(name, **options)
    return list(error.value.problems)


def unadapted(view, actions, rules, rng):
    """The heuristic as if nothing had changed, which spares a changed table its trial."""
    plain = changes_of(rules).unchanged
    policy = spec_of(plain).heuristic or bots.random
    untried = {fwiip_policy.choose: fwiip_policy.weighed, dice_policy.choose: dice_policy.planned}
    return meant(untried.get(policy, policy)(view, actions, plain, rng), actions, rules)


def playout(game, seed=0, purpose=0.0):
    """Every match from this one to the end. A share of the moves comes from the heuristic."""
    rng = Random(seed)
    yield game
    while not game.is_terminal():
        if event := game.pending_chance():
            game = game.apply(event.pick(rng.randrange(event.cases)))
        else:
            seat = rng.choice(game.actors())
            bot = unadapted if rng.random() < purpose else bots.random
            view = game.view(seat) if bot is unadapted else None
            game = game.apply(bot(view, game.legal_actions(seat), game.rules, rng), seat)
        yield game


def finished(game, seed=0, purpose=0.0):
    *_, last = playout(game, seed, purpose)
    return last


def everything_seen(game, seat):
    """All that a seat is shown, for comparing two matches that differ in a secret."""
    view = game.view(seat)
    return (
        view,
        boardrules.to_data(view),
        str(view),
        game.to_svg(seat),
        game.log(seat),
        game.legal_actions(seat),
        game.prompt_number,
        game.events(seat),
        game.prompt(seat),
        game.pick(seat),
        [game.preview(action, seat) for action in game.legal_actions(seat)],
        boardrules.adapters.Encoding(game.rules).observe(view),
    )


def codes_in(refusals):
    """The codes in a table whose rows end with 'code: message'."""
    return {row[-1].partition(":")[0] for row in refusals}


def codes_of(reasons):
    return {reason.code for reason in reasons}
