"""The 1986 table's screen: its menus, its prompts, and what each key in the original manual does.

The rules are in core/table.py, the drawing in view.py, and the pacing of a deal in deal.py.
A "run" is several hands dealt by one press of Enter, as with Auto Play.
"""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import asdict, replace
from enum import Enum, auto
from functools import partial
from typing import Any

from ...core import Bets, Hand, InputError, Side, System, SystemBet, Table
from ...core.messages import FileError
from ...core.money import DOLLAR, dollars, short_dollars
from ...core.programs import AnySystem, AnySystemBet, Program, ProgramBet, where_it_bets
from ...core.systems import short_name
from ...textmode.screen import Screen
from .. import keys
from ..commands import Command, Place, keys_here, yes_or_no
from ..context import Context
from ..message import Message, Words, fitting, joined, worded
from ..popups import draw_notice
from ..prompt import Prompt, Question, bet_question, count_question, unit_question
from ..scene import View
from ..status import WIDTH, MessageLine
from ..theme import Theme
from ..timing import NEVER
from . import coaching
from .deal import Deal, DisplayOptions
from .hands import explain_the_last_hand, scores_of
from .motion import Arrival
from .narration import limit_news
from .runs import RunList
from .series import caption_of, footer_of
from .setup import SetUp
from .speed import draw_speed
from .view import CREDIT, FOOTER_WIDTH, draw_menu, draw_table

WELCOME = Message(
    "Press B to bet on Banker (P for Player), then Enter to deal.",
    touch="The hand nearer to 9 wins. The money is pretend. Tap Banker or Player to bet.",
)
_CHOOSE_A_SYSTEM = Message("Press a system's first letter, or O for Options.", touch="Choose a system.")
_PAUSED = Message("Paused. Press any key to continue.", touch="Paused. Tap to continue.")
_MENU_TITLE_WIDTH = 13


class State(Enum):
    """What the table is doing, which decides the keys that work."""

    OPTIONS = auto()  # showing the main menu
    SYSTEMS_MENU = auto()
    SYSTEM_PLAY = auto()  # showing the menu of the chosen betting system
    PROMPT = auto()  # waiting for a number
    HAND = auto()  # dealing one hand
    RUN = auto()  # dealing several


