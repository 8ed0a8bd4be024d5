"""Commands, which tie a key to an action.

Each screen returns a list of the commands that work at the moment. That one list is used to handle keys,
to draw menus and buttons, to find what was clicked, and to write the help page.
"""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from enum import Enum, auto

from ..textmode.screen import Box, Screen
from ..textmode.widgets import Panel, put_marked_up
from . import keys
from .theme import Theme


class Place(Enum):
    """Where a command's label is shown."""

    MENU = auto()  # in the view's own box, on the line that `row` gives
    BAR = auto()  # on the left of the bottom line
    CORNER = auto()  # on the right of the bottom line. If space is short, later ones are dropped first.
    FRAME = auto()  # at the top left of a page, where no message can move it
    PANEL = auto()  # only among a phone's buttons
    KEYPAD = auto()  # on the keypad that is shown for entering a number by touch
    UNSEEN = auto()  # nowhere, though the key still works


@dataclass(slots=True)  # not frozen: each frame builds dozens, and frozen ones are much slower to build
class Command:
    """An action, with the key that runs it and the label that is shown for it.

    `value` is shown beside the label, `about` is its line in the help, and `also` lists other keys for it.
    """

    key: str
    label: str
    action: Callable[[], object]
    place: Place = Place.MENU
    row: int = 0
    value: str = ""
    about: str = ""
    also: tuple[str, ...] = ()
    chosen: bool = False  # whether it is the selected one in a group of buttons
    button: str = ""  # the key that a click sends, if a click must behave differently from `key`
    button_label: str = ""  # the label when no key is shown, such as "Deal" for "Enter Deals"
    button_value: str = ""  # a value that is shown only on a phone's button
    bets: bool = False  # it stakes money, so an accidental repeat of the key is ignored
    risky: bool = False  # it discards a game or a result, so its button also avoids the last one pressed

    @classmethod
    def caption(cls, text: str) -> "Command":
        """Returns a command with no key or action, to serve as a heading in a list."""
        return cls("", text, lambda: None)

    @property
    def clicked(self) -> str:
        """The key that a click on it sends."""
        return self.button or self.key

    @property
    def on_a_button(self) -> str:
        """The label to use when no key is shown beside it."""
        return self.button_label or self.label

    def hint(self, screen: Screen) -> str:
        """Returns its text for the corner of the bottom line, such as "F1 Help"."""
        if screen.touch:
            return self.on_a_button
        return f"{keys.spelled(self.key)} {self.label}".strip()

    def marked_up(self, screen: Screen) -> str:
        """Returns the label with its key between asterisks, for highlighting: "*Q*uit" or "*Esc* Stops"."""
        if len(self.key) == 1 and self.label.startswith(self.key):
            return f"*{self.key}*{self.label[1:]}"
        if screen.touch:
            return f"*{self.on_a_button}*"
        name = keys.spelled(self.key)
        return f"*[{name}]* {self.label}" if self.place is Place.MENU else f"*{name}* {self.label}"

    def mark(self, screen: Screen, box: Box) -> None:
        """Makes a click in the box run this command."""
        screen.mark(box, self.clicked, self.label)


def find(commands: Iterable[Command], key: str) -> Command | None:
    """Returns the first command that the key runs, or None."""
    wanted = keys.command(key)
    return next((each for each in commands if wanted in (each.key, each.clicked, *each.also)), None)


def placed(commands: Iterable[Command], place: Place) -> list[Command]:
    return [command for command in commands if command.place is place]


def keys_here(commands: Iterable[Command]) -> str:
    names = [keys.spelled(each.key) for each in commands if each.key and each.place is not Place.PANEL]
    return f"The keys here are {' '.join(names)}."


def yes_or_no(value: bool) -> str:
    return "Y" if value else "N"


def put_command(screen: Screen, row: int, column: int, command: Command, panel: Panel) -> Box:
    """Draws a command's clickable label, and returns the box that it fills."""
    box = Box(row, column, 1, put_marked_up(screen, row, column, command.marked_up(screen), panel))
    command.mark(screen, box)
    return box


def put_buttons(
    screen: Screen, theme: Theme, line: Box, commands: list[Command], *, keyed: bool = False
) -> list[Box]:
    """Draws the commands as a row of equal buttons, and returns their boxes.

    A button shows its key if that is the label's first letter, or if `keyed` is true.
    """
    pitch = (line.width + 1) // len(commands)
    left = line.left + (line.width + 1 - pitch * len(commands)) // 2
    boxes = [Box(line.top, left + place * pitch, 1, pitch - 1) for place in range(len(commands))]
    for command, box in zip(commands, boxes, strict=True):
        panel = theme.chosen if command.chosen else theme.button
        opening, closing = ("►", "◄") if command.chosen else ("[", "]")
        text = command.label
        if keyed:
            text = f"*{command.on_a_button}*" if screen.touch else f"*{command.key}* {text}"
        elif command.key.isalpha() and text.startswith(command.key):
            text = command.marked_up(screen)
        screen.put(box.top, box.left, opening + " " * (box.width - 2) + closing, panel.frame)
        margin = (box.width - len(text.replace("*", ""))) // 2
        put_marked_up(screen, box.top, box.left + margin, text, panel)
        command.mark(screen, box)
    return boxes
