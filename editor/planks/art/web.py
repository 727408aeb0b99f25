"""The drawings that the web page needs for a plank card. One unit is the distance between holes."""

from functools import partial

from core.planks.card import PlankCard, plank_length
from editor.art import creatures
from editor.art.sprite import draw_sprite
from editor.art.web import Drawings, WebLook
from editor.art.wood import Pose, draw_plank, draw_stump
from editor.planks.art.board import draw_islet


def _planks(*lengths: int) -> Drawings:
    return {f"plank-{length}": partial(draw_plank, pose=Pose(0, 0, 0), length=length) for length in lengths}


_CAT_THINGS: Drawings = {
    "islet": draw_islet,
    "cat": partial(draw_sprite, sprite=creatures.CAT, x=0, y=0, size=1),
    "house": partial(draw_sprite, sprite=creatures.HOUSE, x=0, y=0, size=1),
}


def web_look(card: PlankCard) -> WebLook:
    drawings = _planks(*map(plank_length, card.planks))
    if card.hollow:
        drawings["hollow-stump"] = partial(draw_stump, x=0, y=0, hollow=True)
    return WebLook(drawings | _CAT_THINGS if card.is_rescue else drawings)
