"""The laptop that is handed to a player."""
