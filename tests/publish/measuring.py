"""Measures of rendered pages, in millimetres from the top left, and cards to print."""

import math
from dataclasses import replace

import numpy as np
import pypdfium2.raw as pdfium
from PySide6.QtGui import QColor

import rivercross
from rivercross import FerryCard, Traveller
from tests.support import drawn

MM = 25.4 / 72
JUNIOR_KIT = rivercross.load_kit("junior")
GREEN, ORANGE, BLUE, PINK = "#62bd55", "#f9a03a", "#58a6f0", "#f583b8"
HOLLOW_BORDER, MIDDLE_PLANK = "#6e3f1c", "#e99a4e"

TORCH = FerryCard(
    title="By night",
    story="It is dark.",
    travellers=[
        Traveller(name, rows=True, time=time) for name, time in (("Ann", 1), ("Ben", 2), ("Cy", 5), ("Di", 10))
    ],
)
ISLAND = FerryCard(
    title="Both ways",
    island="stop",
    load_limit=90,
    travellers=[Traveller("Farmer", True, 73), Traveller("Goat", weight=16), Traveller("Hen", weight=4, starts="far")],
)


def ladder(moves, **fields):
    """One plank, flipped up the river so many times."""
    return replace(drawn("G\n\n" + "*\n\n" * (moves - 1) + "*\n|\nS"), **fields)


def pixels(page, per_mm=3):
    return np.array(page.render(scale=per_mm * MM, rev_byteorder=True).to_numpy()[..., :3], np.int16)


def where(image, colour, per_mm=3):
    """The y and x of the pixels of this colour."""
    return np.array(np.nonzero(np.abs(image - QColor(colour).getRgb()[:3]).max(axis=2) < 3)) / per_mm


def extent(points):
    """Top, left, bottom and right."""
    return np.concatenate([points.min(axis=1), points.max(axis=1)])


def words(page):
    return " ".join(page.get_textpage().get_text_range().split())


def all_words(document):
    return " ".join(map(words, document))


def text_boxes(page):
    """Left, top, right and bottom of each run of text."""
    text, height = page.get_textpage(), page.get_height()
    rects = [text.get_rect(index) for index in range(text.count_rects())]
    return (
        np.array([(left, height - top, right, height - bottom) for left, bottom, right, top in rects]).reshape(-1, 4)
        * MM
    )


def letters(page):
    """Each visible letter with its left, bottom, right and top, in points from the bottom left."""
    text = page.get_textpage()
    found = [(chr(pdfium.FPDFText_GetUnicode(text, index)), index) for index in range(text.count_chars())]
    return [(letter, text.get_charbox(index)) for letter, index in found if letter.isprintable() and letter.strip()]


def place_of(page, wanted):
    """The x and y of the middle of some text, where it comes last."""
    found, wanted = letters(page), wanted.replace(" ", "")
    first = "".join(letter for letter, _ in found).rindex(wanted)
    left, bottom, right, top = np.mean([box for _, box in found[first : first + len(wanted)]], axis=0)
    return np.array([(left + right) / 2, page.get_height() - (bottom + top) / 2]) * MM


def smallest_points(pages):
    sizes = []
    for page in pages:
        for text in page.get_objects(filter=[pdfium.FPDF_PAGEOBJ_TEXT]):
            a, b, c, d, *_ = text.get_matrix().get()
            sizes.append(text.get_font_size() * math.sqrt(abs(a * d - b * c)))
    return min(sizes)
