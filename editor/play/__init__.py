"""Playtesting a card."""
