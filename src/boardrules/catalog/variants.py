"""``variant``: a game with house rules that are laid over it from outside."""

import functools
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from random import Random
from typing import Any, Final, cast

import attrs

from boardrules import catalog
from boardrules.catalog.variant_rules import Functions, VariantRules, changes_of
from boardrules.core.causes import Cause
from boardrules.core.errors import InvalidSetup
from boardrules.core.options import read_option
from boardrules.core.parts import Numbering, Say
from boardrules.core.plugins import spec_of
from boardrules.core.protocols import Rules
from boardrules.core.reasons import Verbatim
from boardrules.core.setup import WithSpec, make_rules
from boardrules.core.spec import GameSpec, keywords
from boardrules.core.validation import Problems, native, shown, suggesting, unknown_among
from boardrules.kit.adapting import Adapted
from boardrules.kit.features import from_viewer
from boardrules.kit.lookahead import meant

_LONGEST_NAME: Final = 100
_HALF_WAY: Final = 30
_SCORES: Final = f"the variant's score s as 0.5 + 0.5 s / (|s| + {_HALF_WAY}), per seat"


def variant(
    base: str | GameSpec,
    name: str,
    *,
    title: str | None = None,
    summary: str | None = None,
    forbid: Callable[[Any, Any], str | None] | None = None,
    scores: Callable[[Any, tuple[int, ...]], Iterable[int]] | None = None,
    ends: Callable[[Any, tuple[int, ...]], bool | Sequence[int]] | None = None,
    start: Mapping[str, object] | Callable[[int], Mapping[str, object]] | None = None,
    heuristic: Callable[..., object] | None = None,
    expert: Callable[..., object] | None = None,
    **options: object,
) -> GameSpec:
    """The game ``base`` under a new ``name``, with these ``options`` fixed and with house rules.

    ``forbid(view, action)`` gives a sentence that says why the viewer may not make a legal move,
    or ``None``. ``scores(view, scores)`` gives a whole number per seat, from the base game's
    spectator view and scores. ``ends(view, scores)`` says whether the game is over now, or gives
    the seats that win. Otherwise, with ``scores`` or a new ending, the sides with the highest sum
    win. ``start`` is the position that games begin in, or a function of the number of players.
    ``heuristic`` and ``expert`` are the variant's own bots.

    >>> import boardrules
    >>> short = variant("qwixx", "qwixx.short", ends=lambda view, scores: max(scores) >= 20)
    >>> boardrules.simulate(short, bots=["heuristic"] * 2, games=5, seed=1).endings
    {'house_rule': 5}
    """
    spec, problems = catalog.spec_named(base), Problems()
    if not isinstance(name, str) or not 0 < len(name.strip()) <= len(name) <= _LONGEST_NAME:
        problems.must_be("name", Cause.WRONG_TEXT_LENGTH, name, most=_LONGEST_NAME)
    elif catalog.is_built_in(name) or name.lower() == spec.name.lower():
        problems.add(Cause.NAME_TAKEN(given=repr(name)), "name")
    for field, text in (("title", title), ("summary", summary)):
        if text is not None and not isinstance(text, str):
            problems.must_be(field, Cause.NOT_TEXT, text)
    bots = {"heuristic": heuristic, "expert": expert}
    for field, function in {"forbid": forbid, "scores": scores, "ends": ends, **bots}.items():
        if function is not None and not callable(function):
            problems.must_be(field, Cause.NOT_A_FUNCTION, function)
    fixed = _read_fixed(spec, options, problems)
    problems.report()
    functions = Functions(forbid, scores, ends, native(start))
    return _Variant(spec, name, title or name, summary or "", functions, fixed, bots).spec


def _read_fixed(
    spec: GameSpec, given: Mapping[str, object], problems: Problems
) -> dict[str, object]:
    known, fixed = {option.name: option for option in spec.options}, {}
    for name in unknown_among(given, known):
        unknown = Cause.CLOSED_OPTION(game=spec.name, given=shown(name))
        problems.add(suggesting(unknown, name, known), name, "unknown_option")
    for name in filter(given.__contains__, known):
        try:
            fixed[name] = read_option(known[name], given[name])
        except InvalidSetup as error:
            problems.take(error, name)
    return fixed


