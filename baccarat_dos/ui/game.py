"""The 1986 game's keyboard: every key that the manual names, and none of the extras."""

from collections.abc import Callable
from dataclasses import replace
from enum import Enum, auto
from functools import partial
from typing import NamedTuple

from ..core import Bets, InputError, Side, System, SystemBet, Table
from ..core.bets import TABLE_LIMIT
from ..core.money import short_dollars
from ..core.systems import Wager
from . import keys, narration
from .cabinet import Cabinet
from .dealer import Dealer, DisplayOptions
from .messages import MessageLine
from .prompt import Prompt, bet_prompt, count_prompt, unit_prompt
from .timing import NEVER

WELCOME = "Press B to bet on Banker (or P for Player), then Enter to deal."
SYSTEM_KEYS = {system.label[0]: system for system in System}

Commands = dict[str, Callable[[], None]]


class State(Enum):
    OPTIONS = auto()
    SYSTEMS_MENU = auto()
    SYSTEM_PLAY = auto()
    PROMPT = auto()
    HAND = auto()
    RUN = auto()


class SetUp(NamedTuple):
    """What to bet, and on how many hands."""

    wager: Wager
    hands: int


class SystemsMenu:
    """The player is choosing a system."""


class Game:
    """`count` is the number of hands that is set and not yet dealt: Auto Play, or a system's Hands."""

    def __init__(self, table: Table, cabinet: Cabinet) -> None:
        self.table = table
        self.display = DisplayOptions()
        self.line = MessageLine(cabinet, WELCOME)
        self.count = 0
        self.activity: SystemsMenu | Prompt | Dealer | None = None
        self.over = False
        self._cabinet = cabinet
        self._set_aside = SetUp(Bets(), 0)  # what Options had, kept during system play
        self._last_set_up: SetUp | None = None

    @property
    def state(self) -> State:
        match self.activity:
            case SystemsMenu():
                return State.SYSTEMS_MENU
            case Prompt():
                return State.PROMPT
            case Dealer(hands=hands):
                return State.HAND if hands == 1 else State.RUN
        return State.SYSTEM_PLAY if self.system_bet else State.OPTIONS

    @property
    def system_bet(self) -> SystemBet | None:
        return self.table.wager if isinstance(self.table.wager, SystemBet) else None

    @property
    def dealer(self) -> Dealer | None:
        return self.activity if isinstance(self.activity, Dealer) else None

    @property
    def wait(self) -> float:
        return self.dealer.wait if self.dealer else NEVER

    def tick(self, seconds: float) -> None:
        self._with_dealer(lambda dealer: dealer.tick(seconds))

    def hurry(self) -> None:
        self._with_dealer(Dealer.hurry)

    def finish_single_hand(self) -> None:
        if self.state is State.HAND:
            self.hurry()

    def press(self, key: str) -> None:
        if self.state is State.HAND:
            self.hurry()
            if key == keys.ESC:
                return
        if isinstance(self.activity, Prompt):
            if not self.activity.press(key, self.line, closing=self.line.say):
                self.activity = None
            return
        commands = self._commands()
        if action := commands.get(keys.command(key)):
            action()
        elif self.state is State.RUN:
            self.line.flash("In a run: Esc stops, Q quits, and H, C and M change the display.")
        else:
            self.line.refuse(f"The keys here are {' '.join(commands)}.")

    def quit(self) -> None:
        self.finish_single_hand()
        self._with_dealer(Dealer.stop)
        self.over = True

    def _commands(self) -> Commands:
        if self.state is State.SYSTEMS_MENU:
            choices: Commands = {key: partial(self._choose, system) for key, system in SYSTEM_KEYS.items()}
            return choices | {"O": self._to_options, keys.ESC: self._to_options, "Q": self.quit}
        if self.state is State.RUN:
            return {
                keys.ESC: partial(self._with_dealer, Dealer.stop),
                "H": self._switch_hands_on,
                "C": self._switch_card,
                "M": self._switch_marker,
                "Q": self.quit,
            }
        own = self._system_commands(self.system_bet) if self.system_bet else self._options_commands()
        return own | {
            "C": self._switch_card,
            "M": self._switch_marker,
            "R": self._redo,
            "Q": self.quit,
            keys.ENTER: self._deal,
        }

    def _options_commands(self) -> Commands:
        bets: Commands = {
            side.label[0]: partial(self._ask, bet_prompt(side, partial(self._set_bet, side))) for side in Side
        }
        return bets | {
            "A": partial(self._ask, count_prompt("Auto Play hands", self._set_count)),
            "S": self._open_systems_menu,
            "H": self._switch_hands_on,
        }

    def _system_commands(self, bet: SystemBet) -> Commands:
        units: Commands = {
            side.label[0]: partial(self._ask, unit_prompt(side, partial(self._set_unit, bet, side)))
            for side in (Side.BANKER, Side.PLAYER)
        }
        return units | {
            "H": partial(self._ask, count_prompt("Hands to play", self._set_count)),
            "L": partial(self._switch_limit_rule, bet),
            "O": self._to_options,
        }

    def _ask(self, prompt: Prompt) -> None:
        self.activity = prompt

    def _set_bet(self, side: Side, cents: int) -> None:
        self.table.place(self.table.next_bets.with_bet(side, cents))
        news = f"{short_dollars(cents)} on {side.label}." if cents else f"No bet on {side.label}."
        self.line.say(f"{news} {self._next_move()}")

    def _set_count(self, hands: int) -> None:
        self.count = hands
        self.line.say(self._next_move())

    def _next_move(self) -> str:
        if not self.table.next_bets.total:
            return "Press B, P or T to place a bet."
        return f"Enter deals {narration.counted(self.count or 1)}."

    def _switch_hands_on(self) -> None:
        shown = self.display.hands_on = not self.display.hands_on
        self._display_changed(f"Hands On is {'Y: the cards are shown' if shown else 'N: only the scores'}.")

    def _switch_card(self) -> None:
        marked = self.display.card = not self.display.card
        self._display_changed(f"Card is {'Y: hands are marked' if marked else 'N: hands are not marked'}.")

    def _switch_marker(self) -> None:
        numbered = self.display.numbered = not self.display.numbered
        self._display_changed(f"Marker is {'#: wins are counted' if numbered else 'X: wins are crossed'}.")

    def _display_changed(self, news: str) -> None:
        if self.dealer:
            self._with_dealer(Dealer.display_changed)
        else:
            self.line.say(news)

    def _open_systems_menu(self) -> None:
        self.activity = SystemsMenu()
        self.line.say("Press a system's first letter, or O for Options.")

    def _choose(self, system: System) -> None:
        self.activity = None
        self._place(SystemBet(system))
        self.line.say(f"{system.label}: B or P sets the unit, H the hands, and Enter deals.")

    def _set_unit(self, bet: SystemBet, side: Side, cents: int) -> None:
        if cents:
            bet = replace(bet, side=side, unit=cents)
            self.table.place(bet)
        self.line.say(f"The unit is {short_dollars(bet.unit)} on {bet.side.label}. {self._next_move()}")

    def _switch_limit_rule(self, bet: SystemBet) -> None:
        self.table.place(replace(bet, at_limit=bet.at_limit.other))
        self.line.say(f"When a bet would pass {short_dollars(TABLE_LIMIT)}: {bet.at_limit.other.label}.")

    def _to_options(self) -> None:
        self.activity = None
        if self.system_bet:
            self._place(self._set_aside.wager)
        self.line.say(self._next_move())

    def _place(self, wager: Wager) -> None:
        """Enters or leaves system play, if the wager calls for that."""
        if isinstance(wager, SystemBet) and not self.system_bet:
            self._set_aside = SetUp(self.table.next_bets, self.count)
            self.count = 0
        elif isinstance(wager, Bets) and self.system_bet:
            self.count = self._set_aside.hands
        self.table.place(wager)

    def _redo(self) -> None:
        if self._last_set_up:
            waiting, self.count = self.count, 0
            self._place(self._last_set_up.wager)
            self.count = waiting or self.count or self._last_set_up.hands
        self._deal()

    def _deal(self) -> None:
        try:
            self.table.require_bet()
        except InputError as error:
            self.line.refuse(f"{error} {self._next_move()}")
            return
        hands, self.count = self.count or 1, 0
        self._last_set_up = SetUp(self.table.wager, hands)
        self.activity = Dealer(self.table, hands, self.display, self._cabinet.settings, self.line)
        self._with_dealer(Dealer.start)

    def _with_dealer(self, action: Callable[[Dealer], None]) -> None:
        if dealer := self.dealer:
            action(dealer)
            if not dealer.remaining:
                self.activity = None
