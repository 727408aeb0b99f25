"""The shared page, in a real browser."""

import re
from dataclasses import replace

import pytest
from PySide6.QtGui import QImage

import rivercross
from core.ferry.card import FerryCard, classic_card
from core.ferry.traveller import Traveller
from core.language import languages
from tests.english import english_in
from tests.support import CROSSING, HUGE, RESCUE, run

DECK = rivercross.Deck((CROSSING, RESCUE, classic_card()), title="Spring fair")
CLASSIC_SOLUTION = (
    "Take the goat",
    "Cross alone",
    "Take the wolf",
    "Take the goat",
    "Take the cabbage",
    "Cross alone",
    "Take the goat",
)
NO_STORAGE = 'Object.defineProperty(window, "localStorage", { get() { throw new DOMException("", "SecurityError"); } })'


def attempts_in(deck):
    """Without the moment at which they were handed in."""
    return [[replace(attempt, reported=0) for attempt in card.attempts] for card in deck.cards]


def alone(card):
    return rivercross.Deck((card,))


@pytest.mark.parametrize(("device", "motion"), [("desktop", False), ("phone", True)])
def test_every_kind_is_played_to_a_win_and_the_results_come_home(visit, tmp_path, device, motion):
    player = visit(DECK, device, motion)
    player.press(re.compile("^Play$"), "Let's go")
    player.poke(CROSSING, "2F", "FH")
    player.press("Undo", "Hint")
    player.hears("The last plank will go")
    player.poke(CROSSING, "2F", "FH")
    player.drag(CROSSING, "FH", "HP")
    assert player.wins().startswith("You made it across! 2 stars. 2 moves: nobody can do better!")
    player.press("I loved it", "Tell the designer")
    player.type("Your comment", "<b>fun</b> > ñ")
    player.press("Next card", "Let's go")
    player.poke(RESCUE, "4", "24", "FH")
    assert player.message.startswith("The way is ready!")
    player.drag(RESCUE, "H", "2")
    assert player.wins().startswith("The cat is home! 3 stars.")
    player.press("Next card", "Let's go", "Take the wolf")
    assert (
        player.message
        == "That would mean trouble on the near bank: The goat can't be with the cabbage unless the farmer is there."
    )
    player.press(*CLASSIC_SOLUTION)
    assert player.wins() == "Everyone is across! 3 stars. 7 crossings: nobody can do better!"
    player.press("Hand in your results")
    player.type("nickname", "Otter")
    saved, copied = player.saves_results(tmp_path / "results.json"), player.copies_results()

    reordered = replace(DECK, cards=DECK.cards[::-1])
    from_file = attempts_in(rivercross.add_results(reordered, saved).deck)
    assert attempts_in(rivercross.add_results(reordered, text=copied).deck) == from_file
    (ferry,), (rescue,), (crossing,) = from_file
    assert crossing.log == ("2F-FH", "undo", "hint 1", "2F-FH", "FH-HP") and crossing.times == tuple(
        sorted(crossing.times)
    )
    assert (crossing.undos, crossing.hints, crossing.rating, crossing.comment) == (1, 1, 5, "<b>fun</b> > ñ")
    assert rescue.log == ("24-FH", "(cat) H-2")
    assert (ferry.moves, ferry.won, ferry.nickname) == (7, True, "Otter")


def test_the_commands_share_a_deck_and_take_its_results(visit, tmp_path):
    deck, player = tmp_path / "deck.toml", visit(alone(RESCUE))
    rivercross.save(alone(CROSSING), deck)
    run("share", deck, "-o", player.path, "--force")
    player.reload()
    player.press("1, Two steps, Beginner", "Let's go")
    player.poke(CROSSING, "2F", "FH", "FH", "HP")
    player.wins()
    player.press("Hand in your results")
    assert "Added 1 attempt." in run("results", deck, player.saves_results(tmp_path / "r.json")).stdout


