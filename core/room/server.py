"""The room's web server. Under one secret path it gives the page and takes attempts, and it has no other."""

import asyncio
import errno
import hmac
import json
import logging
import socket
from collections import deque
from contextlib import suppress
from http import HTTPStatus
from ipaddress import ip_address
from pathlib import Path
from threading import Thread
from typing import Any

from tornado.httpserver import HTTPServer
from tornado.iostream import IOStream
from tornado.web import Application, RequestHandler, stream_request_body

from core.errors import BadInput
from core.formats.fields import Fields, as_truth
from core.language import number_text, speaking, tr
from core.playtests.names import name_key, tidy_name
from core.room import limits
from core.room.addresses import likeliest_address
from core.room.keeper import Keeper
from core.room.link import Link, link_cut_off, new_secret, note_link
from core.room.room import Report, Room, RoomFull

USUAL_PORT = 8642  # a browser keeps what it has not sent yet only for the same address and port
SECONDS_BEFORE_ADVICE = 45
_BYTES_OF_ONE_MESSAGE = 10_000  # a longer one counts as several
_HEADERS = {
    "Cache-Control": "no-store",
    "Connection": "close",
    "Content-Security-Policy": "frame-ancestors 'none'",
    "Content-Type": "text/plain; charset=utf-8",
    "Referrer-Policy": "no-referrer",
    "X-Content-Type-Options": "nosniff",
}


def nobody_connects() -> str:
    return tr(
        "Nobody has connected yet. The players' devices must be on the same network as this computer. Its firewall may "
        "be keeping them out: allow rivercross, or Python, there. Some Wi-Fi, as for guests and in many schools, keeps "
        "devices apart: try a phone's hotspot. Or hand the page out as a file."
    )


class RoomServer:
    """It listens from `open` to `close`, on a thread of its own, and leaves what players say in `reports`.

    `reached` tells whether another device has got through. Refusals are in the page's `language`.
    """

    def __init__(self, room: Room, page: bytes, keeper: Keeper, link_file: Path, language: str | None = None) -> None:
        self.room, self.page, self.keeper, self.language = room, page, keeper, language
        self.reports: deque[Report] = deque()
        self.reached = False
        self.wrong_links = limits.Allowance(a_second=1, at_once=20)
        self.pages = limits.Allowance(a_second=20, at_once=limits.MOST_PLAYERS)
        self.messages = limits.Allowance(a_second=10, at_once=limits.MOST_BODY_BYTES / _BYTES_OF_ONE_MESSAGE)
        self._link_file, self._closing = link_file, asyncio.Event()

    def open(self, address: str, port: int | None = None) -> Link:
        """Without a `port`, or with 0, it takes a free one. Raises BadInput."""
        earlier = link_cut_off(self._link_file)
        ports = [port] if port else [*([earlier.port] if earlier else []), *([USUAL_PORT] if port is None else []), 0]
        listener = _listener(address, ports)
        shown = likeliest_address() if ip_address(address).is_unspecified else address
        self.link = Link(shown, listener.getsockname()[1], earlier.secret if earlier else new_secret())
        note_link(self._link_file, self.link)
        self._loop = asyncio.SelectorEventLoop()  # on Windows, Tornado needs a second thread for the usual kind
        self._thread = Thread(target=self._run, args=(listener,), daemon=True)
        self._thread.start()
        return self.link

    def close(self) -> None:
        """Returns once all that has arrived is kept. The link is then dead for good."""
        self._loop.call_soon_threadsafe(self._closing.set)
        self._thread.join()
        with suppress(OSError):
            self._link_file.unlink()

    def _run(self, listener: socket.socket) -> None:
        with asyncio.Runner(loop_factory=lambda: self._loop) as runner:
            runner.run(self._serve(listener))

    async def _serve(self, listener: socket.socket) -> None:
        logging.getLogger("tornado.general").setLevel(logging.ERROR)  # it remarks on every request that it refuses
        application = Application([(r".*", _Door, {"server": self})], log_function=lambda _: None)
        server = _Connections(
            application,
            no_keep_alive=True,
            max_header_size=16_000,
            max_body_size=limits.MOST_BODY_BYTES,
            idle_connection_timeout=limits.SECONDS_FOR_A_REQUEST,
            body_timeout=limits.SECONDS_FOR_A_REQUEST,
        )
        server.add_socket(listener)
        await self._closing.wait()
        server.stop()
        await server.close_all_connections()
        await self.keeper.finish()


