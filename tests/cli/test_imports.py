"""A command loads only what it uses."""

import subprocess
import sys

import pytest
from helpers import ROOT, environment

LIST_THE_MODULES = """
import sys
from baccarat_dos.cli import main
status = main(sys.argv[1:])
print(*sys.modules)
sys.exit(status)
"""
SIMULATE = "simulate --hands 100 --player 5"
READERS_OF_OPTIONS = {"files.shoefile", "files.systemfile", "files.systemprogram"}


def loaded_by(command, folder):
    """The game's modules and packages that a new process has imported by the end of that command."""
    result = subprocess.run(
        [sys.executable, "-c", LIST_THE_MODULES, *command.split()],
        cwd=folder,
        env=environment(),
        capture_output=True,
        encoding="utf-8",
        timeout=120,
    )
    assert result.returncode == 0, result.stderr
    names = result.stdout.splitlines()[-1].split()
    return {name.removeprefix("baccarat_dos.") for name in names if name.startswith("baccarat_dos.")}


@pytest.mark.parametrize("more", ["", "--system martingale --json", "--log hands.csv"])
def test_simulate_loads_neither_the_lab_nor_the_game(more, tmp_path):
    loaded = loaded_by(f"{SIMULATE} {more}", tmp_path)
    assert "core.table" in loaded
    assert loaded & {"analysis", "recorded", "textmode", "ui", "frontends", *READERS_OF_OPTIONS} == set()


def test_simulate_loads_the_lab_only_for_a_system_on_a_recording(tmp_path):
    (tmp_path / "results.txt").write_text("B P B B T P\n", encoding="utf-8")
    on_a_recording = "simulate --player 5 --recorded results.txt"
    assert "analysis" not in loaded_by(on_a_recording, tmp_path)
    assert "analysis.luck" in loaded_by(f"{on_a_recording} --system martingale", tmp_path)


def test_an_option_loads_only_its_own_reader(tmp_path):
    (tmp_path / "shoe.txt").write_text("9S 2H KD 3C\n", encoding="utf-8")
    assert loaded_by(f"{SIMULATE} --shoe shoe.txt", tmp_path) & READERS_OF_OPTIONS == {"files.shoefile"}


@pytest.mark.parametrize(
    ("command", "unused"),
    [
        ("compare --sittings 2 --hands 10", {"ui"}),
        ("streaks --hands 100", {"ui.table"}),
        ("scores", {"analysis", "ui.table"}),
    ],
)
def test_other_commands_do_not_load_the_game(command, unused, tmp_path):
    assert loaded_by(command, tmp_path) & {"frontends", *unused, *READERS_OF_OPTIONS} == set()


def test_the_main_module_also_runs_as_a_script_as_it_does_in_the_executable(tmp_path):
    command = [sys.executable, ROOT / "baccarat_dos" / "__main__.py", *SIMULATE.split()]
    done = subprocess.run(command, cwd=tmp_path, env=environment(), capture_output=True, text=True)
    assert (done.stdout.split()[:3], done.stderr) == (["Hands", "dealt", "100"], "")
