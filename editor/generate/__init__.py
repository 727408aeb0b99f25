"""Generating cards inside the editor."""
