"""What DOS answers to a line: a table of commands, with the messages of PC DOS 3.2. It runs nothing."""

import re
from collections.abc import Callable
from functools import partial

from ..context import Context
from ..sounds import DiskJob
from . import disk
from .command_line import CommandLine, FileName


class Asking(list[str]):
    """Lines whose last is a question, at which DOS waits."""


BAD_COMMAND = ["Bad command or file name"]
QUESTION = "Abort, Retry, Ignore? "
ARE_YOU_SURE = "Are you sure (Y/N)?"
_NO_DISKETTE = Asking(["", "Insert diskette for drive B: and strike", "any key when ready"])
NOT_READY = Asking(["", "Not ready error reading drive B", QUESTION])
_PROTECTED = Asking(["", "Write protect error writing drive A", QUESTION])
_NEEDS_A_NAME = ["Invalid number of parameters"]
STRIKE_A_KEY = "Strike a key when ready . . . "
BANNER = ("", "The IBM Personal Computer DOS", "Version 3.20", "")
_DAYS = ("Sun", "Mon", "Tue", "Wed", "Thu", "Fri", "Sat")
_ENVIRONMENT_BYTES = 160
_VERSION = "IBM Personal Computer DOS Version  3.20"
_PROMPT_CODES = {
    "V": _VERSION,
    "G": ">",
    "L": "<",
    "B": "|",
    "Q": "=",
    "$": "$",
    "_": "\n",
    "H": "\b",
    "E": "←",  # the escape character, as it looks without ANSI.SYS
}


Command = Callable[[CommandLine], list[str]]


