"""Reads one sheet in every way that fits it."""

from collections.abc import Iterable
from contextlib import closing, nullcontext, suppress
from itertools import count
from operator import itemgetter

from .flags import Flags
from .names import HAND, SHOE, TABLE, WINNER
from .recording import Recording
from .refusal import RefusalError
from .shapes import no_hands, recognisers
from .shapes.layout import Layout
from .shapes.reader import Reader


def read_sheet(layout: Layout, flags: Flags) -> Recording:
    """Every shape that fits must read the whole sheet, and all must find the same hands."""
    done: list[Reader] = []
    for reader in _readers_of(layout, flags):
        with suppress(RefusalError) if reader.is_a_guess else nullcontext():
            _read(reader, flags)
            done.append(reader)
    last = done.pop()
    for other in done:
        if other.recording.winners() != last.recording.winners():
            doubtful = ", ".join(map(layout.to_type, sorted({*other.used} ^ {*last.used})))
            cause = f", with or without column {doubtful}" if doubtful else ""
            raise RefusalError(f"it can be read in more than one way{cause}.", can_name_columns=True)
    return last.recording


def _readers_of(layout: Layout, flags: Flags) -> list[Reader]:
    """One for each shape that fits. If none does, it raises RefusalError."""
    if flags.columns:
        return [recognisers.as_given(layout, flags.columns)]
    named = [at for role in (WINNER, SHOE, HAND, TABLE) for at in layout.with_role(role)]
    _refuse_unsaved_formulas(layout, named if layout.names else layout.sheet.unsaved_columns)
    for recogniser, why in no_hands.SHAPES.items():
        if recogniser(layout):
            raise RefusalError(why, has_results=False)
    readers = [reader for recogniser in recognisers.SHAPES for reader in recogniser(layout)]
    if not readers:
        raise no_hands.refusal_of(layout)
    return readers


def _refuse_unsaved_formulas(layout: Layout, needed: Iterable[int]) -> None:
    for at in sorted(layout.sheet.unsaved_columns.intersection(needed)):
        why = f"column {layout.to_type(at)} has formulas that failed or have no saved values."
        raise RefusalError(f"{why} Open it in a spreadsheet, and save it.", can_name_columns=True)


def _read(reader: Reader, flags: Flags) -> None:
    """Reads a sheet, and checks that each of its rows was either used or left out for a reason."""
    layout = reader.layout
    _refuse_unsaved_formulas(layout, reader.used)
    counter = count()
    with closing(layout.sheet.rows()) as rows:
        # The counter moves on once for each row that is taken.
        counted = map(itemgetter(0), zip(rows, counter, strict=False))
        recording = reader.read(counted, skip_bad=flags.skip_bad)
    if recording.rows_accounted_for != next(counter):
        raise RefusalError("the reader has lost count of its rows. That is a bug: please report it.")
    if not recording.hands:
        why = "; ".join(["it has no results", *recording.omissions()])
        raise RefusalError(f"{why}.", has_results=bool(recording.skipped))
