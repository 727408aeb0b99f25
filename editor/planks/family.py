"""The plank family, as the rest of the editor sees it."""

from core.kit import Kit
from core.language import tr, translatable
from core.planks.board import board_of
from core.planks.card import PlankCard, blank_card
from editor.planks.designer import PlankDesigner
from editor.planks.improve_tab import ImproveTab
from editor.planks.play_table import PlankTable
from editor.planks.sketch_tab import SketchTab
from editor.planks.wishes import PlankWishes
from editor.studio.family.parts import AssistantTab, Kind
from editor.studio.studio import EditorFamily, Studio


def _blank_card(kind: str, kit: Kit | None) -> PlankCard:
    return blank_card(kit.board if kit else board_of(5, 7), kind)


def _crossing_cheer(card: PlankCard) -> str:
    return translatable("Together at last!") if card.friend_moves else translatable("You made it across!")


def _assistant_tabs(studio: Studio, designer: PlankDesigner) -> list[AssistantTab]:
    return [
        AssistantTab("improve", tr("Improve"), ImproveTab(studio, designer)),
        AssistantTab("sketch", tr("Sketch"), SketchTab(studio, designer)),
    ]


PLANKS = EditorFamily(
    kinds={
        "crossing": Kind(
            # Translators: a kind of plank card, and not one trip of the ferry.
            name=translatable("Crossing"),
            cheer=_crossing_cheer,
            new_text=translatable("New &Crossing"),
            new_keys="Ctrl+1",
        ),
        "rescue": Kind(
            name=translatable("Cat rescue"),
            cheer=lambda card: translatable("The cat is home!"),
            new_text=translatable("New Cat &Rescue"),
            new_keys="Ctrl+2",
        ),
    },
    blank_card=_blank_card,
    starters=(),
    designer=PlankDesigner,
    table=PlankTable,
    assistant_tabs=_assistant_tabs,
    wishes=PlankWishes,
)
