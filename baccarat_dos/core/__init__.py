"""The game, with no screen, keys or clock. Money is integer cents.

The names below are public. The modules that they come from are internal.
"""

from .bets import Bets, HouseRules
from .cards import Card
from .ledger import Stops, Totals
from .messages import InputError
from .rules import Hand, Side
from .strategy import Strategy
from .systems import SYSTEMS, AtLimit, SideRule, System, SystemBet
from .table import HandRecord, Table

__all__ = [
    "SYSTEMS",
    "AtLimit",
    "Bets",
    "Card",
    "Hand",
    "HandRecord",
    "HouseRules",
    "InputError",
    "Side",
    "SideRule",
    "Stops",
    "Strategy",
    "System",
    "SystemBet",
    "Table",
    "Totals",
]
