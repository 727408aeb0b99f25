"""Fixed weights from a variable font. Qt would use only its default weight, and draw that twice for bold."""

import io

from fontTools.ttLib import TTFont
from fontTools.varLib import instancer

_FAMILY, _STYLE, _FULL_NAME, _POSTSCRIPT_NAME = 1, 2, 4, 6
_OTHER_NAMES = (3, 16, 17, 21, 22, 25)
# For each style: its weight, and its bits in the tables "OS/2" and "head".
_STYLES = {"Regular": (400, 0x40, 0), "Bold": (700, 0x20, 1)}


def regular_and_bold(data: bytes) -> list[bytes]:
    return [_fixed(data, style) for style in _STYLES]


def _fixed(data: bytes, style: str) -> bytes:
    font = TTFont(io.BytesIO(data), fontNumber=0)
    family, (weight, selection, mac_style) = font["name"].getBestFamilyName(), _STYLES[style]
    place = {
        axis.axisTag: min(max(weight, axis.minValue), axis.maxValue) if axis.axisTag == "wght" else axis.defaultValue
        for axis in font["fvar"].axes
    }
    instancer.instantiateVariableFont(font, place, inplace=True, optimize=False)
    names = {_FAMILY: family, _STYLE: style, _FULL_NAME: f"{family} {style}"}
    names[_POSTSCRIPT_NAME] = f"{family}-{style}".replace(" ", "")
    for number in (*names, *_OTHER_NAMES):
        font["name"].removeNames(nameID=number)
    for number, name in names.items():
        font["name"].setName(name, number, platformID=3, platEncID=1, langID=0x409)
    font["OS/2"].usWeightClass, font["OS/2"].fsSelection, font["head"].macStyle = weight, selection, mac_style
    fixed = io.BytesIO()
    font.save(fixed)
    return fixed.getvalue()
