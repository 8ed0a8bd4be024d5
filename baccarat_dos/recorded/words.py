"""The words for results, alone in a cell or many to a line."""

import re
from collections.abc import Mapping
from functools import lru_cache
from typing import NamedTuple

from ..core import Side
from . import names
from .cells import tidy

# Every word is spelled in these. A run keeps its length, as in b2.
RESULTS = "bpt"  # in the order of Side
TIE_OR_END = "e"
END_OF_SHOE = "|"
END_OF_FILE = "."

_KNOWN = {
    "b": "b bank banker banco 庄 莊",
    "p": "p player punto 闲 閒 閑",
    "t": "t tie tied ties draw push egalite égalité 和",
    TIE_OR_END: "e",
    END_OF_FILE: "end",
}
# How a bet ended, which does not say who won the hand.
OF_A_BET = {"win", "won", "w", "loss", "lose", "lost", "l"}
_BEFORE_A_RESULT = re.compile(r"^(it is|it's|its|the|winner:?)( an?)? ")
_AFTER_A_RESULT = re.compile(r"[ _-]?(wins?|won)?[!.]*$|[家局赢贏胜勝]")
_A_SIDE = re.compile(r"(banker|player)(?!'?s\b)|\btie(?![a-z])|^[庄莊闲閒閑]", re.IGNORECASE)
_IT_IS_A = re.compile(r"\b[Ii]t(?: is|'s) a ")
_RUNS = re.compile(r"([bpt]([1-9][0-9]?)?)+")
_WORD = r"""[^\s,;/|:.!"'、。\[\]-]+"""
_NOTE = re.compile(r"(?<=[^\W\d]) ?#(?! ?[0-9]).*|https?://\S+| \([^()]* [^()]*\)$", re.DOTALL)
_NAME_AND_COLON = re.compile(r"(?:[^:]|:(?=[0-9])){0,200}:(?![0-9])(?=[^:]*$)\W*")  # not a time's colon
_LINE_NUMBER = re.compile(r"#?[0-9]+(\.0+)?\b(?![-/.:][0-9])\W*")


class SpelledLine(NamedTuple):
    """A line of text as results."""

    label: str  # the number, date or name before them
    letters: str  # the spelling of the words that are known
    strange: list[str]  # the other words

    @property
    def hands(self) -> int:
        """How many results it has, where a run counts as one."""
        return sum(map(self.letters.count, RESULTS + TIE_OR_END))


class Words:
    """Knows the usual words, and those that are `given`, each with its letter."""

    def __init__(self, given: Mapping[str, str]) -> None:
        self.given = given
        self._known = {word: letter for letter, words in _KNOWN.items() for word in words.split()}
        self._loosely_known: dict[str, str] = {}  # so that Banker_6 on a command line is "Banker (6)"
        for word, letter in given.items():
            self._known[tidy(word).lower()] = letter
            if any(map(str.isalpha, word)):
                self._loosely_known[names.key_of(tidy(word))] = letter
        phrases = [_pattern_of(tidy(word)) for word in sorted(given, key=len, reverse=True)]
        self._word = re.compile("|".join([*phrases, _WORD]), re.IGNORECASE)
        self._has_digits = any(map(str.isdigit, given))
        self.spell = lru_cache(1024)(self._spell)
        self.side = lru_cache(1024)(self._side)

    def _spell(self, word: str) -> str | None:
        """Its letters, or None if it is not known. A word such as "wins" has no letters."""
        lower = word.lower()
        if not self.given and not lower.strip(RESULTS):  # as most long words are
            return lower
        if letter := self._known.get(lower) or self._loosely_known.get(names.key_of(lower)):
            return letter
        bare = _AFTER_A_RESULT.sub("", _BEFORE_A_RESULT.sub("", lower))
        bare = re.sub(r"^([0-9])\.0+$", r"\1", bare)
        if not bare or bare in self._known:
            return self._known.get(bare, "")
        marks = [self._known.get(mark, mark if mark.isdigit() else "?") for mark in bare]
        letters = "".join(marks)
        if TIE_OR_END in letters and (word.istitle() or bare == "bet"):
            return None  # plain English, such as Pete
        if _RUNS.fullmatch(letters) or all(mark in self._known for mark in bare):
            return letters
        return None

    def _side(self, cell: str) -> Side | None:
        """The one result that it holds, if that is all that it holds."""
        letters = self.spell(cell)
        return Side(RESULTS.index(letters)) if letters in ("b", "p", "t") else None

    def is_result(self, cell: str) -> bool:
        return self.side(cell) is not None

    def split(self, text: str) -> list[str]:
        return self._word.findall(text)

    def line(self, text: str) -> SpelledLine:
        """Reads a line, less any note at its end."""
        if not self.given and text and not text.strip("BPT "):  # the commonest line of all
            return SpelledLine("", text.replace(" ", "").lower(), [])
        if "#" in text or "://" in text or text.endswith(")"):
            text = _NOTE.sub("", text)
        if self.is_result(text):
            return SpelledLine("", self.spell(text) or "", [])
        label = self._label_of(text)
        found = self.split(without_phrases(text[len(label) :]))
        spelled = list(map(self.spell, found))
        letters = "".join(filter(None, spelled))
        if None not in spelled:
            return SpelledLine(label, letters, [])
        return SpelledLine(label, letters, [word for word in found if self.spell(word) is None])

    def _label_of(self, text: str) -> str:
        if ":" in text and (named := _NAME_AND_COLON.match(text)):
            name = named[0].strip(": ")
            holds_results = len(self.spell(name) or "") > 1 and not any(map(str.isdigit, name))
            return "" if names.is_advice(name) or holds_results else named[0]
        label = ""
        if not self._has_digits and (number := _LINE_NUMBER.match(text)):
            label = number[0]
        for pattern in (names.OCCASION, names.NUMBERED_SHOE, names.OCCASION):
            if found := pattern.match(text, len(label)):
                label += found[0]
        return label

    def may_be_results(self, word: str) -> bool:
        """Whether it is results, perhaps with a slip or with more said of them, as in PBTXB or bankerPair."""
        return bool(self.spell(word) or _A_SIDE.search(word)) or is_mostly_results(word)


def is_mostly_results(word: str) -> bool:
    """True of PBT and PBTXB, and of no word in a title."""
    results = sum(map(word.lower().count, "bpt庄莊闲閒閑和"))
    return results > 0.6 * len(word) if len(word) > 3 else results == 3


def without_phrases(text: str) -> str:
    """The text with "It is a tie" cut down to its last word."""
    return _IT_IS_A.sub("", text)


def _pattern_of(word: str) -> str:
    """Finds a given word in a line, whatever stands between its parts."""
    parts = re.findall(r"[^\W_]+", word)
    if parts[1:] and any(map(str.isalpha, word)):
        return r"[\W_]*".join(map(re.escape, parts)) + r"\)?(?!\w)"
    return re.escape(word) + r"(?!\w)"
