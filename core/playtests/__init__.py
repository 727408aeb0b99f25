"""What players did with the cards: their attempts, the files that bring them, and what they add up to."""
