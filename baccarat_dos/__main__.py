import sys
from pathlib import Path

from .cli import main

if __name__ == "__main__":
    # `python -m` puts the working folder first, where its files would hide those beside a user's program.
    if sys.path[0] == str(Path.cwd()):
        del sys.path[0]
    sys.exit(main())
