"""The pictures and printed faces of plank cards. Nothing here needs a widget."""
