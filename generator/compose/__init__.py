"""CP-SAT chooses a set of cards from a pool, and puts it in order as a course."""
