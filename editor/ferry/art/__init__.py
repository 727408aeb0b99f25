"""The pictures and printed faces of ferry cards. Nothing here needs a widget."""