def test_keys_alone_play_and_a_screen_reader_is_told_all(visit):
    player = visit(alone(CROSSING))
    player.keys("Tab", "Enter", "Enter")  # Play, then the lesson's button
    board = player.attribute(".stage > svg", "aria-label")
    assert board.startswith("The hiker is at column 2 row 1, and the friend at column 4 row 6.")
    player.keys("h", "h")
    player.hears("Pick up the marked plank. Plank of length 2, from column 2 row 3 to column 2 row 1.")
    player.keys("ArrowUp", "Enter")
    assert player.attribute(":focus", "aria-label").startswith("Gap of length 2")
    player.keys("Enter")
    assert player.message.endswith("Plank of length 2, from column 2 row 5 to column 2 row 3. 1 move")
    player.keys("Space", "Escape", "Space", "Enter")
    assert player.wins().startswith("You made it across!")
    assert player.evaluate("() => document.getAnimations().length") == 0, "it was asked for less motion"


def test_refusals_give_their_reasons_and_hints_come_in_steps(visit):
    player = visit(alone(CROSSING))
    player.press("Two steps", "Let's go")
    for pokes, reason in (("8P", "can't walk to that plank"), ("2F HP", "can't walk to that gap"), ("H", None)):
        player.poke(CROSSING, *pokes.split())
        assert reason is None or reason in player.message
    assert player.tally == "1 move · best 2", "a stump at the end of one lit gap stands for that gap"
    player.press("Restart")
    for button, words in (("Hint", "The last plank"), ("More", "Pick up"), ("More", "Lay the"), ("Hint", "Lay the")):
        player.press(button)
        player.hears(words)
    player.press("Map", "Results")
    (attempt,) = rivercross.add_results(alone(CROSSING), text=player.copies_results()).deck.cards[0].attempts
    assert (attempt.log, attempt.hints, attempt.won) == (("2F-FH", "undo", "hint 1", "hint 2", "hint 3"), 1, False)


def test_a_torch_and_an_island(visit):
    walkers = tuple(Traveller(name, True, time=time) for name, time in {"Ann": 1, "Ben": 2, "Cy": 5, "Di": 10}.items())
    swap = (Traveller("Ann", True), Traveller("Ben", True, starts="far"))
    deck = rivercross.Deck((FerryCard(travellers=walkers), FerryCard(travellers=swap, capacity=1, island="stop")))
    player = visit(deck, "phone")
    player.press("Card 1", "Let's go", "Ann", "Ben", "Cy")
    assert player.message == "The bridge holds only 2 at a time."
    player.press("To the far", "Ann", "To the near", "Cy", "Di", "To the far", "Ben", "To the near", "Ann", "Ben")
    player.press("To the far")
    assert player.wins() == "Everyone is across! 3 stars. 17 minutes: nobody can do better!"
    player.press("Next card", "Let's go", "Ann", "To the island", "Ann", "To the far", "Ben", "To the island", "Ben")
    player.press("To the near")
    assert player.wins() == "Everyone is across! 3 stars. 4 crossings: nobody can do better!"


def test_no_rule_goes_unseen_on_a_phone(visit):
    card = classic_card()
    wordy = [replace(rule, wording=f"Rule {n} goes on and on. " * 12) for n, rule in enumerate(card.conflicts)]
    player = visit(rivercross.Deck((card, replace(card, conflicts=tuple(wordy), story="A story."))), "phone")
    player.press("Wolf, goat", "Let's go")
    assert not player.control("More rules")
    player.go("#2")
    player.text(".crowded")
    panel = player.box(".card-rules")
    assert player.box(".card-rules li")["top"] - panel["top"] < 10, "the rules come before the story"
    assert player.control("More rules")
    while player.control("More rules"):
        player.press("More rules")
    assert player.box(".card-rules li:last-child")["bottom"] <= panel["bottom"]


def test_progress_survives_a_reload_and_a_new_player_starts_afresh(visit):
    player = visit(DECK)
    player.press("Two steps", "Let's go")
    player.poke(CROSSING, "2F", "FH")
    player.reload()
    assert player.tally == "1 move · best 2"
    player.poke(CROSSING, "FH", "HP")
    player.wins()
    player.press("Map")
    player.reload()
    assert player.text(".score") == "3 / 9"
    player.press("Player", "New player", "Done")
    player.sees("0 / 9")
    player.press("Results")
    assert rivercross.add_results(DECK, text=player.copies_results()).added == 1