@attrs.define(eq=False)
class _Variant:
    """What ``variant`` was given, and the spec that follows from it."""

    base: GameSpec
    name: str
    title: str
    summary: str
    functions: Functions
    fixed: dict[str, Any]
    bots: dict[str, Any]
    spec: GameSpec = attrs.field(init=False)

    def __attrs_post_init__(self) -> None:
        self.spec = self._spec_over(self.base)
        # The fixed options may need another size of table than the base game's usual one.
        sizes = sorted(self.spec.players, key=lambda n: n != self.base.options[0].default)
        faults = []
        for players in sizes:
            faults.append(problems := Problems())
            if make_rules(self.spec, self.spec.rules, {"players": players}, problems):
                self.spec = attrs.evolve(self.spec, default_players=players)
                return
        faults[0].report()

    def _spec_over(self, base: GameSpec) -> GameSpec:
        seats, fixed = self.fixed.get("players"), self.fixed.keys() - {"players"}
        options, (_, scores, ends, _) = base.options[1:], self.functions
        usual, new_goal = _BaseBot.of(base, "heuristic"), scores or ends
        return attrs.evolve(
            base,
            name=self.name,
            title=self.title,
            summary=self.summary or base.summary,
            players=base.players if seats is None else range(seats, seats + 1),
            default_players=None,
            options=[option for option in options if option.name not in fixed],
            base=base,
            fixed=(*base.fixed, *(option for option in options if option.name in fixed)),
            rules=functools.partial(self.rules, base.rules),
            revisions={n: functools.partial(self.rules, old) for n, old in base.revisions.items()},
            heuristic=self.bots["heuristic"] or (Adapted(usual) if usual and new_goal else usual),
            # The base game's expert would play for the wrong result. The search takes its place.
            expert=self.bots["expert"] or (None if new_goal else _BaseBot.of(base, "expert")),
            instructions=self.instructions,
            encoding=_WithScores(base)
            if new_goal and base.part("encoding")
            else base.part("encoding"),
            solver=None,
        )

    def rules(self, make: Callable[..., Rules], /, **options: object) -> VariantRules:
        options = {"players": self.spec.players[0], **options, **self.fixed}
        base = make(**keywords(self.base, options))
        if getattr(base, "spec", None) is not self.base:
            base = cast(Rules, WithSpec(base, self.base))
        return VariantRules(base, self.spec, self.functions)

    def instructions(self, rules: VariantRules, say: Say) -> Iterator[str]:
        if self.base.instructions is not None:
            yield from self.base.instructions(rules.base, say)
        elif text := self.base.summary or self.base.title:
            yield say(Verbatim(text) if "{" in text else text)


@attrs.frozen
class _BaseBot:
    """The heuristic or the expert of the base game, at a variant's table."""

    role: str
    part: object = attrs.field(hash=False)  # tells it from another base's

    @classmethod
    def of(cls, base: GameSpec, role: str) -> "_BaseBot | None":
        return None if base.part(role) is None else cls(role, base.part(role))

    def __call__(self, view: Any, actions: Any, rules: VariantRules, rng: Random) -> Any:
        answer = getattr(spec_of(rules.base), self.role)(view, actions, rules.base, rng)
        return meant(answer, actions, rules) if changes_of(rules).has("forbid") else answer


@attrs.frozen
class _WithScores:
    """A game's encoding, with the scores that its variant is played for."""

    _spec: GameSpec

    def __getattr__(self, name: str) -> Any:
        if name.startswith("_"):  # as when it is unpickled
            raise AttributeError(name)
        return getattr(self._spec.encoding, name)

    @property
    def VERSION(self) -> int:  # noqa: N802
        return int(self._encoding.VERSION) + (not isinstance(self._encoding, _WithScores))

    def observe(self, rules: VariantRules, view: Any) -> Mapping[str, Sequence[float]]:
        # Scores are no secret, so any state that fits the view has them.
        scores = rules.scores(changes_of(rules).unchanged.sample(view, Random(0)))
        shares = [0.5 + 0.5 * score / (abs(score) + _HALF_WAY) for score in scores]
        own = {_SCORES: from_viewer(shares, getattr(view, "seat", None))}
        return {**self._encoding.observe(rules, view), **own}

    def score_range(self, rules: Rules) -> tuple[float, float]:
        if changes_of(rules).has("scores"):
            return float("-inf"), float("inf")
        return self._encoding.score_range(rules)

    @property
    def _encoding(self) -> Numbering:
        return cast(Numbering, self._spec.encoding)
