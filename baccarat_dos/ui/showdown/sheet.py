"""What the showdown's sheets share: a frame, the terms, the findings, and five systems to a page."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import ceil
from textwrap import wrap
from typing import NamedTuple

from ...analysis.conclusions import Report
from ...analysis.findings import Finding
from ...analysis.showdown import Terms
from ...analysis.standings import Standing
from ...analysis.terms_in_words import further_terms, main_terms
from ...analysis.wording import as_a_note, as_an_answer, in_full
from ...core.money import DOLLAR, dollars, short_dollars
from ...core.systems import NAME_WIDTH, short_name
from ...textmode.screen import Screen
from ...textmode.widgets import PAGE, Colours, compact, first_that_fits, to_figures

SYSTEMS_A_PAGE = 5
ROOM = PAGE.width - 4


def page_count(systems: int) -> int:
    return ceil(systems / SYSTEMS_A_PAGE)


def name_lines(label: str) -> list[str]:
    """A name for a column, in one line or two. Any side that follows its @ has the second."""
    name, at, side = label.rpartition("@")
    if not at:
        lines = wrap(label, NAME_WIDTH, break_long_words=False, break_on_hyphens=False)
        fits = len(lines) <= 2 and max(map(len, lines)) <= NAME_WIDTH
        return lines if fits else [short_name(label)]
    return [short_name(name), short_name(at + side if len(side) < NAME_WIDTH else side)]


def money(cents: int, *, signed: bool = True, width: int = NAME_WIDTH) -> str:
    """To the cent if that fits, or else to the dollar, or else to three figures."""
    whole = round(cents / DOLLAR)
    sign = "-" if cents < 0 else "+" * signed
    return first_that_fits(
        width,
        dollars(cents, signed=signed),
        short_dollars(whole * DOLLAR, signed=signed),
        f"{sign}${compact(to_figures(abs(whole), 3))}",
    )


def draw_heading(screen: Screen, colours: Colours, title: str, terms: Terms, page: int) -> None:
    panel = colours.panel
    pages = page_count(len(terms.systems))
    screen.frame(PAGE, panel.frame, f"{title} ({page + 1} of {pages})" if pages > 1 else title, panel.title)
    heading = first_that_fits(PAGE.width - 2, *main_terms(terms, terms.sittings))
    screen.put_centred(1, PAGE, heading, panel.text)
    screen.tell(title, f"{heading}.")


class Passage(NamedTuple):
    """Some words, in lines that fit the page, and the full wording that is `told` to a phone's panel."""

    lines: list[str]
    attribute: int
    told: str


def _height_of(passages: Sequence[Passage]) -> int:
    return sum(len(each.lines) for each in passages)


def _wrapped(text: str) -> list[str]:
    return wrap(text, ROOM, break_on_hyphens=False) or [""]


@dataclass(frozen=True)
class ReportSheet:
    """One page of a report, as it is being drawn."""

    screen: Screen
    colours: Colours
    report: Report
    page: int

    @property
    def places(self) -> range:
        """Those of the systems on this page, among all the entrants."""
        first = self.page * SYSTEMS_A_PAGE
        return range(first, min(first + SYSTEMS_A_PAGE, len(self.report.standings)))

    @property
    def shown(self) -> list[Standing]:
        return [self.report.standings[place] for place in self.places]

    def stressed(self, *kinds: type[Finding], opening: str = "") -> list[Passage]:
        """The findings of those kinds about the systems on this page."""
        accent = self.colours.panel.accent
        return [
            Passage(as_an_answer(each, ROOM, self._names, opening), accent, opening + in_full(each))
            for each in self._findings_of(kinds)
        ]

    def noted(self, *kinds: type[Finding]) -> list[Passage]:
        return [
            Passage(as_a_note(each, ROOM, self._names), self.colours.panel.text, in_full(each))
            for each in self._findings_of(kinds)
        ]

    def plain(self, *texts: str) -> list[Passage]:
        return [Passage(_wrapped(text), self.colours.panel.text, text) for text in texts]

    def terms(self) -> list[Passage]:
        text = further_terms(self.report.terms)
        return self.plain(text) if text else []

    def put_passages(self, top: int, passages: Sequence[Passage]) -> int:
        """Draws them from that row down, and returns the row below them."""
        row = top
        for passage in passages:
            self.screen.tell(passage.told)
            for line in passage.lines:
                self.screen.put_centred(row, PAGE, line, passage.attribute)
                row += 1
        return row

    def put_notes(self, notes: Sequence[Passage]) -> int:
        """Draws them at the foot, and returns their first row."""
        top = PAGE.bottom - _height_of(notes)
        self.put_passages(top, notes)
        return top

    def put_names_and_notes(self, top: int, notes: Sequence[Passage]) -> range:
        """Gives each system two rows from `top` down, and returns the first of each.

        They close up to make room for the notes. If even that is too little, the last notes are only told.
        """
        count = len(self.places)
        drawn = notes
        while top + 2 * count + _height_of(drawn) > PAGE.bottom:
            drawn = drawn[:-1]
        notes_top = self.put_notes(drawn)
        self.screen.tell(*(note.told for note in notes[len(drawn) :]))
        has_room_for_gaps = top + 3 * count < notes_top
        first, pitch = (top + 1, 3) if has_room_for_gaps else (top, 2)
        rows = range(first, first + pitch * count, pitch)
        for row, standing in zip(rows, self.shown, strict=True):
            for line, name in enumerate(name_lines(standing.label)):
                self.screen.put(row + line, 2, name, self.colours.panel.title)
        return rows

    @property
    def _names(self) -> list[str]:
        return [each.name for each in self.shown]

    def _findings_of(self, kinds: Sequence[type[Finding]]) -> list[Finding]:
        return [finding for kind in kinds if (finding := self.report.the(kind, self.places))]
