"""Cards on paper and as images."""
