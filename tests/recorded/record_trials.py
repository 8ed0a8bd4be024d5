"""Reads many random records, and counts how each ends. Run it to try more than the tests do:

python tests/recorded/record_trials.py FIRST_SEED COUNT
"""

import shlex
import sys
from collections import Counter
from pathlib import Path
from tempfile import TemporaryDirectory

from random_records import record_for

from baccarat_dos.cli.lab import DealingOptions, add_dealing_options
from baccarat_dos.cli.options import Parser
from baccarat_dos.core import InputError
from baccarat_dos.recorded import read_recorded

READ = "read"
SETTLED = "refused, and settled by the first offer"
UNSETTLED = "refused, and not settled by the first offer"
MISREAD = "misread"
_PARSER = Parser("", "")
add_dealing_options(_PARSER)


def shoes_in(path, *flags):
    """The shoes that those flags give, and what is said of them. A refusal is raised."""
    options = DealingOptions(**vars(_PARSER.parse_args(flags)))
    recording = read_recorded(
        path, options.columns, options.words, options.skip_bad, options.encoding, options.all_sheets
    )
    shoes = ["".join("BPT"[won] for won in shoe.winners) for shoe in recording.shoes()]
    return shoes, list(recording.report())


def offers_in(refusal):
    """Each offer's flags, as a shell would pass them on."""
    return [shlex.split(line.partition(": ")[0]) for line in refusal.splitlines()[1:]]


def is_right(record, shoes, said):
    if shoes == record.shoes:
        return True
    *others, last = record.shoes
    has_a_note = any("left out" in line for line in said)
    return record.is_torn and has_a_note and shoes == [*others, last[:-1]]


def ending_of(record, path, read=shoes_in):
    path.write_bytes(record.content)
    try:
        return READ if is_right(record, *read(path)) else MISREAD
    except InputError as refusal:
        offers = offers_in(str(refusal))
    return SETTLED if offers and is_right(record, *read(path, *offers[0])) else UNSETTLED


def main(first, count):
    endings = Counter()
    with TemporaryDirectory() as folder:
        for seed in range(first, first + count):
            ending = ending_of(record_for(seed), Path(folder) / "record")
            endings[ending] += 1
            if ending in (UNSETTLED, MISREAD):
                print(f"seed {seed}: {ending}", flush=True)
    for ending in (READ, SETTLED, UNSETTLED, MISREAD):
        print(f"{endings[ending]:>8,} {ending}")
    return endings[UNSETTLED] + endings[MISREAD] > 0


if __name__ == "__main__":
    sys.exit(main(*map(int, sys.argv[1:])))
