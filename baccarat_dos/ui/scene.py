"""Scenes, which the driver runs, and views, which a session stacks up. Both have defaults built in."""

from abc import ABC, abstractmethod

from ..textmode.screen import Screen
from . import keys
from .commands import Command, Place, find, keys_here
from .context import Context
from .message import Words
from .prompt import Prompt
from .sounds import Sound
from .status import MessageLine
from .theme import Theme
from .timing import NEVER, Timer


class Scene(ABC):
    """Keys and elapsed time in, cells out."""

    over: bool = False
    timer: Timer | None = None  # for a scene whose next change needs only one

    @property
    def wait(self) -> float:
        """The seconds until it next changes by itself. 0 is work to do flat out."""
        return self.timer.wait if self.timer else NEVER

    @property
    def busy(self) -> bool:
        """Whether something that a key started is still under way."""
        return self.wait != NEVER

    @property
    def typing(self) -> bool:
        """Whether characters are text just now, so that / and ? and Q are no commands."""
        return False

    @property
    def turn(self) -> object:
        """Stands for who is being asked what. A press that was meant for one turn must not act on another."""
        return self

    def tick(self, seconds: float) -> None:
        """Lets that much time pass, and takes at most one step."""
        return

    def hurry(self) -> None:
        """Takes a flat-out step, with no time passing."""
        self.tick(0.0)

    def skip(self, seconds: float) -> float:
        """Passes over as much of that time as would leave no trace, and returns how much that was."""
        return 0.0

    def leave(self) -> None:
        """Keeps whatever must be kept, because the player has gone."""
        return

    @abstractmethod
    def commands(self) -> list[Command]: ...

    @abstractmethod
    def press(self, key: str) -> None: ...

    @abstractmethod
    def draw(self, screen: Screen, theme: Theme) -> None: ...


class Wrapper(Scene):
    """A scene around another, to which it passes all that it does not do itself."""

    @property
    @abstractmethod
    def inner(self) -> Scene:
        """The scene within it just now."""

    @property
    def wait(self) -> float:
        return min(self.inner.wait, super().wait)

    @property
    def busy(self) -> bool:
        return self.inner.busy

    @property
    def typing(self) -> bool:
        return self.inner.typing

    @property
    def turn(self) -> object:
        return self.inner.turn

    def tick(self, seconds: float) -> None:
        self.inner.tick(seconds)

    def hurry(self) -> None:
        self.inner.hurry()

    def commands(self) -> list[Command]:
        return self.inner.commands()

    def press(self, key: str) -> None:
        self.inner.press(key)

    def draw(self, screen: Screen, theme: Theme) -> None:
        self.inner.draw(screen, theme)


class View(Scene):
    """A scene within a session, which adds the function keys and draws row 25 for it."""

    line: MessageLine
    help_topic = ""  # the page at which help opens over it, if not the first
    _prompt: Prompt | None = None

    @property
    def prompt(self) -> Prompt | None:
        """The answer that is being typed, if there is one."""
        return self._prompt if self._prompt and self._prompt.open else None

    @property
    def typing(self) -> bool:
        return self.prompt is not None

    @property
    def takes_every_key(self) -> bool:
        """Whether even the function keys go to the view just now."""
        return False

    @property
    def message(self) -> Words:
        """What row 25 says, unless a notice or a prompt covers it."""
        return self.line.text

    @property
    def figures(self) -> dict[str, str]:
        """What a phone shows in large type, since its picture is too small to read."""
        return {}

    def pause(self) -> None:
        """Takes the Pause key."""
        return

    def cover(self) -> None:
        """Gets ready for another view to open over this one."""
        return

    def press(self, key: str) -> None:
        if command := find(self.commands(), key):
            command.action()
        elif key == keys.TOUCH:
            return
        elif self.prompt:
            self.prompt.type(key)
        else:
            self.refuse(key)

    def refuse(self, key: str) -> None:
        """Answers a key that does nothing here."""
        self.line.flash(keys_here(self.commands()), Sound.BEEP)

    def close(self) -> None:
        self.over = True


class Page(View):
    """A view that covers the table until Esc closes it."""

    def __init__(self, context: Context) -> None:
        self.line = MessageLine(context.sounds)

    def back_command(self) -> Command:
        return Command(keys.ESC, "Goes back", self.close, Place.CORNER, button_label="Back")
