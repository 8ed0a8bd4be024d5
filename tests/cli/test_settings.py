"""The settings that the window remembers."""

import json
import shutil

import pytest
from helpers import ROOT
from unattended import run_unattended

from baccarat_dos.cli.user_folders import settings_path


@pytest.fixture
def stored():
    settings_path().parent.mkdir(parents=True)
    return settings_path()


def words(done):
    return " ".join(done.stdout.split())


def test_those_that_1_1_0_saved_are_used_but_not_by_a_kiosk_or_a_terminal(stored):
    shutil.copy(ROOT / "tests" / "released" / "1.1.0" / "settings.json", stored)
    expected = ["MDA, amber", "Sound off", "Pace brisk"]
    for command, keys, used in (([], "/", expected), (["--kiosk"], "x/", []), (["terminal"], "/", [])):
        shown = words(run_unattended(*command, keys=keys))
        assert [each for each in expected if each in shown] == used


@pytest.mark.parametrize(
    ("saved", "shown"), [(None, "on"), ('{"version": 1}', "on"), ('{"version": 1, "tube": false}', "off")]
)
def test_the_tube_is_on_unless_it_was_saved_as_off(stored, saved, shown):
    if saved:
        stored.write_text(saved)
    assert f"Tube effect {shown}" in words(run_unattended(keys="/"))


def test_a_change_is_saved_and_a_flag_is_not():
    run_unattended("--monitor=amber", "--mute", keys="<F3>")
    assert json.loads(settings_path().read_text()) == {
        "version": 1,
        "monitor": "cga",
        "tube": False,
        "sound": True,
        "pace": "normal",
        "hints": True,
    }


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("{", "damaged"),
        ('{"version": 0}', "damaged"),
        ('{"version": 1, "monitor": ["vga"]}', "damaged"),
        ('{"version": 1, "tube": "yes"}', "damaged"),
        ('{"version": 1, "sound": 0}', "damaged"),
        ('{"version": 2}', "from a newer version"),
        ("\1 and more", "unreadable"),
    ],
)
def test_a_file_that_cannot_be_read_gives_a_note_and_the_defaults_and_is_kept(content, cause, stored):
    stored.write_text(content)
    done, note = run_unattended(keys="<Wait 4>"), f"The settings file is {cause}, so these are the defaults."
    assert done.stdout.splitlines()[24].startswith(f" {note}")
    assert done.stderr == f"baccarat-dos: {note} Fix or delete {stored} to have settings remembered again.\n"
    assert "Monitor EGA" in words(run_unattended(keys="/M"))
    assert stored.read_text() == content


def test_where_they_cannot_be_saved_it_says_so_and_plays_on():
    settings_path().parent.parent.mkdir(parents=True, exist_ok=True)
    settings_path().parent.write_text("a file in the folder's place")
    done = run_unattended(keys="<F3> B5<Enter><Enter>")
    assert done.stderr.startswith(f"baccarat-dos: Cannot save the settings in {settings_path()}: ")
    assert (done.returncode, "Hands dealt 1 " in words(done)) == (0, True)


def test_they_are_saved_to_be_read_in_new_folders_or_old(home, monkeypatch):
    monkeypatch.setenv("XDG_CONFIG_HOME", str(home / "new" / "config"))
    done = run_unattended(keys="<F3><F9>")
    assert (done.stderr, settings_path().read_text().splitlines()[:5]) == (
        "",
        ["{", '  "version": 1,', '  "monitor": "cga",', '  "tube": false,', '  "sound": false,'],
    )
