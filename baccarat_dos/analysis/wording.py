"""Turns the lab's findings into sentences. What to claim is decided in `conclusions`, and not here.

Each finding has one or more wordings, longest first. The screen uses the longest that fits.
If the longest names a system, so do the shorter ones.
"""

import re
from collections.abc import Callable, Iterator, Sequence
from functools import partial, singledispatch
from math import ceil, floor
from textwrap import wrap

from ..core.bets import LEAST_FAIR_BANKER_BET, MINIMUM_COMMISSION
from ..core.messages import counted, listed
from ..core.money import dollars, short_dollars
from ..core.systems import NAME_WIDTH, short_name
from . import findings as found
from .findings import Finding, Name, Verdict
from .luck import Luck, Oddity
from .standings import Standing

_LEAST_CHANCE = 1e-6
_NAME_IN_A_SENTENCE = 24
_ALL = {3: "all three", 4: "all four", 5: "all five"}  # a page has at most five systems
_ALL_OPENING_A_SENTENCE = re.compile(r"(^|\. )all(?= (?:three|four|five) )")

WHAT_A_SITTING_IS = "A sitting is one visit to the table."

Naming = Callable[[Sequence[Name]], str]


def in_full(finding: Finding) -> str:
    return next(spellings(finding, _all_named))


def as_an_answer(finding: Finding, width: int, in_view: Sequence[str], opening: str = "") -> list[str]:
    """Wraps a finding to that width, and uses a second line rather than leave out a system's name.

    `in_view` has the JSON names of the systems on the page.
    """
    attempts = [(naming, most_lines) for naming in _namings(in_view) for most_lines in (1, 2)]
    return _first_to_fit(finding, width, attempts, opening)


def as_a_note(finding: Finding, width: int, in_view: Sequence[str]) -> list[str]:
    """Wraps a finding to that width, and shortens its list of names rather than use a second line."""
    attempts = [(naming, most_lines) for most_lines in (1, 2) for naming in _namings(in_view)]
    return _first_to_fit(finding, width, attempts)


def _first_to_fit(
    finding: Finding, width: int, attempts: Sequence[tuple[Naming, int]], opening: str = ""
) -> list[str]:
    """Returns the lines of the longest wording that fits, or else of the shortest."""
    for naming, most_lines in attempts:
        for spelling in spellings(finding, naming):
            sentence = _ALL_OPENING_A_SENTENCE.sub(r"\1All", spelling)
            lines = wrap(opening + sentence, width, break_on_hyphens=False)
            if len(lines) <= most_lines:
                return lines
    return lines


@singledispatch
def spellings(finding: Finding, named: Naming) -> Iterator[str]:
    raise NotImplementedError(finding)


# Ways to name some systems


def _all_named(who: Sequence[Name]) -> str:
    return listed([each.label for each in who])


def _first_named(count: int, width: int, in_view: Sequence[str], who: Sequence[Name]) -> str:
    """Such as `Flat, Oscar and 3 others`, with each name cut to `width`, or `all five` for a whole page."""
    if len(who) in _ALL and {each.value for each in who} == set(in_view):
        return _ALL[len(who)]
    names = [short_name(each.label, width) for each in who]
    others = len(names) - count
    return listed([*names[:count], f"{others} others"] if others > 1 else names)


def _namings(in_view: Sequence[str]) -> list[Naming]:
    """The ways to list some systems, longest first."""
    return [
        _all_named,
        partial(_first_named, 3, _NAME_IN_A_SENTENCE, in_view),
        partial(_first_named, 1, _NAME_IN_A_SENTENCE, in_view),
        partial(_first_named, 1, NAME_WIDTH, in_view),
    ]


# Formatting figures


def percent(share: float) -> str:
    """Formats a share to one decimal place, but never rounds it to 0% or 100%."""
    if 0 < share < 0.0005:
        return "<0.1%"
    return ">99.9%" if 0.9995 <= share < 1 else f"{share:.1%}"


