"""The kits and decks that ship with rivercross."""

from pathlib import Path

FOLDER = Path(__file__).resolve().parent
KITS = FOLDER / "kits"
DECKS = FOLDER / "decks"
