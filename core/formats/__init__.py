"""Reading and writing decks and kits."""
