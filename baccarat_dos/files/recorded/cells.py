"""What one cell may hold. Each reader raises ValueError for anything else."""

import re
from collections.abc import Callable, Iterable, Mapping
from functools import lru_cache

from ...core import Card, Side
from ...core.cards import RANKS
from ...core.messages import shortened
from .rows import tidy

_WORDS = {"b": "b bank banker banco 庄 莊", "p": "p player punto 闲 閒 閑", "e": "e", ".": "end"}
_WORDS["t"] = "t tie tied draw push egalite égalité 和"
_WINS = re.compile(r"[ _-]?(wins?|won)$|[家局赢贏胜勝]")
_NOTE = re.compile(r"(?<=[^\W\d]) ?#(?! ?[0-9]).*|https?://\S+")
_SHOE_NAME = re.compile(
    r"(?i)(?:[^:]|:(?=[0-9])){0,200}:(?![0-9])(?=[^:]*$)\W*"  # whatever comes before a line's one colon
    r"|\W{0,9}(shoe\W*(number|num|no|id)?\W*[0-9]+|[0-9]{1,4}([-/.])[0-9]{1,2}\3[0-9]{1,4}"
    r"|(mon|tues|wednes|thurs|fri|satur|sun)day)\b( [0-9]{1,2}(:[0-9]{2})+)?\W*"
)
ADVICE = re.compile(r"(?i)bet(?!w)|wager|pick|pred|guess|advi[cs]|suggest|recomm|forecast|signal|[预預注]")
NOTHING = {"", "x", "na", "n/a", "#n/a", "nan", "none", "null", "-", "--", "-1"}
ERROR = re.compile(r"(?i)#[a-z/0]+[!?]|#n/a|err:[0-9]+|(grand |sub)?totals?:?")
_VALUES = {rank.lower(): Card(rank, "S").value for rank in RANKS} | {"1": 1}


class Words:
    """Spells results as b, p and t, a shoe's end as |, the file's as a full stop, and the unknown as ?."""

    def __init__(self, given: Mapping[str, str]) -> None:
        self._known = {word: letter for letter, words in _WORDS.items() for word in words.split()}
        self._known |= {tidy(word).lower(): letter for word, letter in given.items()}
        phrases = (rf"{re.escape(tidy(word))}(?!\w)|" for word in sorted(given, key=len, reverse=True))
        self._word = re.compile("".join(phrases) + r"""[^\s,;/|:."'、。-]+""", re.IGNORECASE)
        self._number = re.compile("" if any(map(str.isdigit, given)) else r"(#?[0-9]+(\.0+)?\b\W*)?")
        self.spell = lru_cache(1024)(self._spell)

    def _spell(self, word: str) -> str:
        word = word.lower() if word.lower() in self._known else _WINS.sub("", word.lower())
        letters = self._known.get(word) or "".join(self._known.get(mark, mark) for mark in word)
        are_runs = re.fullmatch(r"([bpt]([1-9][0-9]?)?)+", letters) or word in self._known
        return letters if are_runs else "".join(self._known.get(mark, "?") for mark in word)

    def winner(self, cell: str) -> Side:
        if (letter := self.spell(cell)) not in ("b", "p", "t"):
            raise ValueError("a winner, such as B, Player or tie")
        return Side("bpt".index(letter))

    def of(self, line: str) -> list[str]:
        """A line's words, less any number or name before them and any note after."""
        line = _NOTE.sub("", line)
        label = found[0] if (found := _SHOE_NAME.match(line) or self._number.match(line)) else ""
        if ADVICE.search(label) or re.search(r"[bpt]{3}|^[bpt]{2}$", self.spell(label.strip(": "))):
            label = ""
        return list(filter(self.spell, self._word.findall(line, len(label))))

    def names_a_shoe(self, line: str) -> bool:
        is_short = line.count(" ") < 3 or ":" not in line  # a longer one may be a hand and a note
        return bool(_SHOE_NAME.fullmatch(line)) and is_short and not self.of(line)

    def fill_shoes(self, lines: list[str]) -> bool:
        """Whether most lines have several results, and no figures."""
        full = 0
        for found in ([(word, self.spell(word)) for word in self.of(line)[:100]] for line in lines):
            results = "".join(letters for _, letters in found if 2 * letters.count("?") < len(letters))
            has_figures = any("?" in letters and re.search("[0-9]", word) for word, letters in found)
            full += len(re.findall("[bpte]", results)) > 1 and not has_figures
        return 2 * full >= len(lines) > 0

    def unknown(self, words: Iterable[str]) -> str:
        marks = (word.strip("bptBPT")[:1] if re.search("(?i)[bpt]{6}", word) else word for word in words)
        strange = dict.fromkeys(f'"{shortened(word)}"' for word in marks if not holds(self.winner, word))
        flag = "--words banker=WORD,player=WORD,tie=WORD"
        flag += (
            "" if "".join(strange).isascii() else " (or if they look garbled, --encoding, as in gbk or big5)"
        )
        return f"these words are not known: {', '.join(list(strange)[:6])}. If they are results, give {flag}"


def holds(read: Callable[..., object], *what: object) -> bool:
    try:
        read(*what)
    except (ValueError, IndexError):
        return False
    return True


@lru_cache(1024)
def card(cell: str) -> int | None:
    """Its value, or None where a side drew no card."""
    if match := re.fullmatch(r"(1[0-3]|[0-9atjqk])(?:\.0+|[shdc♠♥♦♣♤♡♢♧])?", cell.lower()):
        return _VALUES.get(match[1], 0)
    if cell.lower() not in NOTHING:
        raise ValueError("a card, such as KS, 10 or 0")
    return None


def cards(cell: str) -> list[int | None]:
    return list(map(card, re.findall(r"[^\s,;/|+\[\]()'\"-]+", cell)))


@lru_cache(64)
def total(cell: str) -> int:
    if not re.fullmatch(r"0?[0-9](\.0+)?", cell):
        raise ValueError("a total from 0 to 9")
    return int(float(cell))


@lru_cache(1024)
def number(cell: str) -> int | None:
    match = re.fullmatch(r"([0-9]{1,18})(\.0+)?", cell.replace(",", ""))
    return int(match[1]) if match else None


def step(old: str, new: str) -> int | None:
    """1 if the time or number `new` is surely the later, -1 if surely the earlier, and 0 if the same."""
    # Across noon or a month with a name, the figures say nothing. Other slips are outvoted.
    steps: set[int | None] = set() if re.sub(r"[\d\W]", "", old) == re.sub(r"[\d\W]", "", new) else {None}
    old, new = (new, old) if "ago" in new else (old, new)
    for order in (r"\3 \1 \2", r"\3 \2 \1"):  # the month may come first, or the day
        dated = (re.sub(r"\b(\d\d?)[-/.](\d\d?)[-/.](\d+)", order, cell) for cell in (old, new))
        first, second = (list(map(float, re.findall(r"\d+(?:\.\d+)?", cell))) for cell in dated)
        steps.add((second > first) - (second < first) if len(first) == len(second) else None)
    return steps.pop() if len(steps) == 1 else None
