"""Designing a card."""