def _listener(address: str, ports: list[int]) -> socket.socket:
    """On the first of the ports that is free."""
    family = socket.AF_INET6 if ":" in address else socket.AF_INET
    for port in ports:
        try:
            listener = socket.create_server((address, port), family=family, backlog=limits.MOST_PLAYERS)
        except OSError as error:
            failure = error
        else:
            listener.setblocking(False)
            return listener
    if failure.errno == errno.EADDRINUSE:
        raise BadInput(tr("port {port} is in use; choose another", port=str(port)))
    if failure.errno == errno.EADDRNOTAVAIL:
        raise BadInput(tr("this computer does not have the address {address}", address=address))
    raise BadInput(tr("the system won't let us listen at {address} ({cause})", address=address, cause=failure.strerror))


class _Connections(HTTPServer):
    """When too many are open the oldest gives way, so that idle ones keep nobody out."""

    def initialize(self, *arguments: Any, **settings: Any) -> None:
        super().initialize(*arguments, **settings)
        self._streams: list[IOStream] = []

    def handle_stream(self, stream: IOStream, address: tuple[Any, ...]) -> None:
        self._streams = [*(other for other in self._streams if not other.closed()), stream]
        if len(self._streams) > limits.MOST_CONNECTIONS:
            self._streams[0].close()
        super().handle_stream(stream, address)


@stream_request_body
class _Door(RequestHandler):
    """Each allowance is a sender's own, so that a flood from one stops no other, even behind the same address."""

    def initialize(self, server: RoomServer) -> None:
        self._server, self._body = server, bytearray()

    def set_default_headers(self) -> None:
        self.clear_header("Server")
        for name, value in _HEADERS.items():
            self.set_header(name, value)

    def prepare(self) -> None:
        """Before any of the body is read."""
        server, sender = self._server, str(self.request.remote_ip)
        typed = self.request.path.strip("/").lower()
        length = self.request.headers.get("Content-Length", "")
        # The host's own browser gets through a firewall that stops all others.
        server.reached |= sender != server.link.address or ip_address(sender).is_loopback
        with speaking(server.language):
            if not hmac.compare_digest(typed.encode(), server.link.secret.encode()):
                if server.wrong_links.spend(sender):
                    self._refuse(HTTPStatus.NOT_FOUND, tr("This link is not right. Check it, or ask for the new one."))
                else:
                    self._refuse_as_too_quick()
            elif length.isdecimal() and float(length) > limits.MOST_BODY_BYTES:
                words = tr("the limit is {most} bytes", most=number_text(limits.MOST_BODY_BYTES))
                self._refuse(HTTPStatus.REQUEST_ENTITY_TOO_LARGE, words)

    def data_received(self, chunk: bytes) -> None:
        self._body += chunk

    def get(self) -> None:
        if self._server.pages.spend(str(self.request.remote_ip)):
            self.set_header("Content-Type", "text/html; charset=utf-8")
            self.write(self._server.page)
        else:
            with speaking(self._server.language):
                self._refuse_as_too_quick()

    async def post(self) -> None:
        name = self.request.query_arguments.get("name", [b""])[0].decode(errors="replace")
        with speaking(self._server.language):
            if not self._server.messages.spend(name_key(name), max(1, len(self._body) / _BYTES_OF_ONE_MESSAGE)):
                self._refuse_as_too_quick()
                return
            try:
                report, answer = self._take(tidy_name(name))
            except BadInput as error:
                self._refuse(
                    HTTPStatus.FORBIDDEN if isinstance(error, RoomFull) else HTTPStatus.BAD_REQUEST, str(error)
                )
                return
        self._server.reports.append(report)
        if report.played is None or await self._server.keeper.keep(report.played):
            self.write(answer)
        else:
            self.set_status(HTTPStatus.SERVICE_UNAVAILABLE)

    def _take(self, name: str) -> tuple[Report, dict[str, Any]]:
        room = self._server.room
        try:
            message = Fields(json.loads(self._body)).only(("joining", "playing", "card", "attempt"))
            is_joining, player = message.get("joining", as_truth, False), room.player_named(name)
            report = room.take(player, message)
        except (ValueError, RecursionError):
            raise BadInput(tr("the message is damaged")) from None
        return report, {"code": player.code, "name": player.name, "wins": room.wins_of(player)} if is_joining else {}

    def _refuse_as_too_quick(self) -> None:
        self.set_header("Retry-After", "1")
        self._refuse(HTTPStatus.TOO_MANY_REQUESTS, tr("That was too much at once. Wait a moment, and try again."))

    def _refuse(self, status: HTTPStatus, reason: str) -> None:
        self.set_status(status)
        self.finish(reason.encode(errors="replace"))
