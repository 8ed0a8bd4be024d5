"""Puts findings into words. It decides nothing: each claim is already in the finding.

A finding has several spellings, from the fullest down to one that fits a line of the screen.
"""

from collections.abc import Callable, Iterator, Sequence
from functools import singledispatch
from math import ceil, floor

from ..core.bets import LEAST_FAIR_BANKER_BET, MINIMUM_COMMISSION
from ..core.messages import counted, listed
from ..core.money import dollars, short_dollars
from ..core.systems import short_name
from ..textmode.widgets import first_that_fits
from . import findings as found
from .findings import Finding, Name, Verdict
from .finishing import LONGEST_TRIED, Length
from .luck import Luck, Oddity
from .standings import Standing

_LEAST_CHANCE = 1e-6
_NAME_IN_A_SENTENCE = 24


def in_full(finding: Finding) -> str:
    return next(spellings(finding))


def within(width: int, finding: Finding) -> str:
    """The fullest spelling that is no longer than that, or else the last."""
    return first_that_fits(width, *spellings(finding))


@singledispatch
def spellings(finding: Finding) -> Iterator[str]:
    raise NotImplementedError(finding)


# Turns of phrase


def percent(share: float) -> str:
    """Rounding must not turn seldom into never, or mostly into always."""
    if 0 < share < 0.0005:
        return "<0.1%"
    return ">99.9%" if 0.9995 <= share < 1 else f"{share:.1%}"


def in_a_hundred(share: float) -> str:
    """The same, as times in 100."""
    times = floor(round(100 * share, 9) + 0.5)  # a half always goes up
    if times == 0 and share > 0:
        return "<1"
    return ">99" if times == 100 and share < 1 else str(times)


def cents_a_dollar(share: float) -> str:
    return f"{100 * share:.2f}¢"


def share_with_error(standing: Standing, share: float, error: float | None) -> tuple[str, str]:
    """One of its shares, and its ±. Where a ± would mislead, Wilson's range stands in brackets."""
    if error and not standing.too_few:
        return percent(share), f"±{100 * error:.1f}"
    low, high = standing.interval(share)
    return percent(share), f"({floor(100 * low)}-{ceil(100 * high)})"


def _span(figures: Sequence[float], written: Callable[..., str]) -> str:
    """Such as `55 to 57`, or one figure if the least and the most are written alike."""
    least = written(min(figures))
    most = written(max(figures))
    return least if least == most else f"{least} to {most}"


def _up_to(figures: Sequence[float], written: Callable[..., str]) -> str:
    """To start a sentence about one or several."""
    return written(figures[0]) if len(figures) == 1 else f"Up to {written(max(figures))}"


def _namings(who: Sequence[Name]) -> list[str]:
    """Ways to name them, each shorter than the last."""
    if len(who) > 1:
        return [listed([each.label for each in who]), f"{len(who)} systems"]
    (only,) = who
    return [only.label, short_name(only.label, _NAME_IN_A_SENTENCE), short_name(only.label)]


def _each_with(who: Sequence[Name], figures: Sequence[float], written: Callable[..., str]) -> str:
    """Such as `42.0% for Flat and 3.1% for Oscar`."""
    return listed([f"{written(figure)} for {name.label}" for name, figure in zip(who, figures, strict=True)])


# Does it work?


@spellings.register
def _overall(finding: found.Overall) -> Iterator[str]:
    if finding.lucky:
        for who in _namings(finding.lucky):
            yield f"No. {who} did not lose this time, but only by luck."
    elif finding.idle and finding.who:
        for who in _namings(finding.idle):
            yield f"No. {who} never got to bet, and whatever did bet lost money."
    elif finding.idle:
        for who in _namings(finding.idle):
            yield f"{who} never got to bet."
    elif len(finding.who) > 1:
        yield "No. Every way of betting here lost money overall."
    else:
        for who in _namings(finding.who):
            yield f"No. {who} lost money overall."


