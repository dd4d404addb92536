"""Every game in numbers, and in the frameworks ``gymnasium``, ``pettingzoo`` and ``openspiel``."""

from typing import TYPE_CHECKING

from boardrules.adapters.encoding import Encoding
from boardrules.core.lazy import on_first_use

if TYPE_CHECKING:
    from boardrules.adapters import gymnasium as gymnasium
    from boardrules.adapters import openspiel as openspiel
    from boardrules.adapters import pettingzoo as pettingzoo
else:
    __getattr__ = on_first_use(__name__, "gymnasium", "openspiel", "pettingzoo")

__all__ = ["Encoding"]
