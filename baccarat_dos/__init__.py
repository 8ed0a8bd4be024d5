"""A port of Raymond M. Buti's 1986 DOS mini-baccarat game.

The public API is the command line and the names that `core` and `analysis` export. All else is internal.
"""

__version__ = "2.0.0"
