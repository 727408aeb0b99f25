"""Results that were pasted into a message arrive as they were, or are refused."""

import base64
import json
import quopri
import textwrap
import zlib
from email.message import EmailMessage

import pytest

import rivercross
from core.ferry.card import classic_card
from core.planks.edits import with_stump
from core.playtests.results_file import is_results_file
from rivercross import BadInput, Deck, add_results
from tests.results import attempt, results_text
from tests.support import CROSSING, RESCUE, SAMPLES

DECK = Deck((CROSSING,))
COMMENT = "I liked it a lot but > „ñ“ = 20"


def coded(data):
    body = base64.b32encode(zlib.compress(data)).decode().rstrip("=")
    return " ".join(["RIVERCROSS9", f"{zlib.crc32(body.encode()):08X}", *textwrap.wrap(body, 24), "9END9"])


def played(player):
    return results_text((CROSSING, attempt(CROSSING, ["2F-FH", "FH-HP"], player=player, comment=COMMENT)))


def comments(text):
    return [one.comment for one in add_results(DECK, text=text).deck.cards[0].attempts]


def as_html_mail(text):
    mail = EmailMessage()
    mail.set_content("<p>" + textwrap.fill(text, 50).replace("\n", "<br>&gt;&nbsp;"), "html", cte="quoted-printable")
    return mail.as_string()


ANN, BEN = coded(played("ann").encode()), coded(played("ben").encode())


@pytest.mark.parametrize(
    "text",
    [
        f"Hello,\n„{ANN}“\nLove, Ann",
        textwrap.fill(ANN.replace(" ", ""), 9, initial_indent="> > ", subsequent_indent="> > "),
        quopri.encodestring(textwrap.fill(ANN, 200).replace("\n", "\u00a0 \n").encode()).decode(),
        as_html_mail(ANN),
        ANN.lower(),
        f"{ANN}\n\nOn Monday Ann wrote:\n> {ANN[:90]}\n[Message clipped]",
        ANN + ANN,
    ],
    ids=["quotes", "wrapped", "quoted-printable", "html", "lower case", "clipped quote", "twice"],
)
def test_no_mail_program_alters_copied_results(text):
    assert comments(text) == [COMMENT]


def test_one_message_may_hold_several_players_results_in_either_form():
    assert len(comments(f"{ANN}\nand\n{BEN}\nand\n{played('cy')}")) == 3


@pytest.mark.parametrize(
    "text",
    [
        ANN[:-30],
        ANN[:60] + ANN[61:],
        ANN[:60] + ("A" if ANN[60] != "A" else "B") + ANN[61:],
        f"{ANN} {BEN[:90]}",
        f"{ANN} {BEN[90:]}",
        coded(b"{not JSON"),
        played("ann").replace("lot but", "lot\nbut").replace("seconds", "sec\nonds"),
    ],
    ids=["cut", "letter lost", "letter changed", "second cut", "second headless", "no data", "wrapped in two ways"],
)
def test_altered_results_are_refused(text):
    with pytest.raises(BadInput, match="damaged or cut short"):
        comments(text)


def test_a_short_code_that_unpacks_to_too_much_is_refused():
    with pytest.raises(BadInput, match="the limit is 10 MB"):
        comments(coded(b"{" + b" " * 10_000_000))


@pytest.mark.parametrize("name", ["wrapped", "german-quotes", "clipped-quote"])
def test_the_first_pages_results_are_read_from_a_mail(name):
    folder = SAMPLES / "playtests"
    (said,) = add_results(rivercross.load(folder / "mail.toml"), folder / f"mail-{name}.txt").deck.cards[0].attempts
    assert said.comment == "I liked this one a lot but the boat was too small for all of them"


def test_a_files_text_that_is_wrapped_at_every_space_keeps_them():
    assert comments(played("ann").replace(" ", "\n").replace(">", "\\u003e")) == [COMMENT]


@pytest.mark.parametrize("width", [72, 998, 10_000])
def test_text_that_the_first_page_copied_is_still_read(width):
    text = textwrap.fill((SAMPLES / "results-1-copied.txt").read_text("utf-8"), width)
    merged = add_results(Deck((CROSSING, RESCUE, classic_card())), text=text)
    assert (merged.added, merged.deck.cards[0].attempts[0].comment) == (3, "Fun, but short")


@pytest.mark.parametrize("name", ["results-2.json", "results-2-copied.txt"])
def test_results_of_version_2_are_known_for_what_they_are_and_read(name):
    assert is_results_file(SAMPLES / name) and not is_results_file(SAMPLES / "format-2.toml")
    merged = add_results(Deck((with_stump(CROSSING, (0, 0)), RESCUE, classic_card())), SAMPLES / name)
    assert (merged.added, merged.earlier) == (4, 1)
    assert {one.comment for one in merged.deck.cards[0].attempts} == {"Schön, 1 > 2", "Fun, but short"}


def test_the_keys_of_results_may_come_in_any_order():
    record = json.loads((SAMPLES / "results-2.json").read_text("utf-8"))
    assert add_results(DECK, text=json.dumps(dict(reversed(record.items())))).added == 2
