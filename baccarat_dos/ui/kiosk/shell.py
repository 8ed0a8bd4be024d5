"""What DOS answers to a line: a table of commands, with the messages of PC DOS 3.2. It runs nothing."""

import re
from collections.abc import Callable

from ..context import Context
from . import disk


class Asking(list[str]):
    """Lines whose last is a question, at which DOS waits."""


BAD_COMMAND = ["Bad command or file name"]
QUESTION = "Abort, Retry, Ignore? "
ARE_YOU_SURE = "Are you sure (Y/N)?"
_NO_DISKETTE = Asking(["", "Insert diskette for drive B: and strike", "any key when ready"])
NOT_READY = Asking(["", "Not ready error reading drive B", QUESTION])
_PROTECTED = Asking(["", "Write protect error writing drive A", QUESTION])
_NEEDS_A_NAME = ["Invalid number of parameters"]
_COMMAND_LINE = re.compile(
    r"\s*(?:A:)?\\?"  # this drive and its root, which change nothing
    r"(?P<command>(?:[A-Z]:)?[^\s/\\.=>|]*)"
    r"(?P<rest>.*)",
    re.IGNORECASE,
)
_DAYS = ("Sun", "Mon", "Tue", "Wed", "Thu", "Fri", "Sat")
_TAKE_TEXT = ("ECHO", "PATH", "PROMPT", "REM", "SET")  # in which a letter and a colon name no drive
_CONSOLE = "CON"
_ENVIRONMENT_BYTES = 160
_VERSION = "IBM Personal Computer DOS Version  3.20"
_PROMPT_CODES = {
    "V": _VERSION,
    "N": "A",
    "P": "A:\\",
    "G": ">",
    "L": "<",
    "B": "|",
    "Q": "=",
    "$": "$",
    "_": "\n",
    "H": "\b",
    "E": "←",  # the escape character, as it looks without ANSI.SYS
}


def words_of(line: str) -> tuple[str, str]:
    """Splits a line into its command, in capitals, and the rest as it was typed."""
    found = _COMMAND_LINE.fullmatch(line)
    assert found
    command = found["command"].upper()
    rest = found["rest"]
    if rest.startswith(".") and command not in (disk.GAME, "ECHO", "DIR", "CD"):
        return command + rest, ""
    return command, rest


def _name_in(rest: str) -> str:
    """The file or directory that follows a command, without its drive or any switches."""
    return re.sub(r"^A:|/.*", "", rest.strip().upper()).strip()


def _file_in(rest: str) -> str:
    return _name_in(rest).lstrip("\\")


