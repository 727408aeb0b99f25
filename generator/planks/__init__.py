"""Making one plank card."""
