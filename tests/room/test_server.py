"""The room's server: what it serves, what it takes, and what it refuses."""

import socket
from contextlib import ExitStack, closing
from dataclasses import replace
from types import SimpleNamespace
from urllib.parse import urlsplit

import psutil
import pytest

from core.deck import Deck
from core.errors import BadInput, SaveError
from core.families import family_of
from core.ferry.card import FerryCard
from core.ferry.traveller import Traveller
from core.playtests.merging import merge_results
from core.playtests.versions import fingerprint
from core.room import limits
from core.room.addresses import checked_address, likeliest_address, own_networks
from core.room.journal import Journal
from core.room.keeper import Keeper
from core.room.room import Room
from core.room.server import RoomServer
from tests.results import attempt
from tests.room.visitor import LOOPBACK, WIN, Visitor, request
from tests.support import CROSSING, DETOUR, RESCUE

DECK = Deck((CROSSING, DETOUR))


@pytest.fixture
def open_room(tmp_path):
    with ExitStack() as rooms:

        def open_one(deck=DECK, save=None, names=(), language=None, port=0):
            kept = []
            room = Room(deck, range(len(deck.cards)), names)
            server = RoomServer(room, b"the page", Keeper(save or kept.extend, 0), tmp_path / "link", language)
            link = str(server.open(LOOPBACK, port))
            rooms.callback(server.close)
            (tmp_path / "link").unlink()
            return SimpleNamespace(link=link, deck=lambda: merge_results(deck, kept).deck)

        yield open_one


def outcomes(deck):
    return [[(one.nickname, one.moves, one.won) for one in card.attempts] for card in deck.cards]


def test_an_attempt_is_held_once_however_often_and_in_whatever_order_it_is_sent(open_room):
    room = open_room()
    ann = Visitor(room.link, "Ann")
    for log in (WIN[:1], WIN[:1], WIN, WIN[:1], WIN):
        assert ann.play(CROSSING, log)[0] == 200
    ann.play(CROSSING, WIN, comment="<b>Fun</b>", rating=4)
    ann.play(DETOUR, ["13-3J"])
    ann.play(DETOUR, ["13-1B"], id="another")
    assert outcomes(room.deck()) == [[("Ann", 2, True)], [("Ann", 1, False), ("Ann", 1, False)]]
    (won,), second = (card.attempts for card in room.deck().cards)
    assert (won.comment, won.rating, won.log) == ("<b>Fun</b>", 4, ("2F-FH", "FH-HP"))
    assert [one.log for one in second] == [("13-3J",), ("13-1B",)]


def test_an_attempt_that_goes_another_way_is_replayed_from_the_start(open_room):
    room = open_room()
    ann = Visitor(room.link, "Ann")
    assert [ann.play(DETOUR, log)[0] for log in (["13-1B"], ["13-3J", "3J-JL"])] == [200, 200]
    assert [one.log for one in room.deck().cards[1].attempts] == [("13-3J", "3J-JL")]


def test_a_name_finds_its_wins_on_another_day_and_is_told_nothing_else(open_room):
    monday = open_room(names=["Zoë Ng"])
    code = Visitor(monday.link, "zoë  ng").join()["code"]
    Visitor(monday.link, "zoë  ng").play(CROSSING, ["hint", *WIN], comment="private")
    Visitor(monday.link, "Ben").play(DETOUR, ["13-3J", "3J-JL"])
    tuesday = open_room(monday.deck())
    assert urlsplit(tuesday.link).path != urlsplit(monday.link).path
    wins = [{"fingerprint": fingerprint(CROSSING), "cost": {"moves": 2, "time": 0}, "hints": 1}]
    assert Visitor(tuesday.link, "ZOE\u0308 NG").join() == {"code": code, "name": "Zoë Ng", "wins": wins}
    assert Visitor(tuesday.link, "Cy").join()["wins"] == []


def test_a_win_on_a_timed_card_comes_back_with_its_time(open_room):
    card = FerryCard(travellers=(Traveller("A", True, time=1), Traveller("B", True, time=2.5)))
    ann = Visitor(open_room(Deck((card,))).link, "Ann")
    puzzle = family_of(card).puzzle(card)
    both = next(move for move in puzzle.moves(puzzle.first) if puzzle.won(puzzle.apply(puzzle.first, move)))
    ann.play(card, [puzzle.write(both)])
    assert [win["cost"] for win in ann.join()["wins"]] == [{"moves": 1, "time": 2.5}]


def test_only_the_link_gives_the_page_and_nothing_else_is_served(open_room):
    link = open_room(language="de").link
    secret = urlsplit(link).path
    assert len(secret) == 11
    assert request(link) == request(link, path=f"{secret.upper()}/") == (200, "the page")
    for path in ("/", secret[:-1], f"{secret}x", f"{secret}/grid", f"{secret}/../deck.toml", "/%ff"):
        status, text = request(link, path=path)
        assert status == 404 and text.startswith("Dieser Link")
    assert request(link, "DELETE")[0] == 405
    assert request(link, "POST", "/wrong?name=Ann")[0] == 404


def test_wrong_links_are_slowed_while_the_right_one_works(open_room):
    link = open_room().link
    statuses = [request(link, path=f"/wrong{number}")[0] for number in range(120)]
    assert statuses[:20] == [404] * 20 and 429 in statuses
    assert request(link)[0] == 200 and Visitor(link, "Ann").play(CROSSING, WIN)[0] == 200


