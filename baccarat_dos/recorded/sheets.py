"""Chooses among a file's sheets or lists, and accounts for those that are not played."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace

from . import names
from .flags import Flags, easy_to_type
from .formats.sheet import Sheet
from .names import CARDS, HAND, TOTALS, WINNER
from .reading import readers_of, the_one_reading
from .recording import Recording
from .refusal import Idea, RefusalError
from .shapes.heading import table_of
from .shapes.table import Table
from .words import Words

_A_KEY = "with only the sides' names"


@dataclass
class _Outcome:
    """How one sheet was read, or why it was not."""

    table: Table
    recording: Recording | None = None
    refusal: RefusalError | None = None
    has_whole_hands: bool = False  # its rows have numbers, cards or totals
    set_aside: str = ""  # why it is not one of the file's results, if it is not

    @property
    def sheet(self) -> Sheet:
        return self.table.sheet

    @property
    def size(self) -> int:
        return self.recording.hands if self.recording else len(self.table.body)


def read_sheets(sheets: list[Sheet], flags: Flags, most_rows: int | None = None) -> Recording:
    """The results of the one sheet that has any, or of all with --all-sheets. Raises RefusalError."""
    words = Words(flags.words)
    named, flags = _named_sheets(sheets, flags)
    outcomes = [_outcome(sheet, words, flags, most_rows) for sheet in named or sheets if sheet.sample]
    if not outcomes:
        raise RefusalError("it has no results.")
    for outcome in outcomes:
        if not named:
            outcome.set_aside = _why_set_aside(outcome, outcomes, flags)
    chosen = [outcome for outcome in outcomes if not outcome.set_aside and _has_results(outcome)]
    if not flags.all_sheets:
        chosen = _without_copies(chosen)
    if not chosen:
        raise _none_has_results(outcomes)
    if chosen[1:] and not flags.all_sheets:
        raise _several_have_results(chosen, flags)
    recording = _joined(chosen, is_one_of_several=len(outcomes) > 1 and not flags.all_sheets)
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


def _outcome(sheet: Sheet, words: Words, flags: Flags, most_rows: int | None) -> _Outcome:
    outcome = _Outcome(table_of(sheet, words, flags.columns))
    try:
        readers = readers_of(outcome.table, flags)
        roles = {role for reader in readers for role in reader.columns}
        outcome.has_whole_hands = not roles.isdisjoint((HAND, *CARDS, *TOTALS))
        outcome.recording = the_one_reading(readers, flags, most_rows)
    except RefusalError as refusal:
        refusal.place = sheet.place_of(refusal.line) if refusal.line else ""
        outcome.refusal = refusal
    return outcome


def _has_results(outcome: _Outcome) -> bool:
    return outcome.refusal is None or outcome.refusal.has_results


def _why_set_aside(outcome: _Outcome, outcomes: list[_Outcome], flags: Flags) -> str:
    sheet = outcome.sheet
    if sheet.is_hidden:
        return "that the workbook hides"
    if not _has_results(outcome):
        return ""
    holders = [other for other in outcomes if sheet.is_within(other.sheet) and _has_results(other)]
    is_in_a_hand = any(each.has_whole_hands for each in holders) and not _sounds_like_results(sheet)
    if is_in_a_hand or (holders and flags.columns):
        return "within the hands"
    if flags.columns:
        return ""
    names_a_winner = outcome.table.header and outcome.table.with_role(WINNER)
    if names.is_advice(sheet.name) and not names_a_winner:
        return "of bets or advice"
    return _A_KEY if not names_a_winner and _is_a_key(outcome, outcomes) else ""


def _is_a_key(outcome: _Outcome, outcomes: list[_Outcome]) -> bool:
    """Whether it only lists the three sides, as a menu or a chart's labels do."""
    sheet = outcome.sheet
    if not outcome.recording or outcome.recording.wins != [1, 1, 1]:
        return False
    if any(other.size > 5 for other in outcomes):
        return True
    is_spelled_out = all(len(row.text) > 2 for row in sheet.sample)
    return sheet.is_json and is_spelled_out and not _sounds_like_results(sheet)


def _sounds_like_results(sheet: Sheet) -> bool:
    own_name = sheet.name.rpartition(".")[2].lower()
    sounds_right = not own_name or re.search("result|outcome|winner|hand|shoe|round|coup", own_name)
    return bool(sounds_right) and not names.is_beside_the_hand(own_name)


def _without_copies(chosen: list[_Outcome]) -> list[_Outcome]:
    first = chosen[0].recording if chosen else None
    if not first or any(not each.recording or each.recording.winners() != first.winners() for each in chosen):
        return chosen
    for copy in chosen[1:]:
        copy.set_aside = "with the same hands as another"
    return chosen[:1]