@pytest.mark.parametrize("before", [NO_STORAGE, "Storage.prototype.getItem = () => '{\"log\": 3'"])
def test_it_plays_where_storage_is_blocked_or_damaged(visit, before):
    player = visit(alone(CROSSING), before=before)
    assert player.shows("won't remember")
    player.press("Two steps", "Let's go")
    player.poke(CROSSING, "2F", "FH")
    player.reload()
    player.press("Let's go")
    player.poke(CROSSING, "2F", "FH", "FH", "HP")
    player.wins()
    player.press("Hand in your results")
    assert rivercross.add_results(alone(CROSSING), text=player.copies_results()).added == 1


def test_blind_tells_no_length_or_band_even_in_its_source(visit):
    player = visit(DECK, blind=True)
    assert not re.search('Beginner|"best"|#62bd55', player.path.read_text("utf-8"))
    player.press("Two steps", "Let's go")
    assert player.tally == "0 moves"
    player.poke(CROSSING, "2F", "FH", "FH", "2F", "2F", "FH", "FH", "HP")
    assert player.wins() == "You made it across! 3 stars. You did it in 4 moves."


def test_a_card_too_large_for_hints_says_so_and_still_plays(visit, monkeypatch):
    monkeypatch.setattr("editor.publish.web.page.HINT_LIMIT", 5000)
    monkeypatch.setattr("rivercross.playtests.Budget", lambda cancel: rivercross.api.Budget(5000))
    player = visit(alone(HUGE))
    player.press("Huge", "Let's go", "Hint")
    player.hears("too large for hints")
    player.press("Plank of length 1", "Gap of length 1")
    assert player.tally == "1 move"


def test_a_decks_words_stay_text_and_its_theme_shows(visit, tmp_path):
    markup = '</script><img src="http://localhost/x" onerror="console.log(1)"> $title \u2028'
    picture = QImage(40, 20, QImage.Format.Format_RGB32)
    picture.fill(0)
    picture.save(str(tmp_path / "logo.png"))
    theme = rivercross.DeckTheme(water="#102030", logo=str(tmp_path / "logo.png"), copyright=markup, font="</style>")
    card = FerryCard(title=markup, story=markup, travellers=(Traveller("&amp; 'Al'", rows=True),))
    player = visit(rivercross.Deck((card,), title=markup, theme=theme))
    assert player.text("h1") == markup
    assert player.evaluate("() => [...document.images].map(image => image.naturalWidth > 0)") == [True]
    assert player.evaluate("() => getComputedStyle(document.querySelector('nav')).backgroundColor") == "rgb(16, 32, 48)"
    player.press(re.compile("^Play$"), "Let's go")
    assert player.text(".card-rules p") == markup
    assert player.text(".name") == "&amp; 'Al'"


def all_texts(player):
    """Of the map and of three cards, with what a screen reader hears."""
    gather = """() => [...document.querySelectorAll("main *, dialog *")].flatMap((element) => [
        element.getAttribute("aria-label"), element.children.length ? null : element.textContent,
    ])"""
    texts = player.evaluate(gather)
    for number in (1, 2, 3):
        player.go(f"#{number}")
        player.text("dialog[open]")
        texts += player.evaluate(gather)
    return list(filter(None, texts))


def test_every_word_goes_through_the_catalogue(visit):
    texts = all_texts(visit(rivercross.Deck([replace(card, title="") for card in DECK.cards]), language="xx"))
    assert "«0 mövés»" in " ".join(texts)
    assert [text for text in texts if re.search("[a-z]{3}", text) and "«" not in text] == []


@pytest.mark.parametrize("language", languages()[1:])
def test_no_english_is_left_of_the_bundled_cards(visit, language):
    junior, ferry = rivercross.bundled_deck("junior"), rivercross.bundled_deck("ferry")
    player = visit(replace(junior, cards=(junior.cards[0], junior.cards[20], ferry.cards[12])), language=language)
    texts = [player.text("title"), *all_texts(player)]
    assert len(texts) > 50 and english_in(" ".join(texts), language) == []
