"""How a contestant chooses a bet: the keys for a side, a chip or an amount, and the box that shows them."""

from abc import abstractmethod
from collections.abc import Callable
from functools import partial

from ...core import Side
from ...core.bets import COMMISSION_PERCENT, TIE_ODDS
from ...core.money import short_dollars
from ...textmode.screen import Box, Screen
from ...textmode.widgets import line_of, put_marked_up
from ..commands import Command, Place, find, put_buttons, put_command
from ..prompt import Prompt, challenge_question
from ..scene import View
from ..theme import Theme
from .rules import CHIPS, Bet, Contestant

_SECONDS_BETWEEN_DIGITS = 2.0  # any longer, and the second is a change of mind
_IN_AMOUNTS = set("0123456789$.,-")
_BOX = Box(3, 34, 12, 46)
_ENTER_WIDTH = 23
_PAYS = {
    Side.BANKER: f"{1 - COMMISSION_PERCENT / 100:g} to 1",
    Side.PLAYER: "1 to 1",
    Side.TIE: f"{TIE_ODDS} to 1",
}

Exits = Callable[[Place], list[Command]]  # the way back to the 1986 table, any other, and Quit
Undo = Callable[[], list[Command]]  # the way back to the last result, while there is one


class BettingView(View):
    """A table at which a `contestant` chooses one bet. While `is_waiting`, other keys hurry it."""

    def __init__(self, exits: Exits, undo: Undo) -> None:
        self._exits = exits
        self._undo = undo
        self._chip_typed = ""  # the last key, if it was a chip's: another digit makes it an amount after all
        self._seconds_since_the_chip = 0.0
        self._wanted_before_the_chip = 0

    @property
    @abstractmethod
    def contestant(self) -> Contestant: ...

    @property
    def may_choose(self) -> bool:
        return not self.is_waiting

    @property
    @abstractmethod
    def is_waiting(self) -> bool:
        """Whether it is no person's turn."""

    @abstractmethod
    def enter_command(self) -> Command: ...

    @abstractmethod
    def announce(self, bet: str) -> None:
        """Says which bet is now chosen."""

    @property
    def takes_every_key(self) -> bool:
        return self.is_waiting

    def tick(self, seconds: float) -> None:
        self._seconds_since_the_chip += seconds

    def cover(self) -> None:
        self._chip_typed = ""

    def commands(self) -> list[Command]:
        if self.prompt:
            return self.prompt.commands()
        return [
            *self._choices(),
            self.enter_command(),
            *self.ways_back(),
            *self._exits(Place.MENU),
        ]

    def _other_choices(self) -> list[Command]:
        """Ways to choose a whole bet at once."""
        return []

    def ways_back(self) -> list[Command]:
        """What can be undone just now. Only the first is shown."""
        return self._undo()

    def _chooses_a_bet(self, key: str) -> bool:
        return key in _IN_AMOUNTS or find(self._choices(), key) is not None

    def press(self, key: str) -> None:
        chip_typed = self._chip_typed if self._seconds_since_the_chip <= _SECONDS_BETWEEN_DIGITS else ""
        self.cover()
        choice = find(self._choices(), key)
        begins_an_amount = key in _IN_AMOUNTS and (chip_typed or not choice)
        if self.prompt:
            super().press(key)
        elif self.may_choose and begins_an_amount:
            self._ask_for_an_amount(chip_typed, key)
        elif self.may_choose and choice:
            self._chip_typed = key if key in _IN_AMOUNTS else ""
            self._seconds_since_the_chip = 0.0
            self._wanted_before_the_chip = self.contestant.wanted
            choice.action()
        elif self.is_waiting and not find(self.ways_back(), key):
            self.hurry()
        else:
            super().press(key)

    def _draw_the_bet(self, screen: Screen, theme: Theme, title: str, summary: str, note: str = "") -> None:
        panel = theme.statistics
        screen.frame(_BOX, panel.frame, title, panel.title)
        sides = self._side_commands()
        chips = self._chip_commands()
        for side, box in zip(Side, put_buttons(screen, theme, line_of(_BOX, 1), sides), strict=True):
            screen.put_centred(box.top + 1, box, _PAYS[side], panel.text)
        for chip, box in zip(chips, put_buttons(screen, theme, line_of(_BOX, 4), chips), strict=True):
            if not screen.touch:
                put_marked_up(screen, box.top + 1, box.left + 1, f"key *{chip.key}*", panel)

        for command in self._other_choices():
            put_command(screen, line_of(_BOX, 6).top, _BOX.left + 2, command, panel)

        line = line_of(_BOX, 7)
        screen.put(line.top, line.left, summary, panel.accent)
        button = line._replace(left=line.right + 1 - _ENTER_WIDTH, width=_ENTER_WIDTH)
        put_buttons(screen, theme, button, [self.enter_command()], keyed=True)
        screen.put_centred(line.top + 1, line, note, panel.figure)
        back, *others, leave = self._exits(Place.MENU)
        for command in others:
            put_command(screen, line.top + 1, line.left, command, panel)
        put_command(screen, _BOX.bottom - 1, line.left, back, panel)
        put_command(screen, _BOX.bottom - 1, line.right - len(leave.label), leave, panel)

    def _choices(self) -> list[Command]:
        return [*self._side_commands(), *self._other_choices(), *self._chip_commands()]

    def _side_commands(self) -> list[Command]:
        chosen = self.contestant.side
        return [
            Command(side.label[0], side.label, partial(self._move, side), row=0, chosen=side is chosen)
            for side in Side
        ]

    def _chip_commands(self) -> list[Command]:
        stake = self.contestant.stake
        return [
            Command(
                str(key),
                short_dollars(chip),
                partial(self._stake, chip),
                row=1,
                chosen=chip == stake,
                button=short_dollars(chip),  # so that two taps are never taken for an amount
            )
            for key, chip in enumerate(CHIPS, 1)
        ]

    def _ask_for_an_amount(self, chip_typed: str, key: str) -> None:
        contestant = self.contestant
        if chip_typed:  # it was the amount's first digit, and no chip after all
            contestant.wanted = self._wanted_before_the_chip
        question = challenge_question(contestant.side, contestant.seat.rules)
        self._prompt = Prompt(question, self._stake, self.line, self.line.say)
        self._prompt.text = chip_typed + key

    def _choose(self, bet: Bet) -> None:
        self.contestant.side, self.contestant.wanted = bet
        self._announce_the_bet()

    def _move(self, side: Side) -> None:
        self.contestant.side = side
        self._announce_the_bet()

    def _stake(self, cents: int) -> None:
        self.contestant.wanted = cents or self.contestant.wanted
        self._announce_the_bet()

    def _announce_the_bet(self) -> None:
        contestant = self.contestant
        bet = contestant.next_bet
        if bet.stake == contestant.wanted:
            self.announce(str(bet))
        elif bet.stake == contestant.seat.rules.limit(bet.side):
            self.announce(f"{bet}, its limit")
        else:
            self.announce(f"{bet}, all that you have")
