"""The editor's parts for ferry cards."""
