"""Telling the designer what was not found, and what to relax."""

from collections import Counter
from collections.abc import Sequence

from core.language import tr
from core.words import listed, listed_or
from generator.families import family_for
from generator.order import Found, Order

# Why an order has no card. Any other reason is a proof, in words.
OUT_OF_NEW_CARDS, TOO_LONG, TOO_STRICT = _GUESSES = "out of new cards", "too long", "too strict"


def reason_for(failures: Sequence[Found]) -> str:
    for found in failures:
        if found.proof:
            return found.proof
    return TOO_STRICT if failures and all(found.long_enough for found in failures) else TOO_LONG


def is_proof(reason: str) -> bool:
    return reason not in _GUESSES


def shortfall_text(missed: Sequence[tuple[Order, str]]) -> str:
    """`missed` has each order without a card, and the reason."""
    if not missed:
        return ""
    request, reasons = missed[0][0].request, list(dict.fromkeys(reason for _, reason in missed))
    family = family_for(request.kind)
    counts = Counter((order.kind, order.band) for order, _ in missed)
    cards = listed(family.cards_text(kind, band.label, count) for (kind, band), count in counts.items())
    sentences = [tr("Not found: {cards}.", cards=cards), *filter(is_proof, reasons)]
    if OUT_OF_NEW_CARDS in reasons:
        sentences.append(tr("Those found were too like cards already there; that is no proof that there are none."))
    elif TOO_LONG in reasons or TOO_STRICT in reasons:
        sentences.append(tr("The budget ran out; that is no proof that there are none."))
    if guesses := Counter(reason == TOO_LONG for _, reason in missed if not is_proof(reason)):
        # The cures for the two troubles contradict each other, so only the commoner gets advice.
        ideas = family.advice(request, too_long=guesses[True] >= guesses[False])
        # Translators: {ideas} is a list such as "fewer pins, more moves or more effort".
        sentences.append(tr("Try {ideas}.", ideas=listed_or([*ideas, tr("more effort")])))
    return " ".join(sentences)
