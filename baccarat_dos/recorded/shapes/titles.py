"""A title: a row of prose, which holds no results and could not be results with a slip in them."""

import re
from collections import Counter
from itertools import islice

from .. import names
from ..cells import card, form_of, is_figure, is_nothing, number
from ..formats.sheet import Row, Sheet
from ..words import Words, is_mostly_results
from .layout import Layout, names_a_shoe

_SAID_OF_A_WIN = {"natural", "pair", "super", "six", "dragon", "panda", "bonus", "wins", "win", "won"}
_ROWS_COMPARED = 30
_LONGEST = 1000  # characters that are looked at


def words_of(row: Row, words: Words) -> list[str]:
    return words.split(row.text[:_LONGEST])


def holds_results(row: Row, words: Words) -> bool:
    return any(map(words.may_be_results, words_of(row, words)))


def prose_in(row: Row, words: Words) -> list[str]:
    """Its real words: not results, cards, or what may be said of a win."""
    found = re.findall(r"[^\W\d_]+", row.text[:_LONGEST])
    found = [word for word in found if len(word.encode()) > 2]  # as one Chinese character is
    found = [word.lower() for word in found if not words.spell(word)]
    return [word for word in found if word not in _SAID_OF_A_WIN and not is_nothing(word)]


def rows_below(row: Row, sheet: Sheet) -> list[Row]:
    """The few with which a title is compared."""
    return list(islice((each for each in sheet.sample if each.line > row.line), _ROWS_COMPARED))


def is_in_doubt(row: Row, layout: Layout) -> bool:
    """Of a row in the heading: whether it could as well be a hand."""
    is_plain = row.looks_like_a_remark or _is_a_title(row, rows_below(row, layout.sheet), layout.words)
    return not is_plain


def _is_a_title(row: Row, below: list[Row], words: Words) -> bool:
    """A header counts as one, and so does a shoe's name."""
    if names_a_shoe(row, words):
        return True
    if _is_only_results(row, words) or any(map(is_mostly_results, row.cells)):
        return False
    if _starts_with_a_columns_name(row, words) or _numbers_the_columns(row, below, words):
        return True
    if holds_results(row, words) or _could_be_hands(row, below, words):
        return False
    short_words = [word for word in re.findall(r"[^\W\d_]{2,}", row.text) if card(word) is None]
    return bool(prose_in(row, words)) or len(short_words) > 1


def may_be_a_title(row: Row, below: list[Row], words: Words) -> bool:
    """It may mention the sides, as "Banker and Player at Reno" does. Only a header below settles that."""
    if _is_a_title(row, below, words):
        return True
    if _is_only_results(row, words):
        return False
    results = list(filter(words.may_be_results, words_of(row, words)))
    is_a_mention = len(set(results)) == len(results) <= len(prose_in(row, words))
    has_shoes = any(len(words.spell(word) or "") > 1 or is_mostly_results(word) for word in results)
    has_cards = sum(is_figure(cell) or card(cell) is not None for cell in row.cells) > 1
    has_cards &= not prose_in(row, words)
    return is_a_mention and not (has_shoes or has_cards or _could_be_hands(row, below, words))


def _is_only_results(row: Row, words: Words) -> bool:
    line = words.line(row.text)
    return line.hands > 0 and not line.strange


def is_like_the_hands(row: Row, below: list[Row], words: Words) -> bool:
    """Whether it has a result or a number in the same cell as the first row below it that has results."""
    model = next((each for each in below if any(map(words.is_result, each.cells))), None)
    if not model or row.width < 2:
        return False
    for cell, other in zip(row.cells, model.cells, strict=False):
        are_results = words.is_result(cell) and words.is_result(other)
        are_numbers = "0" in form_of(cell) and form_of(cell) == form_of(other)
        if are_results or (are_numbers and row.width == model.width):
            return True
    return False


def _could_be_hands(row: Row, below: list[Row], words: Words) -> bool:
    """It is like the hands, or it is in a few words that recur, as results in another language would be."""
    found = [word for word in words_of(row, words) if not is_figure(word)]
    others = [each for each in below if row.width == 1 or not each.repeats(row)]
    times_below = Counter(word for each in others for word in words_of(each, words))
    recur_below = bool(found) and all(times_below[word] > 1 for word in found)
    repeats_a_word = max(Counter(found).values(), default=0) > 2
    has_few_characters = not row.text.isascii() and len(set(row.text)) <= min(7, len(row.text) / 2)
    return recur_below or repeats_a_word or has_few_characters or is_like_the_hands(row, below, words)


def _starts_with_a_columns_name(row: Row, words: Words) -> bool:
    if all(map(names.NUMBERED_SHOE.fullmatch, row.filled)):
        return True
    sides = [side for side in map(words.side, row.cells) if side is not None]
    if len(row.filled) < 2 or len(set(sides)) < len(sides) or any(map(is_figure, row.cells)):
        return False
    return any(names.has_role(row.cells[0], role) for role in (names.WINNER, names.SHOE, names.HAND))


def _numbers_the_columns(row: Row, below: list[Row], words: Words) -> bool:
    """0, 1, 2 and so on, above results. The first column may have a name."""
    numbers = list(map(number, row.filled))
    if numbers[0] is None and names.is_known(row.filled[0]):
        del numbers[0]
    is_counting = numbers in (list(range(len(numbers))), list(range(1, len(numbers) + 1)))
    is_above_results = any(words.is_result(cell) for each in below[:1] for cell in each.cells)
    return bool(numbers) and is_counting and is_above_results
