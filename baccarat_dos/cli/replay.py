"""The `replay` command."""

from argparse import Namespace
from collections.abc import Callable

from ..files import pictures
from ..frontends.driver import Driver
from ..frontends.replay import play_script
from ..frontends.script import parse_script
from ..ui.cabinet import Cabinet
from ..ui.settings import Settings
from . import console
from .arguments import Parser, file_name
from .cabinet_options import add_cabinet_options, settings_from
from .machine import Machine


def add_options(parser: Parser) -> None:
    parser.add_argument(
        "keys",
        metavar="KEYS",
        help="characters, <Enter>, <Esc>, <Backspace>, <F1> to <F12>, <Click ROW COLUMN> and "
        "<Wait SECONDS>; spaces are ignored",
    )
    add_cabinet_options(parser)
    parser.add_argument(
        "--png", type=file_name, metavar="FILE", help="save the picture at the adapter's own size"
    )


def run(arguments: Namespace, interruption: console.Interruption) -> int:
    steps = parse_script(arguments.keys)
    photograph = _camera() if arguments.png else None
    with Machine(arguments, Cabinet(settings_from(arguments, Settings())), usual_scores=None) as machine:
        if arguments.png:
            pictures.check_target(arguments.png)
        driver = Driver(machine.scene, machine.cabinet)
        play_script(driver, steps, interruption)
        lines, png = driver.screen.lines(), photograph(driver) if photograph else None
    if png:
        pictures.save_as(png, arguments.png)
    console.show("\n".join(lines), "utf-8")
    return machine.status or interruption.status


def _camera() -> Callable[[Driver], bytes]:
    """Loads pygame only when it is wanted, but before anything is dealt, in case it is broken."""
    from ..frontends.window.picture import still

    def photograph(driver: Driver) -> bytes:
        monitor = driver.cabinet.settings.monitor
        return still(driver.screen, monitor, monitor.size).png()

    return photograph
