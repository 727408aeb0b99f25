"""Making one ferry card."""
