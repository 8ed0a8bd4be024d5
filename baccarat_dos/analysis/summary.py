"""The totals that a command prints when it ends."""

from collections.abc import Sequence

from ..core import Totals
from ..core.money import dollars


def summary(rows: dict[str, str]) -> str:
    return "\n".join(f"{label:<14}{figure:>20}" for label, figure in rows.items())


def totals_rows(tables: Sequence[Totals], seed: int | None) -> dict[str, str]:
    def total(name: str) -> int:
        return sum(getattr(totals, name) for totals in tables)

    return {
        "Hands dealt": f"{total('hands'):,}",
        "Banker wins": f"{total('banker_wins'):,}",
        "Player wins": f"{total('player_wins'):,}",
        "Ties": f"{total('ties'):,}",
        "Total bet": dollars(total("wagered")),
        "Commission": dollars(total("commission")),
        "Profit/loss": dollars(total("profit"), signed=True),
        "Edge predicts": dollars(total("expected")),
    } | ({} if seed is None else {"Seed": str(seed)})
