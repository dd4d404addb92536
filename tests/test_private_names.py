"""No file of the source imports another's private name. Ruff checks the members of objects."""

import ast

from tests.support import ROOT


def test_no_private_name_is_imported():
    imported = [
        f"{file.name} imports {each.name}"
        for file in ROOT.glob("src/**/*.py")
        for node in ast.walk(ast.parse(file.read_text("utf-8")))
        if isinstance(node, ast.ImportFrom)
        for each in node.names
        if each.name.startswith("_")
    ]
    assert imported == []
