"""The rules of a variant: a game's own, with a user's functions laid over them."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from random import Random
from typing import Any, Final, NamedTuple, cast

import attrs

from boardrules.core.causes import Cause
from boardrules.core.errors import BoardRulesError, InvalidSetup, Violation, setup_problem
from boardrules.core.protocols import Rules
from boardrules.core.reasons import SharedReason, in_english
from boardrules.core.setup import WithSpec, read_position
from boardrules.core.spec import GameSpec
from boardrules.core.standings import sides_of
from boardrules.core.validation import as_int, native, shown
from boardrules.core.values import Result

_PLAYING: Final = ("forbid", "scores", "ends")


class Functions(NamedTuple):
    """What ``variant`` was given to change a game with. ``start`` may also be a position."""

    forbid: Callable[..., Any] | None
    scores: Callable[..., Any] | None
    ends: Callable[..., Any] | None
    start: Any


@attrs.frozen
class Changes:
    """All that variants have done to the ``unchanged`` rules, beyond fixing their options."""

    unchanged: Rules
    functions: tuple[tuple[str, object], ...] = attrs.field(default=(), hash=False)  # by role
    start: object = attrs.field(default=None, hash=False)

    def has(self, *roles: str) -> bool:
        """Whether there is a function with one of these roles."""
        return any(role in roles for role, _ in self.functions)

    def recorded(self) -> dict[str, object]:
        """As a record holds them. It holds no code, so of a function only its role."""
        roles = [*filter(self.has, _PLAYING)]
        return {"base": self.unchanged.name, "functions": roles, "start": self.start}


def changes_of(rules: Rules) -> Changes:
    """What variants have done to these rules, which may be nothing."""
    changes = getattr(rules, "variant_changes", None)
    return changes if isinstance(changes, Changes) else Changes(rules)


def _renamed(rules: Rules, name: str) -> Rules:
    """Tell the rules that they are in a variant, so that a solver can refuse their views."""
    if isinstance(rules, VariantRules):
        return VariantRules(_renamed(rules.base, name), rules.spec, rules.functions)
    if isinstance(rules, WithSpec):
        return WithSpec(_renamed(rules.inner, name), rules.spec)
    # Ask the class: a user's wrapper would pass the call on, and be lost.
    renamed = getattr(type(rules), "renamed", None)
    return rules if renamed is None else cast(Rules, renamed(rules, name))


class VariantRules(WithSpec):
    """Its states are those of the ``base`` rules, and so is all that is not here."""

    def __init__(self, base: Rules, spec: GameSpec, functions: Functions) -> None:
        given = [(role, each) for role in _PLAYING if (each := getattr(functions, role))]
        self._forbid, self._scores, self._ends, _ = functions
        super().__init__(_renamed(base, spec.name) if given else base, spec)
        self.base, self.name, self.functions = base, spec.name, functions
        self._judged: tuple[object, bool | tuple[int, ...]] = (self, False)  # the latest by `ends`
        below = changes_of(base)
        position, self._start = self._read_start(below.start)
        self.variant_changes = Changes(below.unchanged, (*below.functions, *given), position)

    def __reduce__(self) -> tuple[object, ...]:
        return VariantRules, (self.base, self.spec, self.functions)

    def __getattr__(self, name: str) -> Any:
        # The places go by the new scores, and a new ending may be reached.
        hidden = {"rank_key": self._scores, "why_endless": self._ends}
        if hidden.get(name):
            raise AttributeError(name)
        return super().__getattr__(name)

    def __eq__(self, other: object) -> bool:
        theirs = getattr(other, "name", None), getattr(other, "variant_changes", None)
        return (self.name, self.variant_changes) == theirs

    def __hash__(self) -> int:
        return hash((self.name, self.variant_changes))

    def __repr__(self) -> str:
        return f"<the variant {self.name} of {self.base!r}>"

    def start(self) -> object:
        return self._start

    def actors(self, state: object) -> tuple[int, ...]:
        actors = self.inner.actors(state)
        return () if actors and self._ends and self._ending(state) else actors

    def legal_actions(self, state: object, seat: int) -> tuple[Any, ...]:
        if self._forbid is None:
            return self.inner.legal_actions(state, seat)
        return self._allowed(state, seat) or self.inner.legal_actions(state, seat)

    def stuck_move(self, state: object, seat: int) -> Any:
        """The base game's move for a seat that has no other, unless that is forbidden too."""
        move = self._stuck_below(state, seat)
        is_free = move is None or self._forbid is None
        return move if is_free or not self._why_not(self.inner.view(state, seat), move) else None

    def is_waived(self, state: object, seat: int) -> bool:
        """Whether a ``forbid`` gives way here, because it would leave the seat no move at all."""
        if self._forbid and not self._allowed(state, seat):
            return True
        return hasattr(self.inner, "is_waived") and self.inner.is_waived(state, seat)

    def stored_moves(self, state: object, seat: int) -> tuple[Any, ...]:
        """The further moves that a record may hold: before format 4, nobody got a stuck move."""
        actions = self.inner.legal_actions(state, seat)
        if hasattr(self.inner, "stored_moves"):
            actions = self.inner.stored_moves(state, seat)
        return self._not_forbidden(state, seat, actions) or actions

    def check(self, state: object, action: object, seat: int) -> Violation | None:
        violation = self.inner.check(state, action, seat)
        if self._forbid is None or (violation and action != self._stuck_below(state, seat)):
            return violation
        if action in (legal := self.legal_actions(state, seat)):
            return None
        if violation is None:
            return SharedReason.HOUSE_RULE(why=self._why_not(self.inner.view(state, seat), action))
        if "example" not in violation.details or violation.code not in self.spec.reasons:
            return violation
        details = {**violation.details, "example": str(legal[0])}  # one that is not forbidden
        return Violation(
            violation.code, in_english(self.spec.reasons[violation.code], details), details
        )

    def scores(self, state: object) -> tuple[int, ...]:
        if self._scores is None:
            return self.inner.scores(state)
        return self._counted(state, self.inner.view(state, None))

    def result(self, state: object) -> Result | None:
        usual, ending = self.inner.result(state), self._ends and self._ending(state)
        if isinstance(ending, tuple):
            return self._won_by([side for side in sides_of(self) if {*side} & {*ending}], None)
        if (usual is None and not ending) or (usual is not None and self._scores is None):
            return usual
        scores = self.scores(state)
        sums = {side: sum(scores[seat] for seat in side) for side in sides_of(self)}
        return self._won_by([side for side in sums if sums[side] == max(sums.values())], usual)

    def view(self, state: object, seat: int | None) -> Any:
        view = self.inner.view(state, seat)
        if (self._scores or self._ends) and hasattr(view, "with_result") and not self.actors(state):
            return view.with_result(self.result(state))
        return view

    def sample(self, view: Any, rng: Random) -> Any:
        """The base game would guess at sealed answers among all of its own moves."""
        if self._forbid is None or not hasattr(view, "without_others_answers"):
            return self.inner.sample(view, rng)
        before = view.without_others_answers()
        state = self.inner.sample(before, rng)
        for seat in before.actors:
            if seat not in view.actors:
                answer = rng.choice(self.legal_actions(state, seat))
                state = self.inner.apply_unchecked(state, answer, seat)
        return state

    def _read_start(self, inherited: object) -> tuple[object, object]:
        """The position that games begin in, if they do, and the first state."""
        base, given = self.inner, self.functions.start
        if given is None:
            return inherited, base.start()
        try:
            if not hasattr(base, "from_position"):
                raise InvalidSetup([Cause.NO_POSITIONS(game=base.name)])
            position = read_position(self._ask("start", base.players) if callable(given) else given)
            return position, base.from_position(read_position(position))
        except InvalidSetup as error:
            about = {"game": self.name, "players": base.players}
            first = Cause.BAD_START(**about)
            if callable(given):
                first = Cause.BAD_START_FUNCTION(function=repr(self._called("start")), **about)
            found = [setup_problem(each, "start", each.code) for each in error.violations]
            raise InvalidSetup([setup_problem(first, "start"), *found]) from None

    def _stuck_below(self, state: object, seat: int) -> object:
        return self.inner.stuck_move(state, seat) if hasattr(self.inner, "stuck_move") else None

    def _allowed(self, state: object, seat: int) -> tuple[Any, ...]:
        """The moves that are not forbidden, or else the one for being stuck, or else none."""
        if allowed := self._not_forbidden(state, seat, self.inner.legal_actions(state, seat)):
            return allowed
        return () if (stuck := self.stuck_move(state, seat)) is None else (stuck,)

    def _not_forbidden(self, state: object, seat: int, actions: Sequence[Any]) -> tuple[Any, ...]:
        view = self.inner.view(state, seat)
        return tuple([each for each in actions if not (self._forbid and self._why_not(view, each))])

    def _why_not(self, view: object, action: object) -> str | None:
        why = self._ask("forbid", view, action)
        if why is None or (isinstance(why, str) and why.strip()):
            return why
        raise self._fault("forbid", f"must return a sentence or None, not {shown(why)}")

    def _counted(self, state: object, view: object) -> tuple[int, ...]:
        usual = self.inner.scores(state)
        given = self._ask("scores", view, usual)
        is_list = isinstance(given, Iterable) and not isinstance(given, str | Mapping | set)
        try:  # a generator runs only now, and may have no end
            numbers = zip(given if is_list else (), range(len(usual) + 1), strict=False)
            scores: Any = tuple([as_int(each) for each, _ in numbers])
        except Exception as error:
            raise self._fault("scores", f"raised {error!r}") from error
        if len(scores) != len(usual) or None in scores:
            raise self._fault("scores", f"must return a whole number per seat, not {shown(given)}")
        return tuple(scores)

    def _ending(self, state: object) -> bool | tuple[int, ...]:
        """Whether ``ends`` ends the game here, or the seats that it names."""
        judged, ending = self._judged
        if judged is not state:
            inner, ends = self.inner, self._ends
            view = inner.view(state, None)
            scores = self._counted(state, view) if self._scores else inner.scores(state)
            try:  # not through `_ask`, which would add a tenth to every move
                answer = ends(view, scores) if ends else False
            except Exception as error:
                raise self._fault("ends", f"raised {error!r}") from error
            ending = answer if type(answer) is bool else self._named(native(answer))
            self._judged = state, ending
        return ending

    def _named(self, answer: object) -> bool | tuple[int, ...]:
        if not isinstance(answer, list | tuple):
            wanted = "True, False or a list of the seats that win"
            raise self._fault("ends", f"must return {wanted}, not {shown(answer)}")
        for seat in answer:
            if as_int(seat) not in range(self.players):
                last = self.players - 1
                raise self._fault(
                    "ends", f"names seat {shown(seat)}, but the seats are 0 to {last}"
                )
        return tuple(map(int, answer)) or False

    @staticmethod
    def _won_by(sides: Iterable[tuple[int, ...]], usual: Result | None) -> Result:
        winners = tuple(sorted(seat for side in sides for seat in side))
        return Result(winners, "house_rule" if usual is None else usual.reason)

    def _ask(self, role: str, *arguments: object) -> Any:
        try:
            return getattr(self.functions, role)(*arguments)
        except Exception as error:
            raise self._fault(role, f"raised {error!r}") from error

    def _called(self, role: str) -> str:
        function = getattr(self.functions, role)
        return str(getattr(function, "__name__", type(function).__name__))

    def _fault(self, role: str, fault: str) -> BoardRulesError:
        return BoardRulesError(f"the {role} function {self._called(role)!r} of {self.name} {fault}")
