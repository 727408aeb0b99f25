"""For a card printer: each face alone, with bleed around it and everything that matters inside a safe margin."""

from functools import partial

from PySide6.QtCore import QRectF

from editor.art.paper import PaperPen
from editor.art.pen import inset
from editor.publish import sizes
from editor.publish.backs import draw_back, draw_design, edge_colour
from editor.publish.edition import Edition, Page, Printout
from editor.publish.extra_cards import box_faces, draw_panel, solution_faces
from editor.publish.extras import booklet_pages
from editor.publish.fronts import BORDER, draw_front, fill_edge, unit_of
from editor.publish.proofs import Proof
from editor.publish.rules_page import rules_pages

SAFE_MARGIN = sizes.INCH / 8


def lay_out(edition: Edition, backs_only: bool = False) -> list[Printout]:
    """Each front is followed by its back. One design for all backs comes once, at the end."""
    options, fronts, bleed = edition.options, not backs_only, edition.options.face_bleed
    width, height = sizes.card_size(options.card_size or "poker")
    trim = QRectF(bleed, bleed, width, height)
    whole = inset(trim, -bleed)
    # A card's own border may lie in the margin, but not the white line inside it.
    card = inset(trim, max(0.0, SAFE_MARGIN - (BORDER - 1) * unit_of(trim)))

    def draw_face(proof: Proof, back: bool, pen: PaperPen) -> None:
        fill_edge(pen, inset(whole, -1), edge_colour(edition, proof, back))
        (draw_back if back else draw_front)(pen, edition, proof, card)

    safe = inset(trim, SAFE_MARGIN)
    design = Page(lambda pen: draw_design(pen, edition, card, inset(whole, -0.2)), "back")
    pages = _rule_cards(edition, whole, safe) if options.rules and fronts else []
    back_style = options.back_style or (None if fronts else "code")
    for proof in edition.proofs:
        number = edition.file_number(proof)
        if fronts:
            pages.append(Page(partial(draw_face, proof, False), f"{number}-front"))
        if back_style in ("code", "pictures"):
            pages.append(Page(partial(draw_face, proof, True), f"{number}-back"))
    extras = {"solutions": solution_faces(edition, inset(whole, -1), safe)}
    if options.pieces:
        extras["board"], extras["pieces"] = box_faces(edition, trim, safe)
    for name, faces in extras.items():
        for index, face in enumerate(faces, 1):
            if fronts:
                pages.append(Page(face, f"{name}-{index:02}-front"))
            if back_style in ("code", "pictures"):
                pages.append(Page(design.draw, f"{name}-{index:02}-back"))
    if back_style == "design":
        pages.append(design)
    printouts = [Printout(pages, (whole.width(), whole.height()), bleed=bleed)]
    if booklet := booklet_pages(edition):
        printouts.append(Printout(booklet, edition.paper, name="solutions"))
    return printouts


def _rule_cards(edition: Edition, whole: QRectF, safe: QRectF) -> list[Page]:
    """An even number of faces, so that the cards after them keep their own backs.

    A printer that is given one design puts it behind every face.
    """

    def draw(text: Page, pen: PaperPen) -> None:
        draw_panel(pen, inset(whole, -1), safe)
        text.draw(pen)

    faces = [partial(draw, text) for text in rules_pages(edition, inset(safe, 2.5))]
    if len(faces) % 2 and not (edition.options.printer and edition.options.back_style == "design"):
        faces.append(partial(draw_design, edition=edition, rect=safe, whole=inset(whole, -0.2)))
    return [Page(face, f"rules-{number}") for number, face in enumerate(faces, 1)]
