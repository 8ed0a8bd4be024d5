"""Runs a user's system that is written in Python. Only the command line's own parser may call this."""

import sys
from collections.abc import Callable
from difflib import get_close_matches
from functools import partial
from inspect import signature
from pathlib import Path
from traceback import walk_tb
from types import ModuleType
from typing import Any

from ..core import Bets, HouseRules, InputError, Side
from ..core.bets import RULES_OF_1986
from ..core.messages import FileError, shortened
from ..core.programs import Program
from .systemfile import LONGEST_NAME, NAME_WANTED, name_in
from .textfile import read_text

_NEEDED = ("start", "bets", "after")
_OPTIONAL = ("after_cards", "after_shuffle", "leaves")
_NEARLY_THE_SAME = 0.9
_LONGEST_CAUSE = 200
_GIVE_THE_RULES = "For this table's limits, write strategy(side, unit, rules), and give each Bets the rules."


def read_program(path: Path) -> Program:
    """Whatever goes wrong in the file, now or in play, is an InputError that names it and the line."""
    module = _run(path)
    strategy = getattr(module, "strategy", None)
    if not callable(strategy):
        raise InputError(f"{path} needs def strategy(side, unit), which returns a strategy.")
    name = name_in(getattr(module, "name", path.stem[:LONGEST_NAME]))
    if name is None:
        raise InputError(f"{path}: name must be {NAME_WANTED}.")
    return Program(name, name, partial(_Watched, path, strategy))


def _run(path: Path) -> ModuleType:
    source = read_text(path)
    module = ModuleType(f"<{path}>")
    module.__file__ = str(path)
    sys.modules[module.__name__] = module  # where dataclasses look for it
    folder = str(path.absolute().parent)
    sys.path.append(folder)  # so that it can import the files beside it
    try:
        exec(compile(source, str(path), "exec", dont_inherit=True), vars(module))
    except (Exception, SystemExit) as error:
        raise _fault(path, _line_of(error, path), _cause_of(error)) from error
    finally:
        sys.path.remove(folder)
    return module


class _Watched:
    """A program's strategy. It has the same methods, which give any error its place in the file."""

    after: Callable[[Any, Side], Any]
    start: Callable[[], Any]

    def __init__(
        self, path: Path, make: Callable[..., Any], side: Side, unit: int, rules: HouseRules
    ) -> None:
        self._path = path
        self._rules = rules
        self._takes_rules = _has_a_parameter(make, "rules")
        self._strategy = self._call(make, side, unit, **({"rules": rules} if self._takes_rules else {}))
        for name in _NEEDED:
            if not callable(getattr(self._strategy, name, None)):
                kind = type(self._strategy).__name__
                raise self._fault_in(make, f"strategy() returned {kind}, which has no {name}().")
        public = [name for name in dir(self._strategy) if not name.startswith("_")]
        for name in _OPTIONAL:
            slips = get_close_matches(name, public, cutoff=_NEARLY_THE_SAME)
            if slips and name not in slips and callable(method := getattr(self._strategy, slips[0])):
                raise self._fault_in(
                    method, f"{slips[0]}() is not called by the game. Is it meant to be {name}()?"
                )
        for name in (*_NEEDED, *_OPTIONAL):
            method = getattr(self._strategy, name, None)
            if callable(method) and name != "bets":
                setattr(self, name, partial(self._call, method))

    def bets(self, state: Any) -> Bets:
        method = self._strategy.bets
        bets = self._call(method, state)
        if not isinstance(bets, Bets):
            raise self._fault_in(method, f"bets() must return Bets, not {type(bets).__name__}.")
        try:
            bets.check(self._rules)
        except InputError as error:
            raise self._fault_in(method, str(error)) from error
        return bets

    def _call(self, function: Callable[..., Any], *arguments: Any, **more: Any) -> Any:
        try:
            return function(*arguments, **more)
        except (Exception, SystemExit) as error:
            cause = _cause_of(error)
            if isinstance(error, InputError) and self._rules != RULES_OF_1986 and not self._takes_rules:
                cause = f"{cause} {_GIVE_THE_RULES}"
            line = _line_of(error, self._path) or _line_of_def(function, self._path)
            raise _fault(self._path, line, cause) from error

    def _fault_in(self, function: Callable[..., Any], cause: str) -> InputError:
        return _fault(self._path, _line_of_def(function, self._path), cause)


def _has_a_parameter(function: Callable[..., Any], name: str) -> bool:
    try:
        return name in signature(function).parameters
    except ValueError:  # as for some built-in functions
        return False


def _fault(path: Path, line: int | None, cause: str) -> InputError:
    place = f", line {line}" if line else ""
    return FileError(f"{path.name}{place}: {cause}", f"{path}{place}: {cause}")


def _cause_of(error: BaseException) -> str:
    if isinstance(error, InputError):
        return str(error)
    said = error.msg if isinstance(error, SyntaxError) else str(error)
    kind = type(error).__name__
    return f"{kind}: {shortened(said, _LONGEST_CAUSE)}" if said else kind


def _line_of(error: BaseException, path: Path) -> int | None:
    """The last line of that file that the error came through."""
    if isinstance(error, SyntaxError) and error.filename == str(path):
        return error.lineno
    frames = walk_tb(error.__traceback__)
    lines = [line for frame, line in frames if frame.f_code.co_filename == str(path)]
    return lines[-1] if lines else None


def _line_of_def(function: Callable[..., Any], path: Path) -> int | None:
    code = getattr(function, "__code__", None)
    return code.co_firstlineno if code and code.co_filename == str(path) else None
