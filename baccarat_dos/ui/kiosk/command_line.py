"""Takes a line apart as DOS does."""

import re
from typing import NamedTuple

DEVICES = ("CON", "NUL", "PRN")  # no printer is attached, so the last two are alike

_SEPARATORS = r"\s,;="
_REDIRECTION = re.compile(rf">>?[{_SEPARATORS}]*(?P<target>[^{_SEPARATORS}>|]*)")
_PLACE = r"(?:(?P<drive>[A-Z]):)?(?:\.?\\)*"  # a drive, then this directory or the root, which are the same
_COMMAND = re.compile(
    rf"[{_SEPARATORS}]*{_PLACE}"
    rf"(?P<name>[^{_SEPARATORS}/\\.|]*)(?P<extension>\.[^{_SEPARATORS}/|]*)?"
    r"(?P<rest>.*)",
    re.IGNORECASE,
)
_TAKE_A_POINT = ("CD", "CHDIR", "DIR", "ECHO")  # as in CD.. and ECHO., where it begins what follows
_SWITCH = re.compile(r"/(\w*)")


class FileName(NamedTuple):
    """`drive` is empty if none was given, and `name` if the word is only a drive or a directory."""

    drive: str
    name: str

    @staticmethod
    def of(word: str) -> "FileName":
        found = re.fullmatch(rf"{_PLACE}(?P<name>.*)", word.upper())
        assert found
        return FileName(found["drive"] or "", found["name"])

    @property
    def has_wildcards(self) -> bool:
        return "*" in self.name or "?" in self.name

    @property
    def device(self) -> str:
        """The device that it names, if any. A colon or an extension makes no difference."""
        stem = self.name.partition(".")[0].removesuffix(":")
        return stem if stem in DEVICES else ""


class CommandLine(NamedTuple):
    """`command` is in capitals. `text` is what follows it as it was typed, without any redirection."""

    drive: str
    command: str
    text: str
    output: FileName | None  # where > sends what it prints

    @staticmethod
    def of(line: str) -> "CommandLine":
        redirection = _REDIRECTION.search(line)
        output = FileName.of(redirection["target"]) if redirection else None
        found = _COMMAND.fullmatch(_REDIRECTION.sub("", line))
        assert found
        drive = (found["drive"] or "").upper()
        name = found["name"].upper()
        extension = found["extension"] or ""
        if name in _TAKE_A_POINT:
            return CommandLine(drive, name, extension + found["rest"], output)
        return CommandLine(drive, name + extension.upper(), found["rest"], output)

    @property
    def switches(self) -> set[str]:
        return set(_SWITCH.findall(self.text.upper()))

    @property
    def words(self) -> list[str]:
        """Those that follow the command, in capitals and without the switches."""
        return re.findall(rf"[^{_SEPARATORS}]+", _SWITCH.sub(" ", self.text.upper()))

    @property
    def files(self) -> list[FileName]:
        return list(map(FileName.of, self.words))
