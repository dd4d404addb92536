"""Rules for tabletop games, behind one ``Game`` protocol."""

from typing import TYPE_CHECKING

from boardrules.catalog import GameInfo, games, new
from boardrules.core.data import to_data
from boardrules.core.errors import (
    BoardRulesError,
    IllegalAction,
    InvalidRecord,
    InvalidSetup,
    Violation,
)
from boardrules.core.lazy import on_first_use
from boardrules.core.match import Match
from boardrules.core.options import Option
from boardrules.core.protocols import Chance, Game, Rules
from boardrules.core.reasons import message
from boardrules.core.spec import GameSpec
from boardrules.core.values import CHANCE, BaseAction, Move, Result

if TYPE_CHECKING:
    from boardrules import adapters as adapters
    from boardrules import bots as bots
    from boardrules import fwiip as fwiip
    from boardrules import keezen as keezen
    from boardrules import qenj as qenj
    from boardrules import qwixx as qwixx
    from boardrules import testing as testing
    from boardrules.catalog.loading import from_json
    from boardrules.catalog.variants import variant
    from boardrules.display.pictures import Scene
    from boardrules.display.telling import how_to_play, tell
    from boardrules.display.translating import gettext_template
    from boardrules.display.values import Event, Pick, Prompt, Target
    from boardrules.engine.rpc import Engine
    from boardrules.engine.screens import Screen
    from boardrules.kit.cards import Cards, Draw
    from boardrules.kit.dice import Dice, Roll
    from boardrules.kit.open_rules import OpenRules
    from boardrules.learning import learn
    from boardrules.schemas import schema
    from boardrules.simulation.advice import Advice, Note, analyse, review
    from boardrules.simulation.comparison import Comparison, compare
    from boardrules.simulation.playtest import playtest
    from boardrules.simulation.playtest.report import Figure, Finding, Playtest
    from boardrules.simulation.report import Report, Standing
    from boardrules.simulation.run import simulate
    from boardrules.simulation.statistics import Estimate
    from boardrules.simulation.study import SimulationError
    from boardrules.simulation.tournaments import Tournament, tournament
else:
    __getattr__ = on_first_use(
        __name__,
        *("qwixx", "keezen", "qenj", "fwiip", "adapters", "bots", "testing"),
        Engine="engine.rpc",
        Screen="engine.screens",
        Cards="kit.cards",
        Draw="kit.cards",
        Dice="kit.dice",
        Roll="kit.dice",
        OpenRules="kit.open_rules",
        from_json="catalog.loading",
        learn="learning",
        schema="schemas",
        variant="catalog.variants",
        gettext_template="display.translating",
        **dict.fromkeys(("tell", "how_to_play"), "display.telling"),
        Scene="display.pictures",
        **dict.fromkeys(("Event", "Pick", "Prompt", "Target"), "display.values"),
        playtest="simulation.playtest",
        **dict.fromkeys(("Figure", "Finding", "Playtest"), "simulation.playtest.report"),
        simulate="simulation.run",
        SimulationError="simulation.study",
        Report="simulation.report",
        Standing="simulation.report",
        Estimate="simulation.statistics",
        **dict.fromkeys(("Comparison", "compare"), "simulation.comparison"),
        **dict.fromkeys(("Tournament", "tournament"), "simulation.tournaments"),
        **dict.fromkeys(("Advice", "Note", "analyse", "review"), "simulation.advice"),
    )

__all__ = [
    "CHANCE",
    "Advice",
    "BaseAction",
    "BoardRulesError",
    "Cards",
    "Chance",
    "Comparison",
    "Dice",
    "Draw",
    "Engine",
    "Estimate",
    "Event",
    "Figure",
    "Finding",
    "Game",
    "GameInfo",
    "GameSpec",
    "IllegalAction",
    "InvalidRecord",
    "InvalidSetup",
    "Match",
    "Move",
    "Note",
    "OpenRules",
    "Option",
    "Pick",
    "Playtest",
    "Prompt",
    "Report",
    "Result",
    "Roll",
    "Rules",
    "Scene",
    "Screen",
    "SimulationError",
    "Standing",
    "Target",
    "Tournament",
    "Violation",
    "analyse",
    "compare",
    "from_json",
    "games",
    "gettext_template",
    "how_to_play",
    "learn",
    "message",
    "new",
    "playtest",
    "review",
    "schema",
    "simulate",
    "tell",
    "to_data",
    "tournament",
    "variant",
]
