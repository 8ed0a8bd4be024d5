"""The screen before a tournament, which asks how many people are playing."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from random import Random
from typing import Any

from ....core import System
from ....core.messages import counted
from ....core.money import short_dollars
from ....textmode.screen import Box, Screen
from ....textmode.widgets import PAGE, put_large
from ... import keys
from ...commands import Command, Place, placed, put_buttons, yes_or_no
from ...context import Context
from ...message import Message
from ...scene import View
from ...sounds import Sound
from ...status import MessageLine
from ...theme import Theme
from ..betting import Exits, Undo
from ..initials import Initials, draw_letter_grid, letter_commands
from ..rules import BANKROLL, MOST_INITIALS, Who
from .computers import SHARK
from .rules import HANDS, MOST_SEATS

_QUESTION = "How many people are playing?"
_TERMS = f"{short_dollars(BANKROLL)} each, in pretend money. Whoever has most after {HANDS} hands wins."
_HOW_TO_NAME = Message("Type up to three letters, then Enter.", touch="Tap up to three letters, then Save.")
_GRID_TOP, _GRID_LEFT = 13, 55


class LineUp(View):
    """Chooses who sits where. People have the first seats, and the computer may fill the rest."""

    def __init__(
        self, context: Context, seed: int, exits: Exits, undo: Undo, start: Callable[[list[Who]], None]
    ) -> None:
        self.line = MessageLine(context.sounds, _QUESTION)
        self._people = 1
        self._fills_the_table = True
        self._names = [""] * MOST_SEATS
        self._being_named: int | None = None  # a seat, from 0
        self._typed = Initials()  # for that seat
        self._systems = [system.label for system in Random(seed).sample(list(System), MOST_SEATS - 2)]
        self._exits = exits
        self._undo = undo
        self._start = start

    def start_from(self, earlier: list[Who]) -> None:
        """Begins with those seats, so that a friend can join without everyone signing in again."""
        names = [who.name for who in earlier if who.is_person]
        self._people = len(names)
        self._fills_the_table = len(earlier) == MOST_SEATS
        self._names[: len(names)] = [name if len(name) <= MOST_INITIALS else "" for name in names]

    def snapshot(self) -> dict[str, Any]:
        return {
            "people": self._people,
            "fills_the_table": self._fills_the_table,
            "names": self._names,
            "being_named": self._being_named,
            "typed": self._typed.letters,
        }

    def restore(self, snapshot: dict[str, Any]) -> None:
        self._people = snapshot["people"]
        self._fills_the_table = snapshot["fills_the_table"]
        self._names = snapshot["names"]
        self._being_named = snapshot["being_named"]
        self._typed = Initials(snapshot["typed"], is_untouched=False)

    @property
    def line_up(self) -> list[Who]:
        """Someone alone always has the Shark to play against."""
        people = [Who(self._name_of(seat), is_person=True) for seat in range(self._people)]
        computers = [Who(name, is_person=False) for name in (SHARK, *self._systems)]
        seats = MOST_SEATS if self._fills_the_table else max(2, self._people)
        return [*people, *computers][:seats]

    def _name_of(self, seat: int) -> str:
        letters = self._typed.letters if seat == self._being_named else self._names[seat]
        return letters or f"Seat {seat + 1}"

    @property
    def typing(self) -> bool:
        return self._being_named is not None

    @property
    def message(self) -> str:
        if self._being_named is None:
            return _QUESTION
        return f"A name for seat {self._being_named + 1}: {self._typed.letters}"

    def commands(self) -> list[Command]:
        if self.typing:
            done = Command(keys.ESC, "Skips the rest", self._stop_naming, Place.CORNER, button_label="Skip")
            return [*letter_commands(self._type, self._typed.erase, self._name_the_next), done]
        computers = yes_or_no(self._fills_the_table)
        back, leave = self._exits(Place.BAR)
        return [
            *(
                Command(str(people), str(people), partial(self._seat, people), chosen=people == self._people)
                for people in range(1, MOST_SEATS + 1)
            ),
            Command("N", "Names", partial(self._name, 0), row=1),
            Command("C", f"Computer seats: {computers}", self._switch_the_computers, row=1),
            Command(
                keys.ENTER,
                "Starts",
                lambda: self._start(self.line_up),
                row=2,
                button_label="Start",
                bets=True,
            ),
            back,
            *(replace(command, label=command.on_a_button, place=Place.BAR) for command in self._undo()),
            replace(leave, place=Place.PANEL),  # on the picture, it would be under the tap that led here
        ]

    def refuse(self, key: str) -> None:
        if self.typing:
            self.line.flash(_HOW_TO_NAME)
        else:
            super().refuse(key)

    def draw(self, screen: Screen, theme: Theme) -> None:
        panel = theme.help
        screen.frame(PAGE, panel.frame, "Choose the Seats", panel.title)
        put_large(screen, 2, PAGE, "TOURNAMENT", panel.title)
        screen.put_centred(6, PAGE, _TERMS, panel.text)
        screen.put_centred(8, PAGE, "Who is playing?" if self.typing else _QUESTION, panel.accent)
        self._draw_the_seats(screen, theme)
        screen.tell(_TERMS)
        if self._being_named is None:
            choices = placed(self.commands(), Place.MENU)
            for row, box in enumerate((Box(10, 20, 1, 40), Box(19, 15, 1, 50), Box(21, 28, 1, 24))):
                in_this_row = [command for command in choices if command.row == row]
                put_buttons(screen, theme, box, in_this_row, keyed=row == 2)
        else:
            label = f"Seat {self._being_named + 1}'s name"
            draw_letter_grid(
                screen, theme, panel, (_GRID_TOP, _GRID_LEFT), label, self._typed.letters, self.commands()
            )

    def _draw_the_seats(self, screen: Screen, theme: Theme) -> None:
        panel = theme.help
        line_up = self.line_up
        for seat, who in enumerate(line_up):
            row = 13 + seat
            screen.put(row, 27, f"{seat + 1}.", panel.text)
            screen.put(row, 30, who.name, panel.figure)
            screen.put(row, 43, "person" if who.is_person else "computer", panel.text)
        screen.tell(f"{counted(len(line_up), 'seat')}: {', '.join(who.name for who in line_up)}.")

    def _seat(self, people: int) -> None:
        self._people = people

    def _switch_the_computers(self) -> None:
        self._fills_the_table = not self._fills_the_table

    def _name(self, seat: int) -> None:
        self._being_named = seat
        self._typed = Initials(self._names[seat])

    def _type(self, letter: str) -> None:
        if self._typed.is_full:
            self.line.flash(_HOW_TO_NAME, Sound.BEEP)
        else:
            self._typed.add(letter)

    def _name_the_next(self) -> None:
        seat = self._being_named
        assert seat is not None
        name = self._typed.letters
        if name and name in self._names[:seat]:
            self._typed.clear()
            self.line.flash(f"{name} has a seat already. Choose other letters.", Sound.BEEP)
            return
        later_names = self._names[seat + 1 :]
        self._names[seat:] = [name, *("" if other == name else other for other in later_names)]
        if seat + 1 < self._people:
            self._name(seat + 1)
        else:
            self._being_named = None

    def _stop_naming(self) -> None:
        """The seat that was being named keeps the name that it had."""
        self._being_named = None