class Shell:
    """Answers lines, and keeps what SET, PATH and PROMPT have set."""

    def __init__(self, context: Context) -> None:
        self._context = context
        self._environment = {"PATH": "", "COMSPEC": "A:\\COMMAND.COM"}
        self._commands: dict[str, Callable[[str], list[str]]] = {
            **dict.fromkeys(("CD", "CHDIR"), _change_directory),
            **dict.fromkeys(("RD", "RMDIR"), _remove_directory),
            **dict.fromkeys(("MD", "MKDIR"), _make_directory),
            **dict.fromkeys(("REN", "RENAME"), self._rename),
            **dict.fromkeys(("DEL", "ERASE"), self._delete),
            **dict.fromkeys(("", "REM", "CLS", "EXIT", disk.GAME), _print_nothing),
            "COPY": self._copy,
            "DATE": lambda _: [f"Current date is {self._today()}"],
            "DIR": self._directory,
            "ECHO": _echo,
            "PATH": self._path,
            "PROMPT": lambda rest: self._set(f"PROMPT={rest.lstrip(' =')}"),
            "SET": self._set,
            "TIME": lambda _: [f"Current time is {self._time_of_day()}"],
            "TYPE": self._type,
            "VER": lambda _: ["", _VERSION, ""],
            "VOL": lambda _: ["", disk.VOLUME],
        }

    @property
    def prompt(self) -> list[str]:
        """Its lines. What is typed follows the last."""
        text = re.sub(r"\$(.?)", self._meaning, self._environment.get("PROMPT", "$n$g"))
        return [_after_backspaces(line) for line in text.split("\n")]

    def _meaning(self, code: re.Match[str]) -> str:
        letter = code[1].upper()
        if letter == "D":
            return self._today()
        return self._time_of_day() if letter == "T" else _PROMPT_CODES.get(letter, "")

    def knows(self, line: str) -> bool:
        command, _ = words_of(line)
        return command in self._commands

    def begins_a_command(self, key: str) -> bool:
        return len(key) == 1 and any(name.startswith(key.upper()) for name in self._commands)

    def answer(self, line: str) -> list[str]:
        """The lines that DOS prints."""
        command, rest = words_of(line)
        drive = re.match("([B-Z]):", command)
        if self.knows(line) and command not in _TAKE_TEXT:
            drive = re.search(r"\b([B-Z]):", rest.upper())
        if drive:
            return _NO_DISKETTE if drive[1] == "B" else ["Invalid drive specification"]
        if re.search("[>|]", rest):  # a pipe needs a file too
            return _PROTECTED
        return self._commands[command](rest) if self.knows(line) else BAD_COMMAND

    def _today(self) -> str:
        day, date = self._context.clock("%w %m-%d-%Y").split()
        return f"{_DAYS[int(day)]} {date.lstrip('0'):>10}"

    def _time_of_day(self) -> str:
        to_hundredths = self._context.clock("%H:%M:%S.%f")[: len("12:00:00.00")]
        return f"{to_hundredths.removeprefix('0'):>11}"

    def _directory(self, rest: str) -> list[str]:
        switches = re.findall(r"/(\w*)", rest.upper())
        if set(switches) - {"W", "P"}:
            return ["Invalid parameter"]
        return disk.directory(_file_in(rest), self._context, wide="W" in switches)

    def _texts_of(self, pattern: str) -> list[str]:
        """Those of the files that it names."""
        return [text for name, text in disk.files(self._context).items() if disk.matches(name, pattern)]

    def _type(self, rest: str) -> list[str]:
        wanted = _file_in(rest)
        if not wanted:
            return _NEEDS_A_NAME
        if re.search("[*?]", wanted):
            return ["Invalid filename or file not found"]
        texts = self._texts_of(wanted)
        return texts[0].splitlines() if texts else ["File not found"]

    def _delete(self, rest: str) -> list[str]:
        if not rest.strip():
            return _NEEDS_A_NAME
        if disk.is_every_file(_file_in(rest)):
            return Asking([ARE_YOU_SURE])
        return _PROTECTED if self._texts_of(_file_in(rest)) else ["File not found"]

    def _rename(self, rest: str) -> list[str]:
        names = rest.split()
        if len(names) != 2:
            return _NEEDS_A_NAME
        return _PROTECTED if self._texts_of(_file_in(names[0])) else ["Duplicate file name or File not found"]

    def _copy(self, rest: str) -> list[str]:
        if not rest.strip():
            return _NEEDS_A_NAME
        source, *target = map(_file_in, rest.split())
        texts = self._texts_of(source)
        if source != _CONSOLE and not texts:
            return [f"{source} File not found", _copied(0)]
        return [*"".join(texts).splitlines(), _copied(1)] if target == [_CONSOLE] else _PROTECTED

    def _path(self, rest: str) -> list[str]:
        if wanted := rest.strip(" ="):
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


def _change_directory(rest: str) -> list[str]:
    name = _name_in(rest)
    if not name:
        return ["A:\\"]
    return [] if name in ("\\", ".") else ["Invalid directory"]


def _remove_directory(rest: str) -> list[str]:
    return ["Invalid path, not directory,", "or directory not empty"] if _name_in(rest) else _NEEDS_A_NAME


def _make_directory(rest: str) -> list[str]:
    return _PROTECTED if rest.strip() else _NEEDS_A_NAME


def _echo(rest: str) -> list[str]:
    if not rest.strip():
        return ["ECHO is on"]
    if rest.strip().upper() in ("ON", "OFF"):
        return []
    return [rest[1:]]  # without the space or point that ends the command


def _print_nothing(_: str) -> list[str]:
    return []
