"""A deck's theme made ready to draw with: its colours spread over the palette, and its files read."""

import functools
from dataclasses import replace
from pathlib import Path

from PySide6.QtCore import QBuffer, QByteArray, QSize, Qt
from PySide6.QtGui import QBitmap, QColor, QFontDatabase, QImage, QImageReader, QRawFont, QRegion

from core.deck import Deck
from core.errors import BadInput, located
from core.formats.text import read_file
from core.language import number_text, tr
from core.words import shortened
from editor.art.characters import NO_CHARACTERS, Characters
from editor.art.creatures import CAT
from editor.art.lettering import FONT_PIXELS, font_of, load_our_font
from editor.art.look import HIKERS
from editor.art.palette import PALETTE
from editor.art.theme import OUR_FONT, Theme
from editor.publish.svg_clips import with_clips_as_masks

# For each colour of a deck's theme: its name in the palette, then the shades that follow it.
SHADES = {
    "ink": ("ink", "soft-ink"),
    "water": ("water", "shallows", "foam", "ripple", "fish", "water-hole", "pale-water"),
    "sand": ("sand", "wet-sand", "pebble", "sand-hole", "pale-sand", "sand-edge"),
    "grass": ("grass", "tuft"),
    "back_colour": ("card-back",),
}
_LEAST_CONTRAST = 3.0
_RESTRICTED, _LICENCE_BITS, _BITMAPS_ONLY = 0x2, 0xF, 0x200  # in a font's fsType
_MOST_MEGABYTES = 20
_MOST_PIXELS = 8000
_CHARACTER_PIXELS, _LOGO_PIXELS, _BACK_PIXELS = 600, 800, 2400
_PICTURE_FORMATS = (b"png", b"jpeg", b"svg", b"bmp", b"gif", b"webp")


def folder_of(deck: Deck) -> Path | None:
    """Where the paths in a deck's theme begin."""
    return deck.source.folder if deck.source else None


def colours_of(deck: Deck) -> Theme:
    """The theme without its font, for which no Qt application need be running."""
    changes = [
        (name, _shade(PALETTE[name], PALETTE[names[0]], chosen))
        for key, names in SHADES.items()
        if (chosen := getattr(deck.theme, key))
        for name in names
    ]
    return Theme(tuple(changes), deck.theme.band_colours)


def theme_of(deck: Deck) -> Theme:
    """Raises BadInput if the deck names a file that can't be used. A font that isn't installed gives ours."""
    characters, complaints = readable_characters(deck)
    if complaints:
        raise BadInput(complaints[0])
    return replace(colours_of(deck), font=_font_family(deck), characters=characters)


def readable_characters(deck: Deck) -> tuple[Characters, list[str]]:
    """The designer's own characters, and a complaint about each picture that is missing, huge or broken."""
    theme, complaints = deck.theme, []

    def picture(path: str, whose: str) -> QImage | None:
        if not path:
            return None
        try:
            with located(tr('the picture "{path}" ({character})', path=shortened(path, 200), character=whose)):
                return _character(_read(deck, path))
        except BadInput as error:
            complaints.append(str(error))
            return None

    roles = (
        (HIKERS["girl"], theme.hiker, tr("The hiker")),
        (HIKERS["boy"], theme.friend, tr("The friend")),
        (CAT, theme.cat, tr("The cat")),
    )
    figures = [(sprite, image) for sprite, path, whose in roles if (image := picture(path, whose))]
    paths = dict(theme.travellers)
    travellers = {name: image for name, path in paths.items() if (image := picture(path, shortened(name, 40)))}
    return Characters(figures, travellers) if figures or travellers else NO_CHARACTERS, complaints


def look_warnings(deck: Deck) -> list[str]:
    theme = colours_of(deck)
    ink, warnings = theme.colour("ink"), []
    if deck.theme.font and not deck.theme.font_is_file and not _installed(deck.theme.font):
        font = shortened(deck.theme.font)
        warnings.append(tr('The font "{font}" is not installed, so {ours} is used.', font=font, ours=OUR_FONT))
    if deck.theme.font and _forbids_embedding(_font_family(deck)):
        font = shortened(deck.theme.font)
        warnings.append(tr('The font "{font}" forbids embedding. Check its licence, or choose another.', font=font))
    if _contrast(ink, "white") < _LEAST_CONTRAST:
        warnings.append(tr("The colour of the text is too pale to read on white."))
    elif _contrast(ink, theme.colour("sand")) < _LEAST_CONTRAST:
        warnings.append(tr("Titles will be hard to read on this sand. Choose a lighter one."))
    if any(_contrast(ink, colour) < _LEAST_CONTRAST for colour in theme.band_colours):
        warnings.append(tr("A band's colour is too like the text's, so the cards' numbers will be hard to read."))
    return warnings


def _forbids_embedding(family: str) -> bool:
    table = bytes(QRawFont.fromFont(font_of(family, bold=False)).fontTable("OS/2").data())
    rights = int.from_bytes(table[8:10])
    return rights & _LICENCE_BITS == _RESTRICTED or bool(rights & _BITMAPS_ONLY)


