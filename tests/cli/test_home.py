"""The settings file."""

import pytest

from baccarat_dos.cli.home import SettingsFile
from baccarat_dos.textmode.monitors import MONITORS
from baccarat_dos.ui.settings import Pace, Settings


def test_version_1_opens(tmp_path):
    (tmp_path / "s").write_text(
        '{"version": 1, "monitor": "amber", "tube": true, "sound": false, "pace": "brisk"}'
    )
    assert SettingsFile(tmp_path / "s").stored == Settings(
        MONITORS["amber"], tube=True, sound=False, pace=Pace.BRISK
    )


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("{", "damaged"),
        ('{"version": 1, "monitor": ["vga"]}', "damaged"),
        ('{"version": 1, "tube": "yes"}', "damaged"),
        ('{"version": 2}', "from a newer version"),
    ],
)
def test_a_file_that_cannot_be_read_gives_a_note_and_the_defaults_and_is_kept(
    content, cause, tmp_path, capsys
):
    (tmp_path / "s").write_text(content)
    file = SettingsFile(tmp_path / "s")
    assert (file.stored, file.keeper(Settings())) == (Settings(), None)
    assert capsys.readouterr().err.startswith(
        f"baccarat-dos: The settings file is {cause}, so these are the defaults."
    )
