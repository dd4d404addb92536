"""``variant``: a game with house rules that are laid over it from outside."""

import functools
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from random import Random
from typing import TYPE_CHECKING, Any, Final

import attrs

from boardrules import catalog
from boardrules.core.causes import Cause
from boardrules.core.errors import BoardRulesError, InvalidSetup, Violation
from boardrules.core.options import read_option
from boardrules.core.parts import Drawing, Policy, Say
from boardrules.core.protocols import Rules
from boardrules.core.reasons import SharedReason, Verbatim
from boardrules.core.setup import WithSpec, make_rules
from boardrules.core.spec import GameSpec, keywords
from boardrules.core.standings import sides_of
from boardrules.core.validation import Problems, as_int, native, shown, suggesting, unknown_among
from boardrules.core.values import Result

if TYPE_CHECKING:
    from boardrules.display.pictures import Scene

_LONGEST_NAME: Final = 100


def variant(
    base: str | GameSpec,
    name: str,
    *,
    title: str | None = None,
    summary: str | None = None,
    forbid: Callable[[Any, Any], str | None] | None = None,
    scores: Callable[[Any, tuple[int, ...]], Iterable[int]] | None = None,
    ends: Callable[[Any, tuple[int, ...]], bool] | None = None,
    **options: object,
) -> GameSpec:
    """The game ``base`` under a new ``name``, with these ``options`` fixed and with house rules.

    ``forbid(view, action)`` gives a sentence that says why the viewer may not make a legal move,
    or ``None``. ``scores(view, scores)`` gives a whole number per seat, from the base game's
    spectator view and scores. ``ends(view, scores)`` says whether the game is over now. With
    ``scores``, or where ``ends`` ends the game, the sides with the highest sum win.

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
    for field, function in (("forbid", forbid), ("scores", scores), ("ends", ends)):
        if function is not None and not callable(function):
            problems.must_be(field, Cause.NOT_A_FUNCTION, function)
    fixed = _read_fixed(spec, options, problems)
    problems.report()
    return _Variant(spec, name, title or name, summary or "", forbid, scores, ends, fixed).spec


def _read_fixed(
    spec: GameSpec, given: Mapping[str, object], problems: Problems
) -> dict[str, object]:
    known, fixed = {option.name: option for option in spec.options}, {}
    for name in unknown_among(given, known):
        unknown = Cause.CLOSED_OPTION(game=spec.name, given=shown(name))
        problems.add(suggesting(unknown, name, known), name, "unknown_option")
    for name in filter(given.__contains__, known):
        try:
            fixed[name] = read_option(known[name], native(given[name]))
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
    forbid: Callable[..., object] | None
    scores: Callable[..., Any] | None
    ends: Callable[..., object] | None
    fixed: dict[str, Any]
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
        options = base.options[1:]
        return attrs.evolve(
            base,
            name=self.name,
            title=self.title,
            summary=self.summary or base.summary,
            players=base.players if seats is None else range(seats, seats + 1),
            default_players=None,
            options=[option for option in options if option.name not in fixed],
            fixed=(*base.fixed, *(option for option in options if option.name in fixed)),
            rules=functools.partial(self.rules, base.rules),
            revisions={n: functools.partial(self.rules, old) for n, old in base.revisions.items()},
            heuristic=base.part("heuristic") and functools.partial(self.move_of, "heuristic"),
            # The base game's expert would play for the wrong result. The search takes its place.
            expert=None
            if self.scores or self.ends
            else base.part("expert") and functools.partial(self.move_of, "expert"),
            instructions=self.instructions,
            drawing=self.drawing if self.scores and base.part("drawing") else base.part("drawing"),
            text=self.text if self.scores else base.part("text"),
            encoding=_AnyScore(base)
            if self.scores and base.part("encoding")
            else base.part("encoding"),
            solver=None,
        )

    def rules(self, make: Callable[..., Rules], /, **options: object) -> "VariantRules":
        options = {"players": self.spec.players[0], **options, **self.fixed}
        base, spec = make(**keywords(self.base, options)), self.spec
        if not isinstance(own := getattr(base, "spec", None), GameSpec):
            base = WithSpec(base, self.base)
        elif own is not self.base:  # as with a user's sheet rule, which brings its own words
            spec = attrs.evolve(self._spec_over(own), default_players=spec.default_players)
        return VariantRules(base, spec, self)

    def move_of(self, bot: str, view: Any, actions: Any, rules: "VariantRules", rng: Random) -> Any:
        """The choice of the base game's bot, or any move if it insists on a forbidden one."""
        policy: Policy = getattr(self.base, bot)
        answer = policy(view, actions, rules.inner, rng)
        if self.forbid is None or answer in actions:
            return answer
        notation = answer.get("notation") if isinstance(answer, Mapping) else answer
        return answer if rules.parse(str(notation)) in actions else rng.choice(actions)

    def instructions(self, rules: "VariantRules", say: Say) -> Iterator[str]:
        if self.base.instructions is not None:
            yield from self.base.instructions(rules.inner, say)
        elif text := self.base.summary:
            yield say(Verbatim(text) if "{" in text else text)
        if self.forbid:
            yield say("A house rule forbids some moves.")
        if self.ends:
            yield say("A house rule can end the game sooner, and the highest score then wins.")
        if self.scores:
            yield say("A house rule counts the scores, and they decide who wins.")
        if self.summary:
            yield self.summary

    def drawing(self, view: Any, scene: "Scene") -> str:
        from boardrules.display.svg import with_footer

        return with_footer(self.unscored("drawing")(view, scene), _scores_in_words(scene))

    def text(self, view: Any, scene: "Scene") -> str:
        board = self.unscored("text")
        return f"{board(view, scene) if board else view}\n{_scores_in_words(scene)}"

    def unscored(self, part: str) -> Any:
        """The drawing or the text of the game below, without the scores that a variant adds."""
        drawing: Drawing | None = getattr(self.base, part)
        below = getattr(drawing, "__self__", None)
        return below.unscored(part) if isinstance(below, _Variant) else drawing


