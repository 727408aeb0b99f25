"""What a family hands the web page for one card."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

from editor.art.pen import Pen

Drawings = dict[str, Callable[[Pen], None]]
"""Each is about the origin, under the name by which the page's script asks for it."""


@dataclass(frozen=True)
class WebLook:
    """`data` reaches the family's scene as the card's `look`.

    `shared` reaches it in the same way, but the page holds it only once for all the cards that have the same.
    """

    drawings: Drawings
    data: dict[str, Any] = field(default_factory=dict)
    shared: dict[str, Any] = field(default_factory=dict)
