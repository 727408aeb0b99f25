"""A card in play: the board under its banner, and the designer's controls for a playtest."""
