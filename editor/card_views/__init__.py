"""Small views of a card that several parts of the window show."""
