"""The game, with no screen, keys or clock. Money is integer cents.

The names below are public. The modules that they come from are internal.
"""

from .bets import Bets
from .cards import Card
from .errors import InputError
from .ledger import Totals
from .rules import Hand, Side
from .systems import AtLimit, System, SystemBet
from .table import HandRecord, Table

__all__ = [
    "AtLimit",
    "Bets",
    "Card",
    "Hand",
    "HandRecord",
    "InputError",
    "Side",
    "System",
    "SystemBet",
    "Table",
    "Totals",
]
