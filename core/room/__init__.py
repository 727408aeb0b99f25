"""Serving the web page to the players in one room, and taking in their attempts as they are played."""
