"""`rivercross generate`: its options, turned into a request."""

import secrets
from dataclasses import replace
from pathlib import Path
from typing import Annotated, Any

import typer

from core.deck import Deck
from core.errors import BadInput
from core.ferry.rule_kinds import RULE_KINDS
from core.formats.deck_files import load_deck
from core.formats.format import format_for
from core.formats.kits import find_kit
from core.language import speaking
from core.planks.card import PlankCard
from core.planks.quality import MOST_SPARE_STUMPS
from core.planks.tricks import TRICKS
from generator.families import family_for, request_for
from generator.planks.sketches import sketches_among
from rivercross.cli.common import Force, numbered_cards, numbers_in

EXAMPLES = """Examples:

rivercross generate -o deck.toml

rivercross generate --kit classic --kind rescue --band expert --count 20 -o set.toml

rivercross generate --moves 8-12 --trick unblock --without-trick retreat --decoys 2 -o set.toml

rivercross generate --kind ferry --rule island --without-rule time --count 8 -o set.toml

rivercross generate --from sketch.toml --moves 12 -o set.toml

rivercross generate --size 5x7 --planks 1,2,2 --bare-shores --longest --seconds 60 -o record.toml
"""

_WHAT, _BOARD, _QUALITY, _RUN = "Which cards", "Board and pieces", "Quality", "The run"
_IDEA, _FERRY = "Design by idea", "Ferry cards"


def _option(panel: str, text: str, *names: str, **more: Any) -> Any:
    return typer.Option(*names, help=text, rich_help_panel=panel, **more)


