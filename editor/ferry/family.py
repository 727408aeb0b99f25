"""The ferry family, as the rest of the editor sees it."""

from core.ferry.card import FerryCard, classic_card
from core.ferry.translation import in_language
from core.ferry.traveller import Traveller
from core.kit import Kit
from core.language import tr, translatable
from editor.ferry.designer import FerryDesigner
from editor.ferry.improve_tab import FerryImproveTab
from editor.ferry.play_table import FerryTable
from editor.ferry.traditional_dialog import pick_traditional
from editor.ferry.wishes import FerryWishes
from editor.studio.family.parts import AssistantTab, Kind, Starter
from editor.studio.studio import EditorFamily, Studio


def _blank_card(kind: str, kit: Kit | None) -> FerryCard:
    return in_language(FerryCard(travellers=(Traveller("Farmer", rows=True),)))


def _assistant_tabs(studio: Studio, designer: FerryDesigner) -> list[AssistantTab]:
    return [AssistantTab("improve", tr("Improve"), FerryImproveTab(studio, designer))]


FERRY = EditorFamily(
    kinds={
        "ferry": Kind(
            name=translatable("Ferry puzzle"),
            cheer=lambda card: translatable("Everyone is across!"),
            new_text=translatable("New &Ferry Puzzle"),
            new_keys="Ctrl+3",
        )
    },
    blank_card=_blank_card,
    starters=(
        Starter(
            "classic-ferry",
            translatable("&Wolf, Goat and Cabbage"),
            translatable("Add the classic ferry card."),
            lambda parent: in_language(classic_card()),
        ),
        Starter(
            "traditional-ferry",
            translatable("Trad&itional Ferry Puzzle…"),
            translatable("Start from the bridge and the torch, the island, or another old favourite."),
            pick_traditional,
        ),
    ),
    designer=FerryDesigner,
    table=FerryTable,
    assistant_tabs=_assistant_tabs,
    wishes=FerryWishes,
)
