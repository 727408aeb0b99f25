"""`rivercross mark`."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Annotated

import typer

from core.card import MARKS, Card, card_name, tidy_tags
from core.deck import Deck
from core.errors import BadInput, located
from core.export import change_in_place
from core.families import family_of
from core.kit import band_named
from core.limits import MAX_CARDS
from core.solving import judge_card
from core.words import suggestion
from rivercross.cli.common import CardNumbers, DeckFile, prepare_solver, show
from rivercross.cli.editing import named_cards, with_card

EXAMPLES = (
    "rivercross mark deck.toml --card 3 --decoy K --meant idle-plank\n\n"
    "rivercross mark deck.toml --card 3 --as keep --tag spring\n\n"
    "rivercross mark deck.toml --card 9 --band expert --own-order\n\n"
    "rivercross mark deck.toml --wanted 24"
)


def mark(
    file: DeckFile,
    card: CardNumbers = None,
    decoy: Annotated[list[str] | None, typer.Option(metavar="HOLE", help="This stump is there to mislead.")] = None,
    meant: Annotated[
        list[str] | None, typer.Option(metavar="FLAW", help="This flaw is on purpose. Check prints its code.")
    ] = None,
    tag: Annotated[list[str] | None, typer.Option(metavar="WORD", help="A word of your own to find it by.")] = None,
    as_: Annotated[str | None, typer.Option("--as", metavar="keep|maybe", help="How sure you are of it.")] = None,
    band: Annotated[
        str | None, typer.Option(metavar="NAME", help="Place it in this band, whatever its length.")
    ] = None,
    own_order: Annotated[
        bool, typer.Option("--own-order", help="The cards are in your own order: check gives no advice on it.")
    ] = False,
    wanted: Annotated[
        int | None, typer.Option(min=1, max=MAX_CARDS, metavar="N", help="How many cards the deck should have.")
    ] = None,
    remove: Annotated[bool, typer.Option("--remove", help="Take the named marks away instead.")] = False,
) -> None:
    """Mark a card's decoys, its meant flaws, its tags, its band, or keep or maybe. The deck is saved in place."""
    marks_a_card = bool(decoy or meant or tag or as_ or band)
    if not marks_a_card and wanted is None and not own_order:
        raise BadInput("say what to mark: --decoy, --meant, --tag, --as, --band, --own-order or --wanted")

    def chosen(deck: Deck) -> Iterator[tuple[int, Card, str]]:
        if marks_a_card:
            for number, one in named_cards(deck, file, card):
                yield number, one, f"{file}: {card_name(number, one.title)}"

    def with_marks(deck: Deck) -> Deck:
        for number, marked, where in chosen(deck):
            with located(where):
                marked = _with_flaws(deck, marked, meant or [], remove)
                marked = _with_words(marked, tag or [], as_, remove)
                if band:
                    marked = marked.placed_in(
                        None if remove else band_named(family_of(marked).bands(deck.kit), band).name
                    )
                for hole in decoy or []:
                    marked = family_of(marked).with_decoy(marked, hole, not remove)
            deck = with_card(deck, number, marked)
        if wanted is not None:
            deck = replace(deck, wanted=None if remove else wanted)
        return replace(deck, own_order=not remove) if own_order else deck

    saved = change_in_place(file, with_marks)
    for where in [where for _, _, where in chosen(saved)] or [str(file)]:
        show(f"{where}: {'unmarked' if remove else 'marked'}.")


def _with_words(card: Card, tags: list[str], mark: str | None, remove: bool) -> Card:
    if mark is not None and mark not in MARKS:
        raise BadInput(f'there is no mark "{mark}"; {suggestion(mark, MARKS)}')
    if mark is not None:
        card = replace(card, mark="" if remove else mark)
    if remove:
        return replace(card, tags=tuple(tag for tag in card.tags if tag not in tags))
    return replace(card, tags=tidy_tags([*card.tags, *tags]))


def _with_flaws(deck: Deck, card: Card, codes: list[str], remove: bool) -> Card:
    if remove or not codes:
        return replace(card, meant=card.meant - set(codes))
    prepare_solver()
    quality = judge_card(card, deck.kit).quality
    found = {problem.code for problem in (*quality.flaws, *quality.notes, *quality.meant)} if quality else set()
    for code in codes:
        if code not in found:
            raise BadInput(f'the card has no flaw "{code}"; {suggestion(code, sorted(found))}')
    return replace(card, meant=card.meant.union(codes))
