"""The table of page layouts, from which the command line, the API and the Print dialog take their choices."""

from collections.abc import Callable
from dataclasses import dataclass, fields

from core.errors import BadInput, located
from core.language import tr, translatable
from core.words import check_choice
from editor.publish.edition import Edition, Printout
from editor.publish.layouts import book, duplex_test, faces, folded, kit, sheets, worksheets
from editor.publish.options import DEFAULT_BLEED, PrintOptions

_FOR_ALL = ("layout", "printer", "mono", "hiker", "language")


@dataclass(frozen=True)
class Layout:
    """`options` names the fields of PrintOptions that it heeds, besides those that all do.

    Saved as images, each of its pages is one, unless it has `as_images`, which is told whether backs are wanted.
    """

    title: str
    advice: str
    lay_out: Callable[[Edition], list[Printout]]
    options: str
    as_images: Callable[[Edition, bool], list[Printout]] | None = None
    paper: str = "a4"
    needs_cards: bool = True
    always_mono: bool = False

    def heeds(self, option: str) -> bool:
        return option in (*self.options.split(), *_FOR_ALL)


LAYOUTS = {
    "sheets": Layout(
        translatable("Sheets of cards"),
        translatable("Print at 100%."),
        sheets.lay_out,
        "paper per_sheet card_size pitch solutions backs duplex_offset rules pieces",
        as_images=sheets.as_images,
    ),
    "fold-over": Layout(
        translatable("Fold-over cards"),
        translatable("Print on one side. Then cut, fold and glue."),
        folded.lay_out,
        "paper card_size solutions backs rules pieces",
    ),
    "worksheet": Layout(
        translatable("Worksheets"),
        translatable("The key is saved as a file of its own, beside the worksheets."),
        worksheets.lay_out,
        "paper groups days longest youngest rules",
        always_mono=True,
    ),
    "book": Layout(
        translatable("A puzzle book"),
        translatable("Order the inside without bleed. A cover is saved as a file of its own."),
        book.lay_out,
        "paper stock cover",
        paper="6x9in",
    ),
    "faces": Layout(
        translatable("Faces for a card printer"),
        translatable("Each face is a page or an image of its own, with bleed."),
        faces.lay_out,
        "card_size bleed solutions backs rules pieces",
        as_images=faces.lay_out,
    ),
    "board": Layout(
        translatable("A blank board"),
        translatable("Print at 100%."),
        kit.blank_board,
        "paper pitch pieces",
        needs_cards=False,
    ),
    "drilling": Layout(
        translatable("A drilling template"),
        translatable("Print at 100%."),
        kit.drilling_template,
        "paper pitch",
        needs_cards=False,
        always_mono=True,
    ),
    "duplex-test": Layout(
        translatable("A two-sided test page"),
        translatable("Print at 100%."),
        duplex_test.lay_out,
        "paper duplex_offset",
        needs_cards=False,
        always_mono=True,
    ),
}


def layout_for(options: PrintOptions) -> Layout:
    """Raises BadInput if there is no such layout, or if a wish would be passed over in silence."""
    with located("layout"):
        check_choice(options.layout, LAYOUTS)
    layout = LAYOUTS[options.layout]
    if (printer := options.named_printer) and printer.layout != options.layout:
        raise BadInput(tr('{printer} prints only the layout "{layout}"', printer=printer.title, layout=printer.layout))
    for option in fields(options):
        usual = (option.default, DEFAULT_BLEED) if option.name == "bleed" else (option.default,)
        if getattr(options, option.name) not in usual and not layout.heeds(option.name):
            wish = option.name.replace("_", "-")
            raise BadInput(tr('the layout "{layout}" has no use for {option}', layout=options.layout, option=wish))
    return layout