def generate(
    output: Annotated[Path, typer.Option("--output", "-o", help="The deck to write: .toml or .json.")],
    force: Force = False,
    kind: Annotated[str | None, _option(_WHAT, "crossing, rescue or ferry. With a band or length: crossing.")] = None,
    band: Annotated[str | None, _option(_WHAT, "beginner, intermediate, advanced or expert.")] = None,
    moves: Annotated[str | None, _option(_WHAT, "The length of the shortest solution, such as 12 or 8-12.")] = None,
    count: Annotated[
        int | None, _option(_WHAT, "How many cards. By default five to a band or a sketch, or one of a length.")
    ] = None,
    friend_moves: Annotated[
        bool, _option(_WHAT, "Crossings in which the friend moves planks too.", "--friend-moves")
    ] = False,
    longest: Annotated[bool, _option(_WHAT, "Look for the longest card possible.", "--longest")] = False,
    sketch: Annotated[Path | None, _option(_WHAT, "Finish the sketches in this file.", "--from")] = None,
    card: Annotated[list[int] | None, _option(_WHAT, "Finish only this card of the --from file. Repeatable.")] = None,
    exclude: Annotated[list[Path] | None, _option(_WHAT, "Repeat no card or title of this file. Repeatable.")] = None,
    kit: Annotated[str | None, _option(_BOARD, "junior (the default), classic, hex or a kit file.")] = None,
    size: Annotated[str | None, _option(_BOARD, "A free board, shores included, such as 6x8.", metavar="WxH")] = None,
    grid: Annotated[str | None, _option(_BOARD, "square or hex, for a --size.")] = None,
    rocks: Annotated[int | None, _option(_BOARD, "Rocks on each card. No plank passes over one.")] = None,
    planks: Annotated[str | None, _option(_BOARD, "The lengths of the planks, such as 1,2,2.")] = None,
    stumps: Annotated[str | None, _option(_BOARD, "How many stumps, such as 12 or 10-14.")] = None,
    hollow: Annotated[int | None, _option(_BOARD, "Hollow stumps in a rescue, with island and home.")] = None,
    cat_rule: Annotated[str, _option(_BOARD, "one-walk, rests, needs-rest or mixed.")] = "mixed",
    symmetry: Annotated[str, _option(_BOARD, "Of the stumps: none, mirror or rotate.")] = "none",
    bare_shores: Annotated[bool, _option(_BOARD, "No stump on a shore but start and goal.", "--bare-shores")] = False,
    unique: Annotated[
        bool, _option(_QUALITY, "Exactly one shortest solution; on a ferry card, one distinct one.", "--unique")
    ] = False,
    max_solutions: Annotated[int | None, _option(_QUALITY, "Shortest solutions allowed: 3, or 12 in Expert.")] = None,
    max_spare: Annotated[int, _option(_QUALITY, "Spare stumps allowed.")] = MOST_SPARE_STUMPS,
    allow_idle_planks: Annotated[
        bool, _option(_QUALITY, "Allow planks that change nothing.", "--allow-idle-planks")
    ] = False,
    seed: Annotated[int | None, _option(_RUN, "Repeats a deck on this system. By default a new one, shown.")] = None,
    jobs: Annotated[
        int | None, _option(_RUN, "Worker processes. By default one for each core.", min=1, max=1024)
    ] = None,
    effort: Annotated[float, _option(_RUN, "Multiplies the work spent on a card before giving up.")] = 1.0,
    seconds: Annotated[
        float | None, _option(_RUN, "How long --longest looks (60), or a time limit for a batch.")
    ] = None,
    resume: Annotated[bool, _option(_RUN, "Go on with a run that was stopped or killed.", "--resume")] = False,
    scheduler: Annotated[str | None, _option(_RUN, "Run on this Dask cluster.", metavar="ADDRESS")] = None,
    trick: Annotated[list[str] | None, _option(_IDEA, f"Each card needs it: {', '.join(TRICKS)}. Repeatable.")] = None,
    without_trick: Annotated[list[str] | None, _option(_IDEA, "No card needs this trick. Repeatable.")] = None,
    decoys: Annotated[
        int | None, _option(_IDEA, "Tempting stumps on each card. By default some in upper bands.")
    ] = None,
    keep_stumps: Annotated[
        bool, _option(_IDEA, "With --from: keep the stumps, and choose only planks and figures.", "--keep-stumps")
    ] = False,
    language: Annotated[str | None, _option(_WHAT, "The language of the titles and of the deck, such as de.")] = None,
    rule: Annotated[
        list[str] | None, _option(_FERRY, f"Each card has it: {', '.join(RULE_KINDS)}. Repeatable.")
    ] = None,
    without_rule: Annotated[list[str] | None, _option(_FERRY, "No card has this kind of rule. Repeatable.")] = None,
    max_travellers: Annotated[int | None, _option(_FERRY, "Travellers allowed. By default 8.")] = None,
    max_rules: Annotated[int | None, _option(_FERRY, "Rules allowed. By default 4.")] = None,
) -> None:
    """Make new cards, each proved to be as long as it claims. With no wishes: a full 40-card Junior deck."""
    from rivercross.cli.runs import Run

    if not format_for(output).holds_all:
        raise BadInput(f"{output}: the output must end in .toml or .json; `rivercross convert` writes other formats")
    if seconds is not None and not 0 < seconds < 10**8:
        raise BadInput("--seconds must be more than 0")
    if longest and (band or moves or count not in (None, 1) or not family_for(kind and kind.lower()).has_longest):
        raise BadInput("--longest looks for one plank card of any length; leave out --band, --moves and --count")
    chosen_kit, sketches = find_kit(kit) if kit else None, list[PlankCard]()
    if sketch is not None:
        deck = load_deck(sketch)
        sketches = _sketches(sketch, deck, card)
        chosen_kit = chosen_kit or (None if size else deck.kit)
    if longest and len(sketches) > 1:
        raise BadInput(f"{sketch}: --longest takes one sketch; say which, with --card N")
    sides, range_ = numbers_in("--size", size, "5x7", 2, 2), numbers_in("--stumps", stumps, "12 or 10-14", 1, 2)
    lengths = numbers_in("--moves", moves, "12 or 8-12", 1, 2)
    request = request_for(
        kit=chosen_kit,
        size=(sides[0], sides[1]) if sides else None,
        planks=numbers_in("--planks", planks, "1,2,2", 1, 1000),
        kind=kind.lower() if kind else None,
        band=band.lower() if band else None,
        moves=lengths[0] if lengths else None,
        most_moves=lengths[-1] if lengths else None,
        count=count,
        cat_rule=cat_rule.lower(),
        stumps=(range_[0], range_[-1]) if range_ else None,
        hollow=hollow,
        symmetry=symmetry.lower(),
        bare_shores=bare_shores,
        max_solutions=1 if unique else max_solutions,
        max_spare=max_spare,
        allow_idle_planks=allow_idle_planks,
        sketch=next(iter(sketches), None),
        tricks=tuple(trick or ()),
        without_tricks=tuple(without_trick or ()),
        decoys=decoys,
        keep_stumps=keep_stumps,
        grid=grid.lower() if grid else None,
        rocks=rocks,
        friend_moves=friend_moves,
        rules=tuple(rule or ()),
        without_rules=tuple(without_rule or ()),
        max_travellers=max_travellers,
        max_rules=max_rules,
        effort=effort,
        seed=secrets.randbelow(10**6) if seed is None else seed,
    )
    if longest:
        request = replace(request, kind=request.kinds[0])
    excluded = [one for path in exclude or () for one in load_deck(path).cards]
    run = Run(request, sketches, output, force, resume, excluded, jobs, scheduler, language)
    with speaking(language):
        status = run.longest(seconds or 60) if longest else run.batch(seconds, seed_given=seed is not None)
    raise typer.Exit(status)


def _sketches(file: Path, deck: Deck, only: list[int] | None) -> list[PlankCard]:
    sketches = sketches_among(card for _, card in numbered_cards(deck, file, only))
    if not sketches:
        raise BadInput(f"{file}: only a plank card can be a sketch, and there is none")
    return sketches
