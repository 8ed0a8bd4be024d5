"""A command is one row of a state's list. Its key, label, hint, help and click area follow from it."""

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
    BAR = auto()  # on the left of row 25
    CORNER = auto()  # on the right of row 25, where the first in the list is the last to give way
    FRAME = auto()  # at the top left of a page, where no message can move it
    PANEL = auto()  # only among a phone's buttons
    KEYPAD = auto()  # among the buttons that stand in for typing
    UNSEEN = auto()


@dataclass(slots=True)  # not frozen, which would make each of the dozens in a frame far slower to build
class Command:
    """Something that a key or a click does.

    `value` stands beside the label, `about` is for the help page, and `also` are other keys that do it.
    """

    key: str
    label: str
    action: Callable[[], object]
    place: Place = Place.MENU
    row: int = 0
    value: str = ""
    about: str = ""
    also: tuple[str, ...] = ()
    chosen: bool = False  # one of a group, of which this is the present choice
    button: str = ""  # what a click sends, if it must be told from the key
    button_label: str = ""  # for a label that needs its key before it: "Enter Deals", but "Deal"
    button_value: str = ""  # for a phone's button, where the picture has that figure elsewhere
    bets: bool = False  # it puts money at stake, so a stray press must not do it
    risky: bool = False  # it discards a game or a result, so it also keeps clear of the last button pressed

    @classmethod
    def caption(cls, text: str) -> "Command":
        """Words in a command's place, with no key."""
        return cls("", text, lambda: None)

    @property
    def clicked(self) -> str:
        """The key that a click on it sends."""
        return self.button or self.key

    @property
    def on_a_button(self) -> str:
        """Its label, where no key is shown."""
        return self.button_label or self.label

    def hint(self, screen: Screen) -> str:
        """How it reads in the corner of row 25."""
        if screen.touch:
            return self.on_a_button
        return f"{keys.spelled(self.key)} {self.label}".strip()

    def marked_up(self, screen: Screen) -> str:
        """The label with its key picked out. One that starts with its key, as 1986's do, needs no more."""
        if len(self.key) == 1 and self.label.startswith(self.key):
            return f"*{self.key}*{self.label[1:]}"
        if screen.touch:
            return f"*{self.on_a_button}*"
        name = keys.spelled(self.key)
        return f"*[{name}]* {self.label}" if self.place is Place.MENU else f"*{name}* {self.label}"

    def mark(self, screen: Screen, box: Box) -> None:
        """Lets a click within that box do it."""
        screen.mark(box, self.clicked, self.label)


def find(commands: Iterable[Command], key: str) -> Command | None:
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
    """Draws its label where it can be clicked, and returns the place that it took."""
    box = Box(row, column, 1, put_marked_up(screen, row, column, command.marked_up(screen), panel))
    command.mark(screen, box)
    return box


def put_buttons(
    screen: Screen, theme: Theme, line: Box, commands: list[Command], *, keyed: bool = False
) -> list[Box]:
    """Draws the commands as buttons that share the line, and returns their places.

    A button's key shows if it is the label's first letter, or if they are `keyed`.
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
