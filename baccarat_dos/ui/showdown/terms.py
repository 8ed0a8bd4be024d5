"""The terms of a visit's showdown, and the menus that change them."""

from collections.abc import Callable, Sequence
from dataclasses import asdict, replace
from functools import partial
from typing import Any, Protocol

from ...analysis.showdown import Terms
from ...core import AtLimit, Side, SideRule, Stops, SystemBet
from ...core.messages import shortened
from ...core.money import short_dollars
from ...core.programs import AnySystem, AnySystemBet
from ...core.sides import SideChoice, parse_side
from ..commands import Command, yes_or_no
from ..pages.systems import system_commands
from ..prompt import (
    LENGTH_QUESTION,
    PATTERN_QUESTION,
    WAIT_QUESTION,
    Answer,
    Question,
    money_question,
    unit_question,
)

_STOPS = (("K", "Bankroll", "bankroll"), ("W", "Stop-win", "stop_win"), ("O", "Stop-loss", "stop_loss"))
_SIDE_RULES = (
    ("F", "Follow the last winner", SideRule.FOLLOW),
    ("O", "Oppose the last winner", SideRule.OPPOSE),
    ("W", "The winner before last", SideRule.BEFORE_LAST),
    ("C", "By the card count", SideRule.COUNT),
)


class KeptTerms:
    """They last as long as the visit. Of the table's system play, they take up only what has changed."""

    def __init__(self, terms: Terms, offered: Sequence[AnySystem]) -> None:
        self.terms = terms
        self.offered = offered
        self._most_sittings = terms.sittings
        self._tables_system: AnySystem | None = None
        self._is_a_guest = False  # whether that system is in the showdown only because it is the table's
        self._tables_unit = (terms.side, terms.unit)
        self._tables_limit_rule = terms.at_limit

    def change(self, terms: Terms) -> None:
        """The table's own system comes first."""
        in_order = sorted(terms.systems, key=lambda system: system != self._tables_system)
        self.terms = replace(terms, systems=tuple(in_order)).with_sittings_up_to(self._most_sittings)

    def follow(self, bet: AnySystemBet) -> None:
        terms = self.terms
        if (bet.side, bet.unit) != self._tables_unit:
            self._tables_unit = (bet.side, bet.unit)
            terms = replace(terms, side=bet.side, unit=bet.unit)
        if isinstance(bet, SystemBet) and bet.at_limit is not self._tables_limit_rule:
            self._tables_limit_rule = bet.at_limit
            terms = replace(terms, at_limit=bet.at_limit)
        if bet.system != self._tables_system:
            terms = replace(terms, systems=self._with_the_tables_new_system(bet.system))
        self.change(terms)

    def _with_the_tables_new_system(self, system: AnySystem) -> tuple[AnySystem, ...]:
        last_guest = self._tables_system if self._is_a_guest else None
        chosen = tuple(each for each in self.terms.systems if each != last_guest)
        self._tables_system = system
        self._is_a_guest = system not in chosen
        return (system, *chosen) if self._is_a_guest else chosen

    def snapshot(self) -> dict[str, Any]:
        terms = self.terms
        return {
            "systems": [system.value for system in terms.systems],
            "side": terms.side,
            "unit": terms.unit,
            "at_limit": terms.at_limit.value,
            "side_rule": terms.side_rule.value,
            "pattern": terms.pattern,
            "wait_for": terms.wait_for,
            "hands": None if terms.whole_shoes else terms.hands,
            "stops": asdict(terms.stops),
            "tables_system": self._tables_system.value if self._tables_system else None,
            "is_a_guest": self._is_a_guest,
            "tables_unit": self._tables_unit,
            "tables_limit_rule": self._tables_limit_rule.value,
        }

    def restore(self, snapshot: dict[str, Any]) -> None:
        """A name is only ever looked up among the systems on offer, and so never leads to a file."""
        by_name = {system.value: system for system in self.offered}
        systems = tuple(by_name[name] for name in snapshot["systems"] if name in by_name)
        self.terms = replace(
            self.terms.lasting(snapshot["hands"]).with_sittings_up_to(self._most_sittings),
            systems=systems or self.terms.systems,
            side=Side(snapshot["side"]),
            unit=snapshot["unit"],
            at_limit=AtLimit(snapshot["at_limit"]),
            side_rule=SideRule(snapshot["side_rule"]),
            pattern=snapshot["pattern"],
            wait_for=snapshot["wait_for"],
            stops=Stops(**snapshot["stops"]),
        )
        side, unit = snapshot["tables_unit"]
        self._tables_unit = (Side(side), unit)
        self._tables_system = by_name.get(snapshot["tables_system"])
        self._is_a_guest = snapshot["is_a_guest"]
        self._tables_limit_rule = AtLimit(snapshot["tables_limit_rule"])


