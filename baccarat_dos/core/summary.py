"""The totals that a command prints when it ends."""

from collections.abc import Sequence

from .ledger import Totals
from .money import dollars


def summary(rows: dict[str, str]) -> str:
    """Lays labels and their figures out in two columns."""
    return "\n".join(f"{label:<14}{figure:>20}" for label, figure in rows.items())


def totals_rows(tables: Sequence[Totals], seed: int | None) -> dict[str, str]:
    """Adds up the tables' totals, and returns them as labelled figures, with the seed if there is one."""

    def total(name: str) -> int:
        return sum(getattr(totals, name) for totals in tables)

    rows = {
        "Hands dealt": f"{total('hands'):,}",
        "Banker wins": f"{total('banker_wins'):,}",
        "Player wins": f"{total('player_wins'):,}",
        "Ties": f"{total('ties'):,}",
        "Total bet": dollars(total("wagered")),
        "Commission": dollars(total("commission")),
        "Profit/loss": dollars(total("profit"), signed=True),
        "Expected P/L": dollars(total("expected")),
    }
    if seed is not None:
        rows["Seed"] = str(seed)
    return rows
