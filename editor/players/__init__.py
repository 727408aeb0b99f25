"""Real players: the page that goes out to them, the laptop that is handed to them, and their results."""
