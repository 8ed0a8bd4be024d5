"""A wager is anything that can be put down on the table: standing bets, a system, or a user's strategy."""

from dataclasses import dataclass
from typing import Any

from .bets import Bets, HouseRules
from .messages import InputError, listed
from .money import short_dollars
from .programs import AnySystemBet, ProgramBet, where_it_bets
from .rules import Side
from .sides import SideRule
from .strategy import Strategy
from .system_bet import AtLimit, SystemBet
from .systems import SYSTEMS

Wager = Bets | Strategy[Any] | ProgramBet


@dataclass(frozen=True, slots=True)
class _StandingBets:
    """Wraps fixed Bets as a strategy that makes them on every hand."""

    standing: Bets

    def start(self) -> None:
        return None

    def bets(self, state: None) -> Bets:
        return self.standing

    def after(self, state: None, winner: Side) -> None:
        return None


def as_strategy(wager: Wager) -> Strategy[Any]:
    if isinstance(wager, Bets):
        return _StandingBets(wager)
    if isinstance(wager, ProgramBet):
        return wager.strategy
    if not all(hasattr(wager, method) for method in ("start", "bets", "after")):
        raise InputError(
            f"Give Bets, a SystemBet, or a strategy with start, bets and after, not {type(wager).__name__}."
        )
    return wager


def can_leave(wager: Wager) -> bool:
    """Whether the wager has a `leaves` method, with which it can end a sitting."""
    return callable(getattr(as_strategy(wager), "leaves", None))


def in_words(wager: Wager) -> str:
    """Describes a wager, as in `$25 on Banker and $5 on Tie` or `Martingale, $1 unit on Player`."""
    if isinstance(wager, Bets):
        stakes = [f"{short_dollars(wager.on(side))} on {side.label}" for side in Side if wager.on(side)]
        return listed(stakes)
    assert isinstance(wager, AnySystemBet)  # no other is played on a screen
    return f"{wager.system.label}, {short_dollars(wager.unit)} unit {where_it_bets(wager)}"


def hit_limit(state: object) -> bool:
    """Whether a strategy's state reports that the table limit changed its bet."""
    return bool(getattr(state, "hit_limit", False))


def snapshot_of(wager: Wager) -> dict[str, Any]:
    """Returns standing bets or a built-in system as plain data, for a saved game."""
    if isinstance(wager, SystemBet):
        return {
            "system": wager.system.value,
            "side": wager.side,
            "unit": wager.unit,
            "at_limit": wager.at_limit.value,
            "side_rule": wager.side_rule.value,
            "wait_for": wager.wait_for,
        }
    assert isinstance(wager, Bets)  # a user's strategy is a program, and no game that is saved has one
    return {"banker": wager.banker, "player": wager.player, "tie": wager.tie}


def restored_wager(snapshot: dict[str, Any], rules: HouseRules) -> Wager:
    if "system" not in snapshot:
        return Bets(**snapshot, rules=rules)
    return SystemBet(
        SYSTEMS[snapshot["system"]],
        Side(snapshot["side"]),
        snapshot["unit"],
        AtLimit(snapshot["at_limit"]),
        rules,
        SideRule(snapshot["side_rule"]),
        snapshot["wait_for"],
    )
