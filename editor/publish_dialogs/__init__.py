"""The dialogs in which a deck is printed, shared, or given its look."""
