"""The game, with no screen, keys or clock. Money is integer cents.

To read it beside the 1986 manual, take the modules in this order:

    cards        what each card counts
    rules        how one hand is dealt, and who wins it
    shoe         eight packs, shuffled and cut
    bets         the limits, the payouts and the commission
    series       the manual's four systems
    system_bet   a system in play, with its side, its unit and the table's limit
    seat         one player's wager, ledger and stops
    dealer       deals the same hands to every seat
    table        a dealer with one seat, and the score card

The manual's keys, Auto Play and Redo are in `ui/table`. The other modules here serve those above:

    shuffle      the draws that fix what a seed deals
    systems      each system by name; `more_series`, `sides` and `card_count` have those added since 1986
    system_rules each of those in a line of words
    strategy     the methods that any way of betting has
    programs     a system that a user has written in Python
    wagers       anything that can be put down on the table; `bettor` follows one from hand to hand
    ledger       adds up the money; `history` keeps it for the chart, and `odds` says what to expect
    money        amounts as text; `summary` lays out the totals, and `messages` has the errors
    shortcuts    quick ways that are worked out from the rules, and that tests hold equal to them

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
