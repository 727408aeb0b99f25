"""The design assistant."""
