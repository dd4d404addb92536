"""Attributes of a package that are imported when they are first used."""

import importlib
from collections.abc import Callable


def on_first_use(package: str, *submodules: str, **homes: str) -> Callable[[str], object]:
    """A module ``__getattr__`` for these submodules, and for names that live in other modules."""

    def find(name: str) -> object:
        if name in submodules:
            return importlib.import_module(f"{package}.{name}")
        if name in homes:
            return getattr(importlib.import_module(f"{package}.{homes[name]}"), name)
        raise AttributeError(f"module {package!r} has no attribute {name!r}")

    return find
