"""Qt ignores an SVG's clip paths, but draws its masks. A white mask of the same shapes does the same job."""

import re
from xml.etree import ElementTree

_SVG = "http://www.w3.org/2000/svg"
_PAINT = ("style", "class", "opacity", "fill-opacity", "stroke")


def with_clips_as_masks(svg: bytes) -> bytes:
    """A file that is no XML comes back as it is, for Qt to refuse."""
    if b"clipPath" not in svg:
        return svg
    try:
        root = ElementTree.fromstring(svg)
    except (ElementTree.ParseError, ValueError, LookupError):
        return svg
    for element in list(root.iter()):
        name = element.tag.rpartition("}")[2]
        if name == "clipPath":
            _make_mask(element)
        elif name == "style":
            element.text = _masking(element.text or "")
        if clip := element.attrib.pop("clip-path", None):
            element.attrib.setdefault("mask", clip)
        if style := element.get("style"):
            element.set("style", _masking(style))
    ElementTree.register_namespace("", _SVG)
    ElementTree.register_namespace("xlink", "http://www.w3.org/1999/xlink")
    return bytes(ElementTree.tostring(root, encoding="utf-8"))


def _masking(css: str) -> str:
    return re.sub(r"clip-path(?=\s*:)", "mask", css)


def _make_mask(clip: ElementTree.Element) -> None:
    clip.tag = clip.tag.replace("clipPath", "mask")
    clip.set("maskContentUnits", clip.attrib.pop("clipPathUnits", "userSpaceOnUse"))
    for shape in clip:
        for name in _PAINT:
            shape.attrib.pop(name, None)
        shape.set("fill", "white")
        shape.set("fill-rule", shape.get("clip-rule", "nonzero"))
