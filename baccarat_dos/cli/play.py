"""The window."""

from argparse import BooleanOptionalAction, Namespace
from contextlib import closing

from .. import __version__
from ..files.homes import scores_path, settings_path
from ..frontends.driver import Driver
from ..ui.cabinet import Cabinet
from ..ui.fittings import Fittings
from ..ui.settings import Settings
from . import console
from .arguments import Parser, amount
from .cabinet_options import add_cabinet_options, check_cabinet_options, settings_from
from .home import SettingsFile
from .machine import Machine

_WIDEST_MARGIN = 20


def add_options(parser: Parser) -> None:
    add = parser.add_argument
    add("--version", action="version", version=f"{console.PROGRAM} {__version__}")
    add_cabinet_options(parser)
    add(
        "--fullscreen",
        action="store_true",
        help="start full screen, as a kiosk does; Ctrl+Shift+Q leaves one",
    )
    add("--crt", action=BooleanOptionalAction, help="start with scan lines and glow, or without")
    add("--mute", dest="sound", action="store_false", default=None, help="start with the sound off")
    add("--sound", "--no-mute", action="store_true", default=None, help="start with the sound on")
    add(
        "--margin",
        type=lambda text: amount(0, _WIDEST_MARGIN)(text.removesuffix("%")),
        default=0,
        metavar="PERCENT",
        help=f"leave this much blank at each edge, for a television: 0 to {_WIDEST_MARGIN}",
    )


def run(arguments: Namespace, interruption: console.Interruption) -> int:
    # These come late, so that --help never loads pygame.
    from ..frontends.window.display import Display
    from ..frontends.window.loop import Loop
    from ..frontends.window.speaker import Speaker

    check_cabinet_options(arguments)
    home = None if arguments.kiosk else SettingsFile(settings_path())
    settings = settings_from(arguments, home.stored if home else Settings())
    settings.tube = settings.tube if arguments.crt is None else arguments.crt
    settings.sound = settings.sound if arguments.sound is None else arguments.sound
    settings.fullscreen = arguments.fullscreen or arguments.kiosk
    fittings = Fittings(remember=home.keeper(settings), greeting=home.note) if home else Fittings()
    with (
        closing(Display(kiosk=arguments.kiosk, margin=arguments.margin)) as display,
        Machine(arguments, Cabinet(settings, fittings), scores_path()) as machine,
    ):
        Loop(Driver(machine.scene, machine.cabinet), display, Speaker()).run(interruption)
    console.show(machine.closing_report())
    return machine.status  # a signal is an ordinary way to leave the window
