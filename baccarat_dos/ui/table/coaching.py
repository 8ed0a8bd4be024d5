"""What the bottom line says between hands: the bets that stand, what to do next, and what a reload did."""

from ...core import Bets, HandRecord, Side
from ...core.messages import counted
from ...core.money import short_dollars
from ...core.wagers import Wager, in_words
from ..message import Message, Words, fitting, joined
from ..status import WIDTH
from . import narration

RESUMED = "Game resumed. For a new one, choose Extras, then New game."
_PLACE_A_BET = Message("Press B, P or T to place a bet.", touch="Tap Banker, Player or Tie to bet.")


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
        f"{other.label[0]}, Enter clears {other.label}.", touch="Each stands until it is cleared."
    )
    return fitting(
        WIDTH,
        joined(in_full, advice, " ", offer),
        joined(in_full, offer),
        joined(in_brief, ". ", offer),
        f"{in_brief}.",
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
