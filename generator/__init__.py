"""Making new cards: CP-SAT lays them out, the kernel measures, annealing refines. No Qt."""