class Shell:
    """Answers lines, and keeps the current drive and whatever the commands have set."""

    def __init__(self, context: Context) -> None:
        self.drive = "A"
        self._context = context
        self._environment = {"PATH": "", "COMSPEC": "A:\\COMMAND.COM"}
        self._switches = {"BREAK": "off", "VERIFY": "off"}
        self._disk_commands: dict[str, Command] = {
            **dict.fromkeys(("CD", "CHDIR"), _change_directory),
            **dict.fromkeys(("RD", "RMDIR"), _remove_directory),
            **dict.fromkeys(("MD", "MKDIR"), _make_directory),
            **dict.fromkeys(("REN", "RENAME"), self._rename),
            **dict.fromkeys(("DEL", "ERASE"), self._delete),
            "COPY": self._copy,
            "DIR": self._directory,
            "TYPE": self._type,
            "VOL": lambda _: ["", disk.VOLUME],
        }
        self._other_commands: dict[str, Command] = {
            **dict.fromkeys(("", "REM", "CLS", "EXIT"), _print_nothing),
            **{name: partial(self._switch, name) for name in self._switches},
            "DATE": lambda _: [f"Current date is {self._today()}"],
            "ECHO": _echo,
            "PATH": self._path,
            "PAUSE": lambda _: Asking([STRIKE_A_KEY]),
            "PROMPT": lambda line: self._set(f"PROMPT={line.text.lstrip(' =')}"),
            "SET": lambda line: self._set(line.text),
            "TIME": lambda _: [f"Current time is {self._time_of_day()}"],
            "VER": lambda _: ["", _VERSION, ""],
        }
        self._names = {*self._disk_commands, *self._other_commands, disk.GAME, disk.PROGRAM}

    @property
    def prompt(self) -> list[str]:
        """Its lines. What is typed follows the last."""
        text = re.sub(r"\$(.?)", self._meaning, self._environment.get("PROMPT", "$n$g"))
        return [_after_backspaces(line) for line in text.split("\n")]

    def _meaning(self, code: re.Match[str]) -> str:
        letter = code[1].upper()
        if letter == "D":
            return self._today()
        if letter == "T":
            return self._time_of_day()
        return (_PROMPT_CODES | {"N": self.drive, "P": f"{self.drive}:\\"}).get(letter, "")

    def knows(self, text: str) -> bool:
        return CommandLine.of(text).command in self._names

    def begins_a_command(self, key: str) -> bool:
        return len(key) == 1 and any(name.startswith(key.upper()) for name in self._names)

    def starts_the_game(self, line: CommandLine) -> bool:
        return line.command in (disk.GAME, disk.PROGRAM) and (line.drive or self.drive) == "A"

    def answer(self, line: CommandLine) -> list[str]:
        """The lines that DOS prints."""
        if line.drive in ("A", "B") and not line.command:
            self.drive = line.drive
            return []
        drives = self._drives_needed(line)
        if drives - {"A", "B"}:
            return ["Invalid drive specification"]
        if "B" in drives:
            return _NO_DISKETTE
        if drives:
            self._context.sounds.run_the_drive(DiskJob.READ)
        if "|" in line.text or (line.output and not line.output.device):  # a pipe needs a file too
            return _PROTECTED
        command = self._disk_commands.get(line.command) or self._other_commands.get(line.command)
        if not command:
            return BAD_COMMAND
        lines = command(line)
        is_discarded = line.output and line.output.device != "CON" and not isinstance(lines, Asking)
        return [] if is_discarded else lines

    def _drives_needed(self, line: CommandLine) -> set[str]:
        if line.command in self._disk_commands:
            files = line.files or [FileName("", "")]
        elif line.command in self._other_commands and not line.drive:
            files = []
        else:  # DOS looks on the disk for a program of that name
            files = [FileName(line.drive, "")]
        if line.output:
            files.append(line.output)
        return {file.drive or self.drive for file in files if not file.device}

    def _today(self) -> str:
        day, date = self._context.clock("%w %m-%d-%Y").split()
        return f"{_DAYS[int(day)]} {date.lstrip('0'):>10}"

    def _time_of_day(self) -> str:
        to_hundredths = self._context.clock("%H:%M:%S.%f")[: len("12:00:00.00")]
        return f"{to_hundredths.removeprefix('0'):>11}"

    def _directory(self, line: CommandLine) -> list[str]:
        if line.switches - {"W", "P"}:
            return ["Invalid parameter"]
        pattern = line.files[0].name if line.files else ""
        return disk.directory(pattern, self._context, wide="W" in line.switches)

    def _texts_of(self, file: FileName) -> dict[str, str]:
        """Those of the files that it names, by their names. A device gives no input."""
        if file.device:
            return {file.device: ""}
        files = disk.files(self._context)
        return {name: text for name, text in files.items() if disk.matches(name, file.name)}

    def _type(self, line: CommandLine) -> list[str]:
        if not line.files:
            return _NEEDS_A_NAME
        file = line.files[0]
        if file.has_wildcards:
            return ["Invalid filename or file not found"]
        texts = self._texts_of(file)
        return "".join(texts.values()).splitlines() if texts else ["File not found"]

    def _delete(self, line: CommandLine) -> list[str]:
        if not line.files:
            return _NEEDS_A_NAME
        if disk.is_every_file(line.files[0].name):
            return Asking([ARE_YOU_SURE])
        return _PROTECTED if self._texts_of(line.files[0]) else ["File not found"]

    def _rename(self, line: CommandLine) -> list[str]:
        if len(line.files) != 2:
            return _NEEDS_A_NAME
        return _PROTECTED if self._texts_of(line.files[0]) else ["Duplicate file name or File not found"]

    def _copy(self, line: CommandLine) -> list[str]:
        if len(line.files) not in (1, 2):
            return _NEEDS_A_NAME
        source = line.files[0]
        target = line.files[1] if len(line.files) == 2 else FileName("", "")
        texts = self._texts_of(source)
        if not texts:
            return [f"{source.name} File not found", _copied(0)]
        if target.device:
            lines = []
            for name, text in texts.items():
                if source.has_wildcards:
                    lines.append(name)
                if target.device == "CON":
                    lines += text.splitlines()
            return [*lines, _copied(len(texts))]
        if target.name == source.name or disk.is_every_file(target.name):
            return ["File cannot be copied onto itself", _copied(0)]
        return _PROTECTED

    def _switch(self, name: str, line: CommandLine) -> list[str]:
        if not line.words:
            return [f"{name} is {self._switches[name]}"]
        if line.words[0] not in ("ON", "OFF"):
            return ["Must specify ON or OFF"]
        self._switches[name] = line.words[0].lower()
        return []

    def _path(self, line: CommandLine) -> list[str]:
        if wanted := line.text.strip(" ="):
            return self._set(f"PATH={wanted.upper().strip(';')}")
        path = self._environment.get("PATH")
        return [f"PATH={path}" if path else "No Path"]

    def _set(self, rest: str) -> list[str]:
        if not rest.strip():
            return _listed(self._environment)
        name, equals, value = rest.lstrip().partition("=")
        if not name or not equals:
            return ["Syntax error"]
        changed = {other: text for other, text in self._environment.items() if other != name.upper()}
        if value:
            changed[name.upper()] = value
        if len("\0".join(_listed(changed))) >= _ENVIRONMENT_BYTES:
            return ["Out of environment space"]
        self._environment = changed
        return []


def answer_to_are_you_sure(line: str) -> list[str]:
    answers: dict[str, list[str]] = {"Y": _PROTECTED, "N": []}
    return answers.get(line[:1].upper(), Asking([ARE_YOU_SURE]))


def _after_backspaces(line: str) -> str:
    shown = ""
    for letter in line:
        shown = shown[:-1] if letter == "\b" else shown + letter
    return shown


def _copied(files: int) -> str:
    return f"{files:>9} File(s) copied"


def _listed(environment: dict[str, str]) -> list[str]:
    return [f"{name}={value}" for name, value in environment.items()]


def _change_directory(line: CommandLine) -> list[str]:
    if line.words in ([], ["A:"]):
        return ["A:\\"]
    return [] if line.files[0].name in ("", ".") else ["Invalid directory"]


def _remove_directory(line: CommandLine) -> list[str]:
    return ["Invalid path, not directory,", "or directory not empty"] if line.words else _NEEDS_A_NAME


def _make_directory(line: CommandLine) -> list[str]:
    return _PROTECTED if line.words else _NEEDS_A_NAME


def _echo(line: CommandLine) -> list[str]:
    if not line.text.strip():
        return ["ECHO is on"]
    if line.words in (["ON"], ["OFF"]):
        return []
    return [line.text[1:]]  # without the separator or point that ends the command


def _print_nothing(_: CommandLine) -> list[str]:
    return []
