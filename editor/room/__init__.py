"""Play in This Room."""
