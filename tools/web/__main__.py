"""python -m tools.web --out DIR [--serve [--port N]]"""

import sys
from argparse import ArgumentParser
from contextlib import suppress
from pathlib import Path

from baccarat_dos.core import InputError
from baccarat_dos.core.messages import reason

from .serve import server_for
from .site import build


def main() -> int:
    parser = ArgumentParser("python -m tools.web", description="Write the game as a static site.")
    parser.add_argument(
        "--out", type=Path, required=True, metavar="DIR", help="a new folder, or an earlier build"
    )
    parser.add_argument("--serve", action="store_true", help="then serve it on the loopback address")
    parser.add_argument(
        "--port", type=int, default=8086, metavar="N", help="for --serve; 0 takes any free one"
    )
    arguments = parser.parse_args()
    try:
        build(arguments.out)
        print(f"The site is in {arguments.out}", flush=True)
        if arguments.serve:
            with server_for(arguments.out, arguments.port) as server, suppress(KeyboardInterrupt):
                print(f"Serving it at http://127.0.0.1:{server.server_port}/ until Ctrl-C", flush=True)
                server.serve_forever()
    except (InputError, OSError, OverflowError) as error:
        where = f" ({error.filename})" if isinstance(error, OSError) and error.filename else ""
        print(f"tools.web: {reason(error) if isinstance(error, OSError) else error}{where}", file=sys.stderr)
        return 2
    return 0


if __name__ == "__main__":
    sys.exit(main())
