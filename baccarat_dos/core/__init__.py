"""The game, with no screen, keys or clock. Money is integer cents.

The names below are public. The modules that they come from are internal.
"""

from .betting.bets import Bets
from .betting.house import HouseRules
from .betting.ledger import Totals
from .betting.stops import Stops
from .betting.strategy import Strategy
from .betting.system_bet import AtLimit, SideRule, SystemBet
from .betting.systems import SYSTEMS, System
from .dealing.cards import Card
from .dealing.rules import Hand, Side
from .errors import InputError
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