def whole_percent(share: float) -> str:
    """The same, to the nearest whole percent."""
    rounded = floor(round(100 * share, 9) + 0.5)  # a half always goes up
    if rounded == 0 and share > 0:
        return "<1%"
    return ">99%" if rounded == 100 and share < 1 else f"{rounded}%"


def cents_a_dollar(share: float) -> str:
    return f"{100 * share:.2f}¢"


def share_with_error(standing: Standing, share: float, error: float | None) -> tuple[str, str]:
    """Formats a share and its margin of error. Where a ± would mislead, it gives Wilson's interval."""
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
    """Such as `up to 57`, or one figure if the least and the most are written alike."""
    most = written(max(figures))
    return most if written(min(figures)) == most else f"up to {most}"


def _each_with(who: Sequence[Name], figures: Sequence[float], written: Callable[..., str]) -> str:
    """Such as `42.0% for Flat and 3.1% for Oscar`, or `100.0% for Flat and Oscar`."""
    if len(set(map(written, figures))) == 1:
        return f"{written(figures[0])} for {_all_named(who)}"
    return listed([f"{written(figure)} for {name.label}" for name, figure in zip(who, figures, strict=True)])


def early_endings(standing: Standing) -> str:
    """Such as `stop-win 3 times, broke 1 time`, or for a single sitting, `broke after 12 hands`."""
    sittings = len(standing.results)
    shares = {
        "stop-win": standing.reaching_goal,
        "broke": standing.ruined,
        "stop-loss": standing.at_stop_loss,
        "left": standing.leaving,
    }
    times = {ending: round(share * sittings) for ending, share in shares.items() if share}
    if sittings == 1:
        return "".join(f"{ending} after {counted(round(standing.typical_hands))}" for ending in times)
    return ", ".join(f"{ending} {counted(count, 'time')}" for ending, count in times.items())


# Does it work?


def does_a_system_work(finding: found.Overall) -> str:
    """The answer to "Does a betting system work?", which is empty if nothing was bet."""
    return "No. " if finding.who or finding.lucky else ""


@spellings.register
def _overall(finding: found.Overall, named: Naming) -> Iterator[str]:
    if finding.lucky:
        yield f"{named(finding.lucky)} did not lose this time, but only by luck."
    elif finding.idle and finding.who:
        yield f"{named(finding.idle)} never placed a bet, and the rest lost money."
    elif finding.idle:
        yield f"{named(finding.idle)} never placed a bet."
    elif len(finding.who) > 1:
        yield "Every system here lost money overall."
    else:
        yield f"{named(finding.who)} lost money overall."


@spellings.register
def _ahead_by_luck(finding: found.AheadByLuck, named: Naming) -> Iterator[str]:
    if finding.error is None:
        margin = "There were too few sittings to give a margin of error."
    elif finding.average <= finding.error:
        margin = f"That is within the margin of error of ±{dollars(finding.error)}."
    else:
        margin = (
            f"That is outside the margin of error of ±{dollars(finding.error)}, "
            "but the margin cannot allow for a rare big loss that has not happened yet."
        )
    yield (
        f"{finding.who[0].label} won {dollars(finding.average)} per sitting on average. {margin} "
        "The profit was luck: the shoes were fair, "
        f"and in the long run its bets lose {dollars(finding.expected_loss)} per sitting."
    )


@spellings.register
def _cost(finding: found.Cost, named: Naming) -> Iterator[str]:
    if not finding.who:
        yield "Nothing was bet, so the house edge took nothing."
        return
    edge = _span([finding.least_edge, finding.most_edge], cents_a_dollar)
    in_the_long_run = f"In the long run the house edge takes {edge} of each dollar bet."
    if finding.strays:
        strays = named(finding.strays)
        yield f"{in_the_long_run} By luck, {strays} differed from that by more than the margin of error."
        yield f"The long-run loss is {edge} per $1. By luck, {strays} fell outside the margin of error."
    else:
        yield in_the_long_run


# Who does it most?


