"""What a designer should know: the sentences that a playtest's figures support."""

from collections.abc import Iterator, Mapping, Sequence
from statistics import NormalDist
from typing import Final

from boardrules.core.reasons import listed
from boardrules.core.values import Estimate
from boardrules.simulation.playtest.report import Figure, Finding, is_share
from boardrules.simulation.playtest.tally import Tally
from boardrules.simulation.playtest.watching import MOST_DECISIONS
from boardrules.simulation.statistics import Z, interval, rate_of

# How often a kind of finding may be false, over all the figures that are looked at for it. It is
# well below 1 in 20, since the intervals are approximate.
_RISK: Final = 0.02
_POWER: Final = NormalDist().inv_cdf(0.8)  # an effect "could be seen" if 4 in 5 playtests would
_FEWEST_GAMES: Final = 10  # for an interval of a mean to be trusted
_TOO_COARSE: Final = 0.15  # an edge that a designer would surely want to know of
_LITTLE_SKILL: Final = 0.25  # of the way from a fair share to winning every game
_OLD_WAY_DOES: Final = 0.95  # of a fair share
_OFTEN: Final = 100  # decisions in which a kind of move is legal
_HARDLY: Final = 0.005  # the share of those in which it is played

_ORDINALS: Final = ("first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth")
_CHANGES: Final = {
    "seat": "{value} of the games, against {against} in {other}",
    "length": "A game takes {value} decisions, against {against} in {other}",
    "choices": "A decision has {value} legal moves, against {against} in {other}",
    "draws": "{value} of the games have no single winner, against {against} in {other}",
    "margin": "The first two places end {value} points apart, against {against} in {other}",
    "comebacks": "In {value} of the games the winner was behind at half time, against {against} "
    "in {other}",
    "skill": "Care wins {value} of the games against random moves, and {against} in {other}",
    "score": "The score is {value}, against {against} in {other}",
}


def findings_of(
    figures: Mapping[str, Figure], ours: Tally, theirs: Tally | None
) -> Iterator[Finding]:
    """The findings, the most important first."""
    fair = 1 / len(ours.sides)
    if ours.unfinished:
        said = f"had not ended after {MOST_DECISIONS:,} decisions, and count as draws that long"
        yield _of_games("unfinished", ours.unfinished, ours.games, f"{{}} of the games {said}.")
    if ours.waived:
        said = "The rule that forbids moves had to give way in {} of the games: it left no move."
        yield _of_games("rule_waived", ours.waived, ours.games, said)
    for kind in _unplayed(ours) if theirs is None else _unplayed(ours, _unplayed(theirs)):
        counts = f"legal {ours.legal[kind]:,} times, and played {ours.played[kind]:,} times"
        yield Finding("never_played", {"move": kind}, f"The move '{kind}' was {counts}.")
    for side, shares in zip(ours.sides, ours.shares, strict=True):
        if _widened(rate_of(shares), len(ours.sides), tails=1).low > fair:
            wins = interval(figures[f"seat {side[0]}"].value, ".0%").replace(
                " (", " of the games ("
            )
            yield Finding("seat_advantage", {"seat": side[0]}, f"{_wins(side)} {wins}.")
    habit = figures.get("habit")
    if theirs and habit and _widened(habit.value, 1, tails=1).high < _OLD_WAY_DOES * fair:
        said = f"It calls for another way to play: playing as in {theirs.title}"
        yield Finding("new_strategy", {}, f"{said} {_beside_fair(habit.value, fair)}.")
    if (skill := figures.get("skill")) and skill.value.high < fair + _LITTLE_SKILL * (1 - fair):
        said = "It is mostly luck: against random moves, playing with care"
        yield Finding("mostly_luck", {}, f"{said} {_beside_fair(skill.value, fair)}.")
    if theirs and ours.games >= _FEWEST_GAMES:
        yield from _changes(figures, ours, theirs)


