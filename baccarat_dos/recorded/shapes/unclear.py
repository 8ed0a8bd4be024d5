"""What to say of a sheet that no shape fits, and which columns or words might be tried."""

import re
from collections import Counter
from collections.abc import Iterable

from ...core import Side
from ...core.odds import ALL_WAYS, WAYS
from .. import cells, names
from ..names import SHOES, WINNER
from ..refusal import UNSAVED_FORMULAS, Idea, RefusalError, unknown_words
from ..words import OF_A_BET, TRANSLATIONS
from . import lines, roles, suspects
from .table import Table

_HANDS_WITH_A_TIE = 30  # nineteen times in twenty
_MOST_KINDS = 4  # of words in a record: three results, and an end mark


def refusal_of(table: Table) -> RefusalError:
    if not table.body:
        return RefusalError("it has no results.", has_results=False)
    if _is_a_history(table):
        why = "most rows repeat the row before, and add one hand. Keep only each shoe's last row."
        return RefusalError(why)
    named = [at for at in table.with_role(WINNER) if at not in table.tally_columns and table.filled(at)]
    holding = sorted({*table.result_columns, *table.shoe_columns}, key=lambda at: _rank(table, at))
    likely = [at for at in holding if not _is_advice(table, at)]
    strange = _strange_words(table, named, likely)
    if named and not likely:  # some of its words may be known
        likely = [at for at in named if any(map(table.words.is_result, table.filled(at)))]
        likely = [at for at in likely if not table.has_wins_and_losses(at)]
    advice = [at for at in holding if _is_advice(table, at)]
    is_a_summary = len(table.body) <= len(Side) and any(map(names.is_a_count, table.names))
    is_one_object = table.sheet.keys and len(table.body) == 1 and not table.shoe_columns
    has_results = (likely and not is_one_object) or (named and strange and not is_a_summary)
    return RefusalError(
        _why(table, list(strange), likely, advice),
        ideas=[*_ideas(table, likely), *(_idea(table, at) for at in advice)],
        strange=strange,
        has_results=bool(has_results),
    )


def _why(table: Table, strange: list[str], likely: list[int], advice: list[int]) -> str:
    if strange and OF_A_BET.issuperset(map(str.lower, strange)):
        return "it says whether bets won, but not which side did."
    if strange:
        return unknown_words(strange)
    if likely:
        return "it is not clear who won."
    if advice:
        return "it seems to hold bets or advice, not results."
    if any(cells.UNSAVED in row.cells for row in table.body):
        return UNSAVED_FORMULAS
    why = "it has no results, such as B, Player or tie."
    return f"{why} {table.listed()}" if table.names else why


def _ideas(table: Table, likely: list[int]) -> list[Idea]:
    """Each of those columns alone, and all of them together: as one winner, or as a shoe each."""
    alone = [_idea(table, at) for at in likely]
    if len(likely) < 2:
        return alone
    if table.take_turns(likely):
        return [_idea(table, *sorted(likely)), *alone]
    each_a_shoe = Idea(table.headings_of({SHOES: sorted(likely)}))
    are_uneven = len({len(table.filled(at)) for at in likely}) > 1 or likely[0] in table.shoe_columns
    are_all = len(likely) == len([at for at in table.places if table.filled(at)])
    if (numbered := table.numbered_columns()) and (are_uneven or len(likely) > 4):
        return [Idea(table.headings_of({role: numbered})) for role in (SHOES, WINNER)]
    return [each_a_shoe, *alone] if are_uneven and are_all else [*alone, each_a_shoe]


def _is_a_history(table: Table) -> bool:
    if table.result_columns and table.names:
        return False
    texts = [table.filled(at) for at in table.shoe_columns] or [[row.text for row in table.body]]
    return all(lines.are_growing([table.words.line(text).letters for text in each]) for each in texts)


def _is_advice(table: Table, at: int) -> bool:
    return names.is_beside_the_hand(table.name_at(at))


def _rank(table: Table, at: int) -> tuple[float, ...]:
    """Sorts the likeliest column first: it speaks of winning, is full, and has about its share of ties."""
    filled = table.filled(at)
    name = table.name_at(at).lower()
    sounds_right = re.search("result|outcome|win|won|final|actual|real", name)
    says_wins = any("win" in cell.lower() for cell in filled)
    is_full = all(len(filled) >= len(table.filled(other)) for other in table.result_columns)
    ties = sum(table.words.side(cell) is Side.TIE for cell in filled) / len(filled)
    return not sounds_right, not says_wins, not is_full, not ties, abs(ties - WAYS[Side.TIE] / ALL_WAYS)


def _idea(table: Table, *winners: int) -> Idea:
    columns = {WINNER: list(winners)}
    if winners[0] not in table.shoe_columns:
        columns = suspects.with_suspects(table, roles.with_places(table, columns))
    sides = list(map(table.words.side, table.filled(winners[0])))
    is_never_a_tie = len(sides) >= _HANDS_WITH_A_TIE and Side.TIE not in sides and table.says_how_bets_ended()
    return Idea(table.headings_of(columns), is_advice=is_never_a_tie or _is_advice(table, winners[0]))


def _strange_words(table: Table, named: list[int], likely: list[int]) -> Counter[str]:
    """The unknown words that could be the results: a column's, or the whole sheet's if it has few."""
    whole_sheet = [word for row in table.body for word in table.words.split(row.text)]
    translated = _unknown_among(table, (word for word in whole_sheet if word.lower() in TRANSLATIONS))
    if named:
        in_the_column = _unknown_among(table, _words_in(table, named[0]))
        return translated if translated.keys() & in_the_column.keys() else in_the_column
    if likely:
        return Counter()
    if 2 * translated.total() >= len(table.body):
        return translated
    for at in table.places:
        found = _unknown_among(table, _words_in(table, at))
        if table.names and found and all(table.words.likely_side(word) is not None for word in found):
            return found
    if table.names:
        return Counter()
    less_labels = [word for row in table.body for word in table.words.line(row.text).strange]
    columns = [_words_in(table, at) for at in reversed(table.places)]
    for found_words in (whole_sheet, less_labels, *columns):
        found = _unknown_among(table, found_words)
        are_strings = all(word.isdigit() or word.isalpha() for word in found)  # of one mark for each hand
        marks = _unknown_among(table, "".join(found.elements()) if are_strings else "")
        for candidate in (found, marks):
            if 0 < len(candidate) <= _MOST_KINDS and candidate.total() > len(candidate):
                return candidate
    return Counter()


def _words_in(table: Table, at: int) -> list[str]:
    """A column's cells, or their words if they are lists."""
    filled = table.filled(at)
    if table.mostly(lambda cell: len(table.words.split(cell)) > 3 or "," in cell, at):
        return [word for cell in filled for word in table.words.split(cell)]
    return filled


def _unknown_among(table: Table, found: Iterable[str]) -> Counter[str]:
    def is_unknown(word: str) -> bool:
        letters = table.words.spell(word)
        return letters is None or bool(re.fullmatch("[bpt][0-9]", letters))  # a win and its total

    return Counter(word for word in found if is_unknown(word) and word != cells.UNSAVED)
