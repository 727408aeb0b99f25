"""What a player reads about ferry cards."""

import re
from collections.abc import Collection, Sequence

from core.ferry.card import FerryCard
from core.ferry.hints import ferry_hints
from core.ferry.moves import Crossing
from core.ferry.sentences import card_sentences
from core.ferry.traveller import FAR, ISLAND
from core.language import tr, tr_count
from core.solving import Result
from core.words import in_reading_order, listed, time_text
from editor.art.family import Lesson, SolutionStep


def lessons(kinds: Collection[str], cards: Sequence[FerryCard]) -> list[Lesson]:
    if "ferry" not in kinds:
        return []
    lines = (
        tr("Bring everyone across the river. The boat starts at the near bank, and each traveller takes one seat."),
        tr("The boat needs someone aboard who can row: look for the oar. Each crossing is one move."),
        tr(
            "A rule holds on both banks and in the boat, unless it names a place. After each trip, everyone steps "
            "onto the bank and counts there, even if they go straight back."
        ),
    )
    code = tr("Farmer+Goat> means that they cross to the far bank, and Farmer< that the farmer comes back.")
    return [Lesson("ferry", tr("Ferry puzzles"), lines, code)]


def fine_print(cards: Sequence[FerryCard]) -> list[str]:
    lines = []
    if any(card.load_limit is not None for card in cards):
        lines.append(tr("A number on a weight says how heavy that traveller is."))
    if any(card.timed for card in cards):
        lines.append(
            tr(
                "At night there is a bridge and a torch in place of the boat. A clock shows the minutes that each "
                "traveller needs. The best solution takes the least time."
            )
        )
    if any(card.island for card in cards):
        lines.append(tr("An island counts as a bank, and each trip to it or from it is one move."))
    if any(card.starting_on(FAR) for card in cards):
        lines.append(tr("A traveller with an arrow starts on the far bank, and must end on the near one."))
    return lines


def stand_ins() -> str:
    return tr("Write each traveller's name on a scrap of paper. Move the scraps, and write who crosses on the lines.")


def task(card: FerryCard) -> str:
    return tr("Bring everyone across in the least time.") if card.timed else tr("Bring everyone across.")


def rules(card: FerryCard) -> list[str]:
    own = {rule.wording for rule in card.rules}
    return [sentence if sentence in own else _with_names_whole(card, sentence) for sentence in card_sentences(card)]


def _with_names_whole(card: FerryCard, sentence: str) -> str:
    """No line is broken inside "Knight 4", and a name that runs from right to left turns no sentence around."""

    def whole(match: re.Match[str]) -> str:
        name = match[0]
        return in_reading_order(name.replace(" ", "\N{NO-BREAK SPACE}") if name[-1].isdigit() else name)

    names = sorted(filter(None, card.names), key=len, reverse=True)
    return re.sub("|".join(map(re.escape, names)), whole, sentence, flags=re.IGNORECASE) if names else sentence


def aim(result: Result) -> str:
    if not result.moves:
        return ""
    if result.time is not None:
        return tr("Can you do it in {time}?", time=time_text(result.time))
    return tr_count("Can you do it in {count} crossing?", "Can you do it in {count} crossings?", result.moves)


def code_key(card: FerryCard) -> tuple[str, str]:
    if card.starting_on(FAR) or card.island:
        return tr(">  to the far bank"), tr("<  to the near bank")
    return tr(">  crosses to the far bank"), tr("<  comes back")


def move_text(card: FerryCard, move: Crossing) -> str:
    names = "+".join(in_reading_order(name) for name in card.names if name in move.aboard)
    if move.to == ISLAND:
        return tr("{names} (island)", names=names)
    if move.to is None:  # typed code may leave the arrow out
        return names
    return names + (">" if move.to == FAR else "<")


def crew_text(card: FerryCard, move: Crossing) -> str:
    """Who goes. The picture above it shows where."""
    return listed(in_reading_order(name) for name in card.names if name in move.aboard)


def hints(card: FerryCard, steps: Sequence[SolutionStep]) -> list[str]:
    idea, _, first_trip = ferry_hints(card, steps[0].before, [step.move for step in steps])
    return [_with_names_whole(card, hint) for hint in (idea.words, tr("The first trip: {hint}", hint=first_trip.words))]