def limits_of(figures: Mapping[str, Figure], ours: Tally, theirs: Tally | None) -> Iterator[str]:
    """What these games could not have shown."""
    games, fair, sights = f"{ours.games:,} game{'s' * (ours.games > 1)}", 1 / len(ours.sides), []
    error = (fair * (1 - fair) / ours.games) ** 0.5
    edge = min((_threshold(len(ours.sides), 1) + _POWER) * error, 1 - fair)
    if edge:
        sights.append(f"a player who wins {fair + edge:.0%} of the games in place of {fair:.0%}")
    if (change := figures["length"].change) and theirs and ours.games >= _FEWEST_GAMES:
        looked_at = len(_compared(figures, ours, theirs))
        if size := (_threshold(looked_at, 2) + _POWER) * (change.high - change.mean) / Z:
            sights.append(f"a game that is {size:.2g} decisions longer or shorter")
    if edge > _TOO_COARSE or ours.games < _FEWEST_GAMES:
        yield f"These are too few games to tell much: with {games}, most effects stay unseen."
    if sights:
        yield f"{games} would show {listed(sights, 'or')}, but may miss anything smaller."
    if theirs and theirs.unfinished:
        yield f"{theirs.unfinished:,} games of {theirs.title} had not ended, and count as draws."
    if theirs and "skill" in figures and "habit" not in figures:
        yield f"The bot of {theirs.title} cannot play this game, so the old way was not tried."


def _changes(figures: Mapping[str, Figure], ours: Tally, theirs: Tally) -> Iterator[Finding]:
    """The largest change comes first, by its size beside the figure's own."""
    compared, found = _compared(figures, ours, theirs), []
    for name, (value, against, change) in compared.items():
        clear = _widened(change, len(compared), tails=2)
        if not clear.low <= 0 <= clear.high:
            style = ".0%" if is_share(name) else ".3g" if abs(change.mean) < 0.5 else ".1f"
            sentence = _CHANGES.get(name) or f"{_wins([int(name.split()[1])])} {_CHANGES['seat']}"
            sizes = {"value": format(value.mean, style), "against": format(against.mean, style)}
            by = f"a change of {change.low:+{style}} to {change.high:+{style}}"
            said = f"{sentence.format(**sizes, other=theirs.title)} ({by})."
            scale = 1 if is_share(name) else max(abs(value.mean), abs(against.mean))
            found.append((-abs(change.mean) / scale, name, said))
    return (Finding("changed", {"figure": name}, said) for _, name, said in sorted(found))


def _compared(
    figures: Mapping[str, Figure], ours: Tally, theirs: Tally
) -> dict[str, tuple[Estimate, Estimate, Estimate]]:
    """The figures in which a change would be news. Partners win together, so one speaks for all."""
    same = {f"seat {seat}" for side in ours.sides for seat in side[1:]} | {"habit"}
    same |= {"skill"} if len(ours.sides) != len(theirs.sides) else set()
    return {
        name: (each.value, each.against, each.change)
        for name, each in figures.items()
        if each.against and each.change and name not in same
    }


def _unplayed(tally: Tally, known: list[str] | None = None) -> list[str]:
    return [
        kind
        for kind, legal in tally.legal.most_common()
        if legal >= _OFTEN and tally.played[kind] <= _HARDLY * legal and kind not in (known or ())
    ]


def _threshold(figures: int, tails: int) -> float:
    """The standard errors that make one of so many figures clear, after Bonferroni."""
    return NormalDist().inv_cdf(1 - _RISK / figures / tails)


def _widened(estimate: Estimate, figures: int, tails: int) -> Estimate:
    mean, times = estimate.mean, _threshold(figures, tails) / Z
    return Estimate(
        mean, mean - times * (mean - estimate.low), mean + times * (estimate.high - mean)
    )


def _of_games(code: str, count: int, games: int, sentence: str) -> Finding:
    share = count / games
    size = f"{share:.0%}" if share >= 0.01 else f"{count:,}"
    return Finding(code, {"share": share}, sentence.format(size))


def _beside_fair(share: Estimate, fair: float) -> str:
    wins = interval(share, ".0%").replace(" (", " of the games (")
    return f"wins {wins}, where {fair:.0%} is a fair share"


def _wins(seats: Sequence[int]) -> str:
    places = listed([_ORDINALS[s] if s < len(_ORDINALS) else f"{s + 1}th" for s in seats], "and")
    return f"The {places} players win" if len(seats) > 1 else f"The {places} player wins"