@spellings.register
def _ahead_by_luck(finding: found.AheadByLuck) -> Iterator[str]:
    if finding.error is None:
        how = "over too few sittings to go by"
    elif finding.average <= finding.error:
        how = f"within its ±{dollars(finding.error)}"
    else:
        how = f"past its ±{dollars(finding.error)}, which is too small if a rare big loss has yet to come"
    yield (
        f"{finding.who[0].label} is ahead by {dollars(finding.average)} a sitting, {how}. "
        "Luck explains that: the shoes were fair, "
        f"and its bets lose {dollars(finding.expected_loss)} a sitting in the long run."
    )


@spellings.register
def _cost(finding: found.Cost) -> Iterator[str]:
    if not finding.who:
        yield "Nothing was bet, so the house edge took nothing."
        return
    edge = _span([finding.least_edge, finding.most_edge], cents_a_dollar)
    yield f"In the long run the house edge takes {edge} of each dollar bet." + _strays(finding.strays)
    if finding.strays:
        yield f"{edge} in the long run. By luck, {len(finding.strays)} missed it by over the ±."
    yield f"{edge} in the long run: that is the house edge."


def _strays(strays: Sequence[Name]) -> str:
    return f" By luck, {_namings(strays)[0]} missed that by more than the ±." if strays else ""


# Who does it most?


def _ranking(finding: found.Ranking, does: str, do: str) -> Iterator[str]:
    """Its clause, with no full stop. `does` and `do` are the verb for one and for several."""
    how_many = _span(finding.shares, in_a_hundred)
    times = "time" if how_many in ("1", "<1") else "times"
    for who in _namings(finding.who):
        for how_often in (f"{how_many} {times} in 100", f"{how_many} in 100"):
            if finding.is_beyond_luck:
                yield f"{who} {does} most often: {how_often}"
            elif len(finding.who) > 1:
                yield f"{who} {do} {how_often}: too close to tell"
            else:
                yield f"{who} {does} {how_often}"


@spellings.register
def _ends_ahead(finding: found.EndsAhead) -> Iterator[str]:
    if not finding.who:
        yield "No sitting ended ahead."
        return
    for clause in _ranking(finding, "wins", "win"):
        if finding.wins_undone > 1:
            yield f"{clause}, but its average loss undoes {finding.wins_undone:,} wins."
        else:
            yield f"{clause}."
    yield f"{clause}."


@spellings.register
def _goes_broke(finding: found.GoesBroke) -> Iterator[str]:
    start = f"With {short_dollars(finding.bankroll)}"
    if not finding.who:
        yield f"{start}, no sitting {'would go' if finding.is_supposed else 'went'} broke."
        return
    verbs = ("would go broke", "would go broke") if finding.is_supposed else ("goes broke", "go broke")
    for clause in _ranking(finding, *verbs):
        yield f"{start}, {clause}."
        yield f"{clause}."


@spellings.register
def _reaches_the_goal(finding: found.ReachesTheGoal) -> Iterator[str]:
    ahead = f"{short_dollars(finding.goal)} ahead"
    start = f"Within {counted(finding.within)}, " if finding.within else ""
    if not finding.who:
        yield f"{start}no sitting got {ahead}." if start else f"No sitting got {ahead}."
        return
    for verbs in ((f"gets {ahead}", f"get {ahead}"), ("gets there", "get there")):
        for clause in _ranking(finding, *verbs):
            yield f"{start}{clause}."


@spellings.register
def _too_few(finding: found.TooFew) -> Iterator[str]:
    yield f"{counted(finding.sittings, 'sitting')}: too few for a ± or a ranking."


# What shapes the answer


@spellings.register
def _money_left(finding: found.MoneyLeft) -> Iterator[str]:
    each = _each_with(finding.who, finding.left, short_dollars)
    left = _span(finding.left, short_dollars)
    in_profit = " Some are even in profit." if finding.are_some_ahead else ""
    if len(set(finding.left)) > 1:
        yield f"Broke means unable to cover the next bet. What is left is typically {each}.{in_profit}"
    yield f"Broke means unable to cover the next bet, typically with {left} left.{in_profit}"