def _ranking(finding: found.Ranking, named: Naming, does: str, do: str) -> Iterator[str]:
    """Yields wordings of a ranking, with no full stop. `does` and `do` are its singular and plural verbs."""
    who = named(finding.who)
    shares = _span(finding.shares, whole_percent)
    if best := finding.best_in_view:
        verb = do if len(best.who) > 1 else does
        own_share = whole_percent(best.share)
        yield f"{named(best.who)} {verb} in {own_share} of sittings, against {shares} for {who}"
    elif finding.is_beyond_luck:
        yield f"{who} {does} most often ({shares} of sittings)"
        yield f"{who} {does} most often ({shares})"
    elif len(finding.who) > 1:
        yield f"{who} {do} in {shares} of sittings: too close to rank"
    else:
        yield f"{who} {does} in {shares} of sittings"


@spellings.register
def _ends_ahead(finding: found.EndsAhead, named: Naming) -> Iterator[str]:
    if not finding.who:
        yield "No sitting ended ahead."
        return
    for clause in _ranking(finding, named, "ends ahead", "end ahead"):
        if finding.wins_undone > 1:
            yield f"{clause}, but its average loss cancels {finding.wins_undone:,} wins."
        else:
            yield f"{clause}."


@spellings.register
def _goes_broke(finding: found.GoesBroke, named: Naming) -> Iterator[str]:
    start = f"With {short_dollars(finding.bankroll)}"
    if not finding.who:
        yield f"{start}, no sitting {'would go' if finding.is_supposed else 'went'} broke."
        return
    verbs = ("would go broke", "would go broke") if finding.is_supposed else ("goes broke", "go broke")
    for clause in _ranking(finding, named, *verbs):
        yield f"{start}, {clause}."


@spellings.register
def _reaches_the_goal(finding: found.ReachesTheGoal, named: Naming) -> Iterator[str]:
    ahead = f"{short_dollars(finding.goal)} ahead"
    start = f"Within {counted(finding.within)}, " if finding.within else ""
    if not finding.who:
        nobody = f"{start}no sitting got {ahead}" if start else f"No sitting got {ahead}"
        unit = finding.too_small_unit
        yield f"{nobody}: the {short_dollars(unit)} unit is too small." if unit else f"{nobody}."
        return
    for clause in _ranking(finding, named, f"gets {ahead}", f"get {ahead}"):
        yield f"{start}{clause}."


@spellings.register
def _times_at_the_goal(finding: found.TimesAtTheGoal, named: Naming) -> Iterator[str]:
    got_ahead = f"got {short_dollars(finding.goal)} ahead"
    if not finding.who:
        yield f"No system here {got_ahead}."
    elif finding.sittings == 1:
        yield f"{named(finding.who)} {got_ahead}."
    else:
        times = _span(finding.times, str)
        yield f"{named(finding.who)} {got_ahead} in {times} of {finding.sittings} sittings."


@spellings.register
def _too_few(finding: found.TooFew, named: Naming) -> Iterator[str]:
    verb = "is" if finding.sittings == 1 else "are"
    yield f"{counted(finding.sittings, 'sitting')} {verb} too few for a margin of error or a ranking."


# What shapes the answer


@spellings.register
def _money_left(finding: found.MoneyLeft, named: Naming) -> Iterator[str]:
    each = _each_with(finding.who, finding.left, short_dollars)
    left = _span(finding.left, short_dollars)
    in_profit = " Some were still in profit." if finding.are_some_ahead else ""
    meaning = "Broke means unable to cover the next bet"
    if len(set(finding.left)) > 1:
        yield f"{meaning}. The money left is typically {each}.{in_profit}"
        yield f"{meaning}. {named(finding.who)} typically had {left} left.{in_profit}"
    else:
        yield f"{meaning}, typically with {left} left.{in_profit}"


@spellings.register
def _supposed_bankroll(finding: found.SupposedBankroll, named: Naming) -> Iterator[str]:
    bankroll = short_dollars(finding.bankroll)
    assumed = f"No bankroll is set, so this assumes {bankroll}."
    yield f"{assumed} Broke means unable to cover the next bet."
    yield f"{assumed} Broke means unable to cover a bet."
    yield assumed


