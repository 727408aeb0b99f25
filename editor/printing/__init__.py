"""The dialogs in which a deck is printed."""
