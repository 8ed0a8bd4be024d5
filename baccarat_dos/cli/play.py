"""The two commands that run the state machine: in a window, and from a script."""

from argparse import Namespace
from contextlib import closing

from ..core import InputError
from ..core.money import dollars
from ..files import pictures
from ..textmode.monitors import MONITORS
from ..ui.cabinet import Cabinet, Settings
from ..ui.kiosk import DEFAULT_IDLE_SECONDS, Kiosk
from ..ui.script import Machine, parse_script, play_script
from ..ui.session import Session
from ..ui.views import draw
from . import console
from .tables import Tables, report, totals_report


def play(arguments: Namespace, interruption: console.Interruption) -> int:
    with Tables(arguments) as tables:
        machine = _machine(
            arguments,
            tables,
            Settings(
                monitor=MONITORS[arguments.monitor],
                tube=arguments.crt,
                turbo=not arguments.slow,
                sound=not arguments.mute,
                fullscreen=arguments.fullscreen or arguments.kiosk,
            ),
        )
        from ..window.loop import Loop  # late, so that the other commands never load pygame

        with closing(Loop(machine)) as loop:
            loop.run(interruption)
    console.show(_closing_report(machine, arguments.seed))
    return tables.status  # a signal is an ordinary way to leave the window


def replay(arguments: Namespace, interruption: console.Interruption) -> int:
    steps = parse_script(arguments.keys)
    with Tables(arguments) as tables:
        if arguments.png:
            pictures.check_target(arguments.png)
        settings = Settings(monitor=MONITORS[arguments.monitor], turbo=not arguments.slow)
        machine = _machine(arguments, tables, settings)
        play_script(machine, steps, interruption)
    screen = draw(machine)
    if arguments.png:
        from ..window.picture import still

        monitor = machine.cabinet.settings.monitor
        pictures.save_as(still(screen, monitor, monitor.size).png(), arguments.png)
    console.show("\n".join(screen.lines()), "utf-8")
    return tables.status or interruption.status


def _machine(arguments: Namespace, tables: Tables, settings: Settings) -> Machine:
    if arguments.idle and not arguments.kiosk:
        raise InputError("--idle only works with --kiosk.")
    cabinet = Cabinet(settings, public=arguments.kiosk)
    if tables.log:
        tables.log.on_fault = cabinet.report_log_fault
    if arguments.kiosk:
        return Kiosk(tables.new, cabinet, arguments.seed, arguments.idle or DEFAULT_IDLE_SECONDS)
    return Session(tables.new(arguments.seed), cabinet, arguments.seed)


def _closing_report(machine: Machine, seed: int) -> str:
    if isinstance(machine, Session):
        return totals_report(machine.game.table.totals, seed)
    machine.end_visit()
    return report(
        {
            "Visits": f"{machine.visits:,}",
            "Hands dealt": f"{machine.hands:,}",
            "Profit/loss": dollars(machine.profit, signed=True),
            "Seed": str(seed),
        }
    )
