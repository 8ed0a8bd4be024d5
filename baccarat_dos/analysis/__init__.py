"""Many hands in, figures out. The names below are public, and their modules are internal."""

from .showdown import run_showdown
from .standings import Standing

__all__ = ["Standing", "run_showdown"]
