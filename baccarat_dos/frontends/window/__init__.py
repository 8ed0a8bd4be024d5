"""Internal: the window. Only this folder imports pygame, and it is made ready here."""

import os
import warnings
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from ...core import InputError
from ...resources import pip

_STDERR = 2


def _require_pygame_ce() -> None:
    """Refuses classic pygame, which installs into the same folder, as pip allows."""
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")  # a broken one warns of every module that it cannot load
            import pygame
    except Exception as error:  # the mixed files of two packages can fail in any way
        raise _needs_repair(f"pygame-ce is missing or damaged ({type(error).__name__}: {error})") from error
    if not hasattr(pygame, "init"):
        raise _needs_repair(
            "pygame-ce is damaged, as happens when classic pygame is uninstalled from over it"
        )
    if not getattr(pygame, "IS_CE", False):
        raise _needs_repair("Classic pygame is installed in the place of pygame-ce, which this game needs")


def _needs_repair(fault: str) -> InputError:
    repair = f"{pip('uninstall -y pygame pygame-ce')} && {pip('install pygame-ce')}"
    return InputError(f"{fault}. To repair it, run: {repair}")


@contextmanager
def quiet_stderr() -> Iterator[None]:
    """Hushes the C libraries under SDL, which print complaints while they probe for devices."""
    saved = None
    with suppress(OSError):  # there may be no stderr to hush
        saved = os.dup(_STDERR)
        nowhere = os.open(os.devnull, os.O_WRONLY)
        os.dup2(nowhere, _STDERR)
        os.close(nowhere)
    try:
        yield
    finally:
        if saved is not None:
            os.dup2(saved, _STDERR)
            os.close(saved)


# pygame and SDL read these as they start. A user's own values win.
for _name, _value in {
    "PYGAME_HIDE_SUPPORT_PROMPT": "1",
    "SDL_WINDOWS_DPI_AWARENESS": "permonitorv2",  # or Windows stretches and crops the picture
    "SDL_NO_SIGNAL_HANDLERS": "1",  # SDL would report SIGTERM as a click on Close, which a kiosk ignores
    "SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS": "1",  # on bare X, nothing gives a kiosk the focus
    "SDL_VIDEO_MINIMIZE_ON_FOCUS_LOSS": "0",
    "SDL_VIDEO_X11_WMCLASS": "baccarat-dos",  # or the task bar may call it __main__.py
}.items():
    os.environ.setdefault(_name, _value)

_require_pygame_ce()
