"""python -m tools.benchmark [PART ...]: prints each figure beside its target, and fails if one is missed."""

import platform
import sys
from importlib import import_module

PARTS = ("engine", "memory", "window", "soak")


def main(parts: list[str]) -> int:
    if not set(parts) <= set(PARTS):
        print(f"The parts are: {' '.join(PARTS)}", file=sys.stderr)
        return 2
    print(f"Python {platform.python_version()} on {platform.system()} {platform.machine()}")
    missed = 0
    for part in parts or PARTS:
        for figure in import_module(f"{__package__}.{part}").measure():
            print(f"{'ok' if figure.met else 'MISSED':<7}{figure.name:<48}{figure.reading}", flush=True)
            missed += not figure.met
    return 1 if missed else 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
