"""What the bottom line says between hands: the bets that stand, what to do next, and what a reload did."""

from ...core import Bets, HandRecord, Side, System
from ...core.messages import counted
from ...core.money import short_dollars
from ...core.programs import AnySystemBet, where_it_bets
from ...core.system_rules import rule_of
from ...core.systems import short_name
from ...core.wagers import Wager, in_words
from ..message import Message, Words, fitting, joined
from ..status import WIDTH
from . import narration

RESUMED = "Game resumed. For a new one, choose Extras, then New game."
_PLACE_A_BET = Message("Press B, P or T to place a bet.", touch="Tap Banker, Player or Tie to bet.")
_SET_THE_UNIT = Message(
    "B or P sets the unit, H the number of hands.", touch="Banker or Player sets the unit."
)
_TO_THE_CHART = Message(" F5 shows the chart.", touch=" The chart is in Extras.")
_TO_THE_RACE = Message(" F8 races the systems.", touch=" Try Race, in Extras.")
_LONG_RUN = 1_000


def next_move(wager: Wager, hands: int) -> Message:
    if wager == Bets():
        return _PLACE_A_BET
    return Message(f"Enter deals {counted(hands)}.", touch=f"Tap Deal for {counted(hands)}.")


def other_bet(bets: Bets, latest: Side) -> Side | None:
    """Of several bets, one that a player may think went when they made the `latest`."""
    standing = [side for side in Side if bets.on(side)]
    if len(standing) < 2:
        return None
    return next(side for side in standing if side is not latest)


def standing_bets(news: str, bets: Bets, latest: Side, advice: Message) -> Message:
    """Names every bet, after any `news`. If there are several, it says how to clear another."""
    if bets == Bets():
        return joined(news, advice)
    in_full = f"{in_words(bets)}. "
    in_brief = ", ".join(f"{short_dollars(bets.on(side))} {side.label}" for side in Side if bets.on(side))
    other = other_bet(bets, latest)
    if other is None:
        return fitting(WIDTH, joined(news, in_full, advice), joined(in_full, advice))
    offer = Message(
        f"{other.label[0]}, Enter clears {other.label}.", touch="Each bet stays until you clear it."
    )
    return fitting(
        WIDTH,
        joined(in_full, advice, " ", offer),
        joined(in_full, offer),
        joined(in_brief, ". ", offer),
        f"{in_brief}.",
    )


def on_choosing(bet: AnySystemBet, standing: Wager) -> Message:
    """What a system will bet, and that the `standing` bets will not be made."""
    label = short_name(bet.system.label, 19)
    will_bet = f"{label} bets a {short_dollars(bet.unit)} unit {where_it_bets(bet)}."
    in_brief = f"{label}: {short_dollars(bet.unit)} unit."
    if isinstance(standing, Bets) and standing != Bets():
        if sum(bool(standing.on(side)) for side in Side) == 1:
            aside = f"Your {in_words(standing)} is set aside."
        else:
            aside = "Your bets are set aside."
        return fitting(
            WIDTH, f"{will_bet} {aside}", f"{in_brief} {aside}", f"{in_brief} Your bet is set aside."
        )
    how = _SET_THE_UNIT
    if not isinstance(bet.system, System):  # a phone's picture is too small for the rule in the title
        how = how._replace(touch=f"{rule_of(bet.system)}.")
    return fitting(WIDTH, joined(will_bet, " ", how), joined(in_brief, " ", how), will_bet, in_brief)


def after_a_run(summary: Words, hands: int, wager: Wager) -> Words:
    """Adds where to look next, if the run was long."""
    if hands < _LONG_RUN:
        return summary
    return fitting(
        WIDTH, joined(summary, _TO_THE_CHART if isinstance(wager, Bets) else _TO_THE_RACE), summary
    )


def on_resuming(ended: HandRecord | None, hands_waiting: int = 0) -> Words:
    """Says how a hand that was in mid-deal `ended`, and how much of a run is waiting."""
    start = "Game resumed. "
    hands = counted(hands_waiting)
    if not ended:
        run = Message(f"A run of {hands} waits for Enter.", touch=f"A run of {hands} waits for Deal.")
        return joined(start, run) if hands_waiting else RESUMED
    run = Message(f" {hands} to go: Enter deals.", touch=f" {hands} to go: tap Deal.")
    after = run if hands_waiting else Message("", "")
    result = narration.result(ended, WIDTH - len(after.keyboard))
    outcome = narration.outcome_of(ended)
    return fitting(WIDTH, joined(start, result, after), joined(result, after), joined(outcome, after))
