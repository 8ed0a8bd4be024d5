"""The window."""

from argparse import Namespace
from contextlib import closing
from dataclasses import replace

from .. import __version__
from ..frontends.driver import Driver
from . import console
from .arguments import Parser
from .cabinet import Machine, add_cabinet_options, settings_from


def add_options(parser: Parser) -> None:
    parser.add_argument("--version", action="version", version=f"{console.PROGRAM} {__version__}")
    add_cabinet_options(parser)
    parser.add_argument("--fullscreen", action="store_true", help="start full screen")
    parser.add_argument("--crt", action="store_true", help="start with scan lines and glow")
    parser.add_argument("--mute", action="store_true", help="start with the sound off")


def run(arguments: Namespace, interruption: console.Interruption) -> int:
    # These come late, so that --help never loads pygame.
    from ..frontends.window.display import Display
    from ..frontends.window.loop import Loop
    from ..frontends.window.speaker import Speaker

    settings = replace(
        settings_from(arguments),
        tube=arguments.crt,
        sound=not arguments.mute,
        fullscreen=arguments.fullscreen or arguments.kiosk,
    )
    with Machine(arguments, settings) as machine, closing(Display(kiosk=arguments.kiosk)) as display:
        Loop(Driver(machine.scene, machine.cabinet), display, Speaker()).run(interruption)
    console.show(machine.closing_report())
    return machine.status  # a signal is an ordinary way to leave the window
