"""The commands that change a showdown's terms."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from string import ascii_uppercase

from ...analysis.showdown import Terms
from ...core import Side
from ...core.betting.systems import AnySystem
from ...core.money import short_dollars
from ..commands import Command, yes_or_no
from ..prompt import Question, money_question, unit_question

_STOPS = (("K", "Bankroll", "bankroll"), ("W", "Stop-win", "stop_win"), ("O", "Stop-loss", "stop_loss"))
_LETTERS = ascii_uppercase.replace("Q", "")

Change = Callable[[Terms], None]
Ask = Callable[[Question, Callable[[int], None]], None]


def terms_commands(terms: Terms, change: Change, ask: Ask) -> list[Command]:
    def set_unit(side: Side, cents: int) -> None:
        if cents:
            change(replace(terms, side=side, unit=cents))

    def set_stop(name: str, cents: int) -> None:
        change(replace(terms, stops=replace(terms.stops, **{name: cents or None})))

    units = [
        Command(
            side.label[0],
            f"Unit on {side.label}",
            partial(ask, unit_question(side, terms.rules), partial(set_unit, side)),
            value=short_dollars(terms.unit) if side is terms.side else "",
        )
        for side in (Side.BANKER, Side.PLAYER)
    ]
    stops = [
        Command(
            key,
            label,
            partial(ask, money_question(label), partial(set_stop, name)),
            value=short_dollars(cents) if (cents := getattr(terms.stops, name)) else "none",
        )
        for key, label, name in _STOPS
    ]
    switch = partial(change, replace(terms, at_limit=terms.at_limit.other))
    return [*units, Command("L", "At the limit", switch, value=terms.at_limit.label), *stops]


def systems_commands(
    terms: Terms, change: Change, offered: Sequence[AnySystem], refuse: Callable[[str], None]
) -> list[Command]:
    def switch(system: AnySystem) -> None:
        chosen = tuple(each for each in offered if (each in terms.systems) != (each == system))
        if chosen:
            change(replace(terms, systems=chosen))
        else:
            refuse("A showdown needs at least one system.")

    return [
        Command(letter, system.label[:22], partial(switch, system), value=yes_or_no(system in terms.systems))
        for letter, system in zip(_LETTERS, offered, strict=False)
    ]
