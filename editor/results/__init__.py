"""Views of what real players did."""