@spellings.register
def _ceiling(finding: found.Ceiling, named: Naming) -> Iterator[str]:
    total = finding.bankroll + finding.goal
    tenths = ceil(1_000 * finding.bankroll / total)  # rounded up, or it would not be a ceiling
    start = "No system" if finding.are_shoes_fair else "On fair shoes, no system"
    ceiling = (
        f"{start} can turn {short_dollars(finding.bankroll)} into {short_dollars(total)} "
        f"more than {tenths / 10:g}% of the time, even with no house edge. That is the ceiling."
    )
    if not finding.who:
        yield ceiling
        return
    how = "only by luck" if finding.are_shoes_fair else "on these shoes"
    yield f"{ceiling} {named(finding.who)} beat it {how}."


@spellings.register
def _out_of_hands(finding: found.OutOfHands, named: Naming) -> Iterator[str]:
    advice = brief_advice = ""
    if finding.enough_hands and finding.would_finish:
        hands = counted(finding.enough_hands)
        whose = "" if finding.would_finish == finding.who else f" for {named(finding.would_finish)}"
        advice = f" With {hands} per sitting, nearly all would finish{whose}."
        brief_advice = f" Try {hands}."
    each = _each_with(finding.who, finding.shares, percent)
    ran_out = f"{named(finding.who)} ran out of hands in"
    yield f"Share of sittings that ran out of hands before reaching a stop: {each}.{advice}"
    yield f"{ran_out} {_span(finding.shares, percent)} of sittings.{advice}"
    yield f"{ran_out} {_span(finding.shares, whole_percent)} of sittings.{brief_advice}"


@spellings.register
def _meets_the_limit(finding: found.MeetsTheLimit, named: Naming) -> Iterator[str]:
    each = _each_with(finding.who, finding.shares, percent)
    yield f"The table limit changed a bet in most sittings: {each}."
    yield f"{named(finding.who)} hit the table limit in most sittings."


@spellings.register
def _leaves(finding: found.Leaves, named: Naming) -> Iterator[str]:
    each = _each_with(finding.who, finding.shares, percent)
    yield f"Share of sittings in which the system chose to leave: {each}."
    yield f"{named(finding.who)} chose to leave in {_span(finding.shares, percent)} of sittings."


@spellings.register
def _minimum_commission(finding: found.MinimumCommission, named: Naming) -> Iterator[str]:
    fair = short_dollars(LEAST_FAIR_BANKER_BET)
    each = _each_with(finding.who, finding.shares, cents_a_dollar)
    yield (
        f"A winning Banker bet under {fair} pays the {MINIMUM_COMMISSION}-cent minimum commission. "
        f"Per dollar bet, that cost an extra {each}."
    )
    added = _up_to(finding.shares, cents_a_dollar)
    commission = f"The {MINIMUM_COMMISSION}¢ minimum commission"
    yield f"{commission} on bets under {fair} costs {named(finding.who)} {added} more per $1."
    yield f"{commission} costs {named(finding.who)} {added} per $1."


@spellings.register
def _own_rules(finding: found.OwnRules, named: Naming) -> Iterator[str]:
    do_not_apply = "The side rule, wait and limit rule do not apply to"
    yield f"{do_not_apply} systems written in Python: {named(finding.who)}."
    yield f"{do_not_apply} {named(finding.who)}."


# Recorded shoes

_VERDICTS = {
    None: "",
    Verdict.LUCK: " {Luck} is enough to explain that.",
    Verdict.TOO_FEW_SETS: " Too few sets of fair shoes were played to tell whether that was luck.",
    Verdict.SELDOM_LUCK: " {Luck} could explain that, but it would be unusual.",
    Verdict.BEYOND_LUCK: " That is better than luck can explain.",
}
_ODDITIES = {
    "ties": "{:.1%} of the hands are ties",
    "banker": "Banker wins {:.1%} of the hands that are not ties",
    "repeats": "the last winner wins again {:.1%} of the time",
}


