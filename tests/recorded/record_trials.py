"""Reads many random records, and counts how each ends. Run it to try more than the tests do:

python tests/recorded/record_trials.py FIRST_SEED COUNT
"""

import re
import sys
from collections import Counter
from pathlib import Path
from tempfile import TemporaryDirectory

from random_records import record_for

from baccarat_dos.cli.lab import DealingOptions, add_dealing_options
from baccarat_dos.cli.options import Parser
from baccarat_dos.core import InputError
from baccarat_dos.recorded.file import read_file
from baccarat_dos.recorded.flags import Flags

READ = "read"
WITH_FLAGS = "refused, and read with its writer's flags"
EDITED = "refused at a line, and read once that is edited"
UNSETTLED = "refused, and not settled"
MISREAD = "misread"
_PARSER = Parser("", "")
add_dealing_options(_PARSER)


def shoes_in(path, *flags):
    """The shoes that those flags give, and what is said of them. A refusal is raised."""
    options = DealingOptions(**vars(_PARSER.parse_args(flags)))
    recording = read_file(
        path, Flags(options.columns, options.words, options.skip_bad, options.encoding, options.all_sheets)
    )
    shoes = ["".join("BPT"[won] for won in shoe.winners) for shoe in recording.shoes()]
    return shoes, list(recording.report())


def is_right(record, shoes, said):
    if shoes == record.shoes:
        return True
    *others, last = record.shoes
    has_a_note = any("left out" in line for line in said)
    return record.is_torn and has_a_note and shoes == [*others, last[:-1]]


def ending_of(seed, path):
    record = record_for(seed)
    path.write_bytes(record.content)
    said = ""
    for ending, flags in ((READ, []), (WITH_FLAGS, record.flags)):
        try:
            return ending if is_right(record, *shoes_in(path, *flags)) else MISREAD
        except InputError as refusal:
            said += str(refusal)
    names_a_line = re.search(r"\b(line|row|item) [0-9]+: ", said)
    edited = record_for(seed, is_edited=True)
    if not names_a_line or edited.content == record.content:
        return UNSETTLED
    path.write_bytes(edited.content)
    try:
        return EDITED if is_right(edited, *shoes_in(path, *edited.flags)) else MISREAD
    except InputError:
        return UNSETTLED


def main(first, count):
    endings = Counter()
    with TemporaryDirectory() as folder:
        for seed in range(first, first + count):
            ending = ending_of(seed, Path(folder) / "record")
            endings[ending] += 1
            if ending in (UNSETTLED, MISREAD):
                print(f"seed {seed}: {ending}", flush=True)
    for ending in (READ, WITH_FLAGS, EDITED, UNSETTLED, MISREAD):
        print(f"{endings[ending]:>8,} {ending}")
    return endings[UNSETTLED] + endings[MISREAD] > 0


if __name__ == "__main__":
    sys.exit(main(*map(int, sys.argv[1:])))
