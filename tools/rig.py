"""A game with no front end, for the other tools to type at."""

from baccarat_dos.frontends.driver import Driver
from baccarat_dos.frontends.replay import play_script
from baccarat_dos.frontends.script import parse_script
from baccarat_dos.ui.cabinet import Cabinet
from baccarat_dos.ui.session import Session
from baccarat_dos.ui.settings import Settings
from baccarat_dos.ui.venue import Venue


def new_game(seed: int, settings: Settings) -> tuple[Session, Driver]:
    cabinet = Cabinet(settings)
    session = Session(Venue(), cabinet, seed)
    return session, Driver(session, cabinet)


def type_at(driver: Driver, keys: str) -> None:
    play_script(driver, parse_script(keys))
