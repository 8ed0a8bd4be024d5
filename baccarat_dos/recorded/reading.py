"""Reads one sheet in every way that fits it."""

from contextlib import closing
from itertools import count, islice
from operator import itemgetter

from .flags import Flags
from .recording import Recording
from .refusal import UNSAVED_FORMULAS, Idea, RefusalError
from .shapes import recognisers, unclear
from .shapes.reader import Reader
from .shapes.table import Table


def readers_of(table: Table, flags: Flags) -> list[Reader]:
    """One for each shape that fits. If none does, it raises RefusalError."""
    if flags.columns:
        return [recognisers.as_given(table, flags.columns)]
    for recogniser, why in recognisers.WITH_NO_HANDS.items():
        if recogniser(table):
            raise RefusalError(why, has_results=False)
    if recognisers.formulas_that_may_part_the_shoes(table):
        raise RefusalError(UNSAVED_FORMULAS)
    readers = [reader for recogniser in recognisers.WITH_HANDS for reader in recogniser(table)]
    if not readers:
        raise unclear.refusal_of(table)
    return readers


def the_one_reading(readers: list[Reader], flags: Flags, most_rows: int | None) -> Recording:
    """Every shape that fits must read the whole sheet, and all must find the same hands."""
    recordings: list[Recording] = []
    refusals: list[RefusalError] = []
    for reader in readers:
        try:
            recordings.append(_read(reader, flags, most_rows))
        except RefusalError as refusal:
            if not reader.is_a_guess:
                refusals.append(refusal)
    has_one_shape = sum(not reader.is_a_guess for reader in readers) == 1
    if refusals and has_one_shape:
        raise refusals[0]
    if not refusals and all(each.winners() == recordings[0].winners() for each in recordings):
        return recordings[-1]
    fullest_first = sorted(readers, key=lambda reader: not reader.reads_whole_shoes)
    ideas = [Idea(reader.table.headings_of(reader.columns)) for reader in fullest_first]
    if refusals:
        raise RefusalError(refusals[0].why, refusals[0].line, ideas=ideas)
    raise RefusalError("it can be read in more than one way.", ideas=ideas)


def _read(reader: Reader, flags: Flags, most_rows: int | None) -> Recording:
    """Reads a sheet, and checks that each of its rows was either used or left out for a reason."""
    sheet = reader.table.sheet
    counter = count()
    with closing(sheet.rows()) as rows:
        # The counter moves on once for each row that is taken.
        counted = map(itemgetter(0), zip(islice(rows, most_rows), counter, strict=False))
        recording = reader.read(counted, skip_bad=flags.skip_bad)
        recording.is_partial = next(rows, None) is not None
    if recording.rows_accounted_for != next(counter):
        raise RefusalError(
            "the reader has lost count of its rows. That is a fault in the game: please report it."
        )
    if not recording.hands:
        why = "; ".join(["it has no results", *recording.omissions()])
        raise RefusalError(f"{why}.", has_results=bool(recording.skipped))
    return recording
