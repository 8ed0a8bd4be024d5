"""A title: a row above the results that is prose, and could not be results with a slip in them."""

import re
from collections import Counter

from .. import names
from ..cells import UNSAVED, card, form_of, is_figure, is_nothing, number
from ..formats.sheet import Row
from ..words import TRANSLATIONS, Words

_SAID_OF_A_WIN = {"natural", "pair", "super", "six", "dragon", "panda", "bonus", "wins", "win", "won"}
_LONGEST = 1000  # characters that are looked at
_MOST_KINDS = 4  # of words in a record: three results, and an end mark


def is_mostly_results(word: str) -> bool:
    """True of PBT and PBTXB, and of no word in a title."""
    results = sum(map(word.lower().count, "bpt庄莊闲閒閑和"))
    return results > 0.6 * len(word) if len(word) > 3 else results == 3


def _is_numbered(hands: list[Row], at: int) -> bool:
    """Whether a column starts with a number and never has a mere word, as one of notes or cards may."""
    return bool(re.search("[0-9]", hands[0].cell(at))) and not any(each.cell(at).isalpha() for each in hands)


class UpperRow:
    """One of a sheet's first rows, beside some of those `below` it."""

    def __init__(self, row: Row, below: list[Row], words: Words, *, is_split_at_spaces: bool) -> None:
        self._row = row
        self._is_split_at_spaces = is_split_at_spaces
        self._below = below
        self._words = words
        self._line = words.line(row.text[:_LONGEST])
        self._found = words.split(row.text[:_LONGEST])
        self._results = [word for word in self._found if words.spell(word)]

    def is_a_title(self) -> bool:
        """The surest signs come first."""
        if self._starts_with_a_columns_name() or self._heads_a_column_for_each_side():
            return True
        if self.is_like_the_hands():
            return False
        if self._is_a_key() or self._numbers_the_columns() or self._is_a_label_and_a_result():
            return True
        if self._is_results() or self._could_be_results_in_other_words() or self._is_cards():
            return False
        if self._line.hands >= max(2, len(self._found) / 2):  # as in "Banker or Player log"
            return self._names_each_side_once(self._results) and self._has_prose(self._found)
        is_a_phrase = len(self._found) > 1 and not self._results and all(map(str.isalpha, self._found))
        return is_a_phrase or self._has_prose(self._found)

    def may_have_results(self) -> bool:
        """False of a row that could be passed over even if it is no sure title, given a header below it."""
        if sum(map(is_figure, self._row.cells)) > 1 or self._could_be_results_in_other_words():
            return True
        is_a_phrase = len(self._row.filled) == 1 and len(self._found) > 2 and self._line.hands == 1
        return not is_a_phrase and bool(self._results or any(map(is_mostly_results, self._found)))

    # Signs of a title

    def _starts_with_a_columns_name(self) -> bool:
        cells = self._row.cells
        if all(map(names.NUMBERED_SHOE.fullmatch, self._row.filled)):
            return True
        if len(self._row.filled) < 2 or not self._line.strange or any(map(is_figure, cells)):
            return False
        return any(names.has_role(cells[0], role) for role in (names.WINNER, names.SHOE, names.HAND))

    def _heads_a_column_for_each_side(self) -> bool:
        """Banker, Player and so on, over rows that each mark one of them."""
        sides = list(filter(self._words.is_result, self._row.cells))
        if len(sides) < 2 or not self._names_each_side_once(sides):
            return False
        places = list(map(self._row.cells.index, sides))
        marked = [[at for at in places if row.cell(at)] for row in self._below]
        return all(len(each) <= 1 for each in marked) and any(each and each != places[:1] for each in marked)

    def _is_a_key(self) -> bool:
        """It says "B = Banker", or names sides in words that the results never use, as "Punto Banco" does."""
        if "=" in self._row.text.replace(UNSAVED, ""):
            return True
        if not self._results or not self._below or not self._names_each_side_once(self._results):
            return False
        words = self._words
        if len(self._results) == 1 and words.line(self._below[0].text).hands < 3:
            return False  # it could be the first of a hand a row
        own = [word.lower() for word in self._results]
        used = {word.lower() for row in self._below for word in words.split(row.text) if words.spell(word)}
        are_letters = all(len(word) == len(words.spell(word) or "") for word in used)
        return bool(used) and used.isdisjoint(own) and (are_letters or own == ["punto", "banco"])

    def _numbers_the_columns(self) -> bool:
        """0, 1, 2 and so on, above results."""
        numbers = list(map(number, self._row.filled))
        is_counting = numbers in (list(range(len(numbers))), list(range(1, len(numbers) + 1)))
        is_above_results = any(self._words.is_result(cell) for row in self._below[:1] for cell in row.cells)
        return is_counting and is_above_results and not self._results

    def _is_a_label_and_a_result(self) -> bool:
        """Such as "Table: B" or "Friday Player", above rows that are not made so."""
        label = self._line.label
        if self._line.hands != 1 or not any(map(str.isalpha, label)) or names.NUMBERED_SHOE.match(label):
            return False
        if len(self._row.filled) > 1 and not self._is_split_at_spaces:
            return False
        below = [self._words.line(row.text[:_LONGEST]) for row in self._below]
        return bool(below) and not any(
            line.hands == 1 and any(map(str.isalpha, line.label)) for line in below
        )

    def _names_each_side_once(self, results: list[str]) -> bool:
        """In words, and not in letters."""
        sides = list(map(self._words.side, results))
        return all(len(word) > 2 for word in results) and None not in sides and len(set(sides)) == len(sides)

    def _has_prose(self, found: list[str]) -> bool:
        """Whether there is a real word: no result, card, or slip of the finger."""
        for word in re.findall(r"[^\W\d_]+", " ".join(found)):
            is_long_enough = len(word.encode()) > 2  # as one Chinese character is
            is_known = (
                self._words.spell(word) is not None or word.lower() in _SAID_OF_A_WIN or is_nothing(word)
            )
            if is_long_enough and not is_known and self._words.likely_side(word) is None:
                return True
        return False

    # Signs of results

    def is_like_the_hands(self) -> bool:
        """Whether it has a result where the rows below have their one or two, or is numbered as they are."""
        row = self._row
        places = [self._places_of_results(each) for each in self._below]
        if len(row.cells) < 2 or not places:
            return False
        usual, times = Counter(places).most_common(1)[0]
        if len(usual) not in (1, 2) or 2 * times < len(places):
            return False
        hands = [each for each, found in zip(self._below, places, strict=True) if found == usual]
        model = hands[0]
        numbered = [at for at in range(usual[0]) if _is_numbered(hands, at)]
        has_a_result = any(self._is_nearly_a_result(row.cell(at)) for at in usual)
        if self._is_split_at_spaces and row.width != model.width:  # a title's words make cells too
            return False
        if not numbered:
            return has_a_result
        if any(row.cell(at).isalpha() for at in numbered) or self._numbers_the_columns():
            return False
        figures = [at for at, cell in enumerate(model.cells) if at in numbered or is_figure(cell)]
        has_its_figures = all(form_of(row.cell(at)) == form_of(model.cell(at)) for at in figures)
        return has_a_result or (
            has_its_figures and len(row.cells) > usual[0] and not self._is_split_at_spaces
        )

    def _places_of_results(self, row: Row) -> tuple[int, ...]:
        return tuple(at for at, cell in enumerate(row.cells) if self._words.is_result(cell))

    def _is_nearly_a_result(self, cell: str) -> bool:
        """True of Banker, Bnaker and "Banker natural", but not of "Banker streaks"."""
        if self._words.is_result(cell):
            return True
        return self._words.likely_side(cell) is not None and not self._has_prose(self._words.split(cell))

    def _is_results(self) -> bool:
        has_only_results = self._line.hands and not self._line.strange
        has_cells_of_them = not self._is_split_at_spaces and len(self._places_of_results(self._row)) > 1
        if has_only_results or has_cells_of_them or any(map(is_mostly_results, self._found)):
            return True
        return any(map(self._is_a_shoe, self._row.filled))

    def _is_a_shoe(self, cell: str) -> bool:
        """It has only results, and one of them twice, which a title such as "Banker Player Tie" has not."""
        line = self._words.line(cell[:_LONGEST])
        return not line.strange and line.hands > len(set(line.letters))

    def _could_be_results_in_other_words(self) -> bool:
        """It has a few words or characters over and over, or those of another language's results."""
        text = self._row.text
        repeats_a_word = len(self._found) > 3 and max(Counter(self._found).values()) > 2
        has_few_characters = not text.isascii() and len(set(text)) <= min(7, len(text) / 2)
        is_translated = 2 * sum(word.lower() in TRANSLATIONS for word in self._found) > len(self._found)
        is_translated |= not self._is_split_at_spaces and any(
            cell.lower() in TRANSLATIONS for cell in self._row.cells
        )
        return repeats_a_word or has_few_characters or is_translated or self._has_only_the_words_below()

    def _has_only_the_words_below(self) -> bool:
        """Where the rows below are all in a few unknown words."""
        lines = [self._words.line(row.text[:_LONGEST]) for row in self._below if not row.looks_like_a_remark]
        used = {word.lower() for line in lines for word in line.strange if not is_figure(word)}
        own = {word.lower() for word in self._found if not is_figure(word)}
        return not any(line.hands for line in lines) and len(used) <= _MOST_KINDS and own <= used

    def _is_cards(self) -> bool:
        return all(card(word) is not None or is_nothing(word) for word in self._found)