class Game(View):
    """The view that lets a player bet and deal at a `Table`. `commands` lists the keys that work now."""

    def __init__(self, table: Table, context: Context, arrival: Arrival = Arrival.ONE_BY_ONE) -> None:
        self.table = table
        self.set_up = SetUp(table)
        self.runs = RunList(table)
        self.display = DisplayOptions()
        self.line = MessageLine(context.sounds, WELCOME)
        self.dealing: Deal | None = None
        self._last_deal: Deal | None = None
        self._settings = context.settings
        self._arrival = context.arrival(arrival)
        self._choosing_a_system = False
        self._latest_bet = Side.BANKER  # the side that was last bet on
        self._fault = ""  # the error from a user's Python system, shown until it is dismissed

    @property
    def state(self) -> State:
        if self.dealing:
            return State.HAND if self.dealing.hands == 1 else State.RUN
        if self.prompt:
            return State.PROMPT
        if self._choosing_a_system:
            return State.SYSTEMS_MENU
        return State.SYSTEM_PLAY if self.set_up.system_bet else State.OPTIONS

    @property
    def message(self) -> Words:
        """The text for the bottom line: the `news`, followed after a long run by a hint on what to try."""
        deal = self._last_deal
        if deal and self.news == deal.last_word:
            return coaching.after_a_run(deal.last_word, deal.dealt, self.table.wager)
        return self.news

    @property
    def news(self) -> Words:
        """The latest message, or the progress of a run whose cards are hidden."""
        if self.is_paused:
            return _PAUSED
        if self.dealing and not self.display.hands_on:
            return self.dealing.progress if self._settings.hints else ""
        return self.line.shown(hints=self._settings.hints)

    @property
    def is_paused(self) -> bool:
        return self.dealing is not None and self.dealing.held

    @property
    def takes_every_key(self) -> bool:
        return self.is_paused

    @property
    def figures(self) -> dict[str, str]:
        totals = self.table.totals
        return {
            "P/L": dollars(totals.profit, signed=True),
            "Hands": f"{totals.hands:,}",
            "Bet": short_dollars(self.table.next_bets.total),
            **scores_of(self.table, self.showing),
        }

    @property
    def hands_to_go(self) -> Words:
        """How many hands are left, in a run that shows its cards and so has no room for a progress bar."""
        if not (self.dealing and self.state is State.RUN and self.display.hands_on and self._settings.hints):
            return ""
        to_go = f"{self.dealing.remaining:,} to go"
        how = Message(f"{to_go}. H (Hands On) speeds it up", touch=f"{to_go}. Tap Hands On to speed it up")
        return fitting(FOOTER_WIDTH, how, f"{to_go}. Hands On speeds it up")

    def footer(self, screen: Screen) -> Words:
        """Returns the hint for the title box's bottom edge, such as why a third card was drawn."""
        if not screen.hints:
            return ""
        if hands_to_go := self.hands_to_go:
            screen.tell(worded(screen, hands_to_go))
            return limit_news(self.table) or hands_to_go
        reason = explain_the_last_hand(screen, self.table, self.showing) if self.display.hands_on else ""
        bet = self.set_up.system_bet
        return (footer_of(bet, self.table) if bet else "") or reason

    @property
    def showing(self) -> Hand | None:
        """The cards that are face up in the hand being dealt, or None between hands."""
        return self.dealing.showing if self.dealing else None

    @property
    def wait(self) -> float:
        return self.dealing.wait if self.dealing else NEVER

    def tick(self, seconds: float) -> None:
        self._with_the_deal(lambda deal: deal.tick(seconds))

    def hurry(self) -> None:
        self._with_the_deal(Deal.hurry)

    def cover(self) -> None:
        if self.state is State.HAND:
            self.hurry()

    def pause(self) -> None:
        if self.dealing and self.state is State.RUN:
            self.dealing.held = True

    def _go_on(self) -> None:
        if self.dealing:
            self.dealing.held = False

    def press(self, key: str) -> None:
        if self.is_paused:  # as on a PC, the key that ends a pause does nothing else
            self._go_on()
            return
        if self.state is State.HAND:
            self.hurry()
            if key == keys.ESC:
                return
        super().press(key)

    def refuse(self, key: str) -> None:
        if self.state is State.RUN:
            self.line.flash("In a run: Esc stops, Q quits, and H, C and M change the display.")
        else:
            self.line.refuse(keys_here(self.commands()))

    def close(self) -> None:
        self.cover()
        self._stop()
        self.over = True

    def snapshot(self) -> dict[str, Any]:
        still_to_deal = self.dealing.remaining if self.dealing else 0
        in_mid_hand = self.showing is not None
        if in_mid_hand:
            still_to_deal -= 1
        return {
            "table": self.table.snapshot(),
            "set_up": self.set_up.snapshot(self.dealing.run if self.dealing else None, still_to_deal),
            "runs": self.runs.snapshot(),
            "display": asdict(self.display),
            "in_mid_hand": in_mid_hand,
        }

    def restore(self, snapshot: dict[str, Any]) -> None:
        self.table.restore(snapshot["table"])
        self.set_up.restore(snapshot["set_up"])
        self.runs.restore(snapshot["runs"])
        self.display = DisplayOptions(**snapshot["display"])
        ended = None
        if snapshot["in_mid_hand"]:  # finish the hand, so that a reload cannot undo a bad one
            ended = self.table.play(marked=self.display.card)
        self.line.say(coaching.on_resuming(ended, self.set_up.count or 0))

    def draw(self, screen: Screen, theme: Theme) -> None:
        bet = self.set_up.system_bet
        caption = caption_of(bet, self.table) if bet and screen.hints else CREDIT
        draw_table(
            screen, theme, self.table, self.showing, caption, self.display.hands_on, self.display.numbered
        )
        if self._last_deal and screen.hints and not self.display.hands_on:
            draw_speed(screen, theme, self._last_deal.speed, self._last_deal.dealt)
        if self._choosing_a_system:
            draw_menu(screen, theme, "Systems", self._menu())
        elif bet:
            next_bet = {4: ("Next Bet", str(self.table.next_bets.total // DOLLAR))}
            draw_menu(screen, theme, short_name(bet.system.label, _MENU_TITLE_WIDTH), self._menu(), next_bet)
        else:
            draw_menu(screen, theme, "Options", self._menu())
        if self._fault:
            draw_notice(screen, theme, "The System Failed", self._fault, self.commands())

    def commands(self) -> list[Command]:
        if self._fault:
            return [Command(keys.ENTER, "OK", self._dismiss_the_fault, also=(keys.ESC,))]
        if self.is_paused:
            return [Command(keys.ENTER, "Goes on", self._go_on, Place.CORNER, button_label="Go on")]
        if self.prompt:
            return self.prompt.commands()
        return self.run_commands() if self.state is State.RUN else self._menu()

    def options_commands(self) -> list[Command]:
        """Returns the commands of the main menu, in the order in which the help lists them."""
        bets = [self._bet_command(side) for side in Side]
        return [
            *bets,
            self._count_command("Auto Play", "Auto Play hands", row=1),
            Command("S", "Systems", self._open_systems_menu, row=7, about="Systems menu"),
            self.hands_on_command(),
            self._card_command(row=3),
            self._marker_command(row=0),
            *self._redo_quit_and_deal(redo_row=4),
        ]

    def _bet_command(self, side: Side) -> Command:
        standing = self.table.next_bets.on(side)
        return Command(
            side.label[0],
            side.label,
            partial(self._ask_for_bet, side),
            row=6 if side is Side.TIE else 5,
            about=f"Bet on {side.label}",
            chosen=standing > 0,
            button_value=short_dollars(standing) if standing else "",
        )

    def _offer_to_clear(self) -> list[Command]:
        """Returns a phone button that clears a bet other than the latest, if there is more than one."""
        other = coaching.other_bet(self.table.next_bets, self._latest_bet)
        if other is None:
            return []
        label = f"Clear {other.label}"
        return [Command(label, label, partial(self._set_bet, other, 0), Place.PANEL)]

    def run_commands(self) -> list[Command]:
        """Returns the commands that work during a run."""
        stop = Command(
            keys.ESC, "Stops", self._stop, Place.CORNER, about="Stop a run, or go back", button_label="Stop"
        )
        display = [self.hands_on_command(), self._card_command(), self._marker_command()]
        return [stop, *display, self.quit_command()]

    def hands_on_command(self) -> Command:
        value = yes_or_no(self.display.hands_on)
        about = "Hands On: show the cards"
        return Command("H", "Hands On", self.switch_hands_on, row=2, value=value, about=about)

    def quit_command(self, place: Place = Place.MENU) -> Command:
        return Command(
            "Q", "Quit", self.close, place, row=8, about="Quit", button=keys.QUIT_BUTTON, risky=True
        )

    def _menu(self) -> list[Command]:
        if self._choosing_a_system:
            return self._systems_commands()
        bet = self.set_up.system_bet
        return self._system_play_commands(bet) if bet else self.options_commands() + self._offer_to_clear()

    def _systems_commands(self) -> list[Command]:
        return [
            *(
                Command(system.label[0], system.label, partial(self.choose, system), row=row)
                for row, system in enumerate(System, 1)
            ),
            Command("O", "Options", self._to_options, row=6, also=(keys.ESC,)),
            self.quit_command(Place.UNSEEN),
        ]

    def _system_play_commands(self, bet: AnySystemBet) -> list[Command]:
        shown_on = next((side for side in Side if self.table.next_bets.on(side)), bet.side)
        units = [
            Command(
                side.label[0],
                side.label,
                partial(self._ask_for_unit, bet, side),
                row=row,
                value=str(bet.unit // DOLLAR) if side is shown_on else "",
            )
            for row, side in enumerate((Side.BANKER, Side.PLAYER))
        ]
        redo, *quit_and_deal = self._redo_quit_and_deal(redo_row=7)
        return [
            *units,
            self._count_command("Hands", "Hands to play", row=2),
            *self._limit_command(bet),
            self._card_command(row=6),
            self._marker_command(row=5),
            redo,
            Command("O", "Options", self._to_options, row=7),
            *quit_and_deal,
        ]

    def _limit_command(self, bet: AnySystemBet) -> list[Command]:
        """Returns the Limit command, except for a Python system, which handles the limit itself."""
        if not isinstance(bet, SystemBet):
            return []
        return [Command("L", "Limit", partial(self._switch_limit_rule, bet), row=3, value=bet.at_limit.label)]

    def _count_command(self, label: str, question: Words, row: int) -> Command:
        ask = partial(self._ask, count_question(question), self._set_count)
        count = self.set_up.count or 0
        if self.dealing and self.state is State.RUN:
            count = self.dealing.remaining
        return Command(label[0], label, ask, row=row, value=str(count), about=f"{label}: set how many hands")

    def _card_command(self, row: int = 0) -> Command:
        value = yes_or_no(self.display.card)
        return Command(
            "C", "Card", self._switch_card, row=row, value=value, about="Card: mark the score card"
        )

    def _marker_command(self, row: int = 0) -> Command:
        value = "#" if self.display.numbered else "X"
        about = "Marker: X, or a count of wins"
        return Command("M", "Marker", self._switch_marker, row=row, value=value, about=about)

    def _redo_quit_and_deal(self, redo_row: int) -> list[Command]:
        return [
            Command("R", "Redo", self._redo, row=redo_row, about="Redo the last set-up", bets=True),
            self.quit_command(),
            Command(keys.ENTER, "Deals", self._deal, row=9, about="Deal", button_label="Deal", bets=True),
        ]

    def _ask(self, question: Question[int], accept: Callable[[int], None]) -> None:
        self._prompt = Prompt(question, accept, self.line, self.line.say)

    def _ask_for_bet(self, side: Side) -> None:
        question = bet_question(side, self.table.rules, self.table.next_bets.on(side))
        self._ask(question, partial(self._set_bet, side))

    def _ask_for_unit(self, bet: AnySystemBet, side: Side) -> None:
        self._ask(unit_question(side, self.table.rules), partial(self._set_unit, bet, side))

    def _set_bet(self, side: Side, cents: int) -> None:
        self.table.place(self.table.next_bets.with_bet(side, cents))
        self._latest_bet = side
        self._name_the_bets("" if cents else f"No bet on {side.label}. ")

    def _set_count(self, hands: int) -> None:
        self.set_up.count = hands
        self._name_the_bets()

    def _name_the_bets(self, news: str = "") -> None:
        wager = self.table.wager
        if isinstance(wager, Bets):
            self.line.say(coaching.standing_bets(news, wager, self._latest_bet, self._next_move()))
        else:
            self.line.say(self._next_move())

    def _next_move(self) -> Message:
        return coaching.next_move(self.table.wager, self.set_up.count or 1)

    def switch_hands_on(self) -> None:
        self.display.hands_on = not self.display.hands_on
        news = "Y: the cards are shown." if self.display.hands_on else "N: only the scores are shown."
        if self.set_up.system_bet and self.state is State.RUN:  # a system's menu does not show Hands On
            self._coach(f"Hands On is {news}")
        self._display_changed(f"Hands On is {news}")

    def _coach(self, notice: str) -> None:
        if self._settings.hints:
            self.line.flash(notice)

    def _switch_card(self) -> None:
        self.display.card = not self.display.card
        news = (
            "Y: winners go on the score card." if self.display.card else "N: the score card is not filled in."
        )
        self._display_changed(f"Card is {news}")

    def _switch_marker(self) -> None:
        self.display.numbered = not self.display.numbered
        news = (
            "#: the score card numbers each win."
            if self.display.numbered
            else "X: the score card marks each win with an X."
        )
        self._display_changed(f"Marker is {news}")

    def _display_changed(self, news: str) -> None:
        if self.dealing:
            self._with_the_deal(Deal.display_changed)
        else:
            self.line.say(news)

    def _open_systems_menu(self) -> None:
        self._choosing_a_system = True
        self.line.say(_CHOOSE_A_SYSTEM)

    def choose(self, system: AnySystem) -> None:
        """Switches to that betting system, stopping any deal or prompt."""
        self._stop()
        self._choosing_a_system = False
        self._prompt = None
        self._dismiss_the_fault()
        rules = self.table.rules
        standing = self.table.wager
        with self._showing_a_programs_fault():
            bet: AnySystemBet
            if isinstance(system, Program):
                bet = ProgramBet(system, Side.PLAYER, rules.minimum, rules)
            else:
                bet = SystemBet(system, unit=rules.minimum, rules=rules)
            self.set_up.place(bet)
            self.line.say(coaching.on_choosing(bet, standing))

    @contextmanager
    def _showing_a_programs_fault(self) -> Iterator[None]:
        """Catches an error from a user's Python system, shows it, and returns to the main menu."""
        try:
            yield
        except InputError as error:
            self.set_up.leave_system_play()
            self._fault = error.cause if isinstance(error, FileError) else str(error)
            self.line.refuse("The system's program failed, so it has stopped playing.")

    def _dismiss_the_fault(self) -> None:
        self._fault = ""

    def _set_unit(self, bet: AnySystemBet, side: Side, cents: int) -> None:
        if cents:
            bet = replace(bet, side=side, unit=cents)
        with self._showing_a_programs_fault():
            self.table.place(bet)
            unit = f"The unit is {short_dollars(bet.unit)} {where_it_bets(bet)}."
            self.line.say(fitting(WIDTH, joined(unit, " ", self._next_move()), unit))

    def _switch_limit_rule(self, bet: SystemBet) -> None:
        self.table.place(replace(bet, at_limit=bet.at_limit.other))
        limit = short_dollars(bet.maximum)
        self.line.say(f"When a bet would pass {limit}: {bet.at_limit.other.label}.")

    def _to_options(self) -> None:
        self._choosing_a_system = False
        self.set_up.leave_system_play()
        self._name_the_bets()

    def _redo(self) -> None:
        typed = self.table.wager
        with self._showing_a_programs_fault():
            self.set_up.put_back_the_last()
            if typed not in (self.table.wager, Bets()):
                self._coach("Redo repeated your last bet. Your new bet was not used.")
            self._deal()

    def _deal(self) -> None:
        try:
            run = self.set_up.use()
        except InputError as error:
            self.line.refuse(joined(f"{error} ", self._next_move()))
            return
        self.runs.begin(run)
        self.dealing = self._last_deal = Deal(
            self.table, run, self.display, self._settings, self.line, self._arrival
        )
        self._with_the_deal(Deal.start)

    def _stop(self) -> None:
        self._with_the_deal(Deal.stop)

    def _with_the_deal(self, action: Callable[[Deal], None]) -> None:
        """Calls `action` on the current deal, if there is one, and clears the deal once it has finished."""
        if deal := self.dealing:
            action(deal)
            if not deal.remaining:
                self.dealing = None
                self._after(deal)

    def _after(self, deal: Deal) -> None:
        """Shows any error from a finished deal, and restarts a Python system that chose to stop."""
        with self._showing_a_programs_fault():
            if deal.fault:
                raise deal.fault
            if self.table.seat.has_left:
                self.table.place(self.table.wager)
