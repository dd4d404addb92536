"""``boardrules solve``, and the file that it writes as a coach."""

import argparse
import os
from pathlib import Path
from typing import Any

from boardrules.cli import files
from boardrules.cli.arguments import game_in
from boardrules.core.errors import BoardRulesError
from boardrules.core.plugins import spec_of
from boardrules.core.protocols import Rules
from boardrules.core.spec import GameSpec
from boardrules.simulation.advice import Solver


def solve_command(args: argparse.Namespace) -> int:
    """Solve a game for a lone player, and write the solution."""
    if not isinstance(game := game_in(args.game), GameSpec):  # a solver would ignore their options
        raise BoardRulesError(f"{args.game} is rules, but solve needs a game's name or GameSpec")
    solver = _solver(game)
    if os.path.lexists(path := Path(args.file)):
        raise BoardRulesError(f"{path} exists already; remove it, or give another name")
    files.check_writable(args.file)
    solution = solver.solve(progress=True)
    solution.save(args.file)
    print(f"Perfect play averages {solution.value({}):.4f} points. Saved as {args.file}")
    return 0


def coach(path: str | None, rules: Rules) -> str | Solver:
    """Who advises a game of these rules: the solution in this file, or else the heuristic."""
    if path is None:
        return "heuristic"
    solution = _solver(spec_of(rules)).Solution.load(path)
    solution.check(rules)
    checked: Solver = solution
    return checked


def _solver(spec: GameSpec) -> Any:
    if spec.solver is None:
        raise BoardRulesError(f"{spec.name} has no solver")
    return spec.solver
