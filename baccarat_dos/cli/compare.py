"""The `compare` command."""

from dataclasses import dataclass, replace
from itertools import islice
from pathlib import Path
from typing import TYPE_CHECKING

from ..analysis.conclusions import Report
from ..analysis.finishing import Finishing
from ..analysis.luck import against_fair_shoes, oddities
from ..analysis.showdown import MOST_HANDS_IN_ALL, Showdown, Terms
from ..core import InputError, Side
from ..core.messages import DetailedError
from ..core.programs import AnySystem
from ..core.systems import USUAL_SYSTEMS
from ..core.table import HANDS_AT_A_TIME
from ..files.sittingscsv import write_sittings
from ..files.writing import LogFile
from . import console
from .compare_json import as_json
from .compare_text import as_text
from .engines import fast_engine
from .lab import BettingOptions, add_betting_options, add_dealing_options
from .options import SYSTEM_NAMES, Parser, amount, file_name, systems_named

if TYPE_CHECKING:
    from ..recorded.recording import Recording

_MOST_SITTINGS = 100_000
_A_SHOE = 0  # as --hands, which cannot be typed as a number
_WHY_NO_ADVICE = [
    "The figures are complete. This error came afterwards, in longer trial sittings.",
    "Those are played to suggest a value for --hands, so there is no suggestion.",
]


@dataclass(frozen=True, kw_only=True)
class CompareOptions(BettingOptions):
    sittings: int | None = None
    systems: tuple[AnySystem, ...] = USUAL_SYSTEMS
    csv: Path | None = None


def add_options(parser: Parser) -> None:
    parser.add(
        "--sittings",
        amount(1, _MOST_SITTINGS),
        "N",
        f"how many visits to the table to play (default: {Terms.sittings}, or fewer if they are long)",
    )
    parser.add(
        "--hands", _length, "N", f'hands in a sitting, or "shoe" for one whole shoe (default: {Terms.hands})'
    )
    parser.add("--systems", systems_named, "A,B", f"the systems to compare: any of {SYSTEM_NAMES}")
    add_betting_options(parser, (Side.BANKER, Side.PLAYER), "bet with a unit of D dollars")
    add_dealing_options(parser)
    parser.add("--csv", file_name, "FILE", "write a row for each system and sitting to a new file")


def _length(text: str) -> int:
    return _A_SHOE if text.strip().lower() == "shoe" else amount(1, MOST_HANDS_IN_ALL)(text)


def run(options: CompareOptions, interruption: console.Interruption) -> int:
    terms = _terms(options)
    if recording := options.read_recording(interruption, terms.bets):
        terms = _on_recorded_shoes(terms, recording, options)
    # Dealing a hand costs about as much as three systems' bets on it, and `work` counts hands with one.
    work = terms.sittings * terms.hands * (3 + len(terms.systems)) // 4
    obstacle = "--hands shoe" if options.hands == _A_SHOE else ""
    engine = fast_engine(options, work, interruption, obstacle=obstacle, systems=terms.bets)
    showdown = engine.showdown(terms) if engine else Showdown(options.shoes(recording), terms)
    sheet = LogFile(options.csv, "CSV file") if options.csv else None
    try:
        _play(showdown, interruption)
    except (InputError, KeyboardInterrupt):  # from a user's program, and with nothing to write
        if sheet:
            sheet.discard()
        raise
    if sheet:
        write_sittings(sheet, ((each.name, each.sittings.rows()) for each in showdown.entrants))
        if sheet.fault:
            console.warn(f"{sheet.name} is incomplete: {sheet.fault}.")

    finishing = Finishing(showdown)
    try:
        while not (finishing.finished or interruption()):
            finishing.play(HANDS_AT_A_TIME)
    except InputError as error:  # from a user's program, but the showdown's own figures are whole
        _show(Report(showdown), options)
        raise DetailedError(str(error), _WHY_NO_ADVICE) from error
    if recording:
        _show(_report_on_recorded_shoes(showdown, recording, interruption), options)
    else:
        _show(Report(showdown, finishing.length), options)
    options.say_what_was_read(recording)
    return 1 if sheet and sheet.fault else interruption.status


def _terms(options: CompareOptions) -> Terms:
    terms = Terms(
        *options.side_and_unit(optional=True),
        at_limit=options.at_limit or Terms.at_limit,
        rules=options.rules,
        systems=options.systems,
        side_rule=options.side_rule,
        wait_for=options.wait_for,
        stops=options.stops,
    )
    terms = terms.lasting(None if options.hands == _A_SHOE else options.hands or Terms.hands)
    if not options.sittings:
        return terms.with_sittings_up_to(Terms.sittings)
    terms = replace(terms, sittings=options.sittings)
    if terms.sittings * terms.hands > MOST_HANDS_IN_ALL and not options.recorded:
        raise InputError(f"--sittings times --hands must be at most {MOST_HANDS_IN_ALL:,}.")
    return terms


def _on_recorded_shoes(terms: Terms, recording: "Recording", options: CompareOptions) -> Terms:
    sittings = min(options.sittings or recording.shoe_count, recording.shoe_count)
    past_the_longest = 1 + max(len(shoe.winners) for shoe in recording.shoes())
    hands = options.hands or past_the_longest
    return replace(terms, sittings=sittings, hands=hands, recorded=True, whole_shoes=True)


def _play(showdown: Showdown, interruption: console.Interruption) -> None:
    """Plays the sittings until done or interrupted. Raises KeyboardInterrupt if none was finished."""
    terms = showdown.terms
    are_long = terms.hands > HANDS_AT_A_TIME and not terms.whole_shoes
    total, unit = (terms.sittings * terms.hands, "hands") if are_long else (terms.sittings, "sittings")
    with console.Progress(total, unit) as progress:
        while not showdown.finished:
            showdown.play(HANDS_AT_A_TIME)
            progress.update(showdown.hands_dealt if are_long else showdown.played)
            if interruption():
                break
    if interruption():
        console.warn(f"Interrupted after {showdown.played:,} of {terms.sittings:,} sittings.")
    if not showdown.played:
        raise KeyboardInterrupt


def _show(report: Report, options: CompareOptions) -> None:
    seed = options.seed_used
    console.show(as_json(report, seed, options.hands or None) if options.json else as_text(report, seed))


def _report_on_recorded_shoes(
    showdown: Showdown, recording: "Recording", interruption: console.Interruption
) -> Report:
    terms = showdown.terms
    shoes = islice(recording.shoes(), showdown.played)
    sittings = [[min(len(shoe.winners), terms.hands)] for shoe in shoes]
    profits = [(each.wager, each.sittings.results) for each in showdown.entrants]
    luck = against_fair_shoes(profits, sittings, terms, interruption)
    return Report(showdown, luck=luck, oddities=oddities(recording.shoes()))
