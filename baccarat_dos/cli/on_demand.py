"""The modules that only some options need. `on_demand.shoefile`, for example, is imported on first use.

A command imports what every run of it uses, and no more, because importing is most of a short run's time.
"""

from importlib import import_module
from types import ModuleType
from typing import TYPE_CHECKING

_MODULES = {
    "shoefile": "..files.shoefile",  # --shoe
    "systemfile": "..files.systemfile",  # a system in a .toml file
    "systemprogram": "..files.systemprogram",  # a system in Python
    "simulate_luck": ".simulate_luck",  # simulate --recorded, with a system
}

if TYPE_CHECKING:
    from ..files import shoefile as shoefile
    from ..files import systemfile as systemfile
    from ..files import systemprogram as systemprogram
    from . import simulate_luck as simulate_luck
else:  # hidden from mypy, which would otherwise accept any name

    def __getattr__(name: str) -> ModuleType:
        if name not in _MODULES:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return import_module(_MODULES[name], __package__)
