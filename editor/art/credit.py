"""Whom the puzzles come from."""

from core.language import tr


def credit() -> str:
    return tr(
        "Plank puzzles were invented by Andrea Gilbert. Ferry puzzles are traditional. "
        "rivercross is not affiliated with ThinkFun."
    )
