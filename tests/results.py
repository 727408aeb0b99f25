"""Results as the web page writes them."""

import json

from core.families import family_of
from core.playtests.versions import puzzle_record


def attempt(card, log, pace=5, player="ann", id=None, **more):
    """`log` has moves in code, "undo" and "hint", a `pace` of seconds apart."""
    puzzle, entries = family_of(card).puzzle(card), []
    for count, word in enumerate(log, 1):
        if word in ("undo", "hint"):
            entries.append({"at": count * pace, word: 1})
        else:
            entries.append({"at": count * pace, "move": puzzle.step(next(puzzle.read(word)))})
    names = {"id": id or f"{player}-{card.title}", "player": player, "nickname": player.title()}
    return names | {"date": "2026-05-02", "seconds": len(log) * pace, "log": entries} | more


def results_text(*played):
    """Each of `played` is a card, then its attempts."""
    cards = [
        {"number": number, "title": card.title, "puzzle": puzzle_record(card), "attempts": attempts}
        for number, (card, *attempts) in enumerate(played, 1)
    ]
    return json.dumps({"rivercross_results": 1, "deck": "Spring fair", "cards": cards}, separators=(",", ":"))