def _ideas_within(outcome: _Outcome, flags: Flags) -> Iterator[Idea]:
    """Ways to read that sheet alone."""
    name = easy_to_type(outcome.sheet.name)
    is_advice = names.is_advice(outcome.sheet.name)
    if flags.columns:
        ideas = [Idea(flags.columns)]
    elif outcome.refusal and outcome.refusal.ideas and not outcome.refusal.line:
        ideas = list(outcome.refusal.ideas)
    elif name:
        yield Idea({WINNER: [name]}, is_advice=is_advice)
        return
    else:
        ideas = [Idea(outcome.table.headings_of({WINNER: [at]})) for at in outcome.table.result_columns[:1]]
    for idea in ideas:
        yield _within(name, idea)._replace(is_advice=idea.is_advice or is_advice)


def _within(sheet_name: str, idea: Idea) -> Idea:
    """The idea with its first column named after its sheet, as in friday.final."""
    role, (first, *others) = next(iter(idea.columns.items()))
    if not sheet_name or first.startswith(f"{sheet_name}."):
        return idea
    return idea._replace(columns={**idea.columns, role: [f"{sheet_name}.{first}", *others]})


def _none_has_results(outcomes: list[_Outcome]) -> RefusalError:
    """The refusal that tells the most, with the ideas of every sheet."""
    set_aside = [outcome for outcome in outcomes if outcome.set_aside and _has_results(outcome)]
    refused = {
        outcome.sheet: outcome.refusal for outcome in outcomes if outcome.refusal and not outcome.set_aside
    }
    worth_trying = [
        outcome for outcome in outcomes if outcome.sheet in refused and refused[outcome.sheet].ideas
    ]
    worth_trying += [outcome for outcome in set_aside if outcome.set_aside != _A_KEY]
    ideas = [idea for outcome in worth_trying for idea in _ideas_within(outcome, Flags())]
    with_strange_words = [sheet for sheet in refused if refused[sheet].strange]
    if set_aside and not with_strange_words:
        where = f"a {_noun(set_aside[0].sheet)} {set_aside[0].set_aside}"
        return RefusalError(f"its only results are in {where}.", ideas=ideas)
    if not refused:
        return RefusalError("it has no results.")
    fullest = max(with_strange_words or refused, key=lambda sheet: len(sheet.sample))
    return replace(_placed(refused[fullest], fullest), ideas=ideas)


def _placed(refusal: RefusalError, sheet: Sheet) -> RefusalError:
    return replace(refusal, place=refusal.place or sheet.name)


def _several_have_results(chosen: list[_Outcome], flags: Flags) -> RefusalError:
    by_size = sorted(chosen, key=lambda outcome: outcome.size, reverse=True)
    are_alike = len({each.recording.how for each in chosen if each.recording}) <= 1
    are_apart = not any(one.sheet.is_within(other.sheet) for one in chosen for other in chosen)
    has_advice = any(names.is_advice(each.sheet.name) for each in chosen)
    are_parts = are_alike and are_apart and not has_advice and not _holds_the_others(by_size[0], chosen)
    ideas = [idea for each in (chosen if are_parts else by_size) for idea in _ideas_within(each, flags)]
    if are_apart:
        ideas.insert(0 if are_parts else 1, Idea(flags.columns, all_sheets=True))
    listed = ", ".join(each.sheet.name or "the outer one" for each in chosen[:5])
    listed += ", ..." if chosen[5:] else ""
    return RefusalError(f"{len(chosen):,} {_noun(chosen[0].sheet)}s have results: {listed}.", ideas=ideas)


def _holds_the_others(largest: _Outcome, chosen: list[_Outcome]) -> bool:
    """Whether one sheet is all the others put together."""
    if not largest.recording:
        return False
    others = [each.recording for each in chosen if each is not largest and each.recording]
    put_together = b"".join(shoe for each in others for shoe in each.winners())
    return put_together == b"".join(largest.recording.winners())


def _joined(chosen: list[_Outcome], *, is_one_of_several: bool) -> Recording:
    joined = Recording("")
    for outcome in chosen:
        if outcome.refusal:
            refusal = _placed(outcome.refusal, outcome.sheet)
            if is_one_of_several:  # so its columns must be named after it
                name = easy_to_type(outcome.sheet.name)
                refusal.ideas = [_within(name, idea) for idea in refusal.ideas]
            raise refusal
        assert outcome.recording
        joined.extend(outcome.recording, outcome.sheet.name if chosen[1:] else "")
        joined.how = outcome.recording.how
    if chosen[1:]:
        joined.how += f", from {len(chosen):,} {_noun(chosen[0].sheet)}s"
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
            recording.leave_out(_noun(sheet), reasons.get(sheet, "that you did not name"), sheet.name)
        elif sheet not in played and any(each.is_within(sheet) for each in played):
            for line in sheet.lines_with_no_list:
                recording.leave_out(sheet.unit, "with no list of hands", sheet.place_of(line))


def _noun(sheet: Sheet) -> str:
    return "list" if sheet.is_json else "sheet"
