"""Importing on first use."""

import functools
import pkgutil
import sys
from collections.abc import Callable
from typing import Any


@functools.lru_cache(maxsize=1024)
def load(reference: str) -> Any:
    """What ``"package.module"`` or ``"package.module:attribute"`` refers to.

    Python locks a module before its parent, while a parent that imports it takes the two locks the
    other way round. Importing the parents first keeps two threads from meeting half way.
    """
    module, _, attribute = reference.partition(":")
    if parent := module.rpartition(".")[0]:
        load(parent)
    return pkgutil.resolve_name(f"{module}:{attribute}")


def on_first_use(package: str, *submodules: str, **homes: str) -> Callable[[str], object]:
    """A module ``__getattr__`` for these submodules, and for names that live in other modules."""

    def find(name: str) -> object:
        if name not in submodules and name not in homes:
            raise AttributeError(f"module {package!r} has no attribute {name!r}")
        value = load(f"{package}.{homes[name]}:{name}" if name in homes else f"{package}.{name}")
        setattr(sys.modules[package], name, value)
        return value

    return find
