"""Plank cards: crossings and cat rescues."""
