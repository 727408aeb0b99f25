"""The deck panel."""
