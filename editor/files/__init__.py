"""Opening, saving and recovering decks."""
