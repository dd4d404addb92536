"""Sphinx configuration."""

import sys
from importlib.metadata import version as installed_version
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parent))
import generate

generate.write_all(Path(__file__).parent / "_generated")

project = "boardrules"
author = "The boardrules developers"
copyright = f"2026, {author}"
release = installed_version("boardrules")

extensions = ["myst_parser", "sphinx.ext.autodoc"]
exclude_patterns = ["_build", "_generated/*.md"]
html_theme = "furo"
myst_heading_anchors = 3
autodoc_member_order = "bysource"
autodoc_default_options = {"members": True, "undoc-members": True}

# The build needs no network, so it cannot link into Python's manual. Nor do type variables and
# aliases of plain types have an entry to link to.
nitpick_ignore_regex = [
    ("py:.*", r"(collections\.abc|concurrent\.futures|fractions|os|random|types|typing)\..*"),
    ("py:.*", r"Callable|EllipsisType|Fraction|Mapping|NoReturn|Random|Self|Sequence"),
    ("py:.*", r"(.*\.)?_?[ASTV](_co)?"),
    (
        "py:.*",
        r"boardrules\.(catalog\.loading\.Package|simulation\.advice\.Solver)",
    ),  # private protocols
    ("py:.*", r"boardrules\.core\.parts\..*"),  # the types of a spec's parts
    ("py:.*", r"boardrules\..*\.(HouseRules|\w*Options)"),  # a game's page lists its options
    ("py:.*", r"boardrules\.bots\..*\.(Judge|Network)"),  # the insides of a learnt bot
    ("py:.*", r"NDArray|ArrayLike|(np|numpy)\..*"),
]
