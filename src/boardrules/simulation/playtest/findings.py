"""What a designer should know: the sentences that a playtest's figures support."""

from collections.abc import Iterator, Mapping, Sequence
from statistics import NormalDist
from typing import Final

from boardrules.core.reasons import listed
from boardrules.core.values import Estimate
from boardrules.simulation.playtest.report import Figure, Finding, games_in_words, is_share
from boardrules.simulation.playtest.tally import Tally
from boardrules.simulation.playtest.watching import MOST_DECISIONS
from boardrules.simulation.statistics import Z, rate_of

# How often a kind of finding may be false, over all the figures that are looked at for it. It is
# well below 1 in 20, since the intervals are approximate.
_RISK: Final = 0.02
_POWER: Final = NormalDist().inv_cdf(0.8)  # an effect "could be seen" if 4 in 5 playtests would
_FEWEST_GAMES: Final = 10  # for an interval of a mean to be trusted
_TOO_COARSE: Final = 0.15  # an edge that a designer would surely want to know of
_NEARLY_ALL: Final = 0.9  # of the games; that only a seat that wins more would show is no help
_LITTLE_SKILL: Final = 0.25  # of the way from a fair share to the most that a game has given
_OLD_WAY_DOES: Final = 0.95  # of a fair share
_OFTEN: Final = 100  # decisions in which a kind of move is legal
_HARDLY: Final = 0.005  # the share of those in which it is played
_BY_LUCK: Final = 10  # times as often, at least, would random moves have played it

_ORDINALS: Final = ("first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth")
_CHANGES: Final = {
    "seat": "{value} of the games, against {against} in {other}",
    "length": "A game takes {value} decisions, against {against} in {other}",
    "choices": "A player has {value} moves to choose from, against {against} in {other}",
    "draws": "{value} of the games have no single winner, against {against} in {other}",
    "margin": "The first two places end {value} points apart, against {against} in {other}",
    "comebacks": "In {value} of the games the winner was behind at half time, against {against} "
    "in {other}",
    "skill": "A careful player beats random moves in {value} of the games, against {against} in "
    "{other}",
    "score": "The score is {value}, against {against} in {other}",
}


def findings_of(
    figures: Mapping[str, Figure], ours: Tally, theirs: Tally | None, bots: Sequence[str]
) -> Iterator[Finding]:
    """The findings, the most important first."""
    fair = 1 / len(ours.sides)
    if ours.unfinished:
        said = (
            f"{{}} of the games had not ended after {MOST_DECISIONS:,} decisions. "
            "The figures count such a game as a draw of that length."
        )
        yield _of_games("unfinished", ours.unfinished, ours.games, said)
    if ours.waived:
        said = "In {} of the games the rule that forbids moves left no move, and had to give way."
        yield _of_games("rule_waived", ours.waived, ours.games, said)
    if theirs:  # what the change has brought matters more than what the game always had
        yield from _never_played(ours, known=_unplayed(theirs))
    habit = figures.get("habit")
    if theirs and habit and _widened(habit.value, 1, tails=1).high < _OLD_WAY_DOES * fair:
        said = f"It calls for another way to play: whoever plays as in {theirs.title}"
        yield Finding("new_strategy", {}, f"{said} {_beside_fair(habit.value, fair)}.")
    for side, shares in zip(ours.sides, ours.shares, strict=True):
        if _widened(rate_of(shares), len(ours.sides), tails=1).low > fair:
            wins = _of_the_games(figures[f"seat {side[0]}"].value)
            yield Finding("seat_advantage", {"seat": side[0]}, f"{_wins(side)} {wins}.")
    if "skill" in figures and not _why_skill_unknown(figures, ours, bots):
        skill, prize = figures["skill"].value, max(ours.columns["skill"])
        if skill.high < fair + _LITTLE_SKILL * ((prize if prize > fair else 1) - fair):
            said = "Skill hardly counts: against random moves, a careful player"
            yield Finding("mostly_luck", {}, f"{said} {_beside_fair(skill, fair)}.")
    if theirs is None:
        yield from _never_played(ours, known=())
    elif ours.games >= _FEWEST_GAMES:
        yield from _changes(figures, ours, theirs)


