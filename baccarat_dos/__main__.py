import sys

from baccarat_dos.cli import main

if __name__ == "__main__":
    sys.exit(main())
