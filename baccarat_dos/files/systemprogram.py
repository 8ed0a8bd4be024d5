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
from ..core.wagers import hit_limit
from .neighbours import Neighbours
from .systemfile import LONGEST_NAME, NAME_WANTED, name_in
from .textfile import read_text

_NEEDED = ("start", "bets", "after")
_OPTIONAL = ("after_cards", "after_shuffle", "leaves")
_NEARLY_THE_SAME = 0.9
_LONGEST_CAUSE = 200
_GIVE_THE_RULES = "For this table's limits, write strategy(side, unit, rules), and give each Bets the rules."

Function = Callable[..., Any]


def read_program(path: Path) -> Program:
    """Whatever goes wrong in the file, now or in play, is an InputError that names it and the line."""
    source = read_text(path)
    module = ModuleType(f"<{path}>")
    module.__file__ = str(path)
    sys.modules[module.__name__] = module  # where dataclasses look for it
    code = _UsersCode(path)
    code.call(exec, code.call(compile, source, str(path), "exec", dont_inherit=True), vars(module))

    strategy = vars(module).get("strategy")
    if not callable(strategy):
        raise InputError(f"{path} needs def strategy(side, unit), which returns a strategy.")
    name = name_in(vars(module).get("name", path.stem[:LONGEST_NAME]))
    if name is None:
        raise InputError(f"{path}: name must be {NAME_WANTED}.")
    return Program(name, name, partial(_Watched, code, strategy))


class _UsersCode:
    """One program and the files that it imports from its folder. All their code runs through `call`."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self._neighbours = Neighbours(path.absolute().parent)

    def call(
        self,
        function: Function,
        *arguments: Any,
        blame: Function | None = None,
        advice: str = "",
        **more: Any,
    ) -> Any:
        """Calls a function, and turns whatever it raises into an InputError with a file and a line.

        An error that passed through none of the user's lines is placed at the `def` of the function, or of
        the one to `blame`. `advice` follows a bet that was refused.
        """
        self._neighbours.use()
        try:
            return function(*arguments, **more)
        except KeyboardInterrupt:
            raise
        except BaseException as error:
            cause = f"{error} {advice}".strip() if isinstance(error, InputError) else _cause_of(error)
            places = [_place_of_def(blame or function), *_places_of(error)]
            raise self._fault(places, cause) from error

    def fault_in(self, function: Function, cause: str) -> InputError:
        return self._fault([_place_of_def(function)], cause)

    def _fault(self, places: list[tuple[str, int]], cause: str) -> InputError:
        """Names the last of those files and lines that is the user's."""
        for file, line in reversed(places):
            path = Path(file)
            if path == self._path or self._neighbours.has_imported(path):
                return FileError(f"{path.name}, line {line}: {cause}", f"{path}, line {line}: {cause}")
        return FileError(f"{self._path.name}: {cause}", f"{self._path}: {cause}")


class _Watched:
    """A program's strategy. It has the same methods, which give any error its place in the file."""

    start: Callable[[], Any]

    def __init__(self, code: _UsersCode, make: Function, side: Side, unit: int, rules: HouseRules) -> None:
        self._code = code
        self._rules = rules
        takes_rules = _has_a_parameter(make, "rules")
        self._advice = "" if takes_rules or rules == RULES_OF_1986 else _GIVE_THE_RULES
        more: dict[str, Any] = {"rules": rules} if takes_rules else {}
        strategy = code.call(make, side, unit, advice=self._advice, **more)
        self._methods = self._methods_of(strategy, make)
        for name in ("start", "after_cards", "after_shuffle"):
            if name in self._methods:
                setattr(self, name, partial(code.call, self._methods[name], advice=self._advice))
        if "leaves" in self._methods:
            self.leaves = self._leaves

    def _methods_of(self, strategy: object, make: Function) -> dict[str, Function]:
        """Those that the game calls. It refuses a strategy that lacks one, or that has misspelled one."""
        code = self._code

        def attribute(name: str) -> Any:
            return code.call(getattr, strategy, name, None, blame=make)

        methods = {name: each for name in (*_NEEDED, *_OPTIONAL) if callable(each := attribute(name))}
        for name in _NEEDED:
            if name not in methods:
                kind = type(strategy).__name__
                raise code.fault_in(make, f"strategy() returned {kind}, which has no {name}().")
        public = [name for name in code.call(dir, strategy, blame=make) if not name.startswith("_")]
        for name in _OPTIONAL:
            slips = get_close_matches(name, public, cutoff=_NEARLY_THE_SAME)
            if slips and name not in slips and callable(method := attribute(slips[0])):
                raise code.fault_in(
                    method, f"{slips[0]}() is not called by the game. Is it meant to be {name}()?"
                )
        return methods

    def bets(self, state: Any) -> Bets:
        method = self._methods["bets"]
        bets = self._code.call(method, state, advice=self._advice)
        if not isinstance(bets, Bets):
            raise self._code.fault_in(method, f"bets() must return Bets, not {type(bets).__name__}.")
        self._code.call(bets.check, self._rules, blame=method)
        return bets

    def after(self, state: Any, winner: Side) -> Any:
        method = self._methods["after"]
        state = self._code.call(method, state, winner, advice=self._advice)
        self._code.call(hit_limit, state, blame=method)  # the game reads it next, and that can fail too
        return state

    def _leaves(self, state: Any) -> bool:
        method = self._methods["leaves"]
        answer = self._code.call(method, state, advice=self._advice)
        return bool(self._code.call(bool, answer, blame=method))


def _has_a_parameter(function: Function, name: str) -> bool:
    try:
        return name in signature(function).parameters
    except ValueError:  # as for some built-in functions
        return False


def _cause_of(error: BaseException) -> str:
    said = error.msg if isinstance(error, SyntaxError) else str(error)
    kind = type(error).__name__
    return f"{kind}: {shortened(said, _LONGEST_CAUSE)}" if said else kind


def _places_of(error: BaseException) -> list[tuple[str, int]]:
    """Each file and line that the error came through, with the place where it began last."""
    places = [(frame.f_code.co_filename, line) for frame, line in walk_tb(error.__traceback__)]
    if isinstance(error, SyntaxError) and error.filename and error.lineno:
        places.append((error.filename, error.lineno))
    return places


def _place_of_def(function: Function) -> tuple[str, int]:
    code = getattr(function, "__code__", None)
    return (code.co_filename, code.co_firstlineno) if code else ("", 0)
