"""Cards on paper and as images. Nothing here needs a widget."""