def limits_of(
    figures: Mapping[str, Figure], ours: Tally, theirs: Tally | None, bots: Sequence[str]
) -> Iterator[str]:
    """What these games could not have shown."""
    names = [f"'{name}'" for name in dict.fromkeys(bots)]
    if len(names) > 1:
        yield f"The bots {listed(names, 'and')} each played one game, so a change may be theirs."
    else:
        yield f"This holds for play by the bot {names[0]}; people may play otherwise."
    games, fair, unseen = games_in_words(ours.games), 1 / len(ours.sides), []
    edge = (_threshold(len(ours.sides), 1) + _POWER) * (fair * (1 - fair) / ours.games) ** 0.5
    if edge and fair + edge < _NEARLY_ALL:
        style = _style(True, fair + edge, fair)
        unseen.append(f"a seat that wins up to {fair + edge:{style}} in place of {fair:{style}}")
    if (change := figures["length"].change) and theirs and ours.games >= _FEWEST_GAMES:
        looked_at = len(_compared(figures, ours, theirs))
        if size := (_threshold(looked_at, 2) + _POWER) * (change.high - change.mean) / Z:
            unseen.append(f"a change in length of up to {size:{_style(False, size, 0)}} decisions")
    if edge > _TOO_COARSE or ours.games < _FEWEST_GAMES:
        yield f"These are too few games to tell much: with {games}, only a very large effect shows."
    if unseen:
        yield f"With {games}, {listed(unseen, 'or')} may go unnoticed."
    if "skill" in figures and (why := _why_skill_unknown(figures, ours, bots)):
        yield f"How much skill counts is not known, since {why}."
    if theirs and theirs.unfinished:
        yield f"{theirs.unfinished:,} of the games of {theirs.title} had not ended: they are draws."
    if theirs and "skill" in figures and "habit" not in figures:
        yield f"The bot of {theirs.title} cannot play this game, so the old way was not tried."


def _why_skill_unknown(
    figures: Mapping[str, Figure], ours: Tally, bots: Sequence[str]
) -> str | None:
    """Why a bot that does not beat random moves is no sign of luck here, if it is not."""
    if bots[0] == "random":
        return "the bot itself plays at random"
    if _widened(figures["skill"].value, 1, tails=1).high < _OLD_WAY_DOES / len(ours.sides):
        return "the bot does worse than random moves"
    return "most games did not end" if ours.unfinished > ours.games / 2 else None


def _never_played(ours: Tally, known: Sequence[str]) -> Iterator[Finding]:
    for kind in _unplayed(ours):
        legal, played = ours.legal[kind], ours.played[kind]
        said = f"Nobody played '{kind}', though it was possible {legal:,} times."
        if played:
            said = f"Hardly anybody played '{kind}': {played:,} of the {legal:,} possible times."
        if kind not in known:
            yield Finding("never_played", {"move": kind}, said)


def _changes(figures: Mapping[str, Figure], ours: Tally, theirs: Tally) -> Iterator[Finding]:
    """The largest change comes first, by its size beside the figure's own."""
    compared, found = _compared(figures, ours, theirs), []
    for name, (value, against, change) in compared.items():
        clear = _widened(change, len(compared), tails=2)
        if not clear.low <= 0 <= clear.high:
            sentence = _CHANGES.get(name)
            if sentence is None:
                side = next(side for side in ours.sides if name == f"seat {side[0]}")
                sentence = f"{_wins(side)} {_CHANGES['seat']}"
            style = _style(is_share(name), value.mean, against.mean)
            sizes = {"value": format(value.mean, style), "against": format(against.mean, style)}
            said = f"{sentence.format(**sizes, other=theirs.title)} ({_by(change, name)})."
            scale = 1 if is_share(name) else max(abs(value.mean), abs(against.mean))
            found.append((-abs(change.mean) / scale, name, said))
    return (Finding("changed", {"figure": name}, said) for _, name, said in sorted(found))


def _by(change: Estimate, figure: str) -> str:
    """Such as "2.1 to 3.3 more", or for a share "3 to 8 fewer in 100 games"."""
    times, unit = (100, " in 100 games") if is_share(figure) else (1, "")
    least, most = sorted((abs(change.low) * times, abs(change.high) * times))
    style = ".0f" if unit and least >= 1 else _style(False, least, 0)
    ends = dict.fromkeys((format(least, style), format(most, style)))
    down = "less" if figure in ("margin", "score") else "fewer"
    return f"{' to '.join(ends)} {'more' if change.mean > 0 else down}{unit}"


def _style(is_percent: bool, one: float, other: float) -> str:
    """The format with the fewest decimals that tells two numbers apart."""
    styles = [f".{n}%" if is_percent else f",.{n + 1}f" for n in range(4)]
    return next((s for s in styles if format(one, s) != format(other, s)), styles[-1])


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


def _unplayed(tally: Tally) -> list[str]:
    """Among hundreds of kinds each is rare, so a kind must also be rarer than luck makes it."""
    return [
        kind
        for kind, legal in tally.legal.most_common()
        if legal >= _OFTEN
        and tally.played[kind] <= _HARDLY * legal
        and (tally.played[kind] + 1) * _BY_LUCK <= tally.by_luck[kind]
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
    size = f"{share:.0%}" if 0.01 <= share <= 0.99 or share == 1 else f"{count:,}"
    return Finding(code, {"share": share}, sentence.format(size))


def _of_the_games(share: Estimate) -> str:
    low, high = f"{share.low:.0%}", f"{share.high:.0%}"
    return f"{share.mean:.0%} of the games" + f" ({low} to {high})" * (low != high)


def _beside_fair(share: Estimate, fair: float) -> str:
    return f"wins {_of_the_games(share)}, where {fair:.0%} is a fair share"


def _wins(seats: Sequence[int]) -> str:
    places = listed([_ORDINALS[s] if s < len(_ORDINALS) else f"{s + 1}th" for s in seats], "and")
    return f"The {places} players win" if len(seats) > 1 else f"The {places} player wins"
