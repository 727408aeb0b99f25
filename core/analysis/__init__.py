"""Questions about cards and decks that take more than one search."""