@spellings.register
def _supposed_bankroll(finding: found.SupposedBankroll) -> Iterator[str]:
    bankroll = short_dollars(finding.bankroll)
    yield f"No bankroll is set, so {bankroll} is only supposed. Broke means unable to cover the next bet."
    yield f"The {bankroll} bankroll is only supposed. Broke means unable to cover a bet."
    yield f"The {bankroll} bankroll is only supposed."


@spellings.register
def _ceiling(finding: found.Ceiling) -> Iterator[str]:
    total = finding.bankroll + finding.goal
    tenths = ceil(1_000 * finding.bankroll / total)  # rounded up, or it would not be a ceiling
    start = "The ceiling: no way" if finding.are_shoes_fair else "The ceiling: on fair shoes, no way"
    ceiling = (
        f"{start} of betting turns {short_dollars(finding.bankroll)} into {short_dollars(total)} "
        f"more than {tenths / 10:g}% of the time, even with no house edge."
    )
    if not finding.who:
        yield ceiling
        return
    for who in _namings(finding.who):
        yield f"{ceiling} {who} passed that {'only by luck' if finding.are_shoes_fair else 'on these shoes'}."


@spellings.register
def _out_of_hands(finding: found.OutOfHands) -> Iterator[str]:
    each = _each_with(finding.who, finding.shares, percent)
    advice = _advice_on_hands(finding.length) if finding.length else ""
    yield f"Sittings that ran out of hands before anything else ended them: {each}.{advice}"

    ran_out = f"{_up_to(finding.shares, percent)} ran out of hands."
    advice = _brief_advice_on_hands(finding.length) if finding.length else ""
    if len(finding.who) == 1 < finding.among:
        for who in _namings(finding.who):
            yield f"{who}: {ran_out}{advice}"
    yield ran_out + advice


def _advice_on_hands(length: Length) -> str:
    outlast = f"would outlast even --hands {LONGEST_TRIED}, the most."
    if not length.hands:
        return f" Some {outlast}"
    if not length.outlast:
        return f" --hands {length.hands} would finish {length.finishes} of them."
    others = f"--hands {length.hands} would finish {length.finishes} of the others'."
    return f" Some sittings of {listed(length.outlast)} {outlast} {others}"


def _brief_advice_on_hands(length: Length) -> str:
    if length.outlast:
        return f" Some would outlast even {LONGEST_TRIED:,}."
    return f" {length.hands:,} hands would finish {length.finishes}."


@spellings.register
def _meets_the_limit(finding: found.MeetsTheLimit) -> Iterator[str]:
    each = _each_with(finding.who, finding.shares, percent)
    yield f"The limit broke into the series in most sittings, which makes it another system: {each}."
    for who in _namings(finding.who):
        yield f"The limit broke into the series of {who} in most sittings."


@spellings.register
def _leaves(finding: found.Leaves) -> Iterator[str]:
    yield f"Sittings that a system ended by its own rule: {_each_with(finding.who, finding.shares, percent)}."
    for who in _namings(finding.who):
        yield f"{who} chose to leave in {_span(finding.shares, percent)} of sittings."


@spellings.register
def _minimum_commission(finding: found.MinimumCommission) -> Iterator[str]:
    fair = short_dollars(LEAST_FAIR_BANKER_BET)
    each = _each_with(finding.who, finding.shares, cents_a_dollar)
    most = cents_a_dollar(max(finding.shares))
    yield (
        f"A winning Banker bet under {fair} pays the {MINIMUM_COMMISSION}-cent minimum commission. "
        f"Of each dollar bet, that took an extra {each}."
    )
    added = most if len(finding.who) == 1 else f"up to {most}"
    yield f"The {MINIMUM_COMMISSION}¢ minimum commission on bets under {fair} costs {added} more a dollar."


@spellings.register
def _own_rules(finding: found.OwnRules) -> Iterator[str]:
    for who in _namings(finding.who):
        yield f"The side rule, the wait and the limit rule do not apply to {who}, written in Python."
    yield "A system in Python has its own side rule, wait and limit rule."


# Recorded shoes

