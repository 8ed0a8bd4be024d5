import sys
from pathlib import Path

from baccarat_dos.cli import main  # not relative, since the executable runs this file as a script

if __name__ == "__main__":
    # `python -m` puts the working folder first, where its files would hide those beside a user's program.
    if sys.path[0] == str(Path.cwd()):
        del sys.path[0]
    sys.exit(main())
