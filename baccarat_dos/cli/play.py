"""The command that runs when none is named, which plays in a window."""

from argparse import BooleanOptionalAction
from contextlib import closing
from dataclasses import dataclass, replace
from datetime import datetime
from functools import partial

from .. import __version__
from ..files.finished import challenges_in
from ..files.scores import ScoreFile
from ..files.settings import SettingsFile
from ..frontends.build import Host, build
from ..ui.options import GameOptions
from . import console
from .game import add_game_options
from .options import Parser, amount
from .user_folders import finished_path, scores_path, settings_path

_WIDEST_MARGIN = 20


@dataclass(frozen=True, kw_only=True)
class PlayOptions(GameOptions):
    margin: int = 0


def add_options(parser: Parser) -> None:
    add = parser.add_argument
    add("--version", action="version", version=f"{console.PROGRAM} {__version__}")
    add_game_options(parser)
    parser.add_switch("--fullscreen", "start full screen, as a kiosk does; Ctrl+Shift+Q leaves one")
    add("--crt", action=BooleanOptionalAction, help="turn the picture-tube effect on or off")
    add("--mute", dest="sound", action="store_false", help="start with the sound off")
    add("--sound", "--no-mute", action="store_true", help="start with the sound on")
    margin_help = f"leave this much blank at each edge, for a television: 0 to {_WIDEST_MARGIN}"
    parser.add("--margin", _margin, "PERCENT", margin_help)


def _margin(text: str) -> int:
    read = amount(0, _WIDEST_MARGIN)
    return read(text.removesuffix("%"))


def run(options: PlayOptions, interruption: console.Interruption) -> int:
    # These come late, so that --help never loads pygame.
    from ..frontends.window.display import Display
    from ..frontends.window.loop import Loop, save_picture
    from ..frontends.window.speaker import Speaker

    with closing(Display(kiosk=options.kiosk, margin=options.margin)) as display:
        host = Host(
            now=datetime.now,
            warn=console.warn,
            scores=ScoreFile(scores_path()),
            finished=challenges_in(finished_path()),
            settings=SettingsFile(settings_path(), console.warn),
            save_picture=partial(save_picture, display),
            switches_on=True,
        )
        with build(replace(options, fullscreen=options.fullscreen or options.kiosk), host) as app:
            Loop(app.driver, display, Speaker()).run(interruption)
    console.show(app.scene.summary())
    return app.status  # a signal is an ordinary way to leave the window
