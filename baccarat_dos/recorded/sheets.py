"""Chooses among a file's sheets or lists, and accounts for those that are not played."""

from dataclasses import dataclass, replace

from . import details, names
from .flags import Flags
from .formats.sheet import Sheet
from .names import WINNER
from .reading import read_sheet
from .recording import Recording
from .refusal import RefusalError
from .shapes.heading import layout_of
from .shapes.layout import Layout
from .words import Words


@dataclass
class _Outcome:
    """How one sheet was read, or why it was not."""

    layout: Layout
    result: Recording | RefusalError
    set_aside: str = ""  # why it is not one of the file's results, if it is not

    @property
    def sheet(self) -> Sheet:
        return self.layout.sheet

    @property
    def has_results(self) -> bool:
        return isinstance(self.result, Recording) or self.result.has_results


def read_sheets(sheets: list[Sheet], flags: Flags) -> Recording:
    """The results of the one sheet that has any, or of all with --all-sheets. Raises RefusalError."""
    named, flags = _named_sheets(sheets, flags)
    outcomes = [_outcome(sheet, flags) for sheet in named or sheets if sheet.sample]
    if not outcomes:
        raise RefusalError("it has no results.")
    if not named:
        for outcome in outcomes:
            outcome.set_aside = _why_set_aside(outcome, outcomes, flags)
    chosen = [outcome for outcome in outcomes if not outcome.set_aside and outcome.has_results]
    if not chosen:
        raise _none_has_results(outcomes)
    noun = chosen[0].sheet.noun
    if chosen[1:] and not flags.all_sheets:
        raise _with_sheets(f"{len(chosen):,} {noun}s have results.", chosen)
    if not named and not flags.all_sheets and _is_an_unknown_list(chosen[0]):
        raise _with_sheets("no list has a name such as results.", chosen)
    recording = _joined(chosen, has_other_sheets=len(outcomes) > 1)
    _note_the_others(recording, sheets, chosen, outcomes)
    return recording


def _named_sheets(sheets: list[Sheet], flags: Flags) -> tuple[list[Sheet], Flags]:
    """The sheet that --columns names, if it names one, and the flags that are then left."""
    typed = [name for found in flags.columns.values() for name in found]
    named = [sheet for sheet in sheets if sheet.name and sheet.sample]
    if len(typed) == 1 and (key := names.key_of(typed[0])):
        for sheet in named:
            if names.key_of(sheet.name) == key and key not in map(names.key_of, _first_cells(sheet)):
                return [sheet], replace(flags, columns={})
    for sheet in sorted(named, key=lambda sheet: len(sheet.name), reverse=True):
        if any(sheet.less_its_name(name) != name for name in typed):
            return [sheet], flags
    return [], flags


def _first_cells(sheet: Sheet) -> list[str]:
    """Those that may be the names of its columns."""
    if sheet.keys or len(sheet.sample[0].cells) < 2:
        return sheet.keys
    return [cell for cell in sheet.sample[0].cells if not cell.isdigit()]


def _outcome(sheet: Sheet, flags: Flags) -> _Outcome:
    layout = layout_of(sheet, Words(flags.words), flags.columns)
    try:
        return _Outcome(layout, read_sheet(layout, flags))
    except RefusalError as refusal:
        refusal.place = sheet.place_of(refusal.line) if refusal.line else sheet.name
        return _Outcome(layout, refusal)


def _is_an_unknown_list(outcome: _Outcome) -> bool:
    """A JSON list's name is the heading of the bare values in it."""
    sheet = outcome.sheet
    has_bare_values = sheet.is_json and not outcome.layout.names
    return has_bare_values and bool(sheet.name) and not names.heads_results(sheet.name)


def _why_set_aside(outcome: _Outcome, outcomes: list[_Outcome], flags: Flags) -> str:
    sheet = outcome.sheet
    if sheet.is_hidden:
        return "marked as hidden"
    if not outcome.has_results:
        return ""
    names_a_winner = outcome.layout.with_role(WINNER)
    is_in_a_hand = any(
        sheet.is_within(each.sheet) and isinstance(each.result, Recording) for each in outcomes
    )
    if is_in_a_hand and (flags.columns or not (names_a_winner or names.heads_results(sheet.name))):
        return "within the hands"
    is_a_log_of_hands = flags.columns or (names_a_winner and not sheet.is_json)
    return "of bets or advice" if names.is_advice(sheet.name) and not is_a_log_of_hands else ""


def _none_has_results(outcomes: list[_Outcome]) -> RefusalError:
    """The refusal of the fullest sheet, with the columns of them all."""
    if set_aside := [outcome for outcome in outcomes if outcome.has_results]:
        why = f"its only results are in a {set_aside[0].sheet.noun} {set_aside[0].set_aside}."
        return _with_sheets(why, set_aside)
    fullest = max(outcomes, key=lambda outcome: len(outcome.layout.body)).result
    assert isinstance(fullest, RefusalError)
    layouts = [outcome.layout for outcome in outcomes]
    fullest.details = details.of_a_refusal(fullest, layouts, has_other_sheets=len(outcomes) > 1)
    return fullest


def _with_sheets(why: str, outcomes: list[_Outcome]) -> RefusalError:
    return RefusalError(why, details=details.of_sheets([outcome.layout for outcome in outcomes]))


def _joined(chosen: list[_Outcome], *, has_other_sheets: bool) -> Recording:
    joined = Recording("")
    for outcome in chosen:
        result = outcome.result
        if isinstance(result, RefusalError):
            result.details = details.of_a_refusal(result, [outcome.layout], has_other_sheets=has_other_sheets)
            raise result
        joined.extend(result, outcome.sheet.name if chosen[1:] else "")
        joined.how = result.how
    if chosen[1:]:
        joined.how += f", from {len(chosen):,} {chosen[0].sheet.noun}s"
    elif chosen[0].sheet.name:
        joined.how += f", from {chosen[0].sheet.name}"
    return joined


def _note_the_others(
    recording: Recording, sheets: list[Sheet], chosen: list[_Outcome], outcomes: list[_Outcome]
) -> None:
    """Notes each sheet that is not played, unless it is part of one that is, or only holds one."""
    played = [outcome.sheet for outcome in chosen]
    reasons = {outcome.sheet: outcome.set_aside or "with no results" for outcome in outcomes}
    for sheet in sheets:
        is_related = any(sheet.is_within(each) or each.is_within(sheet) for each in played)
        if sheet.sample and sheet not in played and not is_related:
            recording.leave_out(sheet.noun, reasons.get(sheet, "that you did not name"), sheet.name)
        elif sheet not in played and any(each.is_within(sheet) for each in played):
            for line in sheet.lines_with_no_list:
                recording.leave_out(sheet.unit, "with no list of hands", sheet.place_of(line))