@spellings.register
def _against_fair_shoes(finding: found.AgainstFairShoes, named: Naming) -> Iterator[str]:
    name = finding.who[0].label
    if finding.profit is None:
        yield f"{name} never placed a bet."
        return
    won_or_lost = f"{'won' if finding.profit > 0 else 'lost'} {dollars(abs(finding.profit))}"
    odds = "" if finding.chance is None else f" {_as_well(finding.luck, finding.chance)}"
    tried = len(finding.luck.chances)
    verdict = _VERDICTS[finding.verdict].format(
        Luck=f"With {tried} systems tried, luck" if tried > 1 else "Luck"
    )
    yield f"{name} {won_or_lost if finding.profit else 'broke even'}.{odds}{verdict}"


def sets_as_good(luck: Luck, chance: float) -> tuple[str, str]:
    """The chance of doing as well on fair shoes, as the two numbers of a phrase such as `1 in 12`."""
    if luck.beat_every_set(chance):
        return "0", f"{luck.sets:,}"
    if chance > 0.1:
        return str(round(100 * chance)), "100"
    return "1", f"{round(1 / chance):,}" if chance > _LEAST_CHANCE else "over a million"


def _as_well(luck: Luck, chance: float) -> str:
    if luck.beat_every_set(chance):
        return f"It did worse on every set of fair shoes ({luck.sets:,} tried)."
    count, among = sets_as_good(luck, chance)
    if count == among:
        return "On fair shoes it nearly always does at least as well."
    return f"On fair shoes it does at least as well {counted(int(count), 'time')} in {among}."


@spellings.register
def _fair_sets(finding: found.FairSets, named: Naming) -> Iterator[str]:
    luck = finding.luck
    also_played = "For comparison, each system also played"
    if luck.fitted:
        shoes = f"{counted(luck.fitted, 'fair shoe')} ({counted(luck.sets, 'set')} as long as the recording)"
        how = f"{also_played} {shoes}. The chances come from a bell curve fitted to the results."
    elif luck.sets:
        how = f"{also_played} {counted(luck.sets, 'set')} of fairly shuffled shoes of the same sizes."
    else:
        how = "There was not time to compare the recording with even one set of fair shoes."
    if finding.would_more_help:
        how += " Fewer systems or shoes would leave time for more sets."
    yield f"{how} If the recorded shoes were kept because they were unusual, they prove nothing."


@spellings.register
def _unlike_chance(finding: found.UnlikeChance, named: Naming) -> Iterator[str]:
    ways = "; ".join(map(_oddity, finding.oddities))
    yield f"This recording does not look random: {ways}. Check how it was recorded and how it was read."


def _oddity(oddity: Oddity) -> str:
    return f"{_ODDITIES[oddity.what].format(oddity.share)}, against {oddity.chance:.1%} on fair shoes"


# Streaks


@spellings.register
def _runs_foretell(finding: found.RunsForetell, named: Naming) -> Iterator[str]:
    oddest = finding.oddest
    if finding.answer == "too few":
        yield "There are too few hands to tell."
    elif finding.answer == "no sign":
        yield "No sign of it. After each run, the next hand had about the usual odds."
    elif finding.answer == "unlike chance" and oddest:
        won = f"{oddest.side.label} won again {oddest.share:.0%} of the time"
        yield f"These shoes look odd: after {oddest.length} in a row, {won}."
    elif oddest:
        yield "No. The shoes were fair, so a figure that looks odd here is only luck."
    elif finding.judged:
        yield "No. However long the run, the next hand had about the usual odds."
    else:
        yield "No. The shoes were fair, though there are too few hands to show it."


def runs_past_their_error(finding: found.RunsForetell) -> str:
    if not finding.judged:
        return ""
    strays = f"Figures outside their margin of error: {finding.past_their_error} of {finding.judged}."
    return f"{strays} Luck averages {finding.judged / 20:.1f}."
