"""The window on the desktop, and the picture in the middle of it."""

import os
from contextlib import suppress

import pygame

from ...core import InputError
from ...textmode.changes import Cell, Changes
from ...textmode.glass import GlassLayout, lay_out
from ...textmode.monitors import CGA
from ...textmode.screen import COLUMNS, GREY, RED, ROWS, on
from ...ui.settings import Settings
from . import quiet_stderr
from .picture import Picture
from .raster import tile

TITLE = "Baccarat 1986"
_UNSEEN_DRIVERS = ("offscreen", "dummy", "evdev")
_SHARE_OF_DESKTOP = 0.88
_HEART = 3  # in code page 437
_ICON_SIZE = (32, 32)
_NO_WINDOW = 'Use "baccarat-dos terminal" to play without a window.'


def first_size(desktop: tuple[int, int]) -> tuple[int, int]:
    """A size for the window, at 4:3, that leaves room for a title bar and a task bar."""
    desktop_width, desktop_height = desktop
    room = int(_SHARE_OF_DESKTOP * min(desktop_width, desktop_height * 4 / 3))
    width = max(COLUMNS, room // COLUMNS * COLUMNS)
    return width, width * 3 // 4


def _start_video(kiosk: bool) -> None:
    os.environ.setdefault("SDL_VIDEO_ALLOW_SCREENSAVER", "0" if kiosk else "1")
    os.environ.setdefault("SDL_ALLOW_ALT_TAB_WHILE_GRABBED", "0")
    with quiet_stderr():
        pygame.display.init()
    driver = pygame.display.get_driver()
    if driver in _UNSEEN_DRIVERS and not os.environ.get("SDL_VIDEODRIVER"):
        raise InputError(f"There is no display to open a window on. {_NO_WINDOW}")
    if driver == "x11":  # plain shared memory, so that drawing does not depend on a GPU
        os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")


class Display:
    """Opens the window, and shows changed cells in it. `margin` is the percentage left blank at each edge."""

    def __init__(self, *, kiosk: bool, margin: int = 0) -> None:
        self.kiosk = kiosk
        self._margin = margin
        try:
            _start_video(kiosk)
            self._desktop = pygame.display.get_desktop_sizes()[0]
            self._window = pygame.Window(
                TITLE,
                first_size(self._desktop),
                pygame.WINDOWPOS_CENTERED,
                resizable=True,
                allow_high_dpi=True,
            )
            self._window.get_surface()
            self._opened_at = self._window.position
        except pygame.error as error:
            raise InputError(f"There is no display to open a window on ({error}). {_NO_WINDOW}") from error
        heart = CGA.dots(_HEART, on(RED, GREY), blinked_off=False, cursor=False)
        self._window.set_icon(tile(heart, CGA.cell_width, _ICON_SIZE))
        self._window.grab_keyboard = kiosk
        pygame.key.start_text_input()
        with suppress(pygame.error), quiet_stderr():
            pygame.joystick.init()
        self.picture = Picture(CGA, GlassLayout.without_a_border((4, 3)))  # the smallest, until `lay_out`
        self._fullscreen = False
        self._windowed_size: tuple[int, int] | None = None
        self._laid_out_for: object = None
        self._area = pygame.Rect()
        self._exposed = True

    @property
    def size(self) -> tuple[int, int]:
        return self._window.size

    def cell_at(self, position: tuple[float, float]) -> Cell | None:
        """The cell under the pointer. On a dense display, its position is in larger units than pixels."""
        pixels_across, pixels_down = self._window.get_surface().get_size()
        units_across, units_down = self.size
        x = int(position[0] * pixels_across / units_across)
        y = int(position[1] * pixels_down / units_down)
        area = self._area
        if not area.collidepoint(x, y):
            return None
        # The inverse of where the raster starts each cell.
        row = ((y - area.top + 1) * ROWS - 1) // area.height
        column = ((x - area.left + 1) * COLUMNS - 1) // area.width
        return row, column

    def show_arrow(self, wanted: bool) -> None:
        """Shows or hides the desktop's pointer. Over the picture, the inverse block stands in for it."""
        pygame.mouse.set_visible(wanted and not self._fullscreen)

    def events(self) -> list[pygame.Event]:
        return pygame.event.get()

    def cancel_composition(self) -> None:
        """Has an input method drop its unfinished text."""
        pygame.key.stop_text_input()
        pygame.key.start_text_input()

    def expose(self) -> None:
        """Has the next `show` copy the whole picture, because the desktop lost or resized the window."""
        self._exposed = True

    def lay_out(self, settings: Settings) -> bool:
        """Follows the settings and the window's size. Returns whether the picture needs every cell."""
        if settings.fullscreen != self._fullscreen:
            self._switch_mode(settings.fullscreen)
        size = self._window.get_surface().get_size()
        layout = (size, settings.monitor, settings.tube)
        if layout == self._laid_out_for:
            return False
        density = size[0] / self.size[0]
        places = lay_out(settings.monitor, size, self._margin, density)
        self._area = pygame.Rect(places.text)
        self.picture = Picture(settings.monitor, places, tube=settings.tube)
        self._laid_out_for = layout
        self._exposed = True
        return True

    def show(self, changes: Changes, now: float, warmth: float = 1.0) -> None:
        """Draws the changed cells, and copies what that alters to the window."""
        if not (changes or self._exposed or self.picture.fading or warmth < 1):
            return
        surface = self._window.get_surface()
        changed = self.picture.update(changes, now)
        if self._exposed or warmth < 1:
            changed = [surface.get_rect()]
        self._exposed = warmth < 1  # all of it changes until the tube is warm
        if changed:
            surface.blits([(self.picture.surface, part, part) for part in changed], doreturn=False)
            self.picture.dim_while_warming(surface, warmth)
            self._window.flip()

    def close(self) -> None:
        self._window.destroy()
        pygame.quit()

    @property
    def _may_lack_window_manager(self) -> bool:
        """Whether this may be bare X, where SDL's full screen would crop the picture.

        Nothing can move a window there, so it is still on the first display, however many there are.
        """
        has_no_desktop = pygame.display.get_driver() == "x11" and not os.environ.get("XDG_CURRENT_DESKTOP")
        return has_no_desktop and self._window.position == self._opened_at

    def _switch_mode(self, fullscreen: bool) -> None:
        # The desktop's own resolution and the same window: no mode change, and the frame comes back.
        self._fullscreen = fullscreen
        if fullscreen:
            if self._may_lack_window_manager:
                self._windowed_size = self._window.size
                self._window.size = self._desktop
                self._window.position = pygame.WINDOWPOS_CENTERED
            self._window.set_fullscreen(desktop=True)
        else:
            self._window.set_windowed()
            if self._windowed_size:
                self._window.size = self._windowed_size
                self._window.position = self._opened_at
                self._windowed_size = None
        self.show_arrow(True)
