"""The editor's parts for plank cards."""
