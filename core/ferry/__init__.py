"""Ferry cards: wolf, goat and cabbage, and its family."""