def _scores_in_words(scene: "Scene") -> str:
    scores = [f"{name} {score}" for name, score in zip(scene.names, scene.scores, strict=True)]
    return scene.say("Scores by the house rule: {scores}", scores=", ".join(scores))


@attrs.frozen
class _AnyScore:
    """A game's encoding, without its bounds on a score."""

    _spec: GameSpec

    def __getattr__(self, name: str) -> Any:
        if name.startswith("_"):  # as when it is unpickled
            raise AttributeError(name)
        return getattr(self._spec.encoding, name)

    def score_range(self, rules: Rules) -> tuple[float, float]:
        return float("-inf"), float("inf")


class VariantRules(WithSpec):
    """The rules of a variant. Its states are the base game's, and so is all that is not here."""

    def __init__(self, base: Rules, spec: GameSpec, house: _Variant) -> None:
        super().__init__(base, spec)
        self.name, self._house = spec.name, house

    def __getattr__(self, name: str) -> Any:
        # The places go by the new scores, and a new ending may be reached.
        if (name == "rank_key" and self._house.scores) or (
            name == "why_endless" and self._house.ends
        ):
            raise AttributeError(name)
        return super().__getattr__(name)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, VariantRules) and self.key() == other.key()

    def __hash__(self) -> int:
        return hash((self.name, self.inner))

    def __repr__(self) -> str:
        return f"<the variant {self.name} of {self.inner!r}>"

    def actors(self, state: object) -> tuple[int, ...]:
        actors = self.inner.actors(state)
        return () if actors and self._house.ends and self._is_ended(state) else actors

    def legal_actions(self, state: object, seat: int) -> tuple[Any, ...]:
        actions = self.inner.legal_actions(state, seat)
        if self._house.forbid is None:
            return actions
        view = self.inner.view(state, seat)
        return tuple([each for each in actions if self._why_not(view, each) is None]) or actions

    def check(self, state: object, action: object, seat: int) -> Violation | None:
        if (violation := self.inner.check(state, action, seat)) or self._house.forbid is None:
            return violation
        why = self._why_not(self.inner.view(state, seat), action)
        is_allowed = why is None or action in self.legal_actions(state, seat)
        return None if is_allowed else SharedReason.HOUSE_RULE(why=why)

    def scores(self, state: object) -> tuple[int, ...]:
        usual = self.inner.scores(state)
        if self._house.scores is None:
            return usual
        given = self._ask("scores", self.inner.view(state, None), usual)
        is_list = isinstance(given, Iterable) and not isinstance(given, str | Mapping | set)
        scores: Any = self._guarded("scores", _numbers, given, len(usual)) if is_list else ()
        if len(scores) != len(usual) or None in scores:
            raise self._fault("scores", f"must return a whole number per seat, not {shown(given)}")
        return tuple(scores)

    def result(self, state: object) -> Result | None:
        usual = self.inner.result(state)
        if usual is not None and self._house.scores is None:
            return usual
        if usual is None and self.actors(state):
            return None
        scores = self.scores(state)
        sums = {side: sum(scores[seat] for seat in side) for side in sides_of(self.inner)}
        winners = [seat for side in sums if sums[side] == max(sums.values()) for seat in side]
        return Result(tuple(sorted(winners)), "house_rule" if usual is None else usual.reason)

    def view(self, state: object, seat: int | None) -> Any:
        view = self.inner.view(state, seat)
        if (self._house.scores or self._house.ends) and hasattr(view, "with_result"):
            result = self.result(state)
            return view if result is None else view.with_result(result)
        return view

    def sample(self, view: Any, rng: Random) -> Any:
        """The base game would guess at sealed answers among all of its own moves."""
        if self._house.forbid is None or not hasattr(view, "without_others_answers"):
            return self.inner.sample(view, rng)
        before = view.without_others_answers()
        state = self.inner.sample(before, rng)
        for seat in before.actors:
            if seat not in view.actors:
                answer = rng.choice(self.legal_actions(state, seat))
                state = self.inner.apply_unchecked(state, answer, seat)
        return state

    def key(self) -> tuple[object, ...]:
        house = self._house
        return self.name, self.inner, house.forbid, house.scores, house.ends

    def _is_ended(self, state: object) -> bool:
        answer = self._ask("ends", self.inner.view(state, None), self.scores(state))
        if not isinstance(answer := native(answer), bool):
            raise self._fault("ends", f"must return True or False, not {shown(answer)}")
        return answer

    def _why_not(self, view: object, action: object) -> str | None:
        why = self._ask("forbid", view, action)
        if why is None or (isinstance(why, str) and why.strip()):
            return why
        raise self._fault("forbid", f"must return a sentence or None, not {shown(why)}")

    def _ask(self, role: str, *arguments: object) -> Any:
        return self._guarded(role, getattr(self._house, role), *arguments)

    def _guarded(self, role: str, function: Callable[..., Any], *arguments: object) -> Any:
        try:
            return function(*arguments)
        except Exception as error:
            raise self._fault(role, f"raised {error!r}") from error

    def _fault(self, role: str, fault: str) -> BoardRulesError:
        function = getattr(self._house, role)
        called = getattr(function, "__name__", type(function).__name__)
        return BoardRulesError(f"the {role} function {called!r} of {self.name} {fault}")


def unchanged(rules: Rules) -> Rules:
    """The rules of the game that lies under all variants, with this table's options."""
    return unchanged(rules.inner) if isinstance(rules, VariantRules) else rules


def _numbers(given: Iterable[object], count: int) -> Sequence[int | None]:
    """The first few as whole numbers, with ``None`` for each that is not one."""
    return [as_int(each) for each, _ in zip(given, range(count + 1), strict=False)]
