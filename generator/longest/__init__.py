"""The search for the longest card: many chains of annealing, of which the strong replace the weak."""
