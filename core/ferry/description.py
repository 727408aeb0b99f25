"""A ferry card as lines of text, and as figures for a spreadsheet."""

from core.family import Quality
from core.ferry.card import FerryCard
from core.ferry.sentences import card_sentences
from core.ferry.traveller import Traveller
from core.language import number_text, tr
from core.words import listed, time_text


def text_lines(card: FerryCard) -> list[str]:
    cast = listed(_introduced(card, traveller) for traveller in card.travellers)
    return [*card.story.splitlines(), tr("Travellers: {names}.", names=cast), *card_sentences(card)]


def parts_in_words(card: FerryCard) -> list[str]:
    cast = (tr("Traveller: {name}", name=_introduced(card, traveller)) for traveller in card.travellers)
    return [*card.story.splitlines(), *cast, *card_sentences(card)]


def _introduced(card: FerryCard, traveller: Traveller) -> str:
    details = []
    if card.load_limit is not None:
        details.append(number_text(traveller.weight))
    if card.timed:
        details.append(time_text(1 if traveller.time is None else traveller.time))
    return f"{traveller.name} ({', '.join(details)})" if details else traveller.name


def columns(card: FerryCard, quality: Quality | None) -> dict[str, object]:
    return {"travellers": len(card.travellers), "seats": card.capacity}
