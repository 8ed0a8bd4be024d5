"""Row 25: a prompt, a notice, a run's progress or the latest message."""

from ...textmode.attributes import BLINK
from ...textmode.screen import COLUMNS, ROWS, Screen
from ..dealer import Dealer
from ..game import Game, State
from ..pages import HelpPage, ShowdownPage
from ..prompt import Prompt
from ..session import Session
from .theme import Theme
from .widgets import bar, put_marked_up

_ROW = ROWS - 1
_LAST_COLUMN = COLUMNS - 2
_NEW_SHOE_HANDS = 20  # how long a shuffle stays announced when no cards are shown


def draw_status(screen: Screen, theme: Theme, session: Session, hint: str = "") -> None:
    game = session.game
    hint = hint or _hint(session)
    if game.line.notice:
        draw_message(screen, theme, game.line.notice, hint)
    elif session.prompt:
        _draw_prompt(screen, theme, session.prompt, "" if session.page else hint)
    elif isinstance(session.page, HelpPage):
        _draw_keys(screen, theme, "*Enter* or *→* Next page   *←* Previous page", hint)
    elif isinstance(session.page, ShowdownPage):
        _draw_keys(screen, theme, "*B*anker or *P*layer and unit   *L*imit rule   *Enter* New shoes", hint)
    elif game.dealer and not game.display.hands_on:
        draw_message(screen, theme, _progress(game, game.dealer), hint)
    else:
        draw_message(screen, theme, game.line.text, hint)


def draw_message(screen: Screen, theme: Theme, text: str, hint: str) -> None:
    """The hint in the corner gives way to a long message."""
    screen.put(_ROW, 0, f" {text}".ljust(COLUMNS)[:COLUMNS], theme.status.text)
    if len(text) + len(hint) < _LAST_COLUMN:
        screen.put_right(_ROW, _LAST_COLUMN, hint, theme.status.frame)


def draw_banner(screen: Screen, theme: Theme, text: str) -> None:
    screen.put(_ROW, 0, text.center(COLUMNS), theme.alert)
    screen.put(_ROW, 1, "►►►", theme.alert | BLINK)
    screen.put_right(_ROW, _LAST_COLUMN, "◄◄◄", theme.alert | BLINK)
    screen.cursor = None


def _hint(session: Session) -> str:
    if session.busy and session.pausing_page:
        return "Esc Cancels"
    if session.busy and session.game.state is State.RUN:
        return "Esc Stops"
    return "Esc Goes back" if session.page else "F1 Help"


def _draw_keys(screen: Screen, theme: Theme, marked_up: str, hint: str) -> None:
    draw_message(screen, theme, "", hint)
    put_marked_up(screen, _ROW, 1, marked_up, theme.graph)


def _draw_prompt(screen: Screen, theme: Theme, prompt: Prompt, hint: str) -> None:
    currency = "" if prompt.text.startswith(prompt.currency) else prompt.currency
    text = prompt.question + currency + prompt.text
    draw_message(screen, theme, text + " ", hint)
    screen.cursor = (_ROW, 1 + len(text))


def _progress(game: Game, dealer: Dealer) -> str:
    table = game.table
    shuffled = table.shoe_number > 1 and table.hands_in_shoe <= _NEW_SHOE_HANDS and not dealer.flat_out
    done = dealer.hands - dealer.remaining
    return (
        f"{bar(done, dealer.hands, 30)} {100 * done // dealer.hands:>3}%  {dealer.remaining:,} to go"
        f"{'  New shoe' if shuffled else ''}"
    )
