"""Random files, with answers that are known beforehand. `record_trials.py` runs many more."""

from collections import Counter

import pytest
from helpers import run
from random_records import record_for
from record_trials import READ, SETTLED, ending_of, shoes_in

from baccarat_dos.core import InputError
from baccarat_dos.recorded.shapes import shortcut, tally_finder


@pytest.mark.parametrize("first", range(0, 400, 50))
def test_each_gives_its_shoes_or_a_refusal_whose_first_offer_does(first, tmp_path):
    endings = {seed: ending_of(record_for(seed), tmp_path / "f") for seed in range(first, first + 50)}
    assert {seed: ending for seed, ending in endings.items() if ending not in (READ, SETTLED)} == {}
    assert Counter(endings.values())[READ] >= 35


@pytest.mark.parametrize(
    ("seed", "ending"),
    [
        pytest.param(15224, SETTLED, id="tallies in unknown words, under an oddly named shoe column"),
        pytest.param(16056, READ, id="amounts that could be the lengths of runs"),
        pytest.param(19807, READ, id="a title with a word for each column, one of them winner"),
        pytest.param(70300, SETTLED, id="tallies in unknown words, which seem to scatter the shoes"),
        pytest.param(34932, SETTLED, id="an oddly named shoe column, and a new key far down"),
        pytest.param(85621, SETTLED, id="an oddly named hand column, and a new key far down"),
        pytest.param(81968, READ, id="a quoted tally with commas, under results with spaces"),
        pytest.param(35217, SETTLED, id="a renamed winner beside totals, in a file that is cut short"),
        pytest.param(91260, SETTLED, id="a winner's key that has each side once, before a number"),
        pytest.param(45389, READ, id="a title with a word for each result and the end mark"),
        pytest.param(65781, READ, id="two titles with as many words"),
        pytest.param(66725, SETTLED, id="a note that names a side, where the winner's key changes"),
    ],
)
def test_rare_coincidences(seed, ending, tmp_path):
    assert ending_of(record_for(seed), tmp_path / "f") == ending


@pytest.mark.parametrize("seed", range(20))
def test_the_command_says_what_the_reader_does(seed, tmp_path):
    (tmp_path / "f").write_bytes(record_for(seed).content)
    said = run("streaks", "--recorded", tmp_path / "f", "--engine=plain").stderr
    assert said.endswith(f"{everything_said_of(tmp_path / 'f')[-1]}\n")


def everything_said_of(path):
    try:
        shoes, said = shoes_in(path)
    except InputError as refusal:
        return str(refusal).splitlines()
    return [shoes, *said]


def test_the_shortcut_for_ordinary_rows_changes_nothing(tmp_path, monkeypatch):
    monkeypatch.setattr(tally_finder, "ROWS_LEARNED", 3)  # so that short files reach it
    play_on = shortcut.OrdinaryRows.play_on
    shortened = []

    def watched(self, above, rows):
        end = play_on(self, above, rows)
        shortened.append(end.last_played.line - above.line)
        return end

    def never(self, above, rows):
        return shortcut.End(above, None)

    for seed in range(1000, 1120):
        (path := tmp_path / "f").write_bytes(record_for(seed).content)
        monkeypatch.setattr(shortcut.OrdinaryRows, "play_on", watched)
        with_it = everything_said_of(path)
        monkeypatch.setattr(shortcut.OrdinaryRows, "play_on", never)
        assert with_it == everything_said_of(path), seed
    assert sum(shortened) > 3000
