"""The deck's font, cut down to the letters that a page needs, and put inside it."""

import base64
import functools
import io
import json
import logging
import string

from fontTools import subset

from core.deck import Deck
from core.errors import BadInput, located
from core.language import tr
from core.words import shortened
from editor.art.lettering import our_font_file
from editor.publish.deck_theme import font_file_of

_EVERYDAY_LETTERS = string.printable + "".join(map(chr, range(0xA0, 0x180))) + "…’“”„·"
_FALLBACKS = "ui-rounded, system-ui, sans-serif"


def font_style(deck: Deck, text: str) -> str:
    """A font that the deck only names is used where the player's device has it, and ours stands in elsewhere."""
    letters = "".join(sorted(set(_EVERYDAY_LETTERS + text)))
    ours = {"normal": our_font_file("Regular").read_bytes(), "bold": our_font_file("Bold").read_bytes()}
    faces = [_face("Ours", weight, data, letters) for weight, data in ours.items()]
    families = ["Ours", _FALLBACKS]
    if own := font_file_of(deck):
        faces.append(_own_face(deck.theme.font, own, letters))
        families.insert(0, "Own")
    elif deck.theme.font:
        plain_name = "".join(letter for letter in deck.theme.font if letter.isalnum() or letter in " -")
        families.insert(0, json.dumps(plain_name, ensure_ascii=False))
    return "".join(faces) + f":root {{ font-family: {', '.join(families)}; }}\n"


def _own_face(path: str, data: bytes, letters: str) -> str:
    try:
        return _face("Own", "normal", data, letters)
    except Exception as error:  # Qt draws fonts that fontTools can't read, and fontTools then raises all sorts
        with located(tr('the font "{path}"', path=shortened(path, 200))):
            raise BadInput(tr("this is not a font, or it is damaged; use a TrueType or OpenType file")) from error


@functools.lru_cache(maxsize=4)
def _face(family: str, weight: str, data: bytes, letters: str) -> str:
    logging.getLogger("fontTools").setLevel(logging.ERROR)  # it remarks on each table that it drops
    options = subset.Options(flavor="woff", hinting=False, layout_features=["kern"], name_IDs=["*"])
    options.font_number = 0  # of a collection, as in print
    font = subset.load_font(io.BytesIO(data), options)
    cutter = subset.Subsetter(options)
    cutter.populate(text=letters)
    cutter.subset(font)
    cut = io.BytesIO()
    subset.save_font(font, cut, options)
    address = f"data:font/woff;base64,{base64.b64encode(cut.getvalue()).decode()}"
    return f"@font-face {{ font-family: {family}; font-weight: {weight}; src: url({address}); }}\n"
