"""The application around the cards: window, menus, files, settings."""
