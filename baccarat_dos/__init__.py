"""A port of Raymond M. Buti's 1986 DOS mini-baccarat game.

The public API is the command line and the names in `baccarat_dos.core.__all__`. All else is internal.
"""

__version__ = "1.0.0"
