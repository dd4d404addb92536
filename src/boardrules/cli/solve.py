"""``boardrules solve``, and the file that it writes as a coach."""

import argparse
import contextlib
import os
import tempfile
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from boardrules import catalog
from boardrules.core.errors import BoardRulesError
from boardrules.core.plugins import spec_of
from boardrules.core.protocols import Rules
from boardrules.core.spec import GameSpec
from boardrules.simulation.advice import Solver


def solve_command(args: argparse.Namespace) -> int:
    """Solve a game for a lone player, and write the solution."""
    with _solving(catalog.spec_named(args.game)) as solver:
        _check_writable(args.file)  # before the wait, not after it
        solution = solver.solve(progress=True)
    solution.save(args.file)
    print(f"Perfect play averages {solution.value({}):.4f} points. Saved as {args.file}")
    return 0


def coach(path: str | None, rules: Rules) -> str | Solver:
    """Who advises a game of these rules: the solution in this file, or else the heuristic."""
    if path is None:
        return "heuristic"
    with _solving(spec_of(rules)) as solver:
        solution = solver.Solution.load(path)
    solution.check(rules)
    checked: Solver = solution
    return checked


@contextlib.contextmanager
def _solving(spec: GameSpec) -> Iterator[Any]:
    try:
        if (solver := spec.solver) is None:
            raise BoardRulesError(f"{spec.name} has no solver")
        yield solver
    except ImportError as error:  # it names the extra to install
        raise BoardRulesError(str(error)) from None


def _check_writable(name: str) -> None:
    if os.path.lexists(Path(name)):
        raise BoardRulesError(f"{Path(name)} exists already; remove it, or give another name")
    try:
        tempfile.TemporaryFile(dir=Path(name).parent).close()
    except OSError as error:
        raise BoardRulesError(f"cannot save {name}: {error.strerror}") from None