_VERDICTS = {
    None: "",
    Verdict.LUCK: " {Luck} is enough to explain that.",
    Verdict.TOO_FEW_SETS: " There were too few fair sets to judge it.",
    Verdict.SELDOM_LUCK: " {Luck} seldom does so well, but it can.",
    Verdict.BEYOND_LUCK: " It did better than luck explains.",
}
_ODDITIES = {
    "ties": "{:.1%} of the hands are ties",
    "banker": "Banker wins {:.1%} of the hands that are not ties",
    "repeats": "the last winner wins again {:.1%} of the time",
}


@spellings.register
def _against_fair_shoes(finding: found.AgainstFairShoes) -> Iterator[str]:
    name = finding.who[0].label
    if finding.profit is None:
        yield f"{name} never got to bet."
        return
    won_or_lost = f"{'won' if finding.profit > 0 else 'lost'} {dollars(abs(finding.profit))}"
    odds = "" if finding.chance is None else f": {_as_well(finding.luck, finding.chance)}"
    tried = len(finding.luck.chances)
    verdict = _VERDICTS[finding.verdict].format(
        Luck=f"With {tried} systems tried, luck" if tried > 1 else "Luck"
    )
    yield f"{name} {won_or_lost if finding.profit else 'broke even'}{odds}.{verdict}"


def sets_as_good(luck: Luck, chance: float) -> tuple[str, str]:
    """How many fair sets do as well, and in how many."""
    if luck.beat_every_set(chance):
        return "0", f"{luck.sets:,}"
    if chance > 0.1:
        return str(round(100 * chance)), "100"
    return "1", f"{round(1 / chance):,}" if chance > _LEAST_CHANCE else "over a million"


def _as_well(luck: Luck, chance: float) -> str:
    count, among = sets_as_good(luck, chance)
    if count == among:
        return "nearly every set of fair shoes does as well"
    sets, do = ("set", "does") if count == "1" else ("sets", "do")
    return f"{count} {sets} of fair shoes in {among} {do} as well"


@spellings.register
def _fair_sets(finding: found.FairSets) -> Iterator[str]:
    luck = finding.luck
    if luck.fitted:
        played = f"{counted(luck.fitted, 'fair shoe')}, which make {counted(luck.sets, 'whole set')}"
        how = f"Each was played on {played}. The chances come from a bell curve fitted to them."
    elif luck.sets:
        how = f"Each was played on {counted(luck.sets, 'set')} of fair shoes of the same sizes."
    else:
        how = "There was not time to play even one fair set of shoes so long."
    if finding.would_more_help:
        how += " Fewer systems or shoes would leave time for more sets."
    yield f"{how} Shoes that were kept for being striking prove nothing."


@spellings.register
def _unlike_chance(finding: found.UnlikeChance) -> Iterator[str]:
    ways = "; ".join(map(_oddity, finding.oddities))
    yield f"This recording is unlike chance: {ways}. Check how it was kept and read."


def _oddity(oddity: Oddity) -> str:
    return f"{_ODDITIES[oddity.what].format(oddity.share)}, where chance gives {oddity.chance:.1%}"


# Streaks


@spellings.register
def _runs_foretell(finding: found.RunsForetell) -> Iterator[str]:
    oddest = finding.oddest
    if finding.answer == "too few":
        yield "These are too few hands to tell."
    elif finding.answer == "no sign":
        yield "No sign of it. After each run, the next hand went much as chance says."
    elif finding.answer == "unlike chance" and oddest:
        won = f"{oddest.side.label} won {oddest.share:.0%}"
        yield f"These shoes are unlike chance: after {oddest.length} in a row, {won}."
    elif oddest:
        yield "No. The shoes were fair, so a figure that looks odd here is only luck."
    elif finding.judged:
        yield "No. However long the run, the next hand went much as chance says."
    else:
        yield "No. The shoes were fair, though these are too few hands to show it."


def runs_past_their_error(finding: found.RunsForetell) -> str:
    if not finding.judged:
        return ""
    strays = f"{finding.past_their_error} of these {finding.judged} stray past their ±"
    return f"{strays}; luck predicts {finding.judged / 20:.1f}."
