"""What the commands that show the game have in common: their options, and the scene that those ask for."""

from argparse import Namespace
from functools import partial

from ..core import InputError
from ..core.money import dollars
from ..frontends.script import LONGEST_WAIT
from ..textmode.monitors import CGA, MONITORS
from ..ui.cabinet import Cabinet
from ..ui.exhibit.kiosk import DEFAULT_IDLE_SECONDS, Kiosk
from ..ui.fittings import NOT_FOR_VISITORS, Fittings
from ..ui.scene import Scene
from ..ui.session import Session
from ..ui.settings import Pace, Settings
from .arguments import Parser, amount
from .dealing_options import add_table_options
from .summary import report, totals_rows
from .table_factory import TableFactory


def add_cabinet_options(parser: Parser) -> None:
    add_table_options(parser)
    add = parser.add_argument
    parser.add_choice("--monitor", MONITORS, "the monitor (default: cga)", CGA.name)
    parser.add_choice(
        "--pace", [pace.value for pace in Pace], "how fast cards are shown (default: normal)", "normal"
    )
    add("--slow", action="store_true", help="start with turbo off: 100 unseen hands in 23 seconds")
    add("--kiosk", action="store_true", help="run unattended and full screen; Ctrl+Shift+Q leaves")
    add(
        "--idle",
        type=amount(1, LONGEST_WAIT),
        metavar="SECONDS",
        help=f"how long a kiosk waits for a key (default: {DEFAULT_IDLE_SECONDS})",
    )


def settings_from(arguments: Namespace) -> Settings:
    return Settings(MONITORS[arguments.monitor], turbo=not arguments.slow, pace=Pace(arguments.pace))


class Machine(TableFactory):
    """The scene that the options ask for, in its cabinet. Use it in a `with`."""

    def __init__(self, arguments: Namespace, settings: Settings) -> None:
        if arguments.idle and not arguments.kiosk:
            raise InputError("--idle only works with --kiosk.")
        super().__init__(arguments)
        self.cabinet = Cabinet(settings, Fittings(dict(NOT_FOR_VISITORS) if arguments.kiosk else {}))
        if self.log:
            self.log.on_fault = self.cabinet.alarm.log_stopped
        new_session = partial(Session, self.new, self.cabinet)
        self.scene: Scene
        if arguments.kiosk:
            self.scene = Kiosk(
                new_session, self.cabinet, arguments.seed, arguments.idle or DEFAULT_IDLE_SECONDS
            )
            self._summary = partial(_kiosk_rows, self.scene, arguments.seed)
        else:
            self.scene = new_session(arguments.seed)
            self._summary = partial(_session_rows, self.scene, arguments.seed)

    def __enter__(self) -> "Machine":
        return self

    def __exit__(self, kind: object, error: object, trace: object) -> None:
        self.scene.leave()
        super().__exit__(kind, error, trace)

    def closing_report(self) -> str:
        return report(self._summary())


def _session_rows(session: Session, seed: int) -> dict[str, str]:
    return totals_rows(session.totals, seed)


def _kiosk_rows(kiosk: Kiosk, seed: int) -> dict[str, str]:
    return {
        "Visits": f"{kiosk.visits:,}",
        "Hands dealt": f"{kiosk.hands:,}",
        "Profit/loss": dollars(kiosk.profit, signed=True),
        "Seed": str(seed),
    }
