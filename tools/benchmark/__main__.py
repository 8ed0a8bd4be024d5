"""python -m tools.benchmark [PART ...]: prints each figure beside its target, and fails if one is missed."""

import platform
import subprocess
import sys
from importlib import import_module

PARTS = (
    "engine",
    "compiled",
    "systems",
    "race",
    "released",
    "recorded",
    "memory",
    "window",
    "terminal",
    "browser",
    "soak",
    "tournament",
)


def _run_alone(part: str) -> int:
    return subprocess.call([sys.executable, "-m", str(__package__), part])


def main(parts: list[str]) -> int:
    if not set(parts) <= set(PARTS):
        print(f"The parts are: {' '.join(PARTS)}", file=sys.stderr)
        return 2
    if len(parts) != 1:  # a process each, so that one part's memory is not in another's figures
        return int(any([*map(_run_alone, parts or PARTS)]))
    print(f"{parts[0]}: Python {platform.python_version()} on {platform.system()} {platform.machine()}")
    missed = 0
    for figure in import_module(f"{__package__}.{parts[0]}").measure():
        print(f"{'ok' if figure.met else 'MISSED':<7}{figure.name:<48}{figure.reading}", flush=True)
        missed += not figure.met
    return 1 if missed else 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
