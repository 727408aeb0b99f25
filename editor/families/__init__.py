"""The lists of families. Whoever starts the editor, or publishes a deck, hands them down."""