def _contrast(one: str, other: str) -> float:
    """From 1 to 21, much as the Web Content Accessibility Guidelines measure it."""

    def luminance(name: str) -> float:
        colour = QColor(name)
        return float(0.2126 * colour.redF() ** 2.2 + 0.7152 * colour.greenF() ** 2.2 + 0.0722 * colour.blueF() ** 2.2)

    darker, lighter = sorted(map(luminance, (one, other)))
    return (lighter + 0.05) / (darker + 0.05)


def font_file_of(deck: Deck) -> bytes | None:
    """The font file that the theme names, once `theme_of` has accepted it."""
    return _read(deck, deck.theme.font) if deck.theme.font_is_file else None


def logo_of(deck: Deck) -> QImage | None:
    """Raises BadInput if it is missing, huge or broken."""
    if not deck.theme.logo:
        return None
    with located(tr('the logo "{path}"', path=shortened(deck.theme.logo, 200))):
        return _picture(_read(deck, deck.theme.logo), _LOGO_PIXELS)


def back_of(deck: Deck) -> QImage | None:
    if not deck.theme.back:
        return None
    with located(tr('the picture for the back "{path}"', path=shortened(deck.theme.back, 200))):
        return _picture(_read(deck, deck.theme.back), _BACK_PIXELS)


def _shade(usual: str, usual_base: str, base: str) -> str:
    """A shade of `base` that differs from it as `usual` differs from `usual_base`."""
    if usual == usual_base:
        return base
    was, old, new = QColor(usual), QColor(usual_base), QColor(base)
    if was.lightnessF() > old.lightnessF():
        lightness = 1 - (1 - new.lightnessF()) * (1 - was.lightnessF()) / (1 - old.lightnessF())
    else:
        lightness = new.lightnessF() * was.lightnessF() / old.lightnessF()
    saturation = min(1.0, new.hslSaturationF() * was.hslSaturationF() / old.hslSaturationF())
    return QColor.fromHslF(new.hslHueF(), saturation, lightness).name()


def _read(deck: Deck, name: str) -> bytes:
    path = (folder_of(deck) or Path()) / name
    try:
        size = path.stat().st_size if path.is_file() else None
    except (OSError, ValueError):
        size = None
    if size is None:
        raise BadInput(tr("there is no such file in {folder}", folder=shortened(str(path.absolute().parent), 200)))
    if size > _MOST_MEGABYTES * 1_000_000:
        raise BadInput(tr("the file is too large; the limit is {megabytes} MB", megabytes=_MOST_MEGABYTES))
    return read_file(path)


@functools.lru_cache(maxsize=64)
def _character(data: bytes) -> QImage:
    """Without its transparent margins, so that it is as large as our figures."""
    picture = _picture(data, _CHARACTER_PIXELS)
    if not picture.hasAlphaChannel():
        return picture
    visible = QRegion(QBitmap.fromImage(picture.createAlphaMask())).boundingRect()
    if visible.isEmpty():
        raise BadInput(tr("the picture is empty, or too faint to see"))
    return picture.copy(visible)


@functools.lru_cache(maxsize=4)
def _picture(data: bytes, longest_side: int) -> QImage:
    buffer = QBuffer()
    buffer.setData(with_clips_as_masks(data))
    reader = QImageReader(buffer)
    reader.setAutoTransform(True)
    format, size = bytes(reader.format().data()), reader.size()
    if format not in _PICTURE_FORMATS:
        raise BadInput(tr("this is not a picture; use a PNG, JPEG or SVG file"))
    largest = QSize(longest_side, longest_side)
    if format == b"svg":
        reader.setScaledSize(size.scaled(largest, Qt.AspectRatioMode.KeepAspectRatio))
    elif max(size.width(), size.height()) > _MOST_PIXELS:
        fields = {"width": size.width(), "height": size.height(), "most": number_text(_MOST_PIXELS)}
        raise BadInput(tr("at {width} by {height} pixels it is too large; a side may have {most} at most", **fields))
    picture = reader.read()
    if picture.isNull():
        raise BadInput(tr("the picture is damaged; save it again as a PNG, JPEG or SVG file"))
    if max(picture.width(), picture.height()) > longest_side:
        return picture.scaled(largest, Qt.AspectRatioMode.KeepAspectRatio, Qt.TransformationMode.SmoothTransformation)
    return picture


def _font_family(deck: Deck) -> str:
    if deck.theme.font_is_file:
        with located(tr('the font "{path}"', path=shortened(deck.theme.font, 200))):
            return _added_font(_read(deck, deck.theme.font))
    return _installed(deck.theme.font) or OUR_FONT


def _installed(name: str) -> str | None:
    load_our_font()
    return next((family for family in QFontDatabase.families() if family.casefold() == name.casefold()), None)


@functools.lru_cache(maxsize=4)
def _added_font(data: bytes) -> str:
    families = []
    for face in _fixed_faces(data):
        families += QFontDatabase.applicationFontFamilies(QFontDatabase.addApplicationFontFromData(QByteArray(face)))
    if not families:
        raise BadInput(tr("this is not a font, or it is damaged; use a TrueType or OpenType file"))
    return families[0]


def _fixed_faces(data: bytes) -> list[bytes]:
    """Nothing for a variable font that is damaged."""
    if QRawFont(QByteArray(data), FONT_PIXELS).fontTable("fvar").isEmpty():
        return [data]
    from editor.publish.variable_fonts import regular_and_bold  # fontTools is slow to import

    try:
        return regular_and_bold(data)
    except Exception:  # fontTools raises all sorts
        return []
