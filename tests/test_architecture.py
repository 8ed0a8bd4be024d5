"""Imports point one way, and the public API stays as documented."""

import ast
import re
from collections import defaultdict
from functools import cache
from importlib.util import resolve_name

import pytest
from helpers import ROOT

from baccarat_dos import analysis, core

CLOCKS = {"time", "datetime"}
MAY_IMPORT = {
    "core": set(),
    "textmode": {"resources"},
    "analysis": {"core", "textmode"},
    "ui": {"core", "textmode", "analysis", "parsing", "resources"},
    "files": {"core", "textmode", "analysis", "ui", *CLOCKS},
    "recorded": {"core", "files"},
    "frontends": {"core", "textmode", "analysis", "parsing", "resources", "files", "ui", "pygame", *CLOCKS},
    "cli": {
        "core",
        "textmode",
        "analysis",
        "parsing",
        "resources",
        "files",
        "recorded",
        "ui",
        "frontends",
        *CLOCKS,
    },
}
WATCHED = {*MAY_IMPORT, "parsing", "resources", "pygame", "time", "datetime"}
PACKAGE = ROOT / "baccarat_dos"


@cache
def statements_in(path):
    tree = ast.parse(path.read_text(encoding="utf-8"))
    return [node for node in ast.walk(tree) if isinstance(node, ast.stmt)]


def imported_by(path):
    package = ".".join(path.relative_to(ROOT).parts[:-1])
    for node in statements_in(path):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            module = resolve_name("." * node.level + (node.module or ""), package)
            yield from (f"{module}.{alias.name}" for alias in node.names)


@pytest.mark.parametrize("layer", MAY_IMPORT)
def test_a_layer_imports_only_those_below_it(layer):
    names = {name for path in (ROOT / "baccarat_dos" / layer).rglob("*.py") for name in imported_by(path)}
    used = {name.removeprefix("baccarat_dos.").partition(".")[0] for name in names}
    assert (used & WATCHED) - {layer} - MAY_IMPORT[layer] == set()


def modules():
    """Each module's path by its name."""
    paths = PACKAGE.rglob("*.py")
    return {
        ".".join(path.relative_to(ROOT).with_suffix("").parts).removesuffix(".__init__"): path
        for path in paths
    }


def test_no_two_modules_import_each_other():
    """An import inside a function, or only for type checking, counts too."""
    paths = modules()
    imports = set()
    for module, path in paths.items():
        for name in imported_by(path):
            imports.add((module, name if name in paths else name.rpartition(".")[0]))
    assert {(one, other) for one, other in imports if one < other and (other, one) in imports} == set()


def test_no_two_classes_share_a_name():
    """One module may define a class once for each operating system."""
    homes = defaultdict(set)
    for module, path in modules().items():
        for node in statements_in(path):
            if isinstance(node, ast.ClassDef):
                homes[node.name].add(module)
    assert {name: found_in for name, found_in in homes.items() if len(found_in) > 1} == {}


def test_the_cores_rules_owe_nothing_to_the_fast_engine_and_it_compiles_none_of_them():
    """Otherwise the engines' agreement would check nothing."""
    for path in PACKAGE.glob("core/**/*.py"):
        assert not {name.partition(".")[0] for name in imported_by(path)} & {"numba", "numpy"}, path
    for name in ("following.py", "money.py"):
        assert not [each for each in imported_by(PACKAGE / "analysis" / "fast" / name) if ".core" in each]


def test_only_the_window_knows_pygame_and_the_driver_reads_no_clock():
    knowing = {path.parent.name for path in PACKAGE.rglob("*.py") if "pygame" in imported_by(path)}
    assert knowing == {"window"}
    shared = [path.read_text(encoding="utf-8") for path in PACKAGE.glob("frontends/*.py")]
    assert not re.search(r"import time|datetime\.now", "".join(shared))


def test_only_the_builder_puts_a_game_together():
    sources = (path for folder in ("baccarat_dos", "tools") for path in (ROOT / folder).rglob("*.py"))
    builders = {
        path.name
        for path in sources
        if re.search(r"(?<!class)[ (](Session|Kiosk|Driver)\(", path.read_text("utf-8"))
    }
    assert builders - {"attract.py"} == {"build.py"}  # the loop's demonstration is a game within the game


def test_nothing_asks_a_scene_what_kind_it_is():
    for path in (*PACKAGE.glob("ui/**/*.py"), *PACKAGE.glob("frontends/**/*.py"), *PACKAGE.glob("cli/*.py")):
        asked = re.findall(r"isinstance\([^,]+, ([^)]+)\)|case (\w+)\(", path.read_text(encoding="utf-8"))
        assert not re.search("Page|Kiosk|Attract|Session|Game|Menu|Challenge", str(asked)), path


def test_every_package_is_a_known_layer():
    assert {path.parent.name for path in (ROOT / "baccarat_dos").glob("*/__init__.py")} == set(MAY_IMPORT)


def test_the_api_page_lists_the_exports_and_its_example_runs(capsys):
    page = (ROOT / "docs" / "reference" / "api.md").read_text(encoding="utf-8")
    assert sorted(re.findall(r"^(?:### `|\| `(?=[A-Z]))(\w+)", page, re.MULTILINE)) == sorted(
        core.__all__ + analysis.__all__
    )
    first, printed_first, second, printed_second = re.findall(r"```\w+\n(.*?)```", page, re.DOTALL)
    for example, printed in ((first, printed_first), (second, printed_second)):
        exec(example, {})
        assert capsys.readouterr().out == printed


def test_nothing_opens_a_socket_or_starts_a_program():
    for path in PACKAGE.rglob("*.py"):
        assert not {name.partition(".")[0] for name in imported_by(path)} & {"socket", "subprocess", "pty"}, (
            path
        )
