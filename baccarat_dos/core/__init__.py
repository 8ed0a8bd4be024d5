"""The rules and accounting of the game, with no screen, keyboard or clock. Money is integer cents.

To read it beside the 1986 manual, take the modules in this order:

    cards        what each card counts
    rules        how one hand is dealt, and who wins it
    shoe         eight packs, shuffled and cut
    bets         the limits, the payouts and the commission
    series       the manual's four systems
    system_bet   a system with a side, a unit and the table's limit
    seat         one player's wager, ledger and stops
    dealer       deals the same hands to every seat
    table        a dealer with one seat, and the score card

The manual's keys, Auto Play and Redo are in `ui/table`. The other modules support those above:

    shuffle      the shuffle, which decides what cards a seed deals
    systems      the list of systems; `more_series`, `sides` and `card_count` have the later additions
    system_rules a one-line description of each system
    strategy     the protocol that every way of betting follows
    programs     a system that a user has written in Python
    wagers       standing bets, a system or a strategy; `bettor` plays one hand by hand
    ledger       adds up the money; `history` records it for the chart, and `odds` gives expected values
    money        formats amounts; `summary` lays out the totals, and `messages` has the errors
    shortcuts    faster versions of some of the above, which tests compare with the simple ones

The names below are public. The modules that they come from are internal.
"""

from .bets import Bets, HouseRules
from .cards import Card
from .ledger import Stops, Totals
from .messages import InputError
from .rules import Hand, Side
from .sides import SideRule
from .strategy import Strategy
from .system_bet import AtLimit, SystemBet
from .systems import SYSTEMS, System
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
