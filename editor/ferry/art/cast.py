"""What moves in the picture of a ferry card: the travellers, and the boat or the torch."""

from PySide6.QtCore import QRectF

from core.ferry.card import FerryCard
from core.ferry.traveller import FAR, TICKS, Traveller
from core.language import number_text
from editor.art.pen import INK, WHITE, XY, Pen
from editor.ferry.art.figures import draw_figure


def draw_boat(pen: Pen, x: float, y: float, width: float, seats: int) -> None:
    half = width / 2
    with pen.at(x, y):
        pen.ellipse(0, 0.42, half * 1.02, 0.11, "wake")
        hull = f"M {-half} -0.1 Q 0 0.08 {half} -0.1 Q {half - 0.08} 0.4 {half * 0.6} 0.45 L {-half * 0.6} 0.45 Q {0.08 - half} 0.4 {-half} -0.1 Z"
        pen.shape(hull, "hull", INK, 0.03)
        pen.shape(f"M {0.06 - half} 0 Q 0 0.17 {half - 0.06} 0", None, "gunwale", 0.02 if pen.mono else 0.06)
        gap = min(0.22, width * 0.6 / max(1, seats))
        for seat in range(seats):
            pen.disc((seat - (seats - 1) / 2) * gap, 0.27, min(0.06, gap * 0.4), "stud", INK, 0.015)


def draw_torch(pen: Pen, x: float, y: float, size: float, lit: bool = True) -> None:
    """`size` high, with its foot on the point. A `lit` one throws light around it."""
    with pen.at(x, y, size):
        if lit:
            for radius in (0.75, 0.52, 0.32):
                pen.disc(0, -0.76, radius, "torchlight")
        pen.shape("M -0.03 0 L -0.06 -0.55 L 0.06 -0.55 L 0.03 0 Z", "bark", INK, 0.022)
        pen.shape(
            "M 0 -0.58 C -0.26 -0.62 -0.14 -0.82 -0.07 -0.88 L -0.04 -0.8 Q -0.02 -0.94 0.05 -1 C 0.06 -0.86 0.28 -0.64 0 -0.58 Z",
            "flame",
            INK,
            0.018,
        )
        pen.shape("M 0 -0.6 C -0.12 -0.64 -0.04 -0.72 0.02 -0.8 C 0.04 -0.72 0.12 -0.63 0 -0.6 Z", "flame-heart")
        pen.box(QRectF(-0.1, -0.6, 0.2, 0.1), 0.03, "slate", INK, 0.018)


def draw_clock(pen: Pen, x: float, y: float, height: float, text: str) -> None:
    """A clock face and a time beside it, on a plate centred on the point."""
    words = 0.2 + 0.4 * len(text)
    with pen.at(x, y, height):
        left = -(words + 0.9) / 2
        pen.box(QRectF(left, -0.5, words + 0.9, 1), 0.5, "plate", INK, 0.06)
        pen.disc(left + 0.5, 0, 0.3, WHITE, INK, 0.08)
        pen.shape(f"M {left + 0.5} -0.18 L {left + 0.5} 0 L {left + 0.64} 0.07", None, INK, 0.07)
        pen.label(left + 0.78 + words / 2, 0, text, 0.7, width=words)


def draw_oar(pen: Pen) -> None:
    """This and the next two are for a figure one unit high at the origin."""
    with pen.at(-0.36, 0.1, angle=-12):
        pen.box(QRectF(-0.018, -0.36, 0.036, 0.6), 0.018, "light-wood", INK, 0.014)
        pen.ellipse(0, 0.26, 0.06, 0.13, "light-wood", INK, 0.016)


def draw_weight(pen: Pen, text: str = "") -> None:
    with pen.at(0.37, 0.33):
        pen.shape("M -0.12 -0.11 L 0.12 -0.11 L 0.17 0.12 L -0.17 0.12 Z", "slate", INK, 0.014)
        if text:
            pen.label(0, 0.005, text, 0.15, WHITE, width=0.26)


def draw_way_back(pen: Pen) -> None:
    """The arrow of one who starts on the far bank."""
    pen.disc(0.42, -0.36, 0.125, "plate", INK, 0.016)
    pen.shape("M 0.49 -0.36 L 0.35 -0.36 M 0.41 -0.42 L 0.35 -0.36 L 0.41 -0.3", None, "red", 0.035)


def draw_traveller(pen: Pen, card: FerryCard, traveller: Traveller, at: XY, size: float, named: bool = True) -> None:
    """With whatever bears on the puzzle: an oar, a weight, a time, and an arrow for one who must go the other way."""
    with pen.at(*at, size):
        if traveller.rows and not card.timed:
            draw_oar(pen)
        elif traveller.rows and not all(other.rows for other in card.travellers):
            draw_torch(pen, -0.4, 0.25, 0.55, lit=False)
        draw_figure(pen, card, traveller, 0, 0, 1)
        if card.timed:
            draw_clock(pen, 0.32 if card.load_limit is None else -0.2, 0.38, 0.27, number_text(traveller.ticks / TICKS))
        if card.load_limit is not None:
            draw_weight(pen, number_text(traveller.weight))
        if traveller.starts == FAR:
            draw_way_back(pen)
        if named:
            plate = QRectF(-0.54, 0.52, 1.08, 0.26)
            pen.box(plate, 0.1, "plate")
            pen.text(plate.adjusted(0.03, 0, -0.03, 0), traveller.name, 0.18, bold=True, smallest=0.1)
