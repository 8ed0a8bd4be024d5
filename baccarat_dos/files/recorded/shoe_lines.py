"""Files with many results to a line, such as PTTBTBB or 1,P,T,T,B."""

import re
from collections.abc import Iterable

from ...core.messages import shortened
from . import cells
from .recording import Recording, RowError
from .rows import SHOE_NAME, Row

_NUMBER = re.compile(r"#?[0-9]+(\.0+)?\b\W*")
_NOTE = re.compile(r"(?<=[a-z]) ?#(?! ?[0-9]).*")
_WORD = re.compile(r"[^\s,;/|:.\"'-]+")
_END_OF_SHOE, _END_OF_FILE = "e", "end"
_LETTERS = bytes.maketrans(b"bpt", bytes(map(cells.winner, "bpt")))


def _words(row: Row) -> list[str]:
    text = _NOTE.sub("", row.text)
    label = SHOE_NAME.match(text) or _NUMBER.match(text)
    return [
        word for word in _WORD.findall(text[label.end() :] if label else text) if word not in ("win", "wins")
    ]


def _letters(row: Row) -> str:
    """The row as b, p, t, and e for the end of a shoe. The end of the file is a full stop."""
    spelled = []
    for word in _words(row):
        if word == _END_OF_FILE:
            spelled.append(".")
        elif not word.strip("bpte"):
            spelled.append(word)
        elif (side := cells.side_named(word)) is not None:
            spelled.append(side.name[0].lower())
        else:
            stray = word.strip("bpte")[:1] if len(word) > 12 else word
            raise RowError(
                row.line, f'"{shortened(stray)}" is not a result. Write B, P or T, and put # before a note.'
            )
    return "".join(spelled)


def _results_in(row: Row) -> int:
    return sum(
        len(word) if len(word.strip("bpte")) < len(word) / 2 else cells.side_named(word) is not None
        for word in _words(row)
    )


def holds_whole_shoes(sample: list[Row]) -> bool:
    """Whether most rows have several results and no figures, or there are end marks."""
    lines = [
        row for row in sample if not any(character.isdigit() for word in _words(row) for character in word)
    ]
    marked = any(word in (_END_OF_SHOE, _END_OF_FILE) for row in lines for word in _words(row))
    return 2 * len(lines) >= len(sample) and (
        marked or 2 * sum(_results_in(row) > 1 for row in lines) >= len(sample)
    )


def check_header(header: Row, sample: list[Row]) -> None:
    """Refuses results side by side under a header, unless its columns are numbered hands."""
    names = {re.sub(r"[\W\d_]", "", cell) for cell in header.cells[1:] if cell}
    lined_up = len(header.cells) == len(sample[0].cells) and sum(map(bool, header.cells)) > 1
    one_cell = sum(bool(cell) and not cell.isdigit() for cell in sample[0].cells) == 1
    if (
        lined_up
        and not one_cell
        and (len(names) > 1 or not names <= {"", "h", "hand", "coup", "round", "game", "v", "x"})
    ):
        raise RowError(
            header.line, "several columns hold results. Give a shoe a row, or call one column winner."
        )


def read_shoe_lines(recording: Recording, rows: Iterable[Row], sample: list[Row], *, named: bool) -> None:
    """If shoes are `named` by lines of their own, or have end marks, one may run over several lines."""
    marked = any(_END_OF_SHOE in _letters(row) for row in sample if row.whole or len(sample) == 1)
    recording.how = (
        "shoes that each end at E" if marked else "a shoe to each name" if named else "a shoe a line"
    )
    ended, line = False, 0
    for row in rows:
        line = row.line
        if row.names_a_shoe:
            recording.end_shoe(line)
            continue
        try:
            letters = _letters(row)
        except RowError:
            if row.whole or not any(
                word.startswith(_words(row)[-1]) for word in ("banker", "player", "tie", "end")
            ):
                raise
            recording.leave_out(line)
            return
        letters, end_mark, after = letters.partition(".")
        if after or (ended and letters):
            raise RowError(line, "there are results after END.")
        ended |= bool(end_mark)
        for place, piece in enumerate(letters.split(_END_OF_SHOE)):
            if place:
                recording.end_shoe(line)
            recording.winners += piece.encode().translate(_LETTERS)
        if not (marked or named):
            recording.end_shoe(line)
    recording.end_shoe(line)
