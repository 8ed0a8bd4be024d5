"""Where a system is in its series, as one line for the title box."""

from ...core import System, SystemBet
from ...core.betting.progressions import Position

_ROOM = 42


def series_line(bet: SystemBet, at: Position) -> str:
    """`Units: 1 1 1 2 [2] 4 4 8 8`. A long series shows the steps nearest to the present one."""
    units, step = System(bet.system).progression.series(at, bet.unit, bet.rules.maximum)
    ride = "  Ride" if at.riding else ""

    def within(reach: int) -> str:
        first, last = max(0, step - reach), min(len(units) - 1, step + reach)
        shown = [f"{round(units[index], 1):.8g}" for index in range(first, last + 1)]
        shown[step - first] = f"[{shown[step - first]}]"
        return f"Units: {'.. ' * (first > 0)}{' '.join(shown)}{' ..' * (last < len(units) - 1)}{ride}"

    return next(line for line in map(within, range(_ROOM // 4, -1, -1)) if len(line) <= _ROOM)