class Ask(Protocol):
    def __call__(self, question: Question[Answer], accept: Callable[[Answer], None]) -> None: ...


class Menus:
    """The commands that change those terms. Each passes the new ones to `change`."""

    def __init__(self, terms: Terms, change: Callable[[Terms], None], ask: Ask) -> None:
        self._terms = terms
        self._change = change
        self._ask = ask

    def of_terms(self, open_sides: Callable[[], None], open_systems: Callable[[], None]) -> list[Command]:
        terms = self._terms
        switch_the_limit_rule = partial(self._change, replace(terms, at_limit=terms.at_limit.other))
        ask_the_length = partial(self._ask, LENGTH_QUESTION, self._set_length)
        ask_the_wait = partial(self._ask, WAIT_QUESTION, self._set_wait)
        length = "a shoe" if terms.whole_shoes else f"{terms.hands:,}"
        return [
            self._unit_command(Side.BANKER),
            self._unit_command(Side.PLAYER),
            Command("D", "Side to bet on", open_sides, value=self._sides_name()),
            Command("A", "Wait for losses", ask_the_wait, value=str(terms.wait_for or "none")),
            Command("L", "At the limit", switch_the_limit_rule, value=terms.at_limit.label),
            Command("H", "Hands per sitting", ask_the_length, value=length),
            *(self._stop_command(*stop) for stop in _STOPS),
            Command("C", "Choose systems", open_systems, value=str(len(terms.systems))),
        ]

    def of_sides(self) -> list[Command]:
        """All that may follow an @."""
        choices = [(side.label[0], side.label, SideChoice(side=side)) for side in (Side.BANKER, Side.PLAYER)]
        choices += [(key, label, SideChoice(rule, self._terms.side)) for key, label, rule in _SIDE_RULES]
        commands = [
            Command(key, label, partial(self._set_sides, sides), value=yes_or_no(sides == self._sides()))
            for key, label, sides in choices
        ]
        ask = partial(self._ask, PATTERN_QUESTION, self._set_pattern)
        pattern = self._sides_name() if self._terms.pattern else yes_or_no(False)
        return [*commands, Command("T", "Type a pattern", ask, value=pattern)]

    def of_systems(self, offered: Sequence[AnySystem], refuse: Callable[[str], None]) -> list[Command]:
        chosen = self._terms.systems

        def switch(system: AnySystem) -> None:
            others = tuple(each for each in chosen if each != system)
            if system not in chosen:
                self._change(replace(self._terms, systems=(*chosen, system)))
            elif others:
                self._change(replace(self._terms, systems=others))
            else:
                refuse("A showdown needs at least one system.")

        return system_commands(offered, switch, lambda system: yes_or_no(system in chosen))

    def _unit_command(self, side: Side) -> Command:
        terms = self._terms

        def set_unit(cents: int) -> None:
            if cents:
                self._change(replace(terms, side=side, unit=cents))

        ask = partial(self._ask, unit_question(side, terms.rules), set_unit)
        value = short_dollars(terms.unit) if side is terms.side else ""
        return Command(side.label[0], f"Unit on {side.label}", ask, value=value)

    def _stop_command(self, key: str, label: str, name: str) -> Command:
        terms = self._terms

        def set_stop(cents: int) -> None:
            self._change(replace(terms, stops=replace(terms.stops, **{name: cents or None})))

        cents = getattr(terms.stops, name)
        ask = partial(self._ask, money_question(label), set_stop)
        return Command(key, label, ask, value=short_dollars(cents) if cents else "none")

    def _sides(self) -> SideChoice:
        terms = self._terms
        return parse_side(terms.pattern) if terms.pattern else SideChoice(terms.side_rule, terms.side)

    def _sides_name(self) -> str:
        pattern = self._terms.pattern
        return shortened(pattern, 10) if pattern else self._sides().name.replace("-", " ").capitalize()

    def _set_sides(self, sides: SideChoice) -> None:
        self._change(replace(self._terms, side=sides.side, side_rule=sides.rule, pattern=""))

    def _set_pattern(self, pattern: str) -> None:
        if pattern:
            self._change(replace(self._terms, side_rule=SideRule.FIXED, pattern=pattern))

    def _set_length(self, hands: int) -> None:
        self._change(self._terms.lasting(hands or None))

    def _set_wait(self, losses: int) -> None:
        self._change(replace(self._terms, wait_for=losses))
