"""The game, with no screen, keys or clock. Money is integer cents.

The modules follow the 1986 manual, in this order:

    cards        what each card counts
    rules        how one hand is dealt, and who wins it
    shoe         eight packs, shuffled and cut
    bets         the limits, the payouts and the commission
    series       the manual's four systems, and `more_series` those added since
    sides        ways of choosing Banker or Player
    systems      each system by name
    system_bet   a system in play, with its unit and the table's limit
    wagers       anything that can be put down on the table
    bettor       follows a wager from hand to hand
    ledger       adds up the money, and `history` keeps it for the chart
    seat         one player's wager, ledger and stops
    dealer       deals the same hands to every seat
    table        a dealer with one seat: the 1986 game

`odds` says what a bet is worth on average. `shortcuts` only makes things quick, and can be left unread.

The names below are public. The modules that they come from are internal.
"""

from .bets import Bets, HouseRules
from .cards import Card
from .history import Totals
from .ledger import Stops
from .messages import InputError
from .rules import Hand, Side
from .sides import SideRule
from .system_bet import AtLimit, SystemBet
from .systems import SYSTEMS, System
from .table import HandRecord, Table
from .wagers import Strategy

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