def test_bad_messages_are_refused_while_another_player_plays_on(open_room):
    room = open_room()
    ann, ben = Visitor(room.link, "Ann"), Visitor(room.link, "Ben")
    ann.play(CROSSING, WIN[:1])
    for body in (b"", b"{", b"[1]", b"\xff\xfe\xff", b"[" * 50_000, b'{"grid": true}', b'{"attempt": {}}'):
        assert ben.post(body)[0] == 400, body[:20]
    assert ben.post(b"", {"Content-Length": "1000001"}) == (413, "the limit is 1,000,000 bytes")
    assert ben.play(RESCUE, ["24-FH"]) == (400, "that card is not in this deck")
    assert ben.play(CROSSING, WIN[:1], won=True) == (400, "its moves don't end as it says they do")
    assert ben.play(CROSSING, WIN, id="Ann-Two steps") == (400, "that attempt is another player's, or of another card")
    illegal = attempt(CROSSING, WIN, player="Ben")
    del illegal["log"][0]
    for _ in range(2):
        status, text = ben.post({"card": fingerprint(CROSSING), "attempt": illegal})
        assert status == 400 and text.startswith("step 1 of its log")
    assert [Visitor(room.link, name).post({})[0] for name in ("", " \n", "x" * 41)] == [400] * 3
    assert ann.play(CROSSING, WIN)[0] == 200
    assert outcomes(room.deck()) == [[("Ann", 2, True)], []]


def test_a_flood_is_refused_while_another_player_plays_on(open_room, monkeypatch):
    clock = SimpleNamespace(monotonic=lambda: 0.0)
    monkeypatch.setattr(limits, "time", clock)
    room = open_room()
    ben = Visitor(room.link, "Ben")
    assert [ben.post({})[0] for _ in range(105)] == [200] * 100 + [429] * 5
    assert Visitor(room.link, "Ann").play(CROSSING, WIN)[0] == 200
    clock.monotonic = lambda: 1.0
    assert [ben.post({})[0] for _ in range(11)] == [200] * 10 + [429]


def test_a_full_room_turns_away_only_newcomers(open_room, monkeypatch):
    monkeypatch.setattr(limits, "MOST_PLAYERS", 2)
    monkeypatch.setattr(limits, "MOST_STEPS_A_PLAYER", 3)
    link = open_room().link
    assert [Visitor(link, name).post({})[0] for name in ("Ann", "Ben", "Cy", "ann")] == [200, 200, 403, 200]
    assert [Visitor(link, "Ann").play(CROSSING, WIN, id=id)[0] for id in "aab"] == [200, 200, 400]
    with pytest.raises(BadInput, match="the limit is 2 players"):
        open_room(names=["Ann", "Ben", "Cy"])


def test_idle_connections_keep_nobody_out(open_room, monkeypatch):
    monkeypatch.setattr(limits, "MOST_CONNECTIONS", 5)
    link = open_room().link
    with ExitStack() as held:
        idle = [held.enter_context(socket.create_connection((LOOPBACK, urlsplit(link).port), 60)) for _ in range(8)]
        assert Visitor(link, "Ann").play(CROSSING, WIN)[0] == 200
        assert idle[0].recv(1) == b""


def test_an_attempt_that_could_not_be_kept_is_not_acknowledged(open_room):
    failures, kept = [SaveError("the disk is full")], []

    def save(played):
        if failures:
            raise failures.pop()
        kept.extend(played)

    ann = Visitor(open_room(save=save).link, "Ann")
    assert [ann.play(CROSSING, WIN)[0] for _ in range(2)] == [503, 200]
    assert outcomes(merge_results(DECK, kept).deck) == [[("Ann", 2, True)], []]


def test_it_listens_only_while_open_and_names_a_port_that_is_taken(open_room, tmp_path):
    server = RoomServer(Room(DECK, [0]), b"", Keeper(print, 0), tmp_path / "other")
    with pytest.raises(BadInput, match=r"port \d+ is in use"):
        server.open(LOOPBACK, urlsplit(open_room().link).port)
    link = str(server.open(LOOPBACK, 0))
    assert request(link)[0] == 200
    server.close()
    with pytest.raises(ConnectionError):
        request(link)


def test_the_journal_has_the_latest_state_and_one_owner(open_room, tmp_path):
    path = tmp_path / "rooms" / "one.journal"
    with closing(Journal(path)) as journal:
        ann = Visitor(open_room(save=journal.keep).link, "Ann")
        ann.play(CROSSING, WIN[:1])
        ann.play(CROSSING, WIN)
        with pytest.raises(SaveError, match="another window has a room open"):
            Journal(path)
    with closing(Journal(path)) as journal:
        reordered = replace(DECK, cards=DECK.cards[::-1])
        assert outcomes(merge_results(reordered, journal.played()).deck) == [[], [("Ann", 2, True)]]


def test_addresses_come_from_the_interfaces_with_the_likeliest_first(monkeypatch):
    made_up = {
        "Ethernet 2": "169.254.3.4",
        "vEthernet (WSL)": "172.20.0.1",
        "Loopback Pseudo-Interface 1": "127.0.0.1",
        "unplugged": "10.0.0.9",
        "Wi-Fi": "192.168.1.20",
    }
    entries = {name: [SimpleNamespace(family=socket.AF_INET, address=address)] for name, address in made_up.items()}
    entries["Wi-Fi"].append(SimpleNamespace(family=socket.AF_INET6, address="fe80::1"))
    monkeypatch.setattr(psutil, "net_if_addrs", lambda: entries)
    monkeypatch.setattr(psutil, "net_if_stats", lambda: {"unplugged": SimpleNamespace(isup=False)})
    assert [network.name for network in own_networks()] == ["Wi-Fi", "vEthernet (WSL)", "Ethernet 2"]
    assert likeliest_address() == "192.168.1.20"
    entries.clear()
    assert likeliest_address() == checked_address("localhost") == "127.0.0.1"
    with pytest.raises(BadInput, match="is not an address"):
        checked_address("my laptop")
