"""Internal: the renderer, keyboard, speaker and main loop. Only this folder imports pygame."""

import os

from .installation import require_pygame_ce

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

require_pygame_ce()
