"""What the searches of all kinds of card share."""
