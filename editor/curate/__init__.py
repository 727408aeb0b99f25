"""Choosing among cards: trying candidates, comparing two, and composing a deck."""
