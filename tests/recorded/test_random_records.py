"""Random files, with answers that are known beforehand. `record_trials.py` runs many more."""

from collections import Counter

import pytest
from helpers import run
from random_records import record_for
from record_trials import EDITED, READ, WITH_FLAGS, ending_of, shoes_in

from baccarat_dos.core import InputError
from baccarat_dos.recorded.shapes import shortcut


@pytest.mark.parametrize("first", range(0, 400, 50))
def test_each_gives_its_shoes_or_a_refusal_that_its_writer_can_settle(first, tmp_path):
    endings = {seed: ending_of(seed, tmp_path / "f") for seed in range(first, first + 50)}
    settled = (READ, WITH_FLAGS, EDITED)
    assert {seed: ending for seed, ending in endings.items() if ending not in settled} == {}
    assert Counter(endings.values())[READ] >= 30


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
    play_on = shortcut.OrdinaryRows.play_on
    shortened = []

    def watched(self, above, rows):
        end = play_on(self, above, rows)
        shortened.append(end.last_played.line - above.line)
        return end

    def never(self, above, rows):
        return shortcut.EndOfRun(above, None)

    for seed in range(1000, 1120):
        (path := tmp_path / "f").write_bytes(record_for(seed).content)
        monkeypatch.setattr(shortcut.OrdinaryRows, "play_on", watched)
        with_it = everything_said_of(path)
        monkeypatch.setattr(shortcut.OrdinaryRows, "play_on", never)
        assert with_it == everything_said_of(path), seed
    assert sum(shortened) > 3000
