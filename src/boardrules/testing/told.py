"""The checks of how a game is told: its events, prompts, clicks, pictures and translations."""

import json
from collections.abc import Callable, Iterable, Mapping
from random import Random
from typing import Any, Final

from boardrules.core.data import to_data
from boardrules.core.match import Match, in_state
from boardrules.core.plugins import spec_of
from boardrules.core.protocols import Rules
from boardrules.core.reasons import details_in
from boardrules.display.languages import LANGUAGES, catalogue
from boardrules.display.speaker import Speaker, bare, templates, texts_of
from boardrules.display.ui import DONE
from boardrules.display.values import Event
from boardrules.testing.promises import any_move, require, seats_to_act

_CLICKED: Final = 3  # actions per state, beyond the check that each has clicks of its own


class Told:
    """Each public method is a check of one match, and is named as ``check_rules`` reports it."""

    def __init__(self, rules: Rules, rng: Random) -> None:
        self.rules, self.rng, self.speaker = rules, rng, Speaker(spec_of(rules))

    def messages(self, game: Match) -> None:
        """Every event of a finished game, as each viewer is told it."""
        for viewer in (None, *range(self.rules.players)):
            for event in game.events(viewer):
                self._has_a_message("event", event.code, event.details)

    def events(self, game: Match) -> None:
        """Two moves that a viewer's log and view cannot tell apart have the same events."""
        if len(game.actors()) != 1:
            return
        seat, here = game.actors()[0], in_state(game, game.state)
        one, other = (any_move(here, seat, self.rng) for _ in range(2))
        for viewer in (None, self.rng.randrange(self.rules.players)):
            twin = self._twin(game, viewer)
            for start, move in ((here, other), (twin, one)):
                if start.check(move, seat) is not None:
                    continue
                ends = here.apply(one, seat), start.apply(move, seat)
                seen = [(end.view(viewer), end.log(viewer)) for end in ends]
                if seen[0] == seen[1] and not ends[0].is_terminal():
                    told = [_facts(end.events(viewer)) for end in ends]
                    require(
                        told[0] == told[1],
                        f"viewer {viewer} is told {told[0]} or {told[1]}, though its view is the "
                        "same; give None for a hidden detail, or show it in the view",
                    )

    def previews(self, game: Match) -> None:
        if seats := seats_to_act(game):
            seat = seats[-1]
            action = self.rng.choice(game.legal_actions(seat))
            self._same_for_twins(game, seat, lambda each: _facts(each.preview(action, seat)))
            for event in game.preview(action, seat):
                self._has_a_message("event", event.code, event.details)

    def prompts(self, game: Match) -> None:
        if seats := seats_to_act(game):
            seat = seats[-1]
            prompt = game.prompt(seat)
            self._has_a_message("prompt", prompt.code, prompt.details)
            self._same_for_twins(game, seat, lambda each: each.prompt(seat))

    def pictures(self, game: Match) -> None:
        viewer = self.rng.choice([None, *range(self.rules.players)])
        game.to_svg(viewer)
        if not game.is_terminal():
            self._same_for_twins(game, viewer, lambda each: each.to_svg(viewer))

    def clicks(self, game: Match) -> None:
        if (targets := self.speaker.spec.targets) is None:
            return
        for seat in seats_to_act(game)[-1:]:
            view, ways = game.view(seat), dict[tuple[str, ...], object]()
            for action in game.legal_actions(seat):
                ways |= dict.fromkeys(map(tuple, targets.clicks(self.rules, view, action)), action)
            for action in game.legal_actions(seat):
                require(action in ways.values(), f"'{action}' has no clicks of its own")
            for way in self.rng.choices([*ways], k=_CLICKED):
                if (prompt := game.pick(seat, way[:-1]).prompt) is not None:
                    self._has_a_message("prompt", prompt.code, prompt.details)
                made = game.pick(seat, way).action or game.pick(seat, (*way, DONE)).action
                require(made == ways[way], f"the clicks {way} must make '{ways[way]}'")
                if hasattr(targets, "describe"):
                    self._has_a_message("action", *targets.describe(made))

    def refusal(self, code: str, details: Mapping[str, Any]) -> None:
        """A refusal has its own message, but the one in the spec must fit it too."""
        if code in self.speaker.spec.reasons:
            self._has_a_message("reason", code, details)

    def translations(self, _: Match) -> None:
        spec = self.speaker.spec
        if spec.translations is None:
            return
        plurals = {bare(text)[0]: getattr(text, "plural", None) for _, text in texts_of(spec)}
        for language in LANGUAGES[1:]:
            for english, forms in catalogue(spec.translations, language).texts.items():
                wanted = {*bare(english)[1], *bare(plurals.get(english) or "")[1]}
                found = {field for form in forms for field in bare(form)[1]}
                # Of a text that only a drawing says, the English plural is not known here.
                fits = found >= wanted if forms[1:] and english not in plurals else found == wanted
                require(fits, f"in {language}.po, {english!r} needs the fields {sorted(wanted)}")

    def _twin(self, game: Match, viewer: int | None) -> Match:
        """A match without a history that differs in what is hidden from the viewer."""
        return in_state(game, self.rules.sample(game.view(viewer), self.rng))

    def _same_for_twins(self, game: Match, viewer: int | None, ask: Callable[[Match], Any]) -> None:
        real, twin = ask(in_state(game, game.state)), ask(self._twin(game, viewer))
        require(real == twin, f"what viewer {viewer} is given depends on what is hidden from it")

    def _has_a_message(self, kind: str, code: str, details: Mapping[str, Any]) -> None:
        json.dumps(to_data(dict(details)), allow_nan=False)
        template = self.speaker.template(kind, code, details)
        require(template is not None, f"the {kind} {code!r} is not in its part's MESSAGES")
        is_filled = self.speaker.code(kind, code, details) is not None
        require(is_filled, f"the details {details} do not fill {template!r}, or name no NOTES")
        declared = getattr(templates(self.speaker.spec, kind).get(code), "extra", {})
        for field in details_in(template or "").keys() - declared.keys():
            require(
                details.get(field, "") is not None,
                f"the {kind} {code!r} hides its {field}, so it needs a message '{code}/{field}'",
            )


def _facts(events: Iterable[Event]) -> list[tuple[str, Mapping[str, Any]]]:
    return [(event.code, event.details) for event in events]
