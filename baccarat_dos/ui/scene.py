"""The base classes for everything that takes keys and draws itself.

A `Scene` is the most general. A `Wrapper` is a scene that contains another, as the kiosk contains a game.
A `View` is one screen of a game, such as the table, and a `Page` is a view that Esc closes, such as help.
"""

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
    """Something that takes keys and elapsed time, and draws itself on a `Screen`."""

    over: bool = False  # set when the scene has finished
    timer: Timer | None = None  # a scene with one timer can set this, and need not override `wait`

    @property
    def wait(self) -> float:
        """The seconds until the scene next changes without input. 0 means that it has work to do now."""
        return self.timer.wait if self.timer else NEVER

    @property
    def busy(self) -> bool:
        """Whether something that a key started, such as a deal, is still in progress."""
        return self.wait != NEVER

    @property
    def typing(self) -> bool:
        """Whether the player is typing text, in which case /, ? and Q are ordinary characters."""
        return False

    @property
    def turn(self) -> object:
        """A value that changes whenever the scene asks a new question, or asks another player.

        The driver uses it to ignore a late or repeated press that was meant for the previous question.
        """
        return self

    def tick(self, seconds: float) -> None:
        """Advances the scene by `seconds`. It takes at most one step, such as showing one card."""
        return

    def hurry(self) -> None:
        """Takes the next step of any work at full speed, without waiting for time to pass."""
        self.tick(0.0)

    def skip(self, seconds: float) -> float:
        """Skips up to `seconds` in which nothing lasting would happen, and returns the seconds skipped."""
        return 0.0

    def leave(self) -> None:
        """Called when the player leaves, so that the scene can save anything unsaved."""
        return

    @abstractmethod
    def commands(self) -> list[Command]: ...

    @abstractmethod
    def press(self, key: str) -> None: ...

    @abstractmethod
    def draw(self, screen: Screen, theme: Theme) -> None: ...


class Wrapper(Scene):
    """A scene that contains another. By default, it passes keys, time and drawing to the inner scene."""

    @property
    @abstractmethod
    def inner(self) -> Scene:
        """The scene that is currently inside this one."""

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
    """One screen of a game. Its `Session` handles the function keys and draws the bottom line for it."""

    line: MessageLine  # the messages for the bottom line
    help_topic = ""  # the help page that F1 opens from this view, if not the first
    _prompt: Prompt | None = None

    @property
    def prompt(self) -> Prompt | None:
        """The open prompt, such as one for the amount of a bet, or None."""
        return self._prompt if self._prompt and self._prompt.open else None

    @property
    def typing(self) -> bool:
        return self.prompt is not None

    @property
    def takes_every_key(self) -> bool:
        """Whether the view currently gets all keys, including the function keys."""
        return False

    @property
    def message(self) -> Words:
        """The text for the bottom line. A notice or a prompt may be shown over it."""
        return self.line.text

    @property
    def figures(self) -> dict[str, str]:
        """The main figures, by label. A phone shows them in large type beside its small picture."""
        return {}

    def pause(self) -> None:
        """Handles the Pause key."""
        return

    def cover(self) -> None:
        """Called just before another view opens over this one."""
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
        """Handles a key that does nothing here, by beeping and listing the keys that work."""
        self.line.flash(keys_here(self.commands()), Sound.BEEP)

    def close(self) -> None:
        self.over = True


class Page(View):
    """A view that covers the table until Esc closes it."""

    def __init__(self, context: Context) -> None:
        self.line = MessageLine(context.sounds)

    def back_command(self) -> Command:
        return Command(keys.ESC, "Goes back", self.close, Place.CORNER, button_label="Back")
