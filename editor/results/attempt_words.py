"""An attempt in a line of words."""

from core.card import Attempt, Card
from core.families import family_of
from core.language import tr, tr_count
from core.playtests.report import clock_text, player_name
from core.playtests.versions import current_attempts


def attempt_lines(card: Card) -> list[str]:
    """The latest first, each with its player's name."""
    current = set(current_attempts(card))
    lines = []
    for attempt in reversed(card.attempts):
        line = f"{attempt_line(attempt, card, attempt in current)}  {attempt.date}".strip()
        lines.append(f"{player_name(attempt, card.attempts)}: {line}" if attempt.player else line)
    return lines


def attempt_line(attempt: Attempt, card: Card, current: bool, in_play: bool = False) -> str:
    """Without `current`, it was made before the puzzle was edited."""
    figures = {
        "length": family_of(card).length_text(attempt.moves),
        "time": clock_text(attempt.seconds),
        "hints": tr_count("{count} hint", "{count} hints", attempt.hints),
    }
    if attempt.won:
        # Translators: such as "Won in 4 moves, 0:35, 1 hint".
        outcome = tr("Won in {length}, {time}, {hints}", **figures)
    elif in_play:
        outcome = tr("Still playing after {length}, {time}, {hints}", **figures)
    else:
        outcome = tr("Gave up after {length}, {time}, {hints}", **figures)
    return outcome if current else tr("On an earlier version: {outcome}", outcome=outcome)
