"""A game with no front end, for the other tools to type at."""

from datetime import datetime

from baccarat_dos.frontends.build import App, Host, build
from baccarat_dos.frontends.driver import Driver
from baccarat_dos.frontends.replay import parse_script, play_script
from baccarat_dos.ui.context import Capabilities
from baccarat_dos.ui.options import GameOptions


def new_game(options: GameOptions, *, blinks: bool = True, animates: bool = True) -> App:
    capabilities = Capabilities(animates=animates)
    return build(
        options, Host(now=lambda: datetime(1986, 5, 1, 12), blinks=blinks, capabilities=capabilities)
    )


def type_at(driver: Driver, keys: str) -> None:
    play_script(driver, parse_script(keys))
