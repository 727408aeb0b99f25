"""`rivercross host`."""

import signal
import sys
import time
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from core.card import card_name
from core.errors import BadInput, located
from core.export import change_in_place
from core.formats.atomic import check_writable
from core.formats.deck_files import load_deck
from core.formats.format import format_named
from core.formats.text import decode, read_file
from core.language import language_named
from core.playtests.grid import Grid
from core.playtests.merging import merge_results
from core.playtests.names import names_in
from core.playtests.report import clock_text
from core.same_card import OldCard
from rivercross.cli.common import DeckFile, prepare_solver, qt_libraries, tell
from rivercross.cli.share import Blind, Language

if TYPE_CHECKING:
    from core.room.room import Report
    from core.room.server import RoomServer

EXAMPLES = "rivercross host deck.toml\n\nrivercross host deck.toml --names class.txt --blind --address 192.168.1.20"

_SECONDS_BETWEEN_SAVES = 0.5


def host(
    file: DeckFile,
    address: Annotated[
        str | None, typer.Option(metavar="A", help="Listen only here. By default, this computer's likeliest address.")
    ] = None,
    port: Annotated[int | None, typer.Option(min=0, max=65535, metavar="N", help="By default, a free one.")] = None,
    names: Annotated[Path | None, typer.Option(metavar="FILE", help="Names to pick from, one to a line.")] = None,
    blind: Blind = False,
    language: Language = None,
) -> None:
    """Serve the deck's page to the devices on this network, and save their attempts in the deck. Ctrl-C stops it."""
    # Here, so that `rivercross --help` doesn't wait for the server's libraries.
    from core.room.addresses import LOOPBACK, checked_address, likeliest_address, own_networks
    from core.room.keeper import Keeper
    from core.room.link import room_file
    from core.room.room import Room
    from core.room.server import RoomServer

    listening_at = likeliest_address() if address is None else checked_address(address)
    deck, listed = load_deck(file), _names_from(names)
    language = language_named(language) if language else deck.language
    if not (deck.source and format_named(deck.source.format).holds_all):
        raise BadInput(f"{file}: this format has no place for attempts; first convert the file to TOML")
    check_writable(file)
    with qt_libraries():
        from editor.families.drawing import ARTS
        from editor.publish.output import start_without_window
        from editor.publish.web.page import web_page
        from editor.studio.preferences import home_folder
    start_without_window()
    prepare_solver()
    with located(str(file)):
        page = web_page(ARTS, deck, blind, language, room_names=listed)

    def save(played: Sequence[OldCard]) -> None:
        change_in_place(file, lambda latest: merge_results(latest, played).deck)

    link_file, keeper = room_file(home_folder(), deck, file, ".link"), Keeper(save, _SECONDS_BETWEEN_SAVES)
    server = RoomServer(Room(deck, page.indexes, listed), page.data, keeper, link_file, language)
    stops = _take_over_signals()
    link = str(server.open(listening_at, port))
    print(link, flush=True)
    _draw_code(link)
    for note in page.notes:
        tell(f"{file}: {note}")
    if address is None and listening_at == LOOPBACK:
        tell("This computer is on no network, so the link works only on it.")
    elif address is None and (others := own_networks()[1:]):
        tell(f"For another network, add --address: {', '.join(f'{one.address} ({one.name})' for one in others)}.")
    tell("Anyone with this link can play, under any name. It is not encrypted. Ctrl-C closes the room.")
    _watch(server, Grid(deck), stops)
    if keeper.trouble:
        raise BadInput(f"{keeper.trouble}. The players' pages still have the attempts that were not saved")
    tell(f"The room is closed, and its attempts are in {file}. To see how it went: rivercross results {file}")


def _names_from(path: Path | None) -> tuple[str, ...]:
    with located(str(path)):
        return names_in(decode(read_file(path)).text) if path else ()


def _take_over_signals() -> list[int]:
    """The list gains an entry when the command is asked to stop. A player who hangs up must not end it."""
    stops: list[int] = []
    for name in ("SIGINT", "SIGTERM", "SIGBREAK"):
        if hasattr(signal, name):
            signal.signal(getattr(signal, name), lambda number, _: stops.append(number))
    if sys.platform != "win32":
        signal.signal(signal.SIGPIPE, signal.SIG_IGN)
    return stops


def _draw_code(link: str) -> None:
    import segno

    if sys.stderr.isatty():
        segno.make_qr(link).terminal(sys.stderr, compact=True)


def _watch(server: "RoomServer", grid: Grid, stops: list[int]) -> None:
    """Until a stop is asked for. Then it closes the room."""
    from core.room.server import SECONDS_BEFORE_ADVICE, nobody_connects

    advice_due: float | None = time.monotonic() + SECONDS_BEFORE_ADVICE
    present: set[str] = set()
    trouble = ""
    while not stops:
        time.sleep(0.1)
        while server.reports:
            report = server.reports.popleft()
            if report.player not in present:
                present.add(report.player)
                tell(f"{report.name} has joined.")
            _tell_news(grid, report)
        if advice_due and time.monotonic() > advice_due and not server.reached:
            tell(f"{nobody_connects()} `rivercross share` writes it.")
            advice_due = None
        if server.keeper.trouble not in ("", trouble):
            tell(f"rivercross: {server.keeper.trouble}. The players' pages keep their attempts until it can be saved.")
        trouble = server.keeper.trouble
    server.close()


def _tell_news(grid: Grid, report: "Report") -> None:
    if report.played is None:
        return
    index, card = report.played.number - 1, report.played.card
    before = grid.cell(report.player, index)
    grid.add(index, card.attempts[0])
    cell = grid.cell(report.player, index)
    if cell is None or (before and before.state == cell.state):
        return
    if cell.state == "won":
        tell(f"{report.name} won {card_name(index + 1, card.title)} in {clock_text(cell.seconds)}.")
    elif cell.state == "stuck":
        tell(f"{report.name} has been stuck on {card_name(index + 1, card.title)} for {clock_text(cell.stuck_for)}.")
